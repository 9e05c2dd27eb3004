"""Parses, formats and splits money. It is counted in hundredths of its currency, so gold is counted in copper."""

import re
from decimal import Decimal
from typing import NamedTuple

GOLD = "gp"

_COPPER_IN = {"cp": 1, "sp": 10, "ep": 50, "gp": 100, "pp": 1000}
_METALS = {"copper": "cp", "silver": "sp", "electrum": "ep", "gold": "gp", "platinum": "pp"}
_AMOUNT = re.compile(
    r"(?:~|about |approx\.? |c\. )?\s*(?P<before>[$£€¥]?)\s*"
    r"(?P<number>[0-9]{1,3}(?:[, ][0-9]{3}){1,3}(?:\.[0-9]{1,4})?|[0-9]{1,12}(?:\.[0-9]{1,4})?)"
    r"\s*(?P<after>[^\W\d_][^\W\d_ ]*(?: [^\W\d_]+)?\.?)?",
    re.IGNORECASE,
)


class Money(NamedTuple):
    """An amount of one currency."""

    hundredths: int
    currency: str

    def __str__(self) -> str:
        return f"{self.amount} {self.currency}".strip()

    @property
    def amount(self) -> str:
        """The number alone, such as `12.5`."""
        return f"{Decimal(self.hundredths).scaleb(-2).normalize():f}"

    def times(self, count: int) -> "Money":
        """Multiply the amount by `count`."""
        return Money(self.hundredths * count, self.currency)


def read_money(value: str, currency: str = "") -> Money | None:
    """Parse "1,200", "15 sp" or "$4.50". Return None for what is no number, such as "priceless" or "2d6"."""
    if not (found := _AMOUNT.fullmatch(" ".join(value.split()))):
        return None
    own = _unit((found["after"] or "").removesuffix("each"))
    if own and own not in _COPPER_IN and currency and own != _unit(currency):
        return None  # "3 or so" and "2 thousand" are not three and two.
    unit = own or _unit(currency) or found["before"]
    hundredths = Decimal(re.sub("[, ]", "", found["number"])) * _COPPER_IN.get(unit, 100)
    if hundredths != hundredths.to_integral_value():
        return None
    return Money(int(hundredths), GOLD if unit in _COPPER_IN else unit)


def coin_named(word: str) -> str | None:
    """The abbreviation of the coin that a word such as "Silver" or "sp" names."""
    return unit if (unit := _unit(word)) in _COPPER_IN else None


def split_evenly(amount: int, ways: int, unit: int = 1) -> tuple[int, int]:
    """An equal share in whole units, and what is left over."""
    share = amount // (ways * unit) * unit
    return share, amount - share * ways


def _unit(currency: str) -> str:
    word = re.sub(r"\s+(?:pieces?|coins?)$", "", " ".join(currency.casefold().split()).rstrip("."))
    return _METALS.get(word, word)
