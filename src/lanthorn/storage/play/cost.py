"""What model calls cost in US dollars. A call whose price is not known has no cost, which is never the same as $0."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from lanthorn import limits
from lanthorn.schema import ResponseModel

Dollars = Annotated[float, Field(ge=0, le=limits.INTEGER, allow_inf_nan=False)]

_DECIMALS = 10


class Cost(ResponseModel):
    """The cost of some model calls."""

    cost_usd: Dollars | None = None
    """The sum for the `priced_calls`, or null if there are none."""
    priced_calls: int = Field(default=0, ge=0, le=limits.INTEGER)
    """How many of the calls had a known price. If that is not all of them, they cost more than `cost_usd` says."""


def add_dollars(costs: Iterable[float | None]) -> float | None:
    """Return the sum of the costs that are known, or None if none is."""
    known = [cost for cost in costs if cost is not None]
    return min(round(sum(known), _DECIMALS), limits.INTEGER) if known else None


def total_cost(costs: Iterable[float | None]) -> Cost:
    """Return the cost of some calls, from the cost of each."""
    known = [cost for cost in costs if cost is not None]
    return Cost(cost_usd=add_dollars(known), priced_calls=len(known))


def format_dollars(dollars: float) -> str:
    """Write an amount as `$1.25`, or as `$0.0042` where cents would hide it."""
    if 0 < dollars < 0.0001:
        return "under $0.0001"
    return f"${dollars:.4f}" if 0 < dollars < 0.1 and round(dollars, 2) != dollars else f"${dollars:,.2f}"
