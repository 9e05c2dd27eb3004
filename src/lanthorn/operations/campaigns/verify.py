"""`lanthorn verify`: replays a campaign's log, and checks its dice, snapshots, turns and memories against it."""

from collections import defaultdict
from collections.abc import Iterator

from pydantic import ValidationError
from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.campaign.audit.dice_audit import DiceAudit, Remark
from lanthorn.campaign.audit.turn_audit import TurnAudit
from lanthorn.campaign.events.base import subject_of
from lanthorn.campaign.events.timeline import TurnPlayed
from lanthorn.campaign.state import State, dump_state, load_state
from lanthorn.campaign.visibility import state_hash, visible_state
from lanthorn.errors import BrokenLogError
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignRead, reads_campaign
from lanthorn.schema import ResponseModel
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.event_log.replay import rebuild_derived, replay_steps
from lanthorn.storage.event_log.states import checkpoint_at, checkpoint_sequences, memories_at
from lanthorn.storage.memory.memories import MemoryFilter, count_memories, latest_memories
from lanthorn.storage.play.turns import TurnRow, find_turn, turn_numbers


class ListedRoll(ResponseModel):
    """A typed or repeated roll, which a verification lists. An `undone` one was taken back by a rewind."""

    sequence: int
    turn: int | None
    text: str
    undone: bool


class LogFault(ResponseModel):
    """Stored data that disagrees with the log. If it `is_mendable`, it can be rebuilt from the log."""

    text: str
    is_mendable: bool = False


class Verification(ResponseModel):
    """What a replay found. `state_hash` is the game master's, and is null if the log cannot be replayed to its end."""

    campaign_id: str
    ok: bool
    faults: list[LogFault]
    events: int
    last_hash: str
    state_hash: str | None
    snapshots: int
    dice_derived: int
    rolls: int
    rolls_undone: int
    typed: list[ListedRoll]
    rerolled: list[ListedRoll]


@operation(None, "rpg.sessions.read", "rpg.secrets.read")
@reads_campaign
def verify_campaign(read: CampaignRead) -> Verification:
    """Check the hash chain, the snapshots, the turns, their cards, the memories and every die. It changes nothing."""
    return _Replay(read.connection, read.campaign).verify()


@operation(None, "rpg.campaigns.manage")
def mend_campaign(runtime: Runtime, caller: Caller, campaign_id: str) -> None:
    """Make again what is derived from the log: snapshots, the table of memories, and which turns are undone."""
    with runtime.database.write() as connection:
        state = rebuild_derived(connection, campaign := require_campaign(connection, caller, campaign_id))
    runtime.states.keep(campaign_id, campaign.last_sequence, state)


class _Replay:
    """One pass over a log."""

    def __init__(self, connection: Connection, campaign: CampaignRow) -> None:
        self._connection, self._campaign = connection, campaign
        self._state, self._link, self._events, self._snapshots = State(), b"", 0, 0
        self._dice = DiceAudit(campaign.seed)
        self._faults: list[LogFault] = []
        self._turn_at: dict[int, str | None] = {}
        """The turn of each event that the dice audit remarks on."""
        self._copies: set[int] = set()
        """The events that an undo logged again, whose rolls are counted where they were first made."""
        self._spans = defaultdict[str, list[int]](list)
        """The first and last event of each turn."""
        self._audits: dict[str, TurnAudit] = {}
        """By turn id, for a turn whose last event has not been reached."""

    def verify(self) -> Verification:
        digest = None
        try:
            self._replay()
            self._faults += [*self._faults_of_turns(), *self._faults_of_memories()]
            digest = state_hash(visible_state(self._state, None))
        except BrokenLogError as error:
            self._faults.append(LogFault(text=f"The log is damaged: {error.fault}. Nothing after it was checked."))
        faults = [*self._faults, *(LogFault(text=f"Event {it.sequence}: {it.text}") for it in self._dice.faults)]
        numbers = turn_numbers(self._connection, self._campaign.id)

        rolls = [sequence for sequence in self._dice.rolls if sequence not in self._copies]

        def listed(remark: Remark) -> ListedRoll:
            turn = numbers.get(self._turn_at.get(remark.sequence) or "")
            is_undone = self._state.is_undone(remark.sequence)
            return ListedRoll(sequence=remark.sequence, turn=turn, text=remark.text, undone=is_undone)

        return Verification(
            campaign_id=self._campaign.id,
            ok=not faults,
            faults=faults,
            events=self._events,
            last_hash=self._link.hex(),
            state_hash=digest,
            snapshots=self._snapshots,
            dice_derived=self._dice.derived,
            rolls=len(rolls),
            rolls_undone=sum(map(self._state.is_undone, rolls)),
            typed=[listed(it) for it in self._dice.typed if it.sequence not in self._copies],
            rerolled=[listed(it) for it in self._dice.rerolled if it.sequence not in self._copies],
        )

    def _replay(self) -> None:
        campaign = self._campaign
        saved = set(checkpoint_sequences(self._connection, campaign.id))
        for row, event, before, after in replay_steps(self._connection, campaign.id, campaign.last_sequence):
            self._state, self._link, self._events = after, row.hash, row.sequence
            try:
                self._dice.follow(row.sequence, event, before)
            except LookupError as error:
                raise BrokenLogError(row.sequence, "rolls for someone who is not there") from error
            if row.subject != subject_of(event):
                self._faults.append(LogFault(text=f"Event {row.sequence} is filed under another subject than its own."))
            if after.origin_of(row.sequence) != row.sequence:
                self._copies.add(row.sequence)
            elif row.turn_id:
                self._turn_at[row.sequence] = row.turn_id
                span = self._spans[row.turn_id]
                span += [row.sequence] if not span else []
                self._audits.setdefault(row.turn_id, TurnAudit(before)).follow(event, before, after)
                if isinstance(event, TurnPlayed):
                    span.append(row.sequence)
                    self._check_turn(row.turn_id, self._audits.pop(row.turn_id))
            if row.sequence in saved:
                self._check_snapshot(row.sequence)
        if self._link != campaign.last_hash:
            self._faults.append(LogFault(text="The log does not end in the event that the campaign has as its last."))

    def _check_turn(self, turn_id: str, audit: TurnAudit) -> None:
        """Check a turn's cards, lines and rulings against its events. An unreadable turn is reported separately."""
        if any(fault.sequence >= self._spans[turn_id][0] for fault in self._dice.faults):
            return  # Its events have a forged die, which is reported, so they are no measure of its cards.
        if turn := self._stored_turn(turn_id):
            faults = (
                *audit.faults_of_cards(turn.cards),
                *audit.faults_of_changes(turn.change_cards),
                *audit.faults_of_lines((*turn.changes, *turn.account)),
                *audit.faults_of_rulings((it.name, it.text) for it in turn.rulings),
            )
            self._faults += (LogFault(text=f"Turn {turn.number} {fault}") for fault in faults)

    def _stored_turn(self, turn_id: str) -> TurnRow | None:
        try:
            return find_turn(self._connection, self._campaign.id, turn_id)
        except ValidationError:
            return None

    def _check_snapshot(self, sequence: int) -> None:
        """Check a snapshot against the replayed state. An unreadable one is harmless, since play skips it."""
        if snapshot := checkpoint_at(self._connection, self._campaign.id, sequence):
            self._snapshots += 1
            try:
                is_right = snapshot == load_state(dump_state(self._state))
            except ValueError:
                is_right = False
            if not is_right:
                text = f"The snapshot at event {sequence} is not the state that the log gives."
                self._faults.append(LogFault(text=text, is_mendable=True))

    def _faults_of_turns(self) -> Iterator[LogFault]:
        numbers = turn_numbers(self._connection, self._campaign.id)
        for turn_id in self._spans.keys() - numbers.keys():
            yield LogFault(text=f"The turn that begins at event {self._spans[turn_id][0]} is missing.")
        for turn_id, number in numbers.items():
            if (turn := self._stored_turn(turn_id)) is None:
                yield LogFault(text=f"Turn {number} cannot be read.")
            elif turn.status == "failed" and (turn.cards or turn.change_cards or turn.changes):
                yield LogFault(text=f"Turn {number} failed, yet it has rolls or changes.")
            elif self._spans[turn_id] != (
                [turn.first_sequence, turn.last_sequence] if turn.status == "completed" else []
            ):
                yield LogFault(text=f"Turn {number} does not have the events that the log gives it.")
            elif turn.status == "completed" and turn.abandoned != self._state.is_undone(turn.last_sequence):
                yield LogFault(text=f"Turn {number} and the log differ on whether it was undone.", is_mendable=True)

    def _faults_of_memories(self) -> Iterator[LogFault]:
        connection, campaign_id, every = self._connection, self._campaign.id, MemoryFilter(status="any")
        logged = memories_at(connection, campaign_id, self._events)
        try:
            held = latest_memories(connection, campaign_id, every, count_memories(connection, campaign_id, every))
        except ValidationError:
            yield LogFault(text="The table of memories cannot be read.", is_mendable=True)
            return
        if {memory.id: memory for memory in held} != logged:
            yield LogFault(text="The table of memories is not what the log gives.", is_mendable=True)
