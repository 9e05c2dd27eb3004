"""The copy of a database that is made before it is migrated."""

import logging
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Connection, inspect

from lanthorn.errors import StorageError

# Earlier backups, and the memory index, which is rebuilt from the log.
_NOT_COPIED = ("backup_", "mem0_")
_logger = logging.getLogger(__name__)


def back_up(connection: Connection, revision: str) -> None:
    """Keep the database as it is at a revision. Raises `StorageError`, and then it must not be migrated."""
    if connection.dialect.name == "sqlite":
        kept = str(_copy_file(Path(connection.engine.url.database or ""), revision))
    else:
        kept = f"the tables named {_copy_tables(connection, revision)}*"
    _logger.warning("Upgrading the database. It is kept as it was in %s.", kept)


def _copy_file(file: Path, revision: str) -> Path:
    """Back up a SQLite file on a new connection, since SQLite cannot back up from one that is writing."""
    backup = file.parent / "backups" / f"{file.stem}-{revision}.db"
    draft = backup.with_suffix(".partial")
    try:
        backup.parent.mkdir(mode=0o700, exist_ok=True)
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(draft)) as target:
            target.execute("PRAGMA synchronous=FULL")
            target.execute("PRAGMA fullfsync=ON")
            source.backup(target)
        return draft.replace(backup)
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            draft.unlink()
        raise StorageError(
            f"The database must be upgraded, but cannot be backed up to {backup} first: "
            f"{getattr(error, 'strerror', error)}. It has been left as it is.",
            code="backup_failed",
        ) from error


def _copy_tables(connection: Connection, revision: str) -> str:
    """Copy each PostgreSQL table beside the original, since the user may lack the right to create a schema."""
    prefix, quoted = f"backup_{revision}_", connection.dialect.identifier_preparer.quote
    for table in (name for name in inspect(connection).get_table_names() if not name.startswith(_NOT_COPIED)):
        copy = quoted(prefix + table)
        connection.exec_driver_sql(f"DROP TABLE IF EXISTS {copy}; CREATE TABLE {copy} AS TABLE {quoted(table)}")
    return prefix
