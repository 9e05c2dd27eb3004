"""Helpers that the CLI commands share: the runtime, safe printing, JSON output and progress bars."""

import io
import json
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from lanthorn.printable import printable

if TYPE_CHECKING:
    from lanthorn.auth.caller import Caller
    from lanthorn.downloads import Progress
    from lanthorn.operations.campaigns.campaigns import Campaign
    from lanthorn.operations.core.runtime import Runtime

json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def open_runtime() -> "Runtime":
    """Open a runtime with the settings from the environment."""
    from lanthorn.operations.core.runtime import Runtime
    from lanthorn.settings import Settings

    return Runtime(Settings.from_environment())


@contextmanager
def open_as_owner() -> Iterator[tuple["Runtime", "Caller"]]:
    """Open a runtime, and yield it with its owner as the caller."""
    from lanthorn.operations.core.access import owner

    with open_runtime() as runtime:
        yield runtime, owner(runtime)


@contextmanager
def open_campaign(named: str | None) -> Iterator[tuple["Runtime", "Caller", "Campaign"]]:
    """Open a runtime as its owner, and also yield the campaign with that id or title, or else the last played."""
    from lanthorn.cli.terminal import choose_campaign

    with open_as_owner() as (runtime, caller):
        yield runtime, caller, choose_campaign(runtime, caller, named)


def echo(text: object, *, err: bool = False, bold: bool = False) -> None:
    """Print a line with terminal control characters made harmless. Every command prints through this."""
    shown = printable(str(text))
    click.echo(click.style(shown, bold=True) if bold else shown, err=err)  # noqa: TID251


class _PrintableFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable(super().format(record))


def sanitize_logs() -> None:
    """Make control characters harmless in logs, which may quote a title, a file name or an endpoint."""
    if logging.lastResort:
        logging.lastResort.setFormatter(_PrintableFormatter())


def use_utf8() -> None:
    """Write UTF-8 with plain line ends to pipes and files. Windows would use a code page that lacks most letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # Windows takes NUL for a terminal, with its code page.
            if not stream.isatty():
                stream.reconfigure(encoding="utf-8", errors=stream.errors, newline="\n")


def warn_of_missing_packages() -> None:
    """Say on standard error which optional packages this machine lacks, and what that costs."""
    from lanthorn.optional_packages import find_missing_packages

    for package in find_missing_packages():
        echo(package.notice_with_remedy, err=True)


def print_json(value: Any) -> None:
    """Print a value for a program to read."""
    echo(json.dumps(value))


@contextmanager
def progress_bar() -> Iterator["Progress"]:
    """A bar on standard error for each task that is reported."""
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress, TaskID

    with Progress(console=Console(stderr=True)) as bars:
        tasks: dict[str, TaskID] = {}

        def report(task: str, done: int, total: int) -> None:
            if task not in tasks:
                tasks[task] = bars.add_task(escape(printable(task)))
            bars.update(tasks[task], completed=done, total=total or None)

        yield report
