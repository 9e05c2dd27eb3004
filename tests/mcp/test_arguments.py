from functools import reduce

import pytest

from lanthorn.campaign.world.story import STORY_KINDS
from tests.mcp.clients import keyed, npc

pytestmark = pytest.mark.integration

ADDITIONS = {"create_campaign", "make_check", "add_character", "start_encounter"}
ADDITIONS |= {"create_game_system", "create_rule_override", "ask_oracle", "make_recap"}
ADDITIONS |= {f"generate_{tool}" for tool in ("balance_encounter", "encounter", "loot_parcel", "npc", "shop")}
ADDITIONS |= {"make_canon", "add_loot", "add_gold", "award_xp", "add_lore"}
WRITES = ADDITIONS | {"start_session", "record_events", "apply_proposal", "reject_proposal"}
WRITES |= {"level_up", "take_rest", "outfit_character", "trade", "grant"}
WRITES |= {"set_session_rules_packs", "set_campaign_rules_packs"}
WRITES |= {"make_move", "answer_question", "move_npcs", "set_preferences"}
WRITES |= {"update_game_system", "delete_game_system", "update_rule_override", "delete_rule_override"}
WRITES |= {"update_loot", "claim_loot", "sell_loot", "split_gold"}


def test_every_tool_refuses_an_unknown_argument_by_name(gm, table):
    for tool in gm.tools():
        refusal = gm.refusal(tool, **table.good_arguments(tool), colour="red")

        assert refusal == {"code": "invalid", "message": "colour: unknown field."}


def test_every_write_needs_a_key(gm, table):
    for tool in WRITES:
        arguments = table.good_arguments(tool)
        del arguments["idempotency_key"]

        assert gm.refusal(tool, **arguments) == {"code": "invalid", "message": "idempotency_key: must be given."}


@pytest.mark.parametrize(
    ("wrong", "code", "named"),
    [
        ({"events": [npc(name="a\0b")]}, "invalid", "event_payload.name"),
        ({"events": [npc(maze=reduce(lambda inner, _: [inner], range(40), []))]}, "invalid", "event_payload"),
        ({"events": [npc(text="x" * 70_000)]}, "too_large", "event_payload"),
        ({"events": [npc()] * 21}, "invalid", "events"),
        ({"events": [npc() | {"colour": "red"}]}, "invalid", "events.0.colour"),
        ({"expected_last_event_sequence": "0"}, "invalid", "expected_last_event_sequence"),
        ({"idempotency_key": ""}, "invalid", "idempotency_key"),
        ({"session_id": 7}, "invalid", "session_id"),
        ({"session_id": "\0"}, "invalid", "session_id"),
        ({"session_id": "s" * 500}, "invalid", "session_id"),
        ({"session_id": "no such"}, "not_found", "session"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(gm, table, wrong, code, named):
    table.trust_mcp()
    before = table.sequence

    refusal = gm.refusal("record_events", **table.batch(npc()) | wrong)

    assert refusal["code"] == code
    assert named in refusal["message"]
    assert table.sequence == before


def test_there_is_no_way_round_review(gm):
    assert gm.refusal("set_authority")["code"] == "unknown_tool"
    assert {name for name, tool in gm.tools().items() if not tool.annotations.read_only_hint} == WRITES


def test_a_correction_needs_the_campaigns_trust_but_a_refereed_move_does_not(gm, table):
    smite = keyed(move={"do": "damage", "target": "ogre-1", "amount": 9, "type": "fire"}, **table.fight())

    assert gm.refusal("make_move", **smite)["code"] == "needs_review"
    assert gm.call("move_npcs", **keyed(play_rest=True, **table.fight()))["happened"]
    table.trust_mcp()
    assert gm.call("make_move", **smite)["happened"] == ["Ogre takes 9 fire damage."]


def test_nothing_is_granted_to_a_character_without_review(gm, table):
    hero = table.hero()
    assert gm.call("grant", **keyed(xp=300, **hero))["proposal"]["status"] == "pending"
    assert gm.refusal("level_up", **keyed(milestone=True, **hero))["code"] == "needs_review"
    veteran = keyed(campaign_id=table.campaign_id, class_id="monk", level=20)
    assert gm.refusal("add_character", **veteran)["code"] == "needs_review"
    table.trust_mcp()
    assert gm.call("grant", **keyed(xp=300, **hero))["character"]["sheet"]["xp"] == 300


def test_annotations_say_what_can_be_lost_and_what_cannot_be_repeated(gm):
    hints = {name: tool.annotations for name, tool in gm.tools().items()}

    assert {name for name in hints if hints[name].destructive_hint} == WRITES - ADDITIONS
    assert {name for name in hints if not hints[name].idempotent_hint} == {"roll_dice", "lookup_rules"}


def test_a_model_is_told_how_to_record_events(gm):
    assert "record_events" in gm.client.instructions
    assert all(kind.id_field in gm.tools()["record_events"].description for kind in STORY_KINDS.values())
