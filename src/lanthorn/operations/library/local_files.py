"""Bringing files on this machine into the library, and attaching them by name, for the command line."""

import hashlib
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.errors import AmbiguousError, InvalidError, NotFoundError, TooLargeError
from lanthorn.library.books import SUFFIXES
from lanthorn.operations.book_services.refs import Ref
from lanthorn.operations.book_services.uploads import TOO_LARGE, Upload
from lanthorn.operations.campaigns.campaigns import Campaign, Deletion
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.library import books, collections, rules_packs
from lanthorn.operations.library.books import MediaItem, NewMedia
from lanthorn.operations.library.collections import CollectionChange, MediaCollection, NewCollection
from lanthorn.schema import validate_as
from lanthorn.storage.core.paging import Window
from lanthorn.storage.library.books import find_by_content
from lanthorn.storage.library.collections import find_collection
from lanthorn.storage.library.rules_packs import SourceKey

_Refs = dict[SourceKey, Ref]

_PIECE_BYTES = 2**20
_POLL_SECONDS = 0.1


def files_in(paths: Iterable[Path]) -> Iterator[Path]:
    """Each file that is named, and the readable ones at any depth of each folder, but for hidden and lock files."""
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        for file in sorted(path.rglob("*")):
            is_hidden = any(part.startswith((".", "~$")) for part in file.relative_to(path).parts)
            if file.suffix.lower() in SUFFIXES and file.is_file() and not is_hidden:
                yield file


def import_file(runtime: Runtime, caller: Caller, file: Path) -> tuple[MediaItem, bool]:
    """The book with this file's content, and whether it is newly added. One that failed before is tried afresh."""
    try:
        if file.stat().st_size > limits.UPLOAD_BYTES:
            raise TooLargeError(TOO_LARGE)
        with file.open("rb") as source:
            content_hash = hashlib.file_digest(source, "sha256").hexdigest()
            with runtime.database.read() as connection:
                known = find_by_content(connection, caller.user_id, content_hash)
            if known and known.status != "failed":
                return MediaItem.of(known), False
            if known:
                books.delete_media(runtime, caller, known.id, Deletion())
            source.seek(0)
            with Upload(runtime.indexer.folder, file.name) as upload:
                for piece in iter(partial(source.read, _PIECE_BYTES), b""):
                    upload.write(piece)
                return books.add_media(runtime, caller, upload, NewMedia()), True
    except OSError as error:
        raise InvalidError(f"The file cannot be read: {error.strerror}.") from error


def wait_until_read(runtime: Runtime, caller: Caller, item_id: str, report: Callable[[float], None]) -> MediaItem:
    """The book once it is ready or has failed, whichever process read it."""
    runtime.indexer.wake()
    while (item := books.get_media(runtime, caller, item_id)).status == "processing":
        report(item.progress.reading)
        time.sleep(_POLL_SECONDS)
    return item


def collection_named(runtime: Runtime, caller: Caller, name: str) -> str:
    """The id of the caller's collection of that name, which is made if there is none."""
    request = validate_as(NewCollection, {"name": name})
    with runtime.database.read() as connection:
        found = find_collection(connection, caller.user_id, name=request.name)
    return found.id if found else collections.create_collection(runtime, caller, request).id


def add_to_collection(runtime: Runtime, caller: Caller, collection_id: str, item_id: str) -> MediaCollection:
    """Put a book in a collection."""
    return collections.change_collection(runtime, caller, collection_id, CollectionChange(add_item_ids=(item_id,)))


def all_holdings(runtime: Runtime, caller: Caller) -> tuple[list[MediaItem], list[MediaCollection]]:
    """All of the caller's books and collections, however many."""
    books: list[MediaItem] = []
    groups: list[MediaCollection] = []
    for offset in range(0, limits.INTEGER, limits.PAGE):
        page = collections.list_holdings(runtime, caller, Window(limit=limits.PAGE, offset=offset))
        if not (page.books.items or page.collections.items):
            break
        books += page.books.items
        groups += page.collections.items
    return books, groups


def source_named(runtime: Runtime, caller: Caller, name: str) -> SourceKey:
    """The book or collection with that id or title."""
    books, groups = all_holdings(runtime, caller)
    titles: dict[SourceKey, str] = {("media_item", book.id): book.title for book in books}
    titles |= {("media_collection", group.id): group.name for group in groups}
    found = [key for key, title in titles.items() if name == key[1] or name.casefold() == title.casefold()]
    if not found:
        raise NotFoundError(f"There is no book or collection {name!r}. `lanthorn library list` shows them.")
    if len(found) > 1:
        raise AmbiguousError(f"{name!r} could be {' or '.join(source_id for _, source_id in found)}. Give the id.")
    return found[0]


def attach(runtime: Runtime, caller: Caller, campaign: Campaign, keys: list[SourceKey], *, secret: bool | None) -> None:
    """Attach sources, and enable them. Unless told otherwise, one that was secret stays so."""
    changes = {"enabled": True} if secret is None else {"enabled": True, "secret": secret}

    def add(refs: _Refs) -> _Refs:
        plain = {key: Ref(source_type=key[0], source_id=key[1]) for key in keys}
        return refs | {key: refs.get(key, ref).model_copy(update=changes) for key, ref in plain.items()}

    _edit_lists(runtime, caller, campaign, add)


def detach(runtime: Runtime, caller: Caller, campaign: Campaign, keys: list[SourceKey]) -> None:
    """Detach sources from a campaign and its open session."""
    _edit_lists(runtime, caller, campaign, lambda refs: {key: ref for key, ref in refs.items() if key not in keys})


def _edit_lists(runtime: Runtime, caller: Caller, campaign: Campaign, edit: Callable[[_Refs], _Refs]) -> None:
    """Edit a campaign's list and its open session's, for now and for later. Refs to deleted sources are dropped."""
    before = rules_packs.get_campaign_packs(runtime, caller, campaign.id)
    rules_packs.set_campaign_packs(runtime, caller, campaign.id, _edit_packs(before, edit))
    if session_id := campaign.open_session_id:
        before = rules_packs.get_session_packs(runtime, caller, session_id)
        rules_packs.set_session_packs(runtime, caller, session_id, _edit_packs(before, edit))


def _edit_packs(before: rules_packs.RulesPacks, edit: Callable[[_Refs], _Refs]) -> rules_packs.NewSessionPacks:
    missing = {skipped.source_id for skipped in before.skipped if skipped.reason == "missing"}
    refs = edit({ref.key: ref for ref in before.refs if ref.source_id not in missing})
    return validate_as(rules_packs.NewSessionPacks, {"expected_version": before.version, "refs": list(refs.values())})
