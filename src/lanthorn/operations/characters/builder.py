"""The character builder's operations: its options, the catalog, previews, quick builds and drafts."""

from dataclasses import replace

from pydantic import Field

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.errors import NotFoundError, RefusedError
from lanthorn.operations.campaigns.campaigns import Deleted, Deletion
from lanthorn.operations.characters.store import PLAYING, Versioned, character_owner
from lanthorn.operations.core.commit import require_version
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import Transaction, Write, reads, writes
from lanthorn.operations.rolls import roll_dice
from lanthorn.rules.dice import Roll
from lanthorn.rules.dnd5e.characters import catalog, legality
from lanthorn.rules.dnd5e.characters.blueprints import Blueprint, assemble_build
from lanthorn.rules.dnd5e.characters.choices import choices_at, features_at
from lanthorn.rules.dnd5e.characters.class_defaults import KitChoice, class_defaults_of
from lanthorn.rules.dnd5e.characters.faults import Fault
from lanthorn.rules.dnd5e.characters.level_up import XP_FOR_LEVEL
from lanthorn.rules.dnd5e.characters.options import Choice, Option, feature_options
from lanthorn.rules.dnd5e.characters.quick_build import complete_blueprint
from lanthorn.rules.dnd5e.characters.sheet_view import SheetView, view_of
from lanthorn.rules.dnd5e.characters.spell_choices import Preparation, preparation_of
from lanthorn.rules.dnd5e.content.features import background_of
from lanthorn.rules.dnd5e.content.files import load_entries
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.dnd5e.vocabulary.records import Background
from lanthorn.rules.dnd5e.vocabulary.terms import Id, Name
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.records import CharacterClass, Race
from lanthorn.rules.terms import ABILITIES, Ability
from lanthorn.schema import Count, ResponseModel, StrictModel, Text
from lanthorn.storage import characters
from lanthorn.storage.characters import CharacterDraft
from lanthorn.storage.core.ids import new_id, timestamp
from lanthorn.storage.core.paging import Window


class RaceOption(ResponseModel):
    """A race that can be played, as its subrace if it has one."""

    id: str
    name: str
    text: str
    ability_bonuses: dict[Ability, int]
    speed: int
    traits: list[Option]


class ClassOption(ResponseModel):
    """A class. `abilities` runs from the most useful down, and `starting_copper` is for buying gear."""

    id: str
    name: str
    text: str
    hit_die: int
    abilities: tuple[Ability, ...]
    subclass: str
    kit: tuple[KitChoice, ...]
    starting_copper: int
    ready_made_name: str
    ready_made_race_id: str


class CharacterOptions(ResponseModel):
    """What a character starts from."""

    races: list[RaceOption]
    classes: list[ClassOption]
    backgrounds: list[Option]
    standard_array: tuple[int, ...] = legality.STANDARD_ARRAY
    points: int = legality.POINTS
    point_costs: dict[int, int] = legality.POINT_COSTS
    xp_for_level: dict[int, int] = XP_FOR_LEVEL


class CatalogQuery(Window):
    """Which entries to list."""

    query: Text = Field(default="", max_length=limits.QUERY)
    kind: catalog.CatalogKind | None = None
    class_id: Id | None = None
    level: int | None = Field(default=None, ge=0, le=20)


class LevelChoices(ResponseModel):
    """What one level gives and asks. Picking an option can change the choices after it, so ask again after each."""

    level: int
    features: list[Option]
    choices: list[Choice]


class BlueprintQuery(StrictModel):
    """A blueprint to look over."""

    blueprint: Blueprint
    level: int = Field(default=1, ge=1, le=20)
    """The level whose choices to list."""


class BlueprintPreview(ResponseModel):
    """A blueprint as it stands. All but its faults wait for a class and a race."""

    faults: list[Fault]
    level: LevelChoices | None
    preparation: Preparation | None
    sheet: SheetView | None


class QuickBuild(StrictModel):
    """What is already decided. With only a `class_id` in the blueprint, the answer is that class's ready-made hero."""

    blueprint: Blueprint = Blueprint()
    level: int = Field(default=1, ge=1, le=20)
    """Levels are added to the blueprint until it has this many."""
    seed: Count | None = None
    """Varies the race and the details."""


class RolledScores(ResponseModel):
    """Six rolls of 4d6 without the lowest die, to assign in any order."""

    rolls: list[Roll]


class DraftChange(Versioned):
    """A draft as it now stands. It need not be legal."""

    blueprint: Blueprint
    step: Name = ""


@operation("GET /rules/character-options", "rpg.rules.read")
def get_character_options(_runtime: Runtime, _caller: Caller) -> CharacterOptions:
    """List the races, the classes with their starting equipment, and the backgrounds."""
    backgrounds = {key: background_of(key, None) for key in load_entries("backgrounds")}
    return CharacterOptions(
        races=list(map(_race, legality.playable_races())),
        classes=list(map(_class, SRD.classes.values())),
        backgrounds=[Option(key, each.name, _with_benefits(each)) for key, each in backgrounds.items()],
    )


@operation("GET /rules/catalog", "rpg.rules.read")
def search_catalog(_runtime: Runtime, _caller: Caller, query: CatalogQuery) -> Page[catalog.CatalogEntry]:
    """Browse or search the SRD's features, spells and items."""
    return Page.of(catalog.search_entries(query.query, query.kind, query.class_id, query.level), query)


@operation("POST /characters/preview", "rpg.rules.read")
def preview_blueprint(_runtime: Runtime, _caller: Caller, request: BlueprintQuery) -> BlueprintPreview:
    """See a blueprint's faults, one level's choices and the sheet so far. Nothing is stored."""
    build, faults = assemble_build(request.blueprint)
    if any(legality.foundation_faults(build)):
        return BlueprintPreview(faults=faults, level=None, preparation=None, sheet=None)
    sheet, rule = sheet_if_any(build)
    level = level_choices(build, min(request.level, build.level))
    return BlueprintPreview(faults=faults, level=level, preparation=rule, sheet=sheet)


@operation("POST /characters/quick-build", "rpg.rules.read")
def quick_build(_runtime: Runtime, _caller: Caller, request: QuickBuild) -> Blueprint:
    """Fill in whatever a blueprint leaves open. Nothing is stored."""
    return complete_blueprint(request.blueprint, request.level, request.seed)


@operation("POST /characters/roll-scores", "rpg.rules.read")
def roll_scores(_runtime: Runtime, _caller: Caller) -> RolledScores:
    """Roll six ability scores."""
    return RolledScores(rolls=[roll_dice("4d6kh3") for _ in ABILITIES])


@operation("POST /character-drafts", PLAYING, status=201)
@writes
def create_draft(write: Write, request: DraftChange) -> CharacterDraft:
    """Keep a half-finished character."""
    return _store_draft(write, new_id("drf"), 1, request)


@operation("PUT /character-drafts/{draft_id}", PLAYING)
@writes
def save_draft(write: Write, draft_id: str, request: DraftChange) -> CharacterDraft:
    """Replace a draft."""
    version = require_draft(write, draft_id).version
    require_version(version, request.expected_version)
    return _store_draft(write, draft_id, version + 1, request)


@operation("GET /character-drafts/{draft_id}", "rpg.sessions.read")
@reads
def get_draft(read: Transaction, draft_id: str) -> CharacterDraft:
    """Read a draft."""
    return require_draft(read, draft_id)


@operation("GET /character-drafts", "rpg.sessions.read")
@reads
def list_drafts(read: Transaction, window: Window) -> Page[CharacterDraft]:
    """List your drafts, the last changed first."""
    drafts, total = characters.list_drafts(read.connection, character_owner(read.caller), window)
    return Page(items=drafts, total=total)


@operation("DELETE /character-drafts/{draft_id}", PLAYING, status=204)
@writes
def delete_draft(write: Write, draft_id: str, request: Deletion) -> Deleted:
    """Throw a draft away."""
    require_version(require_draft(write, draft_id).version, request.expected_version)
    characters.delete_draft(write.connection, draft_id)
    return Deleted(id=draft_id)


def require_draft(read: Transaction, draft_id: str) -> CharacterDraft:
    """Return one of the caller's character drafts, or raise `NotFoundError`."""
    if draft := characters.find_draft(read.connection, character_owner(read.caller), draft_id):
        return draft
    raise NotFoundError("There is no such draft.")


def level_choices(build: CharacterBuild, level: int, *, with_text: bool = True) -> LevelChoices:
    """One level of a build, with or without the rules text of each option."""
    choices = choices_at(build, level)
    if not with_text:
        choices = [replace(it, options=tuple(replace(option, text="") for option in it.options)) for it in choices]
    return LevelChoices(level=level, features=feature_options(features_at(build.class_id, level)), choices=choices)


def sheet_if_any(build: CharacterBuild) -> tuple[SheetView | None, Preparation | None]:
    """A build's sheet and what it may prepare, unless it names something that does not exist."""
    try:
        return view_of(build), preparation_of(build)
    except RefusedError:
        return None, None


def _store_draft(write: Write, draft_id: str, version: int, new: DraftChange) -> CharacterDraft:
    draft = CharacterDraft(id=draft_id, version=version, blueprint=new.blueprint, step=new.step, updated_at=timestamp())
    characters.save_draft(write.connection, character_owner(write.caller), draft)
    return draft


def _with_benefits(background: Background) -> str:
    skills = ", ".join(SRD.skills[skill].name for skill in background.skills)
    return f"Skills: {skills}. Languages: any {background.languages}.\n\n{background.text}"


def _race(race: Race) -> RaceOption:
    return RaceOption(
        id=race.id,
        name=race.name,
        text=race.text,
        ability_bonuses=dict(race.ability_bonuses),
        speed=race.speed,
        traits=feature_options(race.traits),
    )


def _class(own: CharacterClass) -> ClassOption:
    defaults = class_defaults_of(own.id)
    return ClassOption(
        id=own.id,
        name=own.name,
        text=own.text,
        hit_die=own.hit_die,
        abilities=defaults.abilities,
        subclass=own.subclass.name,
        kit=defaults.kit,
        starting_copper=defaults.copper,
        ready_made_name=defaults.hero,
        ready_made_race_id=defaults.race_id,
    )
