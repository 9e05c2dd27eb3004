"""The DM's tools for fifth-edition ability checks and saving throws."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from lanthorn.commands.combat.npc_moves import Name
from lanthorn.commands.combat.resolve import make_check, make_move
from lanthorn.commands.world.npcs import bring_into_play
from lanthorn.dm.tools.context import ToolContext
from lanthorn.dm.tools.declaration import AS_ID, AbilityName, Reason, Result, tool
from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.combat.checks_and_saves import label_of
from lanthorn.rules.dnd5e.state.moves import Check
from lanthorn.rules.terms import Skill
from lanthorn.schema import StrictModel


class SaveCall(StrictModel):
    """The arguments of `saving_throw`."""

    actor_id: Name | None = None
    ability: AbilityName | None = None
    dc: int = Field(ge=1, le=30)
    edge: Literal["advantage", "disadvantage"] | None = None
    reason: Reason | None = None


class CheckCall(SaveCall):
    """The arguments of `ability_check`."""

    skill: Annotated[Skill | None, AS_ID] = None
    tool: Annotated[Name | None, AS_ID] = None
    cost: Literal["action", "bonus_action"] | None = None


@tool(essential=True, advanced=("edge", "reason", "tool"))
def ability_check(context: ToolContext, call: CheckCall) -> Result:
    """Roll a skill, ability or `tool` check for the hero or any `actor_id`.

    In a fight, an improvised action has a `cost`.
    """
    check = Check(actor="", skill=call.skill, ability=call.ability, dc=call.dc, cost=call.cost, tool=call.tool)
    return _roll(context, call, check)


@tool(unlisted=("reason",))
def saving_throw(context: ToolContext, call: SaveCall) -> Result:
    """Roll a save that deals no damage and imposes no condition."""
    return _roll(context, call, Check(actor="", kind="save", ability=call.ability, dc=call.dc))


def _roll(context: ToolContext, call: SaveCall, check: Check) -> Result:
    if (name := call.actor_id or context.turn.actor) is None:
        raise IllegalError("This campaign has no character to roll for. Narrate without a roll.")
    actor = bring_into_play(context.draft, name)
    check = replace(check, actor=actor.id).with_edge(call.edge, call.reason or "the DM's ruling")
    context.require_first_roll(actor.id, label_of(check))
    if check.cost and not actor.is_npc:
        context.require_the_players_word()
    if actor.rolls_own_dice:
        make_move(context.draft, check)
        result: Result = {"message": "The player rolls this die. Ask for it, and say nothing of how it goes."}
    else:
        rolled = make_check(context.draft, check)
        faces = {"d20": rolled.test.roll.total, "total": rolled.test.total} if rolled.test else {}
        result = {"success": rolled.success, **faces}
    context.rolled.add((actor.id, label_of(check)))
    return result


TOOLS = (ability_check, saving_throw)
