"""The DM's tools for its own notes, and for bringing out a secret."""

import json
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from lanthorn.campaign.events.dm_notes import DmNoteRevealed
from lanthorn.commands.adventuring import secrets
from lanthorn.commands.world.dm_notes import write_notes
from lanthorn.dm.tools.context import ToolContext
from lanthorn.dm.tools.declaration import Result, tool
from lanthorn.schema import StrictModel, Text, Title


def _as_text(note: Any) -> Any:
    """Convert a note to text, since models write a list of beats as a JSON list."""
    return json.dumps(note, ensure_ascii=False) if isinstance(note, list | dict) else note


Notes = Annotated[Mapping[Title, Annotated[Text | None, BeforeValidator(_as_text)]], Field(max_length=60)]


class NotesCall(StrictModel):
    """The arguments of `update_notes`."""

    notes: Notes


class RevealCall(StrictModel):
    """The arguments of `reveal`."""

    secret: Title


@tool(with_narration=True, essential=True)
def update_notes(context: ToolContext, call: NotesCall) -> Result:
    """Write your private notes, as text by key. A key's text is replaced whole, and null removes it."""
    write_notes(context.draft, call.notes)
    return {"message": "Noted."}


@tool()
def reveal(context: ToolContext, call: RevealCall) -> Result:
    """Bring out one of `secrets`, which comes back only if it is earned. Given a note's key, it lets you quote it."""
    draft = context.draft
    if call.secret in secrets.secret_cues(draft.state) or call.secret not in draft.state.game.dm.notes:
        secrets.reveal(draft, call.secret)
        return {}
    if call.secret in draft.state.game.dm.unrevealed:
        draft.stage(DmNoteRevealed(call.secret), "model")
    return {"message": "You may now tell it."}


TOOLS = (update_notes, reveal)
