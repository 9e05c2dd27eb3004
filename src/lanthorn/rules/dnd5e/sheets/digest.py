"""A sheet in a few lines, for a prompt."""

from collections.abc import Iterator
from functools import lru_cache

from lanthorn.rules.dnd5e.content.spells import spell_of
from lanthorn.rules.dnd5e.core.weapons import attack_tags
from lanthorn.rules.dnd5e.sheets import Attack, Parts, Sheet, sheet_of, total
from lanthorn.rules.dnd5e.sheets.statistics import is_trained
from lanthorn.rules.dnd5e.state.builds import Build, CharacterBuild
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.digests import digest
from lanthorn.rules.srd.records import Damage
from lanthorn.rules.terms import modifier


@lru_cache(maxsize=256)
def sheet_digest(build: Build) -> str:
    """The part of a sheet that seldom changes, and so leaves out armour class and attacks, which go by what is held."""
    sheet = sheet_of(build)
    trained = {skill: total(parts) for skill, parts in sheet.skills.items() if is_trained(sheet, skill)}
    spells = {key: digest(SRD.spells[key]) if key in SRD.spells else ways[0].name for key, ways in sheet.spells.items()}
    lines = [
        f"{sheet.description}. Max HP {sheet.max_hp}, speed {sheet.speed} ft.",
        ", ".join(f"{ability.upper()} {modifier(score):+}" for ability, score in sheet.scores.items()),
        "Saves: " + ", ".join(f"{ability.upper()} {total(parts):+}" for ability, parts in sheet.saves.items()),
        f"Passive Perception {total(sheet.passive('perception'))}"
        + "".join(f", {sense} {feet} ft." for sense, feet in sheet.senses.items()),
        "Skills: " + (", ".join(f"{skill} {bonus:+}" for skill, bonus in trained.items()) or "none"),
        *([f"Tools: {', '.join(sorted(tools))}"] if (tools := sheet.granted("tools")) else []),
        *(f"Multiattack: {', '.join(routine)}" for routine in sheet.base.multiattack),
        *_describe_class_table(build),
        *_describe_spellcasting(sheet),
        *(f"[{feature_id}] {digest(feature)}" for feature_id, feature in sheet.features.items()),
        *(f"[{spell_id}] {text}" for spell_id, text in spells.items()),
    ]
    return "\n".join(lines)


def describe_attacks(sheet: Sheet) -> list[str]:
    """Each attack as it is usually made, such as `longsword +5, 1d8+3 slashing`."""
    return [_describe_attack(sheet, attack) for attack in sheet.attacks.values()]


def usual_bonuses(sheet: Sheet, attack: Attack) -> tuple[Parts, Parts]:
    """What it adds to hit and to damage when nothing unusual is going on."""
    tags = attack_tags(attack, is_ranged=attack.reach is None)
    damage = (*filter(None, [attack.ability]), *attack.magic, *sheet.bonuses("damage", tags, attack.id))
    return (*attack.to_hit, *sheet.bonuses("attack", tags, attack.id)), damage


def _describe_class_table(build: Build) -> Iterator[str]:
    """Give the class table's numbers at this level, since a feature's text has only those that it starts with."""
    if isinstance(build, CharacterBuild) and (columns := SRD.classes[build.class_id].levels[build.level - 1].columns):
        yield "At this level, whatever a feature's text says: " + ", ".join(" ".join(column) for column in columns)


def _describe_spellcasting(sheet: Sheet) -> Iterator[str]:
    if sheet.casting is None:
        return
    slots = ", ".join(f"{pool.id} x{pool.size}" for pool in sheet.pools.values() if pool.id.startswith("slot-"))
    yield f"Spell save DC {sheet.own_potency.dc}, spell attack {sheet.own_potency.attack:+}. Slots: {slots or 'none'}"
    yield f"Spells ready: {', '.join(sheet.spells)}"
    if sheet.casting.prepares == "book":
        book = ((key, spell_of(key, sheet.base.homebrew)) for key in sheet.base.known)
        yield "Spellbook: " + ", ".join(key + " (ritual)" * spell.ritual for key, spell in book if spell.level)


def _describe_attack(sheet: Sheet, attack: Attack) -> str:
    to_hit, extra = map(total, usual_bonuses(sheet, attack))
    damage = " plus ".join(f"{part.dice} {part.type}" for part in with_bonus(attack.damage, extra))
    reach = f", range {attack.range.normal}/{attack.range.long}" if attack.range else ""
    return f"{attack.id} {to_hit:+}, {damage or 'no damage'}{reach}"


def with_bonus(damage: tuple[Damage, ...], bonus: int) -> tuple[Damage, ...]:
    """Return an attack's damage with a bonus added to its first part."""
    return tuple(Damage(add_bonus(it.dice, 0 if place else bonus), it.type) for place, it in enumerate(damage))


def add_bonus(dice: str, bonus: int) -> str:
    """Write dice, or a plain number, with a bonus added."""
    if dice.isdigit():
        return str(max(0, int(dice) + bonus))
    return f"{dice}{bonus:+}" if bonus else dice
