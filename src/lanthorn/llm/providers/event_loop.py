"""The event loop on which all model calls run, and the ways into it from ordinary threads.

A client's connections belong to the loop that opened them, so keeping one loop is what lets them be used again.
"""

import asyncio
import os
import queue
import threading
from collections.abc import AsyncGenerator, Callable, Coroutine, Generator
from concurrent.futures import Future
from contextlib import aclosing, suppress
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")

_STOP_POLL_SECONDS = 0.05

_starting = threading.RLock()  # The collector may run a finalizer, which submits work, while this is held.


def submit(work: Coroutine[Any, Any, T]) -> Future[T]:
    """Start a coroutine on the loop. Cancelling the future cancels it."""
    with _starting:
        loop = _start_loop(os.getpid())
    return asyncio.run_coroutine_threadsafe(work, loop)


def iterate(source: AsyncGenerator[T, None], is_stopped: Callable[[], bool]) -> Generator[T, None, None]:
    """Run an async generator on the loop and yield its items. A stop, or closing this generator, cancels it."""
    arrived: queue.SimpleQueue[tuple[T] | None] = queue.SimpleQueue()

    async def forward() -> None:
        async with aclosing(source):
            async for item in source:
                arrived.put((item,))

    work = submit(forward())
    work.add_done_callback(lambda _: arrived.put(None))
    try:
        while not is_stopped():
            with suppress(queue.Empty):
                if (boxed := arrived.get(timeout=_STOP_POLL_SECONDS)) is None:
                    return work.result()
                yield boxed[0]
    finally:
        work.cancel()


@cache
def _start_loop(_process_id: int) -> asyncio.AbstractEventLoop:
    """Start one loop for each process, because a forked child does not inherit the thread that runs it."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="lanthorn-model-calls", daemon=True).start()
    return loop
