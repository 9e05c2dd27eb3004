"""Handlers for the steps that dispel a lasting spell or counter one that is being cast."""

from lanthorn.errors import InvalidError
from lanthorn.rules.dnd5e.combat.checks_and_saves import make_check
from lanthorn.rules.dnd5e.core.action_context import ActionContext
from lanthorn.rules.dnd5e.core.conditions import end_effect
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import Noted
from lanthorn.rules.dnd5e.state.active_effects import ActiveEffect, Potency
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.moves import Check
from lanthorn.rules.dnd5e.steps.registry import Targets, checks, handles, number_of
from lanthorn.rules.dnd5e.vocabulary.steps import CounterStep, DispelStep


@checks(DispelStep)
def _check_dispel(_: EngineState, action: ActionContext, step: DispelStep, targets: Targets) -> None:
    if not (targets or action.at or step.terrain):
        raise InvalidError(f"{action.name} needs a target, or `at` for a spell on the ground.")


@handles(DispelStep)
def _dispel(resolution: Resolution, action: ActionContext, step: DispelStep, targets: Targets) -> None:
    sure = number_of(resolution.table, action, step.dispel)
    spells: dict[tuple[str, str, Potency], list[ActiveEffect]] = {}
    for bearer in resolution.table.creatures.values():
        for active in bearer.effects:
            if active.potency and "spell" in active.potency.tags and _is_reached(action, step, targets, bearer, active):
                spells.setdefault((bearer.id, active.name, active.potency), []).append(active)
    if not spells and not step.terrain:
        resolution.record(Noted(f"{action.name} finds no spell to end."))
    for (bearer_id, _, potency), parts in spells.items():  # One casting takes one check, however many parts it has.
        level = potency.slot or 0
        if level <= sure or (not step.terrain and _overcomes(resolution, action, sure, level)):
            whole = [it for it in resolution[bearer_id].effects if it.potency == potency and it.id == parts[0].id]
            for active in (*parts, *whole):
                end_effect(resolution, bearer_id, active)


def _is_reached(
    action: ActionContext, step: DispelStep, targets: Targets, bearer: Creature, active: ActiveEffect
) -> bool:
    """Whether a dispel reaches an effect. A zone or conjured thing is dispelled where it is, not on its caster."""
    if step.terrain:
        return step.terrain in active.effect.terrain and not set(action.place).isdisjoint(active.place)
    if active.place or active.at:
        return not targets and action.at is not None and action.at in (active.at, *active.place)
    return bearer.id in targets and not active.concentration


@handles(CounterStep)
def _counter(resolution: Resolution, action: ActionContext, step: CounterStep, _: Targets) -> None:
    casting = action.trigger_event
    if casting and _overcomes(resolution, action, number_of(resolution.table, action, step.counter), casting.incoming):
        casting.result.sways["cancel"] = action.name


def _overcomes(resolution: Resolution, action: ActionContext, sure: int, level: int) -> bool:
    casting = resolution[action.actor].sheet.casting
    check = Check(actor=action.actor, ability=casting.ability if casting else "cha", dc=10 + level)
    return level <= sure or bool(make_check(resolution, check, cause=action.name).success)
