import pytest

from lanthorn.campaign.adventure.validation import check_adventure
from lanthorn.campaign.expeditions import ExpeditionParty, make_expedition
from lanthorn.campaign.expeditions.random_tables import load_tables
from lanthorn.commands.adventuring.expeditions import start_expedition
from tests.support.random_player import draft_of, play_to_the_end

pytestmark = pytest.mark.integration


@pytest.mark.parametrize("level", range(1, 21))
def test_an_expedition_of_any_level_is_a_sound_adventure(level):
    for number, size in enumerate((1, 2 + level % 11), level):
        assert (
            check_adventure(make_expedition(bytes([level]), number, ExpeditionParty(level, size)), walks=10).faults
            == []
        )


def test_a_seed_repeats_and_uses_every_site_before_any_twice():
    first, again = ([make_expedition(b"s", number, ExpeditionParty(3, 1)) for number in range(5)] for _ in range(2))
    assert first == again
    assert {book.title for book in first} == {site.name for site in load_tables().sites}


def test_a_name_with_braces_in_it_stays_text():
    odd = {"npc_id": "odd", "name": "Odd {prize} {0}"}
    assert "Odd {prize} {0} wants" in make_expedition(b"s", 0, ExpeditionParty(1, 1, [odd])).description


def test_after_an_ending_someone_who_is_owed_a_promise_sends_the_party_on(demo):
    demo.reach_the_village()
    demo.press("go:hards", "go:counting-house", "promise-pim")
    assert "expedition" not in demo.offered
    demo.press("go:hards", "go:staithe", "go:barge", "recruit-marl")
    demo.say("sail away")
    demo.say("yes")
    turn = demo.press("expedition")
    assert "promised Pim Aldous to clear his name" in turn["final_response"]
    assert [person["id"] for person in demo.get("scene")["people"]] == ["pim", "marl"]
    [kept] = demo.state.game.adventure.endings["brought-back"].outcome.facts
    assert kept.replaces == demo.get("memories", kind="promise")["items"][0]["id"]


@pytest.mark.parametrize(("class_id", "level"), [("rogue", 1), ("cleric", 6), ("fighter", 20)])
def test_a_random_player_gets_through_one_expedition_after_another(solo, class_id, level):
    game = solo(premise="Onward.", hero={"class_id": class_id, "level": level})
    draft = draft_of(game)
    for seed in range(2):
        start_expedition(draft)
        assert "errand" in play_to_the_end(draft, seed)[1]
    assert draft.state.game.adventures_begun == 2
