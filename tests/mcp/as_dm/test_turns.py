"""A turn that an AI client plays, from `start_turn` to `narrate`."""

import asyncio

import pytest

from lanthorn.operations.campaigns.verify import verify_campaign
from lanthorn.operations.core.access import owner

pytestmark = pytest.mark.integration

CLIMB = {"skill": "athletics", "dc": 10}
DART = {"targets": ["jory"], "dice": "1d4", "type": "piercing", "reason": "A dart"}
PROMISE = {"facts": [{"text": "Hessa Crake owes Jory a smoked eel.", "kind": "npc", "subject": "Hessa"}]}


def turns(game):
    return game.get("turns")["items"]


def test_nothing_is_stored_until_narrate_stores_all_of_it_as_one_turn(dm, demo, runtime):
    before = demo.row.last_sequence
    dm.start("I climb the mast.")
    check, hurt = dm.call("ability_check", **CLIMB), dm.call("damage", **DART)
    dm.call("remember", **PROMISE)
    dm.call("grant", copper=100)
    assert (demo.row.last_sequence, demo.get("scene")["is_busy"]) == (before, False)

    stored = dm.call("narrate", text="The mast sways.")

    [turn] = turns(demo)
    assert (turn["input"], turn["final_response"], turn["dm"]) == ("I climb the mast.", "The mast sways.", "client")
    assert turn["cards"][0]["total"] == check["total"]
    assert stored == {"stored_as_turn": 1, "rolls": check["rolls"] + hurt["rolls"]}
    assert hurt["now"]["creatures"] == [{"id": "jory", "hp": f"{demo.creature('jory')['hp']}/13"}]
    assert [it["tool"] for it in turn["audit"]["tool_calls"]] == ["ability_check", "damage", "remember", "grant"]
    assert "Hessa Crake owes Jory a smoked eel." in demo.memories()
    assert demo.get("proposals")["items"] == []
    assert verify_campaign(runtime, owner(runtime), demo.id).faults == []


def test_an_undo_in_the_web_app_takes_the_turn_back_and_the_client_is_told(dm, demo):
    dm.play("I poke the trap.", ("damage", DART), ("remember", PROMISE))

    demo.post(f"turns/{turns(demo)[0]['id']}/undo").raise_for_status()

    present = dm.start("I wait.")
    assert present["undone"].endswith(": 1.")
    assert (present["creatures"][0]["hp"], "scene" in present) == ("13/13", True)
    assert "Hessa Crake owes Jory a smoked eel." not in demo.memories()


def test_the_client_can_undo_for_the_player_and_gets_the_same_dice_again(dm, demo):
    dm.play("I climb.", ("ability_check", CLIMB))
    total = turns(demo)[0]["cards"][0]["total"]
    dm.start("Undo that, please.")

    assert dm.call("undo_turn", campaign_id=demo.id)["undone"] == "Turn 1: I climb."

    dm.start("I climb, carefully.")
    assert dm.call("ability_check", **CLIMB)["total"] == total


def test_the_narration_check_gives_one_more_try_and_then_drops_the_sentence(dm, demo):
    text = "The rope is wet. You take 9 damage."
    dm.start("I pull the rope.")

    rejected = dm.refusal("narrate", text=text)
    assert rejected["narration_rejected"][0]["sentence"] == "You take 9 damage."
    assert dm.refusal("narrate", text="You take 9 damage.")["code"] == "narration_rejected"
    assert turns(demo) == []

    assert dm.call("narrate", text=text)["tell_only_this"] == "The rope is wet."
    assert (turns(demo)[0]["final_response"], turns(demo)[0]["notices"][0]["code"]) == (
        "The rope is wet.",
        "sentences_dropped",
    )


def test_a_note_cannot_be_quoted_to_the_player(dm):
    note = "The dike-reeve paid the wreckers in stolen salt money to put out the lamp."
    dm.play("I wait.", ("update_notes", {"notes": {"truth": note}}))
    dm.start("Who did it?")

    assert dm.call("remember", facts=[{"text": note}])["not_kept"] == [note]
    assert dm.refusal("narrate", text=note)["code"] == "narration_rejected"


def test_the_bounds_and_the_one_roll_hold_across_calls(dm, demo):
    dm.start("I search for gold.")
    dm.call("ability_check", **CLIMB)

    assert "has been rolled this turn" in dm.refusal("ability_check", **CLIMB)["message"]
    assert dm.refusal("damage", **DART | {"dice": "20d10"})["code"] == "illegal"
    assert "in_review" not in dm.call("grant", copper=20_000)
    assert dm.call("grant", copper=20_000)["in_review"]
    dm.call("narrate", text="Something glints.")
    assert len(demo.get("proposals")["items"]) == 1


def test_a_result_has_only_the_people_who_changed(dm):
    dm.start("I look about.")
    dm.call("set_npc", npc_id="wick", name="Wick", manner="Breathless.")

    assert dm.call("set_npc", npc_id="wick", attitude="wary")["now"] == {
        "people_here": [{"npc_id": "wick", "attitude": "wary"}]
    }
    assert dm.call("set_npc", npc_id="wick", here=False)["now"]["people_here"] == [
        {"npc_id": "wick", "no_longer_listed": True}
    ]


def test_a_question_allows_only_the_tools_that_read(dm, demo):
    dm.start("How does cover work?", intent="ask")

    assert dm.refusal("grant", copper=1)["code"] == "illegal"
    assert dm.call("lookup_rule", query="half cover")["results"]
    dm.call("narrate", text="Half cover gives +2 to AC.")
    assert any(source["cited"] for source in turns(demo)[0]["sources"])


def test_between_turns_a_tool_can_only_read(dm):
    assert dm.call("recall", query="marsh lamp")["memories"]
    assert dm.refusal("grant", copper=1)["code"] == "no_open_turn"
    assert dm.refusal("narrate", text="Hello.")["code"] == "no_open_turn"


def test_a_fight_waits_for_the_clients_moves_and_tactics_play_what_it_leaves(dm, demo):
    demo.start_the_fight()
    foe = next(it["id"] for it in dm.start("I dodge.")["creatures"] if it["side"] == "foes")
    assert "`npc_moves`" in dm.call("take_action", action="dodge")["next"]
    moved = dm.call("npc_moves", moves=[{"actor_id": foe, "action_type": "dodge"}])
    assert any("Dodge" in line for line in moved["happened"])
    assert dm.call("narrate", text="You circle.")["stored_as_turn"]

    dm.start("I stand still.")
    dm.call("hero_move", move={"do": "end_turn"})
    early = dm.call("narrate", text="You wait.")

    assert (bool(early["happened"]), "stored_as_turn" in early) == (True, False)
    assert dm.call("narrate", text="Steel rings.")["stored_as_turn"]
    assert demo.get("scene")["fight"]["round"] == 3


def test_with_no_words_from_the_player_the_client_cannot_act_for_the_hero(dm):
    assert "do nothing for the hero" in dm.start()["task"]
    assert "has not said" in dm.refusal("take_action", action="go:causeway")["message"]


def test_another_process_goes_on_with_an_open_turn(dm, connect_dm, open_runtime, demo):
    dm.start("I climb.")
    total = dm.call("ability_check", **CLIMB)["total"]

    connect_dm(dm.token, open_runtime()).call("narrate", text="The mast sways.")

    assert turns(demo)[0]["cards"][0]["total"] == total


def test_calls_that_are_sent_together_run_in_their_order(dm, demo, portal):
    calls = [
        ("start_turn", {"campaign_id": demo.id, "input": "I wait."}),
        *(("pass_time", {"minutes": minutes, "reason": "Waiting"}) for minutes in (1, 2, 3)),
        ("narrate", {"text": "The tide turns."}),
    ]

    async def together():
        return await asyncio.gather(*(dm.client.call_tool(*call) for call in calls))

    assert not any(result.is_error for result in portal.call(together))
    assert [it["arguments"]["minutes"] for it in turns(demo)[0]["audit"]["tool_calls"]] == [1, 2, 3]


def test_a_call_whose_answer_was_lost_can_be_sent_again(dm, demo):
    demo.press("ask-lamp")
    dm.start("I wait.")
    assert dm.start("I wait.")["turns_you_missed"]

    assert dm.call("narrate", text="A gull lands.") == dm.call("narrate", text="A gull lands.")
    assert len(turns(demo)) == 2


def test_a_client_that_forgets_to_narrate_is_reminded_and_then_its_rolls_stand(dm, demo):
    dm.start("I climb.")
    total = dm.call("ability_check", **CLIMB)["total"]

    assert dm.refusal("start_turn", campaign_id=demo.id, input="I look about.")["code"] == "turn_not_narrated"
    present = dm.start("I look about.")

    assert turns(demo)[0]["cards"][0]["total"] == total
    assert present["turns_you_missed"][0]["player_input"] == "I climb."


def test_a_turn_that_only_rolled_dice_and_was_not_narrated_is_not_played_again(dm, demo):
    dm.start("I toss a coin.")
    dm.call("roll_dice", expression="1d2", reason="A coin")

    dm.open(demo)

    assert dm.start("I look about.")["player_input"] == "I look about."


def test_what_has_not_changed_is_named_and_not_sent_again(dm, demo):
    first = dm.play("I wait.")
    second = dm.play("I walk out.", ("take_action", {"action": "go:causeway"}))
    third = dm.start("I look.")

    assert {"scene", "people_here", "actions"} <= first.keys() & set(second["unchanged"]) - second.keys()
    assert third["scene"]["scene_id"] == "causeway"
    assert not {"campaign", "turns_you_missed"} & {*first, *second, *third}


def test_a_long_game_is_summarised_for_the_next_chat_without_losing_a_turn(dm, connect_dm, demo):
    for number in range(12):
        demo.use_model({"tool_requests": [], "final_response": f"Gull {chr(65 + number)}. " + "Rain falls. " * 250})
        demo.client.delete(f"{demo.url}/client-dm")
        demo.say("I wait.")
    dm.open(demo)
    told = set()

    for chapter in ("One", "Two"):
        present = dm.start("I wait.")
        told |= {it["turn"] for it in present.get("turns_you_missed", ())}
        assert "`story_so_far`" in present["task"]
        dm.call("narrate", text=f"{chapter} more gull.", story_so_far=f"Chapter {chapter}.")
        assert told >= set(range(1, demo.state.game.dm.summarised_through + 1))

    later = connect_dm()
    assert later.open(demo)["last_narration"] == "Two more gull."
    assert later.start("I wait.")["campaign"] == {"story_so_far": "Chapter Two."}
    assert demo.state.game.dm.summarised_through >= 8


@pytest.mark.parametrize("text", ["", "  ", "x" * 12_001, "a\0b", 3])
def test_a_narration_that_is_not_text_is_refused_and_the_turn_stays_open(dm, text):
    dm.start("I wait.")

    assert dm.refusal("narrate", text=text)["message"].startswith("text")
    assert dm.call("narrate", text="Rain.")["stored_as_turn"] == 1
