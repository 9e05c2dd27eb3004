"""A user's books and collections."""

from contextlib import ExitStack
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from starlette.concurrency import run_in_threadpool

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.api.forms import FILE_FORM, receive_form
from lanthorn.operations.campaigns.campaigns import Deletion
from lanthorn.operations.core.page import Page
from lanthorn.operations.library import books, collections
from lanthorn.operations.library.books import MediaItem
from lanthorn.operations.library.collections import CollectionChange, MediaCollection, NewCollection
from lanthorn.operations.library.uploads import Upload
from lanthorn.schema import validate_as
from lanthorn.storage.core.paging import Window
from lanthorn.storage.library.books import MediaListing

router = APIRouter(tags=["library"])


def _taking_a_file(options: dict[str, Any]) -> dict[str, Any]:
    """Declared as a parameter, the form would be read whole before its caller was known."""
    return {**options, "openapi_extra": {**options["openapi_extra"], "requestBody": FILE_FORM}}


@router.post("/media", status_code=201, **_taking_a_file(guarded(books.add_media)))
async def add_media(runtime: TheRuntime, caller: TheCaller, request: Request) -> MediaItem:
    """Upload a PDF, Markdown, text, HTML or DOCX file. It is `processing` until it has been read."""
    books.library_owner(caller)
    with ExitStack() as files:
        upload, fields = await receive_form(
            request, lambda name: files.enter_context(Upload(runtime.intake.folder, name))
        )
        return await run_in_threadpool(books.add_media, runtime, caller, upload, validate_as(books.NewMedia, fields))


@router.get("/media", **guarded(books.list_media))
def list_media(runtime: TheRuntime, caller: TheCaller, listing: Annotated[MediaListing, Query()]) -> Page[MediaItem]:
    """List your books, the newest first."""
    return books.list_media(runtime, caller, listing)


@router.get("/media/{item_id}", **guarded(books.get_media))
def get_media(runtime: TheRuntime, caller: TheCaller, item_id: str) -> MediaItem:
    """Read a book's status and progress."""
    return books.get_media(runtime, caller, item_id)


@router.patch("/media/{item_id}", **guarded(books.rename_media))
def rename_media(runtime: TheRuntime, caller: TheCaller, item_id: str, body: books.MediaChange) -> MediaItem:
    """Rename a book."""
    return books.rename_media(runtime, caller, item_id, body)


@router.delete("/media/{item_id}", status_code=204, **guarded(books.delete_media))
def delete_media(runtime: TheRuntime, caller: TheCaller, item_id: str, query: Annotated[Deletion, Query()]) -> None:
    """Delete a book."""
    books.delete_media(runtime, caller, item_id, query)


@router.post("/media-collections", status_code=201, **guarded(collections.create_collection))
def create_collection(runtime: TheRuntime, caller: TheCaller, body: NewCollection) -> MediaCollection:
    """Group some of your books."""
    return collections.create_collection(runtime, caller, body)


@router.get("/media-collections", **guarded(collections.list_collections))
def list_collections(
    runtime: TheRuntime, caller: TheCaller, window: Annotated[Window, Query()]
) -> Page[MediaCollection]:
    """List your collections, the newest first."""
    return collections.list_collections(runtime, caller, window)


@router.get("/media-collections/{collection_id}", **guarded(collections.get_collection))
def get_collection(runtime: TheRuntime, caller: TheCaller, collection_id: str) -> MediaCollection:
    """Read a collection."""
    return collections.get_collection(runtime, caller, collection_id)


@router.patch("/media-collections/{collection_id}", **guarded(collections.change_collection))
def change_collection(
    runtime: TheRuntime, caller: TheCaller, collection_id: str, body: CollectionChange
) -> MediaCollection:
    """Rename a collection, or change its books."""
    return collections.change_collection(runtime, caller, collection_id, body)


@router.delete("/media-collections/{collection_id}", status_code=204, **guarded(collections.delete_collection))
def delete_collection(
    runtime: TheRuntime, caller: TheCaller, collection_id: str, query: Annotated[Deletion, Query()]
) -> None:
    """Delete a collection, and keep its books."""
    collections.delete_collection(runtime, caller, collection_id, query)
