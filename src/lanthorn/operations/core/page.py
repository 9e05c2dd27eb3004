"""`Page`, the response model of every paginated list."""

from collections.abc import Sequence
from typing import Any, Generic, Self, TypeVar

from lanthorn.schema import ResponseModel
from lanthorn.storage.core.paging import Window

T = TypeVar("T")


# Looking for the source of each `Page[...]`, which has none, would add a second to start-up.
class Page(ResponseModel, Generic[T], use_attribute_docstrings=False):
    """Some items of a list, and how many it has in all."""

    items: list[T]
    total: int

    @classmethod
    def of(cls, whole: Sequence[T], window: Window, **fields: Any) -> Self:
        """Return one window of a list that is in memory. `fields` are those that a subclass adds."""
        return cls(items=window.of(whole), total=len(whole), **fields)
