"""Claiming a book through the database, so that of several processes only one works on it."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Self

from sqlalchemy import Connection

from lanthorn.errors import ConflictError
from lanthorn.storage.core.database import Database
from lanthorn.storage.core.ids import new_id
from lanthorn.storage.library import books
from lanthorn.storage.library.books import MediaRow

_CLAIM_SECONDS = 6
_SECONDS_BETWEEN_RENEWALS = 0.5


@dataclass
class BookClaim:
    """A lease on one book. It lapses unless it is renewed, so a process that dies blocks nobody for long."""

    database: Database
    book: MediaRow
    _holder: str = field(default_factory=lambda: new_id("clm"))
    _renewed: float = field(default_factory=time.monotonic)

    @classmethod
    def take(cls, database: Database, find: Callable[[Connection], MediaRow | None]) -> Self | None:
        """Claim the book that `find` finds. Nearly always there is none, which is learnt without the write lock."""
        with database.read() as connection:
            if find(connection) is None:
                return None
        with database.write() as connection:
            if (book := find(connection)) is None:
                return None
            claim, expires = cls(database, book), time.time() + _CLAIM_SECONDS
            books.update_item(
                connection, book.id, claim_holder=claim._holder, claim_expires=expires, tries=book.tries + 1
            )
        return claim

    def renew(self, done: int, total: int) -> None:
        """Record progress, now and then. Raises `ConflictError` once the book is deleted or another's to work on."""
        if time.monotonic() - self._renewed >= _SECONDS_BETWEEN_RENEWALS:
            with self.database.write() as connection:
                self._update(connection, done=done, total=total, claim_expires=time.time() + _CLAIM_SECONDS)
            self._renewed = time.monotonic()

    def finish(self, connection: Connection, **changes: Any) -> None:
        """Record the outcome, in the transaction that stores the work. Raises `ConflictError` as `renew` does."""
        self._update(connection, claim_holder=None, claim_expires=0, tries=0, done=0, total=0, **changes)

    def release(self, *, for_seconds: float = 0, **changes: Any) -> None:
        """Give up the claim with the work undone, for any process to take after `for_seconds`."""
        with self.database.write() as connection:
            lapsed = {"claim_holder": None, "claim_expires": time.time() + for_seconds}
            books.update_claimed(connection, self.book.id, self._holder, **lapsed, **changes)

    def _update(self, connection: Connection, **changes: Any) -> None:
        if not books.update_claimed(connection, self.book.id, self._holder, **changes):
            raise ConflictError("The book has been deleted, or taken up by another process.")
