"""An adventure's outcomes (prose, treasure, damage, clock ticks) and the marks (progress flags) that gate them."""

from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from lanthorn import limits
from lanthorn.campaign.memory.memories import Fact
from lanthorn.errors import DiceError
from lanthorn.rules.dice import parse
from lanthorn.rules.dnd5e.vocabulary.terms import Id
from lanthorn.rules.terms import Ability, DamageType, Skill
from lanthorn.schema import STORABLE, Count, StrictModel, Title

HERO = "{hero}"
"""Stands for the name of the hero who leads the party, in prose and in facts."""

Passage = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.DESCRIPTION), STORABLE]
Sentence = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=600), STORABLE]
Marks = tuple[Id, ...]
Delta = Annotated[int, Field(ge=-20, le=20)]


def _notation(text: str) -> str:
    try:
        parse(text)
    except DiceError as error:
        raise ValueError(str(error)) from error
    return text


Notation = Annotated[str, Field(coerce_numbers_to_str=True), AfterValidator(_notation)]


class Gated(StrictModel):
    """A part of an adventure that marks (progress flags) open or close. Each id becomes a mark as it happens."""

    requires: Marks = ()
    """All of these marks must be set."""
    any_of: Marks = ()
    """At least one of these marks must be set."""
    unless: Marks = ()
    """None of these marks may be set."""

    def could_open(self, marks: Collection[str]) -> bool:
        """Whether `requires` and `any_of` are met, ignoring `unless`."""
        has_all = all(mark in marks for mark in self.requires)
        return has_all and (not self.any_of or any(mark in marks for mark in self.any_of))

    def is_open(self, marks: Collection[str]) -> bool:
        """Whether the marks make this part available now."""
        return self.could_open(marks) and not any(mark in marks for mark in self.unless)


class ChoiceRoll(StrictModel):
    """The check or saving throw that decides a choice."""

    kind: Literal["check", "save"] = "check"
    skill: Skill | None = None
    ability: Ability | None = None
    dc: int = Field(ge=1, le=30)


class QuestStep(StrictModel):
    """A quest as it stands after an outcome."""

    id: Id
    name: Title
    summary: Sentence
    status: Literal["open", "done", "failed"] = "open"


class Treasure(StrictModel):
    """Coins and items go to the hero who acted. Experience and a milestone go to each of the party."""

    copper: Count = 0
    items: Mapping[Id, Annotated[int, Field(ge=1, le=100)]] = {}
    xp: Count = 0
    milestone: bool = False


class OutcomeDamage(StrictModel):
    """Damage outside a fight. It leaves the hero at least 1 hit point."""

    dice: Notation
    type: DamageType = "bludgeoning"


class PartyEdge(StrictModel):
    """Advantage on the next check in this place. An ambush also surprises the foes of a fight here or one place on."""

    reason: Title
    ambush: bool = False


class Outcome(StrictModel):
    """Prose to read out, and what changes with it."""

    text: Passage = ""
    facts: tuple[Fact, ...] = ()
    marks: Marks = ()
    clues: Marks = ()
    quest: QuestStep | None = None
    gives: Treasure | None = None
    hurts: OutcomeDamage | None = None
    heals: Notation | None = None
    sleeps: bool = False
    """The party has a long rest, for which no clock ticks."""
    ticks: Mapping[Id, Delta] = {}
    """Segments filled, by clock."""
    delay: bool = False
    """Time is lost, which ticks each clock that has `delay` in its `ticks_on`."""
    sways: Mapping[Id, Delta] = {}
    """Steps toward friendly or hostile, by person."""
    trace: Sentence | None = None
    """What is left to be seen in this place from now on."""
    edge: PartyEdge | None = None
    joins: Id | None = None
    leaves: Id | None = None
    then: tuple["FollowUp", ...] = ()
    """Follow-up outcomes, in order. Each happens only if its marks allow."""
    go: Id | None = None
    """Where the party ends up."""

    def with_follow_ups(self) -> Iterator["Outcome"]:
        """Yield this outcome and all its follow-ups, recursively."""
        yield self
        for follow_up in self.then:
            yield from follow_up.with_follow_ups()


class FollowUp(Outcome, Gated):
    """A part of an outcome that depends on what has happened before."""


class Stakes(StrictModel):
    """Both possible outcomes of a hero's roll, stored while the player is asked for the die."""

    actor: str
    success: Outcome
    failure: Outcome
