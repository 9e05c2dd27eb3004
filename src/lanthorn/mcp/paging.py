"""Finds how much of a list fits in a result, and says where its next page starts."""

from bisect import bisect_right
from typing import Any

from lanthorn.mcp.cutting import LeftOut
from lanthorn.mcp.tokens import estimate_tokens


def longest_page(document: dict[str, Any], tokens: int) -> int:
    """Return the largest `limit` at which a page would fit in some tokens, or 1 if none would."""
    limits = range(1, max((len(page["items"]) for page in _pages(document).values()), default=0) + 1)
    return max(1, bisect_right(limits, tokens, key=lambda limit: estimate_tokens(_first(document, limit))))


def with_next_offset(document: dict[str, Any], end: int) -> dict[str, Any]:
    """Add `next_offset` to a page that ends before its list does, unless the page has a cursor of its own."""
    has_more = "next_cursor" not in document and any(page["total"] > end for page in _pages(document).values())
    return document | {"next_offset": end} if has_more else document


def later_entries(shorter: dict[str, Any], longer: dict[str, Any]) -> LeftOut:
    """Return a note of the entries that a page lacks because it is shorter than was asked, and of how to read on."""
    cursor = "`next_cursor` as `after`" if "next_cursor" in shorter else "`next_offset` as `offset`"
    kept = {path: len(page["items"]) for path, page in _pages(shorter).items()}
    missing = {path: len(page["items"]) - kept[path] for path, page in _pages(longer).items()}
    return {
        f"{path}/items/{kept[path]}:": f"{count} more entries. For the next page, send {cursor} and no `show`."
        for path, count in missing.items()
        if count > 0
    }


def _pages(document: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Return a result's pages by their paths. It is either a page, or has several that share one window."""
    places = {"": document} | {f"/{name}": value for name, value in document.items()}
    return {path: it for path, it in places.items() if isinstance(it, dict) and {"items", "total"} <= it.keys()}


def _first(document: dict[str, Any], limit: int) -> dict[str, Any]:
    def shorter(value: Any) -> Any:
        if isinstance(value, dict) and "items" in value:
            return _first(value, limit)
        return value[:limit] if isinstance(value, list) else value

    return {name: shorter(value) for name, value in document.items()}
