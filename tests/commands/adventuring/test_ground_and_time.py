import pytest

from lanthorn.campaign.adventure.validation import bundled_adventure, check_adventure, parse_adventure
from lanthorn.campaign.expeditions import ExpeditionParty, make_expedition
from lanthorn.campaign.expeditions.random_tables import load_tables
from lanthorn.errors import InvalidError
from lanthorn.rules.dnd5e.state.battlefield import Battlefield

pytestmark = pytest.mark.unit


def fights_in(book):
    return [fight for place in book.places.values() for fight in place.fights]


def with_ground(goat, **fields):
    [fight] = (fight for place in goat["places"].values() for fight in place.get("fights", ()))
    for drawn in ("walls", "difficult", "low_obstacles"):
        fight.pop(drawn, None)
    fight.update(fields)
    return parse_adventure(goat)


def test_a_file_without_the_optional_fields_has_bare_ground_no_hour_and_ways_of_ten_minutes(goat):
    book = with_ground(goat)
    [fight] = fights_in(book)

    assert fight.ground == Battlefield(size=fight.size, light=fight.light)
    assert book.start_hour is None
    assert {way.minutes for place in book.places.values() for way in place.exits} == {10}


def test_a_terrain_is_generated_the_same_every_time_round_the_starting_squares(goat):
    book = with_ground(goat, terrain="cave")
    [fight], [again] = fights_in(book), fights_in(parse_adventure(goat))

    assert fight.ground == again.ground
    assert fight.ground.walls
    assert fight.ground.size == fight.size
    assert fight.ground.solid.isdisjoint((*fight.party_at, *(foe.at for foe in fight.foes)))
    assert check_adventure(book, walks=5).faults == []


def test_ground_that_the_author_drew_is_not_added_to(goat):
    [fight] = fights_in(with_ground(goat, terrain="cave", high_obstacles=[[2, 2]]))

    assert fight.ground == Battlefield(size=fight.size, light=fight.light, high_obstacles=((2, 2),))


def test_a_foe_off_the_edge_of_a_generated_terrain_is_a_fault(goat):
    book = with_ground(
        goat, terrain="forest", foes=[{"id": "bear", "name": "Bear", "monster": "brown-bear", "at": [99, 0]}]
    )

    assert "there is no room for 'bear'" in check_adventure(book, walks=1).faults[0]


def test_a_terrain_an_hour_or_minutes_that_cannot_be_are_refused(goat):
    with pytest.raises(InvalidError, match="start_hour"):
        parse_adventure(goat | {"start_hour": 24})
    with pytest.raises(InvalidError, match="terrain"):
        with_ground(goat, terrain="moon")
    goat["places"]["fold"]["exits"][0]["minutes"] = -1
    with pytest.raises(InvalidError, match="minutes"):
        with_ground(goat, terrain=None)


def test_each_bundled_fight_has_cover_and_nobody_starts_on_anything():
    for fight in fights_in(bundled_adventure()):
        assert fight.ground.high_obstacles
        assert (fight.ground.solid | fight.ground.rough).isdisjoint((*fight.party_at, *(foe.at for foe in fight.foes)))


def test_each_bundled_way_takes_as_long_as_the_way_back():
    places = bundled_adventure().places
    minutes = {(key, way.to): way.minutes for key, place in places.items() for way in place.exits}

    assert all(minutes.get((there, here), taken) == taken for (here, there), taken in minutes.items())
    assert minutes["oil-store", "lamp-room"] < minutes["lamp-room", "staithe"]


@pytest.mark.parametrize("number", range(5))
def test_an_expedition_is_a_walk_away_and_fought_on_the_ground_of_its_rooms(number):
    book = make_expedition(b"s", number, ExpeditionParty(5, 2))
    site = next(site for site in load_tables().sites if site.name == book.title)
    terrains = {name: terrain for name, _, terrain in (*site.rooms, site.lair)}

    assert (book.start_hour, book.places[book.start].exits[0].minutes) == (8, site.minutes)
    for place in book.places.values():
        assert all(fight.terrain == terrains[place.name] and not fight.ground.is_open for fight in place.fights)
