"""Mechanics as people word them."""

from fractions import Fraction

import pytest

from lanthorn.errors import DiceError
from lanthorn.rules.number_parts import Part
from lanthorn.rules.systems.checks import CheckInput, SystemCheck
from lanthorn.rules.systems.simple_sheets import SystemSheet, find_resource
from lanthorn.rules.systems.validation import list_unautomated
from tests.rules.systems.test_mechanics import MIGHT, rolled, system

pytestmark = pytest.mark.unit


def bands(*starts):
    return [{"name": "worst"}, *({"name": f"from {least}", "min": least} for least in starts)]


@pytest.mark.parametrize(
    "formula",
    [
        "1d20 + modifier vs DC",
        "Roll 1d20 + ability modifier + proficiency bonus against target number",
        "d20+mod>=DC",
        "1d20 + attribute_modifier + skill_rank",
        "1d20 + modifier + modifier",
        "1d20 vs. difficulty",
    ],
)
def test_a_formula_may_name_its_target_and_the_parts_of_its_bonus(formula):
    assert rolled(system(formula=formula), [10], 3, target=13) == (13, "success", 0)


@pytest.mark.parametrize("formula", ["1d20 + modifier vs 15", "d20+mod>=15", "1d20 vs DC 15", "1d20>=15"])
def test_a_number_at_the_end_is_the_usual_target(formula):
    assert rolled(system(formula=formula), [10], 3) == (13, "failure", -2)


@pytest.mark.parametrize("formula", ["1d100 <= skill", "d100 under skill rating", "1d100 vs skill"])
def test_rolling_under_a_skill_is_no_count_of_successes(formula):
    assert rolled(system("percentile", formula, "roll_under"), [61], 60) == (61, "failure", -1)


@pytest.mark.parametrize(
    ("formula", "position"),
    [("Roll 1d20 + skill rank + luck vs DC", 25), ("1d20<=10", 4), ("1d20 vs luck", 5), ("(pool + luck)d6", 8)],
)
def test_a_fault_is_found_where_it_was_written(formula, position):
    with pytest.raises(DiceError) as refused:
        system(formula=formula)
    assert refused.value.position == position


def test_an_attribute_keeps_a_name_that_could_be_a_bonus():
    geared = system(formula="1d20 + gear + modifier", parts={"attributes": [MIGHT | {"name": "Gear"}]})
    assert rolled(geared, [5], 3)[0] == 18


@pytest.mark.parametrize(
    ("formula", "threshold"),
    [
        ("attribute + skill d6", 5),
        ("(attribute + skill + gear)d6", 5),
        ("Nd6", "5+"),
        ("Nd6", "5 or higher"),
        ("Nd6>=5", 5),
        ("Nd6>4", 5),
        ("Nd6 vs difficulty", 5),
    ],
)
def test_pools_worded_differently_are_the_same_pool(formula, threshold):
    pool = system("dice_pool", formula, "count_successes", success_threshold=threshold)
    assert (rolled(pool, [5, 4, 6], 3), list_unautomated(pool)) == ((2, "success", 1), [])


def test_an_exploding_pool_still_counts():
    assert rolled(system("dice_pool", "Nd10!", "count_successes", success_threshold=8), [10, 8, 3], 2)[0] == 2


@pytest.mark.parametrize(
    ("mechanic", "faces", "target", "outcome"),
    [
        ({"formula": "2d6", "success_threshold": 7, "outcomes": bands(7, 10)}, [4, 4], None, "from 7"),
        ({"formula": "1d20", "outcomes": bands(-9, 0, 10)}, [12], 15, "from -9"),
        ({"formula": "1d20", "success_threshold": 10, "outcomes": bands(1)}, [10], None, "worst"),
        (
            {"formula": "2d6", "success": "count_successes", "success_threshold": 6, "outcomes": bands(1, 2)},
            [6, 1],
            None,
            "from 1",
        ),
    ],
)
def test_bands_show_whether_they_are_totals_or_margins(mechanic, faces, target, outcome):
    assert rolled(system(**mechanic), faces, target=target)[1] == outcome


def test_the_highest_of_no_dice_is_the_lower_of_two():
    check = SystemCheck(
        system("dice_pool", "Nd6", "highest_wins", outcomes=bands(4, 6)), CheckInput(modifiers=(Part(0, "none"),))
    )
    assert check.odds().outcomes == {"worst": Fraction(3, 4), "from 4": Fraction(2, 9), "from 6": Fraction(1, 36)}


def test_double_zero_is_a_hundred():
    assert rolled(system("percentile", "d%", "roll_under", critical_failure="00"), [100], target=120)[1] == "failure"


@pytest.mark.parametrize(("formula", "faces"), [("draw 1 tarot card", [3]), ("Draw two cards, keep highest", [3, 1])])
def test_a_draw_may_be_spelled_out(formula, faces):
    assert rolled(system("card", formula), faces)[0] == 4


def test_a_narrative_formula_may_be_sentences():
    assert rolled(system("narrative", "Say what you do; the GM decides."), [50])[1] == "success"


def test_a_kind_is_read_in_any_case():
    mechanic = system("Dice Pool", "2d6", "MEET-OR-BEAT").core_mechanic
    assert (mechanic.type, mechanic.success_type) == ("dice_pool", "meet_or_beat")


@pytest.mark.parametrize(("calculation", "most"), [("10 + MGT modifier", 15), ("max(1, Might - 12)", 1)])
def test_a_calculation_takes_spaced_names_and_functions(calculation, most):
    blood = {"name": "Blood", "abbreviation": "B", "calculation": calculation}
    game = system(parts={"attributes": [MIGHT | {"modifier_formula": "score / 2"}], "resources": [blood]})
    assert SystemSheet.of(game, {}).maximum(find_resource(game, "Blood")) == most


def test_an_unknown_name_is_answered_with_every_attribute():
    attributes = [MIGHT | {"name": f"Virtue {letter}", "abbreviation": f"V{letter}"} for letter in "abcdefgh"]
    with pytest.raises(DiceError, match=r"modifier, level, va, virtue_a, vb, .* virtue_h, and an attribute with _mod"):
        system(formula="1d20 + luck", parts={"attributes": attributes})
