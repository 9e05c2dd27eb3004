"""A drawing surface for generating battle maps, with the dice that decide where things go."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Literal

from lanthorn.rules.dice import Dice
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.battlefield import Battlefield, Light

TerrainFeature = Literal["wall", "high", "low", "difficult"]
"""What is on a square: a wall, an obstacle that gives three-quarters or half cover, or difficult ground."""

_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Sketch:
    """The features of a battlefield by square. Whatever is drawn off the grid is ignored."""

    def __init__(self, size: tuple[int, int], dice: Dice) -> None:
        self.width, self.height = size
        self.features: dict[Square, TerrainFeature] = {}
        self._dice = dice

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def roll(self, lowest: int, highest: int) -> int:
        """Pick a number from `lowest` to `highest`, or `lowest` if the grid is so small that there is none."""
        return self._dice.draw(range(lowest, max(lowest, highest) + 1))

    def has_chance(self, percent: int) -> bool:
        """Roll for something that happens so many times in a hundred."""
        return self.roll(1, 100) <= percent

    def pick_squares(self, per_hundred: float) -> list[Square]:
        """Pick about so many squares of each hundred, and at least one."""
        count = max(1, round(self.width * self.height * per_hundred / 100))
        return [(self.roll(0, self.width - 1), self.roll(0, self.height - 1)) for _ in range(count)]

    def wander(self, lowest: int, highest: int) -> Iterator[tuple[int, int]]:
        """Give each column with a number that drifts by at most one from the last, for drawing a ragged edge."""
        depth = self.roll(lowest, highest)
        for column in range(self.width):
            yield column, depth
            depth = max(lowest, min(highest, depth + self.roll(-1, 1)))

    def draw(self, feature: TerrainFeature, squares: Iterable[Square]) -> None:
        """Put a feature on those of the squares that have none yet."""
        for square in squares:
            if square in self:
                self.features.setdefault(square, feature)

    def draw_block(self, feature: TerrainFeature, corner: Square, width: int = 1, height: int = 1) -> None:
        """Draw a rectangle from its top-left square."""
        self.draw(feature, product(range(corner[0], corner[0] + width), range(corner[1], corner[1] + height)))

    def draw_outer_walls(self, door: int) -> None:
        """Wall the grid in, leaving a doorway of that many squares in the middle of each end."""
        doorway = range((self.height - door) // 2, (self.height + door) // 2)
        self.draw("wall", product(range(self.width), (0, self.height - 1)))
        self.draw("wall", product((0, self.width - 1), (row for row in range(self.height) if row not in doorway)))

    def scatter(self, feature: TerrainFeature, per_hundred: float, size: int = 1) -> None:
        """Draw so many patches for each hundred squares. A patch is a random walk over up to `size` squares."""
        for column, row in self.pick_squares(per_hundred):
            patch = [(column, row)]
            for across, down in (_SIDES[self.roll(0, 3)] for _ in range(size - 1)):
                patch.append((patch[-1][0] + across, patch[-1][1] + down))
            self.draw(feature, patch)

    def erase(self, squares: Iterable[Square], *features: TerrainFeature) -> None:
        """Take those features off the squares."""
        for square in squares:
            if self.features.get(square) in features:
                del self.features[square]

    def wall_off_pockets(self, start: Square) -> None:
        """Fill in every square that nobody could walk to from `start`, so that nobody is ever placed there."""
        reached, edge = {start}, [start]
        while edge:
            column, row = edge.pop()
            for square in ((column + across, row + down) for across, down in _SIDES):
                if square in self and square not in reached and self.features.get(square) != "wall":
                    reached.add(square)
                    edge.append(square)
        for square in product(range(self.width), range(self.height)):
            if square not in reached:
                self.features[square] = "wall"

    def to_battlefield(self, light: Light) -> Battlefield:
        """Convert the drawing to a `Battlefield`."""

        def squares_with(feature: TerrainFeature) -> tuple[Square, ...]:
            return tuple(sorted(square for square, drawn in self.features.items() if drawn == feature))

        return Battlefield(
            size=(self.width, self.height),
            light=light,
            walls=squares_with("wall"),
            difficult=squares_with("difficult"),
            low_obstacles=squares_with("low"),
            high_obstacles=squares_with("high"),
        )
