"""Resolves one attack with a weapon or from a stat block, once its action is paid for."""

from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.combat.attack_rolls import finish_attack, roll_attack
from lanthorn.rules.dnd5e.combat.damage import roll_main_wound, roll_wound, with_rerolls
from lanthorn.rules.dnd5e.core.action_context import ActionContext
from lanthorn.rules.dnd5e.core.action_economy import Bill, pool_bill
from lanthorn.rules.dnd5e.core.cover import cover_between
from lanthorn.rules.dnd5e.core.d20_modifiers import D20Modifiers
from lanthorn.rules.dnd5e.core.guards import GuardContext
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.core.weapons import attack_tags, average_damage, can_wield, check_hands, longest_range
from lanthorn.rules.dnd5e.events import Wound
from lanthorn.rules.dnd5e.sheets import Attack, Parts
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import distance
from lanthorn.rules.dnd5e.state.moves import Strike
from lanthorn.rules.dnd5e.vocabulary.terms import NO_TAGS, Tags
from lanthorn.rules.srd.records import Damage


def check_strike(
    table: EngineState, actor: Creature, attack: Attack, target: Creature, strike: Strike
) -> tuple[Tags, Bill]:
    """Refuse an attack that cannot be made on that target. Return its tags, and the missile or use it spends."""
    check_target(table, actor, target, longest_range(attack), f"the {attack.name.lower()}", is_harmful=True)
    if target.id == actor.id:
        raise IllegalError(f"{actor.name} needs someone else to attack.")
    if "attacking" in actor.sheet.stops:
        raise IllegalError(f"{actor.name} cannot attack now.")
    check_hands(actor, attack, strike)
    tags = _tags(table, actor, attack, target, strike)
    if attack.guard and not GuardContext(table, actor, target, tags, attack.id).meets(attack.guard):
        raise IllegalError(f"The {attack.name.lower()} cannot be used on {target.name} now.")
    _check_holds(table, actor, attack, target)
    has_uses = attack.id in actor.sheet.base.attacks and attack.id in actor.sheet.pools
    pool = attack.missile or (attack.id if has_uses else None)
    spent = pool_bill(actor, pool) if pool else []
    return tags, [] if attack.missile and "melee" in tags else spent


def check_target(
    table: EngineState, actor: Creature, target: Creature, feet: int, what: str, *, is_harmful: bool
) -> None:
    """Refuse a target that is dead, out of range, behind a wall, or one that a charm protects."""
    if target.status == "dead" and is_harmful:
        raise IllegalError(f"{target.name} is already dead.")
    if actor.id != target.id and ("presence" in target.sheet.stops or "presence" in actor.sheet.stops):
        raise IllegalError(f"{target.name} is beyond {actor.name}'s reach for now.")
    if is_harmful and "harming-source" in actor.sheet.stops and target.id in actor.sheet.sources_of("harming-source"):
        raise IllegalError(f"{actor.name} is charmed by {target.name}, and cannot harm them.")
    if table.encounter:  # With no grid they share a square, and so only one who has left is out of reach.
        if (away := distance(actor, target)) > feet:
            raise IllegalError(f"{target.name} is {away} feet away, and {what} reaches {feet}.")
        if cover_between(table, actor, target) == "total":
            raise IllegalError(f"{target.name} has total cover.")


def best_strike(table: EngineState, actor: Creature, target: Creature, kinds: tuple[str, ...]) -> Strike | None:
    """Return the most damaging attack possible on a target, of those ids or the kinds `melee`, `ranged`, `any`."""
    for attack in sorted(actor.sheet.attacks.values(), key=average_damage, reverse=True):
        strike = Strike(actor.id, attack.id, target.id)
        try:
            tags, _ = check_strike(table, actor, attack, target, strike)
        except IllegalError:
            continue
        if can_wield(actor, attack) and not tags.union(("any", attack.id)).isdisjoint(kinds):
            return strike
    return None


def make_strike(resolution: Resolution, strike: Strike, more: Tags = NO_TAGS) -> None:
    """Spend an attack's missile, roll it, and deal its damage. The `Strike` must name everything by id."""
    actor, target = resolution[strike.actor], resolution[strike.target]
    attack = actor.sheet.attacks[strike.attack]
    tags, spent = check_strike(resolution.table, actor, attack, target, strike)
    resolution.record(*spent)
    action = ActionContext(
        actor=actor.id,
        source=actor.id,
        id=attack.id,
        name=attack.name,
        potency=actor.sheet.own_potency,
        tags=tags | more,
        text=attack.text,
        weapon_type=attack.damage[0].type if attack.damage else None,
    )
    if (outcome := roll_attack(resolution, action, target.id, attack.to_hit, ruled=strike.edge)) is None:
        return
    if outcome != "miss" and (damage := _damage_of(actor, attack, strike, tags)):
        action.blows[target.id] = _roll_damage(resolution, action, attack, damage, target.id)
    finish_attack(resolution, action, target.id, outcome, () if outcome == "miss" else attack.hit)


def _check_holds(table: EngineState, actor: Creature, attack: Attack, target: Creature) -> None:
    if not (rule := actor.sheet.base.attacks.get(attack.id)) or not rule.holds:
        return
    holds = ((each.id, active) for each in table.creatures.values() for active in each.effects if active.tether)
    held = {who for who, active in holds if (active.source, active.id) == (actor.id, attack.id)}
    if len(held) >= rule.holds and target.id not in held:
        raise IllegalError(f"{actor.name}'s {attack.name.lower()} is busy holding someone else.")


def _tags(table: EngineState, actor: Creature, attack: Attack, target: Creature, strike: Strike) -> Tags:
    feet = distance(actor, target) if table.encounter else 0
    is_ranged = attack.reach is None or feet > attack.reach
    tags = attack_tags(attack, is_ranged=is_ranged, two_handed=strike.two_handed, off_hand=strike.off_hand)
    if strike.knock_out and is_ranged:
        raise IllegalError("Only a melee attack can knock a creature out.")
    if is_ranged and attack.range and feet > attack.range.normal:
        return tags | {"long-range"}
    return tags | {"knock-out"} if strike.knock_out else tags


def _damage_of(actor: Creature, attack: Attack, strike: Strike, tags: Tags) -> tuple[Damage, ...]:
    if attack.half_strength_damage and 2 * actor.hp <= actor.sheet.max_hp:
        return attack.half_strength_damage
    if "ranged" in tags:
        return attack.ranged_damage or attack.damage
    return (attack.two_handed_damage if strike.two_handed else None) or attack.damage


def _roll_damage(
    resolution: Resolution, action: ActionContext, attack: Attack, damage: tuple[Damage, ...], target: str
) -> list[Wound]:
    actor, (main, *others) = resolution[action.actor], damage
    at = GuardContext(resolution.table, actor, resolution[target], action.tags, action.id)
    d20 = D20Modifiers().gather("damage", at)
    wounds = roll_main_wound(resolution, action, main.dice, main.type, _bonus(actor, attack, action.tags), d20)
    action.is_boosted = True
    if "critical" in action.tags and "d" in main.dice:
        die = "d" + main.dice.partition("d")[2].split("+")[0].split("-")[0]
        for extra in actor.sheet.bonuses("critical_dice", action.tags, action.id):
            rolled = resolution.roll(with_rerolls(f"{extra.amount}{die}", d20), actor.id, extra.reason)
            amount = rolled.total
            wounds.append(Wound(type=main.type, rolled=amount, amount=amount, roll=rolled, reason=extra.reason))
    return wounds + [roll_wound(resolution, action, part.dice, part.type) for part in others]


def _bonus(actor: Creature, attack: Attack, tags: Tags) -> Parts:
    if attack.ability is None:
        return attack.magic
    is_left_out = "off-hand" in tags and attack.ability.amount > 0 and "off-hand-modifier" not in actor.sheet.allows
    return attack.magic if is_left_out else (attack.ability, *attack.magic)
