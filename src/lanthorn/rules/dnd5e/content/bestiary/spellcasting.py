"""A monster's Spellcasting and Innate Spellcasting."""

import re
from typing import Any

from lanthorn.rules.dnd5e.content.bestiary.entries import RawRule
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.source import Row


def parse_spellcasting(printed: Row) -> RawRule:
    """Parse a monster's casting ability, slots and spells from the SRD's data."""
    slots = printed.get("slots", {})
    casting = {
        "ability": printed["ability"]["index"],
        "dc": printed.get("dc"),
        "attack": printed.get("modifier") or None,
        "level": printed.get("level"),
        "slots": [slots[level] for level in sorted(slots)],
    }
    spells = [{"spell": _spell_id(each), "uses": _uses(each)} for each in printed["spells"]]
    limits = [f"{each['name']}: {each['notes']}." for each in printed["spells"] if "only" in each.get("notes", "")]
    return {"casting": casting, "grants": {"spells": spells}, "partial": " ".join(limits)}


def find_spell_immunities(text: str, row: Row) -> list[str]:
    """Return the spells that a trait makes a monster immune to: all up to its level, except the monster's own."""
    if not (highest := re.search(r"spells of (\d)\w+ level or lower", text)):
        return []
    lists = (trait["spellcasting"]["spells"] for trait in row["special_abilities"] if "spellcasting" in trait)
    own = {_spell_id(each) for spells in lists for each in spells}
    return [spell.id for spell in SRD.spells.values() if spell.level <= int(highest[1]) and spell.id not in own]


def _spell_id(spell: Row) -> str:
    return str(spell["url"]).rpartition("/")[2]


def _uses(spell: Row) -> Any:
    usage = spell.get("usage")
    return usage.get("times", "at-will") if usage else "slots"
