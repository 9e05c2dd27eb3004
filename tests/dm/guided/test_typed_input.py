"""Lines as players type them, read by names alone, as they are before the embedder has loaded."""

import pytest

pytestmark = pytest.mark.integration


def taken(turn):
    return [call["arguments"]["action"] for call in turn["audit"]["tool_calls"] if call["tool"] == "take_action"]


def suggested(turn):
    return [action["id"] for action in turn["actions"] if action["suggested"]]


def assert_free(game, *lines, **body):
    """Each line must leave nothing in the log but the turn itself, so no roll, no cost and no memory."""
    for typed in lines:
        turn = game.say(typed, **body)
        assert [event["event_type"] for event in turn["audit"]["events"]] == ["turn.played"], typed
    return turn


def place_foe(game, foe, square):
    game.post_turn(move={"do": "place", "target": foe, "at": square}).raise_for_status()


class TestWaysOfTalking:
    @pytest.mark.parametrize(
        ("typed", "actions"),
        [
            ("Okay yeah, we head out.", ["go:causeway"]),
            ("okay so I'm going to ask her about the barge", ["ask-barge"]),
            ("No time to waste. Jory sets off down the causeway.", ["go:causeway"]),
            ("*tips his hat* \u201cWhen is the barge due?\u201d", ["ask-barge"]),
            ("I draw my sword and walk carefully to the tower", ["go:causeway"]),
            ("ask about the lamp, then go to the tower", ["ask-lamp", "go:causeway"]),
            ("I don't go anywhere, I ask about the barge", ["ask-barge"]),
            ("Before I go to the tower I ask about the barge", ["ask-barge"]),
        ],
    )
    def test_what_is_meant_is_done_and_nothing_else(self, demo, typed, actions):
        assert taken(demo.say(typed)) == actions

    def test_a_refusal_a_supposition_or_a_comment_is_no_deed(self, demo):
        demo.press("go:causeway")
        assert_free(
            demo,
            "I'm not going to jump the creek",
            "no way am I jumping that",
            "what if I jump the creek",
            "If the tide turns I jump the creek",
            "maybe I'll search the mud later",
            "jumping the creek would be stupid",
            "I step away from the edge",
            "How wide is the creek, could I jump it?",
        )

    def test_small_talk_and_gestures_get_no_roll_no_oracle_and_no_echo(self, demo):
        for typed in ("I hug her", "I scratch my wibbly nose", "lol", "I frobnicate my widget"):
            reply = assert_free(demo, typed)["final_response"]
            assert not {"wibbly", "frobnicate", "hug"} & set(reply.split()), reply

    def test_a_question_goes_to_the_person_or_the_dm_whatever_rules_words_it_has(self, demo):
        for typed, words in {
            "Do you sell any healing potions?": "I sell eels",
            "Did you see the attack?": "I was stood here",
            "Do I know this place?": "a stranger",
            "How far is it?": "10 minutes",
            "What's the weather like?": "low cloud",
        }.items():
            turn = assert_free(demo, typed)
            assert (words in turn["final_response"], turn["sources"]) == (True, []), turn["final_response"]

    def test_a_promise_may_come_after_what_is_promised(self, demo):
        demo.say("I will bring him home, I swear it", intent="say")
        demo.press("ask-lamp")
        assert taken(demo.say("I will bring him home, I swear it", intent="say")) == ["promise-tam"]
        assert len(demo.memories(kind="promise")) == 2

    def test_a_question_or_a_denial_makes_no_promise(self, demo):
        demo.press("ask-lamp")
        for typed in ("Do you want me to find your brother?", "I will not find your brother"):
            demo.say(typed, intent="say")
        assert demo.memories(kind="promise") == []

    @pytest.mark.parametrize(
        "typed",
        ['"', "***", "(" * 7000, "*" * 7000, "\\", "the " * 900, "I go, and " * 300, "9" * 400 + " feet"],
        ids=lambda it: it[:5],
    )
    def test_odd_text_gets_a_reply(self, demo, typed):
        assert demo.say(typed)["final_response"]


class TestSuggestions:
    @pytest.mark.parametrize(("answer", "foe"), [("yes", "tall"), ("2", "bald"), ("the second one, please", "bald")])
    def test_the_likeliest_come_first_and_are_taken_by_a_yes_or_a_number(self, demo, answer, foe):
        demo.start_the_fight()
        asked = assert_free(demo, "I attack")
        assert [action["suggested"] for action in asked["actions"][:3]] == [True, True, False]
        assert taken(demo.say(answer))[0].endswith(f"{foe}-wrecker")

    def test_a_no_or_any_other_turn_withdraws_them(self, demo):
        assert suggested(demo.say("Can I walk out along the causeway?")) == ["go:causeway"]
        assert_free(demo, "no thanks", "yes")

    def test_one_that_is_not_on_offer_can_be_pressed_only_while_it_stands(self, demo):
        assert suggested(demo.say("Can I threaten her?"))[0] == "improvise:intimidate"
        assert "Intimidation" in demo.press("improvise:intimidate")["cards"][0]["title"]
        assert demo.post_turn(action="improvise:intimidate").json()["code"] == "action_not_offered"

    def test_a_yes_that_is_asked_of_the_dm_does_nothing(self, demo):
        demo.say("Can I walk out along the causeway?")
        assert_free(demo, "yes", intent="ask")


class TestInAFight:
    def test_a_retreat_is_as_long_as_was_said_and_gives_up_nothing(self, demo):
        demo.start_the_fight()
        demo.press("move:2,3")
        assert taken(demo.say("I retreat 5 feet")) == ["fall-back:5"]
        assert (demo.state.game.table.fight.turn.feet_moved, demo.state.leader.out) == (15, None)

    def test_backing_away_is_no_shove_and_its_risk_is_told_first(self, demo):
        demo.start_the_fight()
        demo.press("approach:tall-wrecker")
        asked = assert_free(demo, "I back away from the tall one")
        assert (suggested(asked)[0], "opportunity attack" in asked["final_response"]) == ("fall-back", True)
        assert taken(demo.say("I disengage and back away")) == ["disengage", "fall-back"]

    @pytest.mark.parametrize("typed", ["I flee", "I surrender"])
    def test_giving_up_is_asked_about(self, demo, typed):
        demo.start_the_fight()
        assert "give up the fight" in assert_free(demo, typed)["final_response"]
        demo.say("yes")
        assert demo.state.game.table.encounter is None

    @pytest.mark.parametrize(
        ("typed", "actions"),
        [
            ("I hurl my javelin at baldy", ["attack:javelin:bald-wrecker"]),
            ("throw a spear at the far one", ["attack:javelin:bald-wrecker"]),
            ("I raise my shield and charge the taller one", ["attack:longsword:tall-wrecker"]),
            ("stab the tall one with my javelin", ["attack:javelin:tall-wrecker:in-melee"]),
            ("hit the tall one with my sword, non-lethal", ["attack:longsword:tall-wrecker:to-knock-out"]),
            ("move 10 feet toward the bald one but don't attack", ["approach:bald-wrecker:10"]),
            ("second wind, then attack the tall one", ["use:second-wind", "attack:longsword:tall-wrecker"]),
        ],
    )
    def test_the_foe_the_weapon_and_the_manner_are_those_described(self, demo, typed, actions):
        demo.start_the_fight()
        assert taken(demo.say(typed)) == actions

    def test_darts_go_where_they_are_sent(self, solo):
        wizard = solo("wizard")
        wizard.start_the_fight()
        turn = wizard.say("magic missile, two at the tall one and one at the bald one")
        assert taken(turn) == ["cast:magic-missile:tall-wrecker+tall-wrecker+bald-wrecker"]

    def test_an_area_is_aimed_to_spare_its_caster_or_else_asked_about(self, solo):
        spared, cornered = solo("wizard"), solo("wizard")
        for wizard, square in ((spared, [3, 3]), (cornered, [0, 2])):
            wizard.start_the_fight()
            place_foe(wizard, "bald-wrecker", square)
        spared.say("cast sleep on the bald one")
        assert (spared.state.leader.spent, "unconscious" in spared.state.leader.conditions) == ({"slot-1": 1}, False)
        cornered.post_turn(move={"do": "place", "target": "tall-wrecker", "at": [0, 4]})
        assert "would catch Tamsin" in assert_free(cornered, "cast sleep on both")["final_response"]

    def test_a_slot_that_was_not_named_is_asked_about(self, solo):
        cleric = solo("cleric")
        cleric.start_the_fight()
        assert "spend a spell slot" in assert_free(cleric, "heal myself")["final_response"]


class TestInTheVillage:
    def test_a_purchase_is_of_what_and_how_many_were_named_or_is_not_made(self, demo):
        demo.reach_the_village()
        demo.press("go:hards", "go:chandlery")
        demo.post("characters/jory/grants", items={"potion-of-healing": 1}).raise_for_status()
        assert "25 gp, and you have 20 gp" in assert_free(demo, "buy a healing potion")["final_response"]
        assert "not sold here" in assert_free(demo, "buy a horse")["final_response"]
        for typed in ("buy 2 daggers", "buy 40 arrows and 50 feet of rope", "sell two javelins and my shield"):
            demo.say(typed)
        carried = {line.item: line.quantity for line in demo.state.leader.build.gear}
        wanted = {"dagger": 2, "arrow": 40, "rope-hempen-50-feet": 1, "javelin": 2, "potion-of-healing": 1}
        assert {item: carried[item] for item in wanted} == wanted

    def test_a_thing_named_elsewhere_in_the_line_is_not_sold_unasked(self, demo):
        demo.reach_the_village()
        demo.press("go:hards", "go:chandlery")
        assert_free(demo, "I'm keeping the longsword. Sell it all", "I won't part with my shield, but I want to sell")
        assert_free(demo, "i never use the javelin, sell it")
        assert taken(demo.say("yes")) == ["sell:javelin"]

    def test_leaving_the_barge_is_going_ashore_and_sailing_away_is_asked_about(self, demo):
        demo.reach_the_village()
        demo.press("go:staithe", "go:barge")
        assert "end the adventure" in assert_free(demo, "I sail away with the barge")["final_response"]
        assert taken(demo.say("I leave the barge")) == ["go:staithe"]

    def test_a_point_of_no_return_is_asked_about_and_stepping_away_persuades_nobody(self, demo):
        demo.reach_the_village()
        demo.press("go:hards", "go:sea-wall", "go:sluice")
        assert "no going back" in assert_free(demo, "I wait here for the tide")["final_response"]
        demo.say("yes")
        assert_free(demo, "I step away from the wheel")


class TestPowers:
    def test_mentioning_one_does_not_spend_it(self, solo):
        wizard = solo("wizard")
        wizard.post(f"characters/{wizard.state.leader.id}/grants", items={"potion-of-healing": 1}).raise_for_status()
        assert_free(
            wizard,
            "I give Hessa my potion",
            "I sniff my potion",
            "I study mage armor",
            "I read about magic missile in my spellbook",
            "I use my bedroll to sleep",
        )
        assert taken(wizard.say("I drink my potion")) == ["use:potion-of-healing"]

    def test_between_fights_one_goes_to_the_friend_named_and_to_nobody_in_their_place(self, solo):
        cleric = solo("cleric")
        cleric.reach_the_village()
        cleric.press("go:staithe", "go:barge", "recruit-marl")
        assert_free(cleric, "cast cure wounds on the bishop")
        assert taken(cleric.say("cast cure wounds on Marl")) == ["cast:cure-wounds:marl"]

    def test_an_amount_is_the_one_named(self, solo):
        paladin = solo("paladin")
        paladin.post_turn(move={"do": "correct", "target": paladin.state.leader.id, "hp": 2})
        assert_free(paladin, "I lay my hands on the table")
        paladin.say("lay on hands for 3 hp")
        assert paladin.state.leader.hp == 5

    def test_a_form_is_the_one_named(self, solo):
        druid = solo(hero={"class_id": "druid", "level": 2})
        assert taken(druid.say("I wild shape into a wolf")) == ["use:wild-shape:wolf"]


def test_hesitating_is_no_yes(demo):
    demo.start_the_fight()
    for hesitation in ("ok wait", "yes wait", "I do mind", "wait one second"):
        assert_free(demo, "I flee", hesitation)


def test_an_attack_that_is_only_spoken_of_is_not_made(demo):
    demo.start_the_fight()
    assert_free(
        demo,
        "the tall one attacks me",
        "I stop attacking the tall one",
        "I pretend to attack the tall one with my sword",
        "what if I attack the tall one?",
        "what if I attack the tall one?",
    )


def test_a_suggestion_is_for_the_hero_who_was_asked(demo):
    demo.reach_the_village()
    demo.press("go:hards", "go:chandlery")
    bob = demo.post("characters", name="Bob", class_id="fighter").raise_for_status().json()["id"]
    demo.say("can I buy 2 daggers?")
    assert demo.post_turn(action="buy:dagger*2", character_ids=[bob]).json()["code"] == "action_not_offered"
