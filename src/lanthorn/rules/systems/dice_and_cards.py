"""Rolls the dice, custom dice or cards of a game system's check, and gives the exact chance of each result."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from math import prod

from lanthorn import limits
from lanthorn.errors import DiceError
from lanthorn.rules.dice import Dice, Die, odds, parse, roll
from lanthorn.rules.dice.syntax import Throw, format_node, format_throw, throws
from lanthorn.rules.systems.definitions import Card, CustomDie, Mechanic
from lanthorn.rules.systems.formulas import CUSTOM_THROW, key_of

Chances = Mapping[int, Fraction]

_MOST_CASES = 3000


@dataclass(frozen=True, slots=True)
class RawResult:
    """How the dice or cards fell. `natural` is what the first throw came to, and `shown` has cards and symbols."""

    total: int
    natural: int | None
    dice: tuple[Die, ...]
    shown: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class PlainDiceTerm:
    """The first throw of ordinary dice."""

    notation: str

    def fall(self, dice: Dice) -> RawResult:
        """Roll the dice."""
        rolled = roll(self.notation, dice)
        return RawResult(rolled.total, None, rolled.dice)

    def chances(self) -> Chances:
        """Return the chance of each total."""
        return dict(odds(self.notation).outcomes)


@dataclass(frozen=True, slots=True)
class CustomDiceTerm:
    """A throw of custom dice."""

    count: int
    die: CustomDie

    @property
    def notation(self) -> str:
        """The throw in dice notation, such as `2d[boost]`."""
        return f"{self.count}d[{self.die.name}]"

    def fall(self, dice: Dice) -> RawResult:
        """Roll the custom dice. A face that is typed in is its place in the die's list, from 1."""
        faces = self.die.faces
        places = [dice.draw(range(1, len(faces) + 1)) for _ in range(self.count)]
        shown = tuple(Die(len(faces), place, faces[place - 1].value, kept=True, tag=self.die.name) for place in places)
        labels = tuple(faces[place - 1].label for place in places)
        return RawResult(sum(die.value for die in shown), None, shown, labels)

    def chances(self) -> Chances:
        """Return the chance of each total."""
        ways = Counter({0: 1})
        for _ in range(self.count):
            ways, before = Counter[int](), ways
            for (so_far, count), face in product(before.items(), self.die.faces):
                ways[so_far + face.value] += count
            _require_few(len(ways))
        return {total: Fraction(count, ways.total()) for total, count in ways.items()}


@dataclass(frozen=True, slots=True)
class CardTerm:
    """The best of some cards from those left in the deck."""

    count: int
    left: Sequence[Card]
    keeps_lowest: bool

    @property
    def notation(self) -> str:
        """The draw in words, such as `highest of 2 cards`."""
        return "card" if self.count == 1 else f"{'lowest' if self.keeps_lowest else 'highest'} of {self.count} cards"

    def fall(self, dice: Dice) -> RawResult:
        """Draw the cards. Each is picked by a die roll, so the campaign's seed shuffles the deck."""
        left = list(self.left)
        drawn = [left.pop(dice.draw(range(1, len(left) + 1)) - 1) for _ in range(self.count)]
        best = (min if self.keeps_lowest else max)(card.value for card in drawn)
        return RawResult(best, None, (), tuple(card.name for card in drawn))

    def chances(self) -> Chances:
        """Return the chance of each card value being the one kept."""
        found, worse = {}, 0
        for value, copies in sorted(Counter(card.value for card in self.left).items(), reverse=self.keeps_lowest):
            found[value] = self._all_among(worse + copies) - self._all_among(worse)
            worse += copies
        return {value: chance for value, chance in found.items() if chance}

    def _all_among(self, some: int) -> Fraction:
        return prod((Fraction(max(0, some - i), len(self.left) - i) for i in range(self.count)), start=Fraction(1))


Term = PlainDiceTerm | CustomDiceTerm | CardTerm


@dataclass(frozen=True, slots=True)
class CheckDice:
    """A formula as the text between its `terms`, which are rolled first. The first term is the natural result."""

    between: tuple[str, ...]
    terms: tuple[Term, ...]

    @property
    def notation(self) -> str:
        """The whole formula, in dice notation."""
        return self._join([term.notation for term in self.terms])

    def fall(self, dice: Dice) -> RawResult:
        """Roll each term, and then the rest of the formula."""
        falls = [term.fall(dice) for term in self.terms]
        rest = roll(self._join([f"({fall.total})" for fall in falls]), dice)
        every_die = (*(die for fall in falls for die in fall.dice), *rest.dice)
        shown = tuple(it for fall in falls for it in fall.shown)
        return RawResult(rest.total, falls[0].total if falls else None, every_die, shown)

    def chances(self) -> Iterator[tuple[int, int | None, Fraction]]:
        """Each total with the natural result that led to it, and the chance of both."""
        cases = [list(term.chances().items()) for term in self.terms]
        _require_few(prod(map(len, cases)))
        for case in product(*cases):
            together = prod((chance for _, chance in case), start=Fraction(1))
            for total, chance in odds(self._join([f"({value})" for value, _ in case])).outcomes:
                yield total, case[0][0] if case else None, together * chance

    def _join(self, terms: list[str]) -> str:
        return "".join(text for pair in zip(self.between, [*terms, ""], strict=True) for text in pair)


def build_check_dice(
    formula: str, mechanic: Mechanic, custom: Sequence[CustomDie], more_dice: int, edge: int
) -> CheckDice:
    """Build a check's dice from a filled formula. Extra dice, the edge and the counting go on its first throw."""
    dice = {key_of(die.name): die for die in custom}
    if found := list(CUSTOM_THROW.finditer(formula)):
        counts = [max(0, int(it[1] or 1) + (0 if place else more_dice + edge)) for place, it in enumerate(found)]
        if sum(counts) > limits.DICE_IN_ROLL:
            raise DiceError(f"A roll has at most {limits.DICE_IN_ROLL:,} dice.")
        terms = tuple(CustomDiceTerm(count, dice[key_of(it[2])]) for count, it in zip(counts, found, strict=True))
        return CheckDice(tuple(CUSTOM_THROW.split(formula)[::3]), terms)
    root = parse(formula).root
    if (first := next(throws(root), None)) is None:
        return CheckDice((format_node(root),), ())
    before, after = format_node(root, lambda throw: "\0" if throw is first else format_throw(throw)).split("\0", 1)
    leading = PlainDiceTerm(_leading(first, mechanic, more_dice, edge))
    return CheckDice((before, after.replace("\0", format_throw(first))), (leading,))


def _leading(first: Throw, mechanic: Mechanic, more_dice: int, edge: int) -> str:
    throw = replace(first, count=max(0, first.count + more_dice))
    notation = format_throw(throw)
    if mechanic.success_type == "count_successes" and not throw.tally:
        least = mechanic.success_threshold
        notation += f"cs>={least if isinstance(least, int) else throw.faces[-1]}"
    elif mechanic.success_type == "highest_wins" and throw.count == 0 and not throw.tally:
        notation = f"{format_throw(replace(throw, count=2))}kl1"  # As such games have it: no dice is a poor chance.
    elif mechanic.success_type == "highest_wins" and throw.count > 1 and not throw.tally:
        notation += "kh1"
    if not edge:
        return notation
    keep = "kh1" if (edge > 0) != (mechanic.success_type == "roll_under") else "kl1"
    is_one_plain_die = throw.count == 1 and notation == format_throw(Throw(1, throw.faces))
    return f"2{notation[1:]}{keep}" if is_one_plain_die else f"{{{notation}, {notation}}}{keep}"


def _require_few(cases: int) -> None:
    if cases > _MOST_CASES:
        raise DiceError("This roll has too many results to work out its odds.")
