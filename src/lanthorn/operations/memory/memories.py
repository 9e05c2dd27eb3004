"""Reading and correcting a campaign's memories."""

from pydantic import Field

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.campaign.memory.memories import Memory
from lanthorn.commands.memory.memories import MemoryChange, revise
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.idempotency import earlier_response, keep_response
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignRead, CampaignWrite, reads_campaign, writes_campaign
from lanthorn.schema import ResponseModel, Text
from lanthorn.storage.core.paging import Window
from lanthorn.storage.event_log.states import memories_at
from lanthorn.storage.memory import memories
from lanthorn.storage.memory.memories import MemoryFilter
from lanthorn.storage.play.audit import MemoryOperation, add_audit, list_audit

_SEARCH_DEPTH = 50


class MemoryQuery(MemoryFilter, Window):
    """Which memories to list. With a `query`, those that bear on it, best first."""

    query: Text | None = Field(default=None, max_length=limits.QUERY)


class Rebuilt(ResponseModel):
    """How many memories are now in the index, and how many the table had otherwise than the log."""

    indexed: int
    repaired: int


@mcp_tool("reads", "List what a campaign remembers from its turns, or with a `query` what bears on it, the best first.")
@operation("GET /campaigns/{campaign_id}/memories", "rpg.sessions.read")
def list_memories(runtime: Runtime, caller: Caller, campaign_id: str, wanted: MemoryQuery) -> Page[Memory]:
    """List memories, or search them with `query`."""
    if caller.viewer != "gm":
        wanted = wanted.model_copy(update={"secret": False})
    with runtime.database.read() as connection:
        require_campaign(connection, caller, campaign_id)
        if caller.lacks(("rpg.sessions.manage", "rpg.secrets.read")):
            if wanted.status not in ("active", "any"):
                return Page(items=[], total=0)
            wanted = wanted.model_copy(update={"status": "active"})
        if not wanted.query or wanted.query.isspace():
            items, total = memories.list_memories(connection, campaign_id, wanted, wanted)
            return Page(items=items, total=total)
    recalled = runtime.recall.search(campaign_id, wanted.query, wanted, _SEARCH_DEPTH)
    with runtime.database.write() as connection:
        add_audit(connection, campaign_id, None, [recalled.operation])
    return Page.of(recalled.memories, wanted)


@operation("PATCH /campaigns/{campaign_id}/memories/{memory_id}", "rpg.sessions.manage")
def revise_memory(runtime: Runtime, caller: Caller, campaign_id: str, memory_id: str, revision: MemoryChange) -> Memory:
    """Correct, pin, approve or deactivate a memory."""
    if revision.secret is not None:
        caller.require("rpg.secrets.read")
    return _commit_revision(runtime, caller, campaign_id, memory_id, revision)


@writes_campaign
def _commit_revision(write: CampaignWrite, memory_id: str, revision: MemoryChange) -> Memory:
    memory = revise(write.draft, memory_id, revision, sees_secrets=write.caller.viewer == "gm")
    write.commit()
    return memory


@operation("POST /campaigns/{campaign_id}/memories/rebuild", "rpg.campaigns.manage")
def rebuild_memories(runtime: Runtime, caller: Caller, campaign_id: str) -> Rebuilt:
    """Rebuild the campaign's memories, and Mem0's index of them, from its log."""
    with runtime.database.write() as connection:
        head = require_campaign(connection, caller, campaign_id).last_sequence
        if earlier := earlier_response(connection, caller, Rebuilt):
            return earlier
        logged = memories_at(connection, campaign_id, head)
        restored, dropped = memories.restore_memories(connection, campaign_id, logged, head)
    operation = runtime.recall.rebuild(campaign_id)
    rebuilt = Rebuilt(indexed=len(set(operation.memory_ids)), repaired=len(restored) + len(dropped))
    with runtime.database.write() as connection:
        require_campaign(connection, caller, campaign_id)
        add_audit(connection, campaign_id, None, [operation])
        return earlier_response(connection, caller, Rebuilt) or keep_response(connection, caller, rebuilt, campaign_id)


@operation("GET /campaigns/{campaign_id}/memory-operations", "rpg.sessions.read", "rpg.secrets.read")
@reads_campaign
def list_memory_operations(read: CampaignRead, window: Window) -> Page[MemoryOperation]:
    """List the audit of every memory operation, the latest first."""
    items, total = list_audit(read.connection, MemoryOperation, read.campaign.id, window)
    return Page(items=items, total=total)
