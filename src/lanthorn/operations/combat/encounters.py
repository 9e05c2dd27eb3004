"""Fights, and moves in or out of them, with no narration: the engine as another program's referee."""

from collections.abc import Callable
from typing import Any, Concatenate, Literal

from pydantic import Field, StrictBool

from lanthorn.auth.caller import Caller
from lanthorn.auth.scopes import Need
from lanthorn.campaign.play.roll_cards import RollCard
from lanthorn.campaign.visibility import Viewer, can_see_numbers, table_for
from lanthorn.commands.combat import moves
from lanthorn.commands.combat.encounters import NewEncounter, open_encounter
from lanthorn.commands.combat.fight_loop import fight_move, npc_to_move, play_by_tactics, settle_move
from lanthorn.commands.combat.moves import AnyMove, GivenAnswer, Preferences
from lanthorn.commands.combat.npc_moves import NpcMove, legal_options, play_proposals
from lanthorn.commands.draft import Draft
from lanthorn.commands.offers import find_offer
from lanthorn.commands.rights import require_control
from lanthorn.errors import IllegalError
from lanthorn.operations.combat.maps import require_image
from lanthorn.operations.combat.monsters import bestiary_of
from lanthorn.operations.combat.views import InPlay
from lanthorn.operations.core import transactions
from lanthorn.operations.core.mcp_bounds import require_bounded_move
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignRead, CampaignWrite, P, TakesId, wraps_body
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.hidden_creatures import decider
from lanthorn.schema import ResponseModel, StrictModel, Text

_PLAY_OR_RUN: Need = ("rpg.play", "rpg.sessions.manage")
_NPC_TURNS_AT_ONCE = 100


class TableState(InPlay, frozen=True):
    """The table as a program that runs it needs it."""

    npc_options: dict[str, Any] | None
    """If it is an NPC's turn, what it could do, in the terms of an NPC move."""


class Chooser(ResponseModel):
    """Who chose an NPC's turn."""

    actor_id: str
    chosen_by: Literal["caller", "tactics"]


class MoveResult(TableState):
    """What came of a request, in the engine's own sentences and roll by roll."""

    happened: list[str]
    rolls: list[RollCard]
    choosers: list[Chooser]
    last_event_sequence: int


class MoveRequest(StrictModel):
    """One move. With `play_npcs`, the built-in tactics then play until a player has something to decide."""

    move: AnyMove
    play_npcs: StrictBool = False


class ActionRequest(StrictModel):
    """One of the actions on offer in a fight, after which the built-in tactics play whoever is theirs."""

    action: Text = Field(min_length=1, max_length=200)


class AnswerRequest(GivenAnswer):
    """An answer, after which the built-in tactics may play on."""

    play_npcs: StrictBool = False


class NpcMovesRequest(StrictModel):
    """The NPCs' turns from now on, in order. With `play_rest`, the built-in tactics play any that are left."""

    moves: tuple[NpcMove, ...] = Field(default=(), max_length=40)
    play_rest: StrictBool = False


class CreatureQuery(StrictModel):
    """A creature in play, by its id or its exact name."""

    actor_id: Text = Field(min_length=1, max_length=200)


class PreferencesRequest(Preferences, CreatureQuery):
    """Preferences for one creature."""


def makes_moves(body: Callable[Concatenate[CampaignWrite, P], list[Chooser] | None]) -> TakesId[P, MoveResult]:
    """Do what `writes_campaign` does, and respond with what the caller may know of the moves that were made.

    A function that plays NPCs' turns returns who chose each of them.
    """

    @wraps_body(body)
    def run(write: CampaignWrite, *args: P.args, **kwargs: P.kwargs) -> MoveResult:
        draft = write.draft
        draft.viewer = write.caller.viewer
        choosers = body(write, *args, **kwargs) or []
        write.commit_if_staged()
        return MoveResult(
            **_state_view(draft.table, write.caller.viewer),
            happened=[line.text for line in draft.lines],
            rolls=draft.cards,
            choosers=choosers,
            last_event_sequence=draft.next_sequence - 1,
        )

    return transactions.writes_campaign(run)


@mcp_tool(
    "reads",
    "Read who is in play, whose turn it is, any `question` that must be answered first, and in `npc_options` what the "
    "NPC whose turn it is could do.",
    name="get_encounter",
)
@operation("GET /campaigns/{campaign_id}/encounters/current", "rpg.sessions.read")
def get_table(runtime: Runtime, caller: Caller, campaign_id: str) -> TableState:
    """Read who is in play, the fight if one is on, and any waiting question."""
    return TableState(**_state_view(current_table(runtime, caller, campaign_id), caller.viewer))


@mcp_tool(
    "adds",
    'Start a fight between the party and `monsters`, such as [{"monster": "goblin", "count": 2}]. The engine places '
    "everyone unless told where, and rolls initiative. With `reinforces` they join the fight that is on.",
)
@operation("POST /campaigns/{campaign_id}/encounters", "rpg.sessions.manage", status=201)
@makes_moves
def start_encounter(write: CampaignWrite, request: NewEncounter) -> None:
    """Start a fight, or reinforce the one that is on."""
    require_image(write, request.ground.image)
    open_encounter(write.draft, request, bestiary_of(write.connection, write.campaign.owner_id))
    settle_move(write.draft)


@mcp_tool(
    "changes",
    'Put one move to the referee, in or out of a fight, such as {"do": "attack", "actor": "jory", "attack": '
    '"longsword", "target": "goblin-1"}. It decides every hit and number: narrate only what is in `happened`. A '
    "hero's turn goes on until `end_turn`. For something improvised, send a `check` with its `dc` and `cost`.",
)
@operation("POST /campaigns/{campaign_id}/moves", _PLAY_OR_RUN)
@makes_moves
def make_move(write: CampaignWrite, request: MoveRequest) -> list[Chooser]:
    """Make a move, in or out of a fight. Rulings and monsters' moves need `rpg.sessions.manage`."""
    moves.require_move_right(write.caller, write.draft, request.move)
    require_bounded_move(write.draft, write.caller, request.move)
    fight_move(write.draft, request.move)
    return _play_npcs(write.draft, []) if request.play_npcs else []


@operation("POST /campaigns/{campaign_id}/actions", _PLAY_OR_RUN)
@makes_moves
def take_action(write: CampaignWrite, request: ActionRequest) -> list[Chooser]:
    """Take one of the actions on offer in a fight, with no narration."""
    draft = write.draft
    if (deciding := decider(draft.table)) is None:
        raise IllegalError("No fight is on, and nothing is waiting for an answer.")
    if not npc_to_move(draft.table):
        require_control(write.caller, draft, deciding)
    find_offer(draft.state, None, request.action, write.caller.viewer).perform(draft)
    return _play_npcs(draft, [])


@mcp_tool(
    "changes",
    "Answer the `question` that has stopped a move, as its player decides: yes, no, one of its `options`, or the "
    "faces of their dice. The move then goes on.",
)
@operation("POST /campaigns/{campaign_id}/answers", _PLAY_OR_RUN)
@makes_moves
def answer_question(write: CampaignWrite, request: AnswerRequest) -> list[Chooser]:
    """Answer an offer, type in dice, or call the waiting move off."""
    moves.give_answer(write.draft, write.caller, request)
    return _play_npcs(write.draft, []) if request.play_npcs else []


@mcp_tool(
    "changes",
    "Play all the NPC turns that come next, in order, all or none. Take each from `npc_options`. With no `moves` and "
    "`play_rest`, the built-in tactics play them.",
)
@operation("POST /campaigns/{campaign_id}/encounters/current/npc-moves", "rpg.sessions.manage")
@makes_moves
def move_npcs(write: CampaignWrite, request: NpcMovesRequest) -> list[Chooser]:
    """Play the NPCs' turns, as proposed or by the built-in tactics."""
    draft, choosers = write.draft, list[Chooser]()

    def by_proposal(npc: Creature) -> None:
        choosers.append(Chooser(actor_id=npc.id, chosen_by="caller"))

    left = play_proposals(draft, request.moves, lambda npc: _by_tactics(draft, npc, choosers), by_proposal)
    return _play_npcs(draft, choosers) if request.play_rest and "legal_options" not in left else choosers


@mcp_tool(
    "changes",
    "Set whether a hero always or never takes an offer such as `shield`, whether their player types in their own "
    "dice, and whether the tactics play them as a companion.",
)
@operation("PUT /campaigns/{campaign_id}/preferences", _PLAY_OR_RUN)
@makes_moves
def set_preferences(write: CampaignWrite, request: PreferencesRequest) -> None:
    """Set a creature's always and never answers, who rolls its dice, and who plays it."""
    moves.set_preferences(write.draft, write.caller, request.actor_id, request)


@transactions.reads_campaign
def current_table(read: CampaignRead) -> EngineState:
    """Return the engine's whole state, of which the caller may know only a part."""
    return read.state.game.table


def _state_view(table: EngineState, viewer: Viewer) -> dict[str, Any]:
    npc = npc_to_move(table)
    options = legal_options(table_for(viewer, table), npc.id) if npc and can_see_numbers(viewer, npc) else None
    return {**dict(InPlay.of(table, viewer)), "npc_options": options}


def _play_npcs(draft: Draft, choosers: list[Chooser]) -> list[Chooser]:
    """Play NPCs' turns by the tactics until a player has to decide, and return `choosers` with those turns added."""
    while len(choosers) < _NPC_TURNS_AT_ONCE and (npc := npc_to_move(draft.table)):
        _by_tactics(draft, npc, choosers)
    return choosers


def _by_tactics(draft: Draft, npc: Creature, choosers: list[Chooser]) -> None:
    choosers.append(Chooser(actor_id=npc.id, chosen_by="tactics"))
    play_by_tactics(draft)
