"""Dice rolls and SRD search, outside any campaign."""

from dataclasses import asdict

from pydantic import Field, StrictInt

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.library.results import Lookup, RuleResult
from lanthorn.operations.core.idempotency import store_response
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.rolls import roll_dice
from lanthorn.rules.dice import Die
from lanthorn.schema import ResponseModel, StrictModel, Text


class RollRequest(StrictModel):
    """Dice notation, and perhaps the faces of physical dice in the order rolled."""

    expression: Text
    faces: tuple[StrictInt, ...] | None = Field(default=None, max_length=limits.DICE_IN_ROLL)


class Rolled(ResponseModel):
    """A roll in its canonical form, with every die."""

    expression: str
    total: int
    dice: tuple[Die, ...]
    label: str | None


class SrdQuery(StrictModel):
    """A rules question."""

    query: Text = Field(min_length=1, max_length=limits.QUERY)
    limit: int = Field(default=5, ge=1, le=limits.SNIPPETS)


@mcp_tool(
    "rolls",
    "Roll dice notation such as 2d6+3, 4d6kh3 or 4dF, and get the total and every die. Give `faces` only for dice "
    "that a player really rolled. No campaign logs it: to keep a roll, record a roll.recorded event.",
    name="roll_dice",
)
@operation("POST /rolls", "rpg.rules.read")
def make_roll(runtime: Runtime, caller: Caller, request: RollRequest) -> Rolled:
    """Roll dice notation, on fresh dice or on given faces."""
    # Nothing is logged, but a repeated idempotency key gets the same roll.
    return store_response(runtime, caller, Rolled(**asdict(roll_dice(request.expression, request.faces))))


@mcp_tool(
    "reads",
    "Look up a rule, spell, monster, item or condition in the fifth-edition SRD, by name or with a question. The "
    "results are quoted passages with citations, the best first.",
)
@operation("GET /rules/search", "rpg.rules.read")
def search_rules(runtime: Runtime, caller: Caller, request: SrdQuery) -> Lookup:
    """Find passages of the SRD."""
    return runtime.library.lookup(request.query, request.limit)


@operation("GET /rules/passages/{snippet_id}", "rpg.rules.read")
def get_passage(runtime: Runtime, caller: Caller, snippet_id: str) -> RuleResult:
    """Read the passage that a citation names."""
    return runtime.library.passage(snippet_id)
