"""Squares and distances. A square is 5 feet, and so is a diagonal."""

from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.battlefield import squares_around, squares_of
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.terms import SIZES

FEET = 5


def require_grid(table: EngineState) -> None:
    """Refuse what needs squares, in a fight that has none."""
    if not table.fight.battlefield.has_grid:
        raise IllegalError("This fight has no grid. Say where you go, and the game master rules on it.")


def feet_between(a: Square, a_span: int, b: Square, b_span: int) -> int:
    """Feet between two spaces: 5 when they touch, 0 when they overlap."""
    across, down = a[0] - b[0], a[1] - b[1]
    return FEET * max(0, across - b_span + 1, -across - a_span + 1, down - b_span + 1, -down - a_span + 1)


def distance(a: Creature, b: Creature) -> int:
    """Feet between two creatures."""
    return feet_between(a.square, a.sheet.span, b.square, b.sheet.span)


def is_within(a: Creature, b: Creature, feet: int) -> bool:
    """Whether two creatures are that near. Off the grid there are no distances, and only one on it is out of reach."""
    if a.at is None or b.at is None:
        return a.at is b.at
    return feet_between(a.at, a.sheet.span, b.at, b.sheet.span) <= feet


def space_of(creature: Creature) -> list[Square]:
    """Return the squares that a creature occupies."""
    return squares_of(creature.square, creature.sheet.span)


def nearest_square(creature: Creature, to: Square) -> Square:
    """The square of its space that is nearest to another."""
    (column, row), last = creature.square, creature.sheet.span - 1
    return min(max(to[0], column), column + last), min(max(to[1], row), row + last)


def sizes_larger(a: Creature, b: Creature) -> int:
    """By how many sizes the first is larger."""
    return SIZES.index(a.sheet.size) - SIZES.index(b.sheet.size)


def can_share_space(a: Creature, b: Creature) -> bool:
    """Whether both may stop on the same square, as a swarm and its prey do."""
    return "shares-space" in a.sheet.allows or "shares-space" in b.sheet.allows


def has_room(table: EngineState, creature: Creature, square: Square, span: int | None = None) -> bool:
    """Whether a creature could be put on that square."""
    if not table.fight.battlefield.has_grid:
        return True
    span = span or creature.sheet.span
    others = (other for other in table.fighters() if other.id != creature.id and not can_share_space(creature, other))
    is_taken = any(not feet_between(square, span, other.square, other.sheet.span) for other in others)
    return table.fight.battlefield.has_room(square, span) and not is_taken


def nearest_room(table: EngineState, creature: Creature) -> Square | None:
    """Return the closest square that a creature could be put on, if there is one within 12 squares."""
    column, row = creature.square
    around = squares_around(creature.square, 1, 12)
    around.sort(key=lambda square: (square[0] - column) ** 2 + (square[1] - row) ** 2)
    return next((square for square in around if has_room(table, creature, square)), None)
