"""Applies a campaign's house rules in the 5e engine: bonuses, flanking, critical hits, rests and potions.

Each use is recorded beside the roll that it touches.
"""

from dataclasses import replace

from lanthorn.rules.dnd5e.core.d20_modifiers import D20Modifiers
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import HouseRuleApplied, Noted, Wound
from lanthorn.rules.dnd5e.sheets import UsablePower
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import FEET, is_within, space_of
from lanthorn.rules.dnd5e.vocabulary.terms import Tags
from lanthorn.rules.number_parts import Part
from lanthorn.rules.systems import house_rules as house
from lanthorn.rules.systems.formulas import fill_formula, key_of
from lanthorn.rules.systems.house_rules import E, HouseRule, select_rules
from lanthorn.rules.systems.mechanics import BONUS_NAMES
from lanthorn.rules.terms import ABILITY_NAMES


def use_house_rules(resolution: Resolution, kind: type[E], tags: Tags = frozenset()) -> list[tuple[HouseRule, E]]:
    """Return the house rules of a kind that take precedence, and record the use of each."""
    found = select_rules(resolution.table.house_rules, kind, tags)
    resolution.record(*(HouseRuleApplied(rule.id) for rule, _ in found))
    return found


def house_rule_d20(resolution: Resolution, actor: Creature, tags: Tags, d20: D20Modifiers) -> None:
    """Apply house rules to the party's checks, and to its saves and attacks where a rule names them."""
    if actor.side != "party":
        return
    spelled_out = (name for ability, name in ABILITY_NAMES.items() if ability in tags)
    names = frozenset(map(key_of, (*tags, *spelled_out)))
    for rule, bonus in use_house_rules(resolution, house.CheckBonus, names):
        d20.parts.append(Part(bonus.value, rule.name))
    for rule, edge in use_house_rules(resolution, house.EdgeEffect, names):
        d20.add_edge(edge.kind, rule.name)
    for rule, dice in use_house_rules(resolution, house.OtherDice, names):
        d20.instead = fill_formula(dice.value, dict.fromkeys(BONUS_NAMES, 0))
        d20.parts.append(Part(0, rule.name))
    shifts = (rule for rule in resolution.table.house_rules if isinstance(getattr(rule.effect, "value", None), int))
    for rule, bands in select_rules(list(shifts), house.MovedBands, names):
        resolution.record(HouseRuleApplied(rule.id))
        d20.parts.append(Part(-bands.value if isinstance(bands.value, int) else 0, rule.name))


def house_rule_attack(resolution: Resolution, actor: Creature, target: Creature, tags: Tags, d20: D20Modifiers) -> None:
    """Apply house rules to an attack roll. Flanking works for both sides."""
    house_rule_d20(resolution, actor, tags | {"attack"}, d20)
    if "melee" in tags and resolution.table.has_grid and _is_flanking(resolution, actor, target):
        for rule, effect in use_house_rules(resolution, house.Flanking):
            if isinstance(effect.value, str | bool):
                d20.add_edge("advantage", rule.name)
            else:
                d20.parts.append(Part(effect.value, rule.name))


def house_rule_critical(resolution: Resolution, wounds: list[Wound]) -> list[Wound]:
    """Apply any house rule for a critical hit's damage."""
    for rule, effect in use_house_rules(resolution, house.MaximumCritical):
        return [_maximize(wound, rule.name, is_half=effect.value == "half") for wound in wounds]
    return wounds


def hours_of_rest(resolution: Resolution, length: str) -> float:
    """How long a short or a long rest takes."""
    lengths = house.Lengths()
    for rule, effect in use_house_rules(resolution, house.RestLengths):
        lengths = effect.value
        resolution.record(Noted(f"By the {rule.name}, a {length} rest takes {getattr(lengths, length):g} hours."))
    return lengths.short if length == "short" else lengths.long


def quicken_potion(table: EngineState, usable: UsablePower) -> UsablePower:
    """Make a potion cost a bonus action, if a house rule allows it and one is left. Else it takes an action."""
    is_possible = table.encounter and not table.encounter.turn.bonus_action and usable.power.cost == "action"
    if is_possible and _is_a_potion(usable) and select_rules(table.house_rules, house.QuickPotions):
        return replace(usable, power=usable.power.model_copy(update={"cost": "bonus_action"}))
    return usable


def note_quick_potion(resolution: Resolution, usable: UsablePower) -> None:
    """Record the house rule's use, if a potion is being drunk as a bonus action."""
    if resolution.table.house_rules and usable.power.cost == "bonus_action" and _is_a_potion(usable):
        for rule, _ in use_house_rules(resolution, house.QuickPotions):
            resolution.record(Noted(f"By the {rule.name}, drinking is a bonus action."))


def _is_a_potion(usable: UsablePower) -> bool:
    item = usable.borne and usable.borne.item
    return bool(item and item.rule.consumable and "potion" in item.name.casefold())


def _maximize(wound: Wound, reason: str, *, is_half: bool) -> Wound:
    kept = [die for die in wound.roll.dice if die.kept] if wound.roll else []
    more = sum(die.sides - die.value for die in kept[: len(kept) // 2 if is_half else None])
    modifiers = (*wound.modifiers, Part(more, reason))
    return replace(wound, rolled=wound.rolled + more, amount=wound.amount + more, modifiers=modifiers)


def _is_flanking(resolution: Resolution, actor: Creature, target: Creature) -> bool:
    """Whether an able ally is beside the target too, on an opposite side or corner."""
    allies = (it for it in resolution.table.fighters() if it.side == actor.side and it.id not in (actor.id, target.id))
    beside = [each for each in allies if each.is_able and is_within(each, target, FEET)]
    pairs = ((mine, theirs) for ally in beside for mine in space_of(actor) for theirs in space_of(ally))
    return is_within(actor, target, FEET) and any(_are_opposite(target, *pair) for pair in pairs)


def _are_opposite(target: Creature, one: Square, other: Square) -> bool:
    def side(square: Square) -> tuple[int, ...]:
        span = target.sheet.span
        return tuple((at >= start + span) - (at < start) for at, start in zip(square, target.square, strict=True))

    return any(side(one)) and side(one) == tuple(-way for way in side(other))
