"""Stored events, as one viewer may read them."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, Self

from lanthorn.campaign.events.base import EventSource
from lanthorn.campaign.events.codec import EVENT_CLASSES, decode, encode, upgrade_payload
from lanthorn.campaign.events.dice import CheckResolved
from lanthorn.campaign.events.ledger_and_lore import LoreWritten
from lanthorn.campaign.events.memories import MemoryEvent
from lanthorn.campaign.events.timeline import Rewound
from lanthorn.campaign.fold import fold
from lanthorn.campaign.state import State
from lanthorn.campaign.visibility import is_public
from lanthorn.operations.core.transactions import CampaignRead
from lanthorn.rules.dnd5e.events import EngineEvent
from lanthorn.schema import ResponseModel
from lanthorn.storage.event_log.events import EventRow, replay

_REFILTERED = {name for name, it in EVENT_CLASSES.items() if issubclass(it, EngineEvent | CheckResolved | MemoryEvent)}
_LONGEST_GAP_FOLDED = 500


class LoggedEvent(ResponseModel):
    """An event in the log. An `abandoned` one has been undone by a rewind."""

    sequence: int
    event_type: str
    event_payload: dict[str, Any]
    source_type: EventSource
    session_id: str | None
    turn_id: str | None
    abandoned: bool
    created_at: str

    @classmethod
    def of(cls, row: EventRow, now: State) -> Self:
        """Build the response for a stored event."""
        payload = json.loads(upgrade_payload(row.type, row.version, row.payload))
        if row.type == Rewound.type:  # Everyone sees a rewind, and the rest of it names secrets.
            payload = {"to_sequence": payload["to_sequence"]}
        return cls(
            sequence=row.sequence,
            event_type=row.type,
            event_payload=payload,
            source_type=row.source,
            session_id=row.session_id,
            turn_id=row.turn_id,
            abandoned=now.is_abandoned(row.sequence),
            created_at=row.created_at,
        )


def events_for(read: CampaignRead, rows: Sequence[EventRow]) -> list[LoggedEvent]:
    """Return stored events as the caller would have seen each one, in the state of its time."""
    visible = rows if read.caller.viewer == "gm" else _as_players_read(read, rows)
    return [LoggedEvent.of(row, read.state) for row in visible]


def _as_players_read(read: CampaignRead, rows: Sequence[EventRow]) -> Iterator[EventRow]:
    """Filter rolls, moves and memories for players again, since a row's flag is from the release that wrote it."""
    folded, state = None, State()
    for row in rows:
        if row.type == LoreWritten.type and isinstance(lore := decode(row.type, row.version, row.payload), LoreWritten):
            yield row._replace(version=lore.version, payload=encode(LoreWritten(lore.entry.without_comments())))
            continue
        if row.type not in _REFILTERED:
            yield row
            continue
        before = _state_before(read, row.sequence, folded, state)
        event = decode(row.type, row.version, row.payload)
        folded, state = row.sequence, fold(before, event, row.sequence)
        if isinstance(event, EngineEvent):
            if seen := event.as_players_read(before.game.table, state.game.table):
                yield row if seen == event else row._replace(version=seen.version, payload=encode(seen))
        elif is_public(event, before, state):
            yield row


def _state_before(read: CampaignRead, sequence: int, folded: int | None, state: State) -> State:
    """Return the state before an event, continuing from `folded` unless that is far back or past a rewind."""
    if folded == sequence - 1:
        return state
    if folded is not None and sequence - folded <= _LONGEST_GAP_FOLDED:
        between = list(replay(read.connection, read.campaign.id, folded, sequence - 1))
        if not any(isinstance(event, Rewound) for _, event in between):
            for number, event in between:
                state = fold(state, event, number)
            return state
    return read.state_at(sequence - 1)
