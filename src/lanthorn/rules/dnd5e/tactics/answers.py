"""Taking or declining an offer."""

from lanthorn.rules.dnd5e.table import NO, YES, Question, Table
from lanthorn.rules.dnd5e.triggers import swing_of
from lanthorn.rules.dnd5e.vocabulary.effects import Impose, Power
from lanthorn.rules.dnd5e.vocabulary.steps import Sway


def answer(table: Table, question: Question) -> str:
    """Take an offer, unless it could not turn the roll or would leave a hurt creature open. Dice are always rolled."""
    if question.kind == "dice":
        return NO
    creature = table.creatures[question.creature]
    offered = (it for talents in creature.sheet.triggers.values() for it in talents if it.id == question.offer)
    if (talent := next(offered, None)) is None:
        return YES
    if _lowers_its_guard(talent.power):
        return YES if 2 * creature.hp > creature.sheet.max_hp else NO
    if question.margin is None or any(isinstance(step, Sway) for step in talent.power.every_step):
        return YES
    return YES if abs(question.margin) < swing_of(creature, talent.power) + (question.margin < 0) else NO


def _lowers_its_guard(power: Power) -> bool:
    own = (step for step in power.every_step if isinstance(step, Impose) and power.aim == "self")
    return any("attacked" in each.to and each.edge == "advantage" for step in own for each in step.whole.modifiers)
