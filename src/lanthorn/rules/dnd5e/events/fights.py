"""Events that change the fight: its order, its turns, where everyone stands and what is waiting."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from typing_extensions import override

from lanthorn.rules.dnd5e.events.base import EngineEvent
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.battlefield import Battlefield
from lanthorn.rules.dnd5e.state.engine_state import CombatTurn, Creature, Encounter, EngineState, WaitingMove
from lanthorn.rules.dnd5e.state.grid import FEET
from lanthorn.rules.dnd5e.state.hidden_creatures import hidden_ids, is_known_mark, known_question
from lanthorn.rules.dnd5e.state.moves import Side

ROUNDS_AFTER_FIGHT = 10
"""The rounds that pass as a fight ends."""

ActionSpent = Literal["action", "attack_action", "attack", "bonus_action", "reaction"]
"""An `attack_action` opens the Attack action or a Multiattack, and an `attack` goes on with it."""


@dataclass(frozen=True, slots=True)
class EncounterStarted(EngineEvent):
    """A fight began. `positions` is in turn order."""

    type = "encounter.started"
    positions: tuple[tuple[str, Square], ...]
    initiative: Mapping[str, int]
    battlefield: Battlefield

    @override
    def apply(self, table: EngineState) -> EngineState:
        for creature, square in self.positions:
            table = table.with_creature(creature, at=square)
        order = tuple(creature for creature, _ in self.positions)
        turn = CombatTurn(actor=order[0], origin=self.positions[0][1])
        fight = Encounter(order=order, initiative=self.initiative, battlefield=self.battlefield, round=1, turn=turn)
        return table.replace(encounter=fight)

    @override
    def redact(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        hidden = hidden_ids(after)
        positions = tuple(placed for placed in self.positions if placed[0] not in hidden)
        initiative = {key: number for key, number in self.initiative.items() if key not in hidden}
        return replace(self, positions=positions, initiative=initiative)


@dataclass(frozen=True, slots=True, kw_only=True)
class EncounterJoined(EngineEvent):
    """A creature entered the fight, whose order is now this."""

    type = "encounter.joined"
    when_veiled = "everything"
    actor: str
    at: Square
    initiative: int
    order: tuple[str, ...]

    @override
    def apply(self, table: EngineState) -> EngineState:
        initiative = {**table.fight.initiative, self.actor: self.initiative}
        table = table.with_creature(self.actor, at=self.at, out=None)
        return table.with_encounter(order=self.order, initiative=initiative)

    @override
    def redact(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        return replace(self, order=tuple(each for each in self.order if each not in hidden_ids(after)))


@dataclass(frozen=True, slots=True)
class InitiativeSet(EngineEvent):
    """The game master gave a creature another initiative, and the order is now this."""

    type = "initiative.set"
    when_veiled = "everything"
    actor: str
    initiative: int
    order: tuple[str, ...]

    @override
    def apply(self, table: EngineState) -> EngineState:
        initiative = {**table.fight.initiative, self.actor: self.initiative}
        return table.with_encounter(order=self.order, initiative=initiative)

    @override
    def redact(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        return replace(self, order=tuple(each for each in self.order if each not in hidden_ids(after)))


@dataclass(frozen=True, slots=True)
class GroundChanged(EngineEvent):
    """The game master redrew the map."""

    type = "ground.changed"
    battlefield: Battlefield

    @override
    def apply(self, table: EngineState) -> EngineState:
        return table.with_encounter(battlefield=self.battlefield)


@dataclass(frozen=True, slots=True)
class EncounterEnded(EngineEvent):
    """A fight is over. One that was called off has no winner."""

    type = "encounter.ended"
    winner: Side | None

    @override
    def apply(self, table: EngineState) -> EngineState:
        creatures = {key: creature.replace(at=None, out=None) for key, creature in table.creatures.items()}
        # The minute that winds up a fight is not held against the dead, or none could be revived after one.
        for key, each in creatures.items():
            if each.status == "dead" and each.died_at is not None:
                creatures[key] = each.replace(died_at=each.died_at + ROUNDS_AFTER_FIGHT)
        return table.replace(creatures=creatures, encounter=None)


@dataclass(frozen=True, slots=True)
class TurnStarted(EngineEvent):
    """A creature's turn began, and its reaction came back."""

    type = "turn.started"
    when_veiled = "everything"
    actor: str
    round: int

    @override
    def apply(self, table: EngineState) -> EngineState:
        fight = table.fight
        if self.round != fight.round:
            table = table.replace(clock=table.clock + self.round - fight.round)
        reacted = tuple(other for other in fight.reacted if other != self.actor) if fight.reacted else ()
        turn = CombatTurn(actor=self.actor, origin=table.creatures[self.actor].square)
        return table.with_encounter(round=self.round, turn=turn, reacted=reacted)


@dataclass(frozen=True, slots=True)
class TimePassed(EngineEvent):
    """Rounds went by outside a fight."""

    type = "time.passed"
    rounds: int

    @override
    def apply(self, table: EngineState) -> EngineState:
        return table.replace(clock=table.clock + self.rounds)


@dataclass(frozen=True, slots=True)
class CostPaid(EngineEvent):
    """A creature spent part of its turn, or its reaction, on something."""

    type = "cost.paid"
    when_veiled = "everything"
    actor: str
    payment: ActionSpent
    on: str

    @override
    def apply(self, table: EngineState) -> EngineState:
        turn = table.fight.turn
        match self.payment:
            case "attack_action":
                return table.with_turn(actions=(*turn.actions, "attack"), attacks=(self.on,))
            case "attack":
                return table.with_turn(attacks=(*turn.attacks, self.on))
            case "action":
                return table.with_turn(actions=(*turn.actions, self.on))
            case "bonus_action":
                return table.with_turn(bonus_action=self.on)
            case "reaction":
                return table.with_encounter(reacted=(*table.fight.reacted, self.actor))


@dataclass(frozen=True, slots=True)
class TurnMarked(EngineEvent):
    """A flag was set that lasts for the rest of this turn, such as having taken the Dash action."""

    type = "turn.marked"
    mark: str

    @override
    def apply(self, table: EngineState) -> EngineState:
        return table.with_turn(marks=(*table.fight.turn.marks, self.mark))

    @override
    def redact(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        return self if is_known_mark(self.mark, before) else None


@dataclass(frozen=True, slots=True)
class Moved(EngineEvent):
    """A creature is on another square. Only its own `walk` spends movement, and standing up is one that stays put."""

    type = "creature.moved"
    when_veiled = "everything"
    actor: str
    to: Square
    feet: int
    how: Literal["walk", "forced", "teleport", "placed"] = "walk"

    @override
    def apply(self, table: EngineState) -> EngineState:
        table = table.with_creature(self.actor, at=self.to)
        if self.how != "walk":
            return table
        turn = table.fight.turn
        if turn.actor != self.actor:
            return table.with_turn(marks=(*turn.marks, *[f"stepped:{self.actor}"] * (self.feet // FEET)))
        return table.with_turn(feet_moved=turn.feet_moved + self.feet)


@dataclass(frozen=True, slots=True)
class Withdrew(EngineEvent):
    """A creature left the fight, or gave in where it stands."""

    type = "creature.withdrew"
    when_veiled = "everything"
    actor: str
    how: Literal["fled", "surrendered"]

    @override
    def apply(self, table: EngineState) -> EngineState:
        return table.with_creature(self.actor, out=self.how, **({"at": None} if self.how == "fled" else {}))


@dataclass(frozen=True, slots=True)
class QuestionAsked(EngineEvent):
    """A move is waiting for an answer."""

    type = "question.asked"
    waiting: WaitingMove

    @override
    def apply(self, table: EngineState) -> EngineState:
        return table.replace(waiting=self.waiting)

    @override
    def redact(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        return replace(self, waiting=known_question(after) or self.waiting)

    @override
    def creatures_named(self, table: EngineState) -> list[Creature]:
        return table.those_of(self.waiting.question.creature)


@dataclass(frozen=True, slots=True)
class QuestionAnswered(EngineEvent):
    """The offer was taken or declined, or faces were typed in. With no answer, the move was called off."""

    type = "question.answered"
    actor: str
    answer: str | None

    @override
    def apply(self, table: EngineState) -> EngineState:
        return table.replace(waiting=None)
