"""Replays a whole log, undone events included, checking its hash chain and trusting no derived data."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, delete

from lanthorn.campaign.events.base import Event
from lanthorn.campaign.events.codec import decode
from lanthorn.campaign.events.timeline import Rewound
from lanthorn.campaign.fold import fold
from lanthorn.campaign.state import State
from lanthorn.errors import BrokenLogError
from lanthorn.storage.campaigns.campaigns import CampaignRow, update_campaign
from lanthorn.storage.core.schema import checkpoints, events, memories
from lanthorn.storage.event_log.events import EventRow, event_hash, events_between, memory_events
from lanthorn.storage.event_log.states import BAD_EVENT_ERRORS, checkpoint_if_due, live_spans
from lanthorn.storage.memory.memories import project_memory
from lanthorn.storage.play.turns import flag_abandoned

_PAGE = 2_000


class ReplayStep(NamedTuple):
    """One event, with the state on either side of it."""

    row: EventRow
    event: Event
    before: State
    after: State


def stored_events(connection: Connection, campaign_id: str, until: int) -> Iterator[EventRow]:
    """The log up to a sequence, read a page at a time."""
    for first in range(1, until + 1, _PAGE):
        yield from events_between(connection, campaign_id, first, min(first + _PAGE - 1, until), None)


def verified_events(connection: Connection, campaign_id: str, until: int) -> Iterator[EventRow]:
    """Yield the log up to a sequence, checking its hash chain. Raises `BrokenLogError` where that breaks."""
    link, sequence = b"", 0
    for sequence, row in enumerate(stored_events(connection, campaign_id, until), 1):
        if row.sequence != sequence:
            raise BrokenLogError(sequence, "is missing")
        link = event_hash(link, sequence, row.type, row.version, row.source, row.created_at, row.payload)
        if row.hash != link:
            raise BrokenLogError(sequence, "does not match its hash")
        yield row
    if sequence < until:
        raise BrokenLogError(sequence + 1, "is missing")


def replay_steps(connection: Connection, campaign_id: str, until: int) -> Iterator[ReplayStep]:
    """Every event in order, folded. Raises `BrokenLogError` at the first that is not sound."""
    targets, state = _rewind_targets(connection, campaign_id), State()
    kept = {0: state}
    for row in verified_events(connection, campaign_id, until):
        try:
            event = decode(row.type, row.version, row.payload)
            before = kept[event.to_sequence] if isinstance(event, Rewound) else state
            state = fold(before, event, row.sequence)
        except BAD_EVENT_ERRORS as error:
            raise BrokenLogError(row.sequence, "cannot be replayed") from error
        if row.sequence in targets:
            kept[row.sequence] = state
        yield ReplayStep(row, event, before, state)


def rebuild_derived(connection: Connection, campaign: CampaignRow) -> State:
    """Rebuild a campaign's checkpoint, memories and undone-turn flags from the log, and return its state."""
    state, head = State(), campaign.last_sequence
    for step in replay_steps(connection, campaign.id, head):
        state = step.after
    for table in (checkpoints, memories):
        connection.execute(delete(table).filter_by(campaign_id=campaign.id))
    written = memory_events(connection, campaign.id, live_spans(connection, campaign.id, 0, head))
    for memory, sequence in {memory.id: (memory, sequence) for sequence, memory in written}.values():
        project_memory(connection, campaign.id, memory, sequence)
    flag_abandoned(connection, campaign.id, state.is_undone)
    update_campaign(connection, campaign.id, checkpoint_sequence=0)
    return checkpoint_if_due(connection, replace(campaign, checkpoint_sequence=0), head, state)


def _rewind_targets(connection: Connection, campaign_id: str) -> set[int]:
    targets = set()
    for row in connection.execute(events.select().filter_by(campaign_id=campaign_id, type=Rewound.type)).all():
        try:
            event = decode(row.type, row.version, row.payload)
        except ValueError:
            continue  # The replay says so when it gets there.
        if isinstance(event, Rewound):
            targets.add(event.to_sequence)
    return targets
