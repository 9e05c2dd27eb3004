"""Paths into a result, as the argument `show` takes them.

A path is a JSON Pointer, such as `/sheet/spells/0`. A list's entry can also be named by its `id`, and a last step
such as `12:` means the entries or characters from that position on.
"""

import re
from collections.abc import Iterable
from itertools import islice
from typing import Any

from lanthorn.errors import InvalidError

_FROM_POSITION = re.compile(r"([0-9]{1,9}):")
_NAMES_LISTED = 30


def join_path(path: str, step: str | int) -> str:
    """Return the path of one field or entry of the value at a path."""
    return f"{path}/{str(step).replace('~', '~0').replace('/', '~1')}"


def find_part(document: Any, path: str) -> tuple[Any, str, int]:
    """Return the value at a path, the path without any last step such as `12:`, and the position that step gave."""
    value, (*steps, last) = document, [step.replace("~1", "/").replace("~0", "~") for step in path.split("/")[1:]]
    for step in steps:
        value = _enter(value, step)
    position = _FROM_POSITION.fullmatch(last)
    if position and isinstance(value, str | list | dict) and not (isinstance(value, dict) and last in value):
        start = int(position[1])
        rest = dict(islice(value.items(), start, None)) if isinstance(value, dict) else value[start:]
        return rest, path.rpartition("/")[0], start
    return _enter(value, last), path, 0


def _enter(value: Any, step: str) -> Any:
    if isinstance(value, dict):
        entries = value
    elif isinstance(value, list):
        entries = {it["id"]: it for it in reversed(value) if isinstance(it, dict) and isinstance(it.get("id"), str)}
        entries |= {str(index): entry for index, entry in enumerate(value)}
    else:
        entries = {}
    if step not in entries:
        raise InvalidError(f"show: the result has no {step[:60]!r} at that place.{_listed(entries)}")
    return entries[step]


def _listed(names: Iterable[str]) -> str:
    first = [name[:40] for name in islice(names, _NAMES_LISTED)]
    return f" It has {', '.join(first)}." if first else ""
