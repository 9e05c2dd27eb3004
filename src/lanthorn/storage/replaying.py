"""A whole log from its first event, abandoned stretches included, trusting nothing that was stored beside it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, delete

from lanthorn.campaign.events import Event, decode
from lanthorn.campaign.state import State, fold
from lanthorn.campaign.timeline import Rewound
from lanthorn.errors import BrokenLogError
from lanthorn.storage.campaigns import CampaignRow, update_campaign
from lanthorn.storage.log import EventRow, chain, events_between, memory_events
from lanthorn.storage.memories import project_memory
from lanthorn.storage.schema import checkpoints, events, memories
from lanthorn.storage.states import MISFITS, checkpoint_if_due, live_spans
from lanthorn.storage.turns import flag_abandoned

_PAGE = 2_000


class Step(NamedTuple):
    """One event, with the state on either side of it."""

    row: EventRow
    event: Event
    before: State
    after: State


def stored_events(connection: Connection, campaign_id: str, until: int) -> Iterator[EventRow]:
    """The log up to a sequence, read a page at a time."""
    for first in range(1, until + 1, _PAGE):
        yield from events_between(connection, campaign_id, first, min(first + _PAGE - 1, until), None)


def linked(connection: Connection, campaign_id: str, until: int) -> Iterator[EventRow]:
    """The same, for as long as the hash chain holds. Raises `BrokenLogError` where it does not."""
    link, sequence = b"", 0
    for sequence, row in enumerate(stored_events(connection, campaign_id, until), 1):
        if row.sequence != sequence:
            raise BrokenLogError(sequence, "is missing")
        link = chain(link, sequence, row.type, row.version, row.source, row.created_at, row.payload)
        if row.hash != link:
            raise BrokenLogError(sequence, "does not match its hash")
        yield row
    if sequence < until:
        raise BrokenLogError(sequence + 1, "is missing")


def steps(connection: Connection, campaign_id: str, until: int) -> Iterator[Step]:
    """Every event in order, folded. Raises `BrokenLogError` at the first that is not sound."""
    targets, state = _rewound_to(connection, campaign_id), State()
    kept = {0: state}
    for row in linked(connection, campaign_id, until):
        try:
            event = decode(row.type, row.version, row.payload)
            before = kept[event.to_sequence] if isinstance(event, Rewound) else state
            state = fold(before, event, row.sequence)
        except MISFITS as error:
            raise BrokenLogError(row.sequence, "cannot be replayed") from error
        if row.sequence in targets:
            kept[row.sequence] = state
        yield Step(row, event, before, state)


def derive_again(connection: Connection, campaign: CampaignRow) -> State:
    """From the log alone, make its checkpoint, its table of memories and the flags on undone turns, and its state."""
    state, head = State(), campaign.last_sequence
    for step in steps(connection, campaign.id, head):
        state = step.after
    for table in (checkpoints, memories):
        connection.execute(delete(table).filter_by(campaign_id=campaign.id))
    written = memory_events(connection, campaign.id, live_spans(connection, campaign.id, 0, head))
    for memory, sequence in {memory.id: (memory, sequence) for sequence, memory in written}.values():
        project_memory(connection, campaign.id, memory, sequence)
    flag_abandoned(connection, campaign.id, state.is_undone)
    update_campaign(connection, campaign.id, checkpoint_sequence=0)
    return checkpoint_if_due(connection, replace(campaign, checkpoint_sequence=0), head, state)


def _rewound_to(connection: Connection, campaign_id: str) -> set[int]:
    targets = set()
    for row in connection.execute(events.select().filter_by(campaign_id=campaign_id, type=Rewound.type)).all():
        try:
            event = decode(row.type, row.version, row.payload)
        except ValueError:
            continue  # The replay says so when it gets there.
        if isinstance(event, Rewound):
            targets.add(event.to_sequence)
    return targets
