"""Pathfinding on the grid: shortest paths (A*), reachable squares and difficult terrain."""

import heapq
from collections.abc import Callable, Iterator
from typing import NamedTuple

from lanthorn.rules.dnd5e.core.auras import squares_with
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.battlefield import squares_of
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import FEET, can_share_space, distance, feet_between, nearest_square, sizes_larger

_DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))


class PathStep(NamedTuple):
    """A square on a path, with the feet spent to get there from the start."""

    square: Square
    feet: int


def dragged_by(table: EngineState, mover: Creature) -> list[Creature]:
    """Return the creatures that the mover is grappling, and so drags along."""
    holds = ((other, active) for other in table.fighters() for active in other.effects)
    return list({other.id: other for other, active in holds if active.tether and active.source == mover.id}.values())


class Pathfinder:
    """Finds paths for one creature, given where it may pass, at what cost, and where it may stop."""

    def __init__(self, table: EngineState, mover: Creature) -> None:
        sheet = mover.sheet
        self._start, self._span, self._field = mover.square, sheet.span, table.fight.battlefield
        is_burdened = any(sizes_larger(mover, held) < 2 for held in dragged_by(table, mover))
        self._stride = FEET * (1 + ("prone" in sheet.states)) * (1 + is_burdened)
        self._difficult: set[Square] = set()
        self._occupied: set[Square] = set()
        self._blocked: set[Square] = set()
        self._feared: list[tuple[Creature, int]] = []
        if "ignores-difficult-ground" not in sheet.allows and not sheet.speeds.get("fly"):
            for square in squares_with(table, "difficult").union(self._field.rough):
                self._difficult.update(self._overlapping(square, 1))
        for other in table.fighters():
            if other.id != mover.id:
                self._make_room_for(other, mover)

    def is_free(self, square: Square) -> bool:
        """Whether a move may end there."""
        return self._field.has_grid and square not in self._occupied and self._field.has_room(square, self._span)

    def path_to(self, goal: Square, feet: int) -> list[PathStep] | None:
        """The shortest path to a square, if there is one within that many feet."""
        return self._path(lambda square: feet_between(square, 1, goal, 1), goal, feet)

    def path_near(self, target: Creature, reach: int, feet: int) -> list[PathStep] | None:
        """The shortest path that brings the target within reach, with no wall between."""
        there, width, ground = target.square, target.sheet.span, self._field

        def remaining(square: Square) -> int:
            short = max(0, feet_between(square, self._span, there, width) - reach)
            is_walled = not short and ground.walls and ground.cover(square, nearest_square(target, square)) == "total"
            return FEET if is_walled else short

        return self._path(remaining, there, feet)

    def reachable(self, feet: int) -> list[Square]:
        """Every other square where it could stop."""
        squares = (path[-1].square for path in self._explore(lambda _: 0, self._start, feet) if path)
        return sorted(square for square in squares if self.is_free(square))

    def _path(self, remaining: Callable[[Square], int], aim: Square, feet: int) -> list[PathStep] | None:
        if (straight := self._straight_path(remaining, aim, feet)) is not None:
            return straight
        for path in self._explore(remaining, aim, feet):
            end = path[-1].square if path else self._start
            if not remaining(end) and (not path or self.is_free(end)):
                return list(path)
        return None

    def _straight_path(self, remaining: Callable[[Square], int], aim: Square, feet: int) -> list[PathStep] | None:
        """Try the straight path first. Over plain ground nothing is shorter, and most paths are straight."""
        here, spent, path = self._start, 0, list[PathStep]()
        while remaining(here):
            column, row = here
            step = column + (aim[0] > column) - (aim[0] < column), row + (aim[1] > row) - (aim[1] < row)
            spent += self._stride
            if spent > feet or step == here or step in self._difficult or not self._can_step(here, step):
                return None
            path.append(PathStep(here := step, spent))
        return path

    def _explore(self, remaining: Callable[[Square], int], aim: Square, feet: int) -> Iterator[tuple[PathStep, ...]]:
        """A* search. Of equally short paths, the one that heads straightest for `aim` comes first."""
        frontier: list[tuple[int, int, Square, int, int, tuple[PathStep, ...]]] = [(0, 0, self._start, 0, 0, ())]
        seen: set[Square] = set()
        while frontier:
            *_, here, _, spent, path = heapq.heappop(frontier)
            if here in seen:
                continue
            seen.add(here)
            path = (*path, PathStep(here, spent)) if spent else ()
            yield path
            for across, down in _DIRECTIONS:
                square = (here[0] + across, here[1] + down)
                if square in seen or not self._can_step(here, square):
                    continue
                cost = spent + self._stride + (FEET if square in self._difficult else 0)
                if (estimate := cost + remaining(square)) <= feet:
                    straightness = (square[0] - aim[0]) ** 2 + (square[1] - aim[1]) ** 2
                    heapq.heappush(frontier, (estimate, straightness, square, len(seen), cost, path))

    def _can_step(self, here: Square, there: Square) -> bool:
        ground, span = self._field, self._span
        if there in self._blocked or not ground.has_room(there, span):
            return False
        if ground.walls and not (
            ground.has_room((here[0], there[1]), span) and ground.has_room((there[0], here[1]), span)
        ):
            return False  # A diagonal cannot cut a wall's corner.
        return not self._feared or all(
            feet_between(there, span, it.square, it.sheet.span) >= feet for it, feet in self._feared
        )

    def _make_room_for(self, other: Creature, mover: Creature) -> None:
        overlapping = self._overlapping(other.square, other.sheet.span)
        self._difficult.update(overlapping)
        if not can_share_space(other, mover):
            self._occupied.update(overlapping)
            if _bars_the_way(other, mover):
                self._blocked.update(overlapping)
        if "nearing-source" in mover.sheet.stops and other.id in mover.sheet.sources_of("nearing-source"):
            self._feared.append((other, distance(mover, other)))

    def _overlapping(self, square: Square, span: int) -> list[Square]:
        """Where the mover's top-left square would put some of it in that space."""
        back = self._span - 1
        return squares_of((square[0] - back, square[1] - back), span + back)


def _bars_the_way(other: Creature, mover: Creature) -> bool:
    if other.side == mover.side or "passes-creatures" in mover.sheet.allows:
        return False
    larger = sizes_larger(other, mover)
    return abs(larger) < 2 and not (larger > 0 and "passes-larger" in mover.sheet.allows)
