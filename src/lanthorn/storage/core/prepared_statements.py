"""Prepared statements for the hot path of every append, where SQLAlchemy would cost more than the database."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Dialect, Insert, Select, Update

Convert = Callable[[Any], Any]


class Prepared:
    """A statement that is compiled once and then run on the driver's own cursor. It takes only plain values."""

    def __init__(self, statement: Select[Any] | Insert | Update, columns: Sequence[str] | None = None) -> None:
        self._statement = statement
        self._columns = list(columns) if columns else None
        self._compiled: dict[str, tuple[str, list[str] | None]] = {}
        self._conversions: dict[str, list[tuple[int, Convert]]] = {}

    def run(self, connection: Connection, values: Mapping[str, Any]) -> list[Any] | None:
        """Run it in the connection's transaction, and return the first row, if it is a query that finds one."""
        dialect = connection.dialect
        sql, order = self._compiled.get(dialect.name) or self._compile(dialect)
        cursor = connection.connection.cursor()
        try:
            cursor.execute(sql, [values[name] for name in order] if order else values)
            found = cursor.fetchone() if isinstance(self._statement, Select) else None
            if found is None:
                return None
            if dialect.name not in self._conversions:
                self._conversions[dialect.name] = self._converters(dialect, [each[1] for each in cursor.description])
        finally:
            cursor.close()
        row = list(found)
        for index, convert in self._conversions[dialect.name]:
            row[index] = convert(row[index])
        return row

    def _compile(self, dialect: Dialect) -> tuple[str, list[str] | None]:
        compiled = self._statement.compile(dialect=dialect, column_keys=self._columns)
        self._compiled[dialect.name] = str(compiled), compiled.positiontup
        return self._compiled[dialect.name]

    def _converters(self, dialect: Dialect, driver_types: list[Any]) -> list[tuple[int, Convert]]:
        typed = zip(self._statement.exported_columns, driver_types, strict=True)
        converters = (column.type.dialect_impl(dialect).result_processor(dialect, kind) for column, kind in typed)
        return [(index, convert) for index, convert in enumerate(converters) if convert]
