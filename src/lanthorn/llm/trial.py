"""Trying a model with one tiny request."""

import time
from collections.abc import Callable

from lanthorn.errors import LanthornError, ModelError
from lanthorn.llm.gateway import Finish, Message, ModelGateway, Request
from lanthorn.llm.model_sources import ModelLoader
from lanthorn.llm.status import DmEval, ModelTest

Examiner = Callable[[ModelGateway], DmEval]

_MOST_STEPS_DOWN = 8

# It carries a schema so that the gateway learns here, and not in a turn, what the endpoint refuses.
_GREETING = Request(
    messages=(Message("user", 'Reply with this JSON and nothing else: {"ready": true}'),),
    max_tokens=32,
    schema={
        "type": "object",
        "properties": {"ready": {"type": "boolean"}},
        "required": ["ready"],
        "additionalProperties": False,
    },
)


def probe_model(source: ModelLoader, examine: Examiner | None) -> ModelTest:
    """Wait for a started loader, time a tiny request, and run any examiner. A download is not waited for."""
    if source.stage.state in {"downloading", "converting"}:
        return failed_test(source.name, "The built-in model is still being fetched.")
    source.wait()
    started = time.perf_counter()
    try:
        gateway = source.gateway()
        if gateway is None:
            return failed_test(source.name, source.stage.detail)
        finish = _greet(gateway)
        ok = finish.reason != "refusal"
        message = f"{gateway.name} answered." if ok else f"{gateway.name} refused to answer: {finish.detail}"
    except LanthornError as error:
        ok, message = False, str(error)
    seconds = round(time.perf_counter() - started, 3)
    audition = examine(gateway) if ok and gateway and examine else None
    return ModelTest(ok=ok, model=source.name, seconds=seconds, message=message, audition=audition)


def failed_test(name: str | None, why: str) -> ModelTest:
    """The outcome when there is nothing to send a request to."""
    return ModelTest(ok=False, model=name, seconds=0, message=why)


def _greet(gateway: ModelGateway) -> Finish:
    for _ in range(_MOST_STEPS_DOWN):
        try:
            return next(piece for piece in gateway.stream(_GREETING) if isinstance(piece, Finish))
        except ModelError as error:
            if error.code != "model_parameter_refused":
                raise
    raise ModelError("The endpoint refused every form of request. Choose another model.", code="model_bad_request")
