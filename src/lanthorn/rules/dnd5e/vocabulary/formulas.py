"""Formulas: numbers and dice with variables, such as `{slot+5}d6`. The dice parser does the arithmetic."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from lanthorn.errors import DiceError
from lanthorn.rules.dice import GivenDice, odds, parse, roll
from lanthorn.rules.dnd5e.vocabulary.terms import Number
from lanthorn.rules.terms import ABILITIES

_OF_THE_POWER = ("mod", "dc", "slot", "up", "amount", "incoming", "tally", "left", "spent")
VARIABLES = ("level", "tier", "prof", *_OF_THE_POWER, *ABILITIES)
"""`tier` counts a cantrip's dice, `up` the slot levels above the spell's, and `incoming` is what set off a trigger.

`tally` is all that a lasting effect has counted. `left` and `spent` are of the pool that a power spends.
"""

Values = Mapping[str, int]

_BRACES = re.compile(r"\{([^{}]*)\}")
_VARIABLE = re.compile(rf"\b(?:{'|'.join(VARIABLES)})\b")
_WHOLE_NUMBER = re.compile(r"-?\d+")
_SAMPLE = dict.fromkeys(VARIABLES, 9)


def _check(text: str) -> str:
    try:
        if isinstance(sample := evaluate(text, _SAMPLE), str) and parse(sample).label:
            raise DiceError("Only dice, numbers and {variables} belong in it.")
    except DiceError as error:
        raise ValueError(f"{text!r} is no formula. {error} The variables are {', '.join(VARIABLES)}") from error
    return text


_Plain = Number | Annotated[str, StringConstraints(max_length=200), AfterValidator(_check)]
Formula = _Plain | Annotated[Mapping[int, _Plain], Field(min_length=1)]
"""A number, dice with `{variables}`, or one of those for each character level from which it holds."""


def evaluate(formula: Formula, values: Values) -> int | str:
    """Fill in a formula's variables, giving a number or dice notation that is ready to roll."""
    if isinstance(formula, int):
        return formula
    if not isinstance(formula, str):
        reached = [level for level in formula if level <= values["level"]]
        return evaluate(formula[max(reached)], values) if reached else 0
    if "{" in formula:
        formula = _BRACES.sub(lambda found: str(_calculate(found[1], values)), formula)
        formula = formula.replace("+-", "-").replace("--", "+").removesuffix("+0")
    return int(formula) if _WHOLE_NUMBER.fullmatch(formula) else formula


def evaluate_int(formula: Formula, values: Values) -> int:
    """Evaluate a formula without rolling. Dice count as their average, rounded down."""
    result = evaluate(formula, values)
    return result if isinstance(result, int) else int(average(result))


@lru_cache(maxsize=2048)
def average(dice: int | str) -> float:
    """Return the average of an evaluated formula."""
    return dice if isinstance(dice, int) else float(odds(dice).mean)


def _calculate(arithmetic: str, values: Values) -> int:
    if arithmetic in values:
        return values[arithmetic]
    return _total(_VARIABLE.sub(lambda found: f"({values[found[0]]})", arithmetic))


@lru_cache(maxsize=2048)
def _total(arithmetic: str) -> int:
    if parse(arithmetic).label:
        raise DiceError("It names an unknown variable.")
    return roll(arithmetic, GivenDice(())).total
