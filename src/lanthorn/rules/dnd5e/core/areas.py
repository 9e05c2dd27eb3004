"""The squares in an area of effect. As everywhere on the grid, a diagonal is 5 feet, so a sphere is square."""

import math
from collections.abc import Iterator

from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.battlefield import Battlefield, squares_around, squares_of
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.grid import FEET, nearest_square, space_of
from lanthorn.rules.dnd5e.vocabulary.effects import Area

# No area is worked out farther than this, however large the spell: it is past the edge of any fight.
_MOST_SQUARES = 60
_SLACK = 0.01


def squares_in(
    area: Area, feet: int, actor: Creature, aim: Square, ground: Battlefield, *, from_actor: bool
) -> tuple[Square, ...]:
    """Return the squares that an area reaches from its origin. One that starts at the actor excludes the actor."""
    length = min(max(1, feet // FEET), _MOST_SQUARES)
    if from_actor or area.shape == "around":
        origin, own = nearest_square(actor, aim), set(space_of(actor))
        found = [square for square in _from_actor(area, length, actor, origin, aim) if square not in own]
    else:
        origin, found = aim, list(_at_a_point(area, length, actor, aim))
    on_the_grid = [square for square in found if ground.has_room(square, 1)]
    if area.spreads and ground.walls:
        return _flood_fill(origin, set(on_the_grid), length)
    return tuple(square for square in on_the_grid if not ground.walls or ground.cover(origin, square) != "total")


def _flood_fill(origin: Square, open_squares: set[Square], length: int) -> tuple[Square, ...]:
    """Return the squares within `length` steps, going around walls and never between two that touch."""
    reached, edge = {origin}, {origin}
    for _ in range(length):
        steps = ((here, there) for here in edge for there in squares_around(here, 1, 1) if there in open_squares)
        edge = {to for at, to in steps if not open_squares.isdisjoint(((at[0], to[1]), (to[0], at[1])))} - reached
        reached |= edge
    return tuple(sorted(reached & open_squares))


def _at_a_point(area: Area, length: int, actor: Creature, aim: Square) -> Iterator[Square]:
    if area.shape == "sphere":
        yield from squares_around(aim, 1, length)
    elif area.shape == "cube":
        yield from squares_of((aim[0] - (length - 1) // 2, aim[1] - (length - 1) // 2), length)
    else:
        # A wall stands across the line from its maker to the square aimed at.
        is_upright = abs(aim[0] - actor.square[0]) >= abs(aim[1] - actor.square[1])
        offsets = range(-((length - 1) // 2), length // 2 + 1)
        yield from ((aim[0], aim[1] + step) if is_upright else (aim[0] + step, aim[1]) for step in offsets)


def _from_actor(area: Area, length: int, actor: Creature, origin: Square, aim: Square) -> Iterator[Square]:
    if area.shape in ("around", "sphere"):
        yield from squares_around(actor.square, actor.sheet.span, length)
        return
    across, down = aim[0] - origin[0], aim[1] - origin[1]
    if not (reach := math.hypot(across, down)):
        raise IllegalError(f"Aim the {area.shape} at a square outside {actor.name}'s own space.")
    if area.shape == "cube":
        corner = _cube_start(origin[0], across, down, length), _cube_start(origin[1], down, across, length)
        yield from squares_of(corner, length)
        return
    for square in squares_around(origin, 1, length):
        column, row = square[0] - origin[0], square[1] - origin[1]
        ahead, aside = (column * across + row * down) / reach, abs(column * down - row * across) / reach
        if ahead > 0 and aside <= (ahead if area.shape == "cone" else area.width / FEET) / 2 + _SLACK:
            yield square


def _cube_start(origin: int, along: int, sideways: int, length: int) -> int:
    if 2 * abs(along) <= abs(sideways):
        return origin - (length - 1) // 2
    return origin + 1 if along > 0 else origin - length
