"""The DM's answers to questions about a hero's own sheet."""

import re
from collections.abc import Callable

from lanthorn.dm.guided.phrases import says_name
from lanthorn.dm.guided.readings import ClauseContext
from lanthorn.rules.dnd5e.characters.inventory import format_coins, format_goods
from lanthorn.rules.dnd5e.sheets import total
from lanthorn.rules.dnd5e.sheets.digest import describe_attacks
from lanthorn.rules.dnd5e.sheets.usable_powers import SLOT
from lanthorn.rules.dnd5e.state.builds import CharacterBuild


def _health(at: ClauseContext) -> str:
    conditions = f", and are {' and '.join(sorted(at.hero.conditions))}" if at.hero.conditions else ""
    companions = (it for it in at.state.party if it.is_character and it.id != at.hero_id)
    others = (f" {it.name} has {it.hp} of {it.sheet.max_hp}." for it in companions)
    return f"You have {at.hero.hp} of {at.hero.sheet.max_hp} hit points{conditions}.{''.join(others)}"


def _gear(at: ClauseContext) -> str:
    if not isinstance(build := at.hero.build, CharacterBuild):
        return "You carry nothing of note."
    gear = format_goods(build, {line.item: line.quantity for line in build.gear if line.quantity})
    return f"You carry {format_coins(build.copper)}{gear and ', and: '}{gear}."


def _spells(at: ClauseContext) -> str:
    sheet = at.hero.sheet
    slots = "".join(f" {it.name}: {at.hero.left(key)} of {it.size}." for key, it in sheet.pools.items() if SLOT in key)
    names = ", ".join(ways[0].name for ways in sheet.spells.values())
    dc = f" Your spell save DC is {sheet.own_potency.dc}." if sheet.casting else ""
    return f"You can cast {names}.{slots}{dc}" if names else "You have no spells."


def _sheet(at: ClauseContext) -> str:
    hero, sheet = at.hero, at.hero.sheet
    if skill := next((key for key in sheet.skills if says_name(at.clause.text, key)), None):
        name = skill.replace("-", " ").title()
        return f"You have {name} {total(sheet.skills[skill]):+}, and {total(sheet.passive(skill))} passively."
    scores = ", ".join(f"{ability.upper()} {score}" for ability, score in sheet.scores.items())
    attacks = re.sub(r"(?<=[a-z])-(?=[a-z])", " ", "; ".join(describe_attacks(sheet)))  # They are named by their ids.
    powers = ", ".join(usable.name for usable in sheet.powers.values() if usable.borne)
    xp = f", {hero.build.xp:,} XP" if isinstance(hero.build, CharacterBuild) else ""
    return (
        f"**{hero.name}**, {sheet.description}{xp}: {hero.hp} of {sheet.max_hp} hit points, armour class "
        f"{sheet.armor_class}, speed {sheet.speed} feet. {scores}. Attacks: {attacks}.{powers and f' Also: {powers}.'}"
    )


SHEET_ANSWERS: dict[str, Callable[[ClauseContext], str | None]]
SHEET_ANSWERS = {"health": _health, "gear": _gear, "spells": _spells, "sheet": _sheet}
