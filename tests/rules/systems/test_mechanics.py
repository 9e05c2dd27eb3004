"""The five kinds of mechanic, and what a definition may not say."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lanthorn.errors import DiceError, InvalidError, StorageError
from lanthorn.rules.dice import GivenDice, SeededDice
from lanthorn.rules.number_parts import Part
from lanthorn.rules.systems.built_in import built_in_systems
from lanthorn.rules.systems.checks import CheckInput, SystemCheck
from lanthorn.rules.systems.definitions import Definition
from lanthorn.rules.systems.simple_sheets import SystemSheet, find_resource, find_trait
from lanthorn.rules.systems.validation import check_definition, list_unautomated
from lanthorn.schema import validate_as

pytestmark = pytest.mark.unit

MIGHT = {"name": "Might", "abbreviation": "MGT", "min_value": 1, "max_value": 20, "default_value": 10}


def system(kind="d20", formula="1d20", success="meet_or_beat", parts=None, **mechanic):
    written = {"type": kind, "formula": formula, "success_type": success, **mechanic}
    definition = validate_as(Definition, {"name": "Test", "core_mechanic": written, **(parts or {})})
    check_definition(definition)
    return definition


def rolled(definition, faces, bonus=0, **attempt):
    check = SystemCheck(definition, CheckInput(modifiers=(Part(bonus, "bonus"),) if bonus else (), **attempt))
    result = check.resolve(dice := GivenDice(faces))
    dice.check_spent()
    return result.total, result.outcome, result.margin


@pytest.mark.parametrize(
    "formula", ["1d20", "d20 + modifier", "1d20+MOD", "1d20 + {modifier}", "1d20 + attribute + skill"]
)
def test_the_modifier_is_added_once_however_the_formula_names_it(formula):
    assert rolled(system(formula=formula), [10], 3, target=13) == (13, "success", 0)


@pytest.mark.parametrize(("face", "outcome", "margin"), [(44, "success", 1), (45, "success", 0), (46, "failure", -1)])
def test_rolling_under_includes_equality(face, outcome, margin):
    assert rolled(system("percentile", "1d100", "roll_under"), [face], target=45) == (face, outcome, margin)


def test_a_bonus_and_advantage_help_when_rolling_under():
    under = system("percentile", "d%", "roll_under")
    assert rolled(under, [50], 10, target=45) == (50, "success", 5)
    assert rolled(under, [80, 30], target=45, edge=1) == (30, "success", 15)


@pytest.mark.parametrize(
    ("formula", "threshold", "bonus"),
    [("5d6", 5, 0), ("3d6", 5, 2), ("Nd6", 5, 5), ("(pool)d6>=5", None, 5), ("5d6>4", None, 0)],
)
def test_a_pool_counts_its_successes(formula, threshold, bonus):
    pool = system("dice_pool", formula, "count_successes", success_threshold=threshold)
    assert rolled(pool, [6, 5, 4, 1, 5], bonus, target=2) == (3, "success", 1)


@pytest.mark.parametrize(
    ("mechanic", "faces", "note"),
    [
        (("dice_pool", "Nd6", "highest_wins"), [1, 4], "pool +2: Prowl"),
        (("percentile", "1d100", "roll_under"), [4], "target +2: Prowl"),
    ],
)
def test_a_bonus_that_goes_elsewhere_is_not_shown_as_added_to_the_total(mechanic, faces, note):
    result = SystemCheck(system(*mechanic), CheckInput(rating=(Part(2, "Prowl"),))).resolve(GivenDice(faces))
    assert (result.total, result.modifiers, result.notes) == (4, (), (note,))


def test_an_empty_pool_fails():
    assert rolled(system("dice_pool", "(pool)d6", "count_successes", success_threshold=5), []) == (0, "failure", -1)


def test_the_highest_die_is_read_against_bands():
    bands = [{"name": "bad", "max": 3}, {"name": "mixed", "min": 4, "max": 5}, {"name": "good", "min": 6}]
    assert rolled(system("dice_pool", "3d6", "highest_wins", outcomes=bands), [2, 5, 4])[:2] == (5, "mixed")


@pytest.mark.parametrize(
    ("critical", "face", "outcome"), [(20, 20, "success"), ("Natural 19-20", 19, "success"), (20, 19, "failure")]
)
def test_a_critical_wins_whatever_the_total(critical, face, outcome):
    assert rolled(system(critical_success=critical), [face], target=30)[1] == outcome


def test_a_critical_in_words_is_kept_with_a_warning():
    assert "critical_success is only a description" in list_unautomated(system(critical_success="doubles"))[0]


def test_custom_dice_show_their_faces():
    boost = system("dice_pool", "2d[boost]", parts={"custom_dice": {"boost": ["", {"label": "star", "value": 2}]}})
    check = SystemCheck(boost, CheckInput(target=2))
    result = check.resolve(GivenDice([2, 1]))
    assert (result.total, result.shown) == (2, ("star", "blank"))
    assert check.odds().outcomes["success"] == Fraction(3, 4)


def test_the_odds_of_a_draw_count_the_cards_that_have_gone():
    aces = [f"Ace of {suit}" for suit in ("clubs", "hearts")]
    assert SystemCheck(system("card", "card"), CheckInput(target=14, discarded=aces)).odds().outcomes[
        "success"
    ] == Fraction(2, 50)


def test_a_narrative_mechanic_asks_the_oracle():
    assert rolled(system("narrative", "the table decides"), [50])[:2] == (50, "success")


def test_a_sheet_works_out_modifiers_ranks_and_resources():
    pathfinder = built_in_systems()["pf2e"]
    sheet = SystemSheet.of(
        pathfinder, {"level": 3, "attributes": {"dex": 9, "CON": 14}, "skills": {"stealth": "expert"}}
    )
    assert [part.amount for part in sheet.bonus(find_trait(pathfinder, "Stealth"))] == [-1, 7]
    assert sheet.held(find_resource(pathfinder, "hp")) == 38


@pytest.mark.parametrize(
    ("formula", "position"),
    [
        ("__import__('os')", 0),
        ("1d20 + luck", 7),
        ("1d20 +", 6),
        ("1d20 ** 9", 6),
        ("1d20; 1", 4),
        ("2d[boost]", 3),
        ("7", 0),
    ],
)
def test_a_bad_formula_is_refused_with_its_position(formula, position):
    with pytest.raises(DiceError, match=r"core_mechanic\.formula") as refused:
        system(formula=formula)
    assert refused.value.position == position


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"attributes": [MIGHT | {"default_value": 30}]}, "in that order"),
        ({"attributes": [MIGHT, MIGHT]}, "two of them"),
        ({"attributes": [MIGHT | {"modifier_formula": "10 / (score - 5)"}]}, "modifier_formula"),
        ({"attributes": [MIGHT | {"modifier_formula": "1d4"}]}, "cannot roll dice"),
        ({"skills": [{"name": "Lifting", "linked_attribute": "Might"}]}, "no attribute 'Might'"),
        ({"resources": [{"name": "Blood", "abbreviation": "B", "calculation": "MGT * 2"}]}, "'MGT' is not a name"),
    ],
)
def test_a_definition_must_hang_together(parts, cause):
    with pytest.raises(InvalidError, match=cause):
        system(parts=parts)


@pytest.mark.parametrize(("least", "cause"), [(5, "overlap"), (7, "leave a gap")])
def test_bands_must_meet(least, cause):
    with pytest.raises(InvalidError, match=cause):
        system(outcomes=[{"name": "low", "max": 5}, {"name": "high", "min": least}])


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from([*"0129d+-*/()!<>=%F[]{} ", "pool", "card", "modifier", "kh", "d6", "2d10", "draw "]),
        min_size=1,
        max_size=7,
    ),
    st.sampled_from(["d20", "dice_pool", "percentile", "card", "narrative"]),
    st.sampled_from(["meet_or_beat", "roll_under", "count_successes", "highest_wins"]),
    st.integers(-3, 5),
    st.sampled_from([-1, 0, 1]),
)
def test_any_formula_is_rolled_or_refused(pieces, kind, success, bonus, edge):
    try:
        check = SystemCheck(
            system(kind, "".join(pieces), success), CheckInput(modifiers=(Part(bonus, "b"),), target=3, edge=edge)
        )
        assert check.resolve(SeededDice(b"any")).outcome in ("success", "failure")
    except InvalidError:
        return


def test_fifth_edition_has_its_abilities_skills_and_resources():
    fifth = built_in_systems()["dnd5e_srd"]
    assert (len(fifth.attributes), len(fifth.skills), [it.abbreviation for it in fifth.resources]) == (
        6,
        18,
        ["HP", "AC"],
    )


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "is missing"), ("fate: [", "is damaged"), ("{}", "lacks dnd5e_srd")]
)
def test_a_broken_file_of_built_ins_says_so(tmp_path, content, cause):
    file = tmp_path / "built_in.yaml"
    if content:
        file.write_text(content)
    with pytest.raises(StorageError, match=cause):
        built_in_systems(file)
