"""Fights and moves."""

from typing import Annotated

from fastapi import APIRouter, Query

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.commands.combat.encounters import NewEncounter
from lanthorn.operations.combat import encounters, previews
from lanthorn.operations.combat.encounters import MoveResult
from lanthorn.operations.combat.move_menu import Choices

router = APIRouter(prefix="/campaigns/{campaign_id}", tags=["encounters"])


@router.post("/encounters", status_code=201, **guarded(encounters.start_encounter))
def start_encounter(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: NewEncounter) -> MoveResult:
    """Start a fight, or reinforce the one that is on."""
    return encounters.start_encounter(runtime, caller, campaign_id, body)


@router.get("/encounters/current", **guarded(encounters.get_table))
def get_table(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> encounters.TableState:
    """Read who is in play, the fight if one is on, and any waiting question."""
    return encounters.get_table(runtime, caller, campaign_id)


@router.post("/encounters/current/npc-moves", **guarded(encounters.move_npcs))
def move_npcs(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: encounters.NpcMovesRequest) -> MoveResult:
    """Play the NPCs' turns, as proposed or by the built-in tactics."""
    return encounters.move_npcs(runtime, caller, campaign_id, body)


@router.get("/choices", **guarded(previews.list_choices))
def list_choices(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, query: Annotated[encounters.CreatureQuery, Query()]
) -> Choices:
    """List a creature's attacks, powers and spells, each with its legal targets or why it cannot be used."""
    return previews.list_choices(runtime, caller, campaign_id, query)


@router.post("/moves", **guarded(encounters.make_move))
def make_move(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: encounters.MoveRequest) -> MoveResult:
    """Make a move, in or out of a fight. Rulings and monsters' moves need `rpg.sessions.manage`."""
    return encounters.make_move(runtime, caller, campaign_id, body)


@router.post("/moves/preview", **guarded(previews.preview_move))
def preview_move(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: previews.PreviewRequest
) -> previews.Preview:
    """See whom a move would reach, or why it would be refused."""
    return previews.preview_move(runtime, caller, campaign_id, body)


@router.post("/moves/marks", **guarded(previews.list_marks))
def list_marks(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: previews.PreviewRequest
) -> previews.TargetOptions:
    """See whom an attack, a feature or a spell could be aimed at, and its chance against each."""
    return previews.list_marks(runtime, caller, campaign_id, body)


@router.post("/actions", **guarded(encounters.take_action))
def take_action(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: encounters.ActionRequest) -> MoveResult:
    """Take one of the actions on offer in a fight, with no narration."""
    return encounters.take_action(runtime, caller, campaign_id, body)


@router.post("/answers", **guarded(encounters.answer_question))
def answer_question(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: encounters.AnswerRequest
) -> MoveResult:
    """Answer an offer, type in dice, or call the waiting move off."""
    return encounters.answer_question(runtime, caller, campaign_id, body)


@router.put("/preferences", **guarded(encounters.set_preferences))
def set_preferences(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: encounters.PreferencesRequest
) -> MoveResult:
    """Set a creature's always and never answers, who rolls its dice, and who plays it."""
    return encounters.set_preferences(runtime, caller, campaign_id, body)
