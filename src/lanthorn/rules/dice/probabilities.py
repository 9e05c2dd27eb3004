"""The odds of a roll, as exact fractions."""

from dataclasses import dataclass
from fractions import Fraction

from lanthorn.rules.dice.modifiers import Explode, ExplodeKind
from lanthorn.rules.dice.parser import parse
from lanthorn.rules.dice.syntax import Expression, Throw, throws

EXPLOSION_DEPTH = 10


@dataclass(frozen=True, slots=True)
class Odds:
    """Each total and its chance, lowest first.

    `exact` is False where exploding dice were cut off, after `EXPLOSION_DEPTH` extra dice each.
    """

    outcomes: tuple[tuple[int, Fraction], ...]
    exact: bool = True

    @property
    def minimum(self) -> int:
        """The lowest total."""
        return self.outcomes[0][0]

    @property
    def maximum(self) -> int:
        """The highest total."""
        return self.outcomes[-1][0]

    @property
    def mean(self) -> Fraction:
        """The average total."""
        return sum((total * chance for total, chance in self.outcomes), Fraction())

    def at_least(self, target: int) -> Fraction:
        """The chance to meet or beat a target."""
        return sum((chance for total, chance in self.outcomes if total >= target), Fraction())


def odds(expression: str | Expression) -> Odds:
    """Work out the exact odds of a roll, or raise `DiceError` where that would take too long.

    >>> odds("2d6").mean
    Fraction(7, 1)
    """
    # icepool takes a fifth of a second to import, which a plain roll should not pay.
    from lanthorn.rules.dice.distributions import chances_of

    if isinstance(expression, str):
        expression = parse(expression)
    return Odds(chances_of(expression.root, EXPLOSION_DEPTH), exact=not any(map(_is_endless, throws(expression.root))))


def _is_endless(throw: Throw) -> bool:
    explosions = (each for each in throw.modifiers if isinstance(each, Explode) and each.blast is not ExplodeKind.ONCE)
    return throw.count > 0 and any(each.explodes_on(face, throw.faces) for each in explosions for face in throw.faces)
