"""Database health checks for `lanthorn doctor`."""

from sqlalchemy import Connection, select

from lanthorn.storage.core.schema import media_items


def database_version(connection: Connection) -> str:
    """Its kind and version, such as `SQLite 3.45.1`."""
    kind = "SQLite" if connection.dialect.name == "sqlite" else "PostgreSQL"
    return f"{kind} {'.'.join(map(str, connection.dialect.server_version_info or ()))}"


def integrity_faults(connection: Connection) -> list[str]:
    """What SQLite finds wrong with its file, all of which it reads. A PostgreSQL server sees to its own."""
    if connection.dialect.name != "sqlite":
        return []
    pages = (said for (said,) in connection.exec_driver_sql("PRAGMA integrity_check(5)") if said != "ok")
    return [said.splitlines()[-1] for said in pages] or dangling_rows(connection)


def dangling_rows(connection: Connection) -> list[str]:
    """A sentence for each SQLite table with a row that refers to one that is not there."""
    found = {(row[0], row[2]) for row in connection.exec_driver_sql("PRAGMA foreign_key_check")}
    return [f"A row of {table} refers to one of {parent} that is not there." for table, parent in sorted(found)]


def unready_books(connection: Connection) -> list[tuple[str, str | None]]:
    """The title of each book that cannot be searched, and its error if reading it has failed."""
    query = select(media_items.c.title, media_items.c.error).where(media_items.c.status != "ready")
    return [(title, error) for title, error in connection.execute(query.order_by(media_items.c.title))]
