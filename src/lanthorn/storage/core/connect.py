"""Opening the database that the settings name."""

from lanthorn.errors import StorageError
from lanthorn.settings import Settings
from lanthorn.storage.core.database import Database
from lanthorn.storage.core.sqlite import SqliteDatabase


def open_database(settings: Settings) -> Database:
    """PostgreSQL if there is an address for it, or else the file in the data folder. Either is brought up to date."""
    if settings.database_url is None:
        return SqliteDatabase(settings.home / "lanthorn.db")
    try:
        from lanthorn.storage.core.postgres import PostgresDatabase
    except ImportError as error:
        raise StorageError("LANTHORN_DATABASE_URL needs the extra: pip install 'lanthorn[postgres]'.") from error
    return PostgresDatabase(settings.database_url.get_secret_value())
