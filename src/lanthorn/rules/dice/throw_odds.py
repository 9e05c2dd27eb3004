"""Computes the probability distribution of one throw or group of dice, modifier by modifier."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial, reduce
from itertools import pairwise
from typing import Any, assert_never

from lanthorn.rules.dice.arithmetic import Value
from lanthorn.rules.dice.budget import Distribution, WorkBudget, certain
from lanthorn.rules.dice.modifiers import (
    Clamp,
    Explode,
    ExplodeKind,
    KeepByRank,
    KeepByValue,
    Modifier,
    Reroll,
    SuccessCount,
)
from lanthorn.rules.dice.syntax import RollGroup, Throw

Hand = tuple[Value, ...]
Sequel = Callable[[Any], Distribution]
PerDie = Reroll | Explode | Clamp | KeepByValue


@dataclass(frozen=True, slots=True)
class _Accumulator:
    """How dice are put together: as a running total where that is enough, and as a sorted hand where rank matters."""

    nothing: Any
    one: Callable[[Value], Any]
    join: Callable[[Any, Any], Any]


@dataclass(frozen=True, slots=True)
class _Stage:
    """Modifiers that treat each die alone, then the rank that compares them. The last stage has no rank."""

    modifiers: tuple[PerDie, ...]
    rank: KeepByRank | None


class ThrowOdds:
    """Works out one throw or pool. Explosions stop after `depth` extra dice."""

    def __init__(self, node: Throw | RollGroup, budget: WorkBudget, depth: int) -> None:
        self._faces = node.faces if isinstance(node, Throw) else range(0)
        self._stages = _stages(node.modifiers)
        self._tally = node.tally
        self._budget = budget
        self._depth = depth

    def of_dice(self, count: int) -> Distribution:
        """The total of that many of the throw's dice."""
        first = self._stages[0]
        if self._is_ranked_sum():
            die = self._budget.follow(self._fresh(), self._sequel(first.modifiers, _totals(None)))
            return self._budget.ranked_sum(die, count, self._kept_places(count))
        gathering = self._gathering(first)
        die = self._budget.follow(self._fresh(), self._sequel(first.modifiers, gathering))
        return self._finish(self._budget.repeat(die, count, gathering.join, gathering.nothing))

    def of_members(self, members: Sequence[Distribution]) -> Distribution:
        """The total of the pool's members."""
        gathering = self._gathering(self._stages[0])
        sequel = self._sequel(self._stages[0].modifiers, gathering)
        return self._finish(self._gather([self._budget.follow(each, sequel) for each in members], gathering))

    def _is_ranked_sum(self) -> bool:
        """Whether a fixed number of dice is ranked and added, which icepool does without listing the hands."""
        first, *later = self._stages
        is_fixed = all(map(_leaves_one_die, first.modifiers))
        return bool(later) and is_fixed and not self._tally and not any(stage.modifiers for stage in later)

    def _kept_places(self, count: int) -> Sequence[int]:
        places: Sequence[int] = range(count)
        for stage in self._stages:
            places = stage.rank.survivors(places) if stage.rank else places
        return places

    def _gathering(self, stage: _Stage) -> _Accumulator:
        return _hands(stage.rank) if stage.rank else _totals(self._tally)

    def _gather(self, dice: Sequence[Distribution], gathering: _Accumulator) -> Distribution:
        return reduce(partial(self._budget.combine, join=gathering.join), dice, certain(gathering.nothing))

    def _finish(self, gathered: Distribution) -> Distribution:
        """Apply the remaining stages to the result of the first."""
        for done, stage in pairwise(self._stages):
            gathered = self._restage(self._budget.change(gathered, partial(_survivors, done.rank)), stage)
        return gathered

    def _restage(self, hands: Distribution, stage: _Stage) -> Distribution:
        gathering = self._gathering(stage)
        if not stage.modifiers:
            return hands if stage.rank else self._budget.change(hands, lambda hand: sum(map(gathering.one, hand)))
        sequel = self._sequel(stage.modifiers, gathering)
        return self._budget.follow(hands, lambda hand: self._gather([*map(sequel, hand)], gathering))

    def _sequel(self, modifiers: Sequence[PerDie], gathering: _Accumulator) -> Sequel:
        """What a die of a given value becomes under modifiers that treat each die alone."""
        sequel: Sequel = cache(lambda value: certain(gathering.one(value)))
        for modifier in reversed(modifiers):
            sequel = cache(self._before(sequel, modifier, gathering))
        return sequel

    def _before(self, then: Sequel, modifier: PerDie, gathering: _Accumulator) -> Sequel:
        match modifier:
            case Clamp():
                return lambda value: then(modifier.limit(value))
            case KeepByValue():
                return lambda value: then(value) if modifier.passes(value) else certain(gathering.nothing)
            case Reroll():
                again = self._budget.follow(self._fresh(modifier if modifier.repeats else None), then)
                return lambda value: again if modifier.when.matches(value) else then(value)
            case Explode():
                return self._exploding(modifier, then, gathering)
        assert_never(modifier)

    def _exploding(self, explode: Explode, then: Sequel, gathering: _Accumulator) -> Sequel:
        compounds = explode.blast is ExplodeKind.COMPOUND
        extra = self._run(explode, certain, operator.add) if compounds else self._run(explode, then, gathering.join)

        def sequel(value: int) -> Distribution:
            if not explode.explodes_on(value, self._faces):
                return then(value)
            if compounds:
                return self._budget.follow(extra, lambda more: then(value + more))
            return self._budget.combine(then(value), extra, gathering.join)

        return sequel

    def _run(self, explode: Explode, then: Sequel, join: Callable[[Any, Any], Any]) -> Distribution:
        """The extra dice that one explosion adds, built from the deepest outward."""

        def link(face: int, deeper: Distribution | None) -> Distribution:
            die = then(face - explode.penalty)
            if deeper is None or not explode.explodes_on(face, self._faces):
                return die
            return self._budget.combine(die, deeper, join)

        run = self._budget.follow(self._fresh(), partial(link, deeper=None))
        for _ in range(0 if explode.blast is ExplodeKind.ONCE else self._depth - 1):
            run = self._budget.follow(self._fresh(), partial(link, deeper=run))
        return run

    def _fresh(self, clear_of: Reroll | None = None) -> Distribution:
        return self._budget.uniform([face for face in self._faces if not (clear_of and clear_of.when.matches(face))])


def _stages(modifiers: Sequence[Modifier]) -> list[_Stage]:
    stages: list[_Stage] = []
    waiting: list[PerDie] = []
    for modifier in modifiers:
        if isinstance(modifier, KeepByRank):
            stages.append(_Stage(tuple(waiting), modifier))
            waiting.clear()
        else:
            waiting.append(modifier)
    return [*stages, _Stage(tuple(waiting), None)]


def _totals(tally: SuccessCount | None) -> _Accumulator:
    return _Accumulator(0, tally.score if tally else lambda value: value, operator.add)


def _hands(rank: KeepByRank) -> _Accumulator:
    def join(left: Hand, right: Hand) -> Hand:
        hand = sorted(left + right)
        # A die that is not among the best so far never will be, and forgetting it leaves far fewer hands.
        return tuple(rank.survivors(hand) if rank.keeps else hand)

    return _Accumulator((), lambda value: (value,), join)


def _survivors(rank: KeepByRank | None, hand: Hand) -> Hand:
    return tuple(rank.survivors(hand)) if rank else hand


def _leaves_one_die(modifier: PerDie) -> bool:
    if isinstance(modifier, Explode):
        return modifier.blast is ExplodeKind.COMPOUND
    return not isinstance(modifier, KeepByValue)
