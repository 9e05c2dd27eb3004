"""Whether a power or a spell can be used now, and what it costs: actions, uses, slots and items."""

from dataclasses import dataclass, replace

from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.core.action_economy import Bill, action_bill, casting_bill, pool_bill
from lanthorn.rules.dnd5e.core.auras import sheet_in
from lanthorn.rules.dnd5e.core.guards import GuardContext
from lanthorn.rules.dnd5e.events import GearChanged, TurnMarked
from lanthorn.rules.dnd5e.sheets import UsablePower, total
from lanthorn.rules.dnd5e.sheets.usable_powers import SLOT, slot_id
from lanthorn.rules.dnd5e.state.active_effects import Potency
from lanthorn.rules.dnd5e.state.builds import Gear
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.vocabulary.formulas import evaluate_int
from lanthorn.rules.dnd5e.vocabulary.records import SpellRule
from lanthorn.rules.dnd5e.vocabulary.terms import NO_TAGS, Tags
from lanthorn.rules.srd.prose import ordinal

SLOT_LEVELS = range(1, 10)

_IN_WORDS = {
    "clear-to-flee": "to be out of reach, and at the edge of the field, over 60 feet away or out of sight",
    "own-turn": "to be their own turn",
    "attack-action": "the Attack action first",
    "first-round": "the first round of a fight",
    "first-attack": "the turn's first attack",
    "sees-other": "sight of the target",
    "seen-by-other": "to be seen by the target",
    "shadow": "dim light or darkness",
}


@dataclass(frozen=True, slots=True)
class PowerCost:
    """What one use of a power costs, and the potency that this pays for."""

    bill: Bill
    potency: Potency


def price_power(
    table: EngineState,
    actor: Creature,
    usable: UsablePower,
    slot: int | None = None,
    amount: int | None = None,
    on: str = "",
) -> PowerCost:
    """Work out a power's cost, and refuse one that cannot be paid.

    `on` is the creature that a trigger watches, since "once a turn" then means once for each.
    """
    power = usable.power
    is_automatic = bool(power.at) and power.cost == "free"
    bill_for = casting_bill if isinstance(power, SpellRule) else action_bill
    cost = [] if is_automatic else bill_for(table, actor, power.cost, usable.id)
    if power.once_per_turn and table.encounter:
        mark = f"{actor.id}:{usable.id}:{on}"
        if mark in table.encounter.turn.marks:
            raise IllegalError(f"{usable.name} can be used only once in a turn.")
        cost.append(TurnMarked(mark))
    if power.takes_amount and (amount is None or amount < 1):
        raise InvalidError(f"{usable.name} needs an `amount` of at least 1.")
    if slot is None and (power.slot_levels or (usable.spend == SLOT and not isinstance(power, SpellRule))):
        slot = amount if amount != 1 else None  # For a feature that trades in slots, either names the level.
    potency = _potency(actor, usable, slot_level(actor, usable, slot), amount or 0)
    if isinstance(power, SpellRule):
        cost += _casting_costs(table, actor, power)
    return PowerCost(cost + _resource_costs(actor, usable, potency), potency)


def slots_for(actor: Creature, usable: UsablePower) -> list[int]:
    """Return the levels of the spell slots that the actor has left and could spend on this power."""
    least = max(1, usable.power.level) if isinstance(usable.power, SpellRule) else 1
    return [level for level in range(least, SLOT_LEVELS.stop) if actor.left(slot_id(level))]


def require_guard(
    table: EngineState,
    actor: Creature,
    usable: UsablePower,
    other: Creature | None,
    tags: Tags = NO_TAGS,
    named: str = "",
) -> None:
    """Refuse a power whose guard does not hold, and say what it asks for."""
    power, at = usable.power, GuardContext(table, actor, other, tags, named)
    if at.meets(power, usable.borne):
        return
    lacking = [" or ".join(choices) for choices in power.when if not any(word in at for word in choices)]
    if "in-fight" in lacking:
        raise IllegalError(f"There is no fight in which to use {usable.name}.")
    barring = [f"no {word}" for word in power.unless if word in at]
    after = (f"an attack with a {tag} first" for tag in power.after)
    having = power.bearer.has if power.bearer and actor.sheet.states.isdisjoint(power.bearer.has) else ()
    needs = ", ".join((*(_IN_WORDS.get(it, it) for it in lacking), *barring, *after, *having)).replace("-", " ")
    raise IllegalError(f"{actor.name} cannot use {usable.name} now." + (f" It needs: {needs}." if needs else ""))


def slot_level(actor: Creature, usable: UsablePower, slot: int | None) -> int | None:
    """Return the slot level that a power is used at: the one asked for, or else the lowest that will do."""
    if most := usable.power.slot_levels:
        if not 0 < (slot or 1) <= most:
            raise IllegalError(f"{usable.name} is for slots of 1st to {ordinal(most)} level.")
        return slot or 1
    level = usable.power.level if isinstance(usable.power, SpellRule) else None
    if usable.spend != SLOT:
        fixed = usable.slot or level
        if slot and level is not None and slot != fixed:
            raise IllegalError(f"{usable.name} is cast without a slot, and cannot be raised to level {slot}.")
        return slot if level is None else fixed
    if slot is not None and slot not in range(level or 1, SLOT_LEVELS.stop):
        raise IllegalError(f"{usable.name} needs a slot of {ordinal(level or 1)} level or higher, up to 9th.")
    chosen = slot or next(iter(slots_for(actor, usable)), None)
    if chosen is None or not actor.left(slot_id(chosen)):
        kind = f"{ordinal(chosen)}-level" if chosen else "spell"
        raise IllegalError(f"{actor.name} has no {kind} slot left for {usable.name}.")
    return chosen


def _potency(actor: Creature, usable: UsablePower, slot: int | None, amount: int) -> Potency:
    power, active = usable.power, usable.borne.active if usable.borne else None
    if active and active.potency and not isinstance(power, SpellRule):
        return replace(active.potency, amount=amount or active.potency.amount)
    potency, tags = actor.sheet.potency(usable.borne), power.tags
    if isinstance(power, SpellRule):
        overruled = actor.sheet.base.overrides.numbers
        return replace(
            potency,
            dc=overruled.get("spell_dc", potency.dc + total(actor.sheet.bonuses("spell_dc", NO_TAGS))),
            attack=overruled.get("spell_attack", potency.attack),
            slot=slot,
            up=(slot or 0) - power.level,
            tags=("spell", "magical", power.school, *([] if power.level else ["cantrip"]), *tags),
        )
    return replace(potency, slot=slot, amount=amount, tags=tags)


def _casting_costs(table: EngineState, actor: Creature, spell: SpellRule) -> Bill:
    """Check that a spell may be cast now, and return the events that record the casting.

    After a bonus action spell, the only other in that turn is a cantrip that takes one action.
    """
    sheet = sheet_in(table, actor)
    if "untrained-armor" in sheet.circumstances:
        raise IllegalError(f"{actor.name} cannot cast spells in armour that they are not trained in.")
    if "casting" in sheet.stops or (actor.disguise and "casts-in-any-shape" not in sheet.allows):
        raise IllegalError(f"{actor.name} cannot cast spells now.")
    if "V" in spell.components and "speech" in sheet.stops:
        raise IllegalError(f"{spell.name} must be spoken, and {actor.name} cannot speak.")
    if table.encounter is None or not table.is_turn_of(actor) or (not spell.level and spell.cost == "action"):
        return []
    marks = table.encounter.turn.marks
    if "bonus-spell" in marks or (spell.cost == "bonus_action" and "spell" in marks):
        raise IllegalError("In a turn with a bonus-action spell, the only other spell can be a cantrip of one action.")
    return [TurnMarked("bonus-spell" if spell.cost == "bonus_action" else "spell")]


def _resource_costs(actor: Creature, usable: UsablePower, potency: Potency) -> Bill:
    if usable.spend == SLOT:
        return pool_bill(actor, slot_id(potency.slot or 1)) + (pool_bill(actor, usable.limit) if usable.limit else [])
    item = usable.borne.item if usable.borne else None
    if item and item.rule.consumable and not usable.spend and not usable.power.at:
        held = next(each for each in actor.sheet.base.gear if each.item.id == item.id)
        return [GearChanged(actor.id, Gear(item.id, held.quantity - 1, held.equipped, held.attuned))]
    if not usable.spend:
        return []
    return pool_bill(actor, usable.spend, evaluate_int(usable.power.price, actor.sheet.values_with(potency)))
