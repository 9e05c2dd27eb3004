"""Handlers for the steps that begin and end conditions, lasting effects and transformations."""

from dataclasses import replace
from typing import Any

from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.combat.exhaustion import check_fatal_state, exhaust
from lanthorn.rules.dnd5e.combat.healing import heal
from lanthorn.rules.dnd5e.core.action_context import ActionContext
from lanthorn.rules.dnd5e.core.conditions import add_condition, amend_effect, begin_effect, cure, end_effect
from lanthorn.rules.dnd5e.core.durations import expiry_of
from lanthorn.rules.dnd5e.core.guards import highest_rating, rating_of
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.core.weapons import average_damage
from lanthorn.rules.dnd5e.events import ChanceRolled, EffectEnded, HitPointsSet, PoolChanged
from lanthorn.rules.dnd5e.sheets import Sheet, sheet_of
from lanthorn.rules.dnd5e.state.active_effects import AssumedForm
from lanthorn.rules.dnd5e.state.builds import MonsterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import FEET, distance, has_room
from lanthorn.rules.dnd5e.steps.registry import Targets, checks, handles, number_of, roll_formula, values_of
from lanthorn.rules.dnd5e.vocabulary.effects import Effect, EffectStep, TallyStep
from lanthorn.rules.dnd5e.vocabulary.formulas import Values
from lanthorn.rules.dnd5e.vocabulary.steps import CureStep, EndStep, TransformStep
from lanthorn.rules.dnd5e.vocabulary.terms import Gait
from lanthorn.rules.srd import SRD


def effect_fields(resolution: Resolution, action: ActionContext, target: str, lasts: str | None) -> dict[str, Any]:
    """Return an action's `ActiveEffect` fields. An effect with its own duration needs no concentration."""
    own = expiry_of(resolution.table, lasts, action.source, target, values_of(resolution.table, action))
    return {
        "id": action.id,
        "name": action.name,
        "source": action.source,
        "potency": action.potency,
        "expires": own if lasts else action.expires,
        "sustained": action.sustained and not lasts,
        "form": action.form,
    }


def has_lapsed(resolution: Resolution, action: ActionContext) -> bool:
    """Whether the concentration that an action's effects need has been lost while it resolved."""
    caster = resolution.table.creatures.get(action.source)
    return action.sustained and not (caster and caster.concentration)


@handles(EffectStep)
def _effect(resolution: Resolution, action: ActionContext, step: EffectStep, targets: Targets) -> None:
    for target in dict.fromkeys(targets):
        if step.condition == ("prone",) and not step.effect:  # Only standing up ends it, whatever caused it.
            add_condition(resolution, target, "prone")
        elif step.lasts or not has_lapsed(resolution, action):
            _put_on(resolution, action, step, resolution[target])


def _put_on(resolution: Resolution, action: ActionContext, step: EffectStep, target: Creature) -> None:
    effect = _as_it_fits(resolution.table, target, step.whole)
    # What a zone or a lasting effect imposes must not take the place of that effect itself.
    own_id = f"{action.id}:{'-'.join(effect.implies) or 'more'}" if action.active else action.id
    fields = effect_fields(resolution, action, target.id, step.lasts)
    fields |= {"id": step.id or own_id, "name": effect.name or action.name, "leash": step.within}
    if step.held:
        fields["tether"] = max(FEET, distance(resolution[action.actor], target)) if resolution.table.encounter else FEET
    if step.amount is not None:
        amount, rolled = roll_formula(resolution, action, step.amount)
        resolution.record(*([ChanceRolled(target.id, action.name, rolled)] if rolled else []))
        earlier = [each for each in target.effects if step.stacks and each.id == fields["id"]]
        amount += sum(each.potency.amount for each in earlier if each.potency)
        resolution.record(*(EffectEnded(target.id, each.key) for each in earlier))
        fields["potency"] = replace(action.potency, amount=amount)
    if _is_for_one_weapon(step) and not action.form:
        fields["form"] = next(iter(_plain_weapons(target)), None)
    if effect.uses and target.spent.get(pool := effect.uses.id or fields["id"]):
        resolution.record(PoolChanged(target.id, pool, 0))
    begin_effect(resolution, target.id, effect, **fields)
    if step.fills and (gained := resolution[target.id].sheet.max_hp - target.sheet.max_hp) > 0:
        heal(resolution, target.id, gained)
    check_fatal_state(resolution, target.id)


@checks(EffectStep)
def _check_effect(table: EngineState, action: ActionContext, step: EffectStep, targets: Targets) -> None:
    for target in (table.creatures[each] for each in targets if _is_for_one_weapon(step)):
        if not (weapons := _plain_weapons(target)):
            raise IllegalError(f"{target.name} has no nonmagical weapon for {action.name}.")
        if action.form and action.form not in weapons:
            raise IllegalError(f"The `form` of {action.name} is one of {', '.join(weapons)}, not {action.form!r}.")


def _is_for_one_weapon(step: EffectStep) -> bool:
    return any(("this-weapon",) in change.when for change in step.whole.weapons)


def _plain_weapons(creature: Creature) -> list[str]:
    """Return a creature's nonmagical weapons, the most damaging first."""
    attacks = sorted(sheet_of(creature.build).attacks.values(), key=average_damage, reverse=True)
    return [each.id for each in attacks if "weapon" in each.tags and each.tags.isdisjoint(("unarmed", "magical"))]


def _as_it_fits(table: EngineState, target: Creature, effect: Effect) -> Effect:
    is_wider = effect.grows > 0 and target.sheet.size not in ("tiny", "small")
    if is_wider and target.at and not has_room(table, target, target.at, target.sheet.span + 1):
        return effect.model_copy(update={"grows": 0})
    return effect


@handles(TallyStep)
def _tally(resolution: Resolution, action: ActionContext, step: TallyStep, targets: Targets) -> None:
    for active in [it for it in resolution[action.actor].effects if action.active and it.key == action.active.key]:
        counts = dict(active.tallies)
        counts[step.tally] = counts.get(step.tally, 0) + number_of(resolution.table, action, step.add)
        if step.add:
            amend_effect(resolution, action.actor, active.key, tallies=tuple(counts.items()))
        if reached := [lowest for lowest in step.bands if lowest <= counts[step.tally]]:
            resolution.run(action, step.bands[max(reached)], targets)


@handles(CureStep)
def _cure(resolution: Resolution, _: ActionContext, step: CureStep, targets: Targets) -> None:
    for target in targets:
        states = resolution[target].sheet.states.union(resolution[target].conditions)
        for state in [each for each in step.cure if each in states][: 1 if step.one else None]:
            if state == "exhaustion":
                exhaust(resolution, target, -1)
            cure(resolution, target, state)


@handles(EndStep)
def _end(resolution: Resolution, action: ActionContext, _: EndStep, __: Targets) -> None:
    if action.active:
        end_effect(resolution, action.actor, action.active)


def forms_for(step: TransformStep, target: Creature, values: Values) -> list[str]:
    """The SRD's monsters that the target could be turned into, room aside, from the weakest up."""
    highest = _highest_rating(step, target, values)
    kinds = (each for each in SRD.monsters.values() if each.type in step.transform and each.challenge_rating <= highest)
    ranked = sorted(kinds, key=lambda each: (each.challenge_rating, each.hit_points))
    forms = ((each.id, sheet_of(MonsterBuild(monster_id=each.id))) for each in ranked)
    return [key for key, form in forms if "shares-space" not in form.allows and not _too_early(step, form, values)]


def _highest_rating(step: TransformStep, target: Creature, values: Values) -> float:
    return rating_of(target) if step.max_cr is None else highest_rating(step.max_cr, values)


def _too_early(step: TransformStep, form: Sheet, values: Values) -> list[Gait]:
    return [gait for gait, level in step.gaits.items() if form.speeds.get(gait) and values["level"] < level]


@checks(TransformStep)
def _check_transform(table: EngineState, action: ActionContext, step: TransformStep, targets: Targets) -> None:
    if action.form is None:
        raise InvalidError(f"{action.name} needs a `form`, such as wolf.")
    form, values = sheet_of(MonsterBuild(monster_id=action.form)), values_of(table, action)
    for target in (table.creatures[each] for each in targets):
        highest = _highest_rating(step, target, values)
        is_of_the_kind = form.base.type in step.transform and "shares-space" not in form.allows
        if not is_of_the_kind or (form.base.challenge_rating or 0) > highest:
            kinds = " or ".join(step.transform)
            raise IllegalError(f"{action.name} needs a {kinds} of challenge {highest:g} or lower.")
        if early := _too_early(step, form, values):
            raise IllegalError(f"A form that can {early[0]} needs level {step.gaits[early[0]]}.")
        if target.at and not has_room(table, target, target.at, form.span):
            raise IllegalError(f"There is no room where {target.name} stands for a {form.description.lower()}.")


@handles(TransformStep)
def _transform(resolution: Resolution, action: ActionContext, step: TransformStep, targets: Targets) -> None:
    build = MonsterBuild(monster_id=action.form or "")
    for target in (each for each in targets if resolution[each].status == "up" and not has_lapsed(resolution, action)):
        if worn := resolution[target].disguise:
            end_effect(resolution, target, worn)
        disguise = AssumedForm(build, step.keeps_mind, resolution[target].hp)
        effect = Effect(broken_by=("unconscious",) if step.keeps_mind else ())
        fields = effect_fields(resolution, action, target, step.lasts)
        begin_effect(resolution, target, effect, disguise=disguise, **fields)
        resolution.record(HitPointsSet(target, resolution[target].sheet.max_hp))
