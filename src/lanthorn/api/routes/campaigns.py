"""Campaigns."""

from typing import Annotated

from fastapi import APIRouter, Query

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.operations.campaigns import campaigns, fork
from lanthorn.operations.campaigns.campaigns import Campaign
from lanthorn.operations.core.page import Page
from lanthorn.operations.play import rewind as rewinding
from lanthorn.operations.play import scene, undo
from lanthorn.storage.campaigns.campaigns import ListQuery

router = APIRouter(tags=["campaigns"])


@router.post("/campaigns", status_code=201, **guarded(campaigns.create_campaign))
def create_campaign(runtime: TheRuntime, caller: TheCaller, body: campaigns.NewCampaign) -> Campaign:
    """Create an empty campaign."""
    return campaigns.create_campaign(runtime, caller, body)


@router.get("/campaigns", **guarded(campaigns.list_campaigns))
def list_campaigns(runtime: TheRuntime, caller: TheCaller, window: Annotated[ListQuery, Query()]) -> Page[Campaign]:
    """List campaigns, the last played first."""
    return campaigns.list_campaigns(runtime, caller, window)


@router.get("/campaigns/{campaign_id}", **guarded(campaigns.get_campaign))
def get_campaign(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> Campaign:
    """Read a campaign."""
    return campaigns.get_campaign(runtime, caller, campaign_id)


@router.get("/campaigns/{campaign_id}/scene", **guarded(scene.get_scene))
def get_scene(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> scene.Scene:
    """Read the present scene: place, people, party, fight, offered actions and memories."""
    return scene.get_scene(runtime, caller, campaign_id)


@router.patch("/campaigns/{campaign_id}", **guarded(campaigns.change_campaign))
def change_campaign(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: campaigns.CampaignChange
) -> Campaign:
    """Rename, describe or archive a campaign."""
    return campaigns.change_campaign(runtime, caller, campaign_id, body)


@router.delete("/campaigns/{campaign_id}", status_code=204, **guarded(campaigns.delete_campaign))
def delete_campaign(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, query: Annotated[campaigns.Deletion, Query()]
) -> None:
    """Delete a campaign for good."""
    campaigns.delete_campaign(runtime, caller, campaign_id, query)


@router.get("/campaigns/{campaign_id}/authority-settings", **guarded(campaigns.get_authority))
def get_authority(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> campaigns.AuthoritySettings:
    """Read whose events commit without review."""
    return campaigns.get_authority(runtime, caller, campaign_id)


@router.put("/campaigns/{campaign_id}/authority-settings", **guarded(campaigns.set_authority))
def set_authority(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: campaigns.AuthorityChange
) -> campaigns.AuthoritySettings:
    """Set whose events commit without review."""
    return campaigns.set_authority(runtime, caller, campaign_id, body)


@router.post("/campaigns/{campaign_id}/rewind", **guarded(rewinding.rewind))
def rewind(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: rewinding.RewindRequest) -> rewinding.Rewind:
    """Restore the game as it was before a turn, or at a sequence."""
    return rewinding.rewind(runtime, caller, campaign_id, body)


@router.post("/campaigns/{campaign_id}/undo", **guarded(undo.undo_last_change))
def undo_last_change(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: undo.UndoRequest | None = None
) -> rewinding.Rewind:
    """Take back the campaign's last change, whoever made it. What players have said since stays."""
    return undo.undo_last_change(runtime, caller, campaign_id, body or undo.UndoRequest())


@router.post("/campaigns/{campaign_id}/redo", **guarded(undo.redo))
def redo(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: undo.UndoRequest | None = None
) -> rewinding.Rewind:
    """Bring back what the last undo or edit took. Other changes made since stay."""
    return undo.redo(runtime, caller, campaign_id, body or undo.UndoRequest())


@router.post("/campaigns/{campaign_id}/fork", status_code=201, **guarded(fork.fork_campaign))
def fork_campaign(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: fork.ForkRequest | None = None
) -> Campaign:
    """Copy a campaign, as it is or as it was after a turn, into a new one."""
    return fork.fork_campaign(runtime, caller, campaign_id, body or fork.ForkRequest())
