import pytest

from lanthorn.campaign.world.money import Money, read_money

pytestmark = pytest.mark.unit


@pytest.mark.parametrize(
    ("value", "currency", "money"),
    [
        ("1,200 gp", "", (120_000, "gp")),
        ("1 200", "Gold Pieces", (120_000, "gp")),
        ("15sp", "gp", (150, "gp")),
        ("2.5", "GP", (250, "gp")),
        ("~3", "platinum", (3_000, "gp")),
        ("50 each", "gp", (5_000, "gp")),
        ("$4.50", "", (450, "$")),
        ("40", "Credits", (4_000, "credits")),
        ("40 credits", "credits", (4_000, "credits")),
        ("7", "", (700, "")),
    ],
)
def test_an_amount_is_read_as_people_write_it(value, currency, money):
    assert read_money(value, currency) == Money(*money)


@pytest.mark.parametrize(
    "value", ["priceless", "", "2d6", "10-20", "1,5", "3 or so", "2 thousand", "0.5 cp", "-4", "1e9", "NaN"]
)
def test_anything_else_is_no_number(value):
    assert read_money(value, "gp") is None
