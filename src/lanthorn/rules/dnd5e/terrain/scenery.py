"""What each kind of terrain looks like.

Each function draws on a sketch of any size, for a fight that runs from left to right. None of them has to leave room
for the fighters, because `battlefields.py` clears that afterwards. What is drawn first on a square stays there.
"""

from lanthorn.rules.dnd5e.terrain.sketch import Sketch, TerrainFeature


def draw_open(sketch: Sketch) -> None:
    """Draw a field with a few boulders, bushes and patches of long grass."""
    sketch.scatter("high", 1)
    sketch.scatter("low", 2, size=2)
    sketch.scatter("difficult", 1.5, size=5)


def draw_cave(sketch: Sketch) -> None:
    """Draw ragged rock walls that close in toward each end, with columns, stalagmites and rubble."""
    deepest = max(1, sketch.height // 4)
    for is_top in (True, False):
        for column, drift in sketch.wander(1, deepest):
            depth = max(drift, deepest + 1 - min(column, sketch.width - 1 - column))
            sketch.draw_block("wall", (column, 0 if is_top else sketch.height - depth), height=depth)
    sketch.scatter("wall", 1.5, size=2)
    sketch.scatter("high", 3)
    sketch.scatter("low", 3)
    sketch.scatter("difficult", 3, size=5)


def draw_forest(sketch: Sketch) -> None:
    """Draw great trunks and lesser ones, fallen logs and undergrowth."""
    for left in range(0, sketch.width, 3):
        for top in range(0, sketch.height, 3):
            trunk: TerrainFeature = "wall" if sketch.has_chance(65) else "high"
            sketch.draw_block(trunk, (left + sketch.roll(0, 1), top + sketch.roll(0, 1)))
    for square in sketch.pick_squares(1):
        sketch.draw_block("low", square, *((3, 1) if sketch.has_chance(50) else (1, 3)))
    sketch.scatter("difficult", 4, size=6)


def draw_street(sketch: Sketch) -> None:
    """Draw house fronts with alleys between them, and carts, barrels and puddles in the street."""
    deepest = max(1, sketch.height // 4)
    for is_top in (True, False):
        column = -sketch.roll(0, 2)
        while column < sketch.width:
            front, depth = sketch.roll(3, 5), sketch.roll(max(1, deepest - 1), deepest)
            sketch.draw_block("wall", (column, 0 if is_top else sketch.height - depth), front, depth)
            kerb = depth if is_top else sketch.height - depth - 1
            if sketch.has_chance(40):
                sketch.draw_block("high", (column + 1, kerb), width=2)
            elif sketch.has_chance(70):
                sketch.draw_block("low", (column + sketch.roll(0, front - 1), kerb))
            column += front + sketch.has_chance(60)
    sketch.scatter("low", 2, size=2)
    sketch.scatter("difficult", 2, size=3)


def draw_hall(sketch: Sketch) -> None:
    """Draw two rows of pillars, statues along the walls, benches, and the steps of a dais at the far end."""
    sketch.draw_outer_walls(door=4)
    aisle, spacing = max(2, sketch.height // 4), sketch.roll(3, 4)
    for column in range(sketch.roll(2, 3), sketch.width - 2, spacing):
        sketch.draw("wall", ((column, aisle), (column, sketch.height - 1 - aisle)))
        if sketch.has_chance(50):
            sketch.draw("high", ((column + 1, 1), (column + 1, sketch.height - 2)))
        if sketch.has_chance(60):
            sketch.draw("low", ((column + 2, aisle + 1), (column + 2, sketch.height - 2 - aisle)))
    sketch.draw_block("difficult", (sketch.width - 2, aisle), height=sketch.height - 2 * aisle)


def draw_tavern(sketch: Sketch) -> None:
    """Draw a bar with casks at its end, a chimney breast, and tables with stools round them."""
    sketch.draw_outer_walls(door=2)
    length = max(2, sketch.width // 3)
    bar = sketch.roll(2, sketch.width - length - 2)
    sketch.draw_block("low", (bar, 2), width=length)
    sketch.draw_block("high", (bar + length, 1), height=2)
    sketch.draw_block("wall", (sketch.roll(2, sketch.width - 4), sketch.height - 2), width=2)
    for left in range(2, sketch.width - 3, 4):
        for top in range(2, sketch.height - 2, 2):
            is_by_the_bar = top == 2 and bar - 4 < left <= bar + length
            if not is_by_the_bar and sketch.has_chance(70):
                column = left + sketch.roll(0, 1)
                sketch.draw_block("low", (column, top), width=2)
                sketch.draw_block("difficult", (column + (2 if sketch.has_chance(50) else -1), top))


def draw_storeroom(sketch: Sketch) -> None:
    """Draw bays of stacked casks along both walls, with loose crates and spills between them."""
    sketch.draw_outer_walls(door=2)
    for is_top in (True, False):
        column = sketch.roll(1, 2)
        while column < sketch.width - 1:
            wide, deep = sketch.roll(1, 2), sketch.roll(min(2, sketch.height // 4), sketch.height // 4)
            stack: TerrainFeature = "wall" if sketch.has_chance(30) else "high"
            sketch.draw_block(stack, (column, 1 if is_top else sketch.height - 1 - deep), wide, deep)
            column += wide + sketch.roll(1, 2)
    sketch.scatter("low", 4, size=2)
    sketch.scatter("difficult", 2, size=3)


def draw_crypt(sketch: Sketch) -> None:
    """Draw burial niches along both walls, a tomb in most of them, effigies and scattered bones."""
    sketch.draw_outer_walls(door=2)
    depth = max(1, sketch.height // 5)
    for column in range(sketch.roll(3, 4), sketch.width + 2, 4):
        for top, mouth in ((1, depth + 2), (sketch.height - 1 - depth, sketch.height - 3 - depth)):
            sketch.draw_block("wall", (column, top), height=depth)
            if sketch.has_chance(80):
                sketch.draw_block("low", (column - 2, top), height=depth)
            if sketch.has_chance(50):
                sketch.draw_block("high", (column, mouth))
    sketch.scatter("difficult", 3, size=3)


def draw_ruins(sketch: Sketch) -> None:
    """Draw the corners of fallen buildings, whose walls sink into rubble toward their ends."""
    sinking: tuple[TerrainFeature, ...] = ("wall", "wall", "wall", "high", "low", "difficult")
    for left in range(0, sketch.width, 7):
        for row, down in ((sketch.height // 4, -1), (sketch.height - 1 - sketch.height // 4, 1)):
            across = 1 if sketch.has_chance(50) else -1
            column, top = left + sketch.roll(0, 1) + (4 if across < 0 else 0), row + down * sketch.roll(0, 1)
            for step, feature in enumerate(sinking[sketch.roll(0, 2) :]):
                sketch.draw(feature, ((column + across * step, top), (column, top + down * step)))
    sketch.scatter("low", 2)
    sketch.scatter("difficult", 3, size=4)


def draw_swamp(sketch: Sketch) -> None:
    """Draw wide pools of mud, beds of reeds and a few dead trees."""
    sketch.scatter("wall", 1.5)
    sketch.scatter("high", 1)
    sketch.scatter("low", 2, size=4)
    sketch.scatter("difficult", 5, size=12)


def draw_road(sketch: Sketch) -> None:
    """Draw a road between ditches and broken hedges, with trees behind them and a cart at the verge."""
    verge = max(1, sketch.height // 4)
    sketch.draw_block("high", (sketch.roll(1, sketch.width - 3), sketch.height - 2 - verge), width=2)
    for ditch, outward in ((verge, -1), (sketch.height - 1 - verge, 1)):
        for column in range(sketch.width):
            if sketch.has_chance(80):
                sketch.draw_block("difficult", (column, ditch))
            if sketch.has_chance(60):
                sketch.draw_block("low", (column, ditch + outward))
            if sketch.has_chance(25):
                sketch.draw_block("wall", (column, ditch + outward * sketch.roll(2, verge)))


def draw_hills(sketch: Sketch) -> None:
    """Draw a crag along one side with scree at its foot, and outcrops and boulders below it."""
    is_top = sketch.has_chance(50)
    for column, depth in sketch.wander(0, sketch.height // 4):
        sketch.draw_block("wall", (column, 0 if is_top else sketch.height - depth), height=depth)
        sketch.draw_block("difficult", (column, depth if is_top else sketch.height - depth - 1))
    sketch.scatter("wall", 1, size=4)
    sketch.scatter("high", 2.5)
    sketch.scatter("low", 3)
    sketch.scatter("difficult", 1.5, size=5)


def draw_deck(sketch: Sketch) -> None:
    """Draw a ship's deck that narrows to the bow, with its rails, masts, cargo and coils of rope."""
    for column in range(sketch.width):
        taper = max(0, sketch.height // 3 - (sketch.width - 1 - column), 1 - column)
        sketch.draw_block("wall", (column, 0), height=taper)
        sketch.draw_block("wall", (column, sketch.height - taper), height=taper)
        sketch.draw("low", ((column, taper), (column, sketch.height - 1 - taper)))
    for column in range(sketch.roll(5, 6), sketch.width - 4, 6):
        sketch.draw_block("high", (column, sketch.height // 2))
    for square in sketch.pick_squares(1.5):
        sketch.draw_block("high" if sketch.has_chance(40) else "low", square, width=2)
    sketch.scatter("difficult", 3)
