"""Encodes events as they are stored, and decodes them again, upgrading those of an earlier version."""

import json
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from pydantic import TypeAdapter

from lanthorn.campaign import events as campaign_events
from lanthorn.campaign.events.base import Event
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.world.story import STORY_KINDS
from lanthorn.errors import StorageError
from lanthorn.rules.dnd5e import events as engine_events

EVENT_CLASSES: dict[str, type[Event]] = {
    it.type: it
    for package in (engine_events, campaign_events)
    for module in iter_modules(package.__path__, f"{package.__name__}.")
    for it in list(vars(import_module(module.name)).values())
    if isinstance(it, type) and issubclass(it, Event) and isinstance(getattr(it, "type", None), str)
} | dict.fromkeys(STORY_KINDS, StoryEvent)
"""The class of each type of event, found in the two packages that define them."""

_to_json = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode


def is_known(event_type: str, version: int) -> bool:
    """Say whether this release can read an event of that type and version."""
    return event_type in EVENT_CLASSES and version <= EVENT_CLASSES[event_type].version


def encode(event: Event) -> str:
    """Return an event's payload as the JSON that is stored and hashed."""
    if isinstance(event, StoryEvent):
        return _to_json(event.payload)
    return _adapter(event.type).dump_json(event).decode()


def decode(event_type: str, version: int, payload: str) -> Event:
    """Return the event that a stored payload of any version stands for."""
    payload, kind = upgrade_payload(event_type, version, payload), EVENT_CLASSES[event_type]
    if kind is StoryEvent:
        return StoryEvent(event_type, json.loads(payload))
    return _adapter(event_type).validate_json(payload)


def upgrade_payload(event_type: str, version: int, payload: str) -> str:
    """Bring a stored payload up to its event's present version. The log itself is never rewritten."""
    if not is_known(event_type, version):
        raise StorageError(f"This campaign has a {event_type} event from a newer Lanthorn. Upgrade to open it.")
    kind = EVENT_CLASSES[event_type]
    for older in range(version, kind.version):
        payload = _to_json(kind.upgrade(json.loads(payload), older))
    return payload


@cache
def _adapter(event_type: str) -> TypeAdapter[Event]:
    return TypeAdapter(EVENT_CLASSES[event_type])
