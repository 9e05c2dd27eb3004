"""Sends moves and rolls to the rules engine with the campaign's dice, and stages the resulting events."""

from collections.abc import Iterable

from lanthorn.campaign.events.dice import DiceRolled
from lanthorn.commands.draft import Draft
from lanthorn.commands.world.consequences import update_story
from lanthorn.errors import IllegalError, RefusedError
from lanthorn.rules.dice import Roll, SeededDice, roll
from lanthorn.rules.dnd5e import tactics
from lanthorn.rules.dnd5e.combat.gm_tokens import reveal
from lanthorn.rules.dnd5e.combat.opportunity_attacks import OPPORTUNITY_ATTACK
from lanthorn.rules.dnd5e.events import (
    AttackRolled,
    CheckRolled,
    EngineEvent,
    PowerUsed,
    QuestionAnswered,
    QuestionAsked,
)
from lanthorn.rules.dnd5e.referee import resolve, resolve_now
from lanthorn.rules.dnd5e.state.engine_state import NO, YES, EngineState, MoveQuestion, WaitingMove
from lanthorn.rules.dnd5e.state.hidden_creatures import (
    find_mentioned,
    has_secrets,
)
from lanthorn.rules.dnd5e.state.moves import Check, Move, TurnMove


def make_move(
    draft: Draft, move: Move, answers: tuple[str, ...] = (), faces: tuple[int, ...] = ()
) -> list[EngineEvent]:
    """Resolve a move and stage its events. It waits on a question for a player, unless a habit answers it."""
    _reveal_for(draft, move, answers, faces)
    with draft.dice() as dice:
        outcome = resolve(draft.table, move, dice, _answer_unasked, answers, faces)
    events: list[EngineEvent] = [QuestionAsked(outcome)] if isinstance(outcome, WaitingMove) else outcome.events
    return _stage_events(draft, events)


def _stage_events(draft: Draft, events: list[EngineEvent]) -> list[EngineEvent]:
    for event in events:
        draft.stage(event)
    update_story(draft, events)
    return events


def _reveal_for(draft: Draft, move: Move, answers: tuple[str, ...] = (), faces: tuple[int, ...] = ()) -> None:
    """Bring into view each hidden creature that a move will give away, so that players hear of it and can react.

    The move is tried first on the dice that it will get. If it is refused, the viewer gets only a reason they know.
    """

    def rehearse(table: EngineState) -> list[EngineEvent]:
        dice = SeededDice(draft.campaign.seed, draft.state.game.dice_drawn)
        outcome = resolve(table, move, dice, _answer_at_once, answers, faces)
        return [] if isinstance(outcome, WaitingMove) else outcome.events

    try:
        while has_secrets(draft.table) and (found := find_exposed(rehearse(draft.table), draft.table)):
            for creature_id in found:
                draft.stage(reveal(draft.table, draft.table.creatures[creature_id]))
    except RefusedError as refusal:
        if draft.viewer == "gm" or answers or not isinstance(move, TurnMove) or _is_veiled(draft.table, move.actor):
            raise
        rehearse(draft.known_table)
        name = draft.table.find(move.actor).name
        raise IllegalError(f"{name} tries, but something prevents it. Ask the game master.") from refusal


def _is_veiled(table: EngineState, name: str) -> bool:
    return any(it.veil != "none" and name in (it.id, it.name) for it in table.creatures.values())


def _answer_unasked(table: EngineState, question: MoveQuestion) -> str | None:
    creature = table.creatures[question.creature]
    if question.kind == "offer" and not creature.is_hidden and _concerns_the_hidden(table, question):
        return NO
    if creature.is_npc:
        return tactics.answer(table, question)
    habit = creature.habits.get(question.offer, question.habit)
    return {"always": YES, "never": NO}.get(habit) if question.kind == "offer" else None


def _answer_at_once(table: EngineState, question: MoveQuestion) -> str:
    return _answer_unasked(table, question) or NO


def _concerns_the_hidden(table: EngineState, question: MoveQuestion) -> bool:
    """Whether an offer is of a reaction to a hidden creature, which nobody can react to until it is seen."""
    if question.offer == OPPORTUNITY_ATTACK and table.creatures[table.fight.turn.actor].is_hidden:
        return True
    return has_secrets(table) and any(creature.is_hidden for creature in find_mentioned(question.text, table))


def answer_waiting(draft: Draft, given: str) -> None:
    """Answer the question that is waiting, and let its move go on. A wrong answer leaves it waiting."""
    waiting = draft.table.waiting
    if waiting is None:
        raise IllegalError("Nothing is waiting for an answer.")
    with draft.all_or_nothing():
        draft.stage(QuestionAnswered(waiting.question.creature, given), "user")
        make_move(draft, waiting.move, (*waiting.answers, given), waiting.faces)


def make_move_at_once(draft: Draft, move: Move) -> list[EngineEvent]:
    """Resolve a move without waiting: only habits accept its reactions, and the engine rolls every die."""
    _reveal_for(draft, move)
    with draft.dice() as dice:
        events = resolve_now(draft.table, move, dice, _answer_at_once).events
    return _stage_events(draft, events)


def make_check(draft: Draft, check: Check) -> CheckRolled:
    """Roll an ability check or a saving throw, and return its event."""
    return [event for event in make_move_at_once(draft, check) if isinstance(event, CheckRolled)][-1]


def roll_freely(draft: Draft, expression: str) -> Roll:
    """Roll any dice notation, and log the result."""
    with draft.dice() as dice:
        rolled = roll(expression, dice)
    draft.stage(DiceRolled(rolled), "user")
    return rolled


def find_exposed(happening: Iterable[EngineEvent], table: EngineState) -> list[str]:
    """The hidden creatures that these events bring to blows, or to a spell, with one that is not hidden."""
    found: dict[str, None] = {}
    for event in happening:
        met = event.creatures_named(table) if isinstance(event, AttackRolled | PowerUsed) else []
        if not all(creature.is_hidden for creature in met):
            found |= dict.fromkeys(creature.id for creature in met if creature.is_hidden)
    return list(found)
