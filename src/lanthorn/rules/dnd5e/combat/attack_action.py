"""The Attack action and Multiattack: checking an attack, paying for it, and opting into features such as smites."""

from contextlib import suppress
from dataclasses import replace
from functools import reduce

from lanthorn.errors import IllegalError, InvalidError, RefusedError
from lanthorn.rules.dnd5e.combat.attack_rolls import attack_modifiers
from lanthorn.rules.dnd5e.combat.weapon_attacks import check_strike, check_target, make_strike
from lanthorn.rules.dnd5e.core.action_economy import Bill, action_bill, has_action
from lanthorn.rules.dnd5e.core.costs import price_power, require_guard
from lanthorn.rules.dnd5e.core.feature_names import feature_key
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.core.weapons import attack_of, check_off_hand, longest_range
from lanthorn.rules.dnd5e.events import PowerUsed
from lanthorn.rules.dnd5e.sheets import Attack, UsablePower
from lanthorn.rules.dnd5e.state.engine_state import YES, Creature, EngineState
from lanthorn.rules.dnd5e.state.moves import Multiattack, Strike
from lanthorn.rules.dnd5e.vocabulary.steps import StrikeStep
from lanthorn.rules.dnd5e.vocabulary.terms import Tags

_ATTACK_MOMENTS = ("attacks", "would-miss", "hits", "has-hit")


def make_attack(resolution: Resolution, strike: Strike) -> None:
    """Make one attack. The features that it opts into with `using` apply without a prompt."""
    strike, cost = check_attack(resolution.table, strike)
    resolution.record(*cost)
    if strike.using:
        resolution.opted = {(strike.actor, key): YES for key in strike.using}
        slotted = (it.id for it in _attack_triggers(resolution[strike.actor]) if it.spend == "slot" and strike.slot)
        resolution.opted |= {(strike.actor, key): str(strike.slot) for key in slotted if key in strike.using}
    make_strike(resolution, strike)


def check_attack(table: EngineState, strike: Strike) -> tuple[Strike, Bill]:
    """Refuse an attack that the rules do not allow now. Return it with names resolved to ids, and its cost."""
    actor, target = table.find(strike.actor), table.find(strike.target)
    attack = attack_of(actor, strike.attack)
    if strike.using or (actor.id, attack.id, target.id) != (strike.actor, strike.attack, strike.target):
        using = tuple(feature_key(actor, name) for name in strike.using)
        strike = replace(strike, actor=actor.id, attack=attack.id, target=target.id, using=using)
    cost = _cost(table, actor, attack, target, strike)
    tags, _ = check_strike(table, actor, attack, target, strike)
    if strike.using or strike.slot:
        _check_using(reduce(lambda paid, event: event.apply(paid), cost, table), actor, target, strike, tags)
    return strike, cost


def make_multiattack(resolution: Resolution, move: Multiattack) -> None:
    """Make each attack of a Multiattack in order, skipping any that has become impossible."""
    for strike in check_multiattack(resolution.table, move):
        if resolution[strike.actor].status == "up" and can_attack(resolution.table, strike):
            make_attack(resolution, strike)


def check_multiattack(table: EngineState, move: Multiattack) -> list[Strike]:
    """Return the first Multiattack routine with the most attacks possible now. Each of them must reach."""
    actor, targets = table.find(move.actor), [table.find(name).id for name in move.targets]
    if not targets:
        raise InvalidError("A Multiattack needs a target.")
    routines = [[each for each in way if each in actor.sheet.attacks] for way in actor.sheet.base.multiattack]
    ways = [
        [Strike(actor.id, attack, targets[min(i, len(targets) - 1)], using=move.using) for i, attack in enumerate(way)]
        for way in routines
        if way
    ]
    if not ways:
        raise IllegalError(f"{actor.name} has no Multiattack.")
    best = max(ways, key=lambda way: sum(can_attack(table, strike) for strike in way) / len(way))
    check_attack(table, next((strike for strike in best if can_attack(table, strike)), best[0]))
    for attack, target in ((actor.sheet.attacks[it.attack], table.creatures[it.target]) for it in best):
        check_target(table, actor, target, longest_range(attack), f"the {attack.name.lower()}", is_harmful=True)
    turn = table.encounter.turn if table.encounter else None
    if turn and not has_action(turn) and (not turn.attacks or any(it in actor.sheet.attacks for it in turn.attacks)):
        raise IllegalError(f"{actor.name} has already used this turn's action.")
    return best


def can_attack(table: EngineState, strike: Strike) -> bool:
    """Whether the attack could be made now."""
    try:
        check_attack(table, strike)
    except RefusedError:
        return False
    return True


def _cost(table: EngineState, actor: Creature, attack: Attack, target: Creature, strike: Strike) -> Bill:
    """Return an attack's cost: a feature that grants it, or else the Attack action or the off-hand attack."""
    for key in strike.using:
        if (usable := actor.sheet.powers.get(key)) and (kinds := _strike_given_by(usable)):
            if attack.tags.union(("any", attack.id, "ranged" if attack.reach is None else "melee")).isdisjoint(kinds):
                raise IllegalError(f"{usable.name} gives no attack with the {attack.name.lower()}.")
            return _paid_by(table, actor, usable, target)
    try:
        cost = action_bill(table, actor, "bonus_action" if strike.off_hand else "attack", attack.id)
    except IllegalError:
        # A bonus attack that a stat block gives by name, as a pounce gives a bite, needs no asking for.
        for usable in actor.sheet.powers.values() if attack.id in actor.sheet.base.attacks else ():
            if usable.power.cost == "bonus_action" and attack.id in _strike_given_by(usable):
                with suppress(IllegalError):
                    return _paid_by(table, actor, usable, target)
        raise
    if strike.off_hand:
        check_off_hand(table, actor, attack)
    return cost


def _paid_by(table: EngineState, actor: Creature, usable: UsablePower, target: Creature) -> Bill:
    require_guard(table, actor, usable, target)
    used = PowerUsed(actor=actor.id, power=usable.id, name=usable.name, kind="feature")
    return [*price_power(table, actor, usable).bill, used]


def _strike_given_by(usable: UsablePower) -> tuple[str, ...]:
    match usable.power.steps:
        case (StrikeStep(times=1) as step,):
            return step.strike
    return ()


def _attack_triggers(actor: Creature) -> list[UsablePower]:
    return [usable for moment in _ATTACK_MOMENTS for usable in actor.sheet.triggers.get(moment, ())]


def _check_using(table: EngineState, actor: Creature, target: Creature, strike: Strike, tags: Tags) -> None:
    """Refuse before the roll a feature that could not come into play, even on the best of rolls."""
    offers = {usable.id: usable for usable in reversed(_attack_triggers(actor)) if usable.id in strike.using}
    if strike.slot and not any(usable.spend == "slot" for usable in offers.values()):
        raise InvalidError("`slot` goes with a feature that spends one, such as a smite.")
    edge = attack_modifiers(table, actor, target, tags, strike.attack).net_edge
    for key in strike.using:
        if key in actor.sheet.states or (key in actor.sheet.powers and _strike_given_by(actor.sheet.powers[key])):
            continue
        if usable := offers.get(key):
            require_guard(table, actor, usable, target, tags | {"critical", edge or ""}, strike.attack)
            price_power(table, actor, usable, strike.slot if usable.spend == "slot" else None)
        elif not any(each.id == key and (each.effect.modifiers or each.effect.allows) for each in actor.sheet.borne):
            raise IllegalError(f"{key} is nothing that {actor.name} can add to an attack.")
