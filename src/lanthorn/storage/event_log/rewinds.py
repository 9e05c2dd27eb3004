"""Writing a rewind, and taking back one that an edit left behind when its process died.

An edit commits its rewind before it plays the new turn. Whichever way the edit ends, more events follow. So a log that
ends in such a rewind, with nobody holding its lease, is an edit that was cut short.
"""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, select

from lanthorn.campaign.events.base import Event, EventSource
from lanthorn.campaign.events.codec import decode
from lanthorn.campaign.events.timeline import Rewound
from lanthorn.campaign.fold import fold
from lanthorn.campaign.memory.memories import Memory
from lanthorn.campaign.play.timeline import KeptChange
from lanthorn.campaign.state import State
from lanthorn.campaign.visibility import find_undone_secrets
from lanthorn.storage.campaigns.campaigns import CampaignRow, find_campaign
from lanthorn.storage.core.database import Database
from lanthorn.storage.core.schema import campaigns, events
from lanthorn.storage.event_log.events import EventRow, Staged, append
from lanthorn.storage.event_log.states import StateCache, checkpoint_if_due, memories_at
from lanthorn.storage.memory.memories import restore_memories
from lanthorn.storage.play.audit import MemoryOperation, add_audit
from lanthorn.storage.play.turns import flag_abandoned

_POLL_SECONDS = 0.05
_LONGEST_WAIT_SECONDS = 5
_ENDING_IN_A_REWIND = (
    select(events.c.campaign_id, events.c.version, events.c.payload, events.c.user_id)
    .select_from(campaigns)
    .join(events, (events.c.campaign_id == campaigns.c.id) & (events.c.sequence == campaigns.c.last_sequence))
    .where(events.c.type == Rewound.type)
)


class ChangeToKeep(NamedTuple):
    """A change to log again after an undo: where it goes, its first event as that was stored, and its events now."""

    span: KeptChange
    origin: EventRow
    staged: list[Staged]


def write_rewind(
    connection: Connection,
    states: StateCache,
    campaign: CampaignRow,
    event: Rewound,
    by: tuple[str, EventSource],
    memories: Mapping[str, Memory],
    kept: Sequence[ChangeToKeep] = (),
) -> tuple[list[Staged], State]:
    """Append a rewind and the changes that it keeps, and bring turns and memories into line.

    `memories` are those that there are to be afterwards. Returns all that was appended, and the state that it leaves.
    """
    sequence, then = campaign.last_sequence + 1, states.at(connection, campaign, event.to_sequence)
    copies = [staged for change in kept for staged in change.staged]
    event = replace(event, kept=tuple(change.span for change in kept))
    afterwards = _fold_all(then, [event, *(it.event for it in copies)], sequence)
    undone_secrets = find_undone_secrets(states.current(connection, campaign), afterwards, memories)
    event = replace(event, undone_secrets=undone_secrets)
    is_edit, session_id = event.purpose == "edit", campaign.open_session_id
    staged = [Staged(replace(event, for_an_edit=is_edit and not kept), by[1], public=True)]
    commits: list[tuple[list[Staged], str, str | None, str | None]] = [(staged, by[0], None, None)]
    commits += [(it.staged, it.origin.user_id, it.origin.turn_id, it.origin.created_at) for it in kept]
    if is_edit and kept:  # The log must still end in the mark of an edit, which here goes back over nothing.
        mark = Rewound(kept[-1].span.copy[1], event.undone_secrets, for_an_edit=True)
        commits.append(([Staged(mark, by[1], public=True)], by[0], None, None))
    restored, dropped = restore_memories(connection, campaign.id, memories, sequence)
    head = campaign
    for each, user_id, turn_id, made_at in commits:
        rows = append(connection, head, each, user_id=user_id, session_id=session_id, turn_id=turn_id, made_at=made_at)
        head = replace(head, last_sequence=rows[-1].sequence, last_hash=rows[-1].hash)
    staged = [it for each, *_ in commits for it in each]
    state = _fold_all(then, [it.event for it in staged], sequence)
    state = checkpoint_if_due(connection, campaign, head.last_sequence, state)
    flag_abandoned(connection, campaign.id, state.is_undone)
    audit = [MemoryOperation.on("update", "log", [memory]) for memory in restored]
    audit += [MemoryOperation.on("delete", "log", [memory]) for memory in dropped]
    add_audit(connection, campaign.id, None, audit)
    return staged, state


def _fold_all(state: State, events: Sequence[Event], first: int) -> State:
    for sequence, event in enumerate(events, first):
        state = fold(state, event, sequence)
    return state


def unfinished_edits(connection: Connection, campaign_id: str | None = None) -> dict[str, str]:
    """The campaigns, of all or of one, whose log ends in an edit's rewind, each with the user who began it."""
    query = _ENDING_IN_A_REWIND.where(campaigns.c.id == campaign_id) if campaign_id else _ENDING_IN_A_REWIND
    return {row.campaign_id: row.user_id for row in connection.execute(query) if _is_an_edits(row.version, row.payload)}


def take_back_edit(connection: Connection, states: StateCache, campaign: CampaignRow) -> bool:
    """Bring back what an unfinished edit has undone, if there is one. Nobody else may be holding the lease."""
    if user_id := unfinished_edits(connection, campaign.id).get(campaign.id):
        undo = states.current(connection, campaign).game.last_undo
        begun_at = undo.sequence if undo and undo.awaits_its_turn else campaign.last_sequence
        event, memories = Rewound(begun_at - 1, purpose="redo"), memories_at(connection, campaign.id, begun_at - 1)
        write_rewind(connection, states, campaign, event, (user_id, "system"), memories)
    return user_id is not None


def take_back_dead_edits(database: Database, states: StateCache) -> None:
    """Take back every campaign's unfinished edit. A lease is waited out; if it is renewed, the edit is alive."""
    with database.read() as connection:
        found = [find_campaign(connection, campaign_id) for campaign_id in unfinished_edits(connection)]
    deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
    for first in filter(None, found):
        while time.monotonic() < deadline:
            with database.write() as connection:
                now = find_campaign(connection, first.id)
                if now and not now.is_leased:
                    take_back_edit(connection, states, now)
            if not (now and now.is_leased and now.lease_expires == first.lease_expires):
                break
            time.sleep(_POLL_SECONDS)


def _is_an_edits(version: int, payload: str) -> bool:
    try:
        event = decode(Rewound.type, version, payload)
    except ValueError:
        return False  # Whoever opens that campaign is told that its log is damaged.
    return isinstance(event, Rewound) and event.for_an_edit
