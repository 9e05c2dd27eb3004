"""What runs in each serving process, whether it is the only one or one of several."""

import gc
import multiprocessing
import signal
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from lanthorn.cli.console import open_runtime, sanitize_logs

if TYPE_CHECKING:
    from fastapi import FastAPI

# Loading the indexes and the model keeps the interpreter busy, so the first page goes out before that begins.
_HEAD_START_SECONDS = 1
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


@dataclass(frozen=True)
class Worker:
    """A picklable app factory for one serving process. Its runtime lasts as long as the app does."""

    with_mcp: bool

    def __call__(self) -> "FastAPI":
        """Build the application."""
        sanitize_logs()
        with pause_gc():
            from lanthorn.api.app import create_app

            runtime = open_runtime()
            app = create_app(runtime, with_mcp=self.with_mcp)
        inner = app.router.lifespan_context

        @asynccontextmanager
        async def lifespan(_app: "FastAPI") -> AsyncIterator[None]:
            with runtime:
                runtime.start(delay=_HEAD_START_SECONDS, then=_tune_gc)
                async with inner(app):
                    yield

        app.router.lifespan_context = lifespan
        if parent := multiprocessing.parent_process():
            threading.Thread(target=_exit_with_parent, args=(parent,), name="orphaned", daemon=True).start()
        return app


def _exit_with_parent(parent: multiprocessing.process.BaseProcess) -> None:
    """Stop this worker when its parent dies. A killed parent cannot, and the port would stay in use."""
    parent.join()
    signal.raise_signal(signal.SIGTERM)  # On Windows, `os.kill` would end it with no shutdown.


def _tune_gc() -> None:
    """Freeze the long-lived indexes and collect less often: a turn makes many objects and few cycles."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


@contextmanager
def pause_gc() -> Iterator[None]:
    """Pause garbage collection during start-up, then freeze what was made so that turns never scan it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
