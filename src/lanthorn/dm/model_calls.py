"""A turn's model calls: capped, retried, timed and audited. A turn reaches its model in no other way."""

import json
import queue
import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Generic, TypeVar

from lanthorn.dm.stopwatch import Stopwatch
from lanthorn.errors import ModelError, TurnError
from lanthorn.llm.gateway import Finish, Message, ModelGateway, Request, TokenUsage, ToolRequest
from lanthorn.llm.replies import estimate_tokens
from lanthorn.storage.play.audit import Failure, ModelCall, PromptMessage

T = TypeVar("T")

_LONGEST_WAIT_SECONDS = 5
_LONGEST_REPLY = 200_000
_STOP_POLL_SECONDS = 0.05


@dataclass(frozen=True, slots=True, kw_only=True)
class ModelRequest(Generic[T]):
    """A request to the model, and how to parse its reply.

    `watch` is called with the text so far, which is empty at the start of each try, and returns True to stop the
    stream. `read` raises `ModelError` for an unusable reply. `read_with_tools` replaces it for a reply that calls
    tools.
    """

    purpose: str
    prompt: str
    request: Request
    read: Callable[[str], T]
    read_with_tools: Callable[[str, tuple[ToolRequest, ...]], T] | None = None
    watch: Callable[[str], bool] = lambda _: False
    retries: int = 2
    is_stopped: Callable[[], bool] = lambda: False


@dataclass(slots=True)
class _Reply:
    text: str = ""
    finish: Finish = field(default_factory=lambda: Finish("stop"))


class ModelCalls:
    """Makes and records one turn's calls to one model."""

    def __init__(self, gateway: ModelGateway, cap: int, stop: threading.Event) -> None:
        self.gateway = gateway
        self._cap = cap
        self._stop = stop
        self.made: list[ModelCall] = []

    @property
    def left(self) -> int:
        """How many more calls the turn may make."""
        return self._cap - len(self.made)

    def ask(self, ask: ModelRequest[T]) -> T:
        """Get a usable reply, retrying failures that a retry may fix, or raise the last error."""
        if not self.left:
            raise TurnError(
                f"The model was still asking for tools after {self._cap} calls, so all that it asked for was undone. "
                "Try again, choose a more capable model, or raise LANTHORN_MAX_MODEL_CALLS.",
                code="model_call_cap",
            )
        request, retries, is_retry = ask.request, ask.retries, False
        while True:
            try:
                return self._call(ask, request, is_retry)
            except ModelError as error:
                retries -= error.code != "model_parameter_refused"  # The gateway has stepped down, and that is free.
                if retries < 0 or not self.left or not _is_worth_retrying(error):
                    raise
                time.sleep(error.retry_after or 0)
                request, is_retry = _amend_for_retry(request, error), True

    def _call(self, ask: ModelRequest[T], request: Request, is_retry: bool) -> T:
        watch, reply, failure = Stopwatch(), _Reply(), None
        try:
            self._listen(ask, request, reply)
            _check_finish(reply.finish)
            if ask.read_with_tools and reply.finish.tool_requests:
                return ask.read_with_tools(reply.text, reply.finish.tool_requests)
            return ask.read(reply.text)
        except ModelError as error:
            failure = Failure.of(error)
            raise
        finally:
            written = _as_text(reply.text, reply.finish.tool_requests)
            usage = reply.finish.usage or _estimate_usage(request, written)
            call = ModelCall(
                purpose=ask.purpose,
                model=self.gateway.name,
                prompt=ask.prompt,
                messages=list(map(_for_the_audit, request.messages)),
                tools=[tool.name for tool in request.tools],
                reply=written,
                cached_tokens=min(usage.cached_tokens, usage.prompt_tokens),
                prompt_tokens=usage.prompt_tokens,
                completion_tokens=usage.completion_tokens,
                tokens_estimated=reply.finish.usage is None,
                is_retry=is_retry,
                duration_ms=watch.ms,
                error=failure,
            )
            self.made.append(call)

    def _listen(self, ask: ModelRequest[T], request: Request, reply: _Reply) -> None:
        ask.watch("")
        stream = _stream_in_thread(self.gateway, request, lambda: self._stop.is_set() or ask.is_stopped())
        with closing(stream) as pieces:
            for piece in pieces:
                if isinstance(piece, Finish):
                    reply.finish = piece
                    continue
                reply.text += piece.encode(errors="replace").decode().replace("\0", "")
                if len(reply.text) > _LONGEST_REPLY:
                    reply.finish = Finish("cut_off")
                    return
                if ask.watch(reply.text):
                    return


def _stream_in_thread(
    gateway: ModelGateway, request: Request, is_stopped: Callable[[], bool]
) -> Generator[str | Finish, None, None]:
    """The gateway's stream, read in another thread so that a stop need not wait for the model's next word."""
    arrived: queue.SimpleQueue[str | Finish | Exception | None] = queue.SimpleQueue()
    abandoned = threading.Event()

    def pump() -> None:
        try:
            with closing(gateway.stream(request)) as stream:
                for piece in takewhile(lambda _: not abandoned.is_set(), stream):
                    arrived.put(piece)
            arrived.put(None)
        except Exception as error:
            arrived.put(error)

    threading.Thread(target=pump, name="model", daemon=True).start()
    try:
        while not is_stopped():
            with suppress(queue.Empty):
                piece = arrived.get(timeout=_STOP_POLL_SECONDS)
                if piece is None:
                    return
                if isinstance(piece, Exception):
                    raise piece
                yield piece
        raise ModelError("The narration was stopped.", code="stopped")
    finally:
        abandoned.set()


def _for_the_audit(message: Message) -> PromptMessage:
    return PromptMessage(role=message.role, content=_as_text(message.content, message.tool_requests))


def _as_text(text: str, calls: tuple[ToolRequest, ...]) -> str:
    """A message for the audit: its text, and then a line for each call."""
    lines = (f'{{"tool": {json.dumps(call.name)}, "arguments": {call.arguments}}}' for call in calls)
    return "\n".join(filter(None, (text, *lines))).encode(errors="replace").decode()


def _check_finish(finish: Finish) -> None:
    if finish.reason == "refusal":
        words = f": {finish.detail}" if finish.detail else "."
        message = f"The model refused to answer{words} Put it another way, or change the model."
        raise ModelError(message, code="model_refusal")
    if finish.reason == "cut_off":
        raise ModelError("The model's reply was cut off at its length limit.", code="model_cut_off", retry_after=0)


def _is_worth_retrying(error: ModelError) -> bool:
    """Whether to retry an error. A timeout is not retried, nor is a long wait, since the player is waiting."""
    is_soon = error.retry_after is not None and error.retry_after <= _LONGEST_WAIT_SECONDS
    return is_soon and error.code != "model_timeout"


def _amend_for_retry(request: Request, error: ModelError) -> Request:
    """Change a request for its retry, since the same request would most likely fail the same way."""
    if error.code == "model_cut_off":
        return replace(request, max_tokens=request.max_tokens * 2)
    if error.code == "model_malformed_reply":
        form = " Reply with only the JSON object." * (request.schema is not None)
        hint = Message("user", f"Your last reply could not be used. {error}{form}")
        return replace(request, messages=(*request.messages, hint))
    return request


def _estimate_usage(request: Request, reply: str) -> TokenUsage:
    """Estimate a call's token usage. A request that failed before any reply is not billed, so it is zero."""
    texts = [*(it.content for it in request.messages), *(f"{it.description}{it.parameters}" for it in request.tools)]
    asked = sum(map(estimate_tokens, texts)) if reply else 0
    return TokenUsage(asked, estimate_tokens(reply))
