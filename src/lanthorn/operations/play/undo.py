"""Undo and redo. Each goes to another point of the log, and keeps the changes that it was not asked to take back."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from pydantic import StrictBool
from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.campaign.events.timeline import Rewound
from lanthorn.campaign.play.timeline import KeptChange
from lanthorn.campaign.state import State
from lanthorn.campaign.undo.labels import describe_change
from lanthorn.campaign.undo.merge import CannotStayError
from lanthorn.campaign.undo.rebase import Moment, rebase_change
from lanthorn.commands.draft import Draft
from lanthorn.commands.world.story import THE_DM
from lanthorn.errors import ConflictError, ForbiddenError, LaterChange, LaterChangesError, NotFoundError
from lanthorn.operations.core.access import campaign_finder
from lanthorn.operations.core.commit import require_sequence, write_draft
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.play.rewind import Rewind
from lanthorn.operations.play.turn_history import can_see_turn
from lanthorn.schema import Count, StrictModel
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.event_log.changes import LoggedChange, changes_after, latest_changes
from lanthorn.storage.event_log.events import events_between
from lanthorn.storage.event_log.rewinds import ChangeToKeep, write_rewind
from lanthorn.storage.event_log.states import memories_at
from lanthorn.storage.play.turns import TurnRow, find_turn
from lanthorn.storage.world.proposals import Proposal, find_proposals


class UndoRequest(StrictModel):
    """How to go about an undo or a redo."""

    discard: StrictBool = False
    """Agree to lose the later changes that cannot stay. Without it they are listed in a 409 `later_changes`."""
    expected_last_event_sequence: Count | None = None


@operation(
    "POST /campaigns/{campaign_id}/turns/{turn_id}/undo",
    ("rpg.play", "rpg.campaigns.manage"),
    optional_body=True,
    tag="turns",
)
def undo_turn(runtime: Runtime, caller: Caller, campaign_id: str, turn_id: str, request: UndoRequest) -> Rewind:
    """Take back a turn and the turns after it, with their dice, loot and memories. Other changes made since stay."""

    def work(connection: Connection, draft: Draft) -> Rewind:
        return take_back_turn(runtime, connection, caller, draft, turn_id, discard=request.discard)

    return _write(runtime, caller, campaign_id, request, work)


@operation("POST /campaigns/{campaign_id}/undo", "rpg.campaigns.manage", "rpg.secrets.read", optional_body=True)
def undo_last_change(runtime: Runtime, caller: Caller, campaign_id: str, request: UndoRequest) -> Rewind:
    """Take back the campaign's last change, whoever made it. What players have said since stays."""

    def work(connection: Connection, draft: Draft) -> Rewind:
        if (last := last_change(connection, draft.campaign)) is None:
            raise ConflictError("There is nothing to undo.", code="nothing_to_undo")
        start = last.first.sequence
        move = _Jump(runtime, connection, caller, draft, Rewound(start - 1, purpose="undo"))
        return move.commit(start - 1, lambda change: change.first.sequence == start, discard=request.discard)

    return _write(runtime, caller, campaign_id, request, work)


@operation("POST /campaigns/{campaign_id}/redo", ("rpg.play", "rpg.campaigns.manage"), optional_body=True)
def redo(runtime: Runtime, caller: Caller, campaign_id: str, request: UndoRequest) -> Rewind:
    """Bring back what the last undo or edit took. Other changes made since stay."""

    def work(connection: Connection, draft: Draft) -> Rewind:
        state = draft.state
        if not draft.campaign.solo:
            caller.require("rpg.campaigns.manage")
        if (undo := state.game.last_undo) is None:
            raise ConflictError("There is nothing to redo.", code="nothing_to_redo")
        if not _may_redo(connection, caller, draft.campaign, state):
            raise _not_theirs()

        def is_the_undos_own(change: LoggedChange) -> bool:
            return state.origin_of(change.first.sequence) <= undo.until

        move = _Jump(runtime, connection, caller, draft, Rewound(undo.sequence - 1, purpose="redo"))
        return move.commit(undo.sequence, is_the_undos_own, discard=request.discard)

    return _write(runtime, caller, campaign_id, request, work)


def can_redo(connection: Connection, caller: Caller, campaign: CampaignRow, state: State) -> bool:
    """Whether to offer the caller a redo: there is one that they may make, and play has not gone on since."""
    undo = state.game.last_undo
    return undo is not None and not undo.is_overtaken and _may_redo(connection, caller, campaign, state)


def _may_redo(connection: Connection, caller: Caller, campaign: CampaignRow, state: State) -> bool:
    """Whether there is an undo or an edit that the caller may reverse, as a solo player may their own."""
    if (undo := state.game.last_undo) is None or campaign.archived:
        return False
    if not caller.lacks("rpg.campaigns.manage"):
        return True
    rows = events_between(connection, campaign.id, undo.sequence, undo.sequence, None)
    return campaign.solo and not caller.lacks("rpg.play") and rows[0].user_id == caller.user_id


def last_change(connection: Connection, campaign: CampaignRow) -> LoggedChange | None:
    """Find the change that the game master's undo would take back."""
    changes = latest_changes(connection, campaign)
    return next((it for it in changes if not (it.is_rewind or it.is_only_words)), None)


def take_back_turn(
    runtime: Runtime,
    connection: Connection,
    caller: Caller,
    draft: Draft,
    turn_id: str,
    *,
    discard: bool,
    purpose: Literal["undo", "edit"] = "undo",
) -> Rewind:
    """Commit the undo of a turn, on a fresh draft."""
    turn = turn_to_revise(connection, caller, draft.campaign, turn_id)
    target = (draft.state.position_of(turn.first_sequence) or turn.first_sequence) - 1
    move = _Jump(runtime, connection, caller, draft, Rewound(target, purpose=purpose))

    def is_a_turn(change: LoggedChange) -> bool:
        if change.first.turn_id:
            move.require_own(change)
        return change.first.turn_id is not None

    return move.commit(target, is_a_turn, discard=discard)


def turn_to_revise(connection: Connection, caller: Caller, campaign: CampaignRow, turn_id: str) -> TurnRow:
    """Find a turn of the live timeline, for a caller who may change the past: a game master, or a solo player."""
    if not campaign.solo:
        caller.require("rpg.campaigns.manage")
    turn = find_turn(connection, campaign.id, turn_id)
    if turn is None or not can_see_turn(caller, turn):
        raise NotFoundError("There is no such turn.")
    if turn.status == "failed":
        raise ConflictError(f"Turn {turn.number} failed, and changed nothing.", code="turn_failed")
    if turn.abandoned:
        raise ConflictError(f"Turn {turn.number} has been undone.", code="turn_undone")
    if caller.lacks("rpg.campaigns.manage"):
        [first] = events_between(connection, campaign.id, turn.first_sequence, turn.first_sequence, None)
        if first.user_id != caller.user_id:
            raise _not_theirs()
    return turn


@dataclass
class _Jump:
    """One jump to another point of the log, with the later changes that are kept and those that are lost."""

    runtime: Runtime
    connection: Connection
    caller: Caller
    draft: Draft
    event: Rewound
    kept: list[ChangeToKeep] = field(default_factory=list)
    lost: list[LaterChange] = field(default_factory=list)

    def commit(self, start: int, is_taken_back: Callable[[LoggedChange], bool], *, discard: bool) -> Rewind:
        """Go through the live timeline after `start`, keep each change that is not taken back, and write the jump."""
        campaign, target = self.draft.campaign, self.event.to_sequence
        was = self._moment_at(start)
        now = (was if start == target else self._moment_at(target)).after(self.event, campaign.last_sequence + 1)
        applied = {it: each for each in find_proposals(self.connection, campaign.id) for it in each.applications}
        for change in changes_after(self.connection, campaign, start):
            if not (change.is_rewind or is_taken_back(change)):
                try:
                    now = self._keep(change, was, now, applied.get(self.draft.state.origin_of(change.first.sequence)))
                except CannotStayError as error:
                    self._lose(change, was.state, str(error))
            for row, event in zip(change.rows, change.events, strict=True):
                was = was.after(event, row.sequence)
        if self.lost and not discard:
            raise LaterChangesError(self.lost)
        by = self.caller.user_id, self.caller.source
        staged, self.draft.state = write_rewind(
            self.connection, self.runtime.states, campaign, self.event, by, now.memories, self.kept
        )
        self.draft.staged += staged
        return Rewind(to_sequence=target, last_event_sequence=self.draft.next_sequence - 1)

    def require_own(self, change: LoggedChange) -> None:
        """Refuse a player who would take back another user's change, a private turn, or a secret kept between turns."""
        is_a_secret = change.first.turn_id is None and any(row.subject and not row.public for row in change.rows)
        if self.caller.lacks("rpg.campaigns.manage") and (is_a_secret or change.first.user_id != self.caller.user_id):
            raise _not_theirs()
        if self.caller.viewer != "gm" and (turn := self._turn_of(change)) and not can_see_turn(self.caller, turn):
            raise _not_theirs()

    def _turn_of(self, change: LoggedChange) -> TurnRow | None:
        turn_id = change.first.turn_id
        return find_turn(self.connection, self.draft.campaign.id, turn_id) if turn_id else None

    def _moment_at(self, sequence: int) -> Moment:
        campaign = self.draft.campaign
        memories = memories_at(self.connection, campaign.id, sequence)
        return Moment(self.runtime.states.at(self.connection, campaign, sequence), memories)

    def _keep(self, change: LoggedChange, was: Moment, now: Moment, proposal: Proposal | None) -> Moment:
        if change.first.turn_id and not change.is_only_words:
            raise CannotStayError("It was played after the undo.")
        if proposal and proposal.proposed_by == THE_DM and now.state.is_undone(proposal.base_sequence):
            raise CannotStayError("The DM proposed it in a turn that is being taken back.")
        if proposal and any(self._is_back(it, now.state) for it in proposal.applications):
            return now
        events = list(zip(change.rows, rebase_change(change.events, was, now, self.draft.system), strict=True))
        first = self.draft.next_sequence + 1 + sum(len(it.staged) for it in self.kept)
        copy = Draft(self.draft.database, replace(self.draft.campaign, last_sequence=first - 1), now.state, None)
        for row, event in ((row, event) for row, event in events if event):
            now = now.after(event, copy.next_sequence)
            copy.stage(event, row.source)
        if copy.staged:
            origin = self.draft.state.origin_of(change.first.sequence)
            span = KeptChange(origin, origin + len(change.rows) - 1, (first, copy.next_sequence - 1))
            self.kept.append(ChangeToKeep(span, change.first, copy.staged))
        return now

    def _is_back(self, sequence: int, state: State) -> bool:
        """Whether the point that the jump goes to has that change already."""
        return sequence <= self.event.to_sequence and state.position_of(sequence) is not None

    def _lose(self, change: LoggedChange, before: State, why: str) -> None:
        self.require_own(change)
        turn = self._turn_of(change)
        viewer = "player" if self.draft.campaign.solo else self.caller.viewer
        what = f"Turn {turn.number}: {turn.input}" if turn else describe_change(change.events, before, viewer)
        is_open = viewer == "gm" or all(row.public or not row.subject for row in change.rows)
        why = why if is_open else "It rests on what is being taken back."
        self.lost.append(LaterChange(change.first.sequence, what if is_open or turn else "A change to a secret.", why))


def _write(
    runtime: Runtime,
    caller: Caller,
    campaign_id: str,
    request: UndoRequest,
    work: Callable[[Connection, Draft], Rewind],
) -> Rewind:
    def checked(connection: Connection, draft: Draft) -> Rewind:
        if request.expected_last_event_sequence is not None:
            require_sequence(draft.campaign, request.expected_last_event_sequence)
        return work(connection, draft)

    answer = write_draft(runtime, caller, campaign_finder(caller, campaign_id), checked)
    runtime.index_memories(campaign_id)
    return answer


def _not_theirs() -> ForbiddenError:
    return ForbiddenError(
        "That would take back what someone else did, which only the game master can.", code="missing_scope"
    )
