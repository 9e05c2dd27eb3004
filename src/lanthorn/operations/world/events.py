"""Reading the log, and the state at any point of it."""

from typing import Any

from pydantic import Field

from lanthorn import limits
from lanthorn.campaign.visibility import hidden_from, state_hash, visible_state
from lanthorn.errors import InvalidError
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.transactions import CampaignRead, SessionRead, reads_campaign, reads_session
from lanthorn.operations.world.event_views import LoggedEvent, events_for
from lanthorn.schema import ResponseModel, StrictModel
from lanthorn.storage.campaigns.campaigns import SessionRow
from lanthorn.storage.event_log import events
from lanthorn.storage.event_log.events import EventQuery
from lanthorn.storage.event_log.states import rebuild


class EventPage(Page[LoggedEvent]):
    """Send `next_cursor` as `after` to read on. Once `has_ended`, no event will be added."""

    next_cursor: int
    has_more: bool
    has_ended: bool
    last_event_sequence: int


class SnapshotQuery(StrictModel):
    """Which state to read."""

    sequence: int | None = Field(default=None, ge=0, le=limits.INTEGER)
    """The state just after this event. The default is the last of the session or campaign."""
    rebuild: bool = False
    """Fold it from the log alone, with no cache or checkpoint."""


class Snapshot(ResponseModel):
    """The state that the caller may see, and the SHA-256 of its canonical JSON."""

    state: dict[str, Any]
    state_hash: str
    last_event_sequence: int


@mcp_tool(
    "reads",
    "Read a session's committed events in order, of any `event_type` and `source_type` or only those given. While "
    "`has_more`, send `next_cursor` as `after` to read on.",
)
@operation("GET /sessions/{session_id}/events", "rpg.sessions.read")
@reads_session
def list_events(read: SessionRead, query: EventQuery) -> EventPage:
    """Read a session's events by cursor, or follow them with `Accept: text/event-stream`."""
    return _page(read, read.read_session(), query)


@operation("GET /campaigns/{campaign_id}/events", "rpg.sessions.read")
@reads_campaign
def list_campaign_events(read: CampaignRead, query: EventQuery) -> EventPage:
    """The same, through all of a campaign's sessions."""
    return _page(read, None, query)


@mcp_tool(
    "reads",
    "Read the whole state as JSON, now or at an earlier `sequence`: the scene, and NPCs, quests, inventory and the "
    "other sections by id. Proposals are not in it until applied. It can be long, and it holds secrets if your token "
    "may read them, so narrate from build_context.",
)
@operation("GET /sessions/{session_id}/snapshot", "rpg.sessions.read")
@reads_session
def get_snapshot(read: SessionRead, query: SnapshotQuery) -> Snapshot:
    """Read the state, now or at any earlier sequence."""
    return _snapshot(read, read.read_session().last_sequence(read.campaign), query)


@operation("GET /campaigns/{campaign_id}/snapshot", "rpg.sessions.read")
@reads_campaign
def get_campaign_snapshot(read: CampaignRead, query: SnapshotQuery) -> Snapshot:
    """The same, whether or not a session is open."""
    return _snapshot(read, read.campaign.last_sequence, query)


def _snapshot(read: CampaignRead, last: int, query: SnapshotQuery) -> Snapshot:
    if (sequence := last if query.sequence is None else query.sequence) > last:
        raise InvalidError(f"sequence: this log ends at {last}.")
    # What is secret now is left out of earlier states too.
    hidden = hidden_from(read.caller.viewer, read.state)
    state = rebuild(read.connection, read.campaign.id, sequence) if query.rebuild else read.state_at(sequence)
    visible = visible_state(state, hidden)
    return Snapshot(state=visible, state_hash=state_hash(visible), last_event_sequence=sequence)


def _page(read: CampaignRead, session: SessionRow | None, query: EventQuery) -> EventPage:
    last = session.last_sequence(read.campaign) if session else read.campaign.last_sequence
    hidden = hidden_from(read.caller.viewer, read.state)
    rows, total = events.list_events(read.connection, read.campaign.id, session.id if session else None, query, hidden)
    has_more = query.offset + len(rows) < total
    items = events_for(read, rows)
    return EventPage(
        items=items,
        total=total - (len(rows) - len(items)),
        next_cursor=rows[-1].sequence if has_more else max(query.after, last),
        has_more=has_more,
        has_ended=bool(session and session.ended_at),
        last_event_sequence=last,
    )
