"""Making, listing, copying and deleting characters, and their portable file."""

from dataclasses import replace
from typing import Literal, Self

from pydantic import Field, StrictInt, model_validator
from sqlalchemy import Connection

from lanthorn.campaign.heroes import Dossier, Hero
from lanthorn.commands.caller import Caller
from lanthorn.commands.draft import Draft
from lanthorn.commands.grants import may_grant
from lanthorn.commands.heroes import dismiss, enlist, heroes_of
from lanthorn.documents import Count, Shape, Title, read_document, validated
from lanthorn.errors import ForbiddenError, InvalidError
from lanthorn.operations.access import campaign_of, reach_campaign
from lanthorn.operations.campaigns import Deleted, Deletion
from lanthorn.operations.characters.building import reach_draft
from lanthorn.operations.characters.growing import PlannedLevels
from lanthorn.operations.characters.keeping import (
    PLAYING,
    Character,
    CharacterSummary,
    Edit,
    Kept,
    Versioned,
    in_draft,
    own_shelf,
    reach,
    read,
    write_outside,
)
from lanthorn.operations.committing import commit, write_draft
from lanthorn.operations.once import Once
from lanthorn.operations.operation import needs
from lanthorn.operations.page import Page
from lanthorn.operations.runtime import Runtime
from lanthorn.rules.dnd5e.builds import CharacterBuild
from lanthorn.rules.dnd5e.characters.blueprints import Blueprint, finished
from lanthorn.rules.dnd5e.characters.faults import refuse
from lanthorn.rules.dnd5e.characters.legality import faults_of
from lanthorn.rules.dnd5e.characters.levelling import with_xp_for_level
from lanthorn.rules.dnd5e.characters.quick import quick_build
from lanthorn.rules.dnd5e.vocabulary.words import Id
from lanthorn.storage import characters
from lanthorn.storage.ids import new_id
from lanthorn.storage.paging import Window

FORMAT_VERSION = 1


class NewCharacter(Shape):
    """A finished blueprint."""

    blueprint: Blueprint
    draft_id: Title | None = None
    """The draft that it grew from, which is then deleted."""


class Recruit(Shape):
    """Who joins the party: a copy of one of your own characters, or a quick build of a class."""

    character_id: Title | None = None
    class_id: Id | None = None
    race_id: Id | None = None
    level: int = Field(default=1, ge=1, le=20)
    seed: Count | None = None
    """Without one, a quick build is the class's ready-made hero."""
    name: Title | None = None
    player: Title | None = None
    """The one user who may play them. Without one, any player may."""

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        is_built = self.class_id or self.race_id or self.level > 1 or self.seed is not None
        if (self.character_id and is_built) or not (self.character_id or self.class_id):
            raise ValueError("give either a character_id, or a class_id with any of race_id, level and seed")
        return self


class CharacterFile(Shape):
    """A character as a file: their choices, with no sheet and no history."""

    format: Literal["lanthorn-character"]
    format_version: StrictInt = Field(ge=1)
    name: Title
    build: CharacterBuild
    plan: PlannedLevels = {}


@needs(PLAYING)
def create_character(runtime: Runtime, caller: Caller, request: NewCharacter) -> Character:
    """A legal character of the caller's own."""
    hero = Hero(request.blueprint.name.strip(), finished(request.blueprint))

    def work(connection: Connection) -> Character:
        if request.draft_id:
            characters.delete_draft(connection, reach_draft(connection, caller, request.draft_id).id)
        return _shelved(connection, caller, hero, "is created")

    return write_outside(runtime, Once(caller, "characters", request, Character), work)


@needs("rpg.sessions.read")
def list_characters(
    runtime: Runtime, caller: Caller, campaign_id: str | None, window: Window
) -> Page[CharacterSummary]:
    """A campaign's party, or the caller's own characters with the last changed first."""
    with runtime.database.read() as connection:
        if campaign_id is None:
            heroes, total = characters.list_characters(connection, own_shelf(caller), window)
        else:
            party = heroes_of(runtime.states.current(connection, reach_campaign(connection, caller, campaign_id)))
            heroes, total = dict(window.of(list(party.items()))), len(party)
    return Page(items=[Kept(key, hero, campaign_id).summary() for key, hero in heroes.items()], total=total)


@needs("rpg.sessions.read")
def get_character(runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str) -> Character:
    """One character, with its sheet."""
    return read(runtime, caller, campaign_id, character_id).shown()


@needs(PLAYING)
def delete_character(
    runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str, request: Deletion
) -> Deleted:
    """Delete one's own character for good, or as game master take a hero out of the party."""

    def work(connection: Connection, kept: Kept) -> Deleted:
        if kept.draft:
            caller.require("rpg.sessions.manage")
            dismiss(kept.draft, kept.id, caller.source)
        else:
            characters.delete_character(connection, kept.id)
        return Deleted(id=kept.id)

    versioned = Versioned(expected_version=request.expected_version)
    return Edit(runtime, caller, campaign_id, character_id, "DELETE", versioned).answered(Deleted, work)


@needs("rpg.sessions.manage")
def add_hero(runtime: Runtime, caller: Caller, campaign_id: str, request: Recruit) -> Character:
    """Bring a character into a campaign, which keeps its own copy."""

    def work(connection: Connection, draft: Draft) -> Character:
        if (request.character_id or request.level > 1) and not may_grant(draft, caller.source):
            raise ForbiddenError("Only a new 1st-level hero can join without the game master.", code="needs_review")
        hero_id = enlist(draft, recruited(runtime, connection, caller, request), caller.source)
        commit(connection, caller, draft)
        return in_draft(draft, hero_id).shown()

    once = Once(caller, f"campaigns/{campaign_id}/characters", request, Character)
    return write_draft(runtime, once, campaign_of(caller, campaign_id), work)


@needs("rpg.sessions.read", PLAYING)
def copy_character(runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str) -> Character:
    """Copy a character, from a campaign or not, to the caller's own."""

    def work(connection: Connection) -> Character:
        hero = reach(runtime, connection, caller, campaign_id, character_id).hero
        return _shelved(connection, caller, hero, "is copied")

    once = Once(caller, f"campaigns/{campaign_id}/characters/{character_id}/copy", None, Character)
    return write_outside(runtime, once, work)


@needs("rpg.sessions.read")
def export_character(runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str) -> CharacterFile:
    """A character's file."""
    hero = read(runtime, caller, campaign_id, character_id).hero
    return CharacterFile(
        format="lanthorn-character",
        format_version=FORMAT_VERSION,
        name=hero.name,
        build=hero.build,
        plan=hero.dossier.plan,
    )


@needs(PLAYING)
def import_character(runtime: Runtime, caller: Caller, data: bytes) -> Character:
    """The character in a file, if it is legal."""
    document = read_document(data)
    version = document.get("format_version") if isinstance(document, dict) else None
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise InvalidError("This character comes from a newer Lanthorn. Upgrade to open it.", code="newer_format")
    file = validated(CharacterFile, document)
    refuse(faults_of(file.build))
    # Editing an earlier level can leave a plan with faults, so a file may have them too. A level-up reports them.
    plan = {level: picks for level, picks in file.plan.items() if level > file.build.level}
    hero, once = Hero(file.name, file.build, Dossier(plan=plan)), Once(caller, "characters/import", file, Character)
    return write_outside(runtime, once, lambda connection: _shelved(connection, caller, hero, "is imported"))


def recruited(runtime: Runtime, connection: Connection, caller: Caller, request: Recruit) -> Hero:
    """The hero that a request describes, with a dossier of their own."""
    if request.character_id:
        hero = reach(runtime, connection, caller, None, request.character_id).hero
    else:
        blueprint = quick_build(request.class_id, request.race_id, request.level, request.seed)
        hero = Hero(blueprint.name, finished(blueprint))
    return Hero(
        request.name or hero.name, with_xp_for_level(hero.build), Dossier(plan=hero.dossier.plan, player=request.player)
    )


def _shelved(connection: Connection, caller: Caller, hero: Hero, how: str) -> Character:
    kept = Kept(new_id("chr"), replace(hero, dossier=Dossier(plan=hero.dossier.plan)))
    characters.add_character(connection, own_shelf(caller), kept.id, kept.hero, f"{hero.name} {how}.")
    return kept.shown()
