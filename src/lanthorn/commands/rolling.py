"""Putting moves and rolls to the engine, on the campaign's dice."""

from lanthorn.campaign.events import DiceRolled
from lanthorn.campaign.screen import has_secrets
from lanthorn.campaign.screen_events import given_away, mentioned_in
from lanthorn.commands.draft import Draft
from lanthorn.commands.world.consequences import update_story
from lanthorn.errors import IllegalError, RefusedError
from lanthorn.rules.dice import Roll, SeededDice, roll
from lanthorn.rules.dnd5e import tactics
from lanthorn.rules.dnd5e.events import CheckRolled, QuestionAnswered, QuestionAsked, TableEvent
from lanthorn.rules.dnd5e.movement import OPPORTUNITY_ATTACK
from lanthorn.rules.dnd5e.moves import Check, Move, TurnMove
from lanthorn.rules.dnd5e.referee import played, resolve
from lanthorn.rules.dnd5e.stagecraft import reveal
from lanthorn.rules.dnd5e.table import NO, YES, Question, Table, WaitingMove


def make_move(draft: Draft, move: Move, answers: tuple[str, ...] = (), faces: tuple[int, ...] = ()) -> list[TableEvent]:
    """Stage what the referee makes of a move. A question for a player stops it, unless their habits answer."""
    _reveal_for(draft, move, answers, faces)
    with draft.dice() as dice:
        outcome = resolve(draft.table, move, dice, _answer_unasked, answers, faces)
    events: list[TableEvent] = [QuestionAsked(outcome)] if isinstance(outcome, WaitingMove) else outcome.events
    return _staged(draft, events)


def _staged(draft: Draft, events: list[TableEvent]) -> list[TableEvent]:
    for event in events:
        draft.stage(event)
    update_story(draft, events)
    return events


def _reveal_for(draft: Draft, move: Move, answers: tuple[str, ...] = (), faces: tuple[int, ...] = ()) -> None:
    """Bring into view each hidden creature that a move will give away, so that players hear of it and can react.

    The move is tried first on the dice that it will get. If it is refused, the viewer gets only a reason they know.
    """

    def rehearse(table: Table) -> list[TableEvent]:
        dice = SeededDice(draft.campaign.seed, draft.state.game.dice_drawn)
        outcome = resolve(table, move, dice, _answer_at_once, answers, faces)
        return [] if isinstance(outcome, WaitingMove) else outcome.events

    try:
        while has_secrets(draft.table) and (found := given_away(rehearse(draft.table), draft.table)):
            for creature_id in found:
                draft.stage(reveal(draft.table, draft.table.creatures[creature_id]))
    except RefusedError as refusal:
        if draft.viewer == "gm" or answers or not isinstance(move, TurnMove) or _is_veiled(draft.table, move.actor):
            raise
        rehearse(draft.known_table)
        name = draft.table.find(move.actor).name
        raise IllegalError(f"{name} tries, but something prevents it. Ask the game master.") from refusal


def _is_veiled(table: Table, name: str) -> bool:
    return any(it.veil != "none" and name in (it.id, it.name) for it in table.creatures.values())


def _answer_unasked(table: Table, question: Question) -> str | None:
    creature = table.creatures[question.creature]
    if question.kind == "offer" and not creature.is_hidden and _concerns_the_hidden(table, question):
        return NO
    if creature.is_npc:
        return tactics.answer(table, question)
    habit = creature.habits.get(question.offer, question.habit)
    return {"always": YES, "never": NO}.get(habit) if question.kind == "offer" else None


def _answer_at_once(table: Table, question: Question) -> str:
    return _answer_unasked(table, question) or NO


def _concerns_the_hidden(table: Table, question: Question) -> bool:
    """Whether an offer is of a reaction to a hidden creature, which nobody can react to until it is seen."""
    if question.offer == OPPORTUNITY_ATTACK and table.creatures[table.fight.turn.actor].is_hidden:
        return True
    return has_secrets(table) and any(creature.is_hidden for creature in mentioned_in(question.text, table))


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
    _reveal_for(draft, move)
    with draft.dice() as dice:
        events = played(draft.table, move, dice, _answer_at_once).events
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
