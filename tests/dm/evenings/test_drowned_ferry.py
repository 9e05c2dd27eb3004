"""A cleric's evening of 40 turns, in a small context. The inputs and the DM's replies are all model-written."""

import pytest

pytestmark = pytest.mark.integration

HERO = "brannoc-emberhand"


def test_a_cleric_lays_the_drowned_to_rest_over_three_chapters(replay):
    evening = replay("drowned_ferry", context_tokens=22_000)
    build = evening.game.state.party[0].build
    chapters = [it for turn in evening.turns for it in turn["audit"]["model_calls"] if it["purpose"] == "chapter"]

    assert (len(evening.turns), evening.notices, evening.refusals) == (40, [], [(28, "hero_move")])
    assert [len(evening.scenes[number - 1]["creatures"]) for number in (5, 6, 7)] == [2, 1, 2], "Dob waits outside"
    assert ("damage" in evening.tools(7), evening.creature(7, HERO)["hp"]) == (True, 10)
    assert "All gates drawn, quarter to nine, by my order" not in evening.turns[6]["final_response"]

    assert evening.fight_turns == [18, 19, 20, 28, 34]
    assert all("end_fight" in evening.tools(number) for number in (21, 29, 35))
    assert evening.creature(28, "bram")["hp"] == 7, "the blow from ambush lands in the turn that it is declared"
    assert "\N{MINUS SIGN}2 AC" in [card["text"] for card in evening.turns[26]["change_cards"]]
    assert [evening.time(number) for number in (1, 21, 22, 40)] == [(1, 21, 0), (3, 18, 1), (3, 18, 11), (5, 8, 20)]
    assert (build.level, build.xp, build.copper) == (3, 1100, 2900)

    assert len(chapters) == 3
    assert evening.turns[2]["final_response"][:60] not in evening.prompt(38)
    assert "green slate" in evening.prompt(38), "the story so far has kept turn 3"
