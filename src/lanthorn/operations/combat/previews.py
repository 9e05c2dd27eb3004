"""Previews of moves: what a creature could do, whom a move would reach, and its hit chance. Nothing is rolled."""

from dataclasses import replace

from lanthorn.auth.caller import Caller
from lanthorn.campaign.visibility import Viewer, can_see_numbers, table_for
from lanthorn.commands.combat import moves
from lanthorn.commands.combat.moves import AnyMove
from lanthorn.errors import InvalidError
from lanthorn.operations.combat.encounters import CreatureQuery, current_table
from lanthorn.operations.combat.move_menu import Choices
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.rules.dnd5e.combat.movement import check_walk, provoked_by
from lanthorn.rules.dnd5e.hit_chance import HitChance, hit_chances
from lanthorn.rules.dnd5e.legal_moves import is_legal, refusal_of
from lanthorn.rules.dnd5e.magic.spells_and_powers import plan_use
from lanthorn.rules.dnd5e.magic.targeting import Aim
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import FEET
from lanthorn.rules.dnd5e.state.moves import Cast, Multiattack, Strike, TurnMove, Use, Walk
from lanthorn.rules.dnd5e.tactics import step_toward
from lanthorn.schema import ResponseModel, StrictModel


class Preview(ResponseModel):
    """What a move would reach, or why it would be refused. `squares` is an area, or the path of a walk."""

    refusal: str | None
    targets: list[str] = []
    squares: list[Square] = []
    prospects: list[HitChance] = []
    provokes: list[str] = []
    """Those whose reach a walk would leave."""


class TargetOption(ResponseModel):
    """One creature that a move could be aimed at, or the reason that it cannot be."""

    target: str
    refusal: str | None
    prospect: HitChance | None
    approach: str | None
    """For an attack that is out of reach, the action that closes in first."""


class TargetOptions(ResponseModel):
    """Everyone that a move might be aimed at."""

    marks: list[TargetOption]


class PreviewRequest(StrictModel):
    """A move to try without making it."""

    move: AnyMove


@mcp_tool(
    "reads",
    "List one creature's attacks, features and spells, each with its legal targets or why it cannot be used now.",
)
@operation("GET /campaigns/{campaign_id}/choices", "rpg.sessions.read")
def list_choices(runtime: Runtime, caller: Caller, campaign_id: str, query: CreatureQuery) -> Choices:
    """List a creature's attacks, powers and spells, each with its legal targets or why it cannot be used."""
    table = current_table(runtime, caller, campaign_id)
    actor = _require_numbers(caller, table, query.actor_id)
    table = table_for(caller.viewer, table)
    return Choices.of(table, table.creatures[actor.id])


@operation("POST /campaigns/{campaign_id}/moves/preview", "rpg.sessions.read")
def preview_move(runtime: Runtime, caller: Caller, campaign_id: str, request: PreviewRequest) -> Preview:
    """See whom a move would reach, or why it would be refused."""
    table, move = current_table(runtime, caller, campaign_id), request.move
    if not isinstance(move, TurnMove):
        return Preview(refusal=None)
    try:
        table = _state_for_preview(caller, table, move)
    except InvalidError as unknown:
        return Preview(refusal=str(unknown))
    if refusal := refusal_of(table, move):
        return Preview(refusal=str(refusal))
    if isinstance(move, Walk):
        squares = [step.square for step in check_walk(table, move)]
        return Preview(refusal=None, squares=squares, provokes=provoked_by(table, move))
    aim = plan_use(table, move).aim if isinstance(move, Use | Cast) else Aim(())
    prospects = list(_hit_chances(caller.viewer, table, move).values())
    return Preview(refusal=None, targets=list(aim.targets), squares=list(aim.place), prospects=prospects)


@operation("POST /campaigns/{campaign_id}/moves/marks", "rpg.sessions.read")
def list_marks(runtime: Runtime, caller: Caller, campaign_id: str, request: PreviewRequest) -> TargetOptions:
    """See whom an attack, a feature or a spell could be aimed at, and its chance against each."""
    table = current_table(runtime, caller, campaign_id)
    if not isinstance(move := request.move, Strike | Multiattack | Use | Cast):
        raise InvalidError("move: only an attack, a feature or a spell is aimed at a creature.")
    table = _state_for_preview(caller, table, _with_target(move, move.actor))
    there = (each for each in table.creatures.values() if each.out != "fled")
    marks = [_target_option(caller.viewer, table, _with_target(move, each.id), each) for each in there]
    return TargetOptions(marks=marks)


def _require_numbers(caller: Caller, table: EngineState, name: str) -> Creature:
    if not can_see_numbers(caller.viewer, creature := moves.find_known(caller.viewer, table, name)):
        caller.require("rpg.secrets.read")
    return creature


def _state_for_preview(caller: Caller, table: EngineState, move: TurnMove) -> EngineState:
    """Check that the caller may preview a move, and return the engine's state as they know it."""
    moves.require_known(caller.viewer, table, move)
    _require_numbers(caller, table, move.actor)
    return table_for(caller.viewer, table)


def _with_target(move: Strike | Multiattack | Use | Cast, target: str) -> Strike | Multiattack | Use | Cast:
    return replace(move, target=target) if isinstance(move, Strike) else replace(move, targets=(target,))


def _target_option(viewer: Viewer, table: EngineState, move: TurnMove, target: Creature) -> TargetOption:
    refusal, approach, actor = refusal_of(table, move), None, table.find(move.actor)
    may_close = refusal and table.has_grid and table.is_turn_of(actor) and target in table.foes_of(actor)
    if may_close and isinstance(move, Strike) and not move.edge and (closer := step_toward(table, actor, target, FEET)):
        table = table.with_creature(actor.id, at=closer)
        if is_legal(table, Strike(actor.id, move.attack, target.id)):
            refusal, approach = None, f"attack:{move.attack}:{target.id}"
    prospect = None if refusal else _hit_chances(viewer, table, move).get(target.id)
    reason = str(refusal) if refusal else None
    return TargetOption(target=target.id, refusal=reason, prospect=prospect, approach=approach)


def _hit_chances(viewer: Viewer, table: EngineState, move: TurnMove) -> dict[str, HitChance]:
    """Return hit chances, except on veiled creatures, whose armour class or save they would give away."""
    found = hit_chances(table, move)
    return {target: it for target, it in found.items() if can_see_numbers(viewer, table.creatures[target])}
