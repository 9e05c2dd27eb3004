"""Each campaign's folded state: kept in memory, caught up from the log, and checkpointed sparsely."""

import threading
import zlib
from collections import OrderedDict
from contextlib import suppress
from typing import Generic, TypeVar

from sqlalchemy import Connection, delete, func, insert, select

from lanthorn.campaign.fold import fold
from lanthorn.campaign.memory.memories import Memory
from lanthorn.campaign.state import State, dump_state, load_state
from lanthorn.errors import BrokenLogError
from lanthorn.storage.campaigns.campaigns import CampaignRow, update_campaign
from lanthorn.storage.core.schema import checkpoints
from lanthorn.storage.event_log.events import last_rewind, memory_events, replay

K = TypeVar("K")
Known = tuple[int, State]

BAD_EVENT_ERRORS = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)
"""The exceptions that decoding or folding raises on a damaged event."""

_CHECKPOINT_EVERY = 500
_CHECKPOINTS_IN_A_LOG = 32


class StateCache:
    """The latest state of the campaigns in use, and the earlier states last asked for."""

    def __init__(self) -> None:
        self._heads = _Recent[str](256)
        self._earlier = _Recent[tuple[str, int]](32)

    def current(self, connection: Connection, campaign: CampaignRow) -> State:
        """The state at the head of the log, whichever process wrote it."""
        known = self._heads.get(campaign.id)
        if known and known[0] == campaign.last_sequence:
            return known[1]
        state = _state_at(connection, campaign.id, campaign.last_sequence, known)
        self.keep(campaign.id, campaign.last_sequence, state)
        return state

    def at(self, connection: Connection, campaign: CampaignRow, sequence: int) -> State:
        """The state just after that event. The log never changes, so neither does this."""
        if sequence == campaign.last_sequence:
            return self.current(connection, campaign)
        if (known := self._earlier.get((campaign.id, sequence))) is None:
            nearest = self._nearest(connection, campaign.id, sequence)
            known = sequence, _state_at(connection, campaign.id, sequence, nearest)
        self._earlier.put((campaign.id, sequence), known)
        return known[1]

    def keep(self, campaign_id: str, sequence: int, state: State) -> None:
        """Cache a campaign's latest state. Its events must have been committed."""
        self._heads.put(campaign_id, (sequence, state))

    def _nearest(self, connection: Connection, campaign_id: str, sequence: int) -> Known | None:
        """An earlier state that is nearer than any checkpoint, so that a reader who goes forward folds the log once."""
        saved = max((it for it in checkpoint_sequences(connection, campaign_id) if it <= sequence), default=0)
        nearer = [at for of, at in self._earlier.held() if of == campaign_id and saved < at <= sequence]
        return self._earlier.get((campaign_id, max(nearer))) if nearer else None


class _Recent(Generic[K]):
    """The states last used. An older state never takes a newer one's place."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._kept: OrderedDict[K, Known] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: K) -> Known | None:
        return self._kept.get(key)

    def held(self) -> list[K]:
        with self._lock:
            return list(self._kept)

    def put(self, key: K, known: Known) -> None:
        with self._lock:
            if known[0] >= self._kept.get(key, known)[0]:
                self._kept[key] = known
            self._kept.move_to_end(key)
            if len(self._kept) > self._size:
                self._kept.popitem(last=False)


def rebuild(connection: Connection, campaign_id: str, sequence: int) -> State:
    """The state at a sequence from the log alone, trusting no checkpoint and nothing in memory."""
    return _fold_spans(connection, campaign_id, State(), live_spans(connection, campaign_id, 0, sequence))


def memories_at(connection: Connection, campaign_id: str, sequence: int) -> dict[str, Memory]:
    """Read from the log each memory as it stood just after that event."""
    spans = live_spans(connection, campaign_id, 0, sequence)
    return {memory.id: memory for _, memory in memory_events(connection, campaign_id, spans)}


def live_spans(connection: Connection, campaign_id: str, base: int, sequence: int) -> list[tuple[int, int]]:
    """The stretches of the log, each as after and until, that lead to a sequence.

    They start at `base`, unless a rewind reaches back past it: then the first starts before it and is empty.
    """
    spans = []
    while sequence > base and (rewind := last_rewind(connection, campaign_id, base, sequence)):
        spans.append((rewind[0] - 1, sequence))
        sequence = rewind[1]
    return [(min(base, sequence), sequence), *reversed(spans)]


def _state_at(connection: Connection, campaign_id: str, sequence: int, known: Known | None) -> State:
    later: list[tuple[int, int]] = []
    while True:
        base, state = known if known and known[0] <= sequence else _checkpoint_before(connection, campaign_id, sequence)
        first, *rest = live_spans(connection, campaign_id, base, sequence)
        if first[0] == base:
            return _fold_spans(connection, campaign_id, state, [first, *rest, *later])
        sequence, later = first[1], [*rest, *later]


def _fold_spans(connection: Connection, campaign_id: str, state: State, spans: list[tuple[int, int]]) -> State:
    for after, until in spans:
        folded = after
        try:
            for sequence, event in replay(connection, campaign_id, after, until):
                if sequence != folded + 1:
                    break
                state, folded = fold(state, event, sequence), sequence
        except BAD_EVENT_ERRORS as error:
            raise BrokenLogError(folded + 1, "cannot be replayed") from error
        if folded < until:
            raise BrokenLogError(folded + 1, "is missing")
    return state


def checkpoint_if_due(connection: Connection, campaign: CampaignRow, sequence: int, state: State) -> State:
    """Save a checkpoint if one is due, and return the state. The gap grows with the log, to keep the cost flat."""
    last = campaign.checkpoint_sequence
    if sequence - last < max(_CHECKPOINT_EVERY, last // _CHECKPOINTS_IN_A_LOG):
        return state
    mine = checkpoints.c.campaign_id == campaign.id
    # The one before goes, unless the log has doubled since the one before that, so together they stay small.
    earlier = connection.scalar(select(func.max(checkpoints.c.sequence)).where(mine, checkpoints.c.sequence < last))
    if last < 2 * (earlier or 0):
        connection.execute(delete(checkpoints).where(mine, checkpoints.c.sequence == last))
    dumped = dump_state(state)
    saved = zlib.compress(dumped, level=1)
    connection.execute(insert(checkpoints), {"campaign_id": campaign.id, "sequence": sequence, "state": saved})
    update_campaign(connection, campaign.id, checkpoint_sequence=sequence)
    return load_state(dumped)  # The next checkpoint then has only the later changes to encode.


def checkpoint_sequences(connection: Connection, campaign_id: str) -> list[int]:
    """Where a campaign has checkpoints."""
    return list(connection.scalars(select(checkpoints.c.sequence).filter_by(campaign_id=campaign_id)))


def checkpoint_at(connection: Connection, campaign_id: str, sequence: int) -> State | None:
    """The state that is saved at a sequence, if there is one that can be read."""
    saved_at, state = _checkpoint_before(connection, campaign_id, sequence)
    return state if saved_at == sequence else None


def _checkpoint_before(connection: Connection, campaign_id: str, sequence: int) -> Known:
    query = select(checkpoints).where(checkpoints.c.campaign_id == campaign_id, checkpoints.c.sequence <= sequence)
    row = connection.execute(query.order_by(checkpoints.c.sequence.desc()).limit(1)).first()
    if row:
        # A checkpoint only saves time, so one that is damaged or in an older shape is passed over.
        with suppress(zlib.error, ValueError, KeyError):
            return row.sequence, load_state(zlib.decompress(row.state))
    return 0, State()
