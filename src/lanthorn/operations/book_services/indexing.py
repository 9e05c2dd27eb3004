"""The background indexing of uploaded books: parsing each one, and later embedding it."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from lanthorn.errors import ConflictError, UnavailableError, UnreadableError
from lanthorn.library.shelves import embed_passages
from lanthorn.operations.book_services.book_cache import BookCache
from lanthorn.operations.book_services.indexing_claims import BookClaim
from lanthorn.operations.book_services.parser_process import read_isolated
from lanthorn.storage.core.database import Database
from lanthorn.storage.core.ids import timestamp
from lanthorn.storage.library import books

if TYPE_CHECKING:
    from lanthorn.embedding.embedder import Embedder

_TRIES = 3
_GAVE_UP = f"Reading this file was cut short {_TRIES} times. It may be damaged, or too much for this machine's memory."
_POLL_SECONDS = 2
_PAUSE_SECONDS = 0.1
_RETRY_SECONDS = 300
_ABANDONED_SECONDS = 3_600
_logger = logging.getLogger(__name__)


class _Worker:
    """A thread that repeats a step for as long as it finds work, and then waits to be woken or to look again."""

    def __init__(self, name: str, step: Callable[[], bool], closing: threading.Event) -> None:
        self._step = step
        self._closing = closing
        self._woken = threading.Event()
        self._starting = threading.Lock()
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    def wake(self) -> None:
        with self._starting:
            if self._thread.ident is None and not self._closing.is_set():
                self._thread.start()
        self._woken.set()

    def finish(self) -> None:
        self.wake()
        if self._thread.ident is not None:
            self._thread.join(timeout=5)

    def _run(self) -> None:
        while not self._closing.is_set():
            self._woken.clear()
            try:
                if self._step():
                    continue
            except Exception:  # One book's trouble, or a full disk's, must not end the work on all the others.
                _logger.exception("The %s of a book failed.", self._thread.name)
            if not self._closing.is_set():
                self._woken.wait(_POLL_SECONDS)


class BookIndexer:
    """Parses one book at a time and embeds one at a time. Embedding pauses while a book is being parsed."""

    def __init__(self, database: Database, book_cache: BookCache, folder: Path) -> None:
        self.folder = folder
        """Where a file waits, under its book's id, until it has been read."""
        self._database = database
        self._book_cache = book_cache
        self._embedder: Embedder | None = None
        self._closing = threading.Event()
        self._is_reading = False
        self._reading = _Worker("reading", self._read_next, self._closing)
        self._embedding = _Worker("embedding", self._embed_next, self._closing)

    def resume(self) -> None:
        """Resume parsing what an earlier run left, and delete its half-received files."""
        self.wake()
        with self._database.read() as connection:
            needed = books.unread_ids(connection)
        for file in self.folder.glob("*"):
            with suppress(OSError):
                if file.name not in needed and file.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                    file.unlink()

    def wake(self) -> None:
        """Start the parsing thread, or wake it to look for work."""
        self._reading.wake()

    def embed_with(self, embedder: "Embedder") -> None:
        """Embed every book that has been read, from now on."""
        self._embedder = embedder
        self._embedding.wake()

    def discard(self, item_id: str) -> None:
        """Remove a book's file, if it still has one. One that will not go is cleared away at a later start."""
        with suppress(OSError):
            (self.folder / item_id).unlink()

    def close(self) -> None:
        """Stop, and leave the work in hand for the next start."""
        self._closing.set()
        self._reading.finish()
        self._embedding.finish()

    def _read_next(self) -> bool:
        if (claim := BookClaim.take(self._database, self._next_to_read)) is None:
            return False
        self._is_reading = True
        try:
            self._read(claim)
        except ConflictError:
            claim.release(tries=claim.book.tries)  # Being told to stop is no fault of the file's.
        except UnavailableError:
            claim.release()
        finally:
            self._is_reading = False
        return True

    def _next_to_read(self, connection: Connection) -> books.MediaRow | None:
        """Find the next book to parse. With PostgreSQL, another machine is given time to parse a file not here."""
        at_hand = [file.name for file in self.folder.glob("*")]
        return books.next_to_read(connection, at_hand, timestamp(_ABANDONED_SECONDS if self._database.postgres else 0))

    def _read(self, claim: BookClaim) -> None:
        book, file = claim.book, self.folder / claim.book.id
        try:
            if book.tries >= _TRIES:
                raise UnreadableError(_GAVE_UP)
            if not file.is_file():
                raise UnreadableError("The uploaded file is gone from the data folder. Add it again.")
            reading = read_isolated(file, book.filename, partial(self._report, claim))
        except UnreadableError as error:
            with self._database.write() as connection:
                claim.finish(connection, status="failed", error=str(error))
            self.discard(book.id)
            return
        facts = {"kind": reading.kind, "stated_title": reading.title, "pages": reading.pages}
        with self._database.write() as connection:
            claim.finish(connection, status="ready", passage_count=len(reading.passages), **facts)
            books.add_passages(connection, book.id, reading.passages)
        self.discard(book.id)
        self._book_cache.fetch(book)  # Its first search is usually moments away.
        if self._embedder:
            self._embedding.wake()

    def _embed_next(self) -> bool:
        if (embedder := self._embedder) is None or self._is_reading:
            return False
        if (claim := BookClaim.take(self._database, partial(books.next_to_embed, embedder=embedder.name))) is None:
            return False
        try:
            passages = self._book_cache.fetch(claim.book).passages
            vectors = embed_passages(passages, embedder, lambda _task, done, total: self._give_way(claim, done, total))
            with self._database.write() as connection:
                claim.finish(connection, embedded=True)
                books.add_vectors(connection, claim.book.id, embedder.name, vectors)
        except ConflictError:
            claim.release()
        except Exception:
            claim.release(for_seconds=_RETRY_SECONDS)
            raise
        return True

    def _give_way(self, claim: BookClaim, done: int, total: int) -> None:
        self._report(claim, done, total)
        while self._is_reading:
            time.sleep(_PAUSE_SECONDS)
            self._report(claim, done, total)

    def _report(self, claim: BookClaim, done: int, total: int) -> None:
        if self._closing.is_set():
            raise ConflictError("Lanthorn is shutting down.")
        claim.renew(done, total)
