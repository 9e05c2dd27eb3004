"""Opening a draft, and committing it."""

from collections.abc import Iterator

from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.campaign.events.memories import MemoryAdded, MemoryRevised
from lanthorn.commands.draft import Draft
from lanthorn.errors import ConflictError
from lanthorn.operations.core.runtime import Runtime
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.event_log.events import EventRow, append
from lanthorn.storage.event_log.states import checkpoint_if_due
from lanthorn.storage.play.audit import MemoryOperation, add_audit
from lanthorn.storage.world.proposals import add_proposal


def open_draft(runtime: Runtime, connection: Connection, campaign: CampaignRow) -> Draft:
    """A draft at the head of a campaign's log."""
    require_unarchived(campaign)
    return Draft(runtime.database, campaign, runtime.states.current(connection, campaign), campaign.open_session_id)


def commit(connection: Connection, caller: Caller, draft: Draft) -> list[EventRow]:
    """Write a draft's events, proposals and the audit of its memories. Call `after_commit` once they are safe."""
    where = {"session_id": draft.session_id, "turn_id": draft.turn_id}
    rows = append(connection, draft.campaign, draft.staged, user_id=caller.user_id, **where)
    for proposal in draft.proposals:
        add_proposal(connection, proposal)
    add_audit(connection, draft.campaign.id, draft.turn_id, _memory_operations(draft))
    draft.state = checkpoint_if_due(connection, draft.campaign, draft.next_sequence - 1, draft.state)
    return rows


def after_commit(runtime: Runtime, draft: Draft) -> None:
    """Keep the new state, and let the memory index follow."""
    runtime.states.keep(draft.campaign.id, draft.next_sequence - 1, draft.state)
    if any(_memory_operations(draft)):
        runtime.index_memories(draft.campaign.id, draft.turn_id)


def require_unarchived(campaign: CampaignRow) -> None:
    """An archived campaign can be read, but not played."""
    if campaign.archived:
        raise ConflictError("This campaign is archived. Unarchive it to change it.", code="campaign_archived")


def require_open(campaign: CampaignRow, session_id: str) -> None:
    """Events go only into the open session."""
    if campaign.open_session_id != session_id:
        raise ConflictError("This session has ended. Use the open one, or start another.", code="session_ended")


def require_sequence(campaign: CampaignRow, expected: int | None) -> None:
    """Refuse a write that was decided on an older view of the log."""
    if expected is not None and expected != campaign.last_sequence:
        raise ConflictError(
            f"expected_last_event_sequence is {expected}, but the log is at {campaign.last_sequence}.",
            code="stale_event_sequence",
        )


def require_version(version: int, expected: int | None) -> None:
    """Refuse a change that was decided on an older version."""
    if expected is not None and expected != version:
        raise ConflictError(f"expected_version is {expected}, but the version is {version}.", code="stale_version")


def _memory_operations(draft: Draft) -> Iterator[MemoryOperation]:
    for event in (staged.event for staged in draft.staged):
        if isinstance(event, MemoryAdded):
            yield MemoryOperation.on("add", "log", [event.memory])
        elif isinstance(event, MemoryRevised):
            yield MemoryOperation.on("delete" if event.memory.status == "inactive" else "update", "log", [event.memory])
