"""The battlefield: walls, obstacles, difficult terrain and light, and the cover and line of sight between squares."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise, product
from typing import Literal

from lanthorn.rules.dnd5e.state.active_effects import Square

Cover = Literal["none", "half", "three-quarters", "total"]
Light = Literal["sunlight", "bright", "dim", "dark"]
Point = tuple[float, float]

COVERS: tuple[Cover, ...] = ("none", "half", "three-quarters", "total")

# Just inside a square's corners, so that a line along a wall's face is not blocked by it.
_CORNERS = tuple(product((-0.45, 0.45), repeat=2))
_BY_LINES_BLOCKED: tuple[Cover, ...] = ("none", "half", "half", "three-quarters", "total")


@dataclass(frozen=True, kw_only=True)
class Battlefield:
    """A grid of `size` columns and rows, or an open one.

    A wall stops movement and sight. A low or high obstacle is difficult ground, and gives half or three-quarters
    cover to whoever is behind it. With no grid everyone shares one square, and distances are the game master's.
    """

    size: tuple[int, int] | None = None
    light: Light = "bright"
    walls: tuple[Square, ...] = ()
    difficult: tuple[Square, ...] = ()
    low_obstacles: tuple[Square, ...] = ()
    high_obstacles: tuple[Square, ...] = ()
    has_grid: bool = True
    image: str | None = None
    """The id of a picture that is drawn under it, and that no rule reads."""

    @cached_property
    def solid(self) -> frozenset[Square]:
        """The wall squares, as a set."""
        return frozenset(self.walls)

    @cached_property
    def rough(self) -> frozenset[Square]:
        """Every square that costs extra to enter."""
        return frozenset((*self.difficult, *self.low_obstacles, *self.high_obstacles))

    @cached_property
    def is_open(self) -> bool:
        """Whether nothing on it gives cover."""
        return not (self.walls or self.low_obstacles or self.high_obstacles)

    def has_room(self, square: Square, span: int) -> bool:
        """Whether a space lies inside the grid and clear of walls."""
        if self.size and not (0 <= square[0] <= self.size[0] - span and 0 <= square[1] <= self.size[1] - span):
            return False
        return not self.walls or self.solid.isdisjoint(squares_of(square, span))

    def is_edge(self, square: Square, span: int) -> bool:
        """Whether a space touches the end of the grid."""
        return self.size is not None and any(at in (0, side - span) for at, side in zip(square, self.size, strict=True))

    def cover(self, origin: Square, target: Square) -> Cover:
        """Return the target's cover, by how many of its corners walls hide from the origin's best corner."""
        if self.is_open or origin == target:
            return "none"
        (left, right), (top, bottom) = sorted((origin[0], target[0])), sorted((origin[1], target[1]))
        near = frozenset(wall for wall in self.walls if left <= wall[0] <= right and top <= wall[1] <= bottom)
        walled = _cover_behind(near, origin, target) if near else "none"
        # Whoever stands beside an obstacle looks over it.
        between = {square for square in squares_on_line(origin, target) if _steps(square, origin) > 1} - {target}
        by_obstacle = int(not between.isdisjoint(self.low_obstacles)) if between.isdisjoint(self.high_obstacles) else 2
        return COVERS[max(by_obstacle, COVERS.index(walled))]


# An area asks this of every square in it, and the same lines come up turn after turn.
@lru_cache(maxsize=16_384)
def _cover_behind(walls: frozenset[Square], origin: Square, target: Square) -> Cover:
    hidden = (sum(is_blocked(eye, corner, walls) for corner in _corners(target)) for eye in _corners(origin))
    return _BY_LINES_BLOCKED[min(hidden)]


def squares_of(square: Square, span: int) -> list[Square]:
    """The squares of a space, given its top-left one."""
    return [(square[0] + across, square[1] + down) for across in range(span) for down in range(span)]


def squares_around(square: Square, span: int, margin: int) -> list[Square]:
    """The squares of a space, and those up to `margin` squares away from it."""
    return squares_of((square[0] - margin, square[1] - margin), span + 2 * margin)


def squares_on_line(start: Point, end: Point) -> Iterator[Square]:
    """The squares that a line passes through, in order. A square's centre is its own coordinates."""
    cuts = {0.0, 1.0}
    for here, there in zip(start, end, strict=True):
        low, high = sorted((round(here), round(there)))
        cuts.update(round((edge + 0.5 - here) / (there - here), 9) for edge in range(low, high))
    for entry, leaving in pairwise(sorted(cuts)):
        middle = (entry + leaving) / 2
        yield round(start[0] + (end[0] - start[0]) * middle), round(start[1] + (end[1] - start[1]) * middle)


def is_blocked(start: Point, end: Point, solid: Set[Square]) -> bool:
    """Whether a line meets a wall, or squeezes between two that touch at a corner."""
    last = None
    for square in squares_on_line(start, end):
        if square in solid or (last and (last[0], square[1]) in solid and (square[0], last[1]) in solid):
            return True
        last = square
    return False


def _corners(square: Square) -> list[Point]:
    return [(square[0] + across, square[1] + down) for across, down in _CORNERS]


def _steps(a: Square, b: Square) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))
