"""Levelling up, level plans, changing an earlier improvement, and restoring a character's snapshots."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from pydantic import Field, StrictBool

from lanthorn.campaign.heroes import Hero
from lanthorn.commands.characters.grants import may_grant
from lanthorn.commands.characters.heroes import HeroChange, rebuild_hero, require_downtime
from lanthorn.commands.characters.level_up import LevelUp, gain_level, preview_level
from lanthorn.commands.combat.resolve import roll_freely
from lanthorn.errors import ForbiddenError, NotFoundError
from lanthorn.operations.characters import store
from lanthorn.operations.characters.builder import LevelChoices, level_choices, sheet_if_any
from lanthorn.operations.characters.store import PLAYING, Character, CharacterEdit, CharacterRead, Versioned
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.rolls import roll_dice
from lanthorn.rules.dnd5e.characters.blueprints import Picked
from lanthorn.rules.dnd5e.characters.faults import Fault, raise_faults
from lanthorn.rules.dnd5e.characters.level_up import apply_plan, plan_faults, with_improvement, with_xp_for_level
from lanthorn.rules.dnd5e.characters.sheet_view import SheetView, view_of
from lanthorn.rules.dnd5e.characters.spell_choices import Preparation
from lanthorn.rules.dnd5e.vocabulary.records import Homebrew
from lanthorn.rules.dnd5e.vocabulary.terms import Id
from lanthorn.rules.srd import SRD
from lanthorn.rules.terms import Ability
from lanthorn.schema import ResponseModel, StrictModel
from lanthorn.storage import characters
from lanthorn.storage.characters import SnapshotRow
from lanthorn.storage.core.paging import Window

LaterLevel = Annotated[int, Field(ge=2, le=20)]
PlannedLevels = Mapping[LaterLevel, Picked]


class LevelUpRequest(LevelUp, Versioned):
    """The next level. Preview, validate and apply all take this."""


class LevelUpValidity(ResponseModel):
    """Whether a level-up is legal, and every reason why not."""

    valid: bool
    faults: list[Fault]


class LevelUpChoices(LevelChoices, LevelUpValidity):
    """What the next level asks. `picks` has the plan, the request and any suggestions together."""

    picks: dict[str, tuple[str, ...]]


class LevelUpPreview(LevelUpChoices):
    """The next level, with both sheets fully rested. There is no `after` while a pick names nothing that exists."""

    before: SheetView
    after: SheetView | None
    preparation: Preparation | None


class PlanChange(Versioned):
    """The whole plan: for each level to come, picks by the `key` of their choice. Any may be left open."""

    plan: PlannedLevels


class PlanQuery(StrictModel):
    """A plan to look over, and the level whose choices to list."""

    plan: PlannedLevels
    level: LaterLevel


class PlanPreview(LevelChoices):
    """One level to come, given what is planned before it, and the faults of the whole plan."""

    faults: list[Fault]


class Improvement(Versioned):
    """What to have taken at a level that gave an increase or a feat."""

    level: LaterLevel
    increase: tuple[Ability, ...] = Field(default=(), max_length=2)
    """One entry for each point."""
    feat: Id | None = None


class SnapshotSummary(ResponseModel):
    """One version of a character, and the change that made it."""

    version: int
    name: str
    level: int
    reason: str
    created_at: str


class CharacterSnapshot(SnapshotSummary):
    """The same, with the character as it was, fully rested."""

    character: Character


class Restoration(Versioned):
    """Going back. It is a change like any other, so the later snapshots stay."""

    version: int = Field(ge=1)
    keep_belongings: StrictBool = True
    """Keep the present gear, coins, experience and own records. With false they go back to what they were too."""


class RestorePreview(ResponseModel):
    """The character as they are, and as a restoration would leave them. Both sheets are fully rested."""

    before: Character
    after: Character


@operation("POST /campaigns/{campaign_id}/characters/{character_id}/level-up/preview", "rpg.sessions.read")
@store.reads_character
def preview_level_up(read: CharacterRead, request: LevelUpRequest) -> LevelUpPreview:
    """See the next level's choices, with the sheet before and after."""
    build, faults = preview_level(read.hero, request)
    after, rule = sheet_if_any(build if read.character.campaign_id else with_xp_for_level(build))
    asked = {**dict(level_choices(build, build.level)), "picks": build.levels[-1].picks}
    before = view_of(read.hero.build)
    return LevelUpPreview(**asked, valid=not faults, faults=faults, before=before, after=after, preparation=rule)


@mcp_tool(
    "reads",
    "List what the next level gives, each choice with its `key` and options, and every fault of the `picks` given. A "
    "pick can open further choices, so call it until `valid`. `suggest` fills in the rest.",
    name="preview_level_up",
)
@operation(None, "rpg.sessions.read")
@store.reads_character
def list_level_up_choices(read: CharacterRead, request: LevelUpRequest) -> LevelUpChoices:
    """The preview without its sheets and rules text, which is small enough for a model to read."""
    build, faults = preview_level(read.hero, request)
    asked = {**dict(level_choices(build, build.level, with_text=False)), "picks": build.levels[-1].picks}
    return LevelUpChoices(**asked, valid=not faults, faults=faults)


@operation("POST /campaigns/{campaign_id}/characters/{character_id}/level-up/validate", "rpg.sessions.read")
@store.reads_character
def validate_level_up(read: CharacterRead, request: LevelUpRequest) -> LevelUpValidity:
    """List every fault of a level-up."""
    _, faults = preview_level(read.hero, request)
    return LevelUpValidity(valid=not faults, faults=faults)


@mcp_tool(
    "changes",
    "Gain a level that experience or a milestone has earned, with the arguments that preview_level_up found valid, "
    'such as {"picks": {"increase:improvement": ["str", "con"]}}. Let the player choose.',
    name="level_up",
)
@operation("POST /campaigns/{campaign_id}/characters/{character_id}/level-up/apply", PLAYING)
@store.edits_character
def apply_level_up(edit: CharacterEdit, request: LevelUpRequest) -> Character:
    """Gain the level."""
    if edit.draft:
        require_downtime(edit.draft)
    if edit.draft and request.milestone and not edit.hero.has_earned_a_level:
        edit.caller.require("rpg.sessions.manage")
        if not may_grant(edit.draft, edit.caller.source):
            raise ForbiddenError("A milestone needs review here. Grant one first.", code="needs_review")
    revision = gain_level(edit.hero, request)  # No die is rolled for a level-up that will be refused.
    if request.roll_hit_points:
        die = f"1d{SRD.classes[edit.hero.build.class_id].hit_die}"
        face = (roll_freely(edit.draft, die) if edit.draft else roll_dice(die)).total
        revision = gain_level(edit.hero, request.model_copy(update={"hit_die": face, "roll_hit_points": False}))
    if edit.draft is None:
        # Outside a campaign no play brings experience, so a level comes with what it takes.
        revision = replace(revision, hero=replace(revision.hero, build=with_xp_for_level(revision.hero.build)))
    return edit.save(revision)


@operation("POST /campaigns/{campaign_id}/characters/{character_id}/improvement", PLAYING)
@store.edits_character
def change_improvement(edit: CharacterEdit, request: Improvement) -> Character:
    """Change an earlier increase or feat. The later levels are checked again."""
    if edit.draft:
        require_downtime(edit.draft)
    hero = rebuild_hero(edit.hero, with_improvement(edit.hero.build, request.level, request.increase, request.feat))
    return edit.save(HeroChange(hero, f"{hero.name} takes another improvement at level {request.level}."))


@operation("POST /campaigns/{campaign_id}/characters/{character_id}/plan/preview", "rpg.sessions.read")
@store.reads_character
def preview_plan(read: CharacterRead, request: PlanQuery) -> PlanPreview:
    """See the choices of a level to come, and a plan's faults."""
    choices = level_choices(apply_plan(read.hero.build, request.plan, request.level), request.level)
    return PlanPreview(**dict(choices), faults=plan_faults(read.hero.build, request.plan))


@operation("PUT /campaigns/{campaign_id}/characters/{character_id}/plan", PLAYING)
@store.edits_character
def save_plan(edit: CharacterEdit, request: PlanChange) -> Character:
    """Replace the plan for levels to come."""
    raise_faults(plan_faults(edit.hero.build, request.plan))
    hero = replace(edit.hero, dossier=replace(edit.hero.dossier, plan=request.plan))
    return edit.save(HeroChange(hero, f"{hero.name} has a new plan."))


@operation("GET /campaigns/{campaign_id}/characters/{character_id}/snapshots", "rpg.sessions.read")
@store.reads_character
def list_snapshots(read: CharacterRead, window: Window) -> Page[SnapshotSummary]:
    """List a character's versions, the newest first."""
    return Page.of([_summary(row) for row in _history(read)], window)


@operation("GET /campaigns/{campaign_id}/characters/{character_id}/snapshots/{version}", "rpg.sessions.read")
@store.reads_character
def get_character_snapshot(read: CharacterRead, version: int) -> CharacterSnapshot:
    """Read a character as it was."""
    row = _require_snapshot(read, version)
    return CharacterSnapshot(**dict(_summary(row)), character=_fully_rested(read.character, row.hero))


@operation("POST /campaigns/{campaign_id}/characters/{character_id}/restore/preview", "rpg.sessions.read")
@store.reads_character
def preview_restore(read: CharacterRead, request: Restoration) -> RestorePreview:
    """See the character before and after a version is restored, without restoring it."""
    after = _restore_hero(read, request)
    return RestorePreview(before=_fully_rested(read.character, read.hero), after=_fully_rested(read.character, after))


@operation(
    "POST /campaigns/{campaign_id}/characters/{character_id}/restore",
    PLAYING,
    scopes_in_campaign=("rpg.sessions.manage",),
)
@store.edits_character
def restore_snapshot(edit: CharacterEdit, request: Restoration) -> Character:
    """Make an earlier version the present one."""
    # In a campaign this could bring back spent coins, so it counts as a grant.
    if edit.draft:
        edit.caller.require("rpg.sessions.manage")
        require_downtime(edit.draft)
    hero = _restore_hero(edit, request)
    reason = f"{hero.name} is restored to version {request.version}."
    return edit.save(HeroChange(hero, reason, restores_belongings=not request.keep_belongings))


def _fully_rested(character: store.StoredCharacter, hero: Hero) -> Character:
    return store.StoredCharacter(character.id, hero, character.campaign_id).with_sheet()


def _restore_hero(read: CharacterRead, request: Restoration) -> Hero:
    """The hero with an earlier version's choices. Who plays them stays, and so do their belongings unless asked."""
    now, held, then = read.hero, read.hero.build, _require_snapshot(read, request.version).hero
    hero = replace(then, dossier=replace(then.dossier, player=now.dossier.player))
    if not request.keep_belongings:
        return hero
    homebrew = held.homebrew or then.build.homebrew
    if held.homebrew and then.build.homebrew:
        # The earlier choices may rest on a feat or a spell whose record has been removed since.
        homebrew = Homebrew(**{kind: {**old, **getattr(held.homebrew, kind)} for kind, old in then.build.homebrew})
    build = replace(then.build, gear=held.gear, copper=held.copper, xp=held.xp, homebrew=homebrew)
    hero = replace(hero, dossier=replace(hero.dossier, milestone=max(now.dossier.milestone, then.dossier.milestone)))
    return rebuild_hero(hero, build if read.character.campaign_id else with_xp_for_level(build))


def _history(read: CharacterRead) -> list[SnapshotRow]:
    character = read.character
    if character.campaign_id is None or character.state is None:
        return characters.snapshots_of(read.connection, character.id)
    logged = characters.logged_snapshots(read.connection, character.campaign_id, character.id)
    return [row for sequence, row in logged.items() if not character.state.is_abandoned(sequence)]


def _require_snapshot(read: CharacterRead, version: int) -> SnapshotRow:
    for row in _history(read):
        if row.hero.dossier.version == version:
            return row
    raise NotFoundError("This character has no such version.")


def _summary(row: SnapshotRow) -> SnapshotSummary:
    name, version, level = row.hero.name, row.hero.dossier.version, row.hero.build.level
    return SnapshotSummary(version=version, name=name, level=level, reason=row.reason, created_at=row.created_at)
