"""Dice rolls and SRD search, outside any campaign."""

from dataclasses import asdict

from pydantic import Field, StrictInt

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.library.results import Lookup, RuleResult
from lanthorn.operations.core.idempotency import Idempotency
from lanthorn.operations.core.operation import needs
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


@needs("rpg.rules.read")
def make_roll(runtime: Runtime, caller: Caller, request: RollRequest) -> Rolled:
    """Roll dice. Nothing is logged, but a repeated key gets the same roll."""
    once, rolled = Idempotency(caller, "rolls", request, Rolled), roll_dice(request.expression, request.faces)
    with runtime.database.write() as connection:
        return once.earlier(connection) or once.keep(connection, Rolled(**asdict(rolled)))


@needs("rpg.rules.read")
def search_rules(runtime: Runtime, caller: Caller, request: SrdQuery) -> Lookup:
    """Quoted passages of the SRD."""
    return runtime.library.lookup(request.query, request.limit)


@needs("rpg.rules.read")
def get_passage(runtime: Runtime, caller: Caller, snippet_id: str) -> RuleResult:
    """The passage that a citation names."""
    return runtime.library.passage(snippet_id)
