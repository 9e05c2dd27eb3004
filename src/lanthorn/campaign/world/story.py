"""The types of story event, and the sections of the state that they change."""

import re
from typing import Any, Literal, NamedTuple

Entry = dict[str, Any]


class StoryKind(NamedTuple):
    """Where one type of story event is filed, the field that holds its id, and what it does to that entry."""

    section: str
    id_field: str
    effect: Literal["merge", "remove", "resolve"] = "merge"


_MERGES = {
    "scene.updated": StoryKind("scene", "scene_id"),
    "actor.upserted": StoryKind("actors", "actor_id"),
    "npc.upserted": StoryKind("npcs", "npc_id"),
    "quest.upserted": StoryKind("quests", "quest_id"),
    "inventory.item.upserted": StoryKind("inventory", "item_id"),
    "location.upserted": StoryKind("locations", "location_id"),
    "faction.upserted": StoryKind("factions", "faction_id"),
    "clock.updated": StoryKind("clocks", "clock_id"),
    "ruling.added": StoryKind("rulings", "ruling_id"),
    "roll.recorded": StoryKind("rolls", "roll_id"),
    "note.added": StoryKind("notes", "note_id"),
    "rule.reference.added": StoryKind("rules_references", "reference_id"),
}

STORY_KINDS = {
    **_MERGES,
    **{f"{name.rpartition('.')[0]}.removed": kind._replace(effect="remove") for name, kind in _MERGES.items()},
    "ruling.resolved": StoryKind("rulings", "ruling_id", "resolve"),
}

ID_FIELDS = {kind.section: kind.id_field for kind in _MERGES.values()}
SECTIONS = tuple(section for section in ID_FIELDS if section != "scene")


def name_of(entry: Entry, entry_id: str) -> str:
    """What to call an entry. One with no name goes by its id as words, so `old-mill-e80cc042` is `old mill`."""
    words = re.sub(r"(?<=[^\W_])[-_](?=[^\W_])", " ", re.sub(r"(?<=.)[-_][0-9a-f]{8,}\b", "", entry_id))
    return str(entry.get("name") or words)


def subject_key(section: str, entry_id: str) -> str:
    """The name under which an entry or a memory is kept secret."""
    return f"{section}/{entry_id}"
