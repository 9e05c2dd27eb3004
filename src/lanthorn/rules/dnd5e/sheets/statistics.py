"""Armour class, hit points, speeds, saves and skills, each as its parts."""

from collections.abc import Iterator

from lanthorn.rules.dnd5e.sheets.effect_index import EffectIndex
from lanthorn.rules.number_parts import Part, Parts, ability_part, adjust_total, total
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.records import Armor
from lanthorn.rules.terms import ABILITY_NAMES, Ability, Skill, modifier


def armor_class(sheet: EffectIndex) -> Parts:
    """Return the parts of armour class, by the best formula that the creature has, with shield and bonuses."""
    suits = [_suit(sheet, item.name, it, item.rule.bonus) for item, it in sheet.worn if it.category != "shield"]
    shields = [Part(it.armor_class + item.rule.bonus, item.name) for item, it in sheet.worn if it.category == "shield"]
    best = max(suits or _unarmored(sheet), key=total)
    held = sorted(shields, key=lambda shield: shield.amount)[-1:]
    return sheet.adjust("armor_class", (*best, *held))


def _suit(sheet: EffectIndex, name: str, armor: Armor, bonus: int) -> Parts:
    suit = Part(armor.armor_class + bonus, name)
    if armor.max_dexterity == 0:  # Heavy armour ignores a penalty too.
        return (suit,)
    dexterity = modifier(sheet.scores["dex"])
    return suit, Part(min(dexterity, armor.max_dexterity or dexterity), ABILITY_NAMES["dex"])


def _unarmored(sheet: EffectIndex) -> Iterator[Parts]:
    if (printed := sheet.base.printed.get("armor_class")) is None:
        yield Part(10, "no armour"), ability_part(sheet.scores, "dex")
    else:
        yield (Part(printed, "stat block"),)
    for borne in sheet.borne:
        if (way := borne.effect.unarmored) and (way.with_shield or "shield" not in sheet.circumstances):
            yield Part(way.base, borne.name), *(ability_part(sheet.scores, ability) for ability in way.abilities)


def hit_points(sheet: EffectIndex) -> Parts:
    """Return the parts of maximum hit points. Constitution counts for every level, and each gives at least 1."""
    if (printed := sheet.base.printed.get("max_hp")) is not None:
        return sheet.adjust("max_hp", (Part(printed, "stat block"),))
    rolls, constitution = sheet.base.hit_point_rolls, modifier(sheet.scores["con"])
    gained = sum(max(1, face + constitution) for face in rolls)
    return sheet.adjust("max_hp", adjust_total((Part(sum(rolls), "Hit Dice"),), gained, "Constitution"))


def speeds(sheet: EffectIndex) -> dict[str, Parts]:
    """Return the parts of each speed. One that is granted as `walk` equals the walking speed."""
    granted = [
        (gait, feet, borne.name)
        for borne in sheet.borne
        for gait, feet in (borne.effect.grants.speeds.items() if borne.effect.grants else ())
    ]
    walk = max((feet for gait, feet, _ in granted if gait == "walk" and feet != "walk"), default=0)
    best = {"walk": Part(0, "no legs")}
    for gait, feet, name in granted:
        if (part := Part(walk if feet == "walk" else feet, name)).amount > best.get(gait, Part(0, "")).amount:
            best[gait] = part
    return {gait: _speed(sheet, part) for gait, part in best.items()}


def _speed(sheet: EffectIndex, base: Part) -> Parts:
    if not base.amount:
        return (base,)
    is_weighed_down = any(armor.min_strength > sheet.scores["str"] for _, armor in sheet.worn)
    burden = (Part(-10, "heavy armour"),) if is_weighed_down and "ignores-armor-weight" not in sheet.allows else ()
    parts = sheet.adjust("speed", (base, *burden))
    if "movement" in sheet.stops:
        return adjust_total(parts, 0, next(borne.name for borne in sheet.borne if "movement" in borne.effect.stops))
    return parts if total(parts) >= 0 else adjust_total(parts, 0, "at least 0")


def saving_throw(sheet: EffectIndex, ability: Ability) -> Parts:
    """Return the parts of a saving throw bonus, before any effect's modifier."""
    training = _proficiency(sheet) if ability in sheet.granted("saves") else ()
    return _or_printed(sheet, f"save:{ability}", (ability_part(sheet.scores, ability), *training))


def skill_check(sheet: EffectIndex, skill: Skill, ability: Ability | None = None) -> Parts:
    """Return the parts of a skill bonus, before modifiers. With an unusual ability, only training carries over."""
    usual = ability_part(sheet.scores, SRD.skills[skill].ability)
    parts = _or_printed(sheet, f"skill:{skill}", (usual, *_training(sheet, skill)))
    if ability in (None, SRD.skills[skill].ability):
        return parts
    training = total(parts) - usual.amount
    return ability_part(sheet.scores, ability or "str"), *([Part(training, "proficiency")] if training else [])


def is_trained(sheet: EffectIndex, skill: Skill) -> bool:
    """Whether the creature adds its proficiency bonus to a skill."""
    return bool(_training(sheet, skill)) or f"skill:{skill}" in sheet.base.printed


def _training(sheet: EffectIndex, skill: Skill) -> Parts:
    if skill in sheet.granted("expertise"):
        return (Part(2 * sheet.base.proficiency, "expertise"),)
    return _proficiency(sheet) if skill in sheet.granted("skills") else ()


def _proficiency(sheet: EffectIndex) -> Parts:
    return (Part(sheet.base.proficiency, "proficiency"),)


def _or_printed(sheet: EffectIndex, statistic: str, derived: Parts) -> Parts:
    """Prefer a stat block's printed bonus, except that a druid in Wild Shape takes the better of the two."""
    printed = sheet.base.printed.get(statistic)
    is_printed = printed is not None and (not sheet.base.hit_die or printed > total(derived))
    return sheet.overrule(statistic, (Part(printed or 0, "stat block"),) if is_printed else derived)
