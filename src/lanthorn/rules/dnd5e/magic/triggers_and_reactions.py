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
from lanthorn.rules.dnd5e.vocabulary.formulas import Values, evaluate_int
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


def fire(resolution: Resolution, event: TriggerEvent) -> None:
    """Fire the triggers for an event: first those of the creature that it happens to, then onlookers'."""
    if ended := event.ended:
        borne = SourcedEffect(ended.id, ended.name, ended.effect, active=ended)
        for trigger in (each for each in ended.effect.triggers if event.moment in each.at):
            _consider(resolution, event.subject, UsablePower(ended.id, ended.name, trigger, borne), event)
        return
    for watcher in sorted(resolution.table.creatures, key=lambda each: each != event.subject):
        for usable in resolution[watcher].sheet.triggers.get(event.moment, ()):
            active = usable.borne.active if usable.borne else None
            if active and event.newest is not None and active.key > event.newest:
                continue
            is_borne = not active or any(each.key == active.key for each in resolution[watcher].effects)
            if is_borne and not event.result.is_settled:
                _consider(resolution, watcher, usable, event)


def _consider(resolution: Resolution, watcher: str, usable: UsablePower, event: TriggerEvent) -> None:
    bearer, running = resolution[watcher], (watcher, id(usable.power))
    if running in resolution.firing or not _is_watching(bearer, usable, resolution[event.subject], event):
        return
    is_its_own = (usable.power.whose or "self") == "self" or usable.power.area
    other = resolution.table.creatures.get((event.other if is_its_own else event.subject) or "")
    at = GuardContext(resolution.table, bearer, other, event.tags, event.action.id if event.action else "")
    if not at.meets(usable.power, usable.borne):
        return
    plan = _first_plan(resolution, bearer, usable, other, event)
    usable = plan.usable if plan else usable
    if plan and (usable.power.offered or usable.power.cost == "reaction"):
        answer = resolution.ask(_question(resolution, bearer, usable, event))
        choice = None if answer == YES else answer
        plan = None if answer == NO else _plan(resolution, bearer, usable, other, event, choice)
    if plan:
        resolution.firing.add(running)
        perform_use(resolution, plan, event)
        resolution.firing.discard(running)


def _is_watching(bearer: Creature, usable: UsablePower, subject: Creature, event: TriggerEvent) -> bool:
    power, borne = usable.power, usable.borne
    is_a_zone = borne and borne.active and borne.active.place
    is_gone = bearer.out == "fled" or (bearer.status == "dead" and event.moment not in ("dies", "is-hit", "ends"))
    if is_gone and not is_a_zone:
        return False
    if event.moment not in power.at and not (event.action and event.action.id in power.foils):
        return False
    if (power.whose or "self") == "self" or power.area:
        return bearer.id == subject.id
    was_there = event.moment == "enters" and is_in_aura(bearer, borne, power.within, subject, event.came_from)
    is_meant = matches_whose(power.whose or "self", bearer, subject)
    return is_meant and is_in_aura(bearer, borne, power.within, subject, subject.at) and not was_there


def _first_plan(
    resolution: Resolution, bearer: Creature, usable: UsablePower, other: Creature | None, event: TriggerEvent
) -> PlannedUse | None:
    """Plan a trigger's use. A reaction spell is cast in the first way that can still be paid for."""
    for way in bearer.sheet.spells[usable.id] if isinstance(usable.power, SpellRule) else (usable,):
        with suppress(RefusedError):
            return _plan(resolution, bearer, way, other, event, None)
    return None


def _plan(
    resolution: Resolution,
    bearer: Creature,
    usable: UsablePower,
    other: Creature | None,
    event: TriggerEvent,
    choice: str | None,
) -> PlannedUse | None:
    """Plan one way of using a trigger. `choice` answers its offer, with a slot level or one of its options."""
    power = usable.power
    slot, form = (int(choice), None) if choice and usable.spend == SLOT else (None, choice)
    on = "" if (power.whose or "self") == "self" else f"{event.subject}:{event.moment}"
    payment = price_power(resolution.table, bearer, usable, slot, on=on)
    values = bearer.sheet.values_with(payment.potency)
    if power.area:
        move = Use(bearer.id, usable.id, at=other.at if other else None)
        aim = aim_of(resolution.table, bearer, usable, move, values)
    elif power.aim == "self":
        aim = Aim((bearer.id,))
    elif other and _reaches(bearer, usable, other, values):
        aim = Aim((other.id,))
    else:
        return None
    return PlannedUse(bearer.id, usable, payment, aim, form or next(iter(power.options), None))


def _reaches(bearer: Creature, usable: UsablePower, other: Creature, values: Values) -> bool:
    power = usable.power.model_copy(update={"whose": None})  # A trigger's `whose` is whom it watches.
    if not is_affected(bearer, power, other, values) or other.sheet.is_unaffected_by(usable.id, bearer.id, power.tags):
        return False
    return power.range is None or is_in_aura(bearer, None, power.range, other, other.at)


def swing_of(creature: Creature, power: Power) -> int:
    """By how much a power moves a roll, or the number that the roll must meet."""
    added = [step.adjust for step in power.every_step if isinstance(step, AdjustStep)]
    lasting = (each for step in power.every_step if isinstance(step, EffectStep) for each in step.whole.modifiers)
    added += [modifier.add for modifier in lasting if "armor_class" in modifier.to]
    return sum(abs(evaluate_int(each, creature.sheet.values)) for each in added)


def _would_it_help(bearer: Creature, usable: UsablePower, event: TriggerEvent) -> str:
    """Say in a sentence whether a reaction that raises armour class, as Shield does, would stop the hit."""
    if not (raised := swing_of(bearer, usable.power)) or event.margin is None or event.armor_class is None:
        return ""
    armor_class = event.armor_class + raised
    if event.margin < raised:
        return f" {usable.name} would make it {armor_class}, and the attack would miss."
    if event.incoming < armor_class:
        return f" {usable.name} would make it {armor_class}, but a critical hit lands whatever the armour class."
    return f" {usable.name} would make it {armor_class}, but the attack would still hit."


def _question(resolution: Resolution, bearer: Creature, usable: UsablePower, event: TriggerEvent) -> MoveQuestion:
    other = resolution.table.creatures.get(event.other or "")
    # No card is shown until the move ends, so the question says how the attack went.
    attack = next((it for it in reversed(resolution.events) if isinstance(it, AttackRolled)), None)
    occasion = _OCCASIONS.get(event.moment, "").format(
        subject=resolution[event.subject].name,
        other=other.name if other else "something",
        action=event.action.name if event.action else "something",
        incoming=event.incoming,
        armor_class=event.armor_class,
        critically="critically " if "critical" in event.tags else "",
        with_roll=f", with {attack.test.total}" if attack else "",
    )
    if event.moment == "would-be-hit":
        occasion += _would_it_help(bearer, usable, event)
    options = map(str, slots_for(bearer, usable)) if usable.spend == SLOT else usable.power.options
    return MoveQuestion(
        creature=bearer.id,
        offer=usable.id,
        name=usable.name,
        text=f"{occasion} Does {bearer.name} use {usable.name}?".strip(),
        options=tuple(options),
        habit=usable.power.habit,
        margin=event.margin,
    )
