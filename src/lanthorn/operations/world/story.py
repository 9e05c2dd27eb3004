"""Recording story events, which commit or become a proposal, and reviewing proposals."""

from pydantic import Field

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.campaign.events.base import EventSource
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.heroes import GRANTED
from lanthorn.campaign.visibility import hidden_from
from lanthorn.campaign.world.authority import Authority
from lanthorn.campaign.world.story import STORY_KINDS
from lanthorn.campaign.world.story_changes import Change, is_same_json
from lanthorn.campaign.world.story_input import Batch
from lanthorn.commands.characters.grants import apply_proposed_grant
from lanthorn.commands.draft import Draft
from lanthorn.commands.world.story import preview_story, record_story
from lanthorn.errors import ConflictError, ForbiddenError
from lanthorn.operations.core.commit import require_open, require_sequence
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignWrite, SessionRead, SessionWrite, writes_session
from lanthorn.operations.world.event_views import LoggedEvent
from lanthorn.operations.world.proposals import require_proposal
from lanthorn.schema import Count, ResponseModel, StrictModel, Text
from lanthorn.storage.core.ids import new_id, timestamp
from lanthorn.storage.world.proposals import Proposal, ProposedEvent, add_proposal, update_proposal

_ID_FIELDS = ", ".join(dict.fromkeys(kind.id_field for kind in STORY_KINDS.values()))

_RECORD_EVENTS = f"""\
Record what has become true in the story: 1 to {limits.EVENTS_IN_BATCH} events in the open session, all or none, such \
as {{"event_type": "npc.upserted", "event_payload": {{"npc_id": "mira", "name": "Mira", "summary": "Innkeeper"}}}}. \
Each payload needs its type's id, which you choose: {_ID_FIELDS}. Sending an id again merges the fields into that \
entry, and a new `scene_id` replaces the scene. `"secret": true` hides an entry from players. A recorded roll's \
`total` must be possible for its `expression`. On `stale_event_sequence`, read list_events for what you missed and try \
again. If the answer has a `proposal`, nothing has changed yet: do not send it again, and see get_proposal for the \
review.\
"""


class NewEvents(StrictModel):
    """A batch that is recorded whole or not at all."""

    expected_last_event_sequence: Count
    """The campaign's `last_event_sequence`, as last read."""
    events: Batch
    source_type: EventSource | None = None
    """A user may lower theirs to `model` or `import`."""


class Rejection(StrictModel):
    """Turning a proposal down."""

    expected_last_event_sequence: Count | None = None
    """Not checked, since a rejection does not touch the log."""
    review_notes: Text | None = Field(default=None, max_length=limits.DESCRIPTION)


class Approval(StrictModel):
    """Applying a proposal, as it is or edited."""

    expected_last_event_sequence: Count
    review_notes: Text | None = Field(default=None, max_length=limits.DESCRIPTION)
    events: Batch | None = None
    """What to commit in place of the proposed events."""


class Recorded(ResponseModel):
    """Either `committed_events` or `proposal` is empty."""

    committed_events: list[LoggedEvent]
    proposal: Proposal | None
    last_event_sequence: int


class Reviewed(Recorded):
    """`reviewed` is the proposal as the review left it, whichever way that went."""

    reviewed: Proposal


@mcp_tool("changes", _RECORD_EVENTS, unlisted=("source_type",))
@operation("POST /sessions/{session_id}/events", "rpg.sessions.manage", needs_key=True, tag="events")
def record_events(runtime: Runtime, caller: Caller, session_id: str, request: NewEvents) -> Recorded:
    """Record a batch of story events, or propose it. It needs an `Idempotency-Key`."""
    return _record_or_propose(runtime, caller, session_id, request, caller.event_source(request.source_type))


@writes_session
def _record_or_propose(write: SessionWrite, request: NewEvents, source: EventSource) -> Recorded:
    campaign, caller, events = write.campaign, write.caller, [new.event for new in request.events]
    require_open(campaign, write.session_id)
    require_sequence(campaign, request.expected_last_event_sequence)
    authority, runs_the_table = Authority(**campaign.authority), campaign.solo and source == "mcp"
    if authority.lets_commit(source, (event.type for event in events), is_solo=runs_the_table):
        record_story(write.draft, caller, events, source)
        logged = _commit_events(write)
        return Recorded(committed_events=logged, proposal=None, last_event_sequence=logged[-1].sequence)
    proposal = Proposal(
        id=new_id("prp"),
        campaign_id=campaign.id,
        session_id=write.session_id,
        source_type=source,
        proposed_by=caller.user_name,
        base_sequence=campaign.last_sequence,
        events=_to_proposed(request.events),
        changes=preview_story(write.draft.state, caller, events),
        created_at=timestamp(),
    )
    add_proposal(write.connection, proposal)
    redacted = _redact_changes(write, proposal)
    return Recorded(committed_events=[], proposal=redacted, last_event_sequence=campaign.last_sequence)


@mcp_tool(
    "changes",
    "Commit a pending proposal as it is. `expected_last_event_sequence` is the `last_event_sequence` from "
    "list_proposals. One that your own user made through MCP or a model is refused with `self_approval`: ask the game "
    "master to review it.",
    unlisted=("events",),
)
@operation("POST /sessions/{session_id}/proposals/{proposal_id}/apply", "rpg.proposals.review", needs_key=True)
@writes_session
def apply_proposal(write: SessionWrite, proposal_id: str, request: Approval) -> Reviewed:
    """Apply a proposal, as it is or edited. It needs an `Idempotency-Key`."""
    proposal = _require_pending(write, proposal_id)
    _refuse_self_approval(write.caller, proposal, request)
    require_sequence(write.campaign, request.expected_last_event_sequence)
    if proposal.conflicts:
        raise ConflictError(f"{' '.join(proposal.conflicts)} It can only be rejected.", code="proposal_conflicted")
    require_open(write.campaign, write.draft.session_id or write.session_id)
    final = _to_proposed(request.events) if request.events else proposal.events
    changes = _stage(write.draft, write.caller, proposal, final)
    logged = _commit_events(write)
    outcome = {
        "status": "applied",
        "events": final,
        "changes": changes,
        "original_events": proposal.original_events or (proposal.events if _is_edited(proposal, final) else None),
        "committed_sequences": [event.sequence for event in logged],
    }
    reviewed = _save_review(write, proposal.model_copy(update=outcome), request.review_notes)
    return Reviewed(committed_events=logged, proposal=None, reviewed=reviewed, last_event_sequence=logged[-1].sequence)


@mcp_tool(
    "changes", "Turn down a pending or conflicted proposal for good, or withdraw your own. Say why in `review_notes`."
)
@operation(
    "POST /sessions/{session_id}/proposals/{proposal_id}/reject",
    "rpg.proposals.review",
    optional_body=True,
    needs_key=True,
)
@writes_session
def reject_proposal(write: SessionWrite, proposal_id: str, request: Rejection) -> Reviewed:
    """Reject a proposal. It needs an `Idempotency-Key`."""
    rejected = _require_pending(write, proposal_id).model_copy(update={"status": "rejected"})
    reviewed, last = _save_review(write, rejected, request.review_notes), write.campaign.last_sequence
    return Reviewed(committed_events=[], proposal=reviewed, reviewed=reviewed, last_event_sequence=last)


def _stage(draft: Draft, caller: Caller, proposal: Proposal, final: list[ProposedEvent]) -> list[Change]:
    if final[0].event_type == GRANTED:
        apply_proposed_grant(draft, final[0], proposal.source_type)
        return proposal.changes
    events = [StoryEvent(event.event_type, event.event_payload) for event in final]
    changes = preview_story(draft.state, caller, events)
    record_story(draft, caller, events, proposal.source_type)
    return changes


def _require_pending(read: SessionRead, proposal_id: str) -> Proposal:
    proposal = require_proposal(read, proposal_id)
    if proposal.status in ("applied", "rejected"):
        raise ConflictError(f"This proposal has already been {proposal.status}.", code="proposal_reviewed")
    return proposal


def _refuse_self_approval(caller: Caller, proposal: Proposal, request: Approval) -> None:
    """Refuse a program that approves its own proposal, or edits one, which would make that its own."""
    is_its_own = proposal.proposed_by == caller.user_name and proposal.source_type in ("mcp", "model")
    if caller.source != "user" and (is_its_own or request.events):
        raise ForbiddenError("An MCP or model caller cannot approve its own proposal.", code="self_approval")


def _is_edited(proposal: Proposal, final: list[ProposedEvent]) -> bool:
    return not is_same_json([dict(event) for event in proposal.events], [dict(event) for event in final])


def _save_review(write: CampaignWrite, proposal: Proposal, notes: str | None) -> Proposal:
    by = {"reviewed_by": write.caller.user_name, "reviewer_token_id": write.caller.token_id, "reviewed_at": timestamp()}
    reviewed = proposal.model_copy(update={**by, "review_notes": notes or proposal.review_notes})
    update_proposal(write.connection, reviewed)
    return _redact_changes(write, reviewed)


def _redact_changes(write: CampaignWrite, proposal: Proposal) -> Proposal:
    """Leave out a proposal's `changes` if they quote state that the caller may not read."""
    hidden = hidden_from(write.caller.viewer, write.draft.state)
    quotes_a_secret = any(change.is_secret(hidden) for change in proposal.changes)
    may_read = "rpg.sessions.read" in write.caller.scopes and not quotes_a_secret
    return proposal if may_read else proposal.model_copy(update={"changes": []})


def _to_proposed(batch: Batch) -> list[ProposedEvent]:
    return [ProposedEvent.model_validate(new) for new in batch]


def _commit_events(write: CampaignWrite) -> list[LoggedEvent]:
    return [LoggedEvent.of(row, write.draft.state) for row in write.commit()]
