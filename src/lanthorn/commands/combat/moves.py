"""Requests for moves, answers and preferences, and the checks on who may send each."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, StrictBool, model_validator

from lanthorn.auth.caller import Caller
from lanthorn.campaign.visibility import Viewer, can_see_creature, table_for
from lanthorn.commands.adventuring.attempts import settle_stakes
from lanthorn.commands.characters.grants import may_grant
from lanthorn.commands.combat.fight_loop import dismiss_monsters, settle_move
from lanthorn.commands.combat.resolve import answer_waiting
from lanthorn.commands.draft import Draft
from lanthorn.commands.rights import require_control
from lanthorn.errors import ForbiddenError, IllegalError, InvalidError
from lanthorn.rules.dnd5e.combat.opportunity_attacks import OPPORTUNITY_ATTACK
from lanthorn.rules.dnd5e.events import PreferencesSet, QuestionAnswered
from lanthorn.rules.dnd5e.state import moves
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.vocabulary.terms import Habit, Id
from lanthorn.schema import StrictModel, Text, is_storable

_LARGEST_NUMBER = 10_000_000
_LONGEST_TEXT = 300
_LONGEST_LIST = 50


def _check_size(value: Any, place: str) -> None:
    if isinstance(value, int) and abs(value) > _LARGEST_NUMBER:
        raise ValueError(f"{place} is too large")
    if isinstance(value, str) and (len(value) > _LONGEST_TEXT or not is_storable(value)):
        raise ValueError(f"{place} must be plain text of at most {_LONGEST_TEXT} characters")
    if isinstance(value, dict | tuple):
        if len(value) > _LONGEST_LIST:
            raise ValueError(f"{place} has more than {_LONGEST_LIST} entries")
        for each in value.items() if isinstance(value, dict) else value:
            _check_size(each, place)


def _check_move_size(move: Any) -> Any:
    for name, value in asdict(move).items():
        _check_size(value, name)
    return move


_TokenCorrection = moves.PlaceToken | moves.SetInitiative | moves.Conceal
Correction = moves.Hurt | moves.Heal | moves.SetCondition | moves.Correct | _TokenCorrection
"""A GM's correction, which the engine applies without checking the rules."""

AnyMove = Annotated[
    moves.TurnMove | moves.Check | moves.DeathSave | moves.Wait | moves.EndEncounter | Correction,
    Field(discriminator="do"),
    AfterValidator(_check_move_size),
]
"""Any move that a caller can send."""


class GivenAnswer(StrictModel):
    """An answer: `yes`, `no`, one of the options, or rolled faces such as `4 6`. Or `cancel` the move."""

    answer: Text | None = Field(default=None, min_length=1, max_length=400)
    cancel: StrictBool = False

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if self.cancel == (self.answer is not None):
            raise ValueError("give `answer` or `cancel`, and not both")
        return self


class Preferences(StrictModel):
    """What is left out stays as it is."""

    habits: Mapping[Id, Habit] = Field(default={}, max_length=100)
    """By offer, such as `shield`, `divine-smite` or `opportunity-attack`."""
    rolls_own_dice: StrictBool | None = None
    is_npc: StrictBool | None = None
    """The built-in tactics or the DM play it, as a companion or a foe."""


def require_move_right(caller: Caller, draft: Draft, move: moves.Move) -> None:
    """Check who may send a move. A player moves their hero; the rest is the GM's, and no model may correct."""
    require_known(caller.viewer, draft.table, move)
    is_ruled = (isinstance(move, moves.Strike) and move.edge) or (isinstance(move, moves.Check) and move.dc is not None)
    if isinstance(move, moves.TurnMove | moves.Check) and not is_ruled:
        require_control(caller, draft, draft.table.find(move.actor))
        return
    caller.require("rpg.sessions.manage")
    if isinstance(move, Correction | moves.EndEncounter):
        require_unreviewed(caller, draft)


def require_unreviewed(caller: Caller, draft: Draft) -> None:
    """Refuse a correction from a client whose changes the campaign reviews."""
    if not may_grant(draft, caller.source):
        raise ForbiddenError(
            "This campaign reviews what an MCP client changes, so ask its game master to make this correction.",
            code="needs_review",
        )


def require_known(viewer: Viewer, table: EngineState, move: moves.Move) -> None:
    """Refuse a move that names a hidden creature as if it did not exist, so that guessing reveals nothing."""
    for name in (getattr(move, "actor", None), getattr(move, "target", None), *getattr(move, "targets", ())):
        if name is not None:
            find_known(viewer, table, name)


def find_known(viewer: Viewer, table: EngineState, name: str) -> Creature:
    """A creature that the viewer knows of, by its id or its name."""
    if not can_see_creature(viewer, creature := table_for(viewer, table).find(name)):
        raise table.unknown_name_error(name)
    return table.creatures[creature.id]


def give_answer(draft: Draft, caller: Caller, given: GivenAnswer) -> None:
    """Answer or cancel the waiting question. Only the GM cancels another's move, or after a die is seen."""
    waiting = draft.table.waiting
    if waiting is None:
        raise IllegalError("Nothing is waiting for an answer.")
    require_control(caller, draft, draft.table.creatures[waiting.question.creature])
    if given.answer is not None:
        answer_waiting(draft, given.answer)
        settle_move(draft)
        return
    is_their_move = getattr(waiting.move, "actor", None) == waiting.question.creature
    is_harmless = is_their_move and not waiting.faces and not waiting.answers
    if not is_harmless and (caller.lacks("rpg.sessions.manage") or caller.source != "user"):
        raise ForbiddenError("Only the game master can call off this move. Answer the question.", code="missing_scope")
    draft.stage(QuestionAnswered(waiting.question.creature, None), caller.source)
    if draft.table.encounter is None:
        dismiss_monsters(draft)
        settle_stakes(draft)


def list_habits(creature: Creature) -> dict[str, tuple[str, Habit]]:
    """Return each reaction or optional power that a creature can be asked about, with its name and habit."""
    triggered = (it for listed in creature.sheet.triggers.values() for it in listed)
    candidates = (it for it in triggered if it.power.offered or it.power.cost == "reaction")
    usual: dict[str, tuple[str, Habit]] = {OPPORTUNITY_ATTACK: ("Opportunity attack", "ask")}
    usual |= {usable.id: (usable.name, usable.power.habit) for usable in candidates}
    return {offer: (name, creature.habits.get(offer, habit)) for offer, (name, habit) in usual.items()}


def set_preferences(draft: Draft, caller: Caller, name: str, wanted: Preferences) -> None:
    """Set a creature's preferences. They cannot change while a move waits, since it must replay exactly."""
    creature = find_known(caller.viewer, draft.table, name)
    require_control(caller, draft, creature)
    if unknown := wanted.habits.keys() - list_habits(creature).keys() - creature.habits.keys():
        offered = ", ".join(list_habits(creature))
        raise InvalidError(f"habits: {creature.name} is never offered {min(unknown)!r}, only: {offered}.")
    if draft.table.waiting and wanted.rolls_own_dice not in (None, creature.rolls_own_dice):
        raise IllegalError("Answer the waiting question before changing who rolls the dice.")
    event = PreferencesSet(
        actor=creature.id,
        is_npc=creature.is_npc if wanted.is_npc is None else wanted.is_npc,
        habits={**creature.habits, **wanted.habits},
        rolls_own_dice=creature.rolls_own_dice if wanted.rolls_own_dice is None else wanted.rolls_own_dice,
    )
    draft.stage(event, caller.source)
