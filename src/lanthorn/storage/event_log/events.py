"""The append-only, hash-chained log of each campaign."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, Field
from sqlalchemy import ColumnElement, Connection, Select, and_, func, insert, select

from lanthorn import limits
from lanthorn.campaign.events.base import Event, EventSource, subject_of
from lanthorn.campaign.events.codec import EVENT_CLASSES, decode, encode
from lanthorn.campaign.events.memories import MemoryEvent
from lanthorn.campaign.events.timeline import Rewound
from lanthorn.campaign.memory.memories import Memory
from lanthorn.campaign.state import Hidden
from lanthorn.storage.campaigns.campaigns import CampaignRow, move_head
from lanthorn.storage.core.ids import timestamp
from lanthorn.storage.core.paging import Window, page_of
from lanthorn.storage.core.prepared_statements import Prepared
from lanthorn.storage.core.schema import events, sessions
from lanthorn.storage.memory.memories import project_memory


@dataclass(frozen=True, slots=True)
class Staged:
    """An event on its way to the log. `public` says whether players may see it."""

    event: Event
    source: EventSource
    public: bool


class EventRow(NamedTuple):
    """An event as it is stored."""

    campaign_id: str
    sequence: int
    session_id: str | None
    turn_id: str | None
    type: str
    version: int
    source: EventSource
    user_id: str
    public: bool
    subject: str | None
    payload: str
    created_at: str
    hash: bytes


def _known_type(event_type: str) -> str:
    """Refuse an unknown event type, since a mistyped filter would otherwise look like an empty log."""
    if event_type not in EVENT_CLASSES:
        raise ValueError(f"{event_type[:60]!r} is not a type of event")
    return event_type


class EventQuery(Window):
    """Which events to read."""

    after: int = Field(default=0, ge=0, le=limits.INTEGER)
    """The cursor: only events with a later sequence."""
    event_type: tuple[Annotated[str, AfterValidator(_known_type)], ...] = Field(default=(), max_length=100)
    source_type: tuple[EventSource, ...] = Field(default=(), max_length=100)


_INSERT = Prepared(insert(events))


def append(
    connection: Connection,
    campaign: CampaignRow,
    staged: Sequence[Staged],
    *,
    user_id: str,
    session_id: str | None,
    turn_id: str | None,
    made_at: str | None = None,
) -> list[EventRow]:
    """Add events after the campaign's last, and project the memories among them. A kept change gives `made_at`."""
    rows: list[EventRow] = []
    now, link = timestamp(), campaign.last_hash
    for sequence, each in enumerate(staged, campaign.last_sequence + 1):
        kind, version, payload = each.event.type, each.event.version, encode(each.event)
        link = event_hash(link, sequence, kind, version, each.source, made_at or now, payload)
        origin = (campaign.id, sequence, session_id, turn_id)
        access = (each.source, user_id, each.public, subject_of(each.event))
        rows.append(EventRow(*origin, kind, version, *access, payload, made_at or now, link))
        if isinstance(each.event, MemoryEvent):
            project_memory(connection, campaign.id, each.event.memory, sequence)
    for row in rows:
        _INSERT.run(connection, row._asdict())
    move_head(connection, campaign.id, campaign.last_sequence + len(rows), link, now)
    return rows


def event_hash(previous: bytes, sequence: int, kind: str, version: int, source: str, at: str, payload: str) -> bytes:
    """Return an event's hash in the chain. It omits campaign, session and user ids, which a copy changes."""
    return hashlib.sha256(previous + f"{sequence}\n{kind}\n{version}\n{source}\n{at}\n{payload}".encode()).digest()


def replay(connection: Connection, campaign_id: str, after: int, until: int) -> Iterator[tuple[int, Event]]:
    """Each event in a span of the log, with its sequence."""
    query = _span(campaign_id, after, until).order_by(events.c.sequence)
    for sequence, kind, version, payload in connection.execute(query):
        yield sequence, decode(kind, version, payload)


def events_of_type(connection: Connection, campaign_id: str, event_type: str, after: int) -> list[tuple[int, Event]]:
    """Each event of one type after a sequence, with its own."""
    query = _span(campaign_id, after, limits.INTEGER).where(events.c.type == event_type).order_by(events.c.sequence)
    return [(row.sequence, decode(row.type, row.version, row.payload)) for row in connection.execute(query)]


def events_about(connection: Connection, campaign_id: str, subject: str) -> list[tuple[int, EventSource, Event]]:
    """Each event about one entry, with its sequence and source, abandoned ones included."""
    rows = connection.execute(_visible(campaign_id, None).where(events.c.subject == subject))
    return [(row.sequence, row.source, decode(row.type, row.version, row.payload)) for row in rows]


def last_change_outside_turns(connection: Connection, campaign_id: str) -> int:
    """The sequence of the latest event that no turn made, such as a correction or a rewind."""
    query = select(events.c.sequence).filter_by(campaign_id=campaign_id, turn_id=None)
    return connection.scalar(query.order_by(events.c.sequence.desc()).limit(1)) or 0


def last_rewind(connection: Connection, campaign_id: str, after: int, until: int) -> tuple[int, int] | None:
    """The sequence and target of the last rewind in a span of the log."""
    query = _span(campaign_id, after, until).where(events.c.type == Rewound.type).order_by(events.c.sequence.desc())
    row = connection.execute(query.limit(1)).first()
    if row and isinstance(event := decode(row.type, row.version, row.payload), Rewound):
        return row.sequence, event.to_sequence
    return None


def memory_events(
    connection: Connection, campaign_id: str, spans: Sequence[tuple[int, int]]
) -> Iterator[tuple[int, Memory]]:
    """The sequence of each event about a memory in those spans, and the memory as it left it."""
    for after, until in spans:
        query = _span(campaign_id, after, until).where(events.c.type.startswith("memory.")).order_by(events.c.sequence)
        for row in connection.execute(query):
            if isinstance(event := decode(row.type, row.version, row.payload), MemoryEvent):
                yield row.sequence, event.memory


def list_events(
    connection: Connection, campaign_id: str, session_id: str | None, wanted: EventQuery, hidden: Hidden
) -> tuple[list[EventRow], int]:
    """The stored events of a campaign or of one session, without those that are hidden."""
    query = _visible(campaign_id, hidden).where(events.c.sequence > wanted.after)
    for column, values in ((events.c.type, wanted.event_type), (events.c.source, wanted.source_type)):
        query = query.where(column.in_(values)) if values else query
    rows, total = page_of(connection, query.filter_by(session_id=session_id) if session_id else query, wanted)
    return [EventRow._make(row) for row in rows], total


def events_between(connection: Connection, campaign_id: str, first: int, last: int, hidden: Hidden) -> list[EventRow]:
    """The stored events from one sequence to another, without those that are hidden."""
    query = _visible(campaign_id, hidden).where(events.c.sequence.between(first, last))
    return [EventRow._make(row) for row in connection.execute(query)]


def events_of_session(
    connection: Connection, campaign_id: str, session_id: str, types: Sequence[str]
) -> list[EventRow]:
    """A session's stored events of those types, secret and abandoned ones included."""
    in_session = _in_session(connection, campaign_id, session_id)
    query = _visible(campaign_id, None).where(in_session, events.c.type.in_(types))
    return [EventRow._make(row) for row in connection.execute(query)]


def sequences_of_session(connection: Connection, campaign_id: str, session_id: str) -> list[int]:
    """The sequence of each of a session's events."""
    query = select(events.c.sequence).filter_by(campaign_id=campaign_id)
    return list(connection.scalars(query.where(_in_session(connection, campaign_id, session_id))))


def _in_session(connection: Connection, campaign_id: str, session_id: str) -> ColumnElement[bool]:
    """Return the condition for a session's events, with its range of sequences so that no scan is needed."""
    end = connection.scalar(select(sessions.c.final_sequence).filter_by(id=session_id))
    end = limits.INTEGER if end is None else end
    earlier = select(func.max(sessions.c.final_sequence)).filter_by(campaign_id=campaign_id)
    start = connection.scalar(earlier.where(sessions.c.final_sequence < end)) or 0
    return and_(events.c.sequence > start, events.c.sequence <= end, events.c.session_id == session_id)


def _span(campaign_id: str, after: int, until: int) -> Select[int, str, int, str]:
    columns = select(events.c.sequence, events.c.type, events.c.version, events.c.payload)
    return columns.where(events.c.campaign_id == campaign_id, events.c.sequence > after, events.c.sequence <= until)


def _visible(campaign_id: str, hidden: Hidden) -> Select[Any]:
    query = select(events).filter_by(campaign_id=campaign_id).order_by(events.c.sequence)
    if hidden is None:
        return query
    return query.where(events.c.public, events.c.subject.is_(None) | events.c.subject.not_in(list(hidden)))
