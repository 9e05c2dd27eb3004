"""A bonus as a list of labelled parts, so that each number can show where it came from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from lanthorn.rules.terms import ABILITY_NAMES, Ability, modifier


@dataclass(frozen=True, slots=True)
class Part:
    """One term of a bonus, with its reason."""

    amount: int
    reason: str


Parts = tuple[Part, ...]


def total(parts: Iterable[Part]) -> int:
    """The sum of a bonus."""
    return sum([part.amount for part in parts])


def ability_part(scores: Mapping[Ability, int], ability: Ability) -> Part:
    """An ability's modifier, named."""
    return Part(modifier(scores[ability]), ABILITY_NAMES[ability])


def adjust_total(parts: Parts, wanted: int, reason: str) -> Parts:
    """Add one more part, so that the parts total `wanted`."""
    return (*parts, Part(wanted - total(parts), reason))
