"""Game systems' definitions in MongoDB, for `LANTHORN_SYSTEMS_URL`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from lanthorn.errors import StorageError, UnavailableError
from lanthorn.storage.systems.game_systems import SystemRow, columns_of, row_of

if TYPE_CHECKING:
    from pymongo import MongoClient
    from pymongo.collection import Collection

_MILLISECONDS_TO_ANSWER = 3000


class MongoSystems:
    """A `SystemStore` in MongoDB. It connects on first use, so campaigns play on their copies while it is down."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._client: MongoClient[dict[str, Any]] | None = None

    def add(self, row: SystemRow) -> bool:
        """Store a new game system, unless its id is taken."""
        with self._collection() as systems:
            return systems.update_one({"_id": row.id}, {"$setOnInsert": columns_of(row)}, upsert=True).did_upsert

    def find(self, owner_id: str, system_id: str) -> SystemRow | None:
        """Return one of a user's game systems."""
        with self._collection() as systems:
            found = systems.find_one({"_id": system_id, "owner_id": owner_id}, {"_id": False})
        return row_of(found) if found else None

    def all(self, owner_id: str) -> list[SystemRow]:
        """Return a user's game systems, oldest first."""
        with self._collection() as systems:
            return list(map(row_of, systems.find({"owner_id": owner_id}, {"_id": False}).sort(["created_at", "id"])))

    def replace(self, row: SystemRow) -> bool:
        """Store the next revision, if the stored one is still the one before it."""
        before = {"_id": row.id, "owner_id": row.owner_id, "revision": row.revision - 1}
        with self._collection() as systems:
            return bool(systems.replace_one(before, columns_of(row)).matched_count)

    def delete(self, owner_id: str, system_id: str) -> bool:
        """Delete a game system, and say whether it existed."""
        with self._collection() as systems:
            return bool(systems.delete_one({"_id": system_id, "owner_id": owner_id}).deleted_count)

    def close(self) -> None:
        """Release the connection."""
        if self._client:
            self._client.close()

    @contextmanager
    def _collection(self) -> Iterator["Collection[dict[str, Any]]"]:
        try:
            from pymongo import MongoClient
            from pymongo.errors import PyMongoError
        except ImportError as error:
            raise StorageError("LANTHORN_SYSTEMS_URL needs the extra: pip install 'lanthorn[mongodb]'.") from error
        try:
            self._client = self._client or MongoClient(self._url, serverSelectionTimeoutMS=_MILLISECONDS_TO_ANSWER)
            yield self._client.get_default_database("lanthorn")["game_systems"]
        except (PyMongoError, ValueError) as error:
            # The driver's message can hold the address, and with it a password.
            cause = type(error).__name__
            raise UnavailableError(f"MongoDB at LANTHORN_SYSTEMS_URL cannot be used ({cause}).") from error
