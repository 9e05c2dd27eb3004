"""Trying a model: its connection, and then its skill as a DM."""

import threading
import time

from lanthorn.auth.caller import Caller
from lanthorn.dm.model_waits import Countdown
from lanthorn.dm.turn import Signal, Turn
from lanthorn.errors import LanthornError
from lanthorn.llm.choice import ModelChoice
from lanthorn.llm.models import ActiveModel
from lanthorn.llm.status import ModelTest, price_of
from lanthorn.operations.core.access import require_owner
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.models.dm_eval import evaluate_dm
from lanthorn.operations.models.sandbox import Sandbox, TestTurn, open_sandbox
from lanthorn.operations.play.turns import run_turn
from lanthorn.storage.play.spending import spend

# In `freeform` a climb calls for a roll, so a tool's result goes back too. In `guided` the model retells an attack.
_TURNS = {"freeform": TestTurn(input="I climb the wet cliff."), "guided": TestTurn(foe="wolf")}


@operation("POST /settings/model/test", "rpg.campaigns.manage")
def try_model(runtime: Runtime, caller: Caller, choice: ModelChoice | None, *, quick: bool = False) -> ModelTest:
    """Try a choice, or the present one, without saving it. Unless `quick`, score it as a DM and recommend a mode."""
    require_owner(caller)
    tried, tokens = examine_model(runtime, choice, quick=quick)
    if tokens:
        with runtime.database.write() as connection:
            spend(connection, caller.user_id, tokens)
    return tried


def examine_model(runtime: Runtime, choice: ModelChoice | None, *, quick: bool) -> tuple[ModelTest, int]:
    """Have a model play one real turn in its mode, and then the DM's tasks. Also return the tokens that it took."""
    try:
        model = runtime.models.borrow(choice)
    except LanthornError as error:
        name = choice.name if choice else runtime.models.status().name
        return ModelTest(ok=False, model=name, seconds=0, message=str(error)), 0
    with open_sandbox(runtime.settings) as sandbox:
        tried, tokens = _play_one_turn(sandbox, model, runtime.settings.max_model_calls)
        if quick or not tried.ok:
            return tried, tokens
        audition = evaluate_dm(sandbox, model.gateway)
    return tried.model_copy(update={"audition": audition}), tokens + audition.tokens


def _play_one_turn(sandbox: Sandbox, model: ActiveModel, cap: int) -> tuple[ModelTest, int]:
    gateway, stop = model.gateway, threading.Event()
    turn = sandbox.turn(_TURNS[model.mode], gateway, cap, stop, model.mode)
    waits: list[Countdown] = []

    def stop_at_a_wait(_signal: Signal, data: object) -> None:
        if isinstance(data, Countdown):  # Nobody would see it count down.
            waits.append(data)
            stop.set()

    turn.listener = stop_at_a_wait
    started = time.perf_counter()
    failure = run_turn(turn)
    if turn.model_calls:
        fault = _fault_of(turn)
    else:  # An earlier call was asked to wait, so none was made.
        fault = f"{waits[0].text}." if waits else (failure or turn.notices[-1]).message
    warnings = [notice.message for notice in turn.notices if notice.code == "model_prompt_cut"]
    tried = ModelTest(
        ok=fault is None,
        model=gateway.name,
        seconds=round(time.perf_counter() - started, 3),
        message=fault or " ".join([f"{gateway.name} answered.", *warnings]),
        preset=model.preset,
        window=gateway.window,
        price=price_of(gateway),
    )
    return tried, sum(call.tokens for call in turn.model_calls)


def _fault_of(turn: Turn) -> str | None:
    """Say why the turn's last call gave nothing to use. How well the model played is for the DM's tasks to judge."""
    last = turn.model_calls[-1]
    has_run_on = turn.mode == "guided" and last.reply and last.error and last.error.code == "model_cut_off"
    if last.error and not has_run_on:
        return last.error.message
    return None if last.reply.strip() else "The model's reply was empty. Choose another model."
