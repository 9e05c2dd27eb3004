"""Named groups of a user's books."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from sqlalchemy import Connection, delete, insert, select, update

from lanthorn.storage.core.ids import new_id, timestamp
from lanthorn.storage.core.paging import Window, page_of
from lanthorn.storage.core.schema import media_collections, media_members


@dataclass(frozen=True, slots=True, kw_only=True)
class CollectionRow:
    """A collection, without its books."""

    id: str = field(default_factory=lambda: new_id("col"))
    owner_id: str
    name: str
    description: str
    version: int = 1
    created_at: str = field(default_factory=timestamp)


def add_collection(connection: Connection, collection: CollectionRow) -> None:
    """Store an empty collection."""
    connection.execute(insert(media_collections), asdict(collection))


def find_collection(connection: Connection, owner_id: str, **matching: str) -> CollectionRow | None:
    """One of a user's collections, by its `id` or its `name`."""
    row = connection.execute(select(media_collections).filter_by(owner_id=owner_id, **matching)).first()
    return CollectionRow(**row._asdict()) if row else None


def list_collections(
    connection: Connection, owner_id: str, window: Window, hidden: Collection[str]
) -> tuple[list[CollectionRow], int]:
    """A user's collections but for the hidden ones, the newest first."""
    query = select(media_collections).filter_by(owner_id=owner_id).where(media_collections.c.id.not_in(hidden))
    rows, total = page_of(connection, query.order_by(media_collections.c.created_at.desc()), window)
    return [CollectionRow(**row._asdict()) for row in rows], total


def update_collection(connection: Connection, collection_id: str, **changes: Any) -> None:
    """Change some of a collection's columns."""
    connection.execute(update(media_collections).filter_by(id=collection_id).values(changes))


def set_members(connection: Connection, collection_id: str, item_ids: Sequence[str]) -> None:
    """Replace a collection's books."""
    connection.execute(delete(media_members).filter_by(collection_id=collection_id))
    if rows := [{"collection_id": collection_id, "item_id": item, "position": at} for at, item in enumerate(item_ids)]:
        connection.execute(insert(media_members), rows)


def delete_collection(connection: Connection, collection_id: str) -> None:
    """Delete a collection. Its books stay."""
    connection.execute(delete(media_collections).filter_by(id=collection_id))
