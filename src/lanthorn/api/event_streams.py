"""Server-sent event streams that follow a campaign's log, as events or as a view that changes."""

import asyncio
import signal
from collections.abc import AsyncIterator, Callable, Iterator
from itertools import count, takewhile
from typing import TypeVar

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import format_sse_event
from pydantic import BaseModel

from lanthorn.api.problems import problem_of
from lanthorn.api.turn_streams import event_stream, wants_a_stream
from lanthorn.auth.caller import Caller
from lanthorn.errors import InvalidError, LanthornError
from lanthorn.operations.core.access import authenticate
from lanthorn.operations.core.operation import Operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.world.events import EventPage
from lanthorn.schema import validate_as
from lanthorn.storage.event_log.events import EventQuery

View = TypeVar("View", bound=BaseModel)


# The log is polled, since the writer may be another process.
_POLL_SECONDS = 0.2
_POLLS_TO_A_KEEP_ALIVE = 75


def read_or_follow(
    request: Request, runtime: Runtime, caller: Caller, query: EventQuery, read: Operation[..., EventPage], log_id: str
) -> EventPage | Response:
    """Return a page of events, or stream every event from the cursor on if the client asks for that."""
    if not wants_a_stream(request):
        return read(runtime, caller, log_id, query)
    if resumed := request.headers.get("last-event-id"):
        query = _resume_query(query, resumed)

    def read_on(cursor: int) -> EventPage:
        # The token is checked each time, so that revoking it ends the stream.
        reader = authenticate(runtime, request.state.token)
        return read(runtime, reader, log_id, query.model_copy(update={"after": cursor, "offset": 0}))

    return event_stream(_events(read(runtime, caller, log_id, query), read_on))


def read_or_watch(
    request: Request,
    runtime: Runtime,
    caller: Caller,
    read: Callable[[Caller], View],
    version_of: Callable[[Caller], object],
) -> View | Response:
    """Return a view, or stream it each time it changes. A change that the viewer cannot see sends nothing."""
    if not wants_a_stream(request):
        return read(caller)
    version, view = version_of(caller), read(caller)

    def read_again() -> View:
        nonlocal version, view
        reader = authenticate(runtime, request.state.token)
        if (latest := version_of(reader)) != version:
            version, view = latest, read(reader)
        return view

    return event_stream(_views(view, read_again))


async def _views(view: View, read_again: Callable[[], View]) -> AsyncIterator[bytes]:
    sent = None
    for poll in _polls(1):
        if view is not sent and view != sent:
            yield format_sse_event(event="view", data_str=view.model_dump_json())
        elif poll % _POLLS_TO_A_KEEP_ALIVE == 0:
            yield format_sse_event(comment="following")
        sent = view
        await asyncio.sleep(_POLL_SECONDS)
        try:
            view = await run_in_threadpool(read_again)
        except LanthornError as error:
            yield format_sse_event(event="error", data_str=problem_of(error).model_dump_json())
            return


def _polls(first: int) -> Iterator[int]:
    """Count polls until the server is told to stop, or it would wait for the stream and log an error."""
    # Uvicorn tells an app nothing until its requests have ended, but its signal handler is a method of its server.
    server = getattr(signal.getsignal(signal.SIGTERM), "__self__", None)
    return takewhile(lambda _: not getattr(server, "should_exit", False), count(first))


def _resume_query(query: EventQuery, last_event_id: str) -> EventQuery:
    """Resume from Last-Event-ID. A browser reconnects to the same URL, whose `after` and `offset` are stale."""
    try:
        return validate_as(EventQuery, dict(query) | {"after": last_event_id, "offset": 0})
    except InvalidError:
        raise InvalidError("Last-Event-ID: this must be the sequence of an event.") from None


async def _events(page: EventPage, read_on: Callable[[int], EventPage]) -> AsyncIterator[bytes]:
    for poll in _polls(0):
        if poll % _POLLS_TO_A_KEEP_ALIVE == 0:
            yield format_sse_event(comment="following")
        for event in page.items:
            yield format_sse_event(id=str(event.sequence), data_str=event.model_dump_json())
        if page.has_ended and not page.has_more:
            yield format_sse_event(event="ended", data_str="{}")
            return
        await asyncio.sleep(0 if page.has_more else _POLL_SECONDS)
        try:
            page = await run_in_threadpool(read_on, page.next_cursor)
        except LanthornError as error:
            yield format_sse_event(event="error", data_str=problem_of(error).model_dump_json())
            return
