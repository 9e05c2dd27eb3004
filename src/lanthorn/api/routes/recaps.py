"""Recaps."""

from typing import Annotated

from fastapi import APIRouter, Query

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.operations.core.page import Page
from lanthorn.operations.memory import recaps
from lanthorn.operations.memory.recaps import Previously, Recap, RecapChange, RecapRequest
from lanthorn.storage.core.paging import Window

router = APIRouter(tags=["recaps"])


@router.post("/sessions/{session_id}/recaps", status_code=201, **guarded(recaps.make_recap))
def make_recap(runtime: TheRuntime, caller: TheCaller, session_id: str, body: RecapRequest | None = None) -> Recap:
    """Recap a session, or do so again."""
    return recaps.make_recap(runtime, caller, session_id, body or RecapRequest())


@router.get("/sessions/{session_id}/recaps", **guarded(recaps.list_recaps))
def list_recaps(
    runtime: TheRuntime, caller: TheCaller, session_id: str, window: Annotated[Window, Query()]
) -> Page[Recap]:
    """List a session's recaps, the latest first."""
    return recaps.list_recaps(runtime, caller, session_id, window)


@router.patch("/sessions/{session_id}/recaps/{recap_id}", **guarded(recaps.change_recap))
def change_recap(runtime: TheRuntime, caller: TheCaller, session_id: str, recap_id: str, body: RecapChange) -> Recap:
    """Set the game master's notes, or edit the players' text."""
    return recaps.change_recap(runtime, caller, session_id, recap_id, body)


@router.get("/campaigns/{campaign_id}/previously", **guarded(recaps.get_previously))
def get_previously(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> Previously:
    """Read the story so far, in brief and with no secret."""
    return recaps.get_previously(runtime, caller, campaign_id)
