"""The attacks on a sheet: a character's weapons, or those in a stat block."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from lanthorn.rules.dnd5e.content.items import Item
from lanthorn.rules.dnd5e.sheets.effect_index import EffectIndex
from lanthorn.rules.dnd5e.vocabulary.effects import Steps
from lanthorn.rules.dnd5e.vocabulary.formulas import Values, average, evaluate, evaluate_int
from lanthorn.rules.dnd5e.vocabulary.guards import Guard
from lanthorn.rules.dnd5e.vocabulary.records import AttackRule
from lanthorn.rules.dnd5e.vocabulary.traits import WeaponChange
from lanthorn.rules.number_parts import Part, Parts, ability_part
from lanthorn.rules.srd.records import Damage, Range, Weapon
from lanthorn.rules.terms import ABILITIES, Ability

_AMMUNITION = {"bow": "arrow", "crossbow": "crossbow-bolt", "sling": "sling-bullet", "blowgun": "blowgun-needle"}


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Attack:
    """A carried weapon, or an attack in a stat block. `missile` is what a ranged attack with it uses up."""

    id: str
    name: str
    to_hit: Parts
    reach: int | None
    range: Range | None
    damage: tuple[Damage, ...]
    tags: frozenset[str]
    ranged_damage: tuple[Damage, ...] | None = None
    two_handed_damage: tuple[Damage, ...] | None = None
    half_strength_damage: tuple[Damage, ...] | None = None
    ability: Part | None = None
    magic: Parts = ()
    copies: int = 1
    missile: str | None = None
    text: str = ""
    guard: Guard | None = None
    hit: Steps = ()


def attacks_of(sheet: EffectIndex) -> dict[str, Attack]:
    """Everything that it can attack with, by id."""
    if sheet.base.challenge_rating is not None:
        found = [_stat_block_attack(key, rule) for key, rule in sheet.base.attacks.items()]
    else:
        carried = ((each.item, each.item.base, each.quantity) for each in sheet.base.gear)
        found = [_weapon(sheet, item, base, count) for item, base, count in carried if isinstance(base, Weapon)]
        found.append(_unarmed_strike(sheet))
    return {attack.id: _apply_changes(sheet, attack) for attack in found}


def _stat_block_attack(attack_id: str, rule: AttackRule) -> Attack:
    return Attack(
        id=attack_id,
        name=rule.name,
        to_hit=(Part(rule.bonus, "stat block"),),
        reach=rule.reach if rule.reach is not None or rule.range else 5,
        range=rule.range,
        damage=rule.damage,
        tags=frozenset(rule.tags),
        ranged_damage=rule.ranged_damage,
        two_handed_damage=rule.two_handed_damage,
        half_strength_damage=rule.half_strength_damage,
        text=rule.text,
        guard=rule if rule.needs_state or rule.when or rule.unless else None,
        hit=rule.hit,
    )


def _weapon(sheet: EffectIndex, item: Item, weapon: Weapon, copies: int) -> Attack:
    ability: Ability = "str" if weapon.reach else "dex"
    if "finesse" in weapon.properties:
        ability = "dex" if sheet.scores["dex"] > sheet.scores["str"] else "str"
    modifier, magic = ability_part(sheet.scores, ability), (Part(item.rule.bonus, "magic"),) if item.rule.bonus else ()
    is_trained = not sheet.granted("weapons").isdisjoint((weapon.category, weapon.id))
    return Attack(
        id=item.id,
        name=item.name,
        to_hit=(modifier, *([Part(sheet.base.proficiency, "proficiency")] if is_trained else []), *magic),
        reach=weapon.reach,
        range=weapon.range,
        damage=(weapon.damage,) if weapon.damage else (),
        two_handed_damage=(weapon.two_handed_damage,) if weapon.two_handed_damage else None,
        tags=frozenset((ability, *_tags(weapon), *item.rule.tags)),
        ability=modifier,
        magic=magic,
        copies=copies,
        missile=_missile(item, weapon) if sheet.base.counts_ammunition else None,
        text=item.text,
    )


def _tags(weapon: Weapon) -> Iterator[str]:
    yield from ("weapon", "melee-weapon" if weapon.reach else "ranged-weapon", *weapon.properties)
    is_simple_melee = weapon.category == "simple" and weapon.reach
    if weapon.id == "shortsword" or (is_simple_melee and weapon.properties.isdisjoint(("heavy", "two-handed"))):
        yield "monk-weapon"


def _missile(item: Item, weapon: Weapon) -> str | None:
    if "ammunition" not in weapon.properties:
        return item.id if weapon.range else None
    return _AMMUNITION.get(weapon.id.partition("-")[0], _AMMUNITION["bow"])


def _unarmed_strike(sheet: EffectIndex) -> Attack:
    strength = ability_part(sheet.scores, "str")
    return Attack(
        id="unarmed-strike",
        name="Unarmed strike",
        to_hit=(strength, Part(sheet.base.proficiency, "proficiency")),
        reach=5,
        range=None,
        damage=(Damage("1", "bludgeoning"),),
        tags=frozenset(("str", "weapon", "unarmed", "monk-weapon")),
        ability=strength,
    )


def _apply_changes(sheet: EffectIndex, attack: Attack) -> Attack:
    for borne in sheet.borne:
        for change in borne.effect.weapons:
            chosen = borne.item.id if borne.item else borne.active.form if borne.active else None
            facts = attack.tags | sheet.circumstances | ({"this-weapon"} if chosen == attack.id else set())
            if change.admits(facts) and (not change.named or attack.id.rpartition(":")[2] in change.named):
                attack = _with_change(sheet, attack, change, borne.name, sheet.values_for(borne))
    return attack


def _with_change(sheet: EffectIndex, attack: Attack, change: WeaponChange, reason: str, values: Values) -> Attack:
    if change.die is not None:
        die = str(evaluate(change.die, values))
        two_handed = attack.two_handed_damage and _at_least(attack.two_handed_damage, die)
        attack = replace(attack, damage=_at_least(attack.damage, die), two_handed_damage=two_handed)
    ability = (sheet.casting and sheet.casting.ability) if change.ability == "spellcasting" else change.ability
    if ability and attack.ability and (better := ability_part(sheet.scores, ability)).amount > attack.ability.amount:
        tags = attack.tags.difference(ABILITIES) | {ability}
        attack = replace(attack, ability=better, to_hit=(better, *attack.to_hit[1:]), tags=tags)
    if bonus := evaluate_int(change.bonus, values):
        part = Part(bonus, reason)
        attack = replace(attack, to_hit=(*attack.to_hit, part), magic=(*attack.magic, part))
    return replace(attack, tags=attack.tags | {"magical"}) if change.magical else attack


def _at_least(damage: tuple[Damage, ...], die: str) -> tuple[Damage, ...]:
    if damage and average(die) > average(damage[0].dice):
        return Damage(die, damage[0].type), *damage[1:]
    return damage
