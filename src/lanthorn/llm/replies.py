"""Parses a model's reply: extracts its JSON, drops its reasoning, and estimates its tokens."""

import json
import math
import re
from typing import Any

from pydantic import BaseModel, model_validator
from pydantic_core import from_json

from lanthorn.errors import ModelError

_FENCE = re.compile(r"^[ \t]*```\w*\s*(.*?)```[ \t\r]*$", re.DOTALL | re.MULTILINE)
_OBJECT_START = re.compile(r'\{\s*["}]')
_BYTES_IN_A_TOKEN = 4


class WithoutNulls(BaseModel, frozen=True):
    """A model of what a language model wrote. Unknown keys and null values are ignored."""

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, data: Any) -> Any:
        return {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data


def malformed_reply(fault: str) -> ModelError:
    """Make the error for a reply of the wrong form, which is worth asking for again at once."""
    return ModelError(f"The model's reply was malformed: {fault}", code="model_malformed_reply", retry_after=0)


def parse_json_reply(text: str) -> dict[str, Any]:
    """Return the one JSON object in a finished reply. A broken or cut-off object is an error, never repaired."""
    answer = without_reasoning(text)
    attempts = (_parse_whole, text), (_parse_whole, answer), (_parse_fenced, answer), (_parse_in_prose, answer)
    for read, source in attempts:
        if (found := read(source)) is not None:
            return found
    fault = "was not one complete JSON object" if answer else "was empty"
    message = f"The model's reply {fault}. Try again, or choose a more capable model."
    raise ModelError(message, code="model_malformed_reply", retry_after=0)


def partial_json_reply(text: str) -> dict[str, Any]:
    """Return as much of an unfinished reply's object as can be read, its last string included."""
    answer = text if _OBJECT_START.match(text.lstrip()) else without_reasoning(text)
    start = _OBJECT_START.search(answer)
    if start is None:
        return {}
    try:
        return dict(from_json(answer[start.start() :].encode(), allow_partial="trailing-strings", allow_inf_nan=False))
    except ValueError:
        return {}


def without_reasoning(text: str) -> str:
    """Drop what a model thought aloud. Some templates open `<think>` in the prompt, so a lone `</think>` counts."""
    _, closed, rest = text.partition("</think>")
    answer = (rest if closed else text).strip()
    while answer.startswith("<think>"):
        answer = answer.partition("</think>")[2].strip()
    return answer


def estimate_tokens(text: str) -> int:
    """Guess a count for an endpoint that gives none. Bytes, unlike characters, hold up outside English."""
    return math.ceil(len(text.encode(errors="replace")) / _BYTES_IN_A_TOKEN)


def _parse_whole(text: str) -> dict[str, Any] | None:
    try:
        value = from_json(text.encode(), allow_inf_nan=False)
    except ValueError:
        return None
    return value if isinstance(value, dict) else None


def _parse_fenced(text: str) -> dict[str, Any] | None:
    objects = [found for block in _FENCE.findall(text) if (found := _parse_whole(block)) is not None]
    return objects[0] if len(objects) == 1 else None


def _parse_in_prose(text: str) -> dict[str, Any] | None:
    opening = _OBJECT_START.search(text)
    if opening is None or _leaves_a_bracket_open(text[: opening.start()]):
        return None
    try:
        _, end = json.JSONDecoder().raw_decode(text, opening.start())
    except (ValueError, RecursionError):
        return None
    return None if _OBJECT_START.search(text, end) else _parse_whole(text[opening.start() : end])


def _leaves_a_bracket_open(prose: str) -> bool:
    """Whether an object after this prose would only be a part of something larger."""
    return prose.count("{") > prose.count("}") or prose.count("[") > prose.count("]")
