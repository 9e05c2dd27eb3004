"""Creating, listing, changing and deleting campaigns, and their authority settings."""

import secrets
from dataclasses import replace
from typing import Any

from pydantic import AliasChoices, Field, StrictBool
from sqlalchemy import Connection

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.campaign.session_zero import SessionZero
from lanthorn.campaign.world.authority import Authority, default_authority
from lanthorn.errors import ForbiddenError
from lanthorn.operations.core.access import campaign_finder, require_campaign
from lanthorn.operations.core.commit import require_version, write_once
from lanthorn.operations.core.idempotency import earlier_response, keep_response
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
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
def create_campaign(runtime: Runtime, caller: Caller, request: NewCampaign) -> Campaign:
    """Create an empty campaign."""
    with runtime.database.write() as connection:
        if earlier := earlier_response(connection, caller, Campaign):
            return earlier
        row = add_campaign(connection, caller, request, SessionZero())
        adopt_system(runtime, connection, row, row.default_adapter_key, "default_adapter_key")
        return keep_response(connection, caller, Campaign.model_validate(row), row.id)


@mcp_tool(
    "reads",
    "Read a campaign: its open session, its `last_event_sequence`, and in `authority_settings.mcp_auto_commit` "
    "whether your events commit without review.",
)
@operation("GET /campaigns/{campaign_id}", "rpg.campaigns.read")
def get_campaign(runtime: Runtime, caller: Caller, campaign_id: str) -> Campaign:
    """Read a campaign."""
    with runtime.database.read() as connection:
        return Campaign.model_validate(require_campaign(connection, caller, campaign_id))


@mcp_tool("reads", "List the campaigns that you can reach, the last played first, each with its `open_session_id`.")
@operation("GET /campaigns", "rpg.campaigns.read")
def list_campaigns(runtime: Runtime, caller: Caller, listing: ListQuery) -> Page[Campaign]:
    """List campaigns, the last played first."""
    with runtime.database.read() as connection:
        rows, total = campaigns.list_campaigns(connection, listing, owner_id=caller.user_id, only_id=caller.campaign_id)
    return Page(items=[Campaign.model_validate(row) for row in rows], total=total)


@operation("PATCH /campaigns/{campaign_id}", "rpg.campaigns.manage")
def change_campaign(runtime: Runtime, caller: Caller, campaign_id: str, request: CampaignChange) -> Campaign:
    """Rename, describe or archive a campaign."""

    def work(connection: Connection, campaign: CampaignRow) -> Campaign:
        changes = request.model_dump(exclude={"expected_version"}, exclude_none=True)
        if request.solo is not None and request.solo != campaign.solo:
            theirs = default_authority(solo=request.solo).model_dump(mode="json", include=_THE_DMS_SETTINGS)
            changes["authority"] = campaign.authority | theirs
        return Campaign.model_validate(revise_campaign(connection, campaign, request.expected_version, changes))

    return write_once(runtime, caller, campaign_finder(caller, campaign_id), work)


@operation("DELETE /campaigns/{campaign_id}", "rpg.campaigns.manage", status=204)
def delete_campaign(runtime: Runtime, caller: Caller, campaign_id: str, request: Deletion) -> Deleted:
    """Delete a campaign for good."""

    def work(connection: Connection, campaign: CampaignRow) -> Deleted:
        if campaign.owner_id != caller.user_id:
            raise ForbiddenError("Only its owner can delete a campaign.", code="not_owner")
        require_version(campaign.version, request.expected_version)
        campaigns.delete_campaign(connection, campaign_id)
        return Deleted(id=campaign_id)

    deleted = write_once(runtime, caller, campaign_finder(caller, campaign_id), work)
    runtime.database.scrub()
    runtime.recall.forget(campaign_id)
    return deleted


@operation("GET /campaigns/{campaign_id}/authority-settings", "rpg.campaigns.read")
def get_authority(runtime: Runtime, caller: Caller, campaign_id: str) -> AuthoritySettings:
    """Read whose events commit without review."""
    campaign = get_campaign(runtime, caller, campaign_id)
    return AuthoritySettings(**dict(campaign.authority_settings), version=campaign.version)


@operation("PUT /campaigns/{campaign_id}/authority-settings", "rpg.campaigns.manage")
def set_authority(runtime: Runtime, caller: Caller, campaign_id: str, request: AuthorityChange) -> AuthoritySettings:
    """Set whose events commit without review."""
    # Proposals that are already waiting go on waiting.

    def work(connection: Connection, campaign: CampaignRow) -> AuthoritySettings:
        authority = request.model_dump(mode="json", exclude={"expected_version"})
        revised = revise_campaign(connection, campaign, request.expected_version, {"authority": authority})
        return AuthoritySettings(**authority, version=revised.version)

    return write_once(runtime, caller, campaign_finder(caller, campaign_id), work)


def revise_campaign(
    connection: Connection, campaign: CampaignRow, expected: int, changes: dict[str, Any]
) -> CampaignRow:
    """Change a campaign's settings under a version check."""
    require_version(campaign.version, expected)
    changes = {**changes, "version": campaign.version + 1, "updated_at": timestamp()}
    campaigns.update_campaign(connection, campaign.id, **changes)
    return replace(campaign, **changes)


def add_campaign(connection: Connection, caller: Caller, request: NewCampaign, agreed: SessionZero) -> CampaignRow:
    """Store a new campaign, with a seed of its own."""
    if caller.campaign_id:
        raise ForbiddenError("This token is for one campaign, and cannot create another.")
    authority = default_authority(solo=request.solo).model_dump(mode="json")
    row = CampaignRow(
        owner_id=caller.user_id,
        seed=secrets.token_bytes(32),
        authority=authority,
        session_zero=agreed.model_dump(mode="json", exclude_defaults=True),
        **dict(request),
    )
    campaigns.add_campaign(connection, row)
    return row
