"""The GM's token moves in a fight: placing a token, setting initiative, and hiding or revealing a creature."""

import re
from itertools import count

from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.combat.initiative import order_with
from lanthorn.rules.dnd5e.core.conditions import end_stale_effects
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import InitiativeSet, Moved, VeilSet
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import has_room, require_grid
from lanthorn.rules.dnd5e.state.moves import Conceal, PlaceToken, SetInitiative

_WHILE_HIDDEN = re.compile(r" \(hidden(?: \d+)?\)$")


def place_token(resolution: Resolution, move: PlaceToken) -> None:
    """Put a creature's token on a square. This spends no movement and provokes no opportunity attack."""
    target = _require_in_fight(resolution.table, move.target)
    require_grid(resolution.table)
    if not has_room(resolution.table, target, move.at):
        raise IllegalError(f"There is no room for {target.name} at {list(move.at)}.")
    resolution.record(Moved(target.id, move.at, 0, "placed"))
    end_stale_effects(resolution)


def set_initiative(resolution: Resolution, move: SetInitiative) -> None:
    """Change a creature's initiative. The turn stays with whoever has it."""
    target = _require_in_fight(resolution.table, move.target)
    resolution.record(InitiativeSet(target.id, move.initiative, order_with(resolution.table, target, move.initiative)))


def conceal(resolution: Resolution, move: Conceal) -> None:
    """Hide a creature from the players, or reveal it. Once revealed, its numbers stay veiled."""
    target = _require_in_fight(resolution.table, move.target)
    if target.is_character:
        raise IllegalError(f"{target.name} is one of the party, and cannot be hidden from its players.")
    if target.is_hidden != move.hidden:
        resolution.record(VeilSet(target.id, "presence") if move.hidden else reveal(resolution.table, target))


def name_while_hidden(name: str, taken: set[str], *, is_alone: bool) -> str:
    """A name by which the game master can tell a hidden creature from the rest, and which uses up no number."""
    names = (f"{name} (hidden {number})" for number in count(1))
    return name if is_alone and name not in taken else next(each for each in names if each not in taken)


def reveal(table: EngineState, creature: Creature) -> VeilSet:
    """Bring a creature into view. It is numbered after those in sight, so that its name tells of no other."""
    name = _WHILE_HIDDEN.sub("", creature.name)
    in_sight = {other.name for other in table.creatures.values() if not other.is_hidden}
    if name in in_sight or f"{name} 1" in in_sight:
        name = next(each for number in count(2) if (each := f"{name} {number}") not in in_sight)
    return VeilSet(creature.id, "numbers", None if name == creature.name else name)


def _require_in_fight(table: EngineState, name: str) -> Creature:
    if (creature := table.find(name)).at is None:
        raise IllegalError(f"{creature.name} is not in a fight.")
    return creature
