"""Fires triggers and offers reactions, such as Shield and Counterspell, when something happens in a move."""

from contextlib import suppress

from lanthorn.errors import RefusedError
from lanthorn.rules.dnd5e.core.action_context import TriggerEvent
from lanthorn.rules.dnd5e.core.auras import is_in_aura, matches_whose
from lanthorn.rules.dnd5e.core.costs import price_power, slots_for
from lanthorn.rules.dnd5e.core.guards import GuardContext
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import AttackRolled
from lanthorn.rules.dnd5e.magic.spells_and_powers import PlannedUse, perform_use
from lanthorn.rules.dnd5e.magic.targeting import Aim, aim_of, is_affected
from lanthorn.rules.dnd5e.sheets import SourcedEffect, UsablePower
from lanthorn.rules.dnd5e.sheets.usable_powers import SLOT
from lanthorn.rules.dnd5e.state.engine_state import NO, YES, Creature, MoveQuestion
from lanthorn.rules.dnd5e.state.moves import Use
from lanthorn.rules.dnd5e.vocabulary.effects import EffectStep, Power
from lanthorn.rules.dnd5e.vocabulary.formulas import evaluate_int
from lanthorn.rules.dnd5e.vocabulary.records import SpellRule
from lanthorn.rules.dnd5e.vocabulary.steps import AdjustStep

_OCCASIONS = {
    "attacks": "{subject} is attacking {other}.",
    "is-attacked": "{other} is attacking {subject}.",
    "is-targeted": "{other} aims {action} at {subject}.",
    "would-miss": "{subject} is about to miss {other}, with {incoming}.",
    "would-hit": "{subject} is about to hit {other}, with {incoming}.",
    "would-be-hit": "{other} is about to hit {subject}, with {incoming} against armour class {armor_class}.",
    "hits": "{subject} {critically}hits {other}{with_roll}.",
    "has-hit": "{subject} has hit {other}.",
    "is-hit": "{other} has hit {subject}.",
    "is-missed": "{other} has missed {subject}.",
    "would-fail": "{subject} is about to fail a roll.",
    "would-be-hurt": "{subject} is about to take {incoming} damage.",
    "is-hurt": "{subject} has taken {incoming} damage.",
    "casts": "{subject} is casting {action}.",
    "enters": "{subject} comes close.",
}


def fire(resolution: Resolution, trigger_event: TriggerEvent) -> None:
    """Fire the triggers for an event: first those of the creature that it happens to, then onlookers'."""
    if ended := trigger_event.ended:
        borne = SourcedEffect(ended.id, ended.name, ended.effect, active=ended)
        for trigger in (each for each in ended.effect.triggers if trigger_event.moment in each.at):
            _consider(
                resolution, trigger_event.subject, UsablePower(ended.id, ended.name, trigger, borne), trigger_event
            )
        return
    for watcher in sorted(resolution.table.creatures, key=lambda each: each != trigger_event.subject):
        for usable in resolution[watcher].sheet.triggers.get(trigger_event.moment, ()):
            active = usable.borne.active if usable.borne else None
            if active and trigger_event.newest is not None and active.key > trigger_event.newest:
                continue
            if not trigger_event.result.is_settled and (
                not active or any(each.key == active.key for each in resolution[watcher].effects)
            ):
                _consider(resolution, watcher, usable, trigger_event)


def _consider(resolution: Resolution, watcher: str, usable: UsablePower, trigger_event: TriggerEvent) -> None:
    bearer, running = resolution[watcher], (watcher, id(usable.power))
    if running in resolution.firing or not _is_watching(
        bearer, usable, resolution[trigger_event.subject], trigger_event
    ):
        return
    is_its_own = (usable.power.whose or "self") == "self" or usable.power.area
    other = resolution.table.creatures.get((trigger_event.other if is_its_own else trigger_event.subject) or "")
    at = GuardContext(
        resolution.table, bearer, other, trigger_event.tags, trigger_event.action.id if trigger_event.action else ""
    )
    if not at.meets(usable.power, usable.borne):
        return
    plan = _first_plan(resolution, bearer, usable, other, trigger_event)
    usable = plan.usable if plan else usable
    if plan and (usable.power.offered or usable.power.cost == "reaction"):
        answer = resolution.ask(_question(resolution, bearer, usable, trigger_event))
        plan = (
            None
            if answer == NO
            else _plan(resolution, bearer, usable, other, trigger_event, None if answer == YES else answer)
        )
    if plan:
        resolution.firing.add(running)
        perform_use(resolution, plan, trigger_event)
        resolution.firing.discard(running)


def _is_watching(bearer: Creature, usable: UsablePower, subject: Creature, trigger_event: TriggerEvent) -> bool:
    power, borne = usable.power, usable.borne
    is_a_zone = borne and borne.active and borne.active.place
    if not is_a_zone and (
        bearer.out == "fled" or (bearer.status == "dead" and trigger_event.moment not in ("dies", "is-hit", "ends"))
    ):
        return False
    if trigger_event.moment not in power.at and not (trigger_event.action and trigger_event.action.id in power.foils):
        return False
    if (power.whose or "self") == "self" or power.area:
        return bearer.id == subject.id
    was_there = trigger_event.moment == "enters" and is_in_aura(
        bearer, borne, power.within, subject, trigger_event.came_from
    )
    is_there = matches_whose(power.whose or "self", bearer, subject) and is_in_aura(
        bearer, borne, power.within, subject, subject.at
    )
    return is_there and not was_there


def _first_plan(
    resolution: Resolution, bearer: Creature, usable: UsablePower, other: Creature | None, trigger_event: TriggerEvent
) -> PlannedUse | None:
    """Plan a trigger's use. A reaction spell is cast in the first way that can still be paid for."""
    for way in bearer.sheet.spells[usable.id] if isinstance(usable.power, SpellRule) else (usable,):
        with suppress(RefusedError):
            return _plan(resolution, bearer, way, other, trigger_event, None)
    return None


def _plan(
    resolution: Resolution,
    bearer: Creature,
    usable: UsablePower,
    other: Creature | None,
    trigger_event: TriggerEvent,
    choice: str | None,
) -> PlannedUse | None:
    """Plan one way of using a trigger. `choice` answers its offer, with a slot level or one of its options."""
    power = usable.power
    slot, form = (int(choice), None) if choice and usable.spend == SLOT else (None, choice)
    on = "" if (power.whose or "self") == "self" else f"{trigger_event.subject}:{trigger_event.moment}"
    payment = price_power(resolution.table, bearer, usable, slot, on=on)
    values = bearer.sheet.values_with(payment.potency)
    if power.area:
        aim = aim_of(
            resolution.table, bearer, usable, Use(bearer.id, usable.id, at=other.at if other else None), values
        )
    elif power.aim == "self":
        aim = Aim((bearer.id,))
    elif (
        other
        and is_affected(bearer, power.model_copy(update={"whose": None}), other, values)
        and _is_in_range(bearer, usable, other)
    ):
        aim = Aim((other.id,))
    else:
        return None
    return PlannedUse(bearer.id, usable, payment, aim, form or next(iter(power.options), None))


def _is_in_range(bearer: Creature, usable: UsablePower, other: Creature) -> bool:
    is_passed_by = not other.sheet.ignores.isdisjoint((usable.id, f"{usable.id}:{bearer.id}", *usable.power.tags))
    return not is_passed_by and (
        usable.power.range is None or is_in_aura(bearer, None, usable.power.range, other, other.at)
    )


def swing_of(creature: Creature, power: Power) -> int:
    """By how much a power moves a roll, or the number that the roll must meet."""
    added = [step.adjust for step in power.every_step if isinstance(step, AdjustStep)]
    lasting = (each for step in power.every_step if isinstance(step, EffectStep) for each in step.whole.modifiers)
    added += [modifier.add for modifier in lasting if "armor_class" in modifier.to]
    return sum(abs(evaluate_int(each, creature.sheet.values)) for each in added)


def _would_it_help(bearer: Creature, usable: UsablePower, trigger_event: TriggerEvent) -> str:
    """Say in a sentence whether a reaction that raises armour class, as Shield does, would stop the hit."""
    if (
        not (raised := swing_of(bearer, usable.power))
        or trigger_event.margin is None
        or trigger_event.armor_class is None
    ):
        return ""
    if trigger_event.margin < raised:
        return f" {usable.name} would make it {trigger_event.armor_class + raised}, and the attack would miss."
    hit = (
        "a critical hit lands whatever the armour class"
        if trigger_event.incoming < trigger_event.armor_class + raised
        else "the attack would still hit"
    )
    return f" {usable.name} would make it {trigger_event.armor_class + raised}, but {hit}."


def _question(
    resolution: Resolution, bearer: Creature, usable: UsablePower, trigger_event: TriggerEvent
) -> MoveQuestion:
    other = resolution.table.creatures.get(trigger_event.other or "")
    # No card is shown until the move ends, so the question says how the attack went.
    attack = next((event for event in reversed(resolution.events) if isinstance(event, AttackRolled)), None)
    occasion = _OCCASIONS.get(trigger_event.moment, "").format(
        subject=resolution[trigger_event.subject].name,
        other=other.name if other else "something",
        action=trigger_event.action.name if trigger_event.action else "something",
        incoming=trigger_event.incoming,
        armor_class=trigger_event.armor_class,
        critically="critically " if "critical" in trigger_event.tags else "",
        with_roll=f", with {attack.test.total}" if attack else "",
    )
    if trigger_event.moment == "would-be-hit":
        occasion += _would_it_help(bearer, usable, trigger_event)
    options = map(str, slots_for(bearer, usable)) if usable.spend == SLOT else usable.power.options
    return MoveQuestion(
        creature=bearer.id,
        offer=usable.id,
        name=usable.name,
        text=f"{occasion} Does {bearer.name} use {usable.name}?".strip(),
        options=tuple(options),
        habit=usable.power.habit,
        margin=trigger_event.margin,
    )
