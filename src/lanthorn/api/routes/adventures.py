"""Adventures, solo games and session zero."""

from fastapi import APIRouter

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.api.files import FILE_BODY, TheFile
from lanthorn.operations.campaigns import session_zero
from lanthorn.operations.campaigns.session_zero import Agreement, SessionZeroChange
from lanthorn.operations.play import adventures, dm_notes
from lanthorn.operations.play.adventures import AdventureInPlay, StartedCampaign

router = APIRouter(tags=["adventures"])


@router.post("/campaigns/demo", status_code=201, **guarded(adventures.create_demo))
def create_demo(runtime: TheRuntime, caller: TheCaller) -> StartedCampaign:
    """Create a campaign with the bundled adventure's own hero and opening scene."""
    return adventures.create_demo(runtime, caller)


@router.post("/campaigns/solo", status_code=201, **guarded(adventures.start_solo))
def start_solo(runtime: TheRuntime, caller: TheCaller, body: adventures.SoloGame) -> StartedCampaign:
    """Create a solo campaign with any hero, from an adventure or a premise."""
    return adventures.start_solo(runtime, caller, body)


@router.post("/adventures/check", **guarded(adventures.check_adventure, FILE_BODY))
def check_adventure(runtime: TheRuntime, caller: TheCaller, data: TheFile) -> adventures.AdventureCheck:
    """Find the broken references and dead ends in a YAML or JSON file, sent as the body."""
    return adventures.check_adventure(runtime, caller, data)


@router.get("/campaigns/{campaign_id}/adventure", **guarded(adventures.get_adventure))
def get_adventure(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> AdventureInPlay:
    """Read a campaign's whole adventure, secrets included."""
    return adventures.get_adventure(runtime, caller, campaign_id)


@router.put("/campaigns/{campaign_id}/adventure", **guarded(adventures.adopt_adventure, FILE_BODY))
def adopt_adventure(runtime: TheRuntime, caller: TheCaller, campaign_id: str, data: TheFile) -> AdventureInPlay:
    """Give a campaign the adventure in the body, or with an empty body the bundled one."""
    return adventures.adopt_adventure(runtime, caller, campaign_id, data)


@router.get("/campaigns/{campaign_id}/dm-notes", **guarded(dm_notes.get_dm_notes))
def get_dm_notes(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> dm_notes.DmNotesView:
    """Read the AI DM's notes and its summary of the story so far. They are spoilers."""
    return dm_notes.get_dm_notes(runtime, caller, campaign_id)


@router.get("/campaigns/{campaign_id}/session-zero", **guarded(session_zero.get_session_zero))
def get_session_zero(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> Agreement:
    """Read the table's tone, limits, difficulty and caps, and what the model has cost so far."""
    return session_zero.get_session_zero(runtime, caller, campaign_id)


@router.put("/campaigns/{campaign_id}/session-zero", **guarded(session_zero.set_session_zero))
def set_session_zero(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: SessionZeroChange) -> Agreement:
    """Replace the table's tone, limits, difficulty and caps."""
    return session_zero.set_session_zero(runtime, caller, campaign_id, body)
