import pytest

from lanthorn.dm.narration_check.amounts import in_figures, stated_in

pytestmark = pytest.mark.unit


def test_numbers_are_read_in_words():
    text = "Two thousand three hundred and forty-five, a dozen, 1,200 and someone often"
    assert in_figures(text) == "2345, 12, 1200 and someone often"


@pytest.mark.parametrize(
    ("kind", "numbers"),
    [("hit points", {7, 12}), ("target", {13, 18}), ("damage", {4}), ("xp", {50}), ("coins", {300, 20, 320})],
)
def test_each_number_of_a_text_is_read_as_its_own_kind(kind, numbers):
    text = '{"hit_points": {"now": 7, "max": 12}, "save_dc": 13, "xp": 50, "sheet": "ac 18, 1d8+5 damage, 4 damage", '
    assert stated_in(text + '"purse": "3 gp 2 sp"}', kind) == numbers
