"""Memories."""

from typing import Annotated

from fastapi import APIRouter, Query

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.campaign.memory.memories import Memory
from lanthorn.commands.memory.memories import MemoryChange
from lanthorn.operations.core.page import Page
from lanthorn.operations.memory import memories
from lanthorn.storage.core.paging import Window
from lanthorn.storage.play.audit import MemoryOperation

router = APIRouter(tags=["memories"], prefix="/campaigns/{campaign_id}")


@router.get("/memories", **guarded(memories.list_memories))
def list_memories(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, query: Annotated[memories.MemoryQuery, Query()]
) -> Page[Memory]:
    """List memories, or search them with `query`."""
    return memories.list_memories(runtime, caller, campaign_id, query)


@router.patch("/memories/{memory_id}", **guarded(memories.revise_memory))
def revise_memory(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, memory_id: str, body: MemoryChange
) -> Memory:
    """Correct, pin, approve or deactivate a memory."""
    return memories.revise_memory(runtime, caller, campaign_id, memory_id, body)


@router.post("/memories/rebuild", **guarded(memories.rebuild_memories))
def rebuild_memories(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> memories.Rebuilt:
    """Rebuild the campaign's memories, and Mem0's index of them, from its log."""
    return memories.rebuild_memories(runtime, caller, campaign_id)


@router.get("/memory-operations", **guarded(memories.list_memory_operations))
def list_memory_operations(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, window: Annotated[Window, Query()]
) -> Page[MemoryOperation]:
    """List the audit of every memory operation, the latest first."""
    return memories.list_memory_operations(runtime, caller, campaign_id, window)
