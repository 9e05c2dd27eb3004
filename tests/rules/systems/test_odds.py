"""Each built-in system against icepool, in which its rules are written a second time here."""

from collections import Counter
from fractions import Fraction
from math import sqrt

import icepool
import pytest

from lanthorn.rules.dice import SeededDice
from lanthorn.rules.number_parts import Part
from lanthorn.rules.systems.built_in import built_in_systems
from lanthorn.rules.systems.checks import CheckInput, SystemCheck

pytestmark = pytest.mark.unit

ROLLS = 4000
DEGREES = ("critical_failure", "failure", "success", "critical_success")


def fifth(bonus, target, edge):
    die = {0: icepool.d20, 1: icepool.d20.highest(2), -1: icepool.d20.lowest(2)}[edge]
    return die.map(lambda face: "success" if face + bonus >= target else "failure")


def pathfinder(bonus, target, _):
    def degree(face):
        step = sum(face + bonus >= least for least in (target - 9, target, target + 10))
        return DEGREES[max(0, min(3, step + (face == 20) - (face == 1)))]

    return icepool.d20.map(degree)


def fate(bonus, target, _):
    def shifts(by):
        return "failure" if by < 0 else "tie" if by == 0 else "success" if by < 3 else "success_with_style"

    return (4 @ icepool.Die([-1, 0, 1]) + bonus - target).map(shifts)


def apocalypse(bonus, *_):
    return (2 @ icepool.d6 + bonus).map(
        lambda total: "miss" if total < 7 else "weak_hit" if total < 10 else "strong_hit"
    )


@pytest.mark.parametrize(
    ("key", "written_again", "bonus", "target", "edge"),
    [
        ("dnd5e_srd", fifth, 3, 15, 0),
        ("dnd5e_srd", fifth, -1, 20, 1),
        ("dnd5e_srd", fifth, 9, 10, -1),
        ("pf2e", pathfinder, 7, 15, 0),
        ("pf2e", pathfinder, 0, 30, 0),
        ("pf2e", pathfinder, 20, 11, 0),
        ("fate", fate, 2, 2, 0),
        ("fate", fate, 0, -1, 0),
        ("pbta", apocalypse, 1, None, 0),
        ("pbta", apocalypse, -2, None, 0),
    ],
)
def test_the_odds_and_the_frequencies_match_icepool(key, written_again, bonus, target, edge):
    die = written_again(bonus, target, edge)
    exact = {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}
    check = SystemCheck(
        built_in_systems()[key], CheckInput(modifiers=(Part(bonus, "bonus"),), target=target, edge=edge)
    )

    dice = SeededDice(key.encode())
    seen = Counter(check.resolve(dice).outcome for _ in range(ROLLS))

    assert {outcome: chance for outcome, chance in check.odds().outcomes.items() if chance} == exact
    assert seen.keys() <= exact.keys()
    for outcome, chance in exact.items():
        assert abs(seen[outcome] - ROLLS * chance) <= 4 * sqrt(ROLLS * chance * (1 - chance))
