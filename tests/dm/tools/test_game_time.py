import pytest

from tests.support.driver import sent
from tests.support.story import event

pytestmark = pytest.mark.integration


def wait(**how_long):
    return "pass_time", {"reason": "waiting", **how_long}


def time_of(game):
    return tuple(game.get("scene")["time"].values())


@pytest.fixture
def game(solo):
    return solo("wizard", premise="A tower.")


@pytest.mark.parametrize(
    ("call", "time"),
    [
        (wait(minutes=90), (1, 9, 30)),
        (wait(days=2, hours=17), (4, 1, 0)),
        (wait(until_hour=6), (2, 6, 0)),
        (wait(days=1, until_hour=19), (2, 19, 0)),
        (("rest", {"length": "long"}), (1, 16, 0)),
        (("hero_move", {"move": {"do": "cast", "spell": "detect-magic", "ritual": True}}), (1, 8, 10)),
    ],
)
def test_waiting_rests_and_rituals_move_the_clock(game, call, time):
    game.call(call)
    assert time_of(game) == time
    assert sent(game.next_prompt())["time"].startswith("day {}, {:02}:{:02}".format(*time))


def test_a_ten_minute_spell_ends_after_ten_minutes(game):
    hero = game.state.party[0].id
    game.call(("hero_move", {"move": {"do": "cast", "spell": "detect-magic", "ritual": True}}), wait(minutes=9))
    assert "1 minute left" in sent(game.next_prompt())["creatures"][0]["states"][0]
    game.call(wait(minutes=1))
    assert (game.creature(hero)["concentration"], game.creature(hero)["effects"]) == (None, [])


def test_a_condition_ends_by_the_clock(demo):
    demo.call(("set_condition", {"targets": ["jory"], "condition": "poisoned", "minutes": 60, "reason": "bad eels"}))
    demo.call(wait(minutes=59))
    assert demo.creature("jory")["conditions"] == ["poisoned"]
    demo.call(wait(minutes=1))
    assert demo.creature("jory")["conditions"] == []


def test_a_deadline_shows_until_a_rest_runs_it_out_and_a_secret_one_never_shows(game):
    due = {"due": {"day": 1, "hour": 12}}
    clocks = [event("clock.updated", "hanging", name="The hanging", **due)]
    clocks.append(event("clock.updated", "raid", name="The raid", secret=True, **due))
    game.call(("change_world", {"events": clocks}))
    assert [(it["name"], it["due"]["hour"]) for it in game.get("scene")["clocks"]] == [("The hanging", 12)]
    game.call(("rest", {"length": "long"}))
    assert [line for line in game.last_turn["changes"] if "run out" in line] == ["Time has run out: The hanging."]
    assert game.get("scene")["clocks"] == []
    assert {clock["status"] for clock in sent(game.next_prompt())["clocks"]} == {"expired"}


def test_an_adventure_opens_at_its_own_hour_and_its_ways_take_time(demo):
    adventure = demo.state.game.adventure
    assert time_of(demo) == (1, adventure.start_hour, 0)
    minutes = next(way.minutes for way in adventure.places["staithe"].exits if way.to == "causeway")
    demo.press("go:causeway")
    assert time_of(demo) == (1, adventure.start_hour + minutes // 60, minutes % 60)


def test_time_cannot_be_skipped_in_a_fight(demo):
    demo.start_the_fight()
    before = time_of(demo)
    assert ("only by turns" in demo.call(wait(hours=1))[0]["error"], time_of(demo)) == (True, before)
