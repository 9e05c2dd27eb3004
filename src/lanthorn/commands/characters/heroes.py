"""A campaign's heroes: finding them, adding and dismissing them, and staging changes to them."""

from dataclasses import dataclass, replace
from itertools import count

from lanthorn.campaign.events.base import EventSource
from lanthorn.campaign.events.heroes import HeroRevised
from lanthorn.campaign.heroes import Dossier, Hero
from lanthorn.campaign.state import State
from lanthorn.commands.combat.resolve import make_move
from lanthorn.commands.draft import Draft
from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.characters.faults import Fault, raise_faults
from lanthorn.rules.dnd5e.characters.legality import faults_of
from lanthorn.rules.dnd5e.characters.spell_choices import trim_prepared
from lanthorn.rules.dnd5e.events import CreatureJoined, CreatureLeft, Noted, PreferencesSet
from lanthorn.rules.dnd5e.state.builds import Build, CharacterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.hidden_creatures import as_players_know
from lanthorn.rules.dnd5e.state.moves import Correct, Rebuild
from lanthorn.rules.srd.prose import kebab

LARGEST_PARTY = 12


@dataclass(frozen=True, slots=True)
class HeroChange:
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


def require_downtime(draft: Draft) -> None:
    """Refuse the request if a fight is on or a question is waiting."""
    if draft.table.encounter:
        raise IllegalError("That has to wait until the fight is over.")
    draft.table.require_no_question()


def new_faults(before: CharacterBuild, after: CharacterBuild) -> list[Fault]:
    """Return the faults that a change would add. Those that the build already had do not block it."""
    found = faults_of(after)
    old = set(faults_of(before)) if found else set()
    return [fault for fault in found if fault not in old]


def rebuild_hero(hero: Hero, build: CharacterBuild) -> Hero:
    """Return the hero with another build, if it is legal. Prepared spells that no longer fit are dropped."""
    faults = new_faults(hero.build, build)
    raise_faults(fault for fault in faults if fault.key != "prepared" or build.prepared != hero.build.prepared)
    return replace(hero, build=trim_prepared(build) if faults else build)


def new_hero_id(draft: Draft, name: str) -> str:
    """An id for one more member of the party, unless that is full."""
    if len(draft.state.party) >= LARGEST_PARTY:
        raise IllegalError(f"A party has at most {LARGEST_PARTY} members.")
    stem, taken = kebab(name)[:40] or "hero", {*draft.table.creatures, *draft.state.game.dossiers}
    return next(it for n in count(1) if (it := f"{stem}-{n}" if n > 1 else stem) not in taken)


def new_hero(draft: Draft, hero_id: str, name: str, build: Build) -> Creature:
    """Build a joining hero's creature. Its unique serial is the sequence of the event that adds it."""
    return Creature.fresh(hero_id, name, build).replace(serial=draft.next_sequence)


def enlist_hero(draft: Draft, hero: Hero, source: EventSource = "system", hero_id: str | None = None) -> str:
    """Copy a character into the party, fully rested, and give its id."""
    require_downtime(draft)
    fresh_id = new_hero_id(draft, hero.name)
    hero_id = hero_id or fresh_id
    draft.stage(CreatureJoined(new_hero(draft, hero_id, hero.name, hero.build)), source)
    draft.stage(HeroRevised(hero_id, hero, f"{hero.name} joins the party."), source)
    if draft.session_zero.dice_rolled_by == "players":
        set_control(draft, hero_id, is_npc=False)
    return hero_id


def set_control(draft: Draft, hero_id: str, *, is_npc: bool) -> None:
    """Give control of a hero to the tactics or to a player, who rolls its dice if session zero says so."""
    rolls = not is_npc and draft.session_zero.dice_rolled_by == "players"
    habits = draft.table.creatures[hero_id].habits
    draft.stage(PreferencesSet(actor=hero_id, is_npc=is_npc, habits=habits, rolls_own_dice=rolls))


def dismiss_hero(draft: Draft, hero_id: str, source: EventSource) -> None:
    """Take a hero out of the party, and end the effects that they put on others."""
    require_downtime(draft)
    for other in list(draft.table.creatures):
        if theirs := tuple(active.id for active in draft.table.creatures[other].effects if active.source == hero_id):
            make_move(draft, Correct(target=other, end=theirs, reason="their caster has left."))
    draft.stage(CreatureLeft(hero_id), source)


def next_version(revision: HeroChange, version: int) -> Hero:
    """The revised hero, numbered to follow that version."""
    return replace(revision.hero, dossier=replace(revision.hero.dossier, version=version + 1))


def revise_hero(draft: Draft, hero_id: str, revision: HeroChange, source: EventSource) -> None:
    """Stage a change to a hero, with a snapshot of the result."""
    before = heroes_of(draft.state)[hero_id]
    if revision.hero.build != before.build:
        make_move(draft, Rebuild(hero_id, revision.hero.build))
    hero = next_version(revision, before.dossier.version)
    draft.stage(HeroRevised(hero_id, hero, revision.reason, revision.restores_belongings), source)
    draft.stage(Noted(revision.reason), source)
