"""Half, three-quarters and total cover, from walls and obstacles on the map."""

from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.battlefield import COVERS, Cover
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import space_of


def cover_from(table: EngineState, origins: list[Square], target: Creature) -> Cover:
    """The least cover that the target has from any of those squares."""
    if table.encounter is None or target.at is None or (ground := table.encounter.battlefield).is_open:
        return "none"
    return min((ground.cover(origin, square) for origin in origins for square in space_of(target)), key=COVERS.index)


def cover_between(table: EngineState, actor: Creature, target: Creature) -> Cover:
    """The cover that the target has from the actor. Creatures give none."""
    if table.encounter is None or table.encounter.battlefield.is_open or actor.at is None:
        return "none"
    return cover_from(table, space_of(actor), target)
