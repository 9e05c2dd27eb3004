"""Rolling initiative, and putting creatures in order by it."""

from lanthorn.rules.dnd5e.core.d20_modifiers import D20Modifiers, roll_d20
from lanthorn.rules.dnd5e.core.guards import GuardContext
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import InitiativeRolled
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState

_INITIATIVE = frozenset(("check", "dex", "initiative"))


def order_with(table: EngineState, creature: Creature, initiative: int) -> tuple[str, ...]:
    """The order of the fight, with one creature where that initiative puts it."""
    order, rank = [other for other in table.fight.order if other != creature.id], initiative_rank(creature, initiative)
    place = sum(initiative_rank(table.creatures[other], table.fight.initiative[other]) >= rank for other in order)
    return (*order[:place], creature.id, *order[place:])


def roll_initiative(resolution: Resolution, actor: str, given: int | None) -> int:
    """Roll a creature's initiative, unless a number is given for it."""
    if given is not None:
        return given
    d20 = D20Modifiers().gather("check", GuardContext(resolution.table, resolution[actor], tags=_INITIATIVE))
    test = roll_d20(resolution, actor, "initiative", resolution[actor].sheet.initiative, None, d20)
    resolution.record(InitiativeRolled(actor, test))
    d20.spend(resolution)
    return test.total


def initiative_rank(creature: Creature, initiative: int) -> tuple[int, int, bool]:
    """Return the turn order's sort key. Ties go to higher Dexterity, then the party, then the first listed."""
    return initiative, creature.sheet.scores["dex"], creature.side == "party"
