"""Computes the probability distribution of a dice expression. It mirrors `Tray.evaluate`, node for node."""

import math
import operator
from fractions import Fraction
from functools import partial, reduce
from typing import assert_never

from lanthorn.rules.dice.arithmetic import FUNCTIONS_OF_MANY, FUNCTIONS_OF_ONE, ROUNDINGS, calculate
from lanthorn.rules.dice.budget import Distribution, WorkBudget, certain
from lanthorn.rules.dice.syntax import BinaryOp, Call, Negation, Node, Number, RollGroup, Tagged, Throw
from lanthorn.rules.dice.throw_odds import ThrowOdds

_STEPS = {"+": 2, "-": 2, "*": 4, "/": 20}


def chances_of(root: Node, explosion_depth: int) -> tuple[tuple[int, Fraction], ...]:
    """Each total with its chance, lowest first."""
    budget = WorkBudget()
    totals = budget.change(_Evaluator(budget, explosion_depth).of(root, exact=False), math.floor)
    return tuple((total, Fraction(ways, totals.denominator())) for total, ways in totals.items())


class _Evaluator:
    def __init__(self, budget: WorkBudget, explosion_depth: int) -> None:
        self._budget = budget
        self._depth = explosion_depth

    def of(self, node: Node, exact: bool) -> Distribution:
        match node:
            case Number(value):
                return certain(value)
            case Throw(count):
                return ThrowOdds(node, self._budget, self._depth).of_dice(count)
            case RollGroup(members):
                return ThrowOdds(node, self._budget, self._depth).of_members([self.of(each, exact) for each in members])
            case Negation(operand):
                return self._budget.change(self.of(operand, exact), operator.neg)
            case Tagged(operand):
                return self.of(operand, exact)
            case BinaryOp(symbol, left, right):
                join = partial(calculate, symbol, exact=exact)
                return self._budget.combine(self.of(left, exact), self.of(right, exact), join, _STEPS[symbol])
            case Call(name):
                return self._call(node, exact or name in ROUNDINGS)
        assert_never(node)

    def _call(self, call: Call, exact: bool) -> Distribution:
        arguments = [self.of(argument, exact) for argument in call.arguments]
        if call.name in FUNCTIONS_OF_ONE:
            return self._budget.change(arguments[0], FUNCTIONS_OF_ONE[call.name])
        return reduce(partial(self._budget.combine, join=FUNCTIONS_OF_MANY[call.name]), arguments)
