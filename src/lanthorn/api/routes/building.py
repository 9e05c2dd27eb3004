"""Building a character, and bringing one into a campaign."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.commands.characters.downtime import RestCall
from lanthorn.operations.campaigns.campaigns import Deletion
from lanthorn.operations.characters import builder, downtime, roster
from lanthorn.operations.characters.store import Character
from lanthorn.operations.core.page import Page
from lanthorn.rules.dnd5e.characters.blueprints import Blueprint
from lanthorn.rules.dnd5e.characters.catalog import CatalogEntry
from lanthorn.storage.characters import CharacterDraft
from lanthorn.storage.core.paging import Window

router = APIRouter(tags=["characters"])

_A_FILE = {"required": True, "content": {"application/json": {"schema": {"description": "An exported character."}}}}


async def _body(request: Request) -> bytes:
    return await request.body()


def _taking_a_file(options: dict[str, Any]) -> dict[str, Any]:
    return options | {"openapi_extra": options["openapi_extra"] | {"requestBody": _A_FILE}}


@router.get("/rules/character-options", **guarded(builder.get_options))
def get_character_options(runtime: TheRuntime, caller: TheCaller) -> builder.CharacterOptions:
    """List the races, the classes with their starting equipment, and the backgrounds."""
    return builder.get_options(runtime, caller)


@router.get("/rules/catalog", **guarded(builder.search_catalog))
def search_catalog(
    runtime: TheRuntime, caller: TheCaller, query: Annotated[builder.CatalogQuery, Query()]
) -> Page[CatalogEntry]:
    """Browse or search the SRD's features, spells and items."""
    return builder.search_catalog(runtime, caller, query)


@router.post("/characters/preview", **guarded(builder.preview_blueprint))
def preview_blueprint(runtime: TheRuntime, caller: TheCaller, body: builder.BlueprintQuery) -> builder.BlueprintPreview:
    """See a blueprint's faults, one level's choices and the sheet so far. Nothing is stored."""
    return builder.preview_blueprint(runtime, caller, body)


@router.post("/characters/quick-build", **guarded(builder.quick_build))
def quick_build(runtime: TheRuntime, caller: TheCaller, body: builder.QuickBuild) -> Blueprint:
    """Fill in whatever a blueprint leaves open. Nothing is stored."""
    return builder.quick_build(runtime, caller, body)


@router.post("/characters/roll-scores", **guarded(builder.roll_scores))
def roll_scores(runtime: TheRuntime, caller: TheCaller) -> builder.RolledScores:
    """Roll six ability scores."""
    return builder.roll_scores(runtime, caller)


@router.post("/characters", status_code=201, **guarded(roster.create_character))
def create_character(runtime: TheRuntime, caller: TheCaller, body: roster.NewCharacter) -> Character:
    """Create a character from a blueprint. An illegal one is 422 `illegal_build`, with every rule that it breaks."""
    return roster.create_character(runtime, caller, body)


@router.post("/characters/import", status_code=201, **_taking_a_file(guarded(roster.import_character)))
def import_character(runtime: TheRuntime, caller: TheCaller, data: Annotated[bytes, Depends(_body)]) -> Character:
    """Create a character from an exported file, sent as the body."""
    return roster.import_character(runtime, caller, data)


@router.post("/character-drafts", status_code=201, **guarded(builder.create_draft))
def create_draft(runtime: TheRuntime, caller: TheCaller, body: builder.DraftChange) -> CharacterDraft:
    """Keep a half-finished character."""
    return builder.create_draft(runtime, caller, body)


@router.get("/character-drafts", **guarded(builder.list_drafts))
def list_drafts(runtime: TheRuntime, caller: TheCaller, window: Annotated[Window, Query()]) -> Page[CharacterDraft]:
    """List your drafts, the last changed first."""
    return builder.list_drafts(runtime, caller, window)


@router.get("/character-drafts/{draft_id}", **guarded(builder.get_draft))
def get_draft(runtime: TheRuntime, caller: TheCaller, draft_id: str) -> CharacterDraft:
    """Read a draft."""
    return builder.get_draft(runtime, caller, draft_id)


@router.put("/character-drafts/{draft_id}", **guarded(builder.save_draft))
def save_draft(runtime: TheRuntime, caller: TheCaller, draft_id: str, body: builder.DraftChange) -> CharacterDraft:
    """Replace a draft."""
    return builder.save_draft(runtime, caller, draft_id, body)


@router.delete("/character-drafts/{draft_id}", status_code=204, **guarded(builder.delete_draft))
def delete_draft(runtime: TheRuntime, caller: TheCaller, draft_id: str, query: Annotated[Deletion, Query()]) -> None:
    """Throw a draft away."""
    builder.delete_draft(runtime, caller, draft_id, query)


@router.post("/campaigns/{campaign_id}/characters", status_code=201, **guarded(roster.add_hero))
def add_hero(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: roster.Recruit) -> Character:
    """Copy one of your characters into the party, or add a quick build."""
    return roster.add_hero(runtime, caller, campaign_id, body)


@router.post("/campaigns/{campaign_id}/rests", **guarded(downtime.take_rest))
def take_rest(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: RestCall) -> downtime.RestTaken:
    """Take a short or a long rest."""
    return downtime.take_rest(runtime, caller, campaign_id, body)
