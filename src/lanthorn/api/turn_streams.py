"""Runs a turn in its own thread, and streams it to the client as server-sent events."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any

from fastapi import Request
from fastapi.sse import EventSourceResponse, format_sse_event
from pydantic_core import to_json

from lanthorn.api.problems import problem_of
from lanthorn.dm.turn import Listener
from lanthorn.errors import LanthornError
from lanthorn.operations.play.turn_history import AuditedTurn

_KEEP_ALIVE_SECONDS = 15
_logger = logging.getLogger(__name__)


def wants_a_stream(request: Request) -> bool:
    """Whether the client asked for server-sent events."""
    return "text/event-stream" in request.headers.get("accept", "")


def event_stream(events: AsyncIterator[bytes], status: int = 200) -> EventSourceResponse:
    """Return an event stream response, with headers that stop proxies from buffering it."""
    return EventSourceResponse(events, status, headers={"Cache-Control": "no-cache", "X-Accel-Buffering": "no"})


async def answer_turn(request: Request, play: Callable[[Listener], AuditedTurn]) -> AuditedTurn | EventSourceResponse:
    """Play a turn, and answer with it or with its stream, as the client asked."""
    if wants_a_stream(request):
        return await _RunningTurn(play).stream()
    return await _RunningTurn(lambda _: play(lambda _signal, _data: None)).result()


class _RunningTurn:
    """A turn in its own thread. It commits even if the client hangs up, so a retry with its key finds it."""

    def __init__(self, play: Callable[[Listener], AuditedTurn]) -> None:
        self._loop = asyncio.get_running_loop()
        self._signals: asyncio.Queue[tuple[str, Any]] = asyncio.Queue()
        threading.Thread(target=self._run, args=(play,), name="turn", daemon=True).start()

    async def result(self) -> AuditedTurn:
        """The finished turn, if it sends no signals."""
        turn: AuditedTurn = (await self._next())[1]
        return turn

    async def stream(self) -> EventSourceResponse:
        """Stream the turn's signals as events. A refusal precedes them all, so it is an ordinary HTTP error."""
        return event_stream(self._events(await self._next()), status=201)

    async def _events(self, signal: tuple[str, Any]) -> AsyncIterator[bytes]:
        yield _event(*signal)
        while signal[0] not in ("turn", "error"):
            try:
                signal = await asyncio.wait_for(self._signals.get(), _KEEP_ALIVE_SECONDS)
            except TimeoutError:
                yield format_sse_event(comment="waiting")
            else:
                yield _event(*signal)

    async def _next(self) -> tuple[str, Any]:
        name, data = await self._signals.get()
        if name == "error":
            raise data
        return name, data

    def _run(self, play: Callable[[Listener], AuditedTurn]) -> None:
        try:
            self._send("turn", play(self._send))
        except Exception as error:
            self._send("error", error)

    def _send(self, name: str, data: Any) -> None:
        with suppress(RuntimeError):  # The server has shut down, and nobody is listening.
            self._loop.call_soon_threadsafe(self._signals.put_nowait, (name, data))


def _event(name: str, data: Any) -> bytes:
    if name == "error" and not isinstance(data, LanthornError):
        _logger.error("A turn failed unexpectedly", exc_info=data)
    body = problem_of(data) if name == "error" else {"text": data} if isinstance(data, str) else data or {}
    return format_sse_event(event=name, data_str=to_json(body).decode())
