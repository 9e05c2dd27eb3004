"""Writing the AI DM's notes."""

from collections.abc import Mapping

from lanthorn import limits
from lanthorn.campaign.events.dm_notes import DmNotesUpdated
from lanthorn.commands.draft import Draft
from lanthorn.errors import IllegalError


def write_notes(draft: Draft, notes: Mapping[str, str | None]) -> None:
    """Set each note by its key. An empty one is removed."""
    before = draft.state.game.dm
    changed = {key: text or None for key, text in notes.items() if (text or None) != before.notes.get(key)}
    event = DmNotesUpdated(changed)
    after = event.apply(draft.state, draft.next_sequence).game.dm
    if sum(len(key) + len(text) for key, text in after.notes.items()) > limits.DM_NOTES:
        raise IllegalError(f"The notes hold at most {limits.DM_NOTES:,} characters. Remove or shorten some first.")
    if changed:
        draft.stage(event, "model")


def add_to_note(draft: Draft, key: str, text: str) -> None:
    """Add some text to the end of a note, unless it is there already."""
    written = draft.state.game.dm.notes.get(key, "")
    if text not in written:
        write_notes(draft, {key: f"{written} {text}".strip()})
