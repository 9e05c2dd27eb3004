"""Rebases a change to a hero's build, gear, coins or experience onto the hero that an undo leaves."""

from dataclasses import fields, replace
from typing import Any

from lanthorn.campaign.events.heroes import HeroRevised
from lanthorn.campaign.heroes import Dossier, Hero
from lanthorn.campaign.state import State
from lanthorn.campaign.undo.merge import CannotStayError, merge, merge_models
from lanthorn.rules.dnd5e.characters.legality import faults_of
from lanthorn.rules.dnd5e.state.builds import Build, CharacterBuild, Gear, MonsterBuild
from lanthorn.rules.dnd5e.vocabulary.records import Homebrew


def rebase_build(hero_id: str, became: Build, was: State, now: State) -> Build:
    """Apply a past change to a creature's present build. Coins, experience and gear move by their difference."""
    before, creature = was.game.table.creatures[hero_id].build, now.game.table.creatures[hero_id]
    present, name = creature.build, creature.name
    if isinstance(before, MonsterBuild) or isinstance(became, MonsterBuild) or isinstance(present, MonsterBuild):
        return became
    if before == present:
        merged = became
    else:
        merged = _merge_builds(before, became, present, name)
        if faults := set(faults_of(merged)) - {*faults_of(became), *faults_of(present)}:
            raise CannotStayError(f"{name} would no longer be a legal character. {min(it.message for it in faults)}")
    was_earned = before.level < became.level <= _level_earned(was, hero_id, became)
    if was_earned and _level_earned(now, hero_id, merged) < merged.level:
        raise CannotStayError(f"{name} would not have earned level {merged.level}.")
    return merged


def rebase_revision(event: HeroRevised, was: State, now: State) -> HeroRevised:
    """Rebase a hero's snapshot. The events before it have already given the creature its build."""
    creature, hero = now.game.table.creatures[event.target], event.hero
    before, present = was.game.dossiers.get(event.target), now.game.dossiers.get(event.target)
    if before is None or present is None or not isinstance(creature.build, CharacterBuild):
        return event
    if event.restores_belongings and creature.build != hero.build:
        raise CannotStayError(f"It replaced belongings of {creature.name}'s that are being taken back.")
    name = merge(was.game.table.creatures[event.target].name, hero.name, creature.name, creature.name)
    if hero.dossier.milestone != before.milestone != present.milestone:
        raise CannotStayError(f"It builds on a milestone of {name}'s that is being taken back.")
    plan = merge(before.plan, hero.dossier.plan, present.plan, f"{name}'s plan")
    player = merge(before.player, hero.dossier.player, present.player, name)
    milestone = present.milestone if hero.dossier.milestone == before.milestone else hero.dossier.milestone
    dossier = replace(hero.dossier, version=present.version + 1, plan=plan, player=player, milestone=milestone)
    return replace(event, hero=Hero(name, creature.build, dossier))


def _level_earned(state: State, hero_id: str, build: CharacterBuild) -> int:
    return Hero(hero_id, build, state.game.dossiers.get(hero_id, Dossier())).level_earned


def _merge_builds(was: CharacterBuild, became: CharacterBuild, now: CharacterBuild, name: str) -> CharacterBuild:
    counted = {field: getattr(now, field) + getattr(became, field) - getattr(was, field) for field in ("xp", "copper")}
    if min(counted.values()) < 0:
        raise CannotStayError(f"{name} would not have had the {'coins' if counted['copper'] < 0 else 'experience'}.")
    if became.levels != was.levels != now.levels:
        raise CannotStayError(f"It builds on a level of {name}'s that is being taken back.")
    before, after, present = (it.homebrew or Homebrew() for it in (was, became, now))
    own = merge_models(before, after, present, f"{name}'s own records")
    gear = _merge_gear(was, became, now, name)
    special: dict[str, Any] = counted | {"gear": gear, "homebrew": None if own == Homebrew() else own}
    others = (field.name for field in fields(now) if field.name not in special)
    merged = {it: merge(getattr(was, it), getattr(became, it), getattr(now, it), f"{name}'s sheet") for it in others}
    return CharacterBuild(**merged, **special)


def _merge_gear(was: CharacterBuild, became: CharacterBuild, now: CharacterBuild, name: str) -> tuple[Gear, ...]:
    sides = [{line.item: line for line in build.gear} for build in (was, became, now)]
    merged = []
    for item in {**sides[2], **sides[1], **sides[0]}:
        before, after, present = (side.get(item, Gear(item, 0)) for side in sides)
        quantity = present.quantity + after.quantity - before.quantity
        if quantity < 0 or (not quantity and after.quantity and after != before and not present.quantity):
            raise CannotStayError(f"{name} would not have had that item.")
        if quantity:
            after = after if after.quantity else before
            equipped = merge(before.equipped, after.equipped, present.equipped, name)
            merged.append(Gear(item, quantity, equipped, merge(before.attuned, after.attuned, present.attuned, name)))
    return tuple(merged)
