"""A turn's model calls: capped, retried, held to a deadline, priced and audited. A turn reaches its model only here."""

import json
import math
import threading
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from lanthorn import limits
from lanthorn.dm.model_waits import Countdown, asked_wait, note_wait
from lanthorn.dm.stopwatch import Stopwatch
from lanthorn.errors import ModelError, TurnError
from lanthorn.llm.durations import format_seconds
from lanthorn.llm.gateway import Finish, Message, ModelGateway, Request, TokenUsage, ToolRequest
from lanthorn.llm.replies import estimate_tokens
from lanthorn.storage.play.audit import Failure, ModelCall, PromptMessage

T = TypeVar("T")

_RATE_LIMITED = "model_rate_limited"
_LONGEST_UNSEEN_WAIT_SECONDS = 5
"""The longest wait before a retry when there is no countdown for the player to see and stop."""
_MOST_RATE_LIMIT_WAITS = 4
_SECONDS_BEFORE_ASKING_AGAIN = 60
"""A wait too long to sit through is checked this often, since adding credit or raising a quota can end it early."""
_SHARE_OF_DEADLINE_FOR_A_REPLY = 0.05
_STOP_POLL_SECONDS = 0.05
_LONGEST_REPLY = 200_000
_CUT_OFF = "The model's reply was cut off at its length limit."
_ONLY_THOUGHTS = "The model was cut off while it was still thinking. Try again, or choose one that thinks less."

# A call that is broken off gives no count, and its model's thoughts are never seen, so they are guessed from the time.
_BROKEN_OFF = ("stopped", "turn_timeout", "model_timeout")
_THOUGHT_TOKENS_A_SECOND = 30
_MOST_THOUGHT_TOKENS = 32_000


@dataclass(frozen=True, slots=True, kw_only=True)
class ModelRequest(Generic[T]):
    """A request to the model, and how to parse its reply.

    `watch` is called with the text so far, which is empty at the start of each try, and returns True to stop the
    stream. `read` raises `ModelError` for an unusable reply. `read_with_tools` replaces it for a reply that calls
    tools. With `show_status`, a long wait is shown as a `Countdown` and sat through. Without it, one is an error.
    """

    purpose: str
    prompt: str
    request: Request
    read: Callable[[str], T]
    read_with_tools: Callable[[str, tuple[ToolRequest, ...]], T] | None = None
    watch: Callable[[str], bool] = lambda _: False
    retries: int = 2
    is_stopped: Callable[[], bool] = lambda: False
    show_status: Callable[[str | Countdown], None] | None = None


@dataclass(slots=True)
class _Reply:
    text: str = ""
    finish: Finish = field(default_factory=lambda: Finish("stop"))
    ms_to_first_text: float | None = None


class ModelCalls:
    """Makes and records the calls of one turn, or of one piece of work outside a turn, to one model."""

    def __init__(
        self, gateway: ModelGateway, cap: int, stop: threading.Event, seconds: float, watch: Stopwatch | None = None
    ) -> None:
        """All calls and waits must end within `seconds`, counted from now or from when a `watch` was started."""
        self.gateway = gateway
        self._cap = cap
        self._stop = stop
        self._seconds = seconds
        self._watch = watch or Stopwatch()
        self.made: list[ModelCall] = []
        self.waited_ms = 0.0
        """The time spent waiting between calls."""

    @property
    def left(self) -> int:
        """How many more calls the turn may make. One that a rate limit turned away does not count."""
        return self._cap - sum(not (call.error and call.error.code == _RATE_LIMITED) for call in self.made)

    @property
    def _seconds_left(self) -> float:
        return self._seconds - self._watch.ms / 1000

    def ask(self, ask: ModelRequest[T]) -> T:
        """Get a usable reply, retrying failures that a retry may fix, or raise the last error."""
        if not self.left:
            raise TurnError(
                f"The model was still asking for tools after {self._cap} calls, so all that it asked for was undone. "
                "Try again, choose a more capable model, or raise LANTHORN_MAX_MODEL_CALLS.",
                code="model_call_cap",
            )
        self._honour_earlier_rate_limit(ask)
        request, retries, rate_limits, is_retry = ask.request, ask.retries, 0, False
        while True:
            self._raise_if_over(ask)
            try:
                return self._call(ask, request, is_retry)
            except ModelError as error:
                if (wait := error.retry_after) is None or error.code == "model_timeout":
                    raise
                if error.code == _RATE_LIMITED:
                    # An endpoint that keeps refusing may have named no wait, so the least wait doubles each time.
                    wait, rate_limits = max(wait, 2**rate_limits // 2), rate_limits + 1
                    note_wait(self.gateway, wait)
                elif error.code != "model_parameter_refused":  # The gateway has stepped down, and that is free.
                    retries -= 1
                if retries < 0 or rate_limits > _MOST_RATE_LIMIT_WAITS or not self.left:
                    raise
                if not self._has_time_for(ask, wait, is_rate_limit=error.code == _RATE_LIMITED):
                    raise self._wait_too_long(ask, error, wait) from error
                self._wait(ask, wait)
                request, is_retry = _amend_for_retry(request, error), True

    def _honour_earlier_rate_limit(self, ask: ModelRequest[T]) -> None:
        """Sit out or report what is left of a wait that the endpoint asked for in answer to another call."""
        if (asked := asked_wait(self.gateway)) is None:
            return
        if self._has_time_for(ask, asked.seconds_left, is_rate_limit=True):
            self._wait(ask, asked.seconds_left)
        elif asked.seconds_ago < _SECONDS_BEFORE_ASKING_AGAIN:
            message = f"The endpoint's rate limit was reached. Try again in {format_seconds(asked.seconds_left)}."
            raise ModelError(message, code=_RATE_LIMITED, retry_after=asked.seconds_left)

    def _has_time_for(self, ask: ModelRequest[T], wait: float, *, is_rate_limit: bool) -> bool:
        """Say whether to sit through a wait. A request that is not worth a retry is not worth a wait either."""
        if is_rate_limit and not ask.retries:
            return False
        longest = self._seconds_left - self._seconds * _SHARE_OF_DEADLINE_FOR_A_REPLY
        return not wait or wait <= (longest if ask.show_status else min(longest, _LONGEST_UNSEEN_WAIT_SECONDS))

    def _wait_too_long(self, ask: ModelRequest[T], error: ModelError, wait: float) -> ModelError:
        """Return the error for a wait that is not sat through, with its length if the deadline is the reason."""
        why = f" A wait of {format_seconds(wait)} does not fit in what is left of LANTHORN_TURN_TIMEOUT."
        return ModelError(f"{error}{why if ask.show_status else ''}", code=error.code, retry_after=wait)

    def _wait(self, ask: ModelRequest[T], seconds: float) -> None:
        """Sleep until a wait is over or the turn is stopped, with a countdown unless it is very short."""
        watch, show = Stopwatch(), ask.show_status if seconds > 1 else None
        if show:
            show(Countdown(f"The model's provider asked for a wait of {format_seconds(seconds)}", math.ceil(seconds)))
        # This polls because on Windows, Ctrl-C does not interrupt a wait on an event.
        while (left := seconds - watch.ms / 1000) > 0 and not self._is_over(ask):
            time.sleep(min(left, _STOP_POLL_SECONDS))
        self.waited_ms += watch.ms
        if show:
            show("Stopping" if self._is_over(ask) else "Asking the model again")

    def _is_over(self, ask: ModelRequest[T]) -> bool:
        return self._stop.is_set() or ask.is_stopped() or self._seconds_left <= 0

    def _raise_if_over(self, ask: ModelRequest[T]) -> None:
        if self._is_over(ask):
            raise self._why_it_is_over()

    def _why_it_is_over(self) -> ModelError:
        if self._seconds_left > 0:
            return ModelError("The narration was stopped.", code="stopped")
        return ModelError(
            f"The model had not finished after {format_seconds(self._seconds)}, so it was cut off. Try again, choose "
            "a model that is faster or thinks less, or raise LANTHORN_TURN_TIMEOUT.",
            code="turn_timeout",
        )

    def _call(self, ask: ModelRequest[T], request: Request, is_retry: bool) -> T:
        watch, reply, failure = Stopwatch(), _Reply(), None
        try:
            self._listen(ask, request, reply)
            _check_finish(reply)
            if ask.read_with_tools and reply.finish.tool_requests:
                return ask.read_with_tools(reply.text, reply.finish.tool_requests)
            return ask.read(reply.text)
        except ModelError as error:
            failure = Failure.of(error)
            raise
        finally:
            written, ms = _as_text(reply.text, reply.finish.tool_requests), watch.ms
            was_broken_off = failure is not None and failure.code in _BROKEN_OFF
            silent_ms = (reply.ms_to_first_text or ms) if was_broken_off else None
            usage = reply.finish.usage or _estimate_usage(request, written, silent_ms)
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
                cost_usd=self._cost_of(usage),
                is_retry=is_retry,
                duration_ms=ms,
                error=failure,
            )
            self.made.append(call)

    def _listen(self, ask: ModelRequest[T], request: Request, reply: _Reply) -> None:
        ask.watch("")
        watch, has_finished = Stopwatch(), False
        with closing(self.gateway.stream(replace(request, is_stopped=lambda: self._is_over(ask)))) as pieces:
            for piece in pieces:
                if isinstance(piece, Finish):
                    reply.finish, has_finished = piece, True
                    continue
                reply.ms_to_first_text = reply.ms_to_first_text or watch.ms
                reply.text += piece.encode(errors="replace").decode().replace("\0", "")
                if len(reply.text) > _LONGEST_REPLY:
                    reply.finish = Finish("cut_off")
                    return
                if ask.watch(reply.text):
                    return
        if not has_finished:
            raise self._why_it_is_over()

    def _cost_of(self, usage: TokenUsage) -> float | None:
        """Return a call's cost, if it is known. An endpoint may report its own, so nonsense counts as unknown."""
        cost = self.gateway.cost_of(usage)
        return cost if cost is not None and 0 <= cost <= limits.INTEGER else None


def _for_the_audit(message: Message) -> PromptMessage:
    return PromptMessage(role=message.role, content=_as_text(message.content, message.tool_requests))


def _as_text(text: str, calls: tuple[ToolRequest, ...]) -> str:
    """A message for the audit: its text, and then a line for each call."""
    lines = (f'{{"tool": {json.dumps(call.name)}, "arguments": {call.arguments}}}' for call in calls)
    return "\n".join(filter(None, (text, *lines))).encode(errors="replace").decode()


def _check_finish(reply: _Reply) -> None:
    finish = reply.finish
    if finish.reason == "refusal":
        words = f": {finish.detail}" if finish.detail else "."
        message = f"The model refused to answer{words} Put it another way, or change the model."
        raise ModelError(message, code="model_refusal")
    if finish.reason == "cut_off":
        has_written = reply.text.strip() or finish.tool_requests
        raise ModelError(_CUT_OFF if has_written else _ONLY_THOUGHTS, code="model_cut_off", retry_after=0)


def _amend_for_retry(request: Request, error: ModelError) -> Request:
    """Change a request for its retry, since the same request would most likely fail the same way."""
    if error.code == "model_cut_off":
        return replace(request, max_tokens=request.max_tokens * 2)
    if error.code == "model_malformed_reply":
        form = " Reply with only the JSON object." * (request.schema is not None)
        hint = Message("user", f"Your last reply could not be used. {error}{form}")
        return replace(request, messages=(*request.messages, hint))
    return request


def _estimate_usage(request: Request, reply: str, silent_ms: float | None) -> TokenUsage:
    """Estimate a call's tokens. One that failed before any reply is not billed, unless it was broken off.

    `silent_ms` is how long a call that was broken off had gone without text, which its model may have spent thinking.
    """
    if not reply and silent_ms is None:
        return TokenUsage(0, 0)
    texts = [*(it.content for it in request.messages), *(f"{it.description}{it.parameters}" for it in request.tools)]
    thoughts = min(int((silent_ms or 0) / 1000 * _THOUGHT_TOKENS_A_SECOND), _MOST_THOUGHT_TOKENS)
    return TokenUsage(sum(map(estimate_tokens, texts)), estimate_tokens(reply) + thoughts)
