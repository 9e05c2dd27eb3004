"""The engine's state: the creatures in play and the fight, if one is on. It is immutable."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, Self, TypeVar

from lanthorn.errors import AmbiguousError, IllegalError, InvalidError
from lanthorn.rules.dnd5e.sheets import Sheet, sheet_of, sheet_with_effects
from lanthorn.rules.dnd5e.state.active_effects import ActiveEffect, Square
from lanthorn.rules.dnd5e.state.battlefield import Battlefield
from lanthorn.rules.dnd5e.state.builds import Build, CharacterBuild
from lanthorn.rules.dnd5e.state.moves import Move, Side
from lanthorn.rules.dnd5e.vocabulary.terms import Habit, Status
from lanthorn.rules.systems.house_rules import HouseRule

T = TypeVar("T")

YES, NO = "yes", "no"

Veil = Literal["none", "numbers", "presence"]
"""What the GM hides about a creature: nothing, its numbers, or its presence. It changes no roll."""

_ON_THE_SHEET = frozenset(("build", "effects", "exhaustion"))


def _fast_replace(original: T, changes: Mapping[str, Any]) -> T:
    """As `dataclasses.replace`, but many times quicker, and it keeps what the original has cached."""
    copy = object.__new__(type(original))
    copy.__dict__.update(original.__dict__, **changes)
    return copy


@dataclass(frozen=True, kw_only=True)
class Creature:
    """A build, and everything about it that play changes. `spent` is by pool, and `habits` by offer."""

    id: str
    name: str
    side: Side
    build: Build
    hp: int
    temp_hp: int = 0
    status: Status = "up"
    effects: tuple[ActiveEffect, ...] = ()
    exhaustion: int = 0
    death_successes: int = 0
    death_failures: int = 0
    died_at: int | None = None
    spent: Mapping[str, int] = field(default_factory=dict)
    at: Square | None = None
    out: Literal["fled", "surrendered"] | None = None
    is_npc: bool = False
    habits: Mapping[str, Habit] = field(default_factory=dict)
    rolls_own_dice: bool = False
    veil: Veil = "none"
    is_ally: bool = False
    """Whether it is a named NPC on the party's side, who has a stat block and not a character sheet."""
    serial: int = 0
    """Tells a hero from any other who has had the same id in the campaign, even on a timeline that was undone."""

    @classmethod
    def fresh(cls, creature_id: str, name: str, build: Build, side: Side | None = None) -> Self:
        """Make an unhurt creature. By default a character is on the party's side, and a monster on the foes'."""
        is_character = isinstance(build, CharacterBuild) or build.on_paper
        side = side or ("party" if is_character else "foes")
        is_npc = side == "foes" or not is_character
        return cls(id=creature_id, name=name, side=side, build=build, hp=sheet_of(build).max_hp, is_npc=is_npc)

    @cached_property
    def sheet(self) -> Sheet:
        """Its derived statistics, with whatever is on it."""
        return sheet_with_effects(self.build, self.effects, self.exhaustion)

    def replace(self, **changes: Any) -> Self:
        """This creature with some fields changed."""
        copy = _fast_replace(self, changes)
        if not _ON_THE_SHEET.isdisjoint(changes):
            copy.__dict__.pop("sheet", None)
        return copy

    @property
    def is_character(self) -> bool:
        """Whether it has a character sheet, in the engine or on paper."""
        return isinstance(self.build, CharacterBuild) or self.build.on_paper

    @property
    def makes_death_saves(self) -> bool:
        """Whether it falls unconscious at 0 hit points, where a monster just dies."""
        return self.is_character or self.is_ally

    @property
    def is_on_paper(self) -> bool:
        """Whether it is a character whose sheet the engine does not have."""
        return not isinstance(self.build, CharacterBuild) and self.build.on_paper

    @property
    def is_hidden(self) -> bool:
        """Whether the players do not know that it is there."""
        return self.veil == "presence"

    @property
    def can_act(self) -> bool:
        """Whether it can take actions."""
        return self.status == "up" and not self.out and "actions" not in self.sheet.stops

    @property
    def is_able(self) -> bool:
        """Whether it is up and not incapacitated, though it may be surprised."""
        return self.status == "up" and not self.out and "incapacitated" not in self.sheet.states

    @property
    def conditions(self) -> tuple[str, ...]:
        """Its conditions, with those that they imply."""
        return (*self.sheet.conditions, *(["exhaustion"] if self.exhaustion else []))

    @property
    def concentration(self) -> ActiveEffect | None:
        """The effect that marks its concentration on a spell, if any."""
        return next((active for active in self.effects if active.concentration), None)

    @property
    def disguise(self) -> ActiveEffect | None:
        """The effect by which it has taken another form, as by Wild Shape or Polymorph, if any."""
        return next((active for active in self.effects if active.disguise), None)

    @property
    def square(self) -> Square:
        """Its top-left square."""
        if self.at is None:
            raise IllegalError(f"{self.name} is not in this fight.")
        return self.at

    def left(self, pool: str) -> int:
        """How much of a pool it has not spent."""
        known = self.sheet.pools.get(pool)
        return max(0, (known.size if known else 0) - self.spent.get(pool, 0))


@dataclass(frozen=True, kw_only=True)
class CombatTurn:
    """Whose turn it is and what has been spent in it.

    `attacks` holds those of the latest Attack action. `marks` has all else that lasts for the turn: a Dash, a
    spell cast, a feature that anyone has used once.
    """

    actor: str
    origin: Square
    actions: tuple[str, ...] = ()
    bonus_action: str | None = None
    attacks: tuple[str, ...] = ()
    feet_moved: int = 0
    marks: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Encounter:
    """A fight. `reacted` lists who has used their reaction since their last turn."""

    order: tuple[str, ...]
    initiative: Mapping[str, int]
    battlefield: Battlefield
    round: int
    turn: CombatTurn
    reacted: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class MoveQuestion:
    """Something that one creature must settle before a move can finish.

    An offer is answered `yes`, `no`, or one of its `options`, of which `yes` means the first. `margin` is by how
    much the roll that it would change has succeeded or failed. For `dice`, `offer` is the roll, and the answer is
    its faces, or `no` to have them rolled.
    """

    creature: str
    kind: Literal["offer", "dice"] = "offer"
    offer: str
    name: str
    text: str
    options: tuple[str, ...] = ()
    habit: Habit = "ask"
    margin: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class WaitingMove:
    """A move that stopped at a question, with all that is needed to run it again the same way."""

    move: Move
    question: MoveQuestion
    answers: tuple[str, ...]
    faces: tuple[int, ...]


@dataclass(frozen=True)
class EngineState:
    """Everything that the referee knows. `clock` counts rounds, in and out of fights."""

    creatures: Mapping[str, Creature] = field(default_factory=dict)
    encounter: Encounter | None = None
    waiting: WaitingMove | None = None
    clock: int = 0
    effects_begun: int = 0
    house_rules: tuple[HouseRule, ...] = ()
    """The house rules in force."""
    left_hidden: tuple[str, ...] = ()
    """The creatures that left play while hidden, and are still the source of an effect on someone."""

    def find(self, name: str) -> Creature:
        """Find a creature by its id, or else by its exact name. It never guesses between two that are in sight."""
        if name in self.creatures:
            return self.creatures[name]
        matches = [creature for creature in self.creatures.values() if creature.name.casefold() == name.casefold()]
        matches = [creature for creature in matches if not creature.is_hidden] or matches
        if len(matches) > 1:
            raise AmbiguousError(f"{name!r} could be {' or '.join(creature.id for creature in matches)}.")
        if not matches:
            raise self.unknown_name_error(name)
        return matches[0]

    def unknown_name_error(self, name: str) -> InvalidError:
        """Make the error for an unknown creature name. Anyone may read it, so it lists no hidden creature."""
        known = ", ".join(creature.id for creature in self.creatures.values() if not creature.is_hidden)
        here = f"These have one: {known}." if known else "None is in play."
        return InvalidError(f"No creature with a sheet is called {name!r}. {here}")

    @property
    def fight(self) -> Encounter:
        """The current fight, for a rule that needs one. Raises `IllegalError` if there is none."""
        if self.encounter is None:
            raise IllegalError("No fight is on.")
        return self.encounter

    @property
    def has_grid(self) -> bool:
        """Whether a fight is on a grid. There are no distances between fights, or in theatre of the mind."""
        return self.encounter is not None and self.encounter.battlefield.has_grid

    def require_no_question(self) -> None:
        """Refuse anything but an answer while one is awaited. Anyone may read why, so no veiled creature is quoted."""
        if self.waiting:
            is_open = self.creatures[self.waiting.question.creature].veil == "none"
            raise IllegalError(f"A question is waiting{f': {self.waiting.question.text}' if is_open else '.'}")

    def is_turn_of(self, creature: Creature) -> bool:
        """Whether it is this creature's turn. Outside a fight it is everyone's."""
        return self.encounter is None or self.encounter.turn.actor == creature.id

    def fighters(self) -> list[Creature]:
        """Return the living creatures on the grid, in turn order."""
        listed = [self.creatures[creature_id] for creature_id in self.fight.order]
        return [creature for creature in listed if creature.status != "dead" and creature.at is not None]

    def those_of(self, *ids: str | None) -> list[Creature]:
        """Return the creatures in play that have any of these ids."""
        return [creature for creature in self.creatures.values() if creature.id in ids]

    def foes_of(self, creature: Creature) -> list[Creature]:
        """Return the creatures on the other side who are up and have not fled or surrendered."""
        side = creature.side
        return [other for other in self.fighters() if other.side != side and other.status == "up" and not other.out]

    def replace(self, **changes: Any) -> Self:
        """Return a copy with some fields changed."""
        return _fast_replace(self, changes)

    def with_creature(self, creature_id: str, **changes: Any) -> Self:
        """Return a copy with one creature changed."""
        creatures = {**self.creatures, creature_id: self.creatures[creature_id].replace(**changes)}
        return _fast_replace(self, {"creatures": creatures})

    def with_encounter(self, **changes: Any) -> Self:
        """Return a copy with the fight changed."""
        return _fast_replace(self, {"encounter": _fast_replace(self.fight, changes)})

    def with_turn(self, **changes: Any) -> Self:
        """Return a copy with the present turn changed."""
        return self.with_encounter(turn=_fast_replace(self.fight.turn, changes))
