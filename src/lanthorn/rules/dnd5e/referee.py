"""The 5e engine's entry point: resolves a move into events, or stops it at a question for a player."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from lanthorn.rules.dice import Dice
from lanthorn.rules.dnd5e import steps
from lanthorn.rules.dnd5e.combat import gm_corrections, gm_tokens
from lanthorn.rules.dnd5e.combat.attack_action import make_attack, make_multiattack
from lanthorn.rules.dnd5e.combat.checks_and_saves import call_for_check
from lanthorn.rules.dnd5e.combat.death_saves import roll_death_save
from lanthorn.rules.dnd5e.combat.encounters import end_encounter, join_encounter, start_encounter
from lanthorn.rules.dnd5e.combat.hazards import resolve_hazard, resolve_rolled_heal
from lanthorn.rules.dnd5e.combat.movement import stand_up, walk
from lanthorn.rules.dnd5e.combat.turn_order import end_turn
from lanthorn.rules.dnd5e.core.resolution import Answerer, Interpreter, Resolution, Unanswered
from lanthorn.rules.dnd5e.events import EngineEvent
from lanthorn.rules.dnd5e.magic import triggers_and_reactions
from lanthorn.rules.dnd5e.magic.spells_and_powers import use_power
from lanthorn.rules.dnd5e.rests import resolve_rest, wait
from lanthorn.rules.dnd5e.state import moves
from lanthorn.rules.dnd5e.state.engine_state import NO, EngineState, MoveQuestion, WaitingMove

_INTERPRETER = Interpreter(steps.run, triggers_and_reactions.fire)

_RULES: dict[type, Callable[[Resolution, Any], None]] = {
    moves.Strike: make_attack,
    moves.Multiattack: make_multiattack,
    moves.Use: use_power,
    moves.Cast: use_power,
    moves.Walk: walk,
    moves.Stand: stand_up,
    moves.EndTurn: end_turn,
    moves.Check: call_for_check,
    moves.DeathSave: lambda resolution, move: roll_death_save(resolution, resolution.table.find(move.actor).id),
    moves.Hurt: gm_corrections.apply_gm_damage,
    moves.Heal: gm_corrections.apply_gm_healing,
    moves.Hazard: resolve_hazard,
    moves.RolledHeal: resolve_rolled_heal,
    moves.SetCondition: gm_corrections.set_condition,
    moves.Correct: gm_corrections.apply_correction,
    moves.Rebuild: gm_corrections.replace_build,
    moves.Rest: resolve_rest,
    moves.Wait: wait,
    moves.StartEncounter: start_encounter,
    moves.JoinEncounter: join_encounter,
    moves.EndEncounter: end_encounter,
    moves.PlaceToken: gm_tokens.place_token,
    moves.SetInitiative: gm_tokens.set_initiative,
    moves.Conceal: gm_tokens.conceal,
}


@dataclass(frozen=True, slots=True)
class ResolvedMove:
    """The result of a move: its events, and the engine's state after them."""

    events: list[EngineEvent]
    table: EngineState


def decline(_: EngineState, __: MoveQuestion) -> str:
    """Answer no to every question, so that no reaction is taken and the engine rolls every die."""
    return NO


def resolve(
    table: EngineState,
    move: moves.Move,
    dice: Dice,
    answerer: Answerer = decline,
    answers: Iterable[str] = (),
    faces: Iterable[int] = (),
) -> ResolvedMove | WaitingMove:
    """Play a move. A refusal is a `RefusedError`.

    A question that neither `answers` nor the answerer settles stops it. To go on, resolve it again with the
    `answers` and `faces` that it stopped with, and one answer more.
    """
    table.require_no_question()
    same_dice = _ReplayedDice(list(faces), dice)
    resolution = Resolution(table, same_dice, _INTERPRETER, answerer, answers)
    try:
        _RULES[type(move)](resolution, move)
    except Unanswered as stop:
        given = tuple(resolution.answers)
        return WaitingMove(move=move, question=stop.question, answers=given, faces=tuple(same_dice.shown))
    return ResolvedMove(resolution.events, resolution.table)


def resolve_now(
    table: EngineState, move: moves.Move, dice: Dice, answerer: Callable[[EngineState, MoveQuestion], str] = decline
) -> ResolvedMove:
    """Play a move for someone who answers every question on the spot, as a scenario or a simulation does."""
    table.require_no_question()
    resolution = Resolution(table, dice, _INTERPRETER, answerer)
    _RULES[type(move)](resolution, move)
    return ResolvedMove(resolution.events, resolution.table)


@dataclass(slots=True)
class _ReplayedDice:
    """Dice that replay the faces of a move's earlier runs, and remember any new ones."""

    shown: list[int]
    source: Dice
    position: int = 0

    def draw(self, faces: range) -> int:
        if self.position == len(self.shown):
            self.shown.append(self.source.draw(faces))
        self.position += 1
        return self.shown[self.position - 1]
