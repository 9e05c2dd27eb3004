"""A rogue's evening of 40 turns. The player's inputs and the DM's replies are all model-written."""

import pytest

pytestmark = pytest.mark.integration

HERO = "nettle-quickpenny"


def test_a_rogue_falls_down_a_shaft_ambushes_the_provost_and_gets_her_button_back(replay):
    evening = replay("stolen_bells")
    state = evening.game.state
    build = state.party[0].build

    assert (len(evening.turns), evening.notices, evening.refusals) == (40, [], [])
    assert [evening.turns[number - 1]["usage"]["model_calls"] for number in (1, 3, 8, 26)] == [1] * 4
    assert {"update_notes", "change_world", "set_npc"} <= set(evening.tools(1))

    assert ("trade" in evening.tools(8), "damage" in evening.tools(10)) == (True, True)
    assert [evening.creature(number, HERO)["hp"] for number in (9, 10, 13, 18, 31, 32)] == [10, 7, 10, 4, 17, 11]

    assert evening.fight_turns == [17, 18, 22]
    assert "pim" not in evening.scenes[16]["fight"]["order"], "he does not fight"
    assert [state.game.npcs.creatures[npc_id].status for npc_id in ("kroll", "senn")] == ["stable"] * 2
    assert [it.id for it in state.party] == [HERO, "pim"]

    assert [evening.time(number)[0] for number in (33, 34, 36)] == [2, 4, 6]
    assert (build.level, build.xp, build.copper) == (3, 1300, 12300)
    assert {quest["status"] for quest in evening.scenes[-1]["quests"]} == {"done"}
    assert evening.turns[22]["session_id"] != evening.turns[23]["session_id"]
    assert "green wooden button" in evening.prompt(38), "turn 3 is still before the DM"
    assert "green-wooden-button" in {line.item for line in build.gear}
