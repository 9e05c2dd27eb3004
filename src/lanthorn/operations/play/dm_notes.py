"""Reading the AI DM's notes."""

from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.transactions import CampaignRead, reads_campaign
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
@reads_campaign
def get_dm_notes(read: CampaignRead) -> DmNotesView:
    """Read the AI DM's notes and its summary of the story so far. They are spoilers."""
    dm = read.state.game.dm
    return DmNotesView(notes=dict(dm.notes), revealed=list(dm.revealed), story_so_far=dm.story_so_far)
