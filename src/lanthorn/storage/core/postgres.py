"""The database in PostgreSQL, for `LANTHORN_DATABASE_URL`."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

import psycopg
from sqlalchemy import URL, Connection, create_engine, exc, make_url

from lanthorn.errors import InvalidError, NotFoundError, StorageError
from lanthorn.storage.core.database import LOCK_WAIT_SECONDS, Database
from lanthorn.storage.migrations import migrate

_CONNECT_SECONDS = 5
_IDLE_CONNECTIONS = 8
_BURST_CONNECTIONS = 12
_UNSYNCED = "SET LOCAL synchronous_commit = off"
# Each statement after the lock sees all that the writer before committed. A writer that hangs is cut off.
_BEGIN_WRITING = f"""
    BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL lock_timeout = '{LOCK_WAIT_SECONDS}s';
    SET LOCAL idle_in_transaction_session_timeout = '2min';
    SELECT pg_advisory_xact_lock({int.from_bytes(b"lanthorn")})
"""


class PostgresDatabase(Database):
    """The PostgreSQL database. Writers queue on one advisory lock, so it behaves as SQLite does."""

    def __init__(self, url: str) -> None:
        # Writers in this process queue here, and not each on a connection of its own.
        self._writing = threading.Lock()
        self._engine = self.postgres = create_engine(
            _for_psycopg(url),
            connect_args={"autocommit": True, "connect_timeout": _CONNECT_SECONDS, "client_encoding": "utf8"},
            pool_size=_IDLE_CONNECTIONS,
            max_overflow=_BURST_CONNECTIONS,
            pool_timeout=LOCK_WAIT_SECONDS,
            pool_use_lifo=True,
            hide_parameters=True,
        )
        try:
            with self.write() as connection:
                migrate(connection)
        except BaseException:
            self.close()
            raise

    def read(self) -> AbstractContextManager[Connection]:
        """Open a read-only transaction on a consistent snapshot."""
        return self._begin("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")

    @contextmanager
    def write(self, *, durable: bool = True) -> Iterator[Connection]:
        """A transaction that holds the lock from its start."""
        with self._writing, self._begin(_BEGIN_WRITING if durable else f"{_BEGIN_WRITING}; {_UNSYNCED}") as connection:
            yield connection

    def quick_write(self) -> AbstractContextManager[Connection]:
        """Open a write that waits for neither the lock nor the disk."""
        return self._begin(f"BEGIN ISOLATION LEVEL READ COMMITTED; {_UNSYNCED}")

    def close(self) -> None:
        """Close every idle connection."""
        self._engine.dispose()

    @contextmanager
    def _begin(self, opening: str) -> Iterator[Connection]:
        with _explain_errors(), self._connect(opening) as connection:
            yield connection
            connection.commit()

    def _connect(self, opening: str) -> Connection:
        """A connection in a transaction. One that died in the pool, as at a restart, is replaced."""
        try:
            return self._open(opening)
        except exc.DBAPIError as error:
            if not error.connection_invalidated:
                raise
            return self._open(opening)

    def _open(self, opening: str) -> Connection:
        connection = self._engine.connect()
        try:
            connection.exec_driver_sql(opening)
        except BaseException:
            connection.close()
            raise
        return connection


def _for_psycopg(url: str) -> URL:
    try:
        parsed = make_url(url.strip())
    except (exc.ArgumentError, ValueError):
        parsed = None
    if parsed is None or parsed.get_backend_name() not in ("postgres", "postgresql"):
        # What was given is left out, since it may hold a password.
        raise InvalidError("LANTHORN_DATABASE_URL must be like postgresql://user:password@host:5432/database.")
    return parsed.set(drivername="postgresql+psycopg")


@contextmanager
def _explain_errors() -> Iterator[None]:
    try:
        yield
    except (exc.IntegrityError, psycopg.IntegrityError):
        raise  # A broken constraint is a fault of ours, not of the server.
    except (exc.DataError, psycopg.DataError) as error:
        if "NUL" in _cause(error):  # Text that is to be stored has been checked, so this was an id to look for.
            raise NotFoundError("Nothing has an id with a NUL in it.") from error
        raise InvalidError(f"This request holds a value that the database refuses: {_cause(error)}.") from error
    except (exc.DBAPIError, exc.TimeoutError, psycopg.Error) as error:
        raise StorageError(f"PostgreSQL at LANTHORN_DATABASE_URL cannot be used: {_cause(error)}.") from error


def _cause(error: Exception) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")
