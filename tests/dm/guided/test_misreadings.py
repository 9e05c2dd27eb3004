"""Words that look like one thing and mean another."""

import pytest

from tests.support.driver import server_events

pytestmark = pytest.mark.integration

HIGH, LOW = (20, range(18, 21)), (20, 1)


def told(game, typed):
    return game.say(typed)["final_response"]


def test_what_is_only_said_asked_or_declined_changes_nothing(demo):
    purse = demo.state.leader.build.copper
    for typed, words in {
        "tlak to hesa": "Hessa Crake returns the courtesy",
        "your brother sent me": "Hessa Crake hears you out",
        "talk to Tam": "Tam is not here",
        "I won't ask about the barge": "As you like",
        "I offer Hessa 5 gold for her oilskin": "Say yes",
        "whats in my pack": "You carry",
        "how hurt am I?": "hit points",
        "what time is it?": "19:00",
        "does she seem to be lying?": "Size up Hessa",
        "is there another boat?": "it won't float",
        "go to the staithe": "You are there now",
        "how do I get across?": "White posts",
    }.items():
        turn = demo.say(typed)
        assert (turn["cards"], words in turn["final_response"]) == ([], True), typed
    assert (demo.state.leader.build.copper, demo.state.place_id) == (purse, "staithe")


@pytest.mark.parametrize(("typed", "copper"), [("pay her 3 gp", 300), ("bribe her", 100), ("give her some water", 0)])
def test_a_gift_costs_the_sum_named_and_only_if_it_is_money(demo, typed, copper):
    purse = demo.state.leader.build.copper
    assert bool(demo.mean(typed, "improvise:bribe")["cards"]) == bool(copper)
    assert purse - demo.state.leader.build.copper == copper


def test_an_attack_falls_on_the_foe_named_with_the_weapon_named_or_is_not_made(demo):
    demo.start_the_fight()
    turn = demo.say("smash the bald guy with my longsword")
    assert (turn["cards"], "Bald wrecker is 40 feet away" in turn["final_response"]) == ([], True)
    assert "Grapple reaches 5" in told(demo, "grapple the bald wrecker")
    assert "javelin" in told(demo, "attack the bald one")


def test_a_spell_or_a_shout_in_a_fight_is_taken_for_what_it_is(solo):
    cleric, other = solo("cleric"), solo("cleric")
    cleric.start_the_fight()
    other.start_the_fight()
    assert "casts Sacred Flame" in told(cleric, "sacred flame the crossbowman")
    assert "Do you mean *Threaten" in told(other, "Drop your weapons and nobody gets hurt!")
    assert "Intimidation" in told(other, "yes")


def test_a_question_about_the_scene_is_not_answered_from_the_rules(demo):
    demo.press("go:causeway")
    assert demo.say("how deep is the water?")["sources"] == []
    assert "not open yet" in told(demo, "go on to the tower")


def test_a_bare_word_spends_no_spell_slot(solo):
    wizard = solo("wizard")
    wizard.say("sleep")
    assert wizard.state.leader.spent == {}


def test_tending_a_bystander_does_not_heal_the_hero(solo):
    cleric = solo("cleric")
    cleric.post_turn(move={"do": "correct", "target": cleric.state.leader.id, "hp": 2})
    cleric.rig(HIGH)
    cleric.say("heal her")
    assert (cleric.state.leader.hp, cleric.state.leader.spent) == (2, {})


def test_a_thing_that_the_story_needs_later_is_not_smashed(demo):
    demo.start_the_fight()
    demo.post_turn(move={"do": "end_encounter", "winner": "party"})
    demo.press("go:lamp-room")
    assert "leave that be" in told(demo, "smash the lamp")


@pytest.mark.parametrize("typed", ["15", "I rolled a 15", "nat 15"])
def test_a_face_may_be_typed_as_it_is_said_at_a_table(solo, typed):
    game = solo(session_zero={"dice_rolled_by": "players"})
    game.press("go:causeway", "jump-creek")
    assert "succeeds on the Strength (Athletics) check, with 20" in told(game, typed)


def test_everyday_words_at_the_start_are_taken_as_they_are_meant(demo):
    demo.press("ask-lamp")
    for typed, words in {
        "ask about Tam": "Twenty-two years",
        "go to the moon": "Do you mean *Walk out",
        "long rest": "in need of that rest",
        "ask her about the king": "Couldn't tell you",
        "what do you think of dragons": "can't help you with that either",
        "I offer to help": "Promise Hessa",
    }.items():
        turn = demo.say(typed)
        assert (turn["cards"], words in turn["final_response"]) == ([], True), turn["final_response"]
    demo.press("ask-causeway", "go:causeway")
    assert "Do you mean" not in told(demo, "I shout for Tam")


def test_a_stunt_shows_its_roll_as_it_is_made_and_is_audited(demo):
    demo.start_the_fight()
    streamed = demo.post_turn({"Accept": "text/event-stream"}, input="I try to talk them down")
    events = server_events(streamed)
    assert "Persuasion" in str(next(data for name, data in events if name == "card"))
    assert events[-1][1]["used_tools"][0] == "take_action"
    assert "You have used your action" in told(demo, "attack")


def test_a_bare_attack_is_made_when_it_is_ordered_again_and_lighting_is_not_fighting(demo):
    demo.start_the_fight()
    assert "Do you mean" not in told(demo, "light the lamp")
    assert ("Do you mean" in told(demo, "attack"), demo.say("attack")["used_tools"][0]) == (True, "take_action")


def test_a_small_model_is_not_let_invent_from_a_shared_name_or_read_out_its_description(demo):
    demo.press("ask-lamp")
    model = demo.use_model("He swims well.", "I am a broad woman in an oilskin.", mode="guided")
    assert "Couldn't tell you" in told(demo, "is Tam a strong swimmer?")
    assert "broad woman" not in told(demo, '"My aunt keeps bees."')
    demo.say("yes")
    assert len(model.requests) == 2
