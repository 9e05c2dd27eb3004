"""What a game master does to a fight and no creature does in it: moving counters, the order, and who is seen."""

import re
from itertools import count

from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.conditions import tidy
from lanthorn.rules.dnd5e.encounters import order_with
from lanthorn.rules.dnd5e.events import InitiativeSet, Moved, VeilSet
from lanthorn.rules.dnd5e.grid import has_room, require_grid
from lanthorn.rules.dnd5e.moves import Conceal, Place, SetInitiative
from lanthorn.rules.dnd5e.play import Play
from lanthorn.rules.dnd5e.table import Creature, Table

_WHILE_HIDDEN = re.compile(r" \(hidden(?: \d+)?\)$")


def place(play: Play, move: Place) -> None:
    """It spends no movement and provokes nobody."""
    target = _fighting(play.table, move.target)
    require_grid(play.table)
    if not has_room(play.table, target, move.at):
        raise IllegalError(f"There is no room for {target.name} at {list(move.at)}.")
    play.record(Moved(target.id, move.at, 0, "placed"))
    tidy(play)


def set_initiative(play: Play, move: SetInitiative) -> None:
    """The turn stays with whoever has it."""
    target = _fighting(play.table, move.target)
    play.record(InitiativeSet(target.id, move.initiative, order_with(play.table, target, move.initiative)))


def conceal(play: Play, move: Conceal) -> None:
    """A creature that is shown again keeps its numbers behind the screen."""
    target = _fighting(play.table, move.target)
    if target.is_character:
        raise IllegalError(f"{target.name} is one of the party, and cannot be hidden from its players.")
    if target.is_hidden != move.hidden:
        play.record(VeilSet(target.id, "presence") if move.hidden else reveal(play.table, target))


def name_while_hidden(name: str, taken: set[str], *, is_alone: bool) -> str:
    """A name by which the game master can tell a hidden creature from the rest, and which uses up no number."""
    names = (f"{name} (hidden {number})" for number in count(1))
    return name if is_alone and name not in taken else next(each for each in names if each not in taken)


def reveal(table: Table, creature: Creature) -> VeilSet:
    """Bring a creature into view. It is numbered after those in sight, so that its name tells of no other."""
    name = _WHILE_HIDDEN.sub("", creature.name)
    in_sight = {other.name for other in table.creatures.values() if not other.is_hidden}
    if name in in_sight or f"{name} 1" in in_sight:
        name = next(each for number in count(2) if (each := f"{name} {number}") not in in_sight)
    return VeilSet(creature.id, "numbers", None if name == creature.name else name)


def _fighting(table: Table, name: str) -> Creature:
    if (creature := table.find(name)).at is None:
        raise IllegalError(f"{creature.name} is not in a fight.")
    return creature
