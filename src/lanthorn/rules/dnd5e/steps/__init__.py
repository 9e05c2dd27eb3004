"""Runs the steps of a power. Each step runs for all of its targets before the next begins."""

from collections.abc import Sequence

from lanthorn.rules.dnd5e.combat.damage import deal_pending_damage
from lanthorn.rules.dnd5e.core.action_context import ActionContext
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.state.engine_state import EngineState
from lanthorn.rules.dnd5e.steps import actions, dispel_and_counterspell, effects, hit_points, rolls, zones  # noqa: F401 - to register steps
from lanthorn.rules.dnd5e.steps.registry import CHECKS, HANDLERS, step_targets
from lanthorn.rules.dnd5e.vocabulary.effects import IfStep, Steps, walk_steps
from lanthorn.rules.dnd5e.vocabulary.steps import BecomeStep, DamageStep


def run(resolution: Resolution, action: ActionContext, steps: Steps, targets: Sequence[str]) -> None:
    """Run steps in order. Damage stays pending until a step comes that needs it to have been dealt."""
    for step in steps:
        is_pending = action.blows and not isinstance(step, IfStep)
        if is_pending and not any(isinstance(each, DamageStep) for each in walk_steps((step,))):
            deal_pending_damage(resolution, action)
        aimed = step_targets(resolution.table, action, step, targets)
        living = [each for each in aimed if resolution[each].status != "dead" or isinstance(step, BecomeStep)]
        if living or not aimed:
            HANDLERS[type(step)](resolution, action, step, living)


def check_steps(table: EngineState, action: ActionContext, steps: Steps, targets: Sequence[str]) -> None:
    """Refuse, before anything is spent, a power with a step that could not be carried out."""
    for step in walk_steps(steps):
        if check := CHECKS.get(type(step)):
            check(table, action, step, step_targets(table, action, step, targets))
