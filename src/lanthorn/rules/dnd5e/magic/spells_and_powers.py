"""Uses a power or casts a spell: checks it, pays its cost, and then runs its steps."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate

from lanthorn.errors import IllegalError, InvalidError, RefusedError
from lanthorn.rules.dnd5e.combat.damage import deal_pending_damage
from lanthorn.rules.dnd5e.content.spells import spell_of
from lanthorn.rules.dnd5e.core.action_context import UNALTERED, ActionContext, Alterations, TriggerEvent
from lanthorn.rules.dnd5e.core.conditions import amend_effect, begin_effect, end_effect, end_idle_concentration
from lanthorn.rules.dnd5e.core.costs import PowerCost, price_power, require_guard, slot_level
from lanthorn.rules.dnd5e.core.durations import ROUNDS_IN, expiry_of, pass_time, rounds_in
from lanthorn.rules.dnd5e.core.feature_names import feature_key
from lanthorn.rules.dnd5e.core.guards import passes_filter
from lanthorn.rules.dnd5e.core.house_rules import note_quick_potion, quicken_potion
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import ChanceRolled, Noted, PowerUsed, RulingRequested
from lanthorn.rules.dnd5e.magic.metamagic import alter_spell, alterations_for, price_alterations
from lanthorn.rules.dnd5e.magic.targeting import Aim, aim_of
from lanthorn.rules.dnd5e.sheets import Sheet, SourcedEffect, UsablePower
from lanthorn.rules.dnd5e.sheets.usable_powers import SLOT
from lanthorn.rules.dnd5e.state.engine_state import YES, Creature, EngineState
from lanthorn.rules.dnd5e.state.moves import Cast, Use
from lanthorn.rules.dnd5e.steps import check_steps
from lanthorn.rules.dnd5e.steps.effects import effect_fields
from lanthorn.rules.dnd5e.vocabulary.effects import Effect, EffectStep, Power, RepeatUse, Steps
from lanthorn.rules.dnd5e.vocabulary.formulas import evaluate
from lanthorn.rules.dnd5e.vocabulary.records import SpellRule
from lanthorn.rules.dnd5e.vocabulary.steps import DamageStep, RestoreStep
from lanthorn.rules.srd.spells import without_heading


@dataclass(frozen=True, slots=True)
class PlannedUse:
    """A use of a power that has passed every check, with its cost and its targets."""

    actor: str
    usable: UsablePower
    payment: PowerCost
    aim: Aim
    form: str | None = None
    extra_rounds: int = 0
    altered: Alterations = UNALTERED


def use_power(resolution: Resolution, move: Use | Cast) -> None:
    """Check a use of a power or a casting of a spell, and carry it out."""
    plan = plan_use(resolution.table, move)
    resolution.opted = {(plan.actor, feature_key(resolution[plan.actor], name)): YES for name in move.using}
    note_quick_potion(resolution, plan.usable)
    perform_use(resolution, plan)


def plan_use(table: EngineState, move: Use | Cast) -> PlannedUse:
    """Plan a use or a casting, and refuse one that the rules do not allow now."""
    actor = table.find(move.actor)
    named = [table.find(name) for name in move.targets]
    using, altered = [feature_key(actor, name) for name in move.using], UNALTERED
    if isinstance(move, Cast):
        usable, payment, altered = _way_to_cast(table, actor, move, using)
    else:
        usable, payment = _way_to_use(table, actor, move)
    require_guard(table, actor, usable, named[0] if named else None)
    aim = aim_of(table, actor, usable, move, actor.sheet.values_with(payment.potency))
    is_ritual = isinstance(move, Cast) and move.ritual
    form = _form(usable, None if move.form == usable.id else move.form)
    plan = PlannedUse(actor.id, usable, payment, aim, form, 10 * ROUNDS_IN["minute"] if is_ritual else 0, altered)
    check_steps(table, _build_context(table, plan, None), _steps(plan), aim.targets)
    return plan


def perform_use(resolution: Resolution, plan: PlannedUse, trigger_event: TriggerEvent | None = None) -> None:
    """Pay, announce, and run the steps. What is not automated shows its text and asks for a ruling."""
    usable, power, actor = plan.usable, plan.usable.power, plan.actor
    resolution.record(*plan.payment.bill)
    if not power.at or plan.payment.bill or power.offered:
        resolution.record(_announcement(plan))
    if isinstance(power, SpellRule) and not _complete_casting(resolution, plan, power):
        return
    newest = resolution.table.effects_begun
    if power.concentration:
        _concentrate(resolution, plan)
    action = _build_context(resolution.table, plan, trigger_event)
    if power.steps or power.options:
        _carry_out(resolution, plan, action)
    else:
        resolution.record(RulingRequested(actor, usable.name, action.text))
        if power.duration:  # Whatever the ruling, the spell lasts its time and can be dispelled.
            living = [it for it in plan.aim.targets if resolution[it].status != "dead"]
            resolution.run(action, (EffectStep(),), living or [actor])
    if isinstance(power, SpellRule):
        is_at_a_foe = power.is_harmful or any(resolution[it].side != resolution[actor].side for it in plan.aim.targets)
        damage_types = [step.type for step in power.every_step if isinstance(step, DamageStep) and step.type]
        tags = action.tags.union(damage_types, ["harmful"] * is_at_a_foe)
        resolution.fire("has-cast", actor, None, tags, action=action, newest=newest)


def _carry_out(resolution: Resolution, plan: PlannedUse, action: ActionContext) -> None:
    power = plan.usable.power
    if power.again:
        _grant_repeat(resolution, plan, action, power.again)
    elif action.active and action.active.at and action.at:
        amend_effect(resolution, plan.actor, action.active.key, at=action.at)
    is_a_response = action.trigger_event and not power.area
    targets = plan.aim.targets if is_a_response else _affected_targets(resolution, plan, action)
    resolution.run(action, _steps(plan), targets)
    deal_pending_damage(resolution, action)
    if power.concentration:
        end_idle_concentration(resolution, plan.actor)


def _grant_repeat(resolution: Resolution, plan: PlannedUse, action: ActionContext, again: RepeatUse) -> None:
    """Give the user a power that repeats this one, in the form that was chosen unless it picks another."""
    power, at = plan.usable.power, action.at if again.moves is not None else None
    options = dict(sorted(power.options.items(), key=lambda option: option[0] != plan.form))
    repeated = Power(
        cost=again.cost,
        once_per_turn=again.once_per_turn,
        range=again.moves if at else power.range,
        only=again.only or power.only,
        steps=again.steps or power.steps,
        options={} if again.steps else options,
        **{field: getattr(power, field) for field in ("sight", "conjures", "area", "whose", "affects", "tags")},
    )
    fields = effect_fields(resolution, action, plan.actor, None)
    begin_effect(resolution, plan.actor, Effect(use=repeated), at=at, **fields)


def _way_to_use(table: EngineState, actor: Creature, move: Use) -> tuple[UsablePower, PowerCost]:
    sheet, key = actor.sheet, feature_key(actor, move.feature)
    borne = next((each for each in sheet.borne if each.id == key), None)
    usable = _power_meant(sheet, key, borne, move.form)
    if usable is None:
        if borne and not borne.effect.narrative and not borne.effect.partial:
            raise IllegalError(f"{borne.name} applies by itself, or is offered when it can be used.")
        item = next((each.item for each in sheet.base.gear if each.item.id == key), None)
        if item and item.rule.effect and not borne:
            needs = "equipped and attuned" if item.rule.attunement else "equipped"
            raise IllegalError(f"The {item.name} must be {needs} first.")
        known = item or sheet.features[key]
        unwritten = SourcedEffect(key, known.name, Effect(), known.text, item=item)
        usable = UsablePower(key, known.name, Power(cost="action" if item else "free"), unwritten)
    if table.house_rules and all(table.find(name).id == actor.id for name in move.targets):
        usable = quicken_potion(table, usable)
    return usable, price_power(table, actor, usable, move.slot, move.amount)


def _power_meant(sheet: Sheet, key: str, borne: SourcedEffect | None, form: str | None) -> UsablePower | None:
    """Of a feature with several powers, the `form` picks one, and the first is the usual one.

    One who names no new shape while wearing another means to leave it.
    """
    own = _powers_under(sheet, key, borne) if borne else []
    if form in own:
        return sheet.powers[form]
    if own and form and key not in sheet.powers:
        raise InvalidError(f"The `form` of {key} is one of {', '.join(own)}, not {form!r}.")
    is_leaving = not form and any(each.id == key and each.active and each.active.disguise for each in sheet.lasting)
    return sheet.powers[own[0]] if own and (is_leaving or key not in sheet.powers) else sheet.powers.get(key)


def _powers_under(sheet: Sheet, key: str, borne: SourcedEffect) -> list[str]:
    """Its own powers. A feature that is only a pool, as Channel Divinity is, stands for those that draw on it."""
    effect = borne.effect
    if not effect.uses or effect.use or effect.powers or effect.triggers:
        return [each for each in effect.powers if each in sheet.powers]
    pool = effect.uses.id or key
    return [
        usable.id
        for usable in sheet.powers.values()
        if pool in (usable.spend, *(step.restore for step in usable.power.steps if isinstance(step, RestoreStep)))
    ]


def _way_to_cast(
    table: EngineState, actor: Creature, move: Cast, using: list[str]
) -> tuple[UsablePower, PowerCost, Alterations]:
    spell = spell_of(move.spell, actor.sheet.base.homebrew)
    ways = [_as_a_ritual(table, actor, move.spell, spell)] if move.ritual else actor.sheet.spells.get(move.spell)
    if not ways:
        is_in_the_book = move.spell in actor.sheet.base.known
        raise IllegalError(f"{actor.name} {'has not prepared' if is_in_the_book else 'does not have'} {spell.name}.")
    if spell.at:
        raise IllegalError(f"{spell.name} is a reaction, and is offered when it can be cast.")
    for way in ways[:-1]:
        with suppress(RefusedError):
            return _casting(table, actor, way, spell, move.slot, using)
    return _casting(table, actor, ways[-1], spell, move.slot, using)


def _casting(
    table: EngineState, actor: Creature, way: UsablePower, spell: SpellRule, slot: int | None, using: list[str]
) -> tuple[UsablePower, PowerCost, Alterations]:
    """Return the spell as upcast and altered by metamagic, with the cost of all that."""
    level = slot_level(actor, way, slot) or 0
    way = replace(way, power=spell.from_slot(level)) if spell.upcast else way
    if not (chosen := alterations_for(table, actor, way.id, spell, using)):
        return way, price_power(table, actor, way, slot), UNALTERED
    potency = replace(actor.sheet.own_potency, slot=level, up=level - spell.level)
    way = alter_spell(way, chosen, actor.sheet.values_with(potency))
    payment = price_power(table, actor, way, slot)
    more, altered = price_alterations(actor, chosen, payment.potency)
    return way, PowerCost(payment.bill + more, payment.potency), altered


def _as_a_ritual(table: EngineState, actor: Creature, spell_id: str, spell: SpellRule) -> UsablePower:
    casting = actor.sheet.casting
    is_in_the_book = casting and casting.prepares == "book" and spell_id in actor.sheet.base.known
    is_at_hand = is_in_the_book or any(way.spend == SLOT for way in actor.sheet.spells.get(spell_id, ()))
    if not (spell.ritual and casting and casting.rituals and is_at_hand):
        raise IllegalError(f"{actor.name} cannot cast {spell.name} as a ritual.")
    if table.encounter:
        raise IllegalError("A ritual takes ten minutes more, which is too long for a fight.")
    return UsablePower(spell_id, spell.name, spell)


def _form(usable: UsablePower, form: str | None) -> str | None:
    """Return the chosen option of a power that has options. The first is the default."""
    options = usable.power.options
    if options and form is not None and form not in options:
        raise InvalidError(f"The `form` of {usable.name} is one of {', '.join(options)}, not {form!r}.")
    return form or next(iter(options), None)


def _steps(plan: PlannedUse) -> Steps:
    power = plan.usable.power
    return (*power.steps, *power.options.get(plan.form or "", ()))


def _announcement(plan: PlannedUse) -> PowerUsed:
    usable = plan.usable
    return PowerUsed(
        actor=plan.actor,
        power=usable.id,
        name=usable.name,
        kind="spell" if isinstance(usable.power, SpellRule) else "feature" if usable.borne else "action",
        targets=plan.aim.targets,
        slot=plan.payment.potency.slot if usable.spend == SLOT else None,
        form=plan.form,
        place=plan.aim.place,
    )


def _complete_casting(resolution: Resolution, plan: PlannedUse, spell: SpellRule) -> bool:
    """Let the casting time pass and offer others a counterspell. Return whether the spell goes ahead."""
    potency = plan.payment.potency
    if rounds := plan.extra_rounds + (rounds_in(spell.takes, {}) if spell.takes else 0):
        pass_time(resolution, rounds)
    tags = frozenset((*potency.tags, *(["harmful"] if spell.is_harmful else [])))
    if not spell.components:  # Nobody can see it being cast.
        tags |= {"unseen"}
    action = _build_context(resolution.table, plan, None)
    result = resolution.fire("casts", plan.actor, None, tags, action=action, incoming=potency.slot or 0)
    if "cancel" in result.sways:
        resolution.record(Noted(f"{spell.name} fails."))
    return "cancel" not in result.sways and resolution[plan.actor].status == "up"


def _concentrate(resolution: Resolution, plan: PlannedUse) -> None:
    if hold := resolution[plan.actor].concentration:
        end_effect(resolution, plan.actor, hold)
    action = _build_context(resolution.table, plan, None)
    origin = {"id": f"{action.id}:concentration", "name": action.name, "source": plan.actor, "potency": action.potency}
    begin_effect(resolution, plan.actor, Effect(quiet=True), expires=action.expires, concentration=True, **origin)


def _build_context(table: EngineState, plan: PlannedUse, trigger_event: TriggerEvent | None) -> ActionContext:
    usable, power, potency = plan.usable, plan.usable.power, plan.payment.potency
    action = ActionContext(
        actor=plan.actor,
        source=plan.actor,
        id=usable.id,
        name=usable.name,
        potency=potency,
        tags=frozenset(potency.tags).union(power.tags),
        text=without_heading(power.text) if isinstance(power, SpellRule) else usable.borne.text if usable.borne else "",
        at=plan.aim.at,
        place=plan.aim.place,
        form=plan.form,
        bursts=bool(power.area and power.area.shape != "around" and power.range is not None),
        sustained=power.concentration,
        pool=usable.spend,
        altered=plan.altered,
        trigger_event=trigger_event,
    )
    if power.duration:
        values = table.creatures[plan.actor].sheet.values_with(potency)
        action.expires = expiry_of(table, power.duration, plan.actor, plan.actor, values)
    elif usable.borne and (active := usable.borne.active):
        action.expires, action.sustained = active.expires, active.sustained
    if usable.borne and (active := usable.borne.active):
        action.active, action.source, action.form = active, active.source or plan.actor, plan.form or active.form
    if trigger_event and trigger_event.moment == "hits" and (attack := trigger_event.action):
        action = replace(action, blows=attack.blows, holds_blows=True, weapon_type=attack.weapon_type)
        action.tags |= trigger_event.tags & {"critical"}
    return action


def _affected_targets(resolution: Resolution, plan: PlannedUse, action: ActionContext) -> Sequence[str]:
    """Return the targets, without those who foil the power or are immune to it."""
    power, actor, targets = plan.usable.power, plan.actor, list(plan.aim.targets)
    tags = action.tags | {"harmful"} if power.is_harmful else action.tags
    values = resolution[actor].sheet.values_with(action.potency)
    for target in dict.fromkeys(targets):
        is_aimed_at = target != actor and not power.area
        is_turned = is_aimed_at and "cancel" in resolution.fire("is-targeted", target, actor, tags, action=action).sways
        is_spared = power.affects and not passes_filter(resolution[target], power.affects, resolution[actor], values)
        if is_turned or is_spared or resolution[target].sheet.is_unaffected_by(action.id, action.source, action.tags):
            resolution.record(Noted(f"{action.name} does nothing to {resolution[target].name}."))
            targets = [other for other in targets if other != target]
    return _weakest(resolution, action, power, targets) if power.pool is not None else targets


def _weakest(resolution: Resolution, action: ActionContext, power: Power, targets: list[str]) -> list[str]:
    values = resolution[action.actor].sheet.values_with(action.potency)
    rolled = resolution.roll(str(evaluate(power.pool or 0, values)), action.actor, action.name)
    resolution.record(ChanceRolled(action.actor, f"{action.name}, in hit points", rolled))
    weakest = sorted(targets, key=lambda each: resolution[each].hp)
    running = accumulate(resolution[each].hp for each in weakest)
    return [target for target, so_far in zip(weakest, running, strict=True) if so_far <= rolled.total]
