"""Retelling a turn: its events and dice stay, and its words change."""

import threading
from collections import defaultdict, deque
from dataclasses import replace

from pydantic import Field

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.commands.draft import Draft, Line
from lanthorn.dm.report import usage_of
from lanthorn.dm.tasks.retell import retell
from lanthorn.dm.turn import Turn
from lanthorn.errors import ConflictError, LanthornError, ModelError
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.commit import require_unarchived
from lanthorn.operations.core.idempotency import keep_response
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignRead, reading_campaign
from lanthorn.operations.play.new_turn import TurnControls, build_turn
from lanthorn.operations.play.turn_history import AuditedTurn
from lanthorn.operations.play.turns import TurnRef, run_with_lease
from lanthorn.operations.play.undo import turn_to_revise
from lanthorn.schema import StrictModel, Text
from lanthorn.storage.event_log.events import replay
from lanthorn.storage.play.audit import add_audit
from lanthorn.storage.play.leases import Lease
from lanthorn.storage.play.spending import spend
from lanthorn.storage.play.turns import TurnRow, update_turn


class RetellRequest(StrictModel):
    """How to tell it this time. Only a model in `freeform` heeds a `wish`."""

    wish: Text | None = Field(default=None, max_length=limits.QUERY)


@operation("POST /campaigns/{campaign_id}/turns/{turn_id}/retell", "rpg.play", optional_body=True)
def retell_turn(
    runtime: Runtime,
    caller: Caller,
    campaign_id: str,
    turn_id: str,
    request: RetellRequest,
    stop: threading.Event | None = None,
) -> AuditedTurn:
    """Tell a turn in other words. Its events and dice stay, and so does its last telling."""

    def play(lease: Lease) -> TurnRef:
        with reading_campaign(runtime, caller, campaign_id) as read:
            require_unarchived(read.campaign)
            past = turn_to_revise(read, turn_id)
            draft = _restage_turn(read, past)
        controls = TurnControls(stop=stop or lease.stopped, is_wanted=lease.wanted.is_set)
        sources = {source.snippet_id: source for source in past.sources}
        turn = build_turn(runtime, caller, draft, controls, input=past.input, sources=sources)
        trouble = _tell(turn, past, request.wish)
        # Model calls that give nothing new are still audited and counted.
        with runtime.database.write() as connection:
            campaign = require_campaign(connection, caller, campaign_id)
            past = turn_to_revise(CampaignRead(runtime, caller, connection, campaign), turn_id)
            changes: dict[str, object] = {"usage": past.usage + usage_of(turn)}
            if trouble is None:
                changes["final_response"] = turn.narration
                changes["earlier_tellings"] = [*past.earlier_tellings, past.final_response]
            update_turn(connection, past.model_copy(update=changes))
            add_audit(connection, campaign_id, turn_id, turn.model_calls)
            spend(connection, campaign.owner_id, sum(call.budget_tokens for call in turn.model_calls))
            if trouble is None:
                return keep_response(connection, caller, TurnRef(turn_id=turn_id), campaign_id)
        raise trouble

    return run_with_lease(runtime, caller, campaign_id, play)


def _tell(turn: Turn, past: TurnRow, wish: str | None) -> LanthornError | None:
    """Retell a turn. Return the error if the earlier narration has to stay."""
    last = past.final_response or ""
    if past.input.startswith(("/", "!")) and not past.usage.model_calls:
        return ConflictError("A command's answer has no other telling.", code="nothing_to_retell")
    if turn.dm == "client":
        return ConflictError("An AI client is the DM. Undo the turn, and ask it again.", code="nothing_to_retell")
    try:
        retell(turn, last, wish)
    except ModelError as error:
        return ModelError(f"{error} The last telling stands.", code=error.code)
    if turn.notices:
        return ModelError(f"The last telling stands. {turn.notices[0].message}", code=turn.notices[0].code)
    if turn.narration.split() in ([], last.split()):
        why = "The model found no other words for it" if turn.model_calls else "That takes a model in freeform"
        return ConflictError(f"This turn has no other telling. {why}.", code="nothing_to_retell")
    return None


def _restage_turn(read: CampaignRead, past: TurnRow) -> Draft:
    """The turn's draft, staged again from the log. It is never committed."""
    start = past.first_sequence - 1
    then = replace(read.campaign, last_sequence=start, open_session_id=past.session_id)
    draft = Draft(read.runtime.database, then, read.state_at(start), past.session_id)
    draft.turn_id, draft.is_private = past.id, past.is_private
    for _, event in replay(read.connection, read.campaign.id, start, past.last_sequence):
        draft.stage(event)
    # The adventure's prose is in no event, so the lines come from the turn, each with its event where it has one.
    staged = defaultdict[str, deque[Line]](deque)
    for line in draft.lines:
        staged[line.text].append(line)
    draft.lines = [
        staged[text].popleft() if staged[text] else Line(text, "engine" if text in past.changes else "book")
        for text in past.account
    ]
    return draft
