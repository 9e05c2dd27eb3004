"""Making, listing, copying and deleting characters, and their portable file."""

from dataclasses import replace
from typing import Literal, Self

from pydantic import Field, StrictInt, model_validator

from lanthorn.auth.caller import Caller
from lanthorn.campaign.heroes import Dossier, Hero
from lanthorn.commands.characters.grants import may_grant
from lanthorn.commands.characters.heroes import dismiss_hero, enlist_hero, heroes_of
from lanthorn.documents import read_document
from lanthorn.errors import ForbiddenError, InvalidError
from lanthorn.operations.campaigns.campaigns import Deleted, Deletion
from lanthorn.operations.characters import store
from lanthorn.operations.characters.builder import require_draft
from lanthorn.operations.characters.level_up import PlannedLevels
from lanthorn.operations.characters.store import PLAYING, Character, CharacterEdit, CharacterRead
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.mcp_bounds import require_bounded_hero
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignWrite, Transaction, Write, writes, writes_campaign
from lanthorn.rules.dnd5e.characters.blueprints import Blueprint, finish_build
from lanthorn.rules.dnd5e.characters.faults import raise_faults
from lanthorn.rules.dnd5e.characters.legality import faults_of
from lanthorn.rules.dnd5e.characters.level_up import with_xp_for_level
from lanthorn.rules.dnd5e.characters.quick_build import quick_build
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.dnd5e.vocabulary.terms import Id
from lanthorn.schema import Count, StrictModel, Title, validate_as
from lanthorn.storage import characters
from lanthorn.storage.core.ids import new_id
from lanthorn.storage.core.paging import Window

FORMAT_VERSION = 1


class NewCharacter(StrictModel):
    """A finished blueprint."""

    blueprint: Blueprint
    draft_id: Title | None = None
    """The draft that it grew from, which is then deleted."""


class Recruit(StrictModel):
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


class CharacterFile(StrictModel):
    """A character as a file: their choices, with no sheet and no history."""

    format: Literal["lanthorn-character"]
    format_version: StrictInt = Field(ge=1)
    name: Title
    build: CharacterBuild
    plan: PlannedLevels = {}


@operation("POST /characters", PLAYING, status=201)
def create_character(runtime: Runtime, caller: Caller, request: NewCharacter) -> Character:
    """Create a character from a blueprint. An illegal one is 422 `illegal_build`, with every rule that it breaks."""
    hero = Hero(request.blueprint.name.strip(), finish_build(request.blueprint))
    return _add_character(runtime, caller, hero, "is created", request.draft_id)


@mcp_tool(
    "reads",
    "List a campaign's party. Without `campaign_id`, this and the other character tools work on the characters that "
    "your user keeps outside any campaign.",
)
@operation("GET /campaigns/{campaign_id}/characters", "rpg.sessions.read")
def list_characters(
    runtime: Runtime, caller: Caller, campaign_id: str | None, window: Window
) -> Page[store.CharacterSummary]:
    """List the characters."""
    with runtime.database.read() as connection:
        if campaign_id is None:
            heroes, total = characters.list_characters(connection, store.character_owner(caller), window)
        else:
            party = heroes_of(runtime.states.current(connection, require_campaign(connection, caller, campaign_id)))
            heroes, total = dict(window.of(list(party.items()))), len(party)
    items = [store.StoredCharacter(key, hero, campaign_id).summary() for key, hero in heroes.items()]
    return Page(items=items, total=total)


@mcp_tool(
    "reads",
    "Read a character's sheet: hit points, attacks, slots, spells, features, gear and coins. For one entry's text and "
    "working, set `show` to a path such as /sheet/spells/fireball.",
)
@operation("GET /campaigns/{campaign_id}/characters/{character_id}", "rpg.sessions.read")
@store.reads_character
def get_character(read: CharacterRead) -> Character:
    """Read a character and its sheet."""
    return read.character.with_sheet()


@operation(
    "DELETE /campaigns/{campaign_id}/characters/{character_id}",
    PLAYING,
    status=204,
    scopes_in_campaign=("rpg.sessions.manage",),
)
@store.edits_character
def delete_character(edit: CharacterEdit, request: Deletion) -> Deleted:
    """Delete your own character for good, or take a hero out of a party."""
    if edit.draft:
        edit.caller.require("rpg.sessions.manage")
        dismiss_hero(edit.draft, edit.character.id, edit.caller.source)
    else:
        characters.delete_character(edit.connection, edit.character.id)
    return Deleted(id=edit.character.id)


@mcp_tool(
    "adds",
    'Add a hero to a campaign: the ready-made one of a `class_id` such as "wizard", or a copy of a kept '
    "`character_id`. A game master's table may allow only a new 1st-level hero.",
    name="add_character",
)
@operation("POST /campaigns/{campaign_id}/characters", "rpg.sessions.manage", status=201)
@writes_campaign
def add_hero(write: CampaignWrite, request: Recruit) -> Character:
    """Copy one of your characters into the party, or add a quick build."""
    if (request.character_id or request.level > 1) and not may_grant(write.draft, write.caller.source):
        raise ForbiddenError("Only a new 1st-level hero can join without the game master.", code="needs_review")
    recruit = build_recruit(write, request)
    require_bounded_hero(write.draft, write.caller, recruit.build.level)
    hero_id = enlist_hero(write.draft, recruit, write.caller.source)
    write.commit()
    return store.hero_in_draft(write.draft, hero_id).with_sheet()


@operation("POST /campaigns/{campaign_id}/characters/{character_id}/copy", "rpg.sessions.read", PLAYING, status=201)
@writes
def copy_character(write: Write, campaign_id: str | None, character_id: str) -> Character:
    """Copy a character to your own, outside any campaign."""
    return _store_own(write, store.require_character(write, campaign_id, character_id).hero, "is copied")


@operation("GET /campaigns/{campaign_id}/characters/{character_id}/export", "rpg.sessions.read")
@store.reads_character
def export_character(read: CharacterRead) -> CharacterFile:
    """Get a character as a file that can be imported."""
    name, build, plan = read.hero.name, read.hero.build, read.hero.dossier.plan
    return CharacterFile(format="lanthorn-character", format_version=FORMAT_VERSION, name=name, build=build, plan=plan)


@operation("POST /characters/import", PLAYING, status=201)
def import_character(runtime: Runtime, caller: Caller, data: bytes) -> Character:
    """Create a character from an exported file, sent as the body."""
    document = read_document(data)
    version = document.get("format_version") if isinstance(document, dict) else None
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise InvalidError("This character comes from a newer Lanthorn. Upgrade to open it.", code="newer_format")
    file = validate_as(CharacterFile, document)
    raise_faults(faults_of(file.build))
    # Editing an earlier level can leave a plan with faults, so a file may have them too. A level-up reports them.
    plan = {level: picks for level, picks in file.plan.items() if level > file.build.level}
    hero = Hero(file.name, file.build, Dossier(plan=plan))
    return _add_character(runtime, caller.with_body(file), hero, "is imported")


def build_recruit(read: Transaction, request: Recruit) -> Hero:
    """The hero that a request describes, with a dossier of their own."""
    if request.character_id:
        hero = store.require_character(read, None, request.character_id).hero
    else:
        blueprint = quick_build(request.class_id, request.race_id, request.level, request.seed)
        hero = Hero(blueprint.name, finish_build(blueprint))
    dossier = Dossier(plan=hero.dossier.plan, player=request.player)
    return Hero(request.name or hero.name, with_xp_for_level(hero.build), dossier)


@writes
def _add_character(write: Write, hero: Hero, how: str, draft_id: str | None = None) -> Character:
    if draft_id:
        characters.delete_draft(write.connection, require_draft(write, draft_id).id)
    return _store_own(write, hero, how)


def _store_own(write: Write, hero: Hero, how: str) -> Character:
    new = store.StoredCharacter(new_id("chr"), replace(hero, dossier=Dossier(plan=hero.dossier.plan)))
    owner_id = store.character_owner(write.caller)
    characters.add_character(write.connection, owner_id, new.id, new.hero, f"{hero.name} {how}.")
    return new.with_sheet()
