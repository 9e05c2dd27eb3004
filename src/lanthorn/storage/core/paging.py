"""Reading a list a page at a time."""

from collections.abc import Sequence
from typing import Any, TypeVar

from pydantic import Field
from sqlalchemy import Connection, Row, Select, func, select

from lanthorn import limits
from lanthorn.schema import StrictModel

T = TypeVar("T")


class Window(StrictModel):
    """Which part of a list to read."""

    limit: int = Field(default=100, ge=1, le=limits.PAGE)
    offset: int = Field(default=0, ge=0, le=limits.INTEGER)

    def of(self, items: Sequence[T]) -> list[T]:
        """Return this window of a list that is in memory."""
        return list(items[self.offset : self.offset + self.limit])


def page_of(connection: Connection, query: Select[Any], window: Window) -> tuple[Sequence[Row[Any]], int]:
    """The rows in the window, and how many there are in all."""
    total = connection.scalar(select(func.count()).select_from(query.order_by(None).subquery())) or 0
    return connection.execute(query.limit(window.limit).offset(window.offset)).all(), total
