"""`lanthorn serve` in a process that is forked with its imports done, for a benchmark that starts hundreds."""

import multiprocessing
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection

from benchmarks.support.harness import Served, signed_in

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "benchmarks.support.preload"])


@contextmanager
def forked(environment: dict[str, str], alter: Callable[[], None] | None = None) -> Iterator[Served]:
    """A signed-in client of a new server, which is killed afterwards. `alter` runs in its process first."""
    reader, writer = _FORKS.Pipe(duplex=False)
    server = _FORKS.Process(target=_serve, args=(environment, writer, alter))
    server.start()
    writer.close()
    try:
        with reader, os.fdopen(reader.fileno(), closefd=False) as output, signed_in(output, server.pid or 0) as client:
            yield client
    finally:
        server.kill()
        server.join()


def _serve(environment: dict[str, str], output: Connection, alter: Callable[[], None] | None) -> None:
    from lanthorn.cli import app
    from lanthorn.library.lookup import RulesLibrary

    os.environ.clear()
    os.environ.update(environment)
    sys.stdout = os.fdopen(output.fileno(), "w")
    RulesLibrary.prepare = lambda *_: None  # The SRD's vectors take seconds to open, and are no part of the data.
    if alter:
        alter()
    app(["serve", "--port", "0", "--no-browser"])
