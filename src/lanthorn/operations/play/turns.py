"""Taking a turn: lease the campaign, let the DM play on a draft, and commit all of it or only its audit."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from pydantic import StrictBool
from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.campaign.events.timeline import TurnPlayed
from lanthorn.dm.play import play_dm_turn
from lanthorn.dm.report import build_turn_row
from lanthorn.dm.turn import Listener, Turn
from lanthorn.errors import ForbiddenError, ModelError, TurnError
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.commit import after_commit, commit, open_draft
from lanthorn.operations.core.idempotency import earlier_response, keep_response
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignWrite, reading_campaign
from lanthorn.operations.play.new_turn import TurnControls, TurnRequest, turn_from_request
from lanthorn.operations.play.scene import may_stop
from lanthorn.operations.play.turn_history import AuditedTurn, get_turn
from lanthorn.operations.play.undo import take_back_turn
from lanthorn.schema import ResponseModel
from lanthorn.storage.campaigns.campaigns import find_campaign, next_session, open_session
from lanthorn.storage.event_log.rewinds import take_back_edit, unfinished_edits
from lanthorn.storage.play.audit import Failure, add_audit
from lanthorn.storage.play.leases import Lease, ask_to_stop
from lanthorn.storage.play.spending import spend
from lanthorn.storage.play.turns import add_turn, next_turn_number
from lanthorn.storage.systems.game_systems import adapter_in_play


class EditRequest(TurnRequest):
    """The turn to play in place of another."""

    discard: StrictBool = False
    """Agree to lose the later changes that cannot stay. Without it they are listed in a 409 `later_changes`."""


class TurnRef(ResponseModel):
    """A turn's id, which is all that an idempotency key needs to store."""

    turn_id: str


class Stopping(ResponseModel):
    """Whether a turn was being played."""

    was_playing: bool


@operation("POST /campaigns/{campaign_id}/turns", "rpg.play", status=201)
def take_turn(
    runtime: Runtime,
    caller: Caller,
    campaign_id: str,
    request: TurnRequest,
    listener: Listener = lambda _signal, _data: None,
    stop: threading.Event | None = None,
) -> AuditedTurn:
    """Play a turn. A failed turn is a 201 too.

    With `Accept: text/event-stream` the answer is the events `status`, `card`, `scene`, `text` and `reset`, and then
    `turn`, which is the truth, or `error`.
    """

    def play(lease: Lease) -> TurnRef:
        controls = TurnControls(listener, stop or lease.stopped, lease.wanted.is_set)
        turn = begin_turn(runtime, caller, campaign_id, request, controls)
        return store_turn(runtime, caller, turn, run_turn(turn), lease)

    return run_with_lease(runtime, caller, campaign_id, play)


@operation("POST /campaigns/{campaign_id}/turns/{turn_id}/edit", "rpg.play", status=201)
def edit_turn(
    runtime: Runtime,
    caller: Caller,
    campaign_id: str,
    turn_id: str,
    request: EditRequest,
    listener: Listener = lambda _signal, _data: None,
    stop: threading.Event | None = None,
) -> AuditedTurn:
    """Undo a turn and play another in its place, streamed like any turn. If that fails, nothing stays undone."""

    def play(lease: Lease) -> TurnRef:
        # The rewind is committed first, because a turn reads memories from the database and not from its draft.
        with runtime.database.write() as connection:
            write = CampaignWrite(runtime, caller, connection, require_campaign(connection, caller, campaign_id))
            undone = write.draft
            take_back_turn(write, turn_id, discard=request.discard, purpose="edit")
        try:
            after_commit(runtime, undone)
            runtime.index_memories(campaign_id)
            controls = TurnControls(listener, stop or lease.stopped, lease.wanted.is_set)
            turn = begin_turn(runtime, caller, campaign_id, request, controls)
            if failure := run_turn(turn) or _not_understood(turn):
                turn.draft.base = undone.base  # A failed turn offers the actions of the game that it leaves.
            return store_turn(runtime, caller, turn, failure, lease)
        finally:
            _take_back_any_edit(runtime, campaign_id, lease)

    return run_with_lease(runtime, caller, campaign_id, play)


@operation("POST /campaigns/{campaign_id}/turns/stop", "rpg.play")
def stop_turn(runtime: Runtime, caller: Caller, campaign_id: str) -> Stopping:
    """Stop the turn that is being played from waiting for its model. What was rolled or chosen stands."""
    with runtime.database.write() as connection:
        campaign = require_campaign(connection, caller, campaign_id)
        if earlier := earlier_response(connection, caller, Stopping):
            return earlier
        if not may_stop(caller, campaign):
            raise ForbiddenError(
                "That turn is another player's. They or the game master can stop it.", code="not_your_turn"
            )
        return keep_response(connection, caller, Stopping(was_playing=ask_to_stop(connection, campaign)), campaign_id)


def _take_back_any_edit(runtime: Runtime, campaign_id: str, lease: Lease) -> None:
    """Restore what an edit undid, if its new turn was never committed, here or in a process that died."""
    with runtime.database.read() as connection:
        if not unfinished_edits(connection, campaign_id):
            return
    with runtime.database.write() as connection:
        if (campaign := find_campaign(connection, campaign_id)) and lease.holds(campaign):
            take_back_edit(connection, runtime.states, campaign)
    runtime.index_memories(campaign_id)


@contextmanager
def leasing(runtime: Runtime, caller: Caller, campaign_id: str) -> Iterator[Lease]:
    """Hold the lease of a campaign that the caller may access, with no edit left half done."""
    with Lease(runtime.database, campaign_id, caller.user_id) as lease:
        _take_back_any_edit(runtime, campaign_id, lease)
        yield lease


def run_with_lease(runtime: Runtime, caller: Caller, campaign_id: str, play: Callable[[Lease], TurnRef]) -> AuditedTurn:
    """Run `play` under the campaign's lease and return its turn, or the turn that the same key gave before."""

    def earlier() -> TurnRef | None:
        with reading_campaign(runtime, caller, campaign_id) as read:
            return earlier_response(read.connection, caller, TurnRef)

    if (played := earlier()) is None:
        with leasing(runtime, caller, campaign_id) as lease:
            # A retry may have been waiting here for the very request that it repeats.
            played = earlier() or play(lease)
    return get_turn.run(runtime, caller, campaign_id, played.turn_id)  # This skips the check of its scope.


def begin_turn(
    runtime: Runtime, caller: Caller, campaign_id: str, request: TurnRequest, controls: TurnControls
) -> Turn:
    """Open a draft, and make the request into a turn on it."""
    with runtime.database.read() as connection:
        draft = open_draft(runtime, connection, require_campaign(connection, caller, campaign_id))
        # Left to itself it would be read under a lock that Python 3.11 shares between all drafts.
        draft.adapter_key = adapter_in_play(connection, draft.campaign)
    return turn_from_request(runtime, caller, draft, request, controls)


def run_turn(turn: Turn) -> Failure | None:
    """Play a turn on its draft, and say why if it failed."""
    try:
        play_dm_turn(turn)
    except (ModelError, TurnError) as error:
        turn.take_back()
        return Failure.of(error)
    turn.draft.stage(TurnPlayed(only_words=turn.is_only_words))
    return None


def _not_understood(turn: Turn) -> Failure | None:
    """Fail an edit that was not understood, so that it does not replace turns that did something."""
    if turn.was_understood:
        return None
    turn.take_back()
    return Failure(code="not_understood", message="The DM found nothing to do in that, so the story stays as it was.")


def store_turn(
    runtime: Runtime,
    caller: Caller,
    turn: Turn,
    failure: Failure | None,
    lease: Lease,
    with_it: Callable[[Connection, int], None] = lambda _connection, _number: None,
) -> TurnRef:
    """Commit the turn, its audit and, unless it failed, its events, in one transaction that `with_it` may add to."""
    draft, played = turn.draft, TurnRef(turn_id=turn.id)
    row = build_turn_row(turn, failure)  # It works out what is on offer next, which other writers need not wait for.
    with runtime.database.write() as connection:
        campaign = lease.confirm(connection, draft.campaign)
        number = next_turn_number(connection, campaign.id)
        add_turn(connection, row.model_copy(update={"number": number}))
        with_it(connection, number)
        add_audit(connection, campaign.id, turn.id, [*turn.model_calls, *turn.tool_calls, *turn.memory_operations])
        spend(connection, campaign.owner_id, sum(call.budget_tokens for call in turn.model_calls))
        if failure:
            return played
        if draft.session_id and campaign.open_session_id is None:
            open_session(connection, campaign, replace(next_session(connection, campaign), id=draft.session_id))
        commit(connection, caller, draft)
        keep_response(connection, caller, played, campaign.id)
    after_commit(runtime, draft)
    return played
