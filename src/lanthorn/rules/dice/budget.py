"""Wraps icepool's operations in a budget of work, so that no dice expression can hang."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import icepool  # type: ignore[import-untyped]

from lanthorn.errors import DiceError

Distribution: TypeAlias = icepool.Die

# Costs are in steps: one step pairs two outcomes, in about half a microsecond.
STEPS = 2_000_000
_OUTCOME = 8
_OPERATION = 60
_FRACTION = 20
# icepool recurses once for each face of a sorted pool.
_DEEPEST_POOL = 250


def certain(outcome: Any) -> Distribution:
    """A distribution with one outcome."""
    return icepool.Die([outcome])


class WorkBudget:
    """The work that one expression may take. Counting steps, not seconds, refuses the same rolls on any machine."""

    def __init__(self) -> None:
        self._left = STEPS

    def uniform(self, faces: list[int]) -> Distribution:
        """A fair die."""
        self._spend(_OUTCOME * len(faces))
        return icepool.Die(faces)

    def change(self, die: Distribution, function: Callable[[Any], Any]) -> Distribution:
        """The distribution of a function of one roll."""
        self._spend(_OPERATION + len(die) * _OUTCOME * _outcome_cost(die))
        return die.unary_operator(function)

    def combine(self, left: Distribution, right: Distribution, join: Callable[..., Any], cost: int = 1) -> Distribution:
        """The distribution of a function of two rolls, which takes `cost` steps."""
        bulk = max(_outcome_cost(left), _outcome_cost(right))
        self._spend(_OPERATION + len(left) * len(right) * cost * bulk)
        result = left.binary_operator(right, join)
        self._spend(len(result) * _OUTCOME * bulk)
        return result

    def repeat(self, die: Distribution, times: int, join: Callable[..., Any], start: Any) -> Distribution:
        """Join that many rolls of a die onto `start`."""
        if isinstance(start, int) and len(die) > 1:
            # A sum's cost is known, so a hopeless one need not use up the budget to find that out.
            self._afford(times * times * (len(die) - 1) * (len(die) + _OUTCOME) // 2)
        result = certain(start)
        for _ in range(times):
            result = self.combine(result, die, join)
        return result

    def follow(self, die: Distribution, then: Callable[[Any], Distribution]) -> Distribution:
        """Roll a die, then roll whatever its outcome leads to."""
        sequels = []
        for outcome in die.outcomes():
            sequels.append(sequel := then(outcome))
            self._spend(_OPERATION + len(sequel) * _outcome_cost(sequel))
        result = icepool.Die(sequels, times=list(die.quantities())).simplify()
        self._spend(len(result) * _OUTCOME * _outcome_cost(result))
        return result

    def ranked_sum(self, die: Distribution, count: int, kept: Sequence[int]) -> Distribution:
        """Roll that many, sort them from lowest to highest, and add those at the `kept` places."""
        if not kept:
            return certain(0)
        if len(kept) == 1 and kept[0] in (0, count - 1):
            self._spend(len(die) * (_OUTCOME + count * die.denominator().bit_length() // 4))
            return die.lowest(count) if kept[0] == 0 else die.highest(count)
        depth = min(kept[-1] + 1, count - kept[0])
        sums = len(kept) * (die.max_outcome() - die.min_outcome()) + 1
        cost = len(die) * depth * depth * (sums // 5 + _OPERATION) + len(die) * depth * count
        self._spend(cost * (1 + count * die.denominator().bit_length() // 500))
        if len(die) > _DEEPEST_POOL:
            raise _too_costly()
        # The shared evaluator behind `Pool.sum` would keep every table that it ever built.
        return icepool.evaluator.SumEvaluator().evaluate(die.pool(count)[kept[0] : kept[-1] + 1])

    def _afford(self, steps: int) -> None:
        if steps > self._left:
            raise _too_costly()

    def _spend(self, steps: int) -> None:
        self._afford(steps)
        self._left -= steps


def _outcome_cost(die: Distribution) -> int:
    """Return an outcome's cost relative to a small integer. Long weights, tuples and fractions cost more."""
    outcomes = die.outcomes()
    if isinstance(outcomes[0], tuple):
        shape = 3 + max(map(len, outcomes))
    else:
        shape = 1 if all(isinstance(outcome, int) for outcome in outcomes) else _FRACTION
    bits: int = die.denominator().bit_length()
    return shape * (1 + bits // 1000)


def _too_costly() -> DiceError:
    return DiceError("The odds of this roll would take too long to work out. Try fewer or smaller dice.")
