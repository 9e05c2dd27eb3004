"""Levelling up a hero: the preview, its validation and the resulting hero."""

from dataclasses import replace

from pydantic import StrictBool

from lanthorn.campaign.heroes import Hero
from lanthorn.commands.characters.heroes import HeroChange, new_faults
from lanthorn.rules.dnd5e.characters.blueprints import Face, Ids, Picked
from lanthorn.rules.dnd5e.characters.faults import Fault, raise_faults
from lanthorn.rules.dnd5e.characters.level_up import XP_FOR_LEVEL, merge_picks, with_level
from lanthorn.rules.dnd5e.characters.quick_build import fill_prepared, with_suggestions
from lanthorn.rules.dnd5e.characters.spell_choices import trim_prepared
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.schema import StrictModel


class LevelUp(StrictModel):
    """The next level. Preview, validate and apply all take this."""

    picks: Picked = {}
    """The ids of the options picked, by each choice's `key`. They are laid over the plan for this level."""
    suggest: StrictBool = False
    """Make sensible picks for whatever is still owed, and fill the list of prepared spells."""
    roll_hit_points: StrictBool = False
    """Roll the Hit Die when the level is applied. A preview shows the fixed value."""
    hit_die: Face | None = None
    """The face of a Hit Die that the player rolled."""
    prepared: Ids | None = None
    milestone: StrictBool = False
    """Take the level though it has not been earned. In a campaign that is the game master's to say."""


def preview_level(hero: Hero, call: LevelUp) -> tuple[CharacterBuild, list[Fault]]:
    """Return the build one level higher, and every fault in the choices that lead to it."""
    level = hero.build.level + 1
    build = with_level(hero.build, merge_picks(hero.dossier.plan.get(level, {}), call.picks), call.hit_die)
    if call.suggest:
        build = with_suggestions(build, level)
    faults = new_faults(hero.build, build)
    if call.prepared is not None:
        faults = new_faults(hero.build, build := replace(build, prepared=call.prepared))
    elif not (faults := [fault for fault in faults if fault.key != "prepared"]):
        build = trim_prepared(build)
        picked = (spell for ids in call.picks.values() for spell in ids)
        build = fill_prepared(build, picked) if call.suggest else build
    if call.roll_hit_points and call.hit_die:
        faults.append(Fault("Hit points", "Have the die rolled or give its face, not both.", "hit_die", level))
    if not (hero.has_earned_a_level or call.milestone):
        short = f"It takes {XP_FOR_LEVEL[level]:,} XP or a milestone, and {hero.name} has {build.xp:,} XP."
        faults.append(Fault("Experience", short, "milestone", level))
    return build, faults


def gain_level(hero: Hero, call: LevelUp) -> HeroChange:
    """The hero one level higher, with that level's plan used up."""
    build, faults = preview_level(hero, call)
    raise_faults(faults)
    plan = {level: picks for level, picks in hero.dossier.plan.items() if level > build.level}
    gained = sheet_of(build).max_hp - sheet_of(hero.build).max_hp
    reason = f"{hero.name} reaches level {build.level}, and gains {gained} hit point{'' if gained == 1 else 's'}."
    return HeroChange(Hero(hero.name, build, replace(hero.dossier, plan=plan)), reason)
