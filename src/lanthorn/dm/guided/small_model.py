"""Asking a small model. Each of its jobs is optional: on any failure the engine's own words stand."""

from dataclasses import replace
from typing import TypeVar

from lanthorn.campaign.wording import truncate
from lanthorn.dm.model_calls import ModelRequest
from lanthorn.dm.turn import Turn
from lanthorn.errors import ModelError
from lanthorn.storage.play.audit import Failure

T = TypeVar("T")

_TYPED_LENGTH = 200
# A small model runs on and gets things wrong every day. That is for the audit, not for the player.
_ROUTINE = ("stopped", "narration_rejected", "model_cut_off", "model_malformed_reply")


def try_asking(turn: Turn, status: str, ask: ModelRequest[T]) -> T | None:
    """The answer, or None. The model is slow, so it gets one try, which ends as soon as the player moves on."""
    model = None if turn.is_wanted() else turn.model()
    if model is None or not model.left:
        return None
    turn.listener("status", status)
    try:
        return model.ask(replace(ask, retries=0, is_stopped=turn.is_wanted))
    except ModelError as error:
        if error.code not in _ROUTINE:
            turn.notice(Failure(code=error.code, message=f"{error} The engine's own words stand in."))
        return None


def quoted_input(turn: Turn) -> str:
    """What the player typed, on one short line that cannot pass for a part of the prompt."""
    return '"' + " ".join(truncate(turn.input, _TYPED_LENGTH).replace('"', "'").split()) + '"'
