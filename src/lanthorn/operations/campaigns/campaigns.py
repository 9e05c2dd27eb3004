"""Creating, listing, changing and deleting campaigns, and their authority settings."""

import secrets
from dataclasses import replace
from typing import Any

from pydantic import AliasChoices, Field, StrictBool

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.campaign.session_zero import SessionZero
from lanthorn.campaign.world.authority import Authority, default_authority
from lanthorn.errors import ForbiddenError
from lanthorn.operations.core.commit import require_version
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import (
    CampaignRead,
    CampaignWrite,
    Write,
    manages_campaign,
    reads_campaign,
    writes,
)
from lanthorn.operations.systems.adapters import AdapterKey
from lanthorn.operations.systems.game_systems import adopt_system
from lanthorn.schema import Count, ResponseModel, StrictModel, Text, Title
from lanthorn.storage.campaigns import campaigns
from lanthorn.storage.campaigns.campaigns import CampaignRow, ListQuery
from lanthorn.storage.core.ids import timestamp

_THE_DMS_SETTINGS = {"model_auto_commit", "model_auto_commit_event_types"}


class NewCampaign(StrictModel):
    """A campaign to create."""

    title: Title
    description: Text = Field(default="", max_length=limits.DESCRIPTION)
    default_adapter_key: AdapterKey
    solo: StrictBool = False


class Campaign(ResponseModel, from_attributes=True):
    """A campaign. Its dice seed is not here, nor in any other answer."""

    id: str
    title: str
    description: str
    default_adapter_key: str
    solo: bool
    archived: bool
    authority_settings: Authority = Field(validation_alias=AliasChoices("authority_settings", "authority"))
    version: int
    last_event_sequence: int = Field(validation_alias=AliasChoices("last_event_sequence", "last_sequence"))
    open_session_id: str | None
    created_at: str
    updated_at: str


class CampaignChange(StrictModel):
    """What is left out stays as it is. An archived campaign can be read, but not played."""

    expected_version: Count
    title: Title | None = None
    description: Text | None = Field(default=None, max_length=limits.DESCRIPTION)
    archived: StrictBool | None = None
    solo: StrictBool | None = None
    """Whether no person is the game master. Changing it also resets which of the DM's changes need review."""


class AuthorityChange(Authority):
    """All of a campaign's settings for review. What is left out is off."""

    expected_version: Count


class AuthoritySettings(Authority, json_schema_serialization_defaults_required=True):
    """A campaign's settings for review, with the campaign's version."""

    version: int


class Deletion(StrictModel):
    """A request to delete. With `expected_version`, something that has changed since is not deleted."""

    expected_version: int | None = Field(default=None, ge=0, le=limits.INTEGER)


class Deleted(ResponseModel):
    """What was deleted."""

    id: str


@mcp_tool(
    "adds", "Create an empty campaign. `solo` is for one player with no human game master. Call start_session next."
)
@operation("POST /campaigns", "rpg.campaigns.manage", status=201)
@writes
def create_campaign(write: Write, request: NewCampaign) -> Campaign:
    """Create an empty campaign."""
    row = add_campaign(write, request, SessionZero())
    adopt_system(write, row, row.default_adapter_key, "default_adapter_key")
    return Campaign.model_validate(row)


@mcp_tool(
    "reads",
    "Read a campaign, with its `open_session_id` and `last_event_sequence`. Your changes apply at once if it is `solo` "
    "or has `mcp_auto_commit`, and otherwise wait for its game master.",
)
@operation("GET /campaigns/{campaign_id}", "rpg.campaigns.read")
@reads_campaign
def get_campaign(read: CampaignRead) -> Campaign:
    """Read a campaign."""
    return Campaign.model_validate(read.campaign)


@mcp_tool("reads", "List the campaigns that you can reach, the last played first, each with its `open_session_id`.")
@operation("GET /campaigns", "rpg.campaigns.read")
def list_campaigns(runtime: Runtime, caller: Caller, listing: ListQuery) -> Page[Campaign]:
    """List campaigns, the last played first."""
    with runtime.database.read() as connection:
        rows, total = campaigns.list_campaigns(connection, listing, owner_id=caller.user_id, only_id=caller.campaign_id)
    return Page(items=[Campaign.model_validate(row) for row in rows], total=total)


@operation("PATCH /campaigns/{campaign_id}", "rpg.campaigns.manage")
@manages_campaign
def change_campaign(write: CampaignWrite, request: CampaignChange) -> Campaign:
    """Rename, describe or archive a campaign."""
    changes = request.model_dump(exclude={"expected_version"}, exclude_none=True)
    if request.solo is not None and request.solo != write.campaign.solo:
        defaults = default_authority(solo=request.solo).model_dump(mode="json", include=_THE_DMS_SETTINGS)
        changes["authority"] = write.campaign.authority | defaults
    return Campaign.model_validate(revise_campaign(write, request.expected_version, changes))


@operation("DELETE /campaigns/{campaign_id}", "rpg.campaigns.manage", status=204)
def delete_campaign(runtime: Runtime, caller: Caller, campaign_id: str, request: Deletion) -> Deleted:
    """Delete a campaign for good."""
    deleted = _delete_rows(runtime, caller, campaign_id, request)
    runtime.database.scrub()
    runtime.recall.forget(campaign_id)
    return deleted


@manages_campaign
def _delete_rows(write: CampaignWrite, request: Deletion) -> Deleted:
    if write.campaign.owner_id != write.caller.user_id:
        raise ForbiddenError("Only its owner can delete a campaign.", code="not_owner")
    require_version(write.campaign.version, request.expected_version)
    campaigns.delete_campaign(write.connection, write.campaign.id)
    return Deleted(id=write.campaign.id)


@operation("GET /campaigns/{campaign_id}/authority-settings", "rpg.campaigns.read")
def get_authority(runtime: Runtime, caller: Caller, campaign_id: str) -> AuthoritySettings:
    """Read whose events commit without review."""
    campaign = get_campaign(runtime, caller, campaign_id)
    return AuthoritySettings(**dict(campaign.authority_settings), version=campaign.version)


@operation("PUT /campaigns/{campaign_id}/authority-settings", "rpg.campaigns.manage")
@manages_campaign
def set_authority(write: CampaignWrite, request: AuthorityChange) -> AuthoritySettings:
    """Set whose events commit without review."""
    # Proposals that are already waiting go on waiting.
    authority = request.model_dump(mode="json", exclude={"expected_version"})
    revised = revise_campaign(write, request.expected_version, {"authority": authority})
    return AuthoritySettings(**authority, version=revised.version)


def revise_campaign(write: CampaignWrite, expected: int, changes: dict[str, Any]) -> CampaignRow:
    """Change a campaign's settings under a version check."""
    require_version(write.campaign.version, expected)
    changes = {**changes, "version": write.campaign.version + 1, "updated_at": timestamp()}
    campaigns.update_campaign(write.connection, write.campaign.id, **changes)
    return replace(write.campaign, **changes)


def require_may_create(caller: Caller) -> None:
    """Refuse to create a campaign for a token that is limited to another."""
    if caller.campaign_id:
        raise ForbiddenError("This token is for one campaign, and cannot create another.")


def add_campaign(write: Write, request: NewCampaign, agreed: SessionZero) -> CampaignRow:
    """Store a new campaign with a seed of its own, and file the write's response under it."""
    require_may_create(write.caller)
    row = CampaignRow(
        owner_id=write.caller.user_id,
        seed=secrets.token_bytes(32),
        authority=default_authority(solo=request.solo).model_dump(mode="json"),
        session_zero=agreed.model_dump(mode="json", exclude_defaults=True),
        **dict(request),
    )
    campaigns.add_campaign(write.connection, row)
    write.filed_under = row.id
    return row
