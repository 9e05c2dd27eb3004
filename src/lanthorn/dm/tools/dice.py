"""The DM's tools for leaving something to chance, in any game system."""

from dataclasses import replace

from lanthorn.campaign.adventure.outcomes import Notation
from lanthorn.campaign.events.dice import DiceRolled
from lanthorn.commands.checks import OracleQuestion, ask_oracle
from lanthorn.dm.tools.context import ToolContext
from lanthorn.dm.tools.declaration import Reason, Result, tool
from lanthorn.rules.dice import roll
from lanthorn.schema import StrictModel


class DiceCall(StrictModel):
    """The arguments of `roll_dice`."""

    expression: Notation
    reason: Reason
    secret: bool = False


@tool()
def roll_dice(context: ToolContext, call: DiceCall) -> Result:
    """Roll plain dice, as for a game of chance. It changes nothing."""
    with context.draft.dice() as dice:
        rolled = replace(roll(call.expression, dice), label=call.reason)
    context.draft.stage(DiceRolled(rolled, secret=call.secret), "model")
    return {"total": rolled.total, "faces": [die.face for die in rolled.dice]}


@tool()
def oracle(context: ToolContext, call: OracleQuestion) -> Result:
    """Leave a yes-or-no question of fact to the dice. The player sees the question."""
    context.require_first_roll("the oracle", call.question)
    context.rolled.add(("the oracle", call.question))
    return {"answer": ask_oracle(context.draft, call, "model").result.outcome}


TOOLS = (roll_dice, oracle)
