"""Reading the AI DM's notes."""

from lanthorn.auth.caller import Caller
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.schema import ResponseModel


class DmNotesView(ResponseModel):
    """What the AI DM keeps to itself."""

    notes: dict[str, str]
    """Its plan, as text by key."""
    revealed: list[str]
    """The keys of the notes that it has let the players read."""
    story_so_far: str
    """Its summary of the turns that have left its prompt."""


@operation("GET /campaigns/{campaign_id}/dm-notes", "rpg.secrets.read")
def get_dm_notes(runtime: Runtime, caller: Caller, campaign_id: str) -> DmNotesView:
    """Read the AI DM's notes and its summary of the story so far. They are spoilers."""
    with runtime.database.read() as connection:
        dm = runtime.states.current(connection, require_campaign(connection, caller, campaign_id)).game.dm
    return DmNotesView(notes=dict(dm.notes), revealed=list(dm.revealed), story_so_far=dm.story_so_far)
