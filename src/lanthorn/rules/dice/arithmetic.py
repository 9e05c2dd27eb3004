"""The operators and functions of the notation, shared by rolls and odds so that the two cannot disagree."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction

from lanthorn.errors import DiceError

Value = int | Fraction
Operator = Callable[[Value, Value], Value]

LARGEST = 1_000_000_000


def _round_half_up(value: Value) -> int:
    return math.floor(value + Fraction(1, 2))


def _divide(left: Value, right: Value) -> Value:
    if right == 0:
        raise DiceError("A roll cannot be divided by zero.")
    return Fraction(left, right)


ROUNDINGS: dict[str, Callable[[Value], Value]] = {"floor": math.floor, "ceil": math.ceil, "round": _round_half_up}
FUNCTIONS_OF_ONE: dict[str, Callable[[Value], Value]] = ROUNDINGS | {"abs": lambda value: max(value, -value)}
FUNCTIONS_OF_MANY: dict[str, Operator] = {"min": min, "max": max}

_OPERATORS: dict[str, Operator] = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": _divide}


def calculate(symbol: str, left: Value, right: Value, *, exact: bool) -> Value:
    """Apply an operator. The result is rounded down at once, unless a rounding function wants it `exact`."""
    result = _OPERATORS[symbol](left, right)
    if not -LARGEST <= result <= LARGEST:
        raise DiceError(f"A roll cannot come to more than {LARGEST:,}.")
    return result if exact else math.floor(result)
