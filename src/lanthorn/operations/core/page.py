"""`Page`, the response model of every paginated list."""

from typing import Generic, TypeVar

from lanthorn.schema import ResponseModel

T = TypeVar("T")


# Looking for the source of each `Page[...]`, which has none, would add a second to start-up.
class Page(ResponseModel, Generic[T], use_attribute_docstrings=False):
    """Some items of a list, and how many it has in all."""

    items: list[T]
    total: int
