"""Reading turns, with their audit."""

from typing import Any

from lanthorn.auth.caller import Caller
from lanthorn.campaign.visibility import can_see_prompts, hidden_from
from lanthorn.errors import NotFoundError
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.transactions import CampaignRead, reads_campaign
from lanthorn.operations.world.event_views import LoggedEvent, events_for
from lanthorn.schema import ResponseModel
from lanthorn.storage.event_log.events import events_between
from lanthorn.storage.play import turns
from lanthorn.storage.play.audit import A, Failure, MemoryOperation, ModelCall, ToolCall, audit_of_turn
from lanthorn.storage.play.turns import SourceRef, TurnQuery, TurnRow


class Audit(ResponseModel):
    """Everything that a turn did."""

    model_calls: list[ModelCall]
    tool_calls: list[ToolCall]
    memory_operations: list[MemoryOperation]
    events: list[LoggedEvent]
    sources: list[SourceRef]


class AuditedTurn(TurnRow):
    """A turn with its audit."""

    audit: Audit


@operation("GET /campaigns/{campaign_id}/turns/{turn_id}", "rpg.sessions.read")
@reads_campaign
def get_turn(read: CampaignRead, turn_id: str) -> AuditedTurn:
    """Read a turn with its audit."""
    row = turns.find_turn(read.connection, read.campaign.id, turn_id)
    if row is None or not can_see_turn(read.caller, row):
        raise NotFoundError("There is no such turn.")
    return _with_audit(read, row)


@operation("GET /campaigns/{campaign_id}/turns", "rpg.sessions.read")
@reads_campaign
def list_turns(read: CampaignRead, query: TurnQuery) -> Page[AuditedTurn]:
    """List a campaign's turns."""
    rows, total = turns.list_turns(read.connection, read.campaign.id, query, with_private=read.caller.viewer == "gm")
    items = [_with_audit(read, row) if query.include_audit else _with_empty_audit(row) for row in rows]
    return Page(items=items, total=total)


def can_see_turn(caller: Caller, turn: TurnRow) -> bool:
    """Whether a turn is open to the caller. What a human game master types is theirs alone, unless they share it."""
    return caller.viewer == "gm" or not turn.is_private


def _with_empty_audit(turn: TurnRow) -> AuditedTurn:
    audit = Audit(model_calls=[], tool_calls=[], memory_operations=[], events=[], sources=[])
    return AuditedTurn(**dict(turn), audit=audit)


def _with_audit(read: CampaignRead, turn: TurnRow) -> AuditedTurn:
    def rows(kind: type[A], **withheld: Any) -> list[A]:
        found = audit_of_turn(read.connection, kind, turn.campaign_id, turn.id)
        return found if can_see_prompts(read.caller.viewer) else [row.model_copy(update=withheld) for row in found]

    hidden = hidden_from(read.caller.viewer, read.state)
    events = events_between(read.connection, turn.campaign_id, turn.first_sequence, turn.last_sequence, hidden)
    audit = Audit(
        model_calls=rows(ModelCall, messages=[], reply=""),
        tool_calls=[_without_cause(call, read.caller) for call in rows(ToolCall, arguments={}, result=None)],
        memory_operations=rows(MemoryOperation, query=None, texts=[]),
        events=events_for(read, events),
        sources=turn.sources,
    )
    return AuditedTurn(**dict(turn), audit=audit)


def _without_cause(call: ToolCall, caller: Caller) -> ToolCall:
    """Hide why one of the DM's calls was refused, since the reason may name its notes or a secret NPC."""
    if call.error is None or can_see_prompts(caller.viewer):
        return call
    return call.model_copy(update={"error": Failure(code=call.error.code, message="The call was refused.")})
