"""Starting, listing, changing and deleting a campaign's sessions."""

from dataclasses import asdict
from typing import Self

from pydantic import StrictBool

from lanthorn.commands.systems.simple_sheets import recover
from lanthorn.commands.world.scenes import end_scene_rules
from lanthorn.operations.campaigns.campaigns import Deleted, Deletion
from lanthorn.operations.core.access import require_session
from lanthorn.operations.core.commit import require_unarchived, require_version
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.transactions import (
    CampaignRead,
    CampaignWrite,
    SessionRead,
    SessionWrite,
    manages_session,
    reads_campaign,
    reads_session,
    writes_campaign,
)
from lanthorn.operations.systems.adapters import AdapterKey
from lanthorn.operations.systems.game_systems import adopt_system
from lanthorn.schema import Count, ResponseModel, StrictModel, Title
from lanthorn.storage.campaigns import campaigns
from lanthorn.storage.campaigns.campaigns import CampaignRow, ListQuery, SessionRow


class NewSession(StrictModel):
    """A session to start."""

    title: Title
    adapter_key: AdapterKey | None = None


class SessionChange(StrictModel):
    """What is left out stays as it is."""

    expected_version: Count
    title: Title | None = None
    archived: StrictBool | None = None


class Session(ResponseModel):
    """A session. Sequences count through the whole campaign, so a new session does not start at 0."""

    id: str
    campaign_id: str
    title: str
    adapter_key: str
    archived: bool
    version: int
    last_event_sequence: int
    created_at: str
    ended_at: str | None

    @classmethod
    def of(cls, campaign: CampaignRow, row: SessionRow) -> Self:
        """Build the response for a stored session."""
        return cls(**asdict(row), last_event_sequence=row.last_sequence(campaign))


@mcp_tool(
    "changes",
    "Start the next session of a campaign, which ends the open one for good. All state carries over. To go on with a "
    "game, use the campaign's `open_session_id` instead.",
)
@operation("POST /campaigns/{campaign_id}/sessions", "rpg.sessions.manage", status=201)
@writes_campaign
def start_session(write: CampaignWrite, request: NewSession) -> Session:
    """Start a session, and end the one before it."""
    campaign, draft = write.campaign, write.draft
    adapter_key = request.adapter_key or campaign.default_adapter_key
    draft.system = adopt_system(write, campaign, adapter_key, "adapter_key")
    row = SessionRow(campaign_id=campaign.id, title=request.title, adapter_key=adapter_key)
    campaigns.open_session(write.connection, campaign, row)
    draft.session_id = row.id
    recover(draft, "session")
    if campaign.open_session_id:
        end_scene_rules(draft)
    write.commit_if_staged()
    return Session.of(*require_session(write.connection, write.caller, row.id))


@operation("PATCH /sessions/{session_id}", "rpg.sessions.manage")
@manages_session
def change_session(write: SessionWrite, request: SessionChange) -> Session:
    """Rename or archive a session."""
    require_unarchived(write.campaign)
    require_version(version := write.read_session().version, request.expected_version)
    changes = request.model_dump(exclude={"expected_version"}, exclude_none=True)
    campaigns.update_session(write.connection, write.session_id, version=version + 1, **changes)
    if request.archived and write.campaign.open_session_id == write.session_id:
        campaigns.end_session(write.connection, write.campaign)
    return Session.of(*require_session(write.connection, write.caller, write.session_id))


@operation("DELETE /sessions/{session_id}", "rpg.sessions.manage", status=204)
@manages_session
def delete_session(write: SessionWrite, request: Deletion) -> Deleted:
    """Delete a session and its proposals. Its events stay in the campaign's log."""
    require_unarchived(write.campaign)
    require_version(write.read_session().version, request.expected_version)
    if write.campaign.open_session_id == write.session_id:
        campaigns.end_session(write.connection, write.campaign)
    campaigns.delete_session(write.connection, write.session_id)
    return Deleted(id=write.session_id)


@mcp_tool(
    "reads", "Read a session. This is the cheapest way to learn the `last_event_sequence` that a write must expect."
)
@operation("GET /sessions/{session_id}", "rpg.sessions.read")
@reads_session
def get_session(read: SessionRead) -> Session:
    """Read a session."""
    return Session.of(read.campaign, read.read_session())


@mcp_tool("reads", "List a campaign's sessions, oldest first. Only the one with no `ended_at` takes events and checks.")
@operation("GET /campaigns/{campaign_id}/sessions", "rpg.sessions.read")
@reads_campaign
def list_sessions(read: CampaignRead, listing: ListQuery) -> Page[Session]:
    """List a campaign's sessions, oldest first."""
    rows, total = campaigns.list_sessions(read.connection, read.campaign.id, listing)
    return Page(items=[Session.of(read.campaign, row) for row in rows], total=total)
