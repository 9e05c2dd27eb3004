"""Sources of dice results: a seeded generator, or the faces that a player rolled at the table."""

import hmac
from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from lanthorn.errors import DiceError

T = TypeVar("T")


class Dice(Protocol):
    """A source of faces."""

    def draw(self, faces: range) -> int:
        """Roll one die: `range(1, 21)` is a d20 and `range(-1, 2)` a Fate die."""


class SeededDice:
    """Die number n is the HMAC-SHA256 of n under the seed, so any die can be derived again on its own.

    `position` is the number of the next die.
    """

    def __init__(self, seed: bytes, start: int = 0) -> None:
        self._seed = seed
        self.position = start

    def draw(self, faces: range) -> int:
        """Roll the next die."""
        digest = hmac.digest(self._seed, self.position.to_bytes(8, "big"), "sha256")
        self.position += 1
        # With 256 bits, the remainder's bias is far too small to measure.
        return faces[int.from_bytes(digest, "big") % len(faces)]


class GivenDice:
    """Faces that are known already, in the order they were rolled."""

    def __init__(self, faces: Sequence[int]) -> None:
        self._faces = tuple(faces)
        self._used = 0

    def draw(self, faces: range) -> int:
        """Take the next face, which must be one that the die can show."""
        if self._used == len(self._faces):
            raise DiceError(f"This roll needs more dice than the {self._used} given: {_name(faces)} is next.")
        face = self._faces[self._used]
        if face not in faces:
            raise DiceError(f"Die {self._used + 1} is {_name(faces)}, which shows {faces[0]} to {faces[-1]}.")
        self._used += 1
        return face

    def check_spent(self) -> None:
        """Raise if any of the given faces was not used."""
        if self._used < len(self._faces):
            raise DiceError(f"This roll takes only {self._used} of the {len(self._faces)} faces given.")


def _name(faces: range) -> str:
    return "a Fate die" if faces.start < 0 else f"a d{len(faces)}"


def shuffled(items: Iterable[T], dice: Dice) -> list[T]:
    """The items in an order that the dice pick."""
    return sorted(items, key=lambda _: dice.draw(range(1, 1001)))
