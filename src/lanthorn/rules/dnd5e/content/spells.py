"""Loads spells: level, range and duration come from the SRD, and what they do from the YAML in `spells/`."""

import re
from functools import cache
from typing import Any

from lanthorn.rules.dnd5e.content.features import require_record
from lanthorn.rules.dnd5e.content.files import load_entries
from lanthorn.rules.dnd5e.vocabulary.records import Homebrew, SpellRule
from lanthorn.rules.srd import SRD, records

_COSTS = {"1 action": "action", "1 bonus action": "bonus_action", "1 reaction": "reaction"}
_FEET_IN_A_MILE = 5280
_ANY_DISTANCE = 10_000


def spell_of(spell_id: str, homebrew: Homebrew | None = None) -> SpellRule:
    """A character's own spell, or else the SRD's."""
    if homebrew and spell_id in homebrew.spells:
        return homebrew.spells[spell_id]
    return _srd_spell(spell_id)


@cache
def _srd_spell(spell_id: str) -> SpellRule:
    heading = _heading(require_record(SRD.spells, spell_id, "spell"))
    return SpellRule.model_validate(heading | load_entries("spells").get(spell_id, {}))


def _heading(spell: records.Spell) -> dict[str, Any]:
    duration = re.search(r"\d+ \w+", spell.duration)
    return {
        "name": spell.name,
        "text": spell.text,
        "level": spell.level,
        "school": spell.school,
        "ritual": spell.ritual,
        "components": spell.components,
        "classes": sorted(spell.class_ids),
        "cost": _COSTS.get(spell.casting_time, "time"),
        "takes": "" if spell.casting_time in _COSTS else spell.casting_time,
        "range": _feet(spell.range),
        "duration": duration[0] if duration else None,
        "concentration": spell.concentration,
    }


def _feet(printed: str) -> int | None:
    if printed in ("Self", "Touch"):
        return 5 if printed == "Touch" else None
    count, _, unit = printed.partition(" ")
    if not count.isdigit():
        return _ANY_DISTANCE
    return int(count) if unit == "feet" else min(_ANY_DISTANCE, int(count) * _FEET_IN_A_MILE)
