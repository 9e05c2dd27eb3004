from itertools import product
from typing import get_args

import pytest

from lanthorn.errors import InvalidError
from lanthorn.rules.dice import SeededDice
from lanthorn.rules.dnd5e.simulation import simulate_fight
from lanthorn.rules.dnd5e.state.grid import feet_between
from lanthorn.rules.dnd5e.state.moves import StartEncounter
from lanthorn.rules.dnd5e.terrain.battlefields import fit_battlefield, generate_battlefield
from lanthorn.rules.dnd5e.terrain.keywords import Terrain, terrain_of
from tests.rules.dnd5e.engine_states import hero, monster, seated

pytestmark = pytest.mark.unit

every_terrain = pytest.mark.parametrize("terrain", get_args(Terrain))


def generated(terrain, seed, feet=30):
    return generate_battlefield(terrain, SeededDice(b"%d" % seed), feet)


def layouts(terrain):
    return [(feet, generated(terrain, 2 * feet + again, feet)) for feet in range(5, 125, 5) for again in (0, 1)]


def squares_with_room(ground, span=1):
    return {square for square in product(*map(range, ground.size)) if ground.has_room(square, span)}


def walkable_from(ground, start, span=1):
    """A diagonal cannot cut a wall's corner, so steps along the rows and columns reach all that can be reached."""
    room, reached, edge = squares_with_room(ground, span), set(), {start}
    while edge := (edge & room) - reached:
        reached |= edge
        edge = {(x + across, y + down) for x, y in edge for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    return reached


def nearest(squares, to):
    return sorted(squares, key=lambda at: (feet_between(at, 1, to, 1), abs(at[0] - to[0]) + abs(at[1] - to[1]), at))


@every_terrain
def test_the_same_dice_draw_the_same_map_and_other_dice_another(terrain):
    assert generated(terrain, 1) == generated(terrain, 1)
    assert len({generated(terrain, seed) for seed in range(10)}) == 10


@every_terrain
def test_the_sides_start_as_far_apart_as_asked_in_plain_view_on_a_small_map(terrain):
    for feet, layout in layouts(terrain):
        ground, party, foes = layout.battlefield, layout.party_at, layout.foes_at
        assert feet_between(party, 1, foes, 1) == feet
        assert ground.cover(party, foes) == ground.cover(foes, party) == "none"
        assert ground.size == (max(14, feet // 5 + 7), 12)


@every_terrain
def test_every_free_square_and_an_edge_to_flee_by_can_be_walked_to(terrain):
    for _, layout in layouts(terrain):
        reached = walkable_from(ground := layout.battlefield, layout.foes_at)
        assert reached == squares_with_room(ground)
        assert {0, ground.size[0] - 1} <= {column for column, _ in reached}


@every_terrain
def test_twelve_a_side_fit_within_fifteen_feet_of_where_they_gather(terrain):
    for _, layout in layouts(terrain):
        free = squares_with_room(layout.battlefield)
        for anchor in (layout.party_at, layout.foes_at):
            taken = nearest(free, anchor)[:12]
            assert feet_between(taken[-1], 1, anchor, 1) <= 15
            free -= set(taken)


@every_terrain
def test_a_gargantuan_creature_fits_on_either_side_and_can_cross_to_the_other(terrain):
    for _, layout in layouts(terrain):
        room = squares_with_room(ground := layout.battlefield, 4)
        here, there = (nearest(room, anchor)[0] for anchor in (layout.party_at, layout.foes_at))
        assert max(feet_between(here, 1, layout.party_at, 1), feet_between(there, 1, layout.foes_at, 1)) <= 5
        assert there in walkable_from(ground, here, 4)


@every_terrain
def test_every_map_has_cover_and_difficult_ground(terrain):
    for _, layout in layouts(terrain):
        assert not layout.battlefield.is_open
        assert layout.battlefield.rough


@every_terrain
@pytest.mark.parametrize(("feet", "kinds"), [(10, ("ogre", "wolf")), (60, ("goblin",) * 3), (120, ("purple-worm",))])
def test_a_fight_by_the_tactics_finishes(terrain, feet, kinds):
    layout = generated(terrain, feet, feet)
    party = [hero(level=3, str=16), hero("Bryn", ("longbow",), level=3, dex=16)]
    foes = [monster(kind, f"Foe{number}") for number, kind in enumerate(kinds)]
    placed = []
    for creature in (*party, *foes):
        span, anchor = creature.sheet.span, layout.foes_at if creature in foes else layout.party_at
        room = nearest(squares_with_room(layout.battlefield, span), anchor)
        placed.append(
            (creature, next(at for at in room if all(feet_between(at, span, b, a.sheet.span) for a, b in placed)))
        )
    start = StartEncounter(tuple((creature.id, at) for creature, at in placed), layout.battlefield)

    assert simulate_fight(seated(*party, *foes), start, SeededDice(terrain.encode())).winner is not None


@every_terrain
def test_a_map_of_any_size_is_fitted_round_the_squares_that_were_chosen(terrain):
    for seed in range(30):
        dice = SeededDice(b"%d" % seed)
        size = (3, 3) if seed == 0 else (dice.draw(range(3, 25)), dice.draw(range(3, 25)))
        party, foe, ogre = (tuple(dice.draw(range(side - less)) for side in size) for less in (0, 0, 1))
        ground = fit_battlefield(terrain, dice, size, [party], [(foe, 1), (ogre, 2)], "dim")

        assert (ground.size, ground.light) == (size, "dim")
        assert {party, foe, ogre}.isdisjoint(ground.solid | ground.rough)
        assert walkable_from(ground, party) == squares_with_room(ground)
        assert any(ground.is_edge(square, 1) for square in squares_with_room(ground))
        assert any(not feet_between(square, 2, party, 1) for square in walkable_from(ground, ogre, 2))
        assert ground.cover(party, foe) != "total"


def test_the_light_is_as_asked():
    assert generate_battlefield("cave", SeededDice(b""), 30, "dark").battlefield.light == "dark"


@pytest.mark.parametrize("feet", [0, 4, 125])
def test_a_distance_out_of_range_is_refused(feet):
    with pytest.raises(InvalidError, match="from 5 to 120 feet"):
        generated("open", 1, feet)


@every_terrain
def test_each_kind_is_suggested_by_its_own_name(terrain):
    assert terrain_of(terrain) == terrain


@pytest.mark.parametrize(
    ("text", "terrain"),
    [
        ("cavern", "cave"),
        ("Woods", "forest"),
        ("alley", "street"),
        ("temple", "hall"),
        ("the marshes", "swamp"),
        ("The Drowned Cellar", "storeroom"),
        ("The Forest Road", "road"),
        ("a cave in the hills", "cave"),
        ("The Ruined Chapel", "ruins"),
        ("The Old Blue Mine. A road leads up to it through the trees.", "cave"),
        ("The Black Goose: tables, stools and spilt ale, by a window on the street.", "tavern"),
        ("Nowhere Much. A plain door of wood stands open, with a bar across it.", None),
        ("A dinner at the innermost sanctuary", None),
        ("", None),
    ],
)
def test_a_name_and_then_its_description_suggest_a_terrain(text, terrain):
    assert terrain_of(text) == terrain
