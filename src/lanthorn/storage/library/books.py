"""A user's books: each one's record, its passages and vectors, and who is working on it."""

import time
from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from sqlalchemy import Connection, Select, delete, exists, insert, select, update

from lanthorn.storage.core.ids import timestamp
from lanthorn.storage.core.paging import Window, page_of
from lanthorn.storage.core.schema import media_items, media_members, media_passages, media_vectors

Status = Literal["processing", "ready", "failed"]


@dataclass(frozen=True, slots=True, kw_only=True)
class MediaRow:
    """A book. `done` of `total` is the progress of its reading until it is ready, and then of its embedding."""

    id: str
    owner_id: str
    title: str
    filename: str
    size: int
    content_hash: str
    version: int = 1
    status: Status = "processing"
    error: str | None = None
    kind: str | None = None
    stated_title: str | None = None
    pages: int | None = None
    passage_count: int = 0
    embedded: bool = False
    done: int = 0
    total: int = 0
    tries: int = 0
    claim_holder: str | None = None
    claim_expires: float = 0
    created_at: str = field(default_factory=timestamp)


class MediaListing(Window):
    """Which books to list."""

    status: Status | None = None


def add_item(connection: Connection, item: MediaRow) -> None:
    """Store a book that has yet to be read."""
    connection.execute(insert(media_items), asdict(item))


def find_item(connection: Connection, owner_id: str, item_id: str) -> MediaRow | None:
    """One of a user's books."""
    return _first(connection, select(media_items).filter_by(owner_id=owner_id, id=item_id))


def find_by_content(connection: Connection, owner_id: str, content_hash: str) -> MediaRow | None:
    """A user's book that was made from the very same bytes, one that did not fail if there is a choice."""
    query = select(media_items).filter_by(owner_id=owner_id, content_hash=content_hash)
    return _first(connection, query.order_by(media_items.c.status == "failed"))


def find_items(connection: Connection, owner_id: str, item_ids: Collection[str]) -> dict[str, MediaRow]:
    """Those of these books that are the user's, by id."""
    query = select(media_items).where(media_items.c.owner_id == owner_id, media_items.c.id.in_(item_ids))
    return {row.id: MediaRow(**row._asdict()) for row in connection.execute(query)} if item_ids else {}


def items_in(connection: Connection, collection_ids: Collection[str]) -> dict[str, list[MediaRow]]:
    """The books of each of these collections, in order."""
    found: dict[str, list[MediaRow]] = {collection_id: [] for collection_id in collection_ids}
    query = select(media_members.c.collection_id, media_items).join(media_items).order_by(media_members.c.position)
    for row in connection.execute(query.where(media_members.c.collection_id.in_(found))) if found else ():
        columns = row._asdict()
        found[columns.pop("collection_id")].append(MediaRow(**columns))
    return found


def list_items(
    connection: Connection, owner_id: str, listing: MediaListing, hidden: Collection[str]
) -> tuple[list[MediaRow], int]:
    """A user's books but for the hidden ones, the newest first."""
    query = select(media_items).where(media_items.c.owner_id == owner_id, media_items.c.id.not_in(hidden))
    query = query.filter_by(status=listing.status) if listing.status else query
    rows, total = page_of(connection, query.order_by(media_items.c.created_at.desc()), listing)
    return [MediaRow(**row._asdict()) for row in rows], total


def update_item(connection: Connection, item_id: str, **changes: Any) -> None:
    """Change some of a book's columns."""
    connection.execute(update(media_items).filter_by(id=item_id).values(changes))


def delete_item(connection: Connection, item_id: str) -> None:
    """Delete a book with its passages and vectors, and take it out of every collection."""
    connection.execute(delete(media_items).filter_by(id=item_id))


def unread_ids(connection: Connection) -> set[str]:
    """Every user's books whose files are still needed."""
    return set(connection.scalars(select(media_items.c.id).filter_by(status="processing")))


def next_to_read(connection: Connection, at_hand: Collection[str], added_by: str) -> MediaRow | None:
    """Return the oldest unclaimed book to parse, among those in `at_hand` and those added by `added_by`."""
    readable = media_items.c.id.in_(at_hand) | (media_items.c.created_at <= added_by)
    return _first(connection, _unclaimed("processing").where(readable))


def next_to_embed(connection: Connection, embedder: str) -> MediaRow | None:
    """Return the oldest unclaimed book that is parsed and lacks this embedder's vectors."""
    has_vectors = exists().where(media_vectors.c.item_id == media_items.c.id, media_vectors.c.embedder == embedder)
    return _first(connection, _unclaimed("ready").where(~has_vectors))


def update_claimed(connection: Connection, item_id: str, holder: str, **changes: Any) -> bool:
    """Change a book's columns, unless it has been deleted or claimed by another since."""
    changed = connection.execute(update(media_items).filter_by(id=item_id, claim_holder=holder).values(changes))
    return bool(changed.rowcount)


def add_passages(connection: Connection, item_id: str, passages: Iterable[str]) -> None:
    """Store a book's passages, each as JSON."""
    if rows := [{"item_id": item_id, "position": at, "passage": passage} for at, passage in enumerate(passages)]:
        connection.execute(insert(media_passages), rows)


def passages_of(connection: Connection, item_id: str) -> list[str]:
    """A book's passages, in order."""
    query = select(media_passages.c.passage).filter_by(item_id=item_id).order_by(media_passages.c.position)
    return list(connection.scalars(query))


def add_vectors(connection: Connection, item_id: str, embedder: str, vectors: bytes) -> None:
    """Store a book's vectors from one embedder."""
    connection.execute(insert(media_vectors), {"item_id": item_id, "embedder": embedder, "vectors": vectors})


def vectors_of(connection: Connection, item_id: str, embedder: str) -> bytes | None:
    """Return a book's vectors from one embedder, if it has finished."""
    query = select(media_vectors.c.vectors).filter_by(item_id=item_id, embedder=embedder)
    vectors: bytes | None = connection.scalar(query)
    return vectors


def delete_vectors(connection: Connection, item_id: str, embedder: str) -> None:
    """Throw vectors away, so that they are made again."""
    connection.execute(delete(media_vectors).filter_by(item_id=item_id, embedder=embedder))
    update_item(connection, item_id, embedded=False, done=0, total=0)


def _unclaimed(status: Status) -> Select[Any]:
    query = select(media_items).where(media_items.c.status == status, media_items.c.claim_expires < time.time())
    return query.order_by(media_items.c.created_at)


def _first(connection: Connection, query: Select[Any]) -> MediaRow | None:
    row = connection.execute(query.limit(1)).first()
    return MediaRow(**row._asdict()) if row else None
