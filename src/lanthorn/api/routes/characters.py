"""One character, whether it is the caller's own or a campaign's. Each route is served for both."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Query, Request

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.operations.campaigns.campaigns import Deletion
from lanthorn.operations.characters import downtime, level_up, roster
from lanthorn.operations.characters.store import Character, CharacterSummary
from lanthorn.operations.core.operation import Operation
from lanthorn.operations.core.page import Page
from lanthorn.storage.core.paging import Window

F = TypeVar("F", bound=Callable[..., Any])

router = APIRouter(tags=["characters"])


async def _campaign_if_any(request: Request) -> str | None:
    return request.path_params.get("campaign_id")


async def _documented(campaign_id: str) -> None:
    """Puts the path's parameter into OpenAPI."""


Home = Annotated[str | None, Depends(_campaign_if_any)]


def _both(
    method: str, path: str, operation: Operation[..., Any], status_code: int = 200, *, gm_only: bool = False
) -> Callable[[F], F]:
    """`gm_only` marks an operation that in a campaign asks for the game master's scope."""

    def add(endpoint: F) -> F:
        options = {"methods": [method], "status_code": status_code, **guarded(operation)}
        router.add_api_route(f"/characters{path}", endpoint, **options)
        options |= guarded(replace(operation, needs=("rpg.sessions.manage",))) if gm_only else {}
        options["dependencies"] = [*options["dependencies"], Depends(_documented)]
        name = f"{endpoint.__name__}_in_campaign"
        router.add_api_route(f"/campaigns/{{campaign_id}}/characters{path}", endpoint, name=name, **options)
        return endpoint

    return add


@_both("GET", "", roster.list_characters)
def list_characters(
    runtime: TheRuntime, caller: TheCaller, home: Home, window: Annotated[Window, Query()]
) -> Page[CharacterSummary]:
    """List the characters."""
    return roster.list_characters(runtime, caller, home, window)


@_both("GET", "/{character_id}", roster.get_character)
def get_character(runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str) -> Character:
    """Read a character and its sheet."""
    return roster.get_character(runtime, caller, home, character_id)


@_both("PATCH", "/{character_id}", downtime.change_character)
def change_character(
    runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str, body: downtime.CharacterChange
) -> Character:
    """Rename a character, give it a player, overrule its numbers, or change its own records."""
    return downtime.change_character(runtime, caller, home, character_id, body)


@_both("DELETE", "/{character_id}", roster.delete_character, 204, gm_only=True)
def delete_character(
    runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str, query: Annotated[Deletion, Query()]
) -> None:
    """Delete your own character for good, or take a hero out of a party."""
    roster.delete_character(runtime, caller, home, character_id, query)


@_both("POST", "/{character_id}/copy", roster.copy_character, 201)
def copy_character(runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str) -> Character:
    """Copy a character to your own, outside any campaign."""
    return roster.copy_character(runtime, caller, home, character_id)


@_both("GET", "/{character_id}/export", roster.export_character)
def export_character(runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str) -> roster.CharacterFile:
    """Get a character as a file that can be imported."""
    return roster.export_character(runtime, caller, home, character_id)


@_both("POST", "/{character_id}/level-up/preview", level_up.preview_level_up)
def preview_level_up(
    runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str, body: level_up.LevelUpRequest
) -> level_up.LevelUpPreview:
    """See the next level's choices, with the sheet before and after."""
    return level_up.preview_level_up(runtime, caller, home, character_id, body)


@_both("POST", "/{character_id}/level-up/validate", level_up.validate_level_up)
def validate_level_up(
    runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str, body: level_up.LevelUpRequest
) -> level_up.LevelUpValidity:
    """List every fault of a level-up."""
    return level_up.validate_level_up(runtime, caller, home, character_id, body)


@_both("POST", "/{character_id}/level-up/apply", level_up.apply_level_up)
def apply_level_up(
    runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str, body: level_up.LevelUpRequest
) -> Character:
    """Gain the level."""
    return level_up.apply_level_up(runtime, caller, home, character_id, body)


@_both("POST", "/{character_id}/improvement", level_up.change_improvement)
def change_improvement(
    runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str, body: level_up.Improvement
) -> Character:
    """Change an earlier increase or feat. The later levels are checked again."""
    return level_up.change_improvement(runtime, caller, home, character_id, body)


@_both("POST", "/{character_id}/plan/preview", level_up.preview_plan)
def preview_plan(
    runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str, body: level_up.PlanQuery
) -> level_up.PlanPreview:
    """See the choices of a level to come, and a plan's faults."""
    return level_up.preview_plan(runtime, caller, home, character_id, body)


@_both("PUT", "/{character_id}/plan", level_up.save_plan)
def save_plan(
    runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str, body: level_up.PlanChange
) -> Character:
    """Replace the plan for levels to come."""
    return level_up.save_plan(runtime, caller, home, character_id, body)


@_both("GET", "/{character_id}/snapshots", level_up.list_snapshots)
def list_snapshots(
    runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str, window: Annotated[Window, Query()]
) -> Page[level_up.SnapshotSummary]:
    """List a character's versions, the newest first."""
    return level_up.list_snapshots(runtime, caller, home, character_id, window)


@_both("GET", "/{character_id}/snapshots/{version}", level_up.get_snapshot)
def get_character_snapshot(
    runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str, version: int
) -> level_up.CharacterSnapshot:
    """Read a character as it was."""
    return level_up.get_snapshot(runtime, caller, home, character_id, version)


@_both("POST", "/{character_id}/restore/preview", level_up.preview_restore)
def preview_restore(
    runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str, body: level_up.Restoration
) -> level_up.RestorePreview:
    """See the character before and after a version is restored, without restoring it."""
    return level_up.preview_restore(runtime, caller, home, character_id, body)


@_both("POST", "/{character_id}/restore", level_up.restore_snapshot, gm_only=True)
def restore_snapshot(
    runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str, body: level_up.Restoration
) -> Character:
    """Make an earlier version the present one."""
    return level_up.restore_snapshot(runtime, caller, home, character_id, body)


@_both("GET", "/{character_id}/preparation", downtime.get_preparation)
def get_preparation(runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str) -> downtime.Preparable:
    """List the spells that a character may prepare."""
    return downtime.get_preparation(runtime, caller, home, character_id)


@_both("POST", "/{character_id}/outfit", downtime.outfit)
def outfit(
    runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str, body: downtime.OutfitRequest
) -> Character:
    """Equip, attune, drop and prepare spells."""
    return downtime.outfit(runtime, caller, home, character_id, body)


@_both("POST", "/{character_id}/trade", downtime.trade)
def trade(
    runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str, body: downtime.TradeRequest
) -> Character:
    """Buy, sell and pay."""
    return downtime.trade(runtime, caller, home, character_id, body)


@_both("POST", "/{character_id}/grants", downtime.grant)
def grant(
    runtime: TheRuntime, caller: TheCaller, home: Home, character_id: str, body: downtime.GrantRequest
) -> downtime.Granted:
    """Give or take experience, a milestone, coins, items and exhaustion."""
    return downtime.grant(runtime, caller, home, character_id, body)
