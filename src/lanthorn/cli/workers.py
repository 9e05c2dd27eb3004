"""What runs in each serving process, whether it is the only one or one of several."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from lanthorn.cli.console import log_printably, open_runtime

if TYPE_CHECKING:
    from fastapi import FastAPI

# Loading the indexes and the model keeps the interpreter busy, so the first page goes out before that begins.
_HEAD_START_SECONDS = 1
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


@dataclass(frozen=True)
class Worker:
    """Makes the application, on a runtime that lasts as long as it does. It can be sent to another process."""

    with_mcp: bool

    def __call__(self) -> "FastAPI":
        """The application."""
        log_printably()
        with collector_paused():
            from lanthorn.api.app import create_app

            runtime = open_runtime()
            app = create_app(runtime, with_mcp=self.with_mcp)
        inner = app.router.lifespan_context

        @asynccontextmanager
        async def lifespan(_app: "FastAPI") -> AsyncIterator[None]:
            with runtime:
                runtime.start(delay=_HEAD_START_SECONDS, then=_settle_the_collector)
                async with inner(app):
                    yield

        app.router.lifespan_context = lifespan
        if parent := multiprocessing.parent_process():
            threading.Thread(target=_end_with, args=(parent,), name="orphaned", daemon=True).start()
        return app


def _end_with(parent: multiprocessing.process.BaseProcess) -> None:
    """A parent that is killed outright cannot stop its workers, which would go on holding the port."""
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)


def _settle_the_collector() -> None:
    """The indexes and their libraries live for good too. A turn makes many objects and few cycles."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


@contextmanager
def collector_paused() -> Iterator[None]:
    """What start-up makes lives for good. Searching it for garbage would slow the start, and later pause turns."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
