"""Parses a book in a subprocess, so that it neither slows play nor crashes the server.

This module is that process. It writes one JSON object on each line: its progress, and then the book or an error. When
it only checks the limits, it writes nothing unless the file is past them.
"""

import json
import os
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

from lanthorn.errors import LanthornError, TooLargeError, UnavailableError, UnreadableError

_LONGEST_SECONDS = 600
_LONGEST_GLANCE_SECONDS = 10
_SECONDS_BETWEEN_REPORTS = 0.1
_NICENESS = 5
_MOST_MEMORY = 2 * 2**30
_COMMAND = (sys.executable, "-P", "-m", __name__)
_SECONDS_BETWEEN_MEMORY_CHECKS = 0.02

# In a group of its own, Ctrl-C reaches only the server, which then stops the reading in good order.
if sys.platform == "win32":
    _APART: dict[str, Any] = {
        "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    }
else:
    _APART: dict[str, Any] = {"start_new_session": True}


@dataclass(frozen=True, slots=True)
class ParsedBook:
    """What a file held. Each passage is JSON, as it is stored."""

    title: str | None
    kind: str
    pages: int | None
    passages: list[str]


def check_limits_isolated(path: Path, filename: str) -> None:
    """Raise `TooLargeError` as `check_limits` does, in a subprocess for a PDF, whose parser can crash.

    If that process dies or times out, the file is accepted, and parsing it will give the reason.
    """
    from lanthorn.library.books import check_limits, kind_named

    if kind_named(filename) != "pdf":
        check_limits(path, filename)
        return
    with suppress(subprocess.SubprocessError, OSError):
        said = subprocess.check_output(  # noqa: S603 - as in `read_isolated`
            _command("glance", path, filename), stdin=subprocess.DEVNULL, timeout=_LONGEST_GLANCE_SECONDS
        )
        if said:
            raise TooLargeError(json.loads(said)["error"])


def read_isolated(path: Path, filename: str, report: Callable[[int, int], None]) -> ParsedBook:
    """Read a book, reporting progress several times a second. `report` may raise to stop it.

    Raises `UnreadableError` for a fault of the file, and `UnavailableError` if the process ends with no word.
    """
    lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    with subprocess.Popen(  # noqa: S603 - no shell, and the arguments are only data to our own module
        _command("read", path, filename), stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, **_APART
    ) as reader:
        listener = threading.Thread(target=_relay, args=(reader.stdout, lines), name="reading room", daemon=True)
        listener.start()
        try:
            return _outcome(lines, report)
        finally:
            reader.kill()
            listener.join()


def _command(task: Literal["glance", "read"], path: Path, filename: str) -> list[str]:
    return [*_COMMAND, json.dumps([task, str(path), filename, _MOST_MEMORY])]


def _relay(output: Iterable[bytes], lines: queue.SimpleQueue[bytes]) -> None:
    for line in output:
        lines.put(line)
    lines.put(b"")


def _outcome(lines: queue.SimpleQueue[bytes], report: Callable[[int, int], None]) -> ParsedBook:
    deadline, done, total = time.monotonic() + _LONGEST_SECONDS, 0, 0
    while time.monotonic() < deadline:
        report(done, total)
        try:
            line = lines.get(timeout=_SECONDS_BETWEEN_REPORTS)
        except queue.Empty:
            continue
        if not line.endswith(b"\n"):
            raise UnavailableError("The process that was reading the file ended early.")
        match json.loads(line):
            case {"error": reason}:
                raise UnreadableError(reason)
            case {"book": book}:
                return ParsedBook(**book)
            case {"progress": progress}:
                done, total = progress
    raise UnreadableError(f"Reading this file was given up after {_LONGEST_SECONDS // 60} minutes.")


def _limit_resources(most_memory: int) -> None:
    """Limit this process's memory and priority, since a small PDF can unpack to gigabytes without warning."""
    if sys.platform != "win32":
        os.nice(_NICENESS)
    if sys.platform == "linux":
        import resource

        with suppress(ValueError, OSError):  # A lower limit is in force already.
            resource.setrlimit(resource.RLIMIT_DATA, (most_memory, most_memory))
    else:  # Windows has no such limit, and macOS does not apply it to what a program allocates.
        threading.Thread(target=_exit_if_larger, args=(most_memory,), daemon=True).start()


def _exit_if_larger(most_memory: int) -> None:
    import psutil

    process = psutil.Process()
    while process.memory_info().rss <= most_memory:
        time.sleep(_SECONDS_BETWEEN_MEMORY_CHECKS)
    os._exit(1)


def _main() -> None:
    from lanthorn.library.books import check_limits, read_book

    def say(**message: Any) -> None:
        print(json.dumps(message), flush=True)

    task, path, filename, most_memory = json.loads(sys.argv[1])
    _limit_resources(most_memory)
    try:
        if task == "glance":
            check_limits(Path(path), filename)
            return
        book = read_book(Path(path), filename, lambda _task, done, total: say(progress=[done, total]))
    except LanthornError as error:
        say(error=str(error))
    else:
        passages = [json.dumps(asdict(passage), ensure_ascii=False) for passage in book.passages]
        say(book=asdict(ParsedBook(book.title, book.kind, book.pages, passages)))


if __name__ == "__main__":
    with suppress(BrokenPipeError):  # The server was killed, and the next one will read the file again.
        _main()
