"""Keeping what the DM should not have shown out of the story entries that it writes."""

import re
from typing import Any

from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.world.story_input import NewEvent
from lanthorn.commands.world.consequences import deadline_of
from lanthorn.commands.world.dm_notes import add_to_note
from lanthorn.dm.sentences import sentences_in
from lanthorn.dm.tools.context import ToolContext
from lanthorn.errors import InvalidError
from lanthorn.schema import validate_as

_SYNONYMS = {"title": "name", "description": "summary"}
_COMMON_FIELDS = ("name", "summary", "text", "status", "secret", "aspects", "location_id")
# The fields that the players may read of each kind of entry.
_OPEN_FIELDS = {
    "scene": _COMMON_FIELDS,
    "locations": _COMMON_FIELDS,
    "quests": _COMMON_FIELDS,
    "factions": (*_COMMON_FIELDS, "attitude"),
    "npcs": (*_COMMON_FIELDS, "attitude", "manner", "pronoun", "fights"),
    "clocks": (*_COMMON_FIELDS, "segments", "filled", "due"),
}
_PROSE_FIELDS = ("summary", "text", "manner", "aspects")
_A_DC = re.compile(r"\bDC[ :]*\d", re.IGNORECASE)


def without_spoilers(context: ToolContext, event: StoryEvent) -> StoryEvent:
    """The event with only what a player may read. Its DCs and its unknown fields go into the DM's notes."""
    section, id_field = event.kind.section, event.kind.id_field
    if event.type == "note.added":
        raise InvalidError("The player would read that note. Use `update_notes` for yours, or `remember` for theirs.")
    if section not in _OPEN_FIELDS or event.kind.effect != "merge":
        return event
    given = {_SYNONYMS[key]: value for key, value in event.payload.items() if key in _SYNONYMS}
    given |= {key: value for key, value in event.payload.items() if key not in (*_SYNONYMS, "people")}
    payload = {key: value for key, value in given.items() if key in (id_field, *_OPEN_FIELDS[section])}
    validate_as(NewEvent, {"event_type": event.type, "event_payload": payload})
    before = context.draft.state.entry(section, event.entry_id) or {}
    if not (before or payload.get("name")):
        raise InvalidError(f"{event.entry_id!r} is new, so it needs a `name` for the player to read.")
    if "due" in payload and not deadline_of(payload):
        raise InvalidError('A deadline is written as "due": {"day": 3, "hour": 18}, with an hour from 0 to 23.')
    hidden = [f"{key}: {value}" for key, value in given.items() if key not in payload and value]
    if before.get("secret") and payload.get("secret") is False:  # What it said was not written for the player.
        unchanged = [key for key in ("summary", "text") if before.get(key) and key not in payload]
        hidden += (before[key] for key in unchanged)
        payload |= dict.fromkeys(unchanged, "")
    if not payload.get("secret", before.get("secret")):
        payload |= {key: _open_part(context, payload[key], hidden) for key in _PROSE_FIELDS if key in payload}
    if hidden:
        add_to_note(context.draft, f"hidden in {event.entry_id}", " ".join(hidden))
    return StoryEvent(event.type, payload)


def _open_part(context: ToolContext, value: Any, hidden: list[str]) -> Any:
    """Text, or a list of texts, without the sentences that give away a note or a DC. The latter join `hidden`."""
    if isinstance(value, list):
        return [kept for item in value if (kept := _open_part(context, item, hidden))]
    if not isinstance(value, str):
        return value
    sentences = list(sentences_in(value))
    hidden += (it.strip() for it in sentences if _A_DC.search(it))
    return "".join(it for it in sentences if not (_A_DC.search(it) or context.gives_away(it))).strip()
