"""Levelling up a build: XP thresholds, adding a level, planning later levels, and changing a past one."""

from collections.abc import Mapping
from dataclasses import replace

from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.characters.choices import FEAT, INCREASE, choices_at
from lanthorn.rules.dnd5e.characters.faults import Fault
from lanthorn.rules.dnd5e.characters.legality import level_faults
from lanthorn.rules.dnd5e.characters.options import Picks
from lanthorn.rules.dnd5e.sheets.characters import LEVELS
from lanthorn.rules.dnd5e.state.builds import CharacterBuild, Level

XP_FOR_LEVEL = dict(enumerate((
    0, 300, 900, 2_700, 6_500, 14_000, 23_000, 34_000, 48_000, 64_000,
    85_000, 100_000, 120_000, 140_000, 165_000, 195_000, 225_000, 265_000, 305_000, 355_000,
), 1))  # fmt: skip

LevelPlan = Mapping[int, Picks]
"""Picks for levels to come."""


def level_for(xp: int) -> int:
    """The level that so much experience earns."""
    return max(level for level, needed in XP_FOR_LEVEL.items() if xp >= needed)


def with_xp_for_level(build: CharacterBuild) -> CharacterBuild:
    """The build with at least the experience that its level takes."""
    return replace(build, xp=max(build.xp, XP_FOR_LEVEL[build.level]))


def with_level(build: CharacterBuild, picks: Picks, hit_die: int | None = None) -> CharacterBuild:
    """Return the build one level higher, whether or not the picks are legal."""
    if build.level + 1 not in LEVELS:
        raise IllegalError(f"There is no level above {LEVELS[-1]}.")
    return replace(build, levels=(*build.levels, Level({key: ids for key, ids in picks.items() if ids}, hit_die)))


def with_picks(build: CharacterBuild, level: int, picks: Picks) -> CharacterBuild:
    """Return the build with some of one level's picks replaced."""
    levels = list(build.levels)
    levels[level - 1] = replace(levels[level - 1], picks=merge_picks(levels[level - 1].picks, picks))
    return replace(build, levels=tuple(levels))


def merge_picks(under: Picks, over: Picks) -> dict[str, tuple[str, ...]]:
    """Merge picks, with `over` winning each choice. A feat displaces an increase, and an increase a feat."""
    displaced = (INCREASE, FEAT) if over.get(INCREASE) or over.get(FEAT) else ()
    kept = {key: ids for key, ids in under.items() if key not in displaced}
    return {key: ids for key, ids in {**kept, **over}.items() if ids}


def with_improvement(build: CharacterBuild, level: int, increase: tuple[str, ...], feat: str | None) -> CharacterBuild:
    """Replace the ability increase or feat of a past level. The levels after it need checking again."""
    if not 1 <= level <= build.level or all(choice.key != INCREASE for choice in choices_at(build, level)):
        raise InvalidError(f"This character had no increase or feat at level {level}.")
    return with_picks(build, level, {INCREASE: increase, FEAT: (feat,) if feat else ()})


def apply_plan(build: CharacterBuild, plan: LevelPlan, level: int) -> CharacterBuild:
    """The build at a later level, with only the planned choices made."""
    while build.level < level:
        build = with_level(build, plan.get(build.level + 1, {}))
    return build


def plan_faults(build: CharacterBuild, plan: LevelPlan) -> list[Fault]:
    """Return the faults in a level plan. It may leave any choice open."""
    past = [Fault("Plans", "A plan is for levels to come.", "plan", level) for level in plan if level <= build.level]
    future = apply_plan(build, plan, max(plan, default=0))
    found = (fault for level in sorted(plan) if level > build.level for fault in level_faults(future, level))
    return past + [fault for fault in found if not fault.owed]
