"""Reading the AI DM's notes."""

from lanthorn.commands.caller import Caller
from lanthorn.operations.access import reach_campaign
from lanthorn.operations.operation import needs
from lanthorn.operations.runtime import Runtime
from lanthorn.storage.audit import Record


class DmNotesView(Record):
    """What the AI DM keeps to itself."""

    notes: dict[str, str]
    """Its plan, as text by key."""
    revealed: list[str]
    """The keys of the notes that it has let the players read."""
    story_so_far: str
    """Its summary of the turns that have left its prompt."""


@needs("rpg.secrets.read")
def get_dm_notes(runtime: Runtime, caller: Caller, campaign_id: str) -> DmNotesView:
    """The notes as they stand."""
    with runtime.database.read() as connection:
        dm = runtime.states.current(connection, reach_campaign(connection, caller, campaign_id)).game.dm
    return DmNotesView(notes=dict(dm.notes), revealed=list(dm.revealed), story_so_far=dm.story_so_far)
