"""Gives a turn or a task the model, within the campaign's caps and the user's daily budget."""

import threading
import time

from lanthorn.auth.caller import Caller
from lanthorn.campaign.session_zero import SessionZero
from lanthorn.dm.model_calls import ModelCalls
from lanthorn.dm.stopwatch import Stopwatch
from lanthorn.dm.turn import Turn
from lanthorn.errors import ModelError, OverLimitError
from lanthorn.llm.gateway import TokenUsage
from lanthorn.llm.models import ActiveModel
from lanthorn.llm.status import ModelStatus
from lanthorn.operations.core.runtime import Runtime
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.play.audit import Failure
from lanthorn.storage.play.cost import format_dollars
from lanthorn.storage.play.spending import seconds_until_tomorrow, spent_today
from lanthorn.storage.play.turns import spent_on

_LOADING_WAIT_SECONDS = 20
_CAPPED = "campaign_cap_reached"


def lend_model(runtime: Runtime, stop: threading.Event, turn: Turn) -> ModelCalls | None:
    """Return the model for a turn, if one is available. A turn that needs none is not refused for lack of it."""
    if not turn.pressed and runtime.models.status().state == "loading":
        turn.listener("status", "The model is still loading")
    try:
        if model := ready_model(runtime, wait=not turn.pressed):
            return capped_calls(runtime, turn.draft.campaign, model, stop, watch=turn.watch)
        if (status := runtime.models.status()).state != "none":
            message = f"{why_not_ready(status)} This turn was played without it."
            turn.notice(Failure(code="model_not_ready", message=message))
    except (ModelError, OverLimitError) as error:
        if turn.mode == "freeform" and not turn.pressed and error.code != _CAPPED:
            raise
        turn.notice(Failure.of(error))
    return None


def lend_capable_model(runtime: Runtime, caller: Caller, campaign: CampaignRow) -> ModelCalls | None:
    """The model for work outside a turn, if it is one that can play `freeform`. No loading is waited for."""
    if runtime.models.status().mode != "freeform":
        return None
    caller.require("chat.completions")
    if (model := runtime.models.current()) is None:
        raise ModelError(runtime.models.status().error or "The model is not ready yet.", code="model_not_ready")
    return capped_calls(runtime, campaign, model, threading.Event())


def capped_calls(
    runtime: Runtime,
    campaign: CampaignRow,
    model: ActiveModel,
    stop: threading.Event,
    most: int | None = None,
    *,
    watch: Stopwatch | None = None,
) -> ModelCalls:
    """Return `ModelCalls` under the daily budget and every cap. A spent campaign cap is a `ModelError`.

    The deadline is counted from now, or from when a turn's `watch` was started.
    """
    agreed = SessionZero.model_validate(campaign.session_zero)
    check_budget(runtime, campaign)
    _check_caps(runtime, campaign.id, agreed)
    most_calls = min(filter(None, (runtime.settings.max_model_calls, agreed.max_calls, most)))
    return ModelCalls(model.gateway, most_calls, stop, runtime.settings.turn_timeout, watch)


def ready_model(runtime: Runtime, *, wait: bool = True) -> ActiveModel | None:
    """Return the model, waiting while it loads, which takes seconds, but not for a download."""
    deadline = time.monotonic() + min(_LOADING_WAIT_SECONDS, runtime.settings.turn_timeout)
    while (model := runtime.models.current()) is None:
        if not wait or runtime.models.status().state not in ("loading", "ready") or time.monotonic() > deadline:
            return None
        time.sleep(0.1)
    return model


def why_not_ready(status: ModelStatus) -> str:
    """A sentence about a model that is chosen and cannot be had."""
    return status.error or f"The model is still {status.state}."


def model_has_price(runtime: Runtime) -> bool | None:
    """Say whether the price of the model in use is known, or return None if no model is ready."""
    try:
        model = runtime.models.current() if runtime.models.status().state == "ready" else None
    except ModelError:
        return None
    return model.gateway.cost_of(TokenUsage(1, 1)) is not None if model else None


def _check_caps(runtime: Runtime, campaign_id: str, agreed: SessionZero) -> None:
    if not (agreed.max_tokens or agreed.max_cost_usd):
        return
    with runtime.database.read() as connection:
        spent = spent_on(connection, campaign_id)
    if agreed.max_tokens and spent.tokens >= agreed.max_tokens:
        cap = f"{agreed.max_tokens:,} model tokens"
    elif agreed.max_cost_usd and (spent.cost_usd or 0) >= agreed.max_cost_usd:
        cap = format_dollars(agreed.max_cost_usd)
    else:
        return
    raise ModelError(f"This campaign has spent its {cap}. It goes on with no model until that is raised.", code=_CAPPED)


def check_budget(runtime: Runtime, campaign: CampaignRow) -> None:
    """Refuse a call once the campaign's owner has spent today's model tokens. All its players share that budget."""
    with runtime.database.read() as connection:
        spent = spent_today(connection, campaign.owner_id)
    if spent >= runtime.settings.model_budget:
        raise OverLimitError(
            f"Today's budget of {runtime.settings.model_budget:,} model tokens is spent. It starts again at midnight "
            "UTC, or raise LANTHORN_MODEL_BUDGET.",
            code="model_budget_exceeded",
            retry_after=seconds_until_tomorrow(),
        )
