"""A wizard's evening of 40 turns. The player's inputs and the DM's replies are all model-written."""

import pytest

pytestmark = pytest.mark.integration


def test_a_wizard_haggles_travels_parleys_and_keeps_a_promise_to_a_mule(replay):
    evening = replay("salt_caravan")
    build = evening.game.state.party[0].build

    assert (len(evening.turns), evening.notices) == (40, [])
    assert evening.refusals == [(11, "npc_moves"), (15, "change_world"), (31, "outfit"), (35, "change_world")]
    assert {"truth", "people", "beats", "secrets"} <= set(evening.game.get("dm-notes")["notes"])

    assert "trade" in evening.tools(7)
    assert {"smoked-glass-goggles", "tin-whistle"} <= {line.item for line in build.gear}
    assert [evening.time(number) for number in (7, 8)] == [(1, 8, 20), (1, 8, 30)], "a ritual takes ten minutes"
    assert evening.time(40) == (14, 18, 0)

    assert evening.fight_turns == [10, 11, 21, 30]
    assert [evening.creature(number, "brannoch-tull")["hp"] for number in (13, 14)] == [3, 11]
    assert (evening.creature(21, "animated-armor-1")["hp"], "end_fight" in evening.tools(22)) == (33, True)
    assert [evening.creature(number, "mule")["status"] for number in (30, 31)] == ["dying", "up"]

    assert (build.level, build.xp, build.copper, "charm-person" in build.prepared) == (2, 900, 2091, True)
    assert evening.turns[22]["session_id"] != evening.turns[23]["session_id"]
    assert "blue button" in evening.prompt(38), "turn 3 is still before the DM"
    assert "blue-button" in {line.item for line in build.gear}
