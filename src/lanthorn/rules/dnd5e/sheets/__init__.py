"""Sheets, derived from builds and from whatever is on a creature now."""

from functools import lru_cache

from lanthorn.errors import InvalidError
from lanthorn.rules.dnd5e.content.basics import effects_in
from lanthorn.rules.dnd5e.sheets.attacks import Attack
from lanthorn.rules.dnd5e.sheets.base_stats import BaseStats, SourcedEffect
from lanthorn.rules.dnd5e.sheets.characters import character_base_stats
from lanthorn.rules.dnd5e.sheets.monsters import assume_form, monster_base_stats
from lanthorn.rules.dnd5e.sheets.sheet import Sheet
from lanthorn.rules.dnd5e.sheets.usable_powers import ResourcePool, UsablePower
from lanthorn.rules.dnd5e.state.active_effects import ActiveEffect
from lanthorn.rules.dnd5e.state.builds import Build, CharacterBuild
from lanthorn.rules.number_parts import Part, Parts, total

__all__ = [
    "Attack",
    "Part",
    "Parts",
    "ResourcePool",
    "Sheet",
    "SourcedEffect",
    "UsablePower",
    "sheet_of",
    "sheet_with_effects",
    "total",
]


@lru_cache(maxsize=1024)
def sheet_of(build: Build) -> Sheet:
    """Derive the sheet of a build."""
    if build.overrides.numbers.get("max_hp", 1) < 1:
        raise InvalidError("A hit point maximum is at least 1.")
    return Sheet(character_base_stats(build) if isinstance(build, CharacterBuild) else monster_base_stats(build))


def sheet_with_effects(build: Build, effects: tuple[ActiveEffect, ...], exhaustion: int) -> Sheet:
    """The sheet with these lasting effects, at that level of exhaustion."""
    if not effects and not exhaustion:
        return sheet_of(build)
    lasting = [SourcedEffect(active.id, active.name, active.effect, active=active) for active in effects]
    levels = list(effects_in("exhaustion").items())[:exhaustion]
    lasting += [SourcedEffect(key, effect.name, effect) for key, effect in levels]
    return Sheet(_in_its_form(sheet_of(build).base, effects), tuple(lasting))


def _in_its_form(base: BaseStats, effects: tuple[ActiveEffect, ...]) -> BaseStats:
    for active in effects:
        if active.disguise:
            return assume_form(base, sheet_of(active.disguise.build).base, keeps_mind=active.disguise.keeps_mind)
    return base
