"""Dice modifiers: reroll, explode, min and max, keep and drop, count successes. `str` gives the notation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from operator import eq, ge, gt, le, lt
from typing import TypeVar

from lanthorn.rules.dice.arithmetic import Value

T = TypeVar("T")

_RELATIONS: dict[str, Callable[[Value, Value], bool]] = {"=": eq, "<": lt, "<=": le, ">": gt, ">=": ge}


@dataclass(frozen=True, slots=True)
class Comparison:
    """A test of one die, such as `<3`."""

    relation: str
    target: int

    def matches(self, value: Value) -> bool:
        """Whether a die of that value passes."""
        return _RELATIONS[self.relation](value, self.target)

    def __str__(self) -> str:
        # A bare negative target would read as a subtraction.
        bare = self.relation == "=" and self.target >= 0
        return str(self.target) if bare else f"{self.relation}{self.target}"


@dataclass(frozen=True, slots=True)
class Reroll:
    """Reroll each die that matches, once or until it no longer matches."""

    when: Comparison
    repeats: bool

    def __str__(self) -> str:
        return f"{'rr' if self.repeats else 'ro'}{self.when}"


class ExplodeKind(StrEnum):
    """The ways to explode."""

    PLAIN = "!"
    COMPOUND = "!!"
    PENETRATING = "!p"
    ONCE = "xo"


@dataclass(frozen=True, slots=True)
class Explode:
    """Roll an extra die for each that matches. With no comparison, the highest face explodes."""

    blast: ExplodeKind
    when: Comparison | None

    @property
    def penalty(self) -> int:
        """What each extra die loses from its face."""
        return 1 if self.blast is ExplodeKind.PENETRATING else 0

    def explodes_on(self, value: Value, faces: range) -> bool:
        """Whether a die of that value explodes."""
        return self.when.matches(value) if self.when else value == faces[-1]

    def __str__(self) -> str:
        return f"{self.blast}{self.when or ''}"


@dataclass(frozen=True, slots=True)
class Clamp:
    """Count no die as less, or as more, than a bound."""

    bound: int
    is_minimum: bool

    def limit(self, value: Value) -> Value:
        """The value that such a die counts as."""
        return max(value, self.bound) if self.is_minimum else min(value, self.bound)

    def __str__(self) -> str:
        return f"{'min' if self.is_minimum else 'max'}{self.bound}"


@dataclass(frozen=True, slots=True)
class KeepByRank:
    """Keep or drop a number of the highest or lowest dice."""

    keeps: bool
    highest: bool
    count: int

    def survivors(self, ascending: Sequence[T]) -> Sequence[T]:
        """Return the dice that are kept, given all of them from lowest to highest."""
        cut = max(len(ascending) - self.count, 0) if self.highest else self.count
        return ascending[cut:] if self.keeps == self.highest else ascending[:cut]

    def __str__(self) -> str:
        return f"{'k' if self.keeps else 'd'}{'h' if self.highest else 'l'}{self.count}"


@dataclass(frozen=True, slots=True)
class KeepByValue:
    """Keep or drop every die that matches."""

    keeps: bool
    when: Comparison

    def passes(self, value: Value) -> bool:
        """Whether a die of that value stays."""
        return self.when.matches(value) == self.keeps

    def __str__(self) -> str:
        return f"{'k' if self.keeps else 'd'}{self.when.relation}{self.when.target}"


Modifier = Reroll | Explode | Clamp | KeepByRank | KeepByValue


@dataclass(frozen=True, slots=True)
class SuccessCount:
    """Count dice in place of adding them: successes, failures, or successes less failures."""

    success: Comparison | None
    failure: Comparison | None

    def is_success(self, value: Value) -> bool:
        """Whether a die of that value succeeds."""
        return self.success is not None and self.success.matches(value)

    def score(self, value: Value) -> int:
        """What a die of that value adds to the count."""
        if self.is_success(value):
            return 1
        if self.failure and self.failure.matches(value):
            return -1 if self.success else 1
        return 0

    def __str__(self) -> str:
        if not self.success:
            return f"cf{self.failure}"
        return f"cs{self.success}" + (f"f{self.failure}" if self.failure else "")
