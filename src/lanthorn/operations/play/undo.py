"""Undo and redo. Each goes to another point of the log, and keeps the changes that it was not asked to take back."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from pydantic import StrictBool

from lanthorn.auth.scopes import Need
from lanthorn.campaign.events.timeline import Rewound
from lanthorn.campaign.play.timeline import KeptChange
from lanthorn.campaign.state import State
from lanthorn.campaign.undo.labels import describe_change
from lanthorn.campaign.undo.merge import CannotStayError
from lanthorn.campaign.undo.rebase import Moment, rebase_change
from lanthorn.commands.draft import Draft
from lanthorn.commands.world.story import THE_DM
from lanthorn.errors import ConflictError, ForbiddenError, LaterChange, LaterChangesError, NotFoundError
from lanthorn.operations.core.commit import require_sequence
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.transactions import CampaignRead, CampaignWrite
from lanthorn.operations.play.rewind import Rewind, commit_rewind, rewinds
from lanthorn.operations.play.turn_history import can_see_turn
from lanthorn.schema import Count, StrictModel
from lanthorn.storage.event_log.changes import LoggedChange, changes_after, latest_changes
from lanthorn.storage.event_log.events import events_between
from lanthorn.storage.event_log.rewinds import ChangeToKeep
from lanthorn.storage.event_log.states import memories_at
from lanthorn.storage.play.turns import TurnRow, find_turn
from lanthorn.storage.world.proposals import Proposal, find_proposals

_PLAY_OR_MANAGE: Need = ("rpg.play", "rpg.campaigns.manage")


class UndoRequest(StrictModel):
    """How to go about an undo or a redo."""

    discard: StrictBool = False
    """Agree to lose the later changes that cannot stay. Without it they are listed in a 409 `later_changes`."""
    expected_last_event_sequence: Count | None = None


@operation("POST /campaigns/{campaign_id}/turns/{turn_id}/undo", _PLAY_OR_MANAGE, optional_body=True, tag="turns")
@rewinds
def undo_turn(write: CampaignWrite, turn_id: str, request: UndoRequest) -> Rewind:
    """Take back a turn and the turns after it, with their dice, loot and memories. Other changes made since stay."""
    require_sequence(write.campaign, request.expected_last_event_sequence)
    return take_back_turn(write, turn_id, discard=request.discard)


@operation("POST /campaigns/{campaign_id}/undo", "rpg.campaigns.manage", "rpg.secrets.read", optional_body=True)
@rewinds
def undo_last_change(write: CampaignWrite, request: UndoRequest) -> Rewind:
    """Take back the campaign's last change, whoever made it. What players have said since stays."""
    require_sequence(write.campaign, request.expected_last_event_sequence)
    if (last := last_change(write)) is None:
        raise ConflictError("There is nothing to undo.", code="nothing_to_undo")
    start = last.first.sequence
    jump = _Jump(write, Rewound(start - 1, purpose="undo"))
    return jump.commit(start - 1, lambda change: change.first.sequence == start, discard=request.discard)


@operation("POST /campaigns/{campaign_id}/redo", _PLAY_OR_MANAGE, optional_body=True)
@rewinds
def redo(write: CampaignWrite, request: UndoRequest) -> Rewind:
    """Bring back what the last undo or edit took. Other changes made since stay."""
    require_sequence(write.campaign, request.expected_last_event_sequence)
    if not write.campaign.solo:
        write.caller.require("rpg.campaigns.manage")
    if (undo := write.state.game.last_undo) is None:
        raise ConflictError("There is nothing to redo.", code="nothing_to_redo")
    if not _may_redo(write, undo.sequence):
        raise _not_theirs()

    def is_the_undos_own(change: LoggedChange) -> bool:
        return write.state.origin_of(change.first.sequence) <= undo.until

    jump = _Jump(write, Rewound(undo.sequence - 1, purpose="redo"))
    return jump.commit(undo.sequence, is_the_undos_own, discard=request.discard)


def can_redo(read: CampaignRead, state: State) -> bool:
    """Whether to offer the caller a redo: there is one that they may make, and play has not gone on since."""
    undo = state.game.last_undo
    return undo is not None and not undo.is_overtaken and not read.campaign.archived and _may_redo(read, undo.sequence)


def _may_redo(read: CampaignRead, sequence: int) -> bool:
    """Whether the caller may reverse the undo or the edit at a sequence, as a solo player may their own."""
    if not read.caller.lacks("rpg.campaigns.manage"):
        return True
    return read.campaign.solo and not read.caller.lacks("rpg.play") and _is_callers_event(read, sequence)


def _is_callers_event(read: CampaignRead, sequence: int) -> bool:
    [row] = events_between(read.connection, read.campaign.id, sequence, sequence, None)
    return row.user_id == read.caller.user_id


def last_change(read: CampaignRead) -> LoggedChange | None:
    """Find the change that the game master's undo would take back."""
    changes = latest_changes(read.connection, read.campaign)
    return next((it for it in changes if not (it.is_rewind or it.is_only_words)), None)


def take_back_turn(
    write: CampaignWrite, turn_id: str, *, discard: bool, purpose: Literal["undo", "edit"] = "undo"
) -> Rewind:
    """Commit the undo of a turn, on a fresh draft."""
    turn = _first_words_of(write, turn_to_revise(write, turn_id))
    target = (write.state.position_of(turn.first_sequence) or turn.first_sequence) - 1
    jump = _Jump(write, Rewound(target, purpose=purpose))

    def is_a_turn(change: LoggedChange) -> bool:
        if change.first.turn_id:
            jump.require_own(change)
        return change.first.turn_id is not None

    return jump.commit(target, is_a_turn, discard=discard)


def _first_words_of(read: CampaignRead, turn: TurnRow) -> TurnRow:
    """Find where an undo starts. An AI client's answer goes with the words just before it, or it would answer again."""
    first = turn
    for number in range(turn.number - 1, min(turn.answers, default=turn.number) - 1, -1):
        earlier = find_turn(read.connection, read.campaign.id, number)
        if earlier and earlier.status == "completed" and not earlier.abandoned:
            if number not in turn.answers:
                break
            first = earlier
    return first


def turn_to_revise(read: CampaignRead, turn_id: str) -> TurnRow:
    """Find a turn of the live timeline, for a caller who may change the past: a game master, or a solo player."""
    if not read.campaign.solo:
        read.caller.require("rpg.campaigns.manage")
    turn = find_turn(read.connection, read.campaign.id, turn_id)
    if turn is None or not can_see_turn(read.caller, turn):
        raise NotFoundError("There is no such turn.")
    if turn.status == "failed":
        raise ConflictError(f"Turn {turn.number} failed, and changed nothing.", code="turn_failed")
    if turn.abandoned:
        raise ConflictError(f"Turn {turn.number} has been undone.", code="turn_undone")
    if read.caller.lacks("rpg.campaigns.manage") and not _is_callers_event(read, turn.first_sequence):
        raise _not_theirs()
    return turn


@dataclass
class _Jump:
    """One jump to another point of the log, with the later changes that are kept and those that are lost."""

    write: CampaignWrite
    event: Rewound
    kept: list[ChangeToKeep] = field(default_factory=list)
    lost: list[LaterChange] = field(default_factory=list)

    def commit(self, start: int, is_taken_back: Callable[[LoggedChange], bool], *, discard: bool) -> Rewind:
        """Go through the live timeline after `start`, keep each change that is not taken back, and write the jump."""
        connection, campaign, target = self.write.connection, self.write.campaign, self.event.to_sequence
        was = self._moment_at(start)
        now = (was if start == target else self._moment_at(target)).after(self.event, campaign.last_sequence + 1)
        applied = {it: each for each in find_proposals(connection, campaign.id) for it in each.applications}
        for change in changes_after(connection, campaign, start):
            if not (change.is_rewind or is_taken_back(change)):
                try:
                    now = self._keep(change, was, now, applied.get(self.write.state.origin_of(change.first.sequence)))
                except CannotStayError as error:
                    self._lose(change, was.state, str(error))
            for row, event in zip(change.rows, change.events, strict=True):
                was = was.after(event, row.sequence)
        if self.lost and not discard:
            raise LaterChangesError(self.lost)
        return commit_rewind(self.write, self.event, now.memories, self.kept)

    def require_own(self, change: LoggedChange) -> None:
        """Refuse a player who would take back another user's change, a private turn, or a secret kept between turns."""
        caller = self.write.caller
        is_a_secret = change.first.turn_id is None and any(row.subject and not row.public for row in change.rows)
        if caller.lacks("rpg.campaigns.manage") and (is_a_secret or change.first.user_id != caller.user_id):
            raise _not_theirs()
        if caller.viewer != "gm" and (turn := self._turn_of(change)) and not can_see_turn(caller, turn):
            raise _not_theirs()

    def _turn_of(self, change: LoggedChange) -> TurnRow | None:
        turn_id = change.first.turn_id
        return find_turn(self.write.connection, self.write.campaign.id, turn_id) if turn_id else None

    def _moment_at(self, sequence: int) -> Moment:
        memories = memories_at(self.write.connection, self.write.campaign.id, sequence)
        return Moment(self.write.state_at(sequence), memories)

    def _keep(self, change: LoggedChange, was: Moment, now: Moment, proposal: Proposal | None) -> Moment:
        if change.first.turn_id and not change.is_only_words:
            raise CannotStayError("It was played after the undo.")
        if proposal and proposal.proposed_by == THE_DM and now.state.is_undone(proposal.base_sequence):
            raise CannotStayError("The DM proposed it in a turn that is being taken back.")
        if proposal and any(self._is_back(it, now.state) for it in proposal.applications):
            return now
        draft = self.write.draft
        events = list(zip(change.rows, rebase_change(change.events, was, now, draft.system), strict=True))
        first = draft.next_sequence + 1 + sum(len(it.staged) for it in self.kept)
        copy = Draft(draft.database, replace(draft.campaign, last_sequence=first - 1), now.state, None)
        for row, event in ((row, event) for row, event in events if event):
            now = now.after(event, copy.next_sequence)
            copy.stage(event, row.source)
        if copy.staged:
            origin = self.write.state.origin_of(change.first.sequence)
            span = KeptChange(origin, origin + len(change.rows) - 1, (first, copy.next_sequence - 1))
            self.kept.append(ChangeToKeep(span, change.first, copy.staged))
        return now

    def _is_back(self, sequence: int, state: State) -> bool:
        """Whether the point that the jump goes to has that change already."""
        return sequence <= self.event.to_sequence and state.position_of(sequence) is not None

    def _lose(self, change: LoggedChange, before: State, why: str) -> None:
        self.require_own(change)
        turn = self._turn_of(change)
        viewer = "player" if self.write.campaign.solo else self.write.caller.viewer
        what = f"Turn {turn.number}: {turn.label}" if turn else describe_change(change.events, before, viewer)
        is_open = viewer == "gm" or all(row.public or not row.subject for row in change.rows)
        why = why if is_open else "It rests on what is being taken back."
        self.lost.append(LaterChange(change.first.sequence, what if is_open or turn else "A change to a secret.", why))


def _not_theirs() -> ForbiddenError:
    return ForbiddenError(
        "That would take back what someone else did, which only the game master can.", code="missing_scope"
    )
