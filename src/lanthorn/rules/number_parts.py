"""A bonus as a list of labelled parts, so that each number can show where it came from."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Part:
    """One term of a bonus, with its reason."""

    amount: int
    reason: str


Parts = tuple[Part, ...]


def total(parts: Iterable[Part]) -> int:
    """The sum of a bonus."""
    return sum([part.amount for part in parts])
