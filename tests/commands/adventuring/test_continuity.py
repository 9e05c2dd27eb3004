"""The story does not contradict what has happened."""

import pytest

from lanthorn.campaign.expeditions import ExpeditionParty, make_expedition

pytestmark = pytest.mark.integration


def test_two_long_rests_bring_the_tide_and_an_ending_closes_the_book(demo, client):
    demo.reach_the_village()
    demo.press("go:hards")
    for _ in range(2):
        rested = client.post(f"{demo.url}/rests", json={"length": "long"}).json()
    assert "*The pans are drowned*" in rested["lines"][-1]
    assert (demo.get("scene")["people"], demo.offered) == ([], ["level-up", "expedition"])


def test_a_companion_joins_at_a_level_that_is_earned_and_waits_to_be_chosen_after_a_death(demo):
    demo.reach_the_village()
    demo.press("go:staithe", "go:barge", "recruit-marl")
    assert [hero.build.level for hero in demo.state.party] == [1, 2]
    demo.post_turn(move={"do": "damage", "target": "jory", "amount": 99, "type": "cold"})
    turn = demo.say("I search the barge")
    assert (turn["cards"], "who carries on" in turn["final_response"]) == ([], True)
    demo.press("carry-on:marl")
    demo.say("I want to sail away")
    assert "Passage out" in demo.say("yes")["final_response"]


def test_a_beaten_party_is_home_before_its_patron_speaks(solo):
    book = make_expedition(b"s", 0, ExpeditionParty(1, 1))
    game = solo(adventure=book.model_dump(mode="json", exclude_none=True) | {"start": book.start})
    game.press("errand", "go:expedition-0-porch", "past-porch", "go:expedition-0-byway")
    game.say("go back")
    assert game.state.place_id == "expedition-0-porch"
    for _ in range(8):
        game.say("I wait")
        if "ends here" in (told := game.say("yes")["final_response"]):
            break
    assert told.index("You are back at") < told.index("cannot be helped")
    assert game.state.place_id == book.start
