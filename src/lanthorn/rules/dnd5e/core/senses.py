"""Vision and senses: who can see whom, given light, invisibility, cover, darkvision and blindsight."""

from lanthorn.rules.dnd5e.core.auras import squares_with
from lanthorn.rules.dnd5e.core.cover import cover_between
from lanthorn.rules.dnd5e.state.battlefield import squares_on_line
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import is_within, nearest_square


def can_see(table: EngineState, watcher: Creature, other: Creature) -> bool:
    """Whether it sees the other, or has a sense that does as well."""
    if watcher.id == other.id:
        return True
    is_unnoticed = not other.sheet.stops.isdisjoint(("being-noticed", "presence"))
    if is_unnoticed or cover_between(table, watcher, other) == "total":
        return False
    return _sees_with_its_eyes(table, watcher, other) or _senses(watcher, other, "blindsight", "tremorsense")


def sees_truly(watcher: Creature, other: Creature) -> bool:
    """Whether it perceives the other in a way that no illusion can fool."""
    return _senses(watcher, other, "blindsight", "truesight")


def _sees_with_its_eyes(table: EngineState, watcher: Creature, other: Creature) -> bool:
    if "sight" in watcher.sheet.stops:
        return False
    is_invisible = "being-seen" in other.sheet.stops and "hiding" not in other.sheet.stops
    if is_invisible and "sees-invisible" not in watcher.sheet.allows and not _senses(watcher, other, "truesight"):
        return False
    if table.encounter is None or watcher.at is None or other.at is None:
        return True
    is_dark = table.encounter.battlefield.light == "dark" and other.at not in squares_with(table, "lit")
    if is_dark and not _senses(watcher, other, "darkvision", "truesight"):
        return False
    return not any(each.sheet.zones for each in table.creatures.values()) or _is_clear(table, watcher, other)


def _is_clear(table: EngineState, watcher: Creature, other: Creature) -> bool:
    hidden = squares_with(table, "obscured")
    if "sees-in-magical-darkness" not in watcher.sheet.allows and not _senses(watcher, other, "truesight"):
        hidden |= squares_with(table, "dark")
    there = nearest_square(other, watcher.square)
    return hidden.isdisjoint(squares_on_line(nearest_square(watcher, there), there))


def _senses(watcher: Creature, other: Creature, *senses: str) -> bool:
    ranges = watcher.sheet.senses
    return any(sense in ranges and is_within(watcher, other, ranges[sense]) for sense in senses)
