"""Recording story events, which commit or become a proposal, and reviewing proposals."""

from pydantic import Field
from sqlalchemy import Connection

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.campaign.events.base import EventSource
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.heroes import GRANTED
from lanthorn.campaign.state import State
from lanthorn.campaign.visibility import hidden_from
from lanthorn.campaign.world.authority import Authority
from lanthorn.campaign.world.story import STORY_KINDS
from lanthorn.campaign.world.story_changes import Change, is_same_json
from lanthorn.campaign.world.story_input import Batch
from lanthorn.commands.characters.grants import apply_proposed_grant
from lanthorn.commands.draft import Draft
from lanthorn.commands.world.story import preview_story, record_story
from lanthorn.errors import ConflictError, ForbiddenError
from lanthorn.operations.core.access import session_finder
from lanthorn.operations.core.commit import commit, require_open, require_sequence, write_draft
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.world.event_views import LoggedEvent
from lanthorn.operations.world.proposals import require_proposal
from lanthorn.schema import Count, ResponseModel, StrictModel, Text
from lanthorn.storage.core.ids import new_id, timestamp
from lanthorn.storage.event_log.events import EventRow
from lanthorn.storage.world.proposals import Proposal, ProposedEvent, add_proposal, update_proposal

_EVENT_TYPES = "\n".join(
    f"- {name}: needs `{kind.id_field}`, kept in state.{kind.section}"
    for name, kind in STORY_KINDS.items()
    if kind.effect == "merge"
)

_RECORD_EVENTS = f"""\
Record what has become true in the story: 1 to {limits.EVENTS_IN_BATCH} events in the open session, all or none.
Each `event_payload` needs its type's id, which you choose, such as "mira":
{_EVENT_TYPES}
Sending an id again merges the fields into that entry, and a new `scene_id` replaces the scene. To take an entry out, \
end its type in `.removed` (npc.removed, inventory.item.removed). ruling.resolved closes a ruling. `"secret": true` \
hides an entry from players. A recorded roll's `total` must be possible for its `expression`.
Example: {{"event_type": "npc.upserted", "event_payload": {{"npc_id": "mira", "name": "Mira", "summary": "Innkeeper"}}}}
`expected_last_event_sequence` is the `last_event_sequence` of the latest answer about this campaign, from \
get_session, get_snapshot or any write. On `stale_event_sequence`, read list_events for what you missed and try again.
Unless the campaign's `authority_settings.mcp_auto_commit` is on, nothing commits: `committed_events` is empty and the \
batch waits as a `proposal` for the game master. Do not send it again; get_proposal shows how the review went.\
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
    source, events = caller.event_source(request.source_type), [new.event for new in request.events]

    def work(connection: Connection, draft: Draft) -> Recorded:
        campaign = draft.campaign
        require_open(campaign, session_id)
        require_sequence(campaign, request.expected_last_event_sequence)
        if source == "user" or Authority(**campaign.authority).lets_commit(source, (event.type for event in events)):
            record_story(draft, caller, events, source)
            logged = _logged(commit(connection, caller, draft), draft.state)
            return Recorded(committed_events=logged, proposal=None, last_event_sequence=logged[-1].sequence)
        proposal = Proposal(
            id=new_id("prp"),
            campaign_id=campaign.id,
            session_id=session_id,
            source_type=source,
            proposed_by=caller.user_name,
            base_sequence=campaign.last_sequence,
            events=_proposed(request.events),
            changes=preview_story(draft.state, caller, events),
            created_at=timestamp(),
        )
        add_proposal(connection, proposal)
        shown = _redact_changes(caller, proposal, draft.state)
        return Recorded(committed_events=[], proposal=shown, last_event_sequence=campaign.last_sequence)

    return write_draft(runtime, caller, session_finder(caller, session_id), work)


@mcp_tool(
    "changes",
    "Commit a pending proposal as it is. `expected_last_event_sequence` is the `last_event_sequence` from "
    "list_proposals. One that your own user made through MCP or a model is refused with `self_approval`: ask the game "
    "master to review it.",
    unlisted=("events",),
)
@operation("POST /sessions/{session_id}/proposals/{proposal_id}/apply", "rpg.proposals.review", needs_key=True)
def apply_proposal(runtime: Runtime, caller: Caller, session_id: str, proposal_id: str, request: Approval) -> Reviewed:
    """Apply a proposal, as it is or edited. It needs an `Idempotency-Key`."""

    def work(connection: Connection, draft: Draft) -> Reviewed:
        proposal = _require_pending(connection, caller, draft, session_id, proposal_id)
        _refuse_self_approval(caller, proposal, request)
        require_sequence(draft.campaign, request.expected_last_event_sequence)
        if proposal.conflicts:
            raise ConflictError(f"{' '.join(proposal.conflicts)} It can only be rejected.", code="proposal_conflicted")
        require_open(draft.campaign, draft.session_id or session_id)
        final = _proposed(request.events) if request.events else proposal.events
        changes = _stage(draft, caller, proposal, final)
        logged = _logged(commit(connection, caller, draft), draft.state)
        outcome = {
            "status": "applied",
            "events": final,
            "changes": changes,
            "original_events": proposal.original_events or (proposal.events if _is_edited(proposal, final) else None),
            "committed_sequences": [event.sequence for event in logged],
        }
        reviewed = _review(connection, caller, proposal.model_copy(update=outcome), request.review_notes)
        shown = _redact_changes(caller, reviewed, draft.state)
        return Reviewed(committed_events=logged, proposal=None, reviewed=shown, last_event_sequence=logged[-1].sequence)

    return write_draft(runtime, caller, session_finder(caller, session_id), work)


@mcp_tool(
    "changes", "Turn down a pending or conflicted proposal for good, or withdraw your own. Say why in `review_notes`."
)
@operation(
    "POST /sessions/{session_id}/proposals/{proposal_id}/reject",
    "rpg.proposals.review",
    optional_body=True,
    needs_key=True,
)
def reject_proposal(
    runtime: Runtime, caller: Caller, session_id: str, proposal_id: str, request: Rejection
) -> Reviewed:
    """Reject a proposal. It needs an `Idempotency-Key`."""

    def work(connection: Connection, draft: Draft) -> Reviewed:
        proposal = _require_pending(connection, caller, draft, session_id, proposal_id)
        reviewed = _review(connection, caller, proposal.model_copy(update={"status": "rejected"}), request.review_notes)
        shown, last = _redact_changes(caller, reviewed, draft.state), draft.campaign.last_sequence
        return Reviewed(committed_events=[], proposal=shown, reviewed=shown, last_event_sequence=last)

    return write_draft(runtime, caller, session_finder(caller, session_id), work)


def _stage(draft: Draft, caller: Caller, proposal: Proposal, final: list[ProposedEvent]) -> list[Change]:
    if final[0].event_type == GRANTED:
        apply_proposed_grant(draft, final[0], proposal.source_type)
        return proposal.changes
    events = [StoryEvent(event.event_type, event.event_payload) for event in final]
    changes = preview_story(draft.state, caller, events)
    record_story(draft, caller, events, proposal.source_type)
    return changes


def _require_pending(
    connection: Connection, caller: Caller, draft: Draft, session_id: str, proposal_id: str
) -> Proposal:
    proposal = require_proposal(connection, caller, draft.campaign, draft.state, session_id, proposal_id)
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


def _review(connection: Connection, caller: Caller, proposal: Proposal, notes: str | None) -> Proposal:
    by = {"reviewed_by": caller.user_name, "reviewer_token_id": caller.token_id, "reviewed_at": timestamp()}
    reviewed = proposal.model_copy(update={**by, "review_notes": notes or proposal.review_notes})
    update_proposal(connection, reviewed)
    return reviewed


def _redact_changes(caller: Caller, proposal: Proposal, now: State) -> Proposal:
    """Leave out a proposal's `changes` if they quote state that the caller may not read."""
    hidden = hidden_from(caller.viewer, now)
    quotes_a_secret = any(change.is_secret(hidden) for change in proposal.changes)
    may_read = "rpg.sessions.read" in caller.scopes and not quotes_a_secret
    return proposal if may_read else proposal.model_copy(update={"changes": []})


def _proposed(batch: Batch) -> list[ProposedEvent]:
    return [ProposedEvent.model_validate(new) for new in batch]


def _logged(rows: list[EventRow], now: State) -> list[LoggedEvent]:
    return [LoggedEvent.of(row, now) for row in rows]
