"""Collections: named groups of a user's books, which are attached as one."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Annotated

from pydantic import AliasChoices, Field
from sqlalchemy import Connection

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.errors import InvalidError, NotFoundError
from lanthorn.operations.book_services.refs import SourceId
from lanthorn.operations.campaigns.campaigns import Deleted, Deletion
from lanthorn.operations.core.commit import require_version
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import Transaction, Write, reads, writes
from lanthorn.operations.library.books import MediaItem, hidden_in_library, library_owner, list_media
from lanthorn.schema import Count, ResponseModel, StrictModel, Text, Title
from lanthorn.storage.core.paging import Window
from lanthorn.storage.library import books, collections
from lanthorn.storage.library.books import MediaListing, MediaRow, Status
from lanthorn.storage.library.collections import CollectionRow

ItemIds = Annotated[tuple[SourceId, ...], Field(max_length=limits.COLLECTION_ITEMS)]

_NAME = AliasChoices("name", "title")
_ITEM_IDS = AliasChoices("item_ids", "media_ids", "media_item_ids", "items")


class NewCollection(StrictModel):
    """`title` will do for `name`, and `media_ids`, `media_item_ids` or `items` for `item_ids`."""

    name: Title = Field(validation_alias=_NAME)
    description: Text = Field(default="", max_length=limits.DESCRIPTION)
    item_ids: ItemIds = Field(default=(), validation_alias=_ITEM_IDS)


class CollectionChange(StrictModel):
    """What is left out stays as it is. `item_ids` replaces the books, before any are added or removed."""

    expected_version: Count | None = None
    name: Title | None = Field(default=None, validation_alias=_NAME)
    description: Text | None = Field(default=None, max_length=limits.DESCRIPTION)
    item_ids: ItemIds | None = Field(default=None, validation_alias=_ITEM_IDS)
    add_item_ids: ItemIds = ()
    remove_item_ids: ItemIds = ()


class MediaCollection(ResponseModel):
    """`title` is its `name`. It is `processing` while any of its books is, and `failed` if all of them have."""

    id: str
    name: str
    title: str
    description: str
    item_ids: list[str]
    status: Status
    version: int
    created_at: str


class Holdings(ResponseModel):
    """A user's books and collections."""

    books: Page[MediaItem]
    collections: Page[MediaCollection]


@operation("POST /media-collections", "media.manage", status=201)
def create_collection(runtime: Runtime, caller: Caller, request: NewCollection) -> MediaCollection:
    """Group some of your books."""
    row = CollectionRow(owner_id=library_owner(caller), name=request.name, description=request.description)
    return _add_collection(runtime, caller, row, request.item_ids)


@writes
def _add_collection(write: Write, row: CollectionRow, item_ids: Sequence[str]) -> MediaCollection:
    hidden = hidden_in_library(write)
    _require_own(write.connection, row.owner_id, item_ids, hidden)
    collections.add_collection(write.connection, row)
    collections.set_members(write.connection, row.id, list(dict.fromkeys(item_ids)))
    return _to_responses(write.connection, [row], hidden)[0]


@operation("GET /media-collections/{collection_id}", "media.read")
@reads
def get_collection(read: Transaction, collection_id: str) -> MediaCollection:
    """Read a collection."""
    row, hidden = _require_collection(read, collection_id)
    return _to_responses(read.connection, [row], hidden)[0]


@operation("GET /media-collections", "media.read")
@reads
def list_collections(read: Transaction, window: Window) -> Page[MediaCollection]:
    """List your collections, the newest first."""
    owner_id, hidden = library_owner(read.caller), hidden_in_library(read)
    rows, total = collections.list_collections(read.connection, owner_id, window, hidden)
    return Page(items=_to_responses(read.connection, rows, hidden), total=total)


@mcp_tool(
    "reads",
    "List your user's books (each a media_item) and collections (each a media_collection), to attach by `id`.",
    name="list_library",
)
@operation(None, "media.read")
def list_holdings(runtime: Runtime, caller: Caller, window: Window) -> Holdings:
    """All that the caller could attach."""
    books = list_media(runtime, caller, MediaListing(**dict(window)))
    return Holdings(books=books, collections=list_collections(runtime, caller, window))


@operation("PATCH /media-collections/{collection_id}", "media.manage")
@writes
def change_collection(write: Write, collection_id: str, request: CollectionChange) -> MediaCollection:
    """Rename a collection, or change its books."""
    row, hidden = _require_collection(write, collection_id)
    require_version(row.version, request.expected_version)
    _require_own(write.connection, row.owner_id, [*(request.item_ids or ()), *request.add_item_ids], hidden)
    before = [book.id for book in books.items_in(write.connection, [row.id])[row.id]]
    collections.set_members(write.connection, row.id, _members(before, request, hidden))
    changes = request.model_dump(include={"name", "description"}, exclude_none=True)
    changes["version"] = row.version + 1
    collections.update_collection(write.connection, row.id, **changes)
    return _to_responses(write.connection, [replace(row, **changes)], hidden)[0]


@operation("DELETE /media-collections/{collection_id}", "media.manage", status=204)
@writes
def delete_collection(write: Write, collection_id: str, request: Deletion) -> Deleted:
    """Delete a collection, and keep its books."""
    require_version(_require_collection(write, collection_id)[0].version, request.expected_version)
    collections.delete_collection(write.connection, collection_id)
    return Deleted(id=collection_id)


def _require_collection(read: Transaction, collection_id: str) -> tuple[CollectionRow, set[str]]:
    """Return one of the caller's collections, and the ids of the sources that the caller may not see."""
    caller, hidden = read.caller, hidden_in_library(read)
    row = None if caller.campaign_id else collections.find_collection(read.connection, caller.user_id, id=collection_id)
    if row is None or row.id in hidden:
        raise NotFoundError("There is no such collection.")
    return row, hidden


def _require_own(connection: Connection, owner_id: str, item_ids: Sequence[str], hidden: set[str]) -> None:
    own = books.find_items(connection, owner_id, item_ids).keys() - hidden
    if unknown := [item_id for item_id in item_ids if item_id not in own]:
        raise NotFoundError(f"item_ids: you have no book {unknown[0]!r}.", code="source_not_found")


def _members(before: list[str], change: CollectionChange, hidden: set[str]) -> list[str]:
    """Return a collection's books after a change. Those that the caller cannot see stay in."""
    wanted = [*(before if change.item_ids is None else change.item_ids), *change.add_item_ids]
    staying = [item_id for item_id in wanted if item_id not in change.remove_item_ids]
    members = list(dict.fromkeys([*staying, *(item_id for item_id in before if item_id in hidden)]))
    if len(members) > limits.COLLECTION_ITEMS:
        raise InvalidError(f"A collection can hold at most {limits.COLLECTION_ITEMS} books.")
    return members


def _to_responses(connection: Connection, rows: list[CollectionRow], hidden: set[str]) -> list[MediaCollection]:
    members = books.items_in(connection, [row.id for row in rows])
    visible = ((row, [book for book in members[row.id] if book.id not in hidden]) for row in rows)
    return [
        MediaCollection(**asdict(row), title=row.name, item_ids=[book.id for book in books], status=_status(books))
        for row, books in visible
    ]


def _status(books: list[MediaRow]) -> Status:
    statuses = {book.status for book in books}
    return "processing" if "processing" in statuses else "failed" if statuses == {"failed"} else "ready"
