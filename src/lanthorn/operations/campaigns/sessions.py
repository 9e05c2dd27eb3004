"""Starting, listing, changing and deleting a campaign's sessions."""

from dataclasses import asdict
from typing import Self

from pydantic import StrictBool
from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.commands.draft import Draft
from lanthorn.commands.systems.simple_sheets import recover
from lanthorn.commands.world.scenes import end_scene_rules
from lanthorn.operations.campaigns.campaigns import Deleted, Deletion
from lanthorn.operations.core.access import campaign_finder, require_campaign, require_session, session_finder
from lanthorn.operations.core.commit import commit, require_unarchived, require_version, write_draft, write_once
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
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
def start_session(runtime: Runtime, caller: Caller, campaign_id: str, request: NewSession) -> Session:
    """Start a session, and end the one before it."""

    def work(connection: Connection, draft: Draft) -> Session:
        campaign = draft.campaign
        adapter_key = request.adapter_key or campaign.default_adapter_key
        draft.system = adopt_system(runtime, connection, campaign, adapter_key, "adapter_key")
        row = SessionRow(campaign_id=campaign_id, title=request.title, adapter_key=adapter_key)
        campaigns.open_session(connection, campaign, row)
        draft.session_id = row.id
        recover(draft, "session")
        if campaign.open_session_id:
            end_scene_rules(draft)
        if draft.staged:
            commit(connection, caller, draft)
        return Session.of(*require_session(connection, caller, row.id))

    return write_draft(runtime, caller, campaign_finder(caller, campaign_id), work)


@operation("PATCH /sessions/{session_id}", "rpg.sessions.manage")
def change_session(runtime: Runtime, caller: Caller, session_id: str, request: SessionChange) -> Session:
    """Rename or archive a session."""

    def work(connection: Connection, campaign: CampaignRow) -> Session:
        version = _require_session_version(connection, caller, session_id, request.expected_version).version + 1
        changes = request.model_dump(exclude={"expected_version"}, exclude_none=True)
        campaigns.update_session(connection, session_id, version=version, **changes)
        if request.archived and campaign.open_session_id == session_id:
            campaigns.end_session(connection, campaign)
        return Session.of(*require_session(connection, caller, session_id))

    return write_once(runtime, caller, session_finder(caller, session_id), work)


@operation("DELETE /sessions/{session_id}", "rpg.sessions.manage", status=204)
def delete_session(runtime: Runtime, caller: Caller, session_id: str, request: Deletion) -> Deleted:
    """Delete a session and its proposals. Its events stay in the campaign's log."""

    def work(connection: Connection, campaign: CampaignRow) -> Deleted:
        _require_session_version(connection, caller, session_id, request.expected_version)
        if campaign.open_session_id == session_id:
            campaigns.end_session(connection, campaign)
        campaigns.delete_session(connection, session_id)
        return Deleted(id=session_id)

    return write_once(runtime, caller, session_finder(caller, session_id), work)


def _require_session_version(
    connection: Connection, caller: Caller, session_id: str, expected: int | None
) -> SessionRow:
    campaign, session = require_session(connection, caller, session_id)
    require_unarchived(campaign)
    require_version(session.version, expected)
    return session


@mcp_tool(
    "reads", "Read a session. This is the cheapest way to learn the `last_event_sequence` that a write must expect."
)
@operation("GET /sessions/{session_id}", "rpg.sessions.read")
def get_session(runtime: Runtime, caller: Caller, session_id: str) -> Session:
    """Read a session."""
    with runtime.database.read() as connection:
        return Session.of(*require_session(connection, caller, session_id))


@mcp_tool("reads", "List a campaign's sessions, oldest first. Only the one with no `ended_at` takes events and checks.")
@operation("GET /campaigns/{campaign_id}/sessions", "rpg.sessions.read")
def list_sessions(runtime: Runtime, caller: Caller, campaign_id: str, listing: ListQuery) -> Page[Session]:
    """List a campaign's sessions, oldest first."""
    with runtime.database.read() as connection:
        campaign = require_campaign(connection, caller, campaign_id)
        rows, total = campaigns.list_sessions(connection, campaign_id, listing)
    return Page(items=[Session.of(campaign, row) for row in rows], total=total)
