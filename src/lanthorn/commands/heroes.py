"""A campaign's heroes: who they are, whose they are, and how a change to one is made."""

from dataclasses import dataclass, replace
from itertools import count

from lanthorn.campaign.events import HeroRevised, Source
from lanthorn.campaign.heroes import Dossier, Hero
from lanthorn.campaign.screen import as_players_know
from lanthorn.campaign.state import State
from lanthorn.commands.draft import Draft
from lanthorn.commands.rolling import make_move
from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.builds import Build, CharacterBuild
from lanthorn.rules.dnd5e.characters.faults import Fault, refuse
from lanthorn.rules.dnd5e.characters.legality import faults_of
from lanthorn.rules.dnd5e.characters.magic import with_fitting_preparation
from lanthorn.rules.dnd5e.events import CreatureJoined, CreatureLeft, Noted, PreferencesSet
from lanthorn.rules.dnd5e.moves import Correct, Rebuild
from lanthorn.rules.dnd5e.table import Creature
from lanthorn.rules.srd.prose import kebab

LARGEST_PARTY = 12


@dataclass(frozen=True, slots=True)
class Revision:
    """A hero after a change, and a sentence that says what changed."""

    hero: Hero
    reason: str
    restores_belongings: bool = False


def heroes_of(state: State) -> dict[str, Hero]:
    """The party's characters, by id."""
    return {
        each.id: Hero(each.name, each.build, state.game.dossiers.get(each.id, Dossier()))
        for each in state.party
        if isinstance(each.build, CharacterBuild)
    }


def party_level(state: State) -> int:
    """The mean level of the living heroes, or else of the story's actors who have one, or else 1."""
    levels = [hero.build.level for key, hero in heroes_of(state).items() if key in state.living]
    levels = levels or [it["level"] for it in state.entries("actors") if it.get("level") in range(1, 21)]
    return round(sum(levels) / len(levels)) if levels else 1


def find_hero(state: State, name: str) -> tuple[str, Hero]:
    """A hero and its id, by that id or by name."""
    creature, heroes = as_players_know(state.game.table).find(name), heroes_of(state)
    if creature.id not in heroes:
        raise InvalidError(f"{creature.name} is not one of the party's characters.")
    return creature.id, heroes[creature.id]


def require_calm(draft: Draft) -> None:
    """Refuse what can only be done between fights."""
    if draft.table.encounter:
        raise IllegalError("That has to wait until the fight is over.")
    draft.table.require_no_question()


def new_faults(before: CharacterBuild, after: CharacterBuild) -> list[Fault]:
    """What a change would break. A fault that an adventure's author left in a hero does not block it."""
    found = faults_of(after)
    old = set(faults_of(before)) if found else set()
    return [fault for fault in found if fault not in old]


def rebuilt(hero: Hero, build: CharacterBuild) -> Hero:
    """The hero with another build, if that is legal. Prepared spells that no longer fit are let go."""
    faults = new_faults(hero.build, build)
    refuse(fault for fault in faults if fault.key != "prepared" or build.prepared != hero.build.prepared)
    return replace(hero, build=with_fitting_preparation(build) if faults else build)


def new_hero_id(draft: Draft, name: str) -> str:
    """An id for one more member of the party, unless that is full."""
    if len(draft.state.party) >= LARGEST_PARTY:
        raise IllegalError(f"A party has at most {LARGEST_PARTY} members.")
    stem, taken = kebab(name)[:40] or "hero", {*draft.table.creatures, *draft.state.game.dossiers}
    return next(it for n in count(1) if (it := f"{stem}-{n}" if n > 1 else stem) not in taken)


def new_hero(draft: Draft, hero_id: str, name: str, build: Build) -> Creature:
    """A hero who is about to join. Their serial is the sequence of that event, which no other hero can have had."""
    return Creature.fresh(hero_id, name, build).but(serial=draft.next_sequence)


def enlist(draft: Draft, hero: Hero, source: Source = "system", hero_id: str | None = None) -> str:
    """Copy a character into the party, fully rested, and give its id."""
    require_calm(draft)
    fresh_id = new_hero_id(draft, hero.name)
    hero_id = hero_id or fresh_id
    draft.stage(CreatureJoined(new_hero(draft, hero_id, hero.name, hero.build)), source)
    draft.stage(HeroRevised(hero_id, hero, f"{hero.name} joins the party."), source)
    if draft.session_zero.dice_rolled_by == "players":
        set_control(draft, hero_id, is_npc=False)
    return hero_id


def set_control(draft: Draft, hero_id: str, *, is_npc: bool) -> None:
    """Hand a hero to the tactics or to a player, who rolls their dice if the table has agreed on that."""
    rolls = not is_npc and draft.session_zero.dice_rolled_by == "players"
    habits = draft.table.creatures[hero_id].habits
    draft.stage(PreferencesSet(actor=hero_id, is_npc=is_npc, habits=habits, rolls_own_dice=rolls))


def dismiss(draft: Draft, hero_id: str, source: Source) -> None:
    """Take a hero out of the party, and with them whatever they had laid on the others."""
    require_calm(draft)
    for other in list(draft.table.creatures):
        if theirs := tuple(active.id for active in draft.table.creatures[other].effects if active.source == hero_id):
            make_move(draft, Correct(target=other, end=theirs, reason="their caster has left."))
    draft.stage(CreatureLeft(hero_id), source)


def next_version(revision: Revision, version: int) -> Hero:
    """The revised hero, numbered to follow that version."""
    return replace(revision.hero, dossier=replace(revision.hero.dossier, version=version + 1))


def revise(draft: Draft, hero_id: str, revision: Revision, source: Source) -> None:
    """Stage a change to a hero, with the snapshot that it leaves."""
    before = heroes_of(draft.state)[hero_id]
    if revision.hero.build != before.build:
        make_move(draft, Rebuild(hero_id, revision.hero.build))
    hero = next_version(revision, before.dossier.version)
    draft.stage(HeroRevised(hero_id, hero, revision.reason, revision.restores_belongings), source)
    draft.stage(Noted(revision.reason), source)
