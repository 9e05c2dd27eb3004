"""A three-way merge for undo, which applies a change again to a value that has since become different."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel

from lanthorn.campaign.world.story_changes import is_same_json

M = TypeVar("M", bound=BaseModel)

_ABSENT = object()


class CannotStayError(Exception):
    """A change rests on something that is being undone. The message is the reason, as a sentence."""


def merge(was: Any, became: Any, now: Any, name: str) -> Any:
    """Give `now` the change that turned `was` into `became`.

    Where both sides changed the same text or flag, the later change wins. Where both changed a number or a list, the
    later one was worked out from the earlier, and cannot stay. `name` is what the reason then calls the value.
    """
    if is_same_json(was, became):
        return now
    if is_same_json(was, now) or is_same_json(became, now):
        return became
    if isinstance(became, Mapping) and isinstance(was, Mapping) and (isinstance(now, Mapping) or now is _ABSENT):
        held = now if isinstance(now, Mapping) else {}
        merged = {
            key: merge(was.get(key, _ABSENT), became.get(key, _ABSENT), held.get(key, _ABSENT), name)
            for key in {**held, **became}
        }
        return {key: value for key, value in merged.items() if value is not _ABSENT}
    if became is _ABSENT or became is None or isinstance(became, str | bool):
        return became
    raise CannotStayError(f"It builds on a change to {name} that is being taken back.")


def merge_models(was: M, became: M, now: M, name: str) -> M:
    """Merge three versions of a record, field by field."""
    return type(became).model_validate(merge(was.model_dump(), became.model_dump(), now.model_dump(), name))
