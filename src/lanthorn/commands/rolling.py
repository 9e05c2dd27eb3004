"""Putting moves and rolls to the engine, on the campaign's dice."""

from collections.abc import Callable

from lanthorn.campaign.events import DiceRolled
from lanthorn.campaign.screen import has_secrets
from lanthorn.campaign.screen_events import given_away
from lanthorn.commands.draft import Draft
from lanthorn.commands.world.consequences import update_story
from lanthorn.errors import IllegalError, RefusedError
from lanthorn.rules.dice import Dice, Roll, SeededDice, roll
from lanthorn.rules.dnd5e import tactics
from lanthorn.rules.dnd5e.events import CheckRolled, QuestionAnswered, QuestionAsked, TableEvent
from lanthorn.rules.dnd5e.movement import OPPORTUNITY_ATTACK
from lanthorn.rules.dnd5e.moves import Check, Move, TurnMove
from lanthorn.rules.dnd5e.referee import played, resolve
from lanthorn.rules.dnd5e.stagecraft import reveal
from lanthorn.rules.dnd5e.table import NO, YES, Question, Table, WaitingMove


def make_move(draft: Draft, move: Move, answers: tuple[str, ...] = (), faces: tuple[int, ...] = ()) -> list[TableEvent]:
    """Stage what the referee makes of a move. A question for a player stops it, unless their habits answer."""

    def play(table: Table, dice: Dice) -> list[TableEvent]:
        outcome = resolve(table, move, dice, _answer_unasked, answers, faces)
        return [QuestionAsked(outcome)] if isinstance(outcome, WaitingMove) else outcome.events

    return _staged(draft, None if answers else move, play)


def _staged(draft: Draft, move: Move | None, play: Callable[[Table, Dice], list[TableEvent]]) -> list[TableEvent]:
    """Play a move. A hidden creature that it gives away comes into view first, so that players hear what it does."""
    while has_secrets(draft.table) and (found := given_away(_rehearse(draft, move, play), draft.table)):
        for creature_id in found:
            draft.stage(reveal(draft.table, draft.table.creatures[creature_id]))
    with draft.dice() as dice:
        events = play(draft.table, dice)
    for event in events:
        draft.stage(event)
    update_story(draft, events)
    return events


def _rehearse(draft: Draft, move: Move | None, play: Callable[[Table, Dice], list[TableEvent]]) -> list[TableEvent]:
    """Play a move on the dice that it will get, and keep nothing.

    The refusal of a `move` has only reasons that the viewer knows. With none, it is an answer that is being tried.
    """
    try:
        return play(draft.table, SeededDice(draft.campaign.seed, draft.state.game.dice_drawn))
    except RefusedError as refusal:
        if draft.viewer == "gm" or not isinstance(move, TurnMove) or not _is_in_the_open(draft.table, move):
            raise
        play(draft.known_table, SeededDice(draft.campaign.seed, draft.state.game.dice_drawn))
        name = draft.table.find(move.actor).name
        raise IllegalError(f"{name} tries, but something prevents it. Ask the game master.") from refusal


def _is_in_the_open(table: Table, move: TurnMove) -> bool:
    """Whether the players can see who makes a move. The game master is told the true reason for refusing any other."""
    return not any(it.veil != "none" and move.actor in (it.id, it.name) for it in table.creatures.values())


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

    def play(table: Table, dice: Dice) -> list[TableEvent]:
        return played(table, move, dice, lambda now, question: _answer_unasked(now, question) or NO).events

    return _staged(draft, move, play)


def make_check(draft: Draft, check: Check) -> CheckRolled:
    """An ability check or a saving throw."""
    return [event for event in make_move_at_once(draft, check) if isinstance(event, CheckRolled)][-1]


def roll_freely(draft: Draft, expression: str) -> Roll:
    """Roll any notation, for the record."""
    with draft.dice() as dice:
        rolled = roll(expression, dice)
    draft.stage(DiceRolled(rolled), "user")
    return rolled
