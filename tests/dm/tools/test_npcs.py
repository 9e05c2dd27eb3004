import pytest

from tests.support.driver import asks, prompt_text, says, sent
from tests.support.story import Story, event, ok

pytestmark = pytest.mark.integration

WINS, LOSES = (20, range(18, 21)), (20, range(1, 4))
ODO = ("set_npc", {"npc_id": "odo", "name": "Odo Marsh", "summary": "A ferryman."})
BOSS = ("set_npc", {"npc_id": "vask", "name": "Captain Vask", "stat_block": "Thug", "hp": 30, "ac": 14})
ALLY = ("set_npc", {"npc_id": "bryn", "name": "Bryn", "stat_block": "guard", "with_party": True})


def scene(scene_id, **more):
    return "change_world", {"events": [event("scene.updated", scene_id, name=scene_id.title(), **more)]}


def hurt(target, amount):
    return "damage", {"targets": [target], "dice": str(amount), "type": "fire", "reason": "burning oil"}


def fight(*foes, **more):
    return "start_fight", {"foes": list(foes), **more}


def people(game):
    return {person["id"]: person["status"] for person in game.get("scene")["people"]}


@pytest.fixture
def game(solo):
    game = solo("fighter", premise="A river town.")
    game.hero = game.state.party[0].id
    game.call(scene("quay"))
    return game


def test_an_npc_is_in_the_scene_where_they_were_left(game):
    game.call(ODO)
    assert people(game) == {"odo": None}
    game.call(scene("inn"))
    assert people(game) == {}
    game.call(scene("quay"))
    assert people(game) == {"odo": None}
    game.call(scene("inn", people=["odo"]))
    assert people(game) == {"odo": None}


def test_an_npc_made_just_before_their_scene_is_in_it(game):
    game.call(ODO, scene("ferry"))
    assert people(game) == {"odo": None}


def test_charm_person_can_target_anyone_who_has_been_named(solo):
    game = solo("druid", premise="A gate.")
    game.call(ODO, ("outfit", {"prepared": ["charm-person"]}))
    game.rig(LOSES)
    game.call(("hero_move", {"move": {"do": "cast", "spell": "Charm Person", "targets": ["Odo Marsh"]}}))
    assert [(card["actor"], card["outcome"]) for card in game.last_turn["cards"]] == [("Odo Marsh", "failure")]
    assert (len(game.get("scene")["creatures"]), people(game)) == (1, {"odo": "charmed"})
    game.call(("pass_time", {"hours": 1, "reason": "waiting"}))
    assert people(game) == {"odo": None}


def test_a_boss_keeps_their_wounds_from_outside_a_fight_through_one_and_into_the_next(game):
    game.call(BOSS, hurt("vask", 6))
    assert people(game) == {"vask": "hurt"}
    game.rig(WINS, LOSES)
    game.call(fight({"npc_id": "vask"}), hurt("vask", 10), ("end_fight", {"outcome": "escaped"}))
    game.call(scene("road"), ("pass_time", {"days": 1, "reason": "walking"}), BOSS)
    game.rig(WINS, LOSES)
    game.call(fight({"monster": "zombie", "name": "Captain Vask"}))
    assert [game.creature("vask")[key] for key in ("hp", "max_hp", "armor_class")] == [14, 30, 14]


def test_an_npc_who_is_killed_stays_dead(game):
    game.call(ODO, hurt("odo", 9))
    assert people(game) == {"odo": "dead"}
    assert "is dead" in game.call(fight({"npc_id": "odo"}))[0]["error"]


def test_an_ally_rolls_travels_rests_and_fights_but_takes_no_experience(game):
    game.call(ALLY, hurt("bryn", 3), ("ability_check", {"actor_id": "bryn", "skill": "perception", "dc": 10}))
    assert game.last_turn["cards"][-1]["actor"] == "Bryn"
    game.call(scene("road"), ("rest", {"length": "long"}))
    assert ("bryn" in people(game), game.creature("bryn")["hp"]) == (True, 11)
    game.rig(LOSES, WINS, LOSES)
    game.call(fight({"monster": "giant-rat"}, feet_apart=5))
    assert any(card["kind"] == "attack" and card["actor"] == "Bryn" for card in game.last_turn["cards"])
    if game.get("scene")["fight"]:
        game.call(("end_fight", {"outcome": "won"}))
    assert (game.state.party[0].build.xp, [it.id for it in game.state.party]) == (25, [game.hero, "bryn"])
    game.call(("set_npc", {"npc_id": "bryn", "with_party": False}), scene("home"))
    assert ([it.id for it in game.state.party], people(game)) == ([game.hero], {})


def test_an_ally_for_one_fight_stays_behind_after_it(game):
    game.rig(WINS, LOSES, LOSES, LOSES)
    game.call(ODO, fight({"challenge": "1/4", "name": "Smuggler"}, allies=["odo", {"monster": "mastiff"}]))
    sides = {it["name"]: it["side"] for it in game.get("scene")["creatures"]}
    assert [sides[name] for name in ("Odo Marsh", "Mastiff", "Smuggler")] == ["party", "party", "foes"]
    game.call(("end_fight", {"outcome": "truce"}))
    assert (list(game.state.game.table.creatures), game.state.party[0].build.xp) == ([game.hero], 0)


def test_an_ally_far_above_the_party_is_refused(game):
    dragon = {"npc_id": "ash", "name": "Ash", "stat_block": "adult-red-dragon", "with_party": True}
    assert "at most challenge 3" in game.call(("set_npc", dragon))[0]["error"]
    assert game.state.entry("npcs", "ash") is None


def test_an_unknown_monster_is_refused_with_near_ones(game):
    assert "bandit-captain" in game.call(fight({"monster": "bandit chief"}))[0]["error"]


def test_an_ambush_surprises_one_side_on_ground_that_fits_the_place(game):
    game.rig(WINS, LOSES)
    game.call(scene("cavern"), fight({"monster": "goblin"}, surprised="foes"))
    ground = game.get("scene")["fight"]["battlefield"]
    assert (bool(ground["walls"]), bool(ground["difficult"])) == (True, True)
    assert [it["id"] for it in game.creature("goblin-1")["effects"]] == ["surprised"]


def test_reinforcements_join_the_fight_that_is_on(game):
    game.rig(WINS, LOSES)
    game.call(fight({"monster": "goblin"}))
    game.call(fight({"monster": "wolf"}))
    assert set(game.get("scene")["fight"]["order"]) == {game.hero, "goblin-1", "wolf-1"}


@pytest.mark.parametrize(("outcome", "xp"), [("won", 100), ("truce", 50), ("escaped", 50), ("captured", 0)])
def test_a_fight_can_be_ended_early(game, outcome, xp):
    game.rig(WINS, LOSES, LOSES)
    game.call(fight({"monster": "goblin", "count": 2}), hurt("goblin-1", 10))
    game.call(("end_fight", {"outcome": outcome}))
    assert (game.get("scene")["fight"], game.state.party[0].build.xp) == (None, xp)


def test_a_dragon_is_not_beaten_by_a_word(game):
    game.rig(WINS, LOSES)
    results = game.call(fight({"monster": "young-red-dragon"}, feet_apart=120), ("end_fight", {"outcome": "won"}))
    assert ("`truce`" in results[1]["error"], game.state.party[0].build.xp) == (True, 0)


def test_the_odds_can_be_had_against_an_npc_and_a_challenge_rating(game):
    game.call(BOSS)
    [odds] = game.call(("balance_encounter", {"foes": [{"npc_id": "vask"}, {"challenge": 2}]}))
    assert (odds["win"] < 0.2, list(game.state.game.table.creatures)) == (True, [game.hero])


def test_a_move_for_the_hero_and_the_foes_moves_go_in_one_reply(demo):
    demo.start_the_fight()
    dodges = [{"actor_id": foe, "action_type": "dodge"} for foe in ("tall-wrecker", "bald-wrecker")]
    results = demo.call(("hero_move", {"move": {"do": "use", "feature": "dodge"}}), ("npc_moves", {"moves": dodges}))
    assert ("not_their_turn" in results[1], demo.get("scene")["fight"]["round"]) == (False, 2)
    assert [demo.creature(it["actor_id"])["effects"][0]["id"] for it in dodges] == ["dodging"] * 2


def test_the_foes_wait_when_the_heros_move_was_refused(demo):
    demo.start_the_fight()
    step, wrong = ("hero_move", {"move": {"do": "move", "to": [1, 3]}}), ("take_action", {"action": "fly"})
    demo.call(step, wrong, ("npc_moves", {"moves": []}))
    assert [demo.get("scene")["fight"][key] for key in ("round", "turn")] == [1, "jory"]


def test_a_hero_can_act_and_then_move_in_one_turn(demo):
    demo.start_the_fight()
    results = demo.call(("take_action", {"action": "dodge"}), ("hero_move", {"move": {"do": "move", "to": [1, 3]}}))
    assert (["refused" in result for result in results], demo.creature("jory")["at"]) == ([False] * 2, [1, 3])


def test_a_journey_can_have_two_steps(demo):
    demo.press("ask-causeway")
    steps = [("take_action", {"action": action}) for action in ("go:causeway", "use-plank", "go:oil-store")]
    results = demo.call(*steps, said="I take the causeway, cross by the plank and go on to the tower")
    assert (["refused" in it for it in results], demo.get("scene")["place"]["id"]) == ([False] * 3, "oil-store")


def test_someone_who_is_named_is_in_the_prompt_however_many_were_met_since(game):
    game.call(ODO)
    Story(game.client, game.id).record(*(event("npc.upserted", f"n{n}", name=f"Clerk{n}") for n in range(20)))
    game.call(scene("inn"))
    assert [it["summary"] for it in sent(game.next_prompt("What did Marsh look like?"))["people_named"]] == [
        "A ferryman."
    ]


def test_the_dm_reads_its_own_secret_npc_and_never_a_persons(game, client_for):
    game.call(("set_npc", {"npc_id": "spy", "name": "Quill", "summary": "Watches the quay.", "secret": True}))
    story = Story(game.client, game.id)
    story.record(event("npc.upserted", "mole", name="Tansy", summary="Sells names.", secret=True))
    prompt = prompt_text(game.next_prompt("Who are Quill and Tansy?"))
    assert ("Watches the quay." in prompt, "Sells names." in prompt) == (True, False)
    assert "Watches" not in client_for("player").get(f"{game.url}/events").text
    assert "is secret" in game.call(hurt("spy", 1))[0]["error"]
    story.record(event("npc.upserted", "spy", secret=True))
    assert "Watches the quay." not in prompt_text(game.next_prompt("Who is Quill?"))


def test_undo_takes_back_an_npcs_wounds(game):
    game.call(BOSS)
    game.use_model(asks(hurt("vask", 20)), says("He burns."))
    ok(game.post(f"turns/{game.say('I throw the lamp')['id']}/undo"))
    assert people(game) == {"vask": None}


def test_an_ally_cannot_leave_while_a_roll_that_names_them_is_waiting(game):
    game.client.put(f"{game.url}/session-zero", json={"expected_version": 1, "dice_rolled_by": "players"})
    blast = {"targets": [game.hero, "bryn"], "dice": "2", "type": "fire", "reason": "a blast"}
    leave = ("set_npc", {"npc_id": "bryn", "with_party": False})
    results = game.call(ALLY, ("damage", blast | {"save": {"ability": "dex", "dc": 30}}), leave)
    game.next_prompt("3")
    assert ("question is waiting" in results[2]["error"], game.creature("bryn")["hp"]) == (True, 9)


def test_a_knocked_out_npc_comes_round_in_hours_and_recovers_in_a_week(game):
    game.rig((20, 19))
    blow = {"do": "attack", "attack": "unarmed-strike", "targets": ["odo"], "knock_out": True}
    game.call(ODO, hurt("odo", 3), ("hero_move", {"move": blow}))
    assert "unconscious" in people(game)["odo"]
    game.call(("pass_time", {"hours": 4, "reason": "waiting"}))
    assert people(game) == {"odo": "bloodied"}
    game.call(("pass_time", {"days": 7, "reason": "waiting"}))
    assert people(game) == {"odo": None}


def test_outside_a_fight_the_hero_gets_one_blow(game):
    punch = ("hero_move", {"move": {"do": "attack", "attack": "unarmed-strike", "targets": ["vask"]}})
    assert ["refused" in result for result in game.call(BOSS, punch, punch)] == [False, False, True]


def test_an_ally_whom_the_story_kills_leaves_the_party_and_stays_dead(game):
    game.call(ALLY)
    game.call(("change_world", {"events": [event("npc.upserted", "bryn", status="dead")]}))
    assert ([it.id for it in game.state.party], people(game)) == ([game.hero], {"bryn": "dead"})
    assert (
        "is dead" in game.call(("change_world", {"events": [event("npc.upserted", "bryn", status="well")]}))[0]["error"]
    )


def test_changing_an_absent_npc_by_id_or_by_name_leaves_them_where_they_are(game):
    game.call(ODO)
    game.call(scene("inn"), ("set_npc", {"npc_id": "Odo Marsh", "attitude": "hostile"}))
    assert (people(game), len(game.state.entries("npcs"))) == ({}, 1)
    game.call(("set_npc", {"npc_id": "odo", "here": True}))
    assert people(game) == {"odo": "hostile"}


def test_a_secret_npcs_summary_stays_secret_when_they_come_into_view(game):
    game.call(("set_npc", {"npc_id": "nun", "name": "Sister Ode", "summary": "An assassin.", "secret": True}))
    game.call(("set_npc", {"npc_id": "nun", "secret": False}))
    assert [(it["name"], it["summary"]) for it in game.get("scene")["people"]] == [("Sister Ode", "")]
    assert game.get("dm-notes")["notes"] == {"hidden in nun": "An assassin."}


@pytest.mark.parametrize(
    "call",
    [
        ("set_npc", {"npc_id": "ash", "name": "Ash", "stat_block": "ancient-red-dragon", "hp": 1}),
        fight({"monster": "rat"}, allies=[{"monster": "ogre", "count": 2}]),
    ],
)
def test_a_fight_cannot_be_rigged_for_its_experience(game, call):
    assert game.call(call)[0]["refused"] == "illegal"


def test_one_of_the_adventures_people_who_is_killed_has_no_more_to_say(demo):
    demo.call(hurt("hessa", 9))
    assert ("ask-lamp" in demo.offered, demo.state.entry("npcs", "hessa")["status"]) == (False, "dead")


def wrecker(which, **more):
    npc = {"npc_id": f"{which}-wrecker", "name": f"{which.title()} wrecker", "stat_block": "bandit", "hp": 3}
    return "set_npc", npc | more


def enter_the_oil_store(demo, *after):
    demo.press("ask-causeway", "go:causeway", "use-plank")
    demo.call(*after)
    demo.rig(WINS, LOSES, LOSES)
    return demo.call(("take_action", {"action": "go:oil-store"}))


def test_an_npc_brings_their_wounds_to_a_written_fight(demo):
    enter_the_oil_store(demo, wrecker("tall"), hurt("tall-wrecker", 2))
    assert (demo.creature("tall-wrecker")["hp"], demo.creature("bald-wrecker")["hp"]) == (6, 8)


@pytest.mark.parametrize(
    ("calls", "foes"),
    [
        ([wrecker("tall"), hurt("tall-wrecker", 3)], {"bald-wrecker"}),
        ([wrecker("tall", with_party=True)], {"bald-wrecker"}),
        ([wrecker("tall", name="A stranger"), hurt("tall-wrecker", 3)], {"tall-wrecker", "bald-wrecker"}),
    ],
)
def test_an_npc_who_is_dead_or_an_ally_is_no_foe_in_a_written_fight(demo, calls, foes):
    enter_the_oil_store(demo, *calls)
    assert {it.id for it in demo.state.game.table.fighters() if it.side == "foes"} == foes


def test_a_written_fight_with_no_foe_left_is_won_unfought(demo):
    killings = hurt("tall-wrecker", 3), hurt("bald-wrecker", 3)
    results = enter_the_oil_store(demo, wrecker("tall"), wrecker("bald"), *killings)
    assert (demo.get("scene")["fight"], "go:lamp-room" in demo.offered) == (None, True)
    assert ("tower door" in str(results), "funnel" in str(results)) == (True, False)


def test_a_truce_in_a_written_fight_is_remembered_as_one_and_the_way_is_open(demo):
    demo.start_the_fight()
    demo.call(("end_fight", {"outcome": "truce"}))
    assert [text for text in demo.memories() if "Tall wrecker" in text] == [
        "Jory Pell made a truce with Tall wrecker and Bald wrecker."
    ]
    assert "go:lamp-room" in demo.offered


def test_an_ally_at_0_hit_points_is_dying_and_can_be_healed(game):
    game.call(ALLY, hurt("bryn", 12))
    assert game.creature("bryn")["status"] == "dying"
    game.rig(WINS)
    game.call(("heal", {"targets": ["bryn"], "dice": "2", "reason": "a salve"}))
    assert game.creature("bryn")["status"] == "up"


def test_an_ally_who_does_not_fight_keeps_out_of_it_and_stays_with_the_party(game):
    mule = {"npc_id": "mule", "name": "Patience", "stat_block": "mule", "with_party": True, "fights": False}
    game.rig(WINS, LOSES)
    game.call(("set_npc", mule), fight({"monster": "goblin"}))
    assert set(game.get("scene")["fight"]["order"]) == {game.hero, "goblin-1"}
    game.call(("take_action", {"action": "dodge"}), ("npc_moves", {"moves": []}))
    game.call(("end_fight", {"outcome": "won"}))
    assert (game.creature("mule")["hp"], [text for text in game.memories() if "Patience" in text]) == (11, [])


def test_an_ally_spends_hit_dice_on_a_short_rest_and_has_no_more_until_a_long_one(game):
    game.rig((8, 3), (8, 4))
    game.call(ALLY, hurt("bryn", 10), ("rest", {"length": "short"}))
    assert game.creature("bryn")["hp"] == 1 + 3 + 4 + 2
    game.call(hurt("bryn", 9), ("rest", {"length": "short"}))
    assert game.creature("bryn")["hp"] == 1
    game.call(("rest", {"length": "long"}), hurt("bryn", 10), ("rest", {"length": "short"}))
    assert game.creature("bryn")["hp"] > 1


def test_a_foe_told_only_to_attack_makes_its_multiattack_even_before_the_heros_first_turn(game):
    game.rig(LOSES, WINS, LOSES, LOSES)
    move = {"actor_id": "vask", "action_type": "attack", "target_ids": [game.hero], "movement": {"toward": game.hero}}
    game.call(BOSS, fight({"npc_id": "vask"}, feet_apart=10), ("npc_moves", {"moves": [move]}))
    assert [card["actor"] for card in game.last_turn["cards"] if card["kind"] == "attack"] == ["Captain Vask"] * 2


def test_a_thing_can_be_used_up_in_a_fight_but_armour_cannot_be_changed(game):
    game.rig(WINS, LOSES)
    game.call(("grant", {"items": {"oil-flask": 1}}), fight({"monster": "goblin"}))
    results = game.call(("outfit", {"drop": {"oil-flask": 1}}), ("outfit", {"unequip": ["chain-mail"]}))
    assert ["refused" in result for result in results] == [False, True]


@pytest.mark.parametrize(("class_id", "adds"), [("rogue", (2, 4)), ("wizard", (0,))])
def test_a_check_with_a_tool_adds_the_proficiency_of_one_who_is_trained_in_it(solo, class_id, adds):
    game, check = solo(class_id, premise="A locked door."), {"ability": "dex", "dc": 15}
    [bare], [with_tools] = (game.call(("ability_check", check | more)) for more in ({}, {"tool": "Thieves' Tools"}))
    assert (with_tools["total"] - with_tools["d20"]) - (bare["total"] - bare["d20"]) in adds


def test_an_ally_who_waits_outside_is_not_in_the_scene_and_rejoins_when_they_meet(game):
    game.call(ALLY)
    game.call(("set_npc", {"npc_id": "bryn", "here": False}), scene("study"))
    assert (people(game), sent(game.next_prompt())["allies_apart"]) == ({}, ["bryn"])
    game.call(scene("alley", people=["bryn"]), scene("road"))
    assert [it.id for it in game.state.party] == [game.hero, "bryn"]


def test_an_ally_who_is_dismissed_while_apart_does_not_rejoin(game):
    game.call(ALLY)
    game.call(
        *(("set_npc", {"npc_id": "bryn", **it}) for it in ({"here": False}, {"with_party": False}, {"here": True}))
    )
    assert ([it.id for it in game.state.party], people(game)) == ([game.hero], {"bryn": None})


@pytest.mark.parametrize(("surprised", "between"), [("foes", []), (None, [("npc_moves", {"moves": []})])])
def test_the_blow_that_opens_a_fight_is_rolled_even_if_the_foe_wins_initiative(game, surprised, between):
    game.rig(LOSES, WINS, LOSES)
    punch = ("hero_move", {"move": {"do": "attack", "attack": "unarmed-strike", "targets": ["odo"]}})
    results = game.call(ODO, fight({"npc_id": "odo"}, feet_apart=5, surprised=surprised), *between, punch)
    assert [result for result in results if "refused" in result] == []
    attackers = [card["actor"] for card in game.last_turn["cards"] if card["kind"] == "attack"]
    assert attackers.index(game.state.party[0].name) == len(between)


def test_a_card_tells_of_each_coming_and_going_of_an_ally(game):
    told = []
    for change in ({}, {"here": False}, {"here": True}, {"with_party": False}):
        game.call(("set_npc", {"npc_id": "bryn", **change}) if change else ALLY)
        told += [card["text"] for card in game.last_turn["change_cards"]]
    assert told == ["joins the party", "away for now", "rejoins the party", "leaves the party"]
