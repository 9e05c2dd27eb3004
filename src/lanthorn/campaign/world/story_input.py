"""Validates story events as a caller sends them, as far as that is possible without the campaign's state."""

import json
import math
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, WithJsonSchema, model_validator
from pydantic_core import PydanticCustomError

from lanthorn import limits
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.world.story import STORY_KINDS, Entry
from lanthorn.errors import DiceError
from lanthorn.rules.dice import GivenDice, can_total, parse, roll
from lanthorn.schema import StrictModel, is_storable

DICE_FIELDS = ("expression", "total", "faces")
_TYPED = {"name": str, "summary": str, "text": str, "status": str, "secret": bool}
_LARGEST_INTEGER = 2**63


def _known_type(event_type: str) -> str:
    if event_type not in STORY_KINDS:
        raise ValueError(f"{event_type[:60]!r} is not a type of story event")
    return event_type


StoryType = Annotated[str, AfterValidator(_known_type), WithJsonSchema({"type": "string", "enum": list(STORY_KINDS)})]


class NewEvent(StrictModel):
    """A story event to record."""

    event_type: StoryType
    event_payload: dict[str, Any]
    """Needs its id, such as `npc_id`. `name`, `summary`, `text` and `status` are text, `secret` is true or false, and
    any other field is kept as given."""

    @model_validator(mode="after")
    def _check_payload(self) -> Self:
        payload = self.event_payload
        check_payload(payload, "event_payload")
        _check_id(payload, STORY_KINDS[self.event_type].id_field)
        for field, kind in _TYPED.items():
            if field in payload and not isinstance(payload[field], kind):
                raise ValueError(f"event_payload.{field} must be {'text' if kind is str else 'true or false'}")
        if self.event_type == "scene.updated" and not isinstance(payload.get("location_id"), str | None):
            raise ValueError("event_payload.location_id must be text")
        if self.event_type == "roll.recorded":
            _check_roll(payload)
        return self

    @property
    def event(self) -> StoryEvent:
        """The validated input as a `StoryEvent`, ready to stage."""
        return StoryEvent(self.event_type, self.event_payload)


Batch = Annotated[tuple[NewEvent, ...], Field(min_length=1, max_length=limits.EVENTS_IN_BATCH)]


def check_payload(payload: dict[str, Any], name: str) -> None:
    """Refuse, as a validator does, a caller's own JSON that is too large, too deep or not fit to store."""
    _check_value(payload, name, 1)
    if len(json.dumps(payload, ensure_ascii=False, separators=(",", ":")).encode()) > limits.PAYLOAD_BYTES:
        raise PydanticCustomError("too_large", f"{name} is over {limits.PAYLOAD_BYTES // 1024} KiB")


def _check_value(value: Any, path: str, depth: int) -> None:
    if isinstance(value, dict | list):
        if depth > limits.PAYLOAD_DEPTH:
            raise ValueError(f"{path.partition('.')[0]} is nested more than {limits.PAYLOAD_DEPTH} deep")
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(key, str) and not is_storable(key):
                raise ValueError(f"{path} has a key with a NUL or half of a surrogate pair")
            _check_value(inner, f"{path}.{str(key)[:40]}", depth + 1)
    elif isinstance(value, str) and not is_storable(value):
        raise ValueError(f"{path} may not hold a NUL or half of a surrogate pair")
    elif isinstance(value, float) and not math.isfinite(value):
        raise ValueError(f"{path} must be a finite number")
    elif isinstance(value, int) and abs(value) > _LARGEST_INTEGER:
        raise ValueError(f"{path} is too large a number")


def _check_id(payload: Entry, field: str) -> None:
    given, most = payload.get(field), limits.ENTRY_ID
    if not (isinstance(given, str) and 0 < len(given) <= most and given.isprintable() and given == given.strip()):
        raise ValueError(f"event_payload.{field} must be 1 to {most} printable characters, with no outer spaces")


def _check_roll(payload: Entry) -> None:
    expression, total, faces = (payload.get(field) for field in DICE_FIELDS)
    if "total" in payload and type(total) is not int:
        raise ValueError("event_payload.total must be a whole number")
    if "faces" in payload and not (isinstance(faces, list) and all(type(face) is int for face in faces)):
        raise ValueError("event_payload.faces must be a list of whole numbers")
    if "expression" in payload or "faces" in payload:
        if not isinstance(expression, str):
            raise ValueError("event_payload.expression must be dice notation")
        _check_outcome(expression, total, faces)


def _check_outcome(expression: str, total: int | None, faces: list[int] | None) -> None:
    field = "expression"
    try:
        parsed, field = parse(expression), "total" if faces is None else "faces"
        if faces is None:
            is_possible = total is None or can_total(parsed, total)
        else:
            is_possible = total in (None, roll(parsed, given := GivenDice(faces)).total)
            given.check_spent()
    except DiceError as error:
        advice = " Send its `faces` too." if field == "total" else ""
        raise ValueError(f"event_payload.{field}: {error}{advice}") from error
    if not is_possible:
        where = " on those faces" if faces else ""
        raise ValueError(f"event_payload.total: {parsed.formula} cannot come to {total}{where}")
