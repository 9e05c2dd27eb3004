"""`lanthorn library`: importing, listing, removing and attaching books."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from lanthorn.cli.console import echo, json_flag, open_as_owner, print_json, progress_bar
from lanthorn.errors import InvalidError, RefusedError, TooLargeError

if TYPE_CHECKING:
    from lanthorn.auth.caller import Caller
    from lanthorn.operations.core.runtime import Runtime
    from lanthorn.operations.library.books import MediaItem


@click.group()
def library() -> None:
    """Import your own rules books, and attach them to campaigns."""


@library.command("import")
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--collection", metavar="NAME", help="Put the books in this collection, which is made if need be.")
def import_(paths: tuple[Path, ...], collection: str | None) -> None:
    """Import files and folders of PDF, Markdown, text, HTML and DOCX. What is already there is skipped."""
    from lanthorn.operations.library import local_files

    if not (files := list(local_files.files_in(paths))):
        raise InvalidError("There is no PDF, Markdown, text, HTML or DOCX file there.")
    with open_as_owner() as (runtime, caller):
        collection_id = None if collection is None else local_files.collection_named(runtime, caller, collection)
        ready = 0
        for number, file in enumerate(files, start=1):
            item, outcome = _import(runtime, caller, file)
            echo(f"[{number}/{len(files)}] {click.format_filename(file, shorten=True)}: {outcome}")
            ready += item is not None
            if item and collection_id:
                local_files.add_to_collection(runtime, caller, collection_id, item.id)
    if ready < len(files):
        raise InvalidError(f"{len(files) - ready} of {len(files)} files could not be imported.")


@library.command("list")
@json_flag
def list_(as_json: bool) -> None:
    """List your books and collections."""
    from lanthorn.operations.library.local_files import all_holdings

    with open_as_owner() as (runtime, caller):
        books, collections = all_holdings(runtime, caller)
    if as_json:
        print_json({"books": [it.model_dump() for it in books], "collections": [it.model_dump() for it in collections]})
        return
    for book in books:
        echo(f"{book.id}  {book.title}: {_describe_book(book)}")
    for each in collections:
        echo(f"{each.id}  {each.name}: a collection of {len(each.item_ids)}")
    if not (books or collections):
        echo("The library is empty. Add to it with: lanthorn library import FOLDER")


@library.command()
@click.argument("source")
def remove(source: str) -> None:
    """Delete a book, or a collection but not its books. SOURCE is an id or a title."""
    from lanthorn.operations.campaigns.campaigns import Deletion
    from lanthorn.operations.library.books import delete_media
    from lanthorn.operations.library.collections import delete_collection
    from lanthorn.operations.library.local_files import source_named

    with open_as_owner() as (runtime, caller):
        source_type, source_id = source_named(runtime, caller, source)
        (delete_media if source_type == "media_item" else delete_collection)(runtime, caller, source_id, Deletion())
    echo("Removed.")


@library.command()
@click.argument("campaign")
@click.argument("sources", nargs=-1, required=True)
@click.option(
    "--secret/--public", default=None, help="Keep them from players and from the DM's model, or stop doing so."
)
def attach(campaign: str, sources: tuple[str, ...], secret: bool | None) -> None:
    """Attach books or collections to a campaign and to its open session. Each is an id or a title."""
    from lanthorn.cli.terminal import choose_campaign
    from lanthorn.operations.library import local_files

    with open_as_owner() as (runtime, caller):
        keys = [local_files.source_named(runtime, caller, source) for source in sources]
        chosen = choose_campaign(runtime, caller, campaign)
        local_files.attach(runtime, caller, chosen, keys, secret=secret)
    echo(f"Attached to {chosen.title}.")


@library.command()
@click.argument("campaign")
@click.argument("sources", nargs=-1, required=True)
def detach(campaign: str, sources: tuple[str, ...]) -> None:
    """Take books or collections off a campaign and its open session."""
    from lanthorn.cli.terminal import choose_campaign
    from lanthorn.operations.library import local_files

    with open_as_owner() as (runtime, caller):
        keys = [local_files.source_named(runtime, caller, source) for source in sources]
        chosen = choose_campaign(runtime, caller, campaign)
        local_files.detach(runtime, caller, chosen, keys)
    echo(f"Detached from {chosen.title}.")


def _import(runtime: "Runtime", caller: "Caller", file: Path) -> "tuple[MediaItem | None, str]":
    """Import one file. Return the book if it is ready, and the message to print."""
    from lanthorn.operations.library.local_files import import_file, wait_until_read

    try:
        item, is_new = import_file(runtime, caller, file)
    except (RefusedError, TooLargeError) as error:
        return None, f"refused. {error}"
    if item.status == "ready" and not is_new:
        return item, f"already there, as {item.title}"
    with progress_bar() as progress:
        item = wait_until_read(runtime, caller, item.id, lambda share: progress("Reading", round(100 * share), 100))
    return item if item.status == "ready" else None, _describe_book(item)


def _describe_book(book: "MediaItem") -> str:
    if book.status != "ready":
        return f"failed. {book.error}" if book.error else f"{book.progress.reading:.0%} read"
    counts = {"page": book.pages, "passage": book.passage_count}
    return ", ".join(["ready", *(f"{count:,} {unit}{'s' * (count != 1)}" for unit, count in counts.items() if count)])
