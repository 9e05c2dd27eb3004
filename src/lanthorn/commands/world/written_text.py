"""Keeping the DM from writing over what a person wrote in a story entry."""

from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.world.story import subject_key
from lanthorn.commands.draft import Draft
from lanthorn.storage.event_log.events import events_about

_TEXT_FIELDS = ("name", "title", "summary", "description", "manner", "text")


def fields_a_person_wrote(draft: Draft, event: StoryEvent) -> list[str]:
    """The fields of text that an event would change, and whose present wording is a person's."""
    entry = draft.state.entry(event.kind.section, event.entry_id) or {}
    changed = [name for name in _TEXT_FIELDS if entry.get(name) and event.payload.get(name, entry[name]) != entry[name]]
    if not changed:
        return []
    with draft.database.read() as connection:
        history = events_about(connection, draft.campaign.id, subject_key(event.kind.section, event.entry_id))
    writers: dict[str, tuple[object, str]] = {}
    for sequence, source, earlier in history:
        if isinstance(earlier, StoryEvent) and not draft.state.is_abandoned(sequence):
            for name in (name for name in changed if name in earlier.payload):
                # Whoever only repeats a wording, as a form does with the fields left alone, does not become its writer.
                if name not in writers or writers[name][0] != earlier.payload[name]:
                    writers[name] = earlier.payload[name], source
    return [name for name in changed if writers.get(name) == (entry[name], "user")]


def keep_what_a_person_wrote(draft: Draft, event: StoryEvent) -> StoryEvent:
    """Leave those fields out of an event. The rest of it, such as a status or an attitude, still applies."""
    kept = fields_a_person_wrote(draft, event)
    return StoryEvent(event.type, {name: value for name, value in event.payload.items() if name not in kept})
