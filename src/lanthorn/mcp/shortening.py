"""The one rule that keeps every result within a client's limit: summarise it, then cut it, and say what is missing."""

from typing import Any

from lanthorn.mcp.cutting import LeftOut, cut
from lanthorn.mcp.pointers import find_part
from lanthorn.mcp.tokens import MOST_RESULT_TOKENS, estimate_tokens

Document = dict[str, Any]

_ROOM_FOR_NOTES = 300


def fits(value: Any) -> bool:
    """Say whether a result is short enough to send as it is."""
    return estimate_tokens(value) <= MOST_RESULT_TOKENS


def room_beside(left_out: LeftOut, how: str) -> int:
    """Return the tokens that a result may take, beside the note of what it lacks."""
    return MOST_RESULT_TOKENS - estimate_tokens([left_out, how]) - _ROOM_FOR_NOTES


def shorten(document: Document, how: str, left_out: LeftOut) -> Document:
    """Cut a result until it fits, together with a note of what it lacks and of `how` to get that.

    `left_out` is what the result lacks already.
    """
    return _cut_to_fit(document, how, left_out, None, 0)


def show_part(document: Document, path: str, how: str) -> Document:
    """Return the value at a path as a result's `part`, cut like any other result if it is too long."""
    value, path, start = find_part(document, path)
    return {"part": value} if fits({"part": value}) else _cut_to_fit(value, how, {}, path, start)


def _cut_to_fit(value: Any, how: str, left_out: LeftOut, path: str | None, start: int) -> Document:
    """Cut a whole result, or its part at a `path`. The notes take room too, so it may need several tries."""
    tokens = MOST_RESULT_TOKENS - estimate_tokens([left_out, how])
    while tokens > 0:
        kept, missing = cut(value, tokens, path or "", start)
        result: Document = kept if path is None else {"part": kept}
        result = result | {"shortened": {"left_out": left_out | missing, "how": how}}
        if (excess := estimate_tokens(result) - MOST_RESULT_TOKENS) <= 0:
            return result
        tokens -= min(excess + 50, tokens // 4 + 1)
    return {"shortened": {"left_out": {"all": "everything"}, "how": how}}
