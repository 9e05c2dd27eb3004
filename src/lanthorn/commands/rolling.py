"""Putting moves and rolls to the engine, on the campaign's dice."""

from lanthorn.campaign.events import DiceRolled
from lanthorn.campaign.screen import given_away
from lanthorn.commands.draft import Draft
from lanthorn.commands.world.consequences import update_story
from lanthorn.errors import IllegalError
from lanthorn.rules.dice import Roll, roll
from lanthorn.rules.dnd5e import tactics
from lanthorn.rules.dnd5e.events import CheckRolled, QuestionAnswered, QuestionAsked, TableEvent, VeilSet
from lanthorn.rules.dnd5e.movement import OPPORTUNITY_ATTACK
from lanthorn.rules.dnd5e.moves import Check, Move
from lanthorn.rules.dnd5e.referee import played, resolve
from lanthorn.rules.dnd5e.table import NO, YES, Question, Table, WaitingMove


def make_move(draft: Draft, move: Move, answers: tuple[str, ...] = (), faces: tuple[int, ...] = ()) -> list[TableEvent]:
    """Stage what the referee makes of a move. A question for a player stops it, unless their habits answer."""
    with draft.dice() as dice:
        outcome = resolve(draft.table, move, dice, _answer_unasked, answers, faces)
    events: list[TableEvent] = [QuestionAsked(outcome)] if isinstance(outcome, WaitingMove) else outcome.events
    return _staged(draft, events)


def _staged(draft: Draft, events: list[TableEvent]) -> list[TableEvent]:
    """A hidden creature comes into view first, so that the players hear what it does to them."""
    for event in (*(VeilSet(seen, "numbers") for seen in given_away(events, draft.table)), *events):
        draft.stage(event)
    update_story(draft, events)
    return events


def _answer_unasked(table: Table, question: Question) -> str | None:
    creature = table.creatures[question.creature]
    if question.offer == OPPORTUNITY_ATTACK and table.creatures[table.fight.turn.actor].is_hidden:
        return NO
    if creature.is_npc:
        return tactics.answer(table, question)
    habit = creature.habits.get(question.offer, question.habit)
    return {"always": YES, "never": NO}.get(habit) if question.kind == "offer" else None


def answer(draft: Draft, given: str) -> None:
    """Answer the question that is waiting, and let its move go on. A wrong answer leaves it waiting."""
    waiting = draft.table.waiting
    if waiting is None:
        raise IllegalError("Nothing is waiting for an answer.")
    with draft.all_or_nothing():
        draft.stage(QuestionAnswered(waiting.question.creature, given), "user")
        make_move(draft, waiting.move, (*waiting.answers, given), waiting.faces)


def make_move_at_once(draft: Draft, move: Move) -> list[TableEvent]:
    """For a move whose result is needed now: only habits take its offers, and the engine rolls its dice."""
    with draft.dice() as dice:
        events = played(draft.table, move, dice, lambda table, question: _answer_unasked(table, question) or NO).events
    return _staged(draft, events)


def make_check(draft: Draft, check: Check) -> CheckRolled:
    """An ability check or a saving throw."""
    return [event for event in make_move_at_once(draft, check) if isinstance(event, CheckRolled)][-1]


def roll_freely(draft: Draft, expression: str) -> Roll:
    """Roll any notation, for the record."""
    with draft.dice() as dice:
        rolled = roll(expression, dice)
    draft.stage(DiceRolled(rolled), "user")
    return rolled
