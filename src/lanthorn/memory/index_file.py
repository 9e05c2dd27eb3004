"""The SQLite file of the memory index. It is only derived data, so a bad one is discarded and never repaired."""

import hashlib
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

_WAIT_SECONDS = 10

# Every write gives its row a new, higher revision, and a deleted memory leaves a row with no vector. So a reader
# catches up on any process's changes by asking for the revisions that it has not seen.
_SCHEMA = """
CREATE TABLE IF NOT EXISTS memories (
    revision INTEGER PRIMARY KEY AUTOINCREMENT,
    namespace TEXT NOT NULL,
    memory_id TEXT NOT NULL,
    record_id TEXT UNIQUE,
    tags TEXT,
    vector BLOB,
    payload TEXT,
    UNIQUE (namespace, memory_id)
);
CREATE INDEX IF NOT EXISTS changes ON memories (namespace, revision);
CREATE TABLE IF NOT EXISTS cursors (namespace TEXT PRIMARY KEY, sequence INTEGER NOT NULL);
"""


def open_index_file(folder: Path, embedder_name: str) -> sqlite3.Connection:
    """Open the folder's index. One that is corrupt, or from another embedder or schema, gives way to an empty one."""
    path = folder / f"index-{hashlib.sha256((_SCHEMA + embedder_name).encode()).hexdigest()[:16]}.db"
    folder.mkdir(parents=True, exist_ok=True)
    with _lock_folder(folder):
        is_sound = _is_sound(path)
        for file in folder.glob("index-*.db*"):
            if not (is_sound and file.name.startswith(path.name)):
                # Windows will not delete a file that another process has open; a later start does.
                with suppress(PermissionError):
                    file.unlink(missing_ok=True)
        return _connect(path)


@contextmanager
def _lock_folder(folder: Path) -> Iterator[None]:
    """Keep other processes from opening or discarding the index. An empty database is a lock on any platform."""
    lock = folder / "opening.lock"
    if lock.exists() and lock.stat().st_size:
        lock.write_bytes(b"")
    with closing(sqlite3.connect(lock, timeout=_WAIT_SECONDS, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN EXCLUSIVE")
        yield


def _is_sound(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path, timeout=_WAIT_SECONDS)) as connection:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError as error:
        # A file that is only busy or unreadable may be in good health.
        if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return False
        raise


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False)
    # A power cut can cost the last commits, but takes the cursor back with them, so the log fills the gap.
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA temp_store = MEMORY;")
    connection.execute("PRAGMA secure_delete = ON")
    connection.executescript(_SCHEMA)
    return connection
