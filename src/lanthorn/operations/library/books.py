"""Uploading, listing, renaming and deleting a user's books, which the API calls media."""

from dataclasses import asdict, replace
from typing import Self

from pydantic import AliasChoices, Field
from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.errors import ForbiddenError, NotFoundError
from lanthorn.operations.book_services.parser_process import check_limits_isolated
from lanthorn.operations.book_services.refs import hidden_sources
from lanthorn.operations.book_services.uploads import Upload
from lanthorn.operations.campaigns.campaigns import Deleted, Deletion
from lanthorn.operations.core.commit import require_version, write_transaction
from lanthorn.operations.core.idempotency import earlier_response, keep_response
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
from lanthorn.schema import Count, ResponseModel, StrictModel, Title
from lanthorn.storage.library import books
from lanthorn.storage.library.books import MediaListing, MediaRow, Status


class NewMedia(StrictModel):
    """The fields of a form beside its file."""

    title: Title | None = Field(default=None, validation_alias=AliasChoices("title", "name"))


class MediaChange(StrictModel):
    """A new title."""

    title: Title = Field(validation_alias=AliasChoices("title", "name"))
    expected_version: Count | None = None


class MediaProgress(ResponseModel):
    """Each runs from 0 to 1. A book is searched by keyword once it is read, and by meaning too once it is embedded."""

    reading: float
    embedding: float


class MediaItem(ResponseModel):
    """A book. `error` is why it failed, and `stated_title` is what the file calls itself."""

    id: str
    title: str
    filename: str
    size: int
    content_hash: str
    status: Status
    error: str | None
    kind: str | None
    stated_title: str | None
    pages: int | None
    passage_count: int
    progress: MediaProgress
    version: int
    created_at: str

    @classmethod
    def of(cls, row: MediaRow) -> Self:
        """Build the response for a stored book."""
        share = min(0.99, round(row.done / row.total, 2)) if row.total else 0
        if row.status == "ready":
            return cls(**asdict(row), progress=MediaProgress(reading=1, embedding=1 if row.embedded else share))
        return cls(**asdict(row), progress=MediaProgress(reading=share, embedding=0))


class _UploadDigest(StrictModel):
    """Identifies an upload for the idempotency check. A form's bytes differ each time, by their boundary."""

    content_hash: str
    filename: str
    title: str | None


def library_owner(caller: Caller) -> str:
    """Return the id of the user whose books the caller may access. A campaign's token is refused."""
    if caller.campaign_id:
        raise ForbiddenError("This token is for one campaign, and reaches only the books that are attached to it.")
    return caller.user_id


@operation("POST /media", "media.manage", status=201)
def add_media(runtime: Runtime, caller: Caller, upload: Upload, request: NewMedia) -> MediaItem:
    """Upload a PDF, Markdown, text, HTML or DOCX file. It is `processing` until it has been read."""
    owner_id = library_owner(caller)
    upload.seal()
    check_limits_isolated(upload.path, upload.filename)
    caller = caller.with_body(
        _UploadDigest(content_hash=upload.content_hash, filename=upload.filename, title=request.title)
    )
    row = MediaRow(
        id=upload.item_id,
        owner_id=owner_id,
        title=request.title or upload.title,
        filename=upload.filename,
        size=upload.size,
        content_hash=upload.content_hash,
    )
    with runtime.database.write() as connection:
        if earlier := earlier_response(connection, caller, MediaItem):
            return earlier
        books.add_item(connection, row)
        item = keep_response(connection, caller, MediaItem.of(row))
    upload.is_kept = True
    runtime.indexer.wake()
    return item


@operation("GET /media/{item_id}", "media.read")
def get_media(runtime: Runtime, caller: Caller, item_id: str) -> MediaItem:
    """Read a book's status and progress."""
    with runtime.database.read() as connection:
        return MediaItem.of(_require_book(connection, caller, item_id))


@operation("GET /media", "media.read")
def list_media(runtime: Runtime, caller: Caller, listing: MediaListing) -> Page[MediaItem]:
    """List your books, the newest first."""
    owner_id = library_owner(caller)
    with runtime.database.read() as connection:
        rows, total = books.list_items(connection, owner_id, listing, hidden_sources(connection, caller, owner_id))
    return Page(items=[MediaItem.of(row) for row in rows], total=total)


@operation("PATCH /media/{item_id}", "media.manage")
def rename_media(runtime: Runtime, caller: Caller, item_id: str, request: MediaChange) -> MediaItem:
    """Rename a book."""

    def work(connection: Connection) -> MediaItem:
        row = _require_book(connection, caller, item_id)
        require_version(row.version, request.expected_version)
        books.update_item(connection, item_id, title=request.title, version=row.version + 1)
        return MediaItem.of(replace(row, title=request.title, version=row.version + 1))

    return write_transaction(runtime, caller, work)


@operation("DELETE /media/{item_id}", "media.manage", status=204)
def delete_media(runtime: Runtime, caller: Caller, item_id: str, request: Deletion) -> Deleted:
    """Delete a book."""
    with runtime.database.write() as connection:
        if earlier := earlier_response(connection, caller, Deleted):
            return earlier
        require_version(_require_book(connection, caller, item_id).version, request.expected_version)
        books.delete_item(connection, item_id)
        deleted = keep_response(connection, caller, Deleted(id=item_id))
    runtime.indexer.discard(item_id)
    runtime.book_cache.discard(item_id)
    return deleted


def _require_book(connection: Connection, caller: Caller, item_id: str) -> MediaRow:
    row = None if caller.campaign_id else books.find_item(connection, caller.user_id, item_id)
    if row is None or item_id in hidden_sources(connection, caller, row.owner_id):
        raise NotFoundError("There is no such book.")
    return row
