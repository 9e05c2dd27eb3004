"""The engine's door: a move goes in, and its events or a question come out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from lanthorn.rules.dice import Dice
from lanthorn.rules.dnd5e import moves, rulings, stagecraft, steps, triggers
from lanthorn.rules.dnd5e.attacks import make_attack, multiattack
from lanthorn.rules.dnd5e.checks import call_for_check
from lanthorn.rules.dnd5e.combat.hazards import resolve_hazard, resolve_rolled_heal
from lanthorn.rules.dnd5e.dying import death_save
from lanthorn.rules.dnd5e.encounters import end_encounter, join_encounter, start_encounter
from lanthorn.rules.dnd5e.events import TableEvent
from lanthorn.rules.dnd5e.movement import stand, walk
from lanthorn.rules.dnd5e.play import Answerer, Interpreter, Play, Unanswered
from lanthorn.rules.dnd5e.powers import make_use
from lanthorn.rules.dnd5e.rests import rest, wait
from lanthorn.rules.dnd5e.table import NO, Question, Table, WaitingMove
from lanthorn.rules.dnd5e.turns import end_turn

_INTERPRETER = Interpreter(steps.run, triggers.fire)

_RULES: dict[type, Callable[[Play, Any], None]] = {
    moves.Strike: make_attack,
    moves.Multiattack: multiattack,
    moves.Use: make_use,
    moves.Cast: make_use,
    moves.Walk: walk,
    moves.Stand: stand,
    moves.EndTurn: end_turn,
    moves.Check: call_for_check,
    moves.DeathSave: lambda play, move: death_save(play, play.table.find(move.actor).id),
    moves.Hurt: rulings.hurt,
    moves.Heal: rulings.restore,
    moves.Hazard: resolve_hazard,
    moves.RolledHeal: resolve_rolled_heal,
    moves.SetCondition: rulings.set_condition,
    moves.Correct: rulings.correct,
    moves.Rebuild: rulings.rebuild,
    moves.Rest: rest,
    moves.Wait: wait,
    moves.StartEncounter: start_encounter,
    moves.JoinEncounter: join_encounter,
    moves.EndEncounter: end_encounter,
    moves.Place: stagecraft.place,
    moves.SetInitiative: stagecraft.set_initiative,
    moves.Conceal: stagecraft.conceal,
}


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a move came to: its events, and the table that they leave."""

    events: list[TableEvent]
    table: Table


def decline(_: Table, __: Question) -> str:
    """An answerer who takes no offer, and has every die rolled."""
    return NO


def resolve(
    table: Table,
    move: moves.Move,
    dice: Dice,
    answerer: Answerer = decline,
    answers: Iterable[str] = (),
    faces: Iterable[int] = (),
) -> Outcome | WaitingMove:
    """Play a move. A refusal is a `RefusedError`.

    A question that neither `answers` nor the answerer settles stops it. To go on, resolve it again with the
    `answers` and `faces` that it stopped with, and one answer more.
    """
    table.require_no_question()
    same_dice = _SameDice(list(faces), dice)
    play = Play(table, same_dice, _INTERPRETER, answerer, answers)
    try:
        _RULES[type(move)](play, move)
    except Unanswered as stop:
        return WaitingMove(move=move, question=stop.question, answers=tuple(play.answers), faces=tuple(same_dice.shown))
    return Outcome(play.events, play.table)


def played(table: Table, move: moves.Move, dice: Dice, answerer: Callable[[Table, Question], str] = decline) -> Outcome:
    """Play a move for someone who answers every question on the spot, as a scenario or a simulation does."""
    table.require_no_question()
    play = Play(table, dice, _INTERPRETER, answerer)
    _RULES[type(move)](play, move)
    return Outcome(play.events, play.table)


@dataclass(slots=True)
class _SameDice:
    """Shows the faces of earlier runs again, and adds any new one to them."""

    shown: list[int]
    source: Dice
    position: int = 0

    def draw(self, faces: range) -> int:
        if self.position == len(self.shown):
            self.shown.append(self.source.draw(faces))
        self.position += 1
        return self.shown[self.position - 1]
