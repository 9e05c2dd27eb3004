"""Decides whether an NPC takes a reaction or optional feature that it is offered."""

from lanthorn.rules.dnd5e.magic.triggers_and_reactions import swing_of
from lanthorn.rules.dnd5e.state.engine_state import NO, YES, EngineState, MoveQuestion
from lanthorn.rules.dnd5e.vocabulary.effects import EffectStep, Power
from lanthorn.rules.dnd5e.vocabulary.steps import SwayStep


def answer(table: EngineState, question: MoveQuestion) -> str:
    """Take an offer, unless it could not turn the roll or would leave a hurt creature open. Dice are always rolled."""
    if question.kind == "dice":
        return NO
    creature = table.creatures[question.creature]
    offered = (it for candidates in creature.sheet.triggers.values() for it in candidates if it.id == question.offer)
    if (usable := next(offered, None)) is None:
        return YES
    if _lowers_its_guard(usable.power):
        return YES if 2 * creature.hp > creature.sheet.max_hp else NO
    if question.margin is None or any(isinstance(step, SwayStep) for step in usable.power.every_step):
        return YES
    return YES if abs(question.margin) < swing_of(creature, usable.power) + (question.margin < 0) else NO


def _lowers_its_guard(power: Power) -> bool:
    own = (step for step in power.every_step if isinstance(step, EffectStep) and power.aim == "self")
    return any("attacked" in each.to and each.edge == "advantage" for step in own for each in step.whole.modifiers)
