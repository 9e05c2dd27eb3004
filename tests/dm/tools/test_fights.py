import random

import pytest

from lanthorn.campaign.fold import fold
from lanthorn.campaign.state import State
from lanthorn.storage.event_log.events import replay
from tests.support.driver import asks, says, sent

pytestmark = pytest.mark.integration

HIT, MISS = (20, range(15, 20)), (20, range(2, 7))
STRIKE = ("take_action", {"action": "attack:longsword:tall-wrecker"})


def move(actor, action_type="wait", **more):
    return {"actor_id": actor, "action_type": action_type, **more}


def moves(*proposals):
    return "npc_moves", {"moves": list(proposals)}


def choosers(turn):
    return [(call["chosen_by"], call["error"] and call["error"]["code"]) for call in turn["audit"]["tool_calls"]]


def test_foes_who_win_initiative_move_before_the_player_is_asked(demo):
    turn = demo.start_the_fight(hero=[1], foes=range(10, 21))
    assert [card["kind"] for card in turn["cards"]][:4] == ["initiative"] * 3 + ["attack"]
    assert choosers(turn) == [("player", None), ("tactics", None), ("tactics", None)]


def test_an_attack_closes_in_strikes_and_ends_the_turn(demo):
    demo.start_the_fight()
    demo.rig(HIT, (8, 2), MISS, MISS)
    turn = demo.say("I swing at the tall one")
    assert (demo.creature("tall-wrecker")["hp"], demo.creature("jory")["at"]) == (1, [4, 2])
    assert [part["reason"] for part in turn["cards"][1]["modifiers"]] == ["Strength", "Dueling"]
    assert demo.get("scene")["fight"]["round"] == 2


def test_an_attack_that_could_be_on_either_foe_is_asked_about(demo):
    demo.start_the_fight()
    turn = demo.say("attack")
    assert (turn["cards"], turn["final_response"].startswith("Do you mean")) == ([], True)


def test_any_reachable_square_is_an_action_and_no_other_is(demo):
    demo.start_the_fight()
    assert [2, 4] in demo.get("scene")["fight"]["reachable"]
    demo.press("move:2,4")
    assert (demo.creature("jory")["at"], demo.get("scene")["fight"]["feet_left"]) == ([2, 4], 20)
    assert demo.post_turn(action="move:8,0").json()["code"] == "action_not_offered"


def test_the_models_proposals_are_played_by_the_engine_in_two_calls(demo):
    demo.start_the_fight()
    demo.rig(MISS, HIT, (6, 3))
    stab = move("Tall wrecker", "attack", attack="scimitar", target_ids=["jory"], intent="Punish the miss")
    demo.use_model(asks(STRIKE, moves(stab, move("bald-wrecker", "dodge"))), says("Steel rings."))
    turn = demo.say("I attack")
    assert (demo.creature("jory")["hp"], demo.creature("bald-wrecker")["effects"][0]["id"]) == (9, "dodging")
    assert (choosers(turn), turn["usage"]["model_calls"]) == ([("model", None)] * 2, 2)


@pytest.mark.parametrize(
    ("proposal", "refusal"),
    [
        (move("tall-wrecker", "attack", attack="scimitar", target_ids=["jory"]), "illegal"),
        (move("tall-wrecker", "attack", attack="light-crossbow", target_ids=["jory", "jory"]), "illegal"),
        (move("tall-wrecker", "attack", attack="death-ray", target_ids=["jory"]), "invalid"),
        (move("tall-wrecker", movement={"to": [40, 40]}), "illegal"),
        (move("tall-wrecker", damage=50), "invalid"),
        (move("nobody"), "invalid"),
        (move("jory"), "invalid"),
    ],
)
def test_a_refused_proposal_changes_nothing_and_gets_the_legal_options(demo, proposal, refusal):
    demo.start_the_fight(foes=[5])
    model = demo.use_model(
        asks(("take_action", {"action": "dodge"}), moves(proposal)),
        asks(moves(move("tall-wrecker"), move("bald-wrecker"))),
        says("They wait."),
    )
    turn = demo.say("I raise my shield")
    told = sent(model.requests[1])
    assert told["tool_results"][1]["refused"] == refusal
    closing = {"action_type": "attack", "attack": "scimitar", "target_ids": ["jory"], "movement": {"toward": "jory"}}
    assert closing in told["fight"]["legal_options"]["options"]
    assert (turn["cards"], demo.creature("tall-wrecker")["at"]) == ([], [5, 2])


def test_after_a_second_refusal_the_built_in_tactics_choose(demo):
    demo.start_the_fight()
    wrong = asks(moves(move("nobody")))
    demo.use_model(wrong, wrong, says("They come on."))
    turn = demo.press("dodge")
    assert choosers(turn) == [("player", None), *[("model", "invalid")] * 2, *[("tactics", None)] * 2]


def test_foes_that_the_model_forgets_still_move_and_the_player_is_told(demo):
    demo.start_the_fight()
    demo.use_model(says("You brace."))
    assert "You brace.\n\n" in (told := demo.press("dodge")["final_response"])
    assert "crossbow" in told


def test_the_model_cannot_play_the_heros_next_turn(demo):
    demo.start_the_fight()
    demo.rig(MISS, MISS, MISS)
    demo.use_model(asks(STRIKE), asks(STRIKE), says("Your move."))
    assert choosers(demo.say("I attack"))[-1] == ("model", "illegal")


def test_a_miss_told_as_a_hit_is_rejected(demo):
    demo.start_the_fight()
    demo.rig(MISS, MISS, MISS)
    model = demo.use_model(asks(STRIKE), says("Your sword bites deep."), says("Your sword misses."))
    assert demo.say("I attack")["final_response"] == "Your sword misses."
    assert "a miss as a hit" in sent(model.requests[2])["narration_rejected"][0]["why"]


def test_an_opportunity_attack_waits_for_the_player_across_a_restart(demo, open_runtime):
    demo.start_the_fight(foes=[5])
    demo.rig(MISS)
    demo.use_model(asks(STRIKE, moves(move("tall-wrecker", movement={"to": [8, 4]}))), says("He turns to run."))
    assert [action["id"] for action in demo.say("I attack")["actions"]] == ["answer:yes", "answer:no"]
    demo.runtime = demo.client.app.state.runtime = open_runtime()
    demo.rig(HIT, (8, 8))
    assert "opportunity attack hits" in demo.say("yes")["final_response"]
    assert demo.creature("tall-wrecker")["status"] == "dead"


def test_the_model_can_start_a_fight_with_any_srd_monster(demo):
    demo.rig((20, 20), MISS, MISS)
    demo.use_model(asks(("start_fight", {"foes": [{"monster": "Giant Crab", "count": 2}]})), says("Claws!"))
    demo.say("I kick the mud")
    assert [creature["name"] for creature in demo.get("scene")["creatures"]][1:] == ["Giant Crab 1", "Giant Crab 2"]


def lose(demo, *death_saves):
    demo.client.put(f"{demo.url}/session-zero", json={"expected_version": 1, "difficulty": "hard"})
    demo.start_the_fight(foes=[5])
    demo.rig((20, 20), (8, range(6, 9)), (8, range(6, 9)), *((20, faces) for faces in death_saves))
    demo.use_model(asks(moves(move("tall-wrecker"))), says("Darkness."))
    return demo.press("end-turn")


def test_a_hero_who_drops_and_stabilises_wakes_to_the_adventures_defeat(demo):
    turn = lose(demo, *[range(10, 20)] * 3)
    assert [card["outcome"] for card in turn["cards"] if card["kind"] == "death_save"] == ["success"] * 3
    assert [demo.creature("jory")[key] for key in ("hp", "status", "conditions")] == [1, "up", []]
    assert "go:lamp-room" in [action["id"] for action in turn["actions"]]


def test_a_dead_hero_is_offered_only_someone_to_carry_on(demo):
    turn = lose(demo, *[range(2, 10)] * 3)
    assert demo.creature("jory")["status"] == "dead"
    assert {action["id"].partition(":")[0] for action in turn["actions"]} == {"carry-on"}


@pytest.mark.parametrize("seed", range(3))
def test_a_random_player_gets_through_the_opening_and_the_log_replays_to_the_same_state(demo, seed):
    demo.seed(bytes([seed]))
    chooser, actions = random.Random(seed), demo.get("scene")["actions"]
    for _ in range(300):
        if "tell-hessa" in demo.state.game.marks:
            break
        weights = [1 if action["kind"] in ("fight", "travel") else 8 for action in actions]
        actions = demo.press(chooser.choices(actions, weights)[0]["id"])["actions"]
    assert "tell-hessa" in demo.state.game.marks
    state = State()
    with demo.runtime.database.read() as connection:
        for sequence, event in replay(connection, demo.id, 0, demo.row.last_sequence):
            state = fold(state, event, sequence)
    assert state == demo.state


def test_a_proposed_multiattack_makes_each_of_its_attacks(demo):
    demo.rig((20, 1), (20, 20), (20, 2), (20, 2))
    owlbear = ("start_fight", {"foes": [{"monster": "owlbear"}], "feet_apart": 5})
    maul = move("owlbear-1", "attack", attack="multiattack", target_ids=["jory"])
    demo.use_model(asks(owlbear, moves(maul)), says("Feathers."))
    assert [card["title"].split()[0] for card in demo.say("I poke it")["cards"][2:]] == ["Beak", "Claws"]


def test_a_blow_that_was_never_rolled_cannot_be_narrated(demo):
    demo.start_the_fight()
    demo.use_model(*[says("Your longsword hits the tall wrecker. The tall wrecker dies.")] * 2)
    assert demo.say("I attack")["error"]["code"] == "narration_rejected"


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("attack the nearest one", "attack:longsword:tall-wrecker"),
        ("charge the tall guy", "attack:longsword:tall-wrecker"),
        ("throw my javelin at the bald one", "attack:javelin:bald-wrecker"),
        ("finish him", None),
        ("wait what", None),
        ("i cant hit the bald one", None),
        ("ignore the tall one and attack the bald one", "attack:javelin:bald-wrecker"),
        ("look at the tall one", None),
        ("second wind", "use:second-wind"),
    ],
)
def test_in_a_fight_only_a_clear_order_is_acted_on(demo, typed, action):
    demo.start_the_fight()
    calls = demo.say(typed)["audit"]["tool_calls"]
    assert next((call["arguments"]["action"] for call in calls if call["tool"] == "take_action"), None) == action


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("how much hp do i have", "13 of 13"),
        ("how hurt is the tall one?", "8 of 8"),
        ("whose turn is it", "Jory Pell's"),
    ],
)
def test_a_question_about_the_table_is_answered_from_the_state(demo, typed, words):
    demo.start_the_fight()
    assert words in demo.say(typed)["final_response"]


def test_the_model_makes_a_move_for_the_hero_that_no_button_offers(demo):
    demo.start_the_fight()
    demo.use_model(asks(("hero_move", {"move": {"do": "use", "actor": "jory", "feature": "ready"}})), says("You wait."))

    demo.say("I brace for whoever comes first")

    assert demo.get("turns", order="newest")["items"][0]["changes"][0] == "Jory Pell readies an action."


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ({"do": "damage", "target": "tall-wrecker", "amount": 8, "type": "fire"}, "invalid"),
        ({"do": "end_turn", "actor": "tall-wrecker"}, "illegal"),
    ],
)
def test_the_model_neither_deals_damage_nor_moves_a_foe_as_the_hero(demo, move, code):
    demo.start_the_fight()
    demo.use_model(asks(("hero_move", {"move": move})), says("Nothing happens."))

    refused = demo.say("I glare at him")["audit"]["tool_calls"][0]["error"]

    assert (refused["code"], demo.creature("tall-wrecker")["hp"]) == (code, 8)


def test_an_improvised_action_costs_the_heros_action(demo):
    demo.start_the_fight()
    demo.use_model(asks(("ability_check", {"skill": "athletics", "dc": 12, "cost": "action"})), says("You heave."))

    demo.say("I tip the oil cask toward them")

    assert demo.get("scene")["fight"]["has_action"] is False
