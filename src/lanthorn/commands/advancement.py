"""A level-up: what it would be, what is wrong with it, and the hero that it leaves."""

from dataclasses import replace

from pydantic import StrictBool

from lanthorn.campaign.heroes import Hero
from lanthorn.commands.heroes import Revision, new_faults
from lanthorn.documents import Shape
from lanthorn.rules.dnd5e.builds import CharacterBuild
from lanthorn.rules.dnd5e.characters.blueprints import Face, Ids, Picked
from lanthorn.rules.dnd5e.characters.faults import Fault, refuse
from lanthorn.rules.dnd5e.characters.levelling import XP_FOR_LEVEL, overlaid, with_level
from lanthorn.rules.dnd5e.characters.magic import with_fitting_preparation
from lanthorn.rules.dnd5e.characters.quick import fully_prepared, with_suggestions
from lanthorn.rules.dnd5e.sheets import sheet_of


class LevelUp(Shape):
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


def advanced(hero: Hero, call: LevelUp) -> tuple[CharacterBuild, list[Fault]]:
    """The build one level higher, and everything that is wrong with getting there."""
    level = hero.build.level + 1
    build = with_level(hero.build, overlaid(hero.dossier.plan.get(level, {}), call.picks), call.hit_die)
    if call.suggest:
        build = with_suggestions(build, level)
    faults = new_faults(hero.build, build)
    if call.prepared is not None:
        faults = new_faults(hero.build, build := replace(build, prepared=call.prepared))
    elif not (faults := [fault for fault in faults if fault.key != "prepared"]):
        build = with_fitting_preparation(build)
        picked = (spell for ids in call.picks.values() for spell in ids)
        build = fully_prepared(build, picked) if call.suggest else build
    if call.roll_hit_points and call.hit_die:
        faults.append(Fault("Hit points", "Have the die rolled or give its face, not both.", "hit_die", level))
    if not (hero.has_earned_a_level or call.milestone):
        short = f"It takes {XP_FOR_LEVEL[level]:,} XP or a milestone, and {hero.name} has {build.xp:,} XP."
        faults.append(Fault("Experience", short, "milestone", level))
    return build, faults


def levelled(hero: Hero, call: LevelUp) -> Revision:
    """The hero one level higher, with that level's plan used up."""
    build, faults = advanced(hero, call)
    refuse(faults)
    plan = {level: picks for level, picks in hero.dossier.plan.items() if level > build.level}
    gained = sheet_of(build).max_hp - sheet_of(hero.build).max_hp
    reason = f"{hero.name} reaches level {build.level}, and gains {gained} hit point{'' if gained == 1 else 's'}."
    return Revision(Hero(hero.name, build, replace(hero.dossier, plan=plan)), reason)
