"""Parses a model's reply to a generator leniently, since it is seldom quite in the form that was asked for."""

import re
from typing import Any

from lanthorn import limits
from lanthorn.campaign.wording import truncate
from lanthorn.campaign.world.ledger import Goods
from lanthorn.campaign.world.money import GOLD, read_money
from lanthorn.errors import ModelError
from lanthorn.schema import is_storable

_COUNT = re.compile(r"[0-9][0-9,]{0,10}")
_COUNTED_NAME = re.compile(r"(?P<count>[0-9]{1,6}) ?[x\N{MULTIPLICATION SIGN}] +(?P<name>.+)", re.IGNORECASE)
_MOST_LINES = 12


def text_in(reply: dict[str, Any], *keys: str, length: int = 600) -> str:
    """The first of those keys that holds text or a number, on one line."""
    given = (reply.get(key) for key in keys)
    said = next((str(it) for it in given if isinstance(it, str | int | float) and not isinstance(it, bool)), "")
    return truncate(" ".join(said.split()), length) if is_storable(said) else ""


def goods_in(reply: dict[str, Any], currency: str) -> list[Goods]:
    """The reply's items. One with no name is dropped, and a reply with none is a `ModelError`."""
    listed = reply.get("items")
    lines = [{"name": it} if isinstance(it, str) else it for it in listed] if isinstance(listed, list) else []
    if goods := [_goods(line, currency) for line in lines if isinstance(line, dict) and text_in(line, "name", "item")]:
        return goods[:_MOST_LINES]
    raise ModelError("The model's reply had no items in it.", code="model_malformed_reply")


def _goods(line: dict[str, Any], usual_currency: str) -> Goods:
    name, count = text_in(line, "name", "item", length=limits.TITLE), _COUNT.search(text_in(line, "qty", "quantity"))
    qty = int(count[0].replace(",", "")) if count else 1
    if counted := _COUNTED_NAME.fullmatch(name):
        name, qty = counted["name"], int(counted["count"])
    value, currency = text_in(line, "est_value", "value", length=100), text_in(line, "currency", length=40)
    notes = text_in(line, "notes", "note", "description")
    goods = Goods(name=name, qty=max(1, min(qty, limits.INTEGER)), est_value=value, currency=currency, notes=notes)
    goods = goods.at_face_value() if usual_currency == GOLD else goods
    value, currency = goods.est_value, goods.currency or usual_currency
    if money := read_money(value, currency):
        value, currency = money.amount, money.currency or usual_currency
    return goods.model_copy(update={"est_value": value, "currency": currency})
