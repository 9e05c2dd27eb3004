"""Transactions on the database, whichever kind it is."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager

from sqlalchemy import Connection, Engine

LOCK_WAIT_SECONDS = 15


class Database(ABC):
    """A database that threads and processes share. A failure of the database itself is a `StorageError`."""

    postgres: Engine | None = None
    """The engine, where the database is PostgreSQL. Its connections commit each statement unless told to begin."""

    @abstractmethod
    def read(self) -> AbstractContextManager[Connection]:
        """A consistent view of the database."""

    @abstractmethod
    def write(self, *, durable: bool = True) -> AbstractContextManager[Connection]:
        """A transaction that no other writer overlaps. It commits unless it raises, and is on disk when it returns.

        One that is not `durable` does not wait for the disk, so a power cut may take it back, whole.
        """

    def quick_write(self) -> AbstractContextManager[Connection]:
        """Open a write that is not durable, for a single statement, which other writers may overlap."""
        return self.write(durable=False)

    def scrub(self) -> None:  # noqa: B027 - a server sees to its own files
        """Erase deleted data from the database's files, as far as that can be done without waiting."""

    @abstractmethod
    def close(self) -> None:
        """Close every idle connection."""
