"""Rolls a dice expression, records every die, and doubles the dice for a critical hit."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from lanthorn.errors import DiceError
from lanthorn.rules.dice.evaluator import Die, Tray, make_die
from lanthorn.rules.dice.modifiers import KeepByRank
from lanthorn.rules.dice.parser import parse
from lanthorn.rules.dice.sources import Dice, GivenDice
from lanthorn.rules.dice.syntax import Expression, Throw, format_node, format_throw, rewrite

_PLAIN = re.compile(r"([1-9][0-9]?)d([1-9][0-9]?)([+-][0-9]{1,3})?")
_MARKS = {"exploded": "!", "success": "*", "failure": "f"}


@dataclass(frozen=True, slots=True)
class Roll:
    """What was rolled, in canonical form without its label, and every die in the order it fell."""

    expression: str
    total: int
    dice: tuple[Die, ...]
    label: str | None = None

    def breakdown(self) -> str:
        """The roll as plain text, such as `2d20kh1 (~6~, 17) + 4 = 21`."""
        try:
            return f"{self._faces_in_place()} = {self.total}"
        except DiceError:
            # A logged roll outlives the notation and the limits that it was made under.
            return f"{self.expression} ({_faces(self.dice)}) = {self.total}"

    def _faces_in_place(self) -> str:
        root, source = parse(self.expression).root, GivenDice([die.face for die in self.dice])
        tray = Tray(source)
        tray.evaluate(root)
        source.check_spent()
        spans = iter(tray.spans)
        return format_node(root, lambda throw: f"{format_throw(throw)} ({_faces(self.dice[next(spans)])})")


def roll(expression: str | Expression, dice: Dice) -> Roll:
    """Roll dice notation from left to right. All the dice of a term fall before any is rerolled or explodes.

    >>> roll("1d20+5 adv", GivenDice([4, 17])).total
    22
    """
    if isinstance(expression, str):
        if plain := _plain(expression):
            return _roll_plain(dice, *plain)
        expression = parse(expression)
    tray = Tray(dice)
    total = math.floor(tray.evaluate(expression.root))
    return Roll(expression.formula, total, tuple(tray.dice), expression.label)


@lru_cache(maxsize=1024)
def _plain(text: str) -> tuple[str, int, range, int] | None:
    """Parse a simple roll such as `2d6+3` into its canonical form, count, faces and bonus.

    This is the fast path, since nearly all rolls in a fight are simple.
    """
    found = _PLAIN.fullmatch(text)
    return found and (parse(text).formula, int(found[1]), range(1, int(found[2]) + 1), int(found[3] or 0))


def _roll_plain(dice: Dice, formula: str, count: int, faces: range, total: int) -> Roll:
    shown = []
    for _ in range(count):
        face = dice.draw(faces)
        total += face
        shown.append(make_die(faces, face, None))
    return Roll(formula, total, tuple(shown))


def critical(expression: str | Expression) -> Expression:
    """Return the roll for a critical hit: twice the dice, twice as many kept or dropped, and the same flat bonuses.

    >>> critical("1d8+3").formula
    '2d8 + 3'
    """
    return _critical(str(expression))


@lru_cache(maxsize=1024)
def _critical(text: str) -> Expression:
    expression = parse(text)
    # Read again, so that the limits hold for the doubled dice.
    return replace(parse(format_node(rewrite(expression.root, _double))), label=expression.label)


def _double(throw: Throw) -> Throw:
    modifiers = (replace(it, count=it.count * 2) if isinstance(it, KeepByRank) else it for it in throw.modifiers)
    return replace(throw, count=throw.count * 2, modifiers=tuple(modifiers))


def _faces(dice: Iterable[Die]) -> str:
    return ", ".join(map(_face, dice))


def _face(die: Die) -> str:
    text = str(die.face) if die.value == die.face else f"{die.face}->{die.value}"
    return text + _MARKS.get(die.note or "", "") if die.kept else f"~{text}~"
