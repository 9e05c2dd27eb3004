"""Battlefields that are drawn by the dice to look like a kind of place.

>>> from lanthorn.rules.dice import SeededDice
>>> from lanthorn.rules.dnd5e.terrain.keywords import terrain_of
>>> layout = generate_battlefield(terrain_of("The Drowned Cellar") or "open", SeededDice(b"seed"), feet_apart=30)
>>> layout.foes_at[0] - layout.party_at[0]
6
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from lanthorn.errors import InvalidError
from lanthorn.rules.dice import Dice
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.battlefield import Battlefield, Light, squares_of, squares_on_line
from lanthorn.rules.dnd5e.state.grid import FEET
from lanthorn.rules.dnd5e.terrain import scenery
from lanthorn.rules.dnd5e.terrain.keywords import Terrain
from lanthorn.rules.dnd5e.terrain.sketch import Sketch

FARTHEST_APART = 120

Space = tuple[Square, int]
"""Where a creature stands: its top-left square, and how many squares wide it is."""

_SCENERY: Mapping[Terrain, Callable[[Sketch], None]] = {
    "open": scenery.draw_open,
    "cave": scenery.draw_cave,
    "forest": scenery.draw_forest,
    "street": scenery.draw_street,
    "hall": scenery.draw_hall,
    "tavern": scenery.draw_tavern,
    "storeroom": scenery.draw_storeroom,
    "crypt": scenery.draw_crypt,
    "ruins": scenery.draw_ruins,
    "swamp": scenery.draw_swamp,
    "road": scenery.draw_road,
    "hills": scenery.draw_hills,
    "deck": scenery.draw_deck,
}
# Where nothing was built, the sides need not face each other along the middle row.
_WILD: frozenset[Terrain] = frozenset(("open", "cave", "forest", "swamp", "hills"))
_HEIGHT = 12
_LEAST_WIDTH = 14
_ROOM_BEHIND = 3
_GARGANTUAN = 4


@dataclass(frozen=True, slots=True)
class BattleLayout:
    """A battlefield, and the square that each side gathers round."""

    battlefield: Battlefield
    party_at: Square
    foes_at: Square


def generate_battlefield(terrain: Terrain, dice: Dice, feet_apart: int, light: Light = "bright") -> BattleLayout:
    """Draw a battlefield of 12 rows and 14 to 31 columns, with the party on the left and the foes on the right.

    Each side has room for twelve Medium creatures or a Gargantuan one, a way that wide to the other side, a clear view
    of it, and a way to the edge of the grid. Every square that is not a wall can be walked to.
    """
    if not FEET <= feet_apart <= FARTHEST_APART:
        raise InvalidError(f"The sides start from {FEET} to {FARTHEST_APART} feet apart, not {feet_apart}.")
    steps = feet_apart // FEET
    sketch = Sketch((max(_LEAST_WIDTH, steps + 1 + 2 * _ROOM_BEHIND), _HEIGHT), dice)
    column, row = (sketch.width - steps - 1) // 2, _HEIGHT // 2 - 1
    slant = sketch.roll(-1, 1) if terrain in _WILD and steps >= _GARGANTUAN else 0
    party_at, foes_at = (column, row - slant), (column + steps, row + slant)
    _SCENERY[terrain](sketch)
    # A wide creature is placed by its top-left square, so the way between the sides starts up and left of each.
    party_corner, foes_corner = ((across - 1, down - 1) for across, down in (party_at, foes_at))
    sketch.erase(_corridor(party_corner, foes_corner, _GARGANTUAN), "wall")
    for (across, down), end in ((party_corner, 0), (foes_corner, sketch.width - 2)):
        sketch.erase(_corridor((across - 1, down), (across, down), _GARGANTUAN), "wall")
        sketch.erase(_corridor((across, down + 1), (end, down + 1), 2), "wall")
        sketch.erase(squares_of((across, down), 3), "high", "low", "difficult")
        # Wherever beside the gathering square a Gargantuan creature fits, it must be able to get to that way.
        for square in squares_of((across, down), 3):
            if all(sketch.features.get(each) != "wall" for each in squares_of(square, _GARGANTUAN)):
                sketch.erase(_corridor(square, (across, down), _GARGANTUAN), "wall")
    sketch.erase(squares_on_line(party_at, foes_at), "high", "low")
    sketch.wall_off_pockets(party_at)
    return BattleLayout(sketch.to_battlefield(light), party_at, foes_at)


def fit_battlefield(
    terrain: Terrain, dice: Dice, size: tuple[int, int], party: Sequence[Square], foes: Sequence[Space], light: Light
) -> Battlefield:
    """Draw a battlefield of a given size round starting squares that are already chosen.

    Those squares stay bare. Each foe has a way of its own width to the party's first square, with no wall in the line
    of sight, and the party has a way to the nearest edge. Every square that is not a wall can be walked to.
    """
    sketch = Sketch(size, dice)
    _SCENERY[terrain](sketch)
    (width, height), (column, row) = size, party[0]
    start = column, row = max(0, min(column, width - 1)), max(0, min(row, height - 1))
    for square, span in (*((square, 1) for square in party), *foes):
        if square in sketch:
            sketch.erase(squares_of(square, span), "wall", "high", "low", "difficult")
            sketch.erase(_corridor(square, (min(column, width - span), min(row, height - span)), span), "wall")
            sketch.erase(_corridor(square, start, 1), "wall")
            # Sight runs between the corners of two squares, and not between their centres.
            sketch.erase(squares_on_line((column + 0.45, row + 0.45), (square[0] + 0.45, square[1] + 0.45)), "wall")
    edges = ((0, row), (width - 1, row), (column, 0), (column, height - 1))
    sketch.erase(_corridor(start, min(edges, key=lambda edge: abs(edge[0] - column) + abs(edge[1] - row)), 1), "wall")
    sketch.wall_off_pockets(start)
    return sketch.to_battlefield(light)


def _corridor(start: Square, end: Square, span: int) -> Iterator[Square]:
    """Give the squares that a creature of that width needs to walk a straight line without cutting a corner."""
    for here, there in pairwise((start, *squares_on_line(start, end))):
        for corner in {there, (here[0], there[1]), (there[0], here[1])}:
            yield from squares_of(corner, span)
