"""Handlers for the steps that deal damage, heal, give temporary hit points, exhaust, kill or revive."""

from dataclasses import replace
from functools import cache
from typing import cast, get_args

from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.combat.damage import deal_pending_damage, roll_main_wound, roll_maximum, roll_wound
from lanthorn.rules.dnd5e.combat.death_saves import drop_to_zero, kill_creature, wake
from lanthorn.rules.dnd5e.combat.exhaustion import check_fatal_state, exhaust
from lanthorn.rules.dnd5e.combat.healing import heal
from lanthorn.rules.dnd5e.combat.temporary_hit_points import grant_temporary_hit_points
from lanthorn.rules.dnd5e.core.action_context import ActionContext
from lanthorn.rules.dnd5e.core.conditions import begin_effect, end_effect, end_stale_effects
from lanthorn.rules.dnd5e.core.d20_modifiers import D20Modifiers
from lanthorn.rules.dnd5e.core.durations import rounds_in
from lanthorn.rules.dnd5e.core.guards import GuardContext
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import DamageTaken, HitPointsSet, StatusChanged, Withdrew, Wound
from lanthorn.rules.dnd5e.sheets import Part, total
from lanthorn.rules.dnd5e.state.engine_state import EngineState
from lanthorn.rules.dnd5e.steps.effects import effect_fields
from lanthorn.rules.dnd5e.steps.registry import Targets, checks, handles, number_of, roll_formula, values_of
from lanthorn.rules.dnd5e.vocabulary.effects import Effect
from lanthorn.rules.dnd5e.vocabulary.formulas import evaluate
from lanthorn.rules.dnd5e.vocabulary.steps import BecomeStep, DamageStep, ExhaustStep, HealStep, TempHpStep
from lanthorn.rules.dnd5e.vocabulary.traits import Modifier
from lanthorn.rules.terms import DamageType

DRAINED = "drained"
"""The id of a lowered hit point maximum, which a long rest ends."""


@handles(DamageStep)
def _damage(resolution: Resolution, action: ActionContext, step: DamageStep, targets: Targets) -> None:
    if not step.each and len(set(targets)) == len(targets):
        roll_step_damage(resolution, action, step, targets, ())
        return
    for target in targets:  # Each dart is rolled by itself.
        roll_step_damage(resolution, action, step, (target,), ())


def roll_step_damage(
    resolution: Resolution, action: ActionContext, step: DamageStep, in_full: Targets, by_half: Targets
) -> None:
    """Roll a step's damage once, and add it to each target's pending damage, in full or by half."""
    if not (targets := [each for each in (*in_full, *by_half) if resolution[each].status != "dead"]):
        return
    if step.damage == 0:  # It only says what becomes of the damage rolled so far.
        _apply_drain(resolution, action, step, _type_of(action, step))
        return
    wounds = _reroll_lowest(resolution, action, _roll(resolution, action, step, targets[0]))
    halves = [replace(wound, amount=wound.amount // 2, defenses=("halved",)) for wound in wounds]
    for target in targets:
        action.blows.setdefault(target, []).extend(halves if target in by_half else wounds)
    if (step.drains or step.leeches) and wounds[0].type:
        _apply_drain(resolution, action, step, wounds[0].type)


@checks(DamageStep)
def _check_damage(_: EngineState, action: ActionContext, step: DamageStep, __: Targets) -> None:
    if step.type == "form" and action.form not in get_args(DamageType):
        raise InvalidError(f"{action.name} needs a damage type as its `form`.")


def _type_of(action: ActionContext, step: DamageStep) -> DamageType:
    return cast("DamageType", action.form) if step.type == "form" else step.type or action.weapon_type or "force"


def _roll(resolution: Resolution, action: ActionContext, step: DamageStep, target: str) -> list[Wound]:
    values = values_of(resolution.table, action)
    kind = _type_of(action, step)
    dice = str(evaluate(step.damage, values))
    if action.is_boosted or action.holds_blows or "spell" not in action.tags or action.source != action.actor:
        return [roll_wound(resolution, action, dice, kind, action.name if action.holds_blows else None)]
    action.is_boosted = True
    at = GuardContext(resolution.table, resolution[action.actor], resolution[target], action.tags | {kind}, action.id)
    return roll_main_wound(resolution, action, dice, kind, (), D20Modifiers().gather("damage", at, values=values))


def _reroll_lowest(resolution: Resolution, action: ActionContext, wounds: list[Wound]) -> list[Wound]:
    """The spell's own roll, with its lowest dice rolled again."""
    first, altered = wounds[0], action.altered
    if first.roll is None or not altered.rerolls:
        return wounds
    low = sorted((die for die in first.roll.dice if 2 * die.value <= die.sides), key=lambda die: die.value)
    low = low[: altered.rerolls]
    again = [(die.value, resolution.roll(f"1d{die.sides}", action.actor, action.name).total) for die in low]
    parts = [Part(new - old, f"a {old} rolled again as {new}") for old, new in again]
    action.altered = replace(altered, rerolls=altered.rerolls - len(again))
    amount = max(0, first.amount + total(parts))
    return [replace(first, rolled=amount, amount=amount, modifiers=(*first.modifiers, *parts)), *wounds[1:]]


def _apply_drain(resolution: Resolution, action: ActionContext, step: DamageStep, kind: DamageType) -> None:
    """Deal the pending damage at once and apply the drain, which depends on how much got through."""
    seen = len(resolution.events)
    deal_pending_damage(resolution, action)
    for event in resolution.events[seen:]:
        if isinstance(event, DamageTaken) and (taken := sum(it.amount for it in event.wounds if it.type == kind)):
            if step.drains:
                _drain(resolution, event.target, taken)
            if step.leeches and resolution[action.actor].status == "up":
                heal(resolution, action.actor, int(taken * step.leeches))


def _drain(resolution: Resolution, target: str, amount: int) -> None:
    if resolution[target].status == "dead":
        return
    amount += next((it.potency.amount for it in resolution[target].effects if it.id == DRAINED and it.potency), 0)
    effect = Effect(modifiers=(Modifier(to=("max_hp",), add=-amount),))
    potency = replace(resolution[target].sheet.own_potency, amount=amount)
    begin_effect(resolution, target, effect, id=DRAINED, name="a drained life", potency=potency)
    check_fatal_state(resolution, target)


@checks(HealStep)
def _check_heal(table: EngineState, action: ActionContext, step: HealStep, _: Targets) -> None:
    if step.shared and action.potency.amount > (most := number_of(table, action, step.heal)):
        raise IllegalError(f"{action.name} restores at most {most} hit points.")


@handles(HealStep)
def _heal(resolution: Resolution, action: ActionContext, step: HealStep, targets: Targets) -> None:
    """Heal the targets with one shared roll. None is made for those whose healing is maximised."""
    dice, used = evaluate(step.heal, values_of(resolution.table, action)), 0
    roll_once = cache(lambda: roll_formula(resolution, action, step.heal))
    for target in targets:
        healer, patient = resolution[action.actor], resolution[target]
        giving = GuardContext(resolution.table, healer, patient, action.tags, action.id)
        d20 = D20Modifiers().gather("healing", giving, values=values_of(resolution.table, action))
        d20.gather("healed", GuardContext(resolution.table, patient, healer, action.tags, action.id))
        highest = roll_maximum(dice) if isinstance(dice, str) and "maximum" in d20.edges else None
        amount, rolled = (highest.total, highest) if highest else roll_once()
        given = min(amount - used, action.potency.amount or amount) if step.shared else amount
        room = int(patient.sheet.max_hp * step.up_to) - patient.hp
        heal(resolution, target, min(room, given + total(d20.parts)), rolled, tuple(d20.parts))
        used += resolution[target].hp - patient.hp
    if others := [target for target in targets if target != action.actor]:
        resolution.fire("heals", action.actor, others[0], action.tags, action=action, incoming=action.potency.slot or 0)


@handles(TempHpStep)
def _temp_hp(resolution: Resolution, action: ActionContext, step: TempHpStep, targets: Targets) -> None:
    for target in targets:
        amount, rolled = roll_formula(resolution, action, step.temp_hp)
        if grant_temporary_hit_points(resolution, target, amount, rolled) and step.lapses:
            fields = effect_fields(resolution, action, target, None) | {"id": f"{action.id}:temp-hp"}
            begin_effect(resolution, target, Effect(quiet=True), bolsters=True, **fields)


@handles(ExhaustStep)
def _exhaust(resolution: Resolution, _: ActionContext, step: ExhaustStep, targets: Targets) -> None:
    for target in targets:
        exhaust(resolution, target, step.exhaust)


@checks(BecomeStep)
def _check_become(table: EngineState, action: ActionContext, step: BecomeStep, targets: Targets) -> None:
    for target in (table.creatures[each] for each in targets):
        if step.within and target.died_at is not None and table.clock - target.died_at > rounds_in(step.within, {}):
            raise IllegalError(f"{target.name} has been dead for more than {step.within}, too long for {action.name}.")


@handles(BecomeStep)
def _become(resolution: Resolution, action: ActionContext, step: BecomeStep, targets: Targets) -> None:
    for target in targets:
        match step.become, resolution[target].status:
            case "alive", "dead" if resolution[target].sheet.max_hp:
                resolution.record(HitPointsSet(target, 1))
                wake(resolution, target)
                exhaust(resolution, target, -1)
            case _, "dead":
                pass
            case "dead", _:
                if "cancel" not in resolution.fire("would-die", target, action.actor, action.tags, action=action).sways:
                    kill_creature(resolution, target)
            case "dropped", "up":
                if worn := resolution[target].disguise:
                    end_effect(resolution, target, worn)
                else:
                    resolution.record(HitPointsSet(target, 0))
                    drop_to_zero(resolution, target)
            case "stable", "dying":
                resolution.record(StatusChanged(target, "stable"))
            case "fled" | "surrendered" as how, _ if resolution.table.encounter:
                resolution.record(Withdrew(target, how))
                end_stale_effects(resolution)
