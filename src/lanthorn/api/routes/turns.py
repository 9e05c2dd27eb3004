"""Turns."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.api.turn_streams import answer_turn
from lanthorn.operations.core.page import Page
from lanthorn.operations.play import retell, rewind, turn_history, turns, undo
from lanthorn.operations.play.new_turn import TurnRequest
from lanthorn.operations.play.turn_history import AuditedTurn
from lanthorn.storage.play.turns import TurnQuery

router = APIRouter(tags=["turns"], prefix="/campaigns/{campaign_id}/turns")


@router.post("", status_code=201, response_model=AuditedTurn, **guarded(turns.take_turn))
async def take_turn(
    request: Request, runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: TurnRequest
) -> AuditedTurn | Response:
    """Play a turn. A failed turn is a 201 too.

    With `Accept: text/event-stream` the answer is the events `status`, `card`, `scene`, `text` and `reset`, and then
    `turn`, which is the truth, or `error`.
    """
    return await answer_turn(request, partial(turns.take_turn, runtime, caller, campaign_id, body))


@router.post("/stop", **guarded(turns.stop_turn))
def stop_turn(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> turns.Stopping:
    """Stop the turn that is being played from waiting for its model. What was rolled or chosen stands."""
    return turns.stop_turn(runtime, caller, campaign_id)


@router.get("", **guarded(turn_history.list_turns))
def list_turns(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, query: Annotated[TurnQuery, Query()]
) -> Page[AuditedTurn]:
    """List a campaign's turns."""
    return turn_history.list_turns(runtime, caller, campaign_id, query)


@router.get("/{turn_id}", **guarded(turn_history.get_turn))
def get_turn(runtime: TheRuntime, caller: TheCaller, campaign_id: str, turn_id: str) -> AuditedTurn:
    """Read a turn with its audit."""
    return turn_history.get_turn(runtime, caller, campaign_id, turn_id)


@router.post("/{turn_id}/undo", **guarded(undo.undo_turn))
def undo_turn(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, turn_id: str, body: undo.UndoRequest | None = None
) -> rewind.Rewind:
    """Take back a turn and the turns after it, with their dice, loot and memories. Other changes made since stay."""
    return undo.undo_turn(runtime, caller, campaign_id, turn_id, body or undo.UndoRequest())


@router.post("/{turn_id}/retell", **guarded(retell.retell_turn))
def retell_turn(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, turn_id: str, body: retell.RetellRequest | None = None
) -> AuditedTurn:
    """Tell a turn in other words. Its events and dice stay, and so does its last telling."""
    return retell.retell_turn(runtime, caller, campaign_id, turn_id, body or retell.RetellRequest())


@router.post("/{turn_id}/edit", status_code=201, response_model=AuditedTurn, **guarded(turns.edit_turn))
async def edit_turn(
    request: Request, runtime: TheRuntime, caller: TheCaller, campaign_id: str, turn_id: str, body: turns.EditRequest
) -> AuditedTurn | Response:
    """Undo a turn and play another in its place, streamed like any turn. If that fails, nothing stays undone."""
    return await answer_turn(request, partial(turns.edit_turn, runtime, caller, campaign_id, turn_id, body))
