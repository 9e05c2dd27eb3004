"""The database as a SQLite file."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DatabaseError, IntegrityError

from lanthorn.errors import StorageError
from lanthorn.storage.core.database import LOCK_WAIT_SECONDS, Database
from lanthorn.storage.core.health import dangling_rows
from lanthorn.storage.migrations import is_current, migrate

_SCRUB_WAIT_SECONDS = 0.5
_DAMAGED = "database_damaged", "is damaged. It has been left as it is. Put back a backup, or import your exports."
_ERRORS = {
    "SQLITE_FULL": ("disk_full", "is on a full disk. Nothing of this was saved. Free some room, and try again."),
    # A disk that fills up can be reported this way too, as when the file beside the database cannot grow.
    "SQLITE_IOERR": ("disk_failed", "cannot be written or read. Check that its disk is not full or failing."),
    "SQLITE_BUSY": ("database_locked", "is locked by another program. Nothing was changed. Close that, and try again."),
    "SQLITE_READONLY": ("database_read_only", "cannot be written. Check the rights to it and to its folder."),
    "SQLITE_CORRUPT": _DAMAGED,
    "SQLITE_NOTADB": _DAMAGED,
}


class SqliteDatabase(Database):
    """A SQLite file that several threads and processes share. A commit is on disk before it returns."""

    def __init__(self, file: Path) -> None:
        try:
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(f"The data folder {file.parent} cannot be made: {error.strerror}.") from error
        self._file = file
        # Writers in this process queue here, which is fairer and quicker than SQLite's sleep-and-retry.
        self._writing = threading.Lock()
        self._engine = create_engine(
            URL.create("sqlite", database=str(file)),
            connect_args={"timeout": LOCK_WAIT_SECONDS, "isolation_level": None},
            max_overflow=-1,
            hide_parameters=True,
        )
        event.listen(self._engine, "connect", _configure)
        with ExitStack() as on_failure:
            on_failure.callback(self._engine.dispose)
            with self._explain_errors():
                self._writer = on_failure.enter_context(self._engine.connect())
            with self.read() as connection:
                is_behind = not is_current(connection)
            if is_behind:
                self._migrate()
            on_failure.pop_all()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A consistent view of the database."""
        with self._explain_errors(), self._engine.begin() as connection:
            _run(connection, "BEGIN")
            yield connection

    @contextmanager
    def write(self, *, durable: bool = True) -> Iterator[Connection]:
        """A transaction that holds the write lock from its start, and commits unless it raises."""
        with self._writing, self._explain_errors():
            if self._writer.closed:  # Work that was still running at `close` may have something to save.
                self._writer = self._engine.connect()
            if self._writer.info.get("durable", True) != durable:
                _run(self._writer, f"PRAGMA synchronous={'FULL' if durable else 'NORMAL'}")
                self._writer.info["durable"] = durable
            with self._writer.begin():
                _run(self._writer, "BEGIN IMMEDIATE")
                yield self._writer

    def scrub(self) -> None:
        """Empty the write-ahead log, which keeps the old pages of deleted rows until then."""
        with suppress(sqlite3.Error), closing(sqlite3.connect(self._file, timeout=_SCRUB_WAIT_SECONDS)) as connection:
            connection.execute("PRAGMA fullfsync=ON")
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        """Close every idle connection."""
        with self._writing:
            self._writer.close()
        self._engine.dispose()

    def _migrate(self) -> None:
        """Migrate with foreign keys off. SQLite alters a table by dropping it, which would delete its child rows."""
        _run(self._writer, "PRAGMA foreign_keys=OFF")
        with self.write() as connection:
            migrate(connection)
            if dangling := dangling_rows(connection):
                raise StorageError(f"The database {self._file} has not been upgraded. {dangling[0]}")
        _run(self._writer, "PRAGMA foreign_keys=ON")

    @contextmanager
    def _explain_errors(self) -> Iterator[None]:
        try:
            yield
        except (IntegrityError, sqlite3.IntegrityError):
            raise  # A broken constraint is a fault of ours, not of the file.
        except (DatabaseError, sqlite3.DatabaseError) as error:
            cause = getattr(error, "orig", error)
            kind = "_".join(getattr(cause, "sqlite_errorname", "").split("_")[:2])
            code, trouble = _ERRORS.get(kind, (None, "cannot be used"))
            what, _, advice = trouble.partition(". ")
            raise StorageError(f"The database {self._file} {what} ({cause}). {advice}".strip(), code=code) from error


def _run(connection: Connection, statement: str) -> None:
    """Run a statement on the driver, which is in autocommit mode because its own BEGIN is late and takes no lock."""
    connection.connection.cursor().execute(statement)


def _configure(connection: sqlite3.Connection, _record: Any) -> None:
    connection.execute("PRAGMA synchronous=FULL")
    # On macOS a plain sync leaves the data in the drive's cache. This changes no other platform, and adds no sync.
    connection.execute("PRAGMA fullfsync=ON")
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA secure_delete=ON")
    # Switching to WAL does not wait for a lock. If another process is making the same switch, its result serves.
    with suppress(sqlite3.OperationalError):
        connection.execute("PRAGMA journal_mode=WAL")
