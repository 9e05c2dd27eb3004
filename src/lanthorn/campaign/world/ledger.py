"""The entries of the party's ledger of loot, gold and experience, and of the campaign's lore."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints

from lanthorn import limits
from lanthorn.campaign.markdown_comments import without_comments
from lanthorn.campaign.world.money import GOLD, Money, coin_named, read_money
from lanthorn.schema import STORABLE, StrictModel, Text, Title

XP = "XP"
"""The currency that experience is counted in. No other has capitals."""

Figure = Annotated[
    str, Field(coerce_numbers_to_str=True), StringConstraints(strip_whitespace=True, max_length=100), STORABLE
]
Quantity = Annotated[int, Field(ge=1, le=limits.INTEGER)]

_COINS = re.compile(
    r"(?:(?P<count>[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9}) ?)?"
    r"(?:(?P<coin>copper|silver|electrum|gold|platinum|[csegp]p)(?:s| pieces?| coins?)?|coins?|cash|money)"
    r"(?:\.?$|,| \(| in )",
    re.IGNORECASE,
)
_ONE = re.compile(r"1(?:\.0+)? ?(?:[csegp]p)?", re.IGNORECASE)


class Goods(StrictModel):
    """One line of a parcel. `est_value` is for one piece, and it and `currency` are free text."""

    name: Title
    qty: Quantity = 1
    est_value: Figure = ""
    currency: Figure = ""
    notes: Text = Field(default="", max_length=limits.DESCRIPTION)

    @property
    def worth(self) -> Money | None:
        """The value of all its pieces together, if its value is a number."""
        each = read_money(self.est_value, self.currency)
        return each.times(self.qty) if each else None

    @property
    def is_money(self) -> bool:
        """Whether it is coins, which go into a purse and not a pack."""
        return bool(_COINS.match(self.name)) and self.worth is not None

    def at_face_value(self) -> Self:
        """This line, valued by the coin that its name gives, if it gives one.

        300 "Silver pieces" with no value, or with a value of 1 in any coin, are worth 1 sp each. Any other bare number
        counts that coin, and a value that has its own currency stands.
        """
        found = _COINS.match(self.name)
        if not (found and (coin := coin_named(found["coin"] or ""))):
            return self
        each = read_money(self.est_value, self.currency)
        if not self.est_value or (_ONE.fullmatch(self.est_value) and each and each.currency in ("", GOLD)):
            count = int((found["count"] or "1").replace(",", ""))
            return self.model_copy(update={"est_value": str(1 if count == self.qty else count), "currency": coin})
        return self.model_copy(update={"currency": coin}) if each and not each.currency else self


class Loot(Goods):
    """Something found, or waiting to be. `holder` is who has claimed it."""

    kind: Literal["loot"] = "loot"
    id: str
    status: Literal["hidden", "party", "claimed", "sold"] = "party"
    holder: str | None = None


class Payment(StrictModel):
    """Money into or out of the party's fund, or experience for its members, in hundredths of its `currency`."""

    kind: Literal["gold", "xp"]
    id: str
    reason: str
    currency: str
    hundredths: int
    shares: Mapping[str, int] = {}
    """Each character's share, by name."""
    remainder: int = 0
    """What was left after dividing. Leftover money stays in the fund."""


LedgerEntry = Annotated[Loot | Payment, Field(discriminator="kind")]


class Article(StrictModel):
    """A page of the campaign's wiki."""

    title: Title
    body: Text = Field(default="", max_length=20_000)
    entry_type: Annotated[
        str, StringConstraints(strip_whitespace=True, to_lower=True, min_length=1, max_length=40), STORABLE
    ] = "note"
    """Such as `artifact`, `person`, `place`, `faction` or `history`."""
    secret: bool = False


class Lore(Article):
    """An article as it is kept."""

    id: str

    def without_comments(self) -> "Lore":
        """Give the article as players and the DM read it. Its comments are the game master's."""
        return self.model_copy(update={"body": without_comments(self.body)})


def is_hidden(entry: Loot | Payment | Lore) -> bool:
    """Whether it is kept from the players."""
    return entry.secret if isinstance(entry, Lore) else isinstance(entry, Loot) and entry.status == "hidden"


def fund_of(entries: Iterable[Loot | Payment]) -> Counter[str]:
    """What the party's fund holds, by currency."""
    fund = Counter[str]()
    for entry in entries:
        if isinstance(entry, Payment) and entry.kind == "gold":
            fund[entry.currency] += entry.hundredths
    return fund
