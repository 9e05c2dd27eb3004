"""Cuts any JSON value down to a number of tokens, and notes where to find each piece that was cut off."""

from collections.abc import Iterable
from typing import Any

from lanthorn.mcp.pointers import join_path
from lanthorn.mcp.tokens import estimate_tokens

_SMALLEST_SHARE = 150
"""An object whose long fields would get fewer tokens than this each loses its last fields instead."""
_MOST_CHARACTERS_IN_A_TOKEN = 4

LeftOut = dict[str, str]
"""What a result lacks, by the value of `show` that gets it."""


def cut(value: Any, tokens: int, path: str, start: int = 0) -> tuple[Any, LeftOut]:
    """Return as much of a value as fits, and what was left out.

    Text and lists keep their beginning. An object keeps its short fields whole, and its long ones share the room that
    is left. `start` is the position of the value's first entry or character, if it is itself the rest of something.
    """
    if isinstance(value, str):
        return _cut_text(value, tokens, path, start)
    if isinstance(value, list):
        kept, left_out = _keep_first(enumerate(value, start), len(value), tokens, path, start)
        return list(kept.values()), left_out
    if isinstance(value, dict):
        return _cut_object(value, tokens, path, start)
    return value, {}


def _cut_text(text: str, tokens: int, path: str, start: int) -> tuple[str, LeftOut]:
    kept = text[: max(0, tokens) * _MOST_CHARACTERS_IN_A_TOKEN]
    while kept and (size := estimate_tokens(kept)) > tokens:
        kept = kept[: len(kept) * tokens // size]
    if kept == text:
        return text, {}
    return kept, {f"{path}/{start + len(kept)}:": f"{len(text) - len(kept)} more characters"}


def _cut_object(fields: dict[str, Any], tokens: int, path: str, start: int) -> tuple[dict[str, Any], LeftOut]:
    sizes = {name: estimate_tokens(value) for name, value in fields.items()}
    room, long = tokens - estimate_tokens(list(fields)), sorted(sizes, key=sizes.__getitem__, reverse=True)
    while long and sizes[long[-1]] <= room // len(long):
        room -= sizes[long.pop()]
    if not long:
        return fields, {}
    if (share := room // len(long)) < _SMALLEST_SHARE:
        return _keep_first(fields.items(), len(fields), tokens, path, start)
    kept, left_out = dict(fields), LeftOut()
    for name in filter(set(long).__contains__, fields):
        kept[name], missing = cut(fields[name], share, join_path(path, name))
        left_out |= missing
    return kept, left_out


def _keep_first(
    entries: Iterable[tuple[Any, Any]], count: int, tokens: int, path: str, start: int
) -> tuple[dict[Any, Any], LeftOut]:
    """Keep whole entries while they fit. If even the first does not, keep what fits of it."""
    kept, left_out = dict[Any, Any](), LeftOut()
    for key, value in entries:
        tokens -= estimate_tokens(key) if isinstance(key, str) else 1
        if (size := estimate_tokens(value)) > tokens:
            if not kept and tokens >= _SMALLEST_SHARE:
                kept[key], left_out = cut(value, tokens, join_path(path, key))
            break
        kept[key], tokens = value, tokens - size
    if len(kept) < count:
        left_out |= {f"{path}/{start + len(kept)}:": f"{count - len(kept)} more entries"}
    return kept, left_out
