"""Uploading, listing, renaming and deleting a user's books, which the API calls media."""

from dataclasses import asdict, replace
from typing import Self

from pydantic import AliasChoices, Field

from lanthorn.auth.caller import Caller
from lanthorn.errors import ForbiddenError, NotFoundError
from lanthorn.operations.book_services.parser_process import check_limits_isolated
from lanthorn.operations.book_services.refs import hidden_sources
from lanthorn.operations.book_services.uploads import Upload
from lanthorn.operations.campaigns.campaigns import Deleted, Deletion
from lanthorn.operations.core.commit import require_version
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import Transaction, Write, reads, writes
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


def hidden_in_library(read: Transaction) -> set[str]:
    """Return the ids of the user's own books and collections that this caller may not see."""
    return hidden_sources(read.connection, read.caller, read.caller.user_id)


@operation("POST /media", "media.manage", status=201)
def add_media(runtime: Runtime, caller: Caller, upload: Upload, request: NewMedia) -> MediaItem:
    """Upload a PDF, Markdown, text, HTML or DOCX file. It is `processing` until it has been read."""
    owner_id = library_owner(caller)
    upload.seal()
    check_limits_isolated(upload.path, upload.filename)
    digest = _UploadDigest(content_hash=upload.content_hash, filename=upload.filename, title=request.title)
    row = MediaRow(
        id=upload.item_id,
        owner_id=owner_id,
        title=request.title or upload.title,
        filename=upload.filename,
        size=upload.size,
        content_hash=upload.content_hash,
    )
    return _add_book(runtime, caller.with_body(digest), upload, row)


@writes
def _add_book(write: Write, upload: Upload, row: MediaRow) -> MediaItem:
    def hand_to_indexer() -> None:
        upload.is_kept = True
        write.runtime.indexer.wake()

    books.add_item(write.connection, row)
    write.afterwards.append(hand_to_indexer)
    return MediaItem.of(row)


@operation("GET /media/{item_id}", "media.read")
@reads
def get_media(read: Transaction, item_id: str) -> MediaItem:
    """Read a book's status and progress."""
    return MediaItem.of(_require_book(read, item_id))


@operation("GET /media", "media.read")
@reads
def list_media(read: Transaction, listing: MediaListing) -> Page[MediaItem]:
    """List your books, the newest first."""
    rows, total = books.list_items(read.connection, library_owner(read.caller), listing, hidden_in_library(read))
    return Page(items=[MediaItem.of(row) for row in rows], total=total)


@operation("PATCH /media/{item_id}", "media.manage")
@writes
def rename_media(write: Write, item_id: str, request: MediaChange) -> MediaItem:
    """Rename a book."""
    row = _require_book(write, item_id)
    require_version(row.version, request.expected_version)
    books.update_item(write.connection, item_id, title=request.title, version=row.version + 1)
    return MediaItem.of(replace(row, title=request.title, version=row.version + 1))


@operation("DELETE /media/{item_id}", "media.manage", status=204)
@writes
def delete_media(write: Write, item_id: str, request: Deletion) -> Deleted:
    """Delete a book."""
    require_version(_require_book(write, item_id).version, request.expected_version)
    books.delete_item(write.connection, item_id)
    write.afterwards.append(lambda: write.runtime.indexer.discard(item_id))
    write.afterwards.append(lambda: write.runtime.book_cache.discard(item_id))
    return Deleted(id=item_id)


def _require_book(read: Transaction, item_id: str) -> MediaRow:
    row = None if read.caller.campaign_id else books.find_item(read.connection, read.caller.user_id, item_id)
    if row is None or item_id in hidden_in_library(read):
        raise NotFoundError("There is no such book.")
    return row
