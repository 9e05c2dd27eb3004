"""`lanthorn export` and `lanthorn import`."""

import os
import shutil
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import click

from lanthorn.cli.campaigns import print_new_campaign
from lanthorn.cli.console import echo, json_flag, open_as_owner, open_campaign
from lanthorn.errors import StorageError

_MARKDOWN = (".md", ".markdown")


@click.command()
@click.argument("campaign")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, readable=False, path_type=Path))
@click.option("--journal", is_flag=True, help="Write a Markdown journal. A FILE that ends in .md implies it.")
@click.option("--secrets", is_flag=True, help="Put the game master's secrets in the journal.")
def export(campaign: str, file: Path, journal: bool, secrets: bool) -> None:
    """Write a campaign to one portable file, or as a journal to read.

    CAMPAIGN is an id or a title. FILE is replaced if it exists, and - is standard output.
    """
    from lanthorn.operations.campaigns.export_import import export_campaign
    from lanthorn.operations.campaigns.journal import JournalQuery, write_journal

    journal = journal or file.suffix.lower() in _MARKDOWN
    with open_campaign(campaign) as (runtime, caller, chosen), _atomic_write(file) as draft:
        if journal:
            draft.write(write_journal(runtime, caller, chosen.id, JournalQuery(secrets=secrets)).text.encode())
        else:
            export_campaign(runtime, caller, chosen.id, draft)
    holds = "It holds the game master's secrets." if secrets or not journal else "It holds no secrets."
    echo(f"Wrote {chosen.title} to {file}. {holds}", err=True)


@click.command("import")
@click.argument("file", type=click.File("rb"))
@json_flag
def import_(file: IO[bytes], as_json: bool) -> None:
    """Create a campaign from an exported file. A damaged one is refused whole."""
    from lanthorn.operations.campaigns.export_import import import_campaign

    with _seekable(file) as whole, open_as_owner() as (runtime, caller):
        print_new_campaign(import_campaign(runtime, caller, whole), as_json=as_json)


@contextmanager
def _atomic_write(path: Path) -> Iterator[IO[bytes]]:
    """Open a file that replaces the old one only once it is complete and on the disk."""
    try:
        if str(path) == "-":
            yield sys.stdout.buffer
        elif path.exists() and not path.is_file():  # A device or a pipe must not be replaced.
            with path.open("wb") as file:
                yield file
        else:
            with tempfile.TemporaryDirectory(dir=(path := path.resolve()).parent, prefix=".lanthorn-") as folder:
                with (draft := Path(folder, path.name)).open("wb") as file:
                    yield file
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(path)
    except OSError as error:
        raise StorageError(f"{path} cannot be written: {error.strerror}.") from error


@contextmanager
def _seekable(file: IO[bytes]) -> Iterator[IO[bytes]]:
    """Copy a pipe to a temporary file, since an import reads its input twice."""
    if file.seekable() and not _is_pipe(file):
        yield file
    else:
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(file, copy)
            yield copy


def _is_pipe(file: IO[bytes]) -> bool:
    """Ask the system, since on Windows a pipe claims to be seekable."""
    with suppress(OSError):  # It is in memory.
        return stat.S_ISFIFO(os.fstat(file.fileno()).st_mode)
    return False
