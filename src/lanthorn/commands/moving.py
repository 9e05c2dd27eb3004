"""Moves, answers and preferences as a caller sends them, and who may send which."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, StrictBool, model_validator

from lanthorn.campaign.visibility import Viewer, can_see_creature, table_for
from lanthorn.commands.adventuring.attempts import settle_stakes
from lanthorn.commands.caller import Caller
from lanthorn.commands.draft import Draft
from lanthorn.commands.fighting import dismiss_monsters, settle
from lanthorn.commands.grants import may_grant
from lanthorn.commands.rights import require_control
from lanthorn.commands.rolling import answer
from lanthorn.documents import Shape, Text, is_storable
from lanthorn.errors import ForbiddenError, IllegalError, InvalidError
from lanthorn.rules.dnd5e import moves
from lanthorn.rules.dnd5e.events import PreferencesSet, QuestionAnswered
from lanthorn.rules.dnd5e.movement import OPPORTUNITY_ATTACK
from lanthorn.rules.dnd5e.table import Creature, Table
from lanthorn.rules.dnd5e.vocabulary.words import Habit, Id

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


def _of_a_sane_size(move: Any) -> Any:
    for name, value in asdict(move).items():
        _check_size(value, name)
    return move


Correction = (
    moves.Hurt | moves.Heal | moves.SetCondition | moves.Correct | moves.Place | moves.SetInitiative | moves.Conceal
)
"""The game master's word, which no rule referees."""

TableMove = Annotated[
    moves.TurnMove | moves.Check | moves.DeathSave | moves.Wait | moves.EndEncounter | Correction,
    Field(discriminator="do"),
    AfterValidator(_of_a_sane_size),
]
"""Any move that a caller can send."""


class Answer(Shape):
    """`yes`, `no` or one of the question's options; or the faces rolled, such as `4 6`. Or `cancel` the move."""

    answer: Text | None = Field(default=None, min_length=1, max_length=400)
    cancel: StrictBool = False

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if self.cancel == (self.answer is not None):
            raise ValueError("give `answer` or `cancel`, and not both")
        return self


class Preferences(Shape):
    """What is left out stays as it is."""

    habits: Mapping[Id, Habit] = Field(default={}, max_length=100)
    """By offer, such as `shield`, `divine-smite` or `opportunity-attack`."""
    rolls_own_dice: StrictBool | None = None
    is_npc: StrictBool | None = None
    """The built-in tactics or the DM play it, as a companion or a foe."""


def require_right_to(caller: Caller, draft: Draft, move: moves.Move) -> None:
    """A player moves their own hero. Everything else is the game master's, and a correction is not a model's."""
    require_known(caller.viewer, draft.table, move)
    is_ruled = (isinstance(move, moves.Strike) and move.edge) or (isinstance(move, moves.Check) and move.dc is not None)
    if isinstance(move, moves.TurnMove | moves.Check) and not is_ruled:
        require_control(caller, draft, draft.table.find(move.actor))
        return
    caller.require("rpg.sessions.manage")
    if isinstance(move, Correction | moves.EndEncounter):
        require_final_word(caller, draft)


def require_final_word(caller: Caller, draft: Draft) -> None:
    """Refuse a correction from a client whose changes the campaign reviews."""
    if not may_grant(draft, caller.source):
        raise ForbiddenError(
            "This campaign reviews what an MCP client changes, so ask its game master to make this correction.",
            code="needs_review",
        )


def require_known(viewer: Viewer, table: Table, move: moves.Move) -> None:
    """Refuse a move that names a hidden creature as if there were none, so that a guess finds nothing out."""
    for name in (getattr(move, "actor", None), getattr(move, "target", None), *getattr(move, "targets", ())):
        if name is not None:
            known_to(viewer, table, name)


def known_to(viewer: Viewer, table: Table, name: str) -> Creature:
    """A creature that the viewer knows of, by its id or its name."""
    if not can_see_creature(viewer, creature := table_for(viewer, table).find(name)):
        raise table.nobody_called(name)
    return table.creatures[creature.id]


def give_answer(draft: Draft, caller: Caller, given: Answer) -> None:
    """Only the game master calls off a move once a die has been seen, or one that is not the player's own."""
    waiting = draft.table.waiting
    if waiting is None:
        raise IllegalError("Nothing is waiting for an answer.")
    require_control(caller, draft, draft.table.creatures[waiting.question.creature])
    if given.answer is not None:
        answer(draft, given.answer)
        settle(draft)
        return
    is_harmless = (
        not waiting.faces and not waiting.answers and getattr(waiting.move, "actor", None) == waiting.question.creature
    )
    if not is_harmless and (caller.lacks("rpg.sessions.manage") or caller.source != "user"):
        raise ForbiddenError("Only the game master can call off this move. Answer the question.", code="missing_scope")
    draft.stage(QuestionAnswered(waiting.question.creature, None), caller.source)
    if draft.table.encounter is None:
        dismiss_monsters(draft)
        settle_stakes(draft)


def offers_to(creature: Creature) -> dict[str, tuple[str, Habit]]:
    """Each offer that it can get, with its name and how it is answered."""
    talents = (
        it
        for listed in creature.sheet.triggers.values()
        for it in listed
        if it.power.offered or it.power.cost == "reaction"
    )
    usual: dict[str, tuple[str, Habit]] = {OPPORTUNITY_ATTACK: ("Opportunity attack", "ask")}
    usual |= {talent.id: (talent.name, talent.power.habit) for talent in talents}
    return {offer: (name, creature.habits.get(offer, habit)) for offer, (name, habit) in usual.items()}


def set_preferences(draft: Draft, caller: Caller, name: str, wanted: Preferences) -> None:
    """They cannot change under a waiting move, which must run again exactly as it did."""
    creature = known_to(caller.viewer, draft.table, name)
    require_control(caller, draft, creature)
    if unknown := wanted.habits.keys() - offers_to(creature).keys() - creature.habits.keys():
        raise InvalidError(
            f"habits: {creature.name} is never offered {min(unknown)!r}, only: {', '.join(offers_to(creature))}."
        )
    if draft.table.waiting and wanted.rolls_own_dice not in (None, creature.rolls_own_dice):
        raise IllegalError("Answer the waiting question before changing who rolls the dice.")
    event = PreferencesSet(
        actor=creature.id,
        is_npc=creature.is_npc if wanted.is_npc is None else wanted.is_npc,
        habits={**creature.habits, **wanted.habits},
        rolls_own_dice=creature.rolls_own_dice if wanted.rolls_own_dice is None else wanted.rolls_own_dice,
    )
    draft.stage(event, caller.source)
