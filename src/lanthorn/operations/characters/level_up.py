"""Levelling up, level plans, changing an earlier improvement, and restoring a character's snapshots."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from pydantic import Field, StrictBool
from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.campaign.heroes import Hero
from lanthorn.commands.characters.grants import may_grant
from lanthorn.commands.characters.heroes import HeroChange, rebuild_hero, require_downtime
from lanthorn.commands.characters.level_up import LevelUp, gain_level, preview_level
from lanthorn.commands.combat.resolve import roll_freely
from lanthorn.errors import ForbiddenError, NotFoundError
from lanthorn.operations.characters.builder import LevelChoices, level_choices, sheet_if_any
from lanthorn.operations.characters.store import (
    PLAYING,
    Character,
    CharacterEdit,
    StoredCharacter,
    Versioned,
    read_character,
    require_character,
)
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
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
def preview_level_up(
    runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str, request: LevelUpRequest
) -> LevelUpPreview:
    """See the next level's choices, with the sheet before and after."""
    hero = read_character(runtime, caller, campaign_id, character_id).hero
    build, faults = preview_level(hero, request)
    after, rule = sheet_if_any(build if campaign_id else with_xp_for_level(build))
    asked = {**dict(level_choices(build, build.level)), "picks": build.levels[-1].picks}
    before = view_of(hero.build)
    return LevelUpPreview(**asked, valid=not faults, faults=faults, before=before, after=after, preparation=rule)


@mcp_tool(
    "reads",
    "List what the next level gives, each choice with its `key` and options, and every fault of the `picks` given. A "
    "pick can open further choices, so call it until `valid`. `suggest` fills in the rest.",
    name="preview_level_up",
)
@operation(None, "rpg.sessions.read")
def list_level_up_choices(
    runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str, request: LevelUpRequest
) -> LevelUpChoices:
    """The preview without its sheets and rules text, which is small enough for a model to read."""
    build, faults = preview_level(read_character(runtime, caller, campaign_id, character_id).hero, request)
    asked = {**dict(level_choices(build, build.level, with_text=False)), "picks": build.levels[-1].picks}
    return LevelUpChoices(**asked, valid=not faults, faults=faults)


@operation("POST /campaigns/{campaign_id}/characters/{character_id}/level-up/validate", "rpg.sessions.read")
def validate_level_up(
    runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str, request: LevelUpRequest
) -> LevelUpValidity:
    """List every fault of a level-up."""
    _, faults = preview_level(read_character(runtime, caller, campaign_id, character_id).hero, request)
    return LevelUpValidity(valid=not faults, faults=faults)


@mcp_tool(
    "changes",
    "Gain a level that experience or a milestone has earned, with the arguments that preview_level_up found valid, "
    'such as {"picks": {"increase:improvement": ["str", "con"]}}. Let the player choose.',
    name="level_up",
)
@operation("POST /campaigns/{campaign_id}/characters/{character_id}/level-up/apply", PLAYING)
def apply_level_up(
    runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str, request: LevelUpRequest
) -> Character:
    """Gain the level."""

    def change(kept: StoredCharacter) -> HeroChange:
        if kept.draft:
            require_downtime(kept.draft)
        if kept.draft and request.milestone and not kept.hero.has_earned_a_level:
            caller.require("rpg.sessions.manage")
            if not may_grant(kept.draft, caller.source):
                raise ForbiddenError("A milestone needs review here. Grant one first.", code="needs_review")
        revision = gain_level(kept.hero, request)  # No die is rolled for a level-up that will be refused.
        if request.roll_hit_points:
            die = f"1d{SRD.classes[kept.hero.build.class_id].hit_die}"
            face = (roll_freely(kept.draft, die) if kept.draft else roll_dice(die)).total
            revision = gain_level(kept.hero, request.model_copy(update={"hit_die": face, "roll_hit_points": False}))
        if kept.draft:
            return revision
        # Outside a campaign no play brings experience, so a level comes with what it takes.
        return replace(revision, hero=replace(revision.hero, build=with_xp_for_level(revision.hero.build)))

    return CharacterEdit(runtime, caller, campaign_id, character_id, request).apply(change)


@operation("POST /campaigns/{campaign_id}/characters/{character_id}/improvement", PLAYING)
def change_improvement(
    runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str, request: Improvement
) -> Character:
    """Change an earlier increase or feat. The later levels are checked again."""

    def change(kept: StoredCharacter) -> HeroChange:
        if kept.draft:
            require_downtime(kept.draft)
        hero = rebuild_hero(kept.hero, with_improvement(kept.hero.build, request.level, request.increase, request.feat))
        return HeroChange(hero, f"{hero.name} takes another improvement at level {request.level}.")

    return CharacterEdit(runtime, caller, campaign_id, character_id, request).apply(change)


@operation("POST /campaigns/{campaign_id}/characters/{character_id}/plan/preview", "rpg.sessions.read")
def preview_plan(
    runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str, request: PlanQuery
) -> PlanPreview:
    """See the choices of a level to come, and a plan's faults."""
    build = read_character(runtime, caller, campaign_id, character_id).hero.build
    choices = level_choices(apply_plan(build, request.plan, request.level), request.level)
    return PlanPreview(**dict(choices), faults=plan_faults(build, request.plan))


@operation("PUT /campaigns/{campaign_id}/characters/{character_id}/plan", PLAYING)
def save_plan(
    runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str, request: PlanChange
) -> Character:
    """Replace the plan for levels to come."""

    def change(kept: StoredCharacter) -> HeroChange:
        hero = kept.hero
        raise_faults(plan_faults(hero.build, request.plan))
        return HeroChange(
            replace(hero, dossier=replace(hero.dossier, plan=request.plan)), f"{hero.name} has a new plan."
        )

    return CharacterEdit(runtime, caller, campaign_id, character_id, request).apply(change)


@operation("GET /campaigns/{campaign_id}/characters/{character_id}/snapshots", "rpg.sessions.read")
def list_snapshots(
    runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str, window: Window
) -> Page[SnapshotSummary]:
    """List a character's versions, the newest first."""
    with runtime.database.read() as connection:
        rows = _history(connection, require_character(runtime, connection, caller, campaign_id, character_id))
    return Page(items=list(map(_summary, window.of(rows))), total=len(rows))


@operation("GET /campaigns/{campaign_id}/characters/{character_id}/snapshots/{version}", "rpg.sessions.read")
def get_character_snapshot(
    runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str, version: int
) -> CharacterSnapshot:
    """Read a character as it was."""
    with runtime.database.read() as connection:
        row = _snapshot(connection, require_character(runtime, connection, caller, campaign_id, character_id), version)
    return CharacterSnapshot(
        **dict(_summary(row)), character=StoredCharacter(character_id, row.hero, campaign_id).shown()
    )


@operation("POST /campaigns/{campaign_id}/characters/{character_id}/restore/preview", "rpg.sessions.read")
def preview_restore(
    runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str, request: Restoration
) -> RestorePreview:
    """See the character before and after a version is restored, without restoring it."""
    with runtime.database.read() as connection:
        kept = require_character(runtime, connection, caller, campaign_id, character_id)
        after = _restore_hero(kept, _snapshot(connection, kept, request.version).hero, request)
    return RestorePreview(
        before=StoredCharacter(kept.id, kept.hero, campaign_id).shown(),
        after=StoredCharacter(kept.id, after, campaign_id).shown(),
    )


@operation(
    "POST /campaigns/{campaign_id}/characters/{character_id}/restore",
    PLAYING,
    scopes_in_campaign=("rpg.sessions.manage",),
)
def restore_snapshot(
    runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str, request: Restoration
) -> Character:
    """Make an earlier version the present one."""
    # In a campaign this could bring back spent coins, so it counts as a grant.
    edit = CharacterEdit(runtime, caller, campaign_id, character_id, request)

    def work(connection: Connection, kept: StoredCharacter) -> Character:
        if kept.draft:
            caller.require("rpg.sessions.manage")
            require_downtime(kept.draft)
        hero = _restore_hero(kept, _snapshot(connection, kept, request.version).hero, request)
        reason = f"{hero.name} is restored to version {request.version}."
        return edit.save(connection, kept, HeroChange(hero, reason, restores_belongings=not request.keep_belongings))

    return edit.run(work)


def _restore_hero(kept: StoredCharacter, then: Hero, request: Restoration) -> Hero:
    """The hero with an earlier version's choices. Who plays them stays, and so do their belongings unless asked."""
    now, held = kept.hero, kept.hero.build
    hero = replace(then, dossier=replace(then.dossier, player=now.dossier.player))
    if not request.keep_belongings:
        return hero
    homebrew = held.homebrew or then.build.homebrew
    if held.homebrew and then.build.homebrew:
        # The earlier choices may rest on a feat or a spell whose record has been removed since.
        homebrew = Homebrew(**{kind: {**old, **getattr(held.homebrew, kind)} for kind, old in then.build.homebrew})
    build = replace(then.build, gear=held.gear, copper=held.copper, xp=held.xp, homebrew=homebrew)
    hero = replace(hero, dossier=replace(hero.dossier, milestone=max(now.dossier.milestone, then.dossier.milestone)))
    return rebuild_hero(hero, build if kept.campaign_id else with_xp_for_level(build))


def _history(connection: Connection, kept: StoredCharacter) -> list[SnapshotRow]:
    if kept.campaign_id is None or kept.state is None:
        return characters.snapshots_of(connection, kept.id)
    logged = characters.logged_snapshots(connection, kept.campaign_id, kept.id)
    return [row for sequence, row in logged.items() if not kept.state.is_abandoned(sequence)]


def _snapshot(connection: Connection, kept: StoredCharacter, version: int) -> SnapshotRow:
    for row in _history(connection, kept):
        if row.hero.dossier.version == version:
            return row
    raise NotFoundError("This character has no such version.")


def _summary(row: SnapshotRow) -> SnapshotSummary:
    hero = row.hero
    return SnapshotSummary(
        version=hero.dossier.version,
        name=hero.name,
        level=hero.build.level,
        reason=row.reason,
        created_at=row.created_at,
    )
