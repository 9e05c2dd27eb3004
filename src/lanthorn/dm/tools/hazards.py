"""The DM's tools for traps, falls, improvised blows, healing and conditions."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from lanthorn.campaign.adventure.outcomes import Notation
from lanthorn.commands.combat.fight_loop import fight_move
from lanthorn.commands.world.npcs import bring_into_play
from lanthorn.dm.tools.bounds import count_dice, count_exhaustion
from lanthorn.dm.tools.context import ToolContext
from lanthorn.dm.tools.declaration import AS_ID, AbilityName, Reason, Result, Targets, tool
from lanthorn.rules.dnd5e.core.durations import ROUNDS_IN
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.hidden_creatures import UNSEEN
from lanthorn.rules.dnd5e.state.moves import Hazard, Move, RolledHeal, SetCondition
from lanthorn.rules.terms import Condition, DamageType
from lanthorn.schema import StrictModel

Minutes = Annotated[float, Field(gt=0, le=525_600)]


class SaveArgs(StrictModel):
    """A saving throw that avoids a condition."""

    ability: AbilityName
    dc: int = Field(ge=1, le=30)


class DamageSave(SaveArgs):
    """A saving throw against damage."""

    on_success: Literal["half", "none"] = "half"


class HealCall(StrictModel):
    """The arguments of `heal`."""

    targets: Targets
    dice: Notation
    reason: Reason


class DamageCall(HealCall):
    """The arguments of `damage`."""

    type: Annotated[DamageType, AS_ID]
    save: DamageSave | None = None
    condition: Annotated[Condition | None, AS_ID] = None
    minutes: Minutes | None = None


class ConditionCall(StrictModel):
    """The arguments of `set_condition`."""

    targets: Targets
    condition: Annotated[Condition, AS_ID]
    reason: Reason
    minutes: Minutes | None = None
    remove: bool = False
    save: SaveArgs | None = None


@tool(essential=True)
def damage(context: ToolContext, call: DamageCall) -> Result:
    """Hurt heroes or NPCs by a trap, a fall (1d6 for 10 feet) or an improvised blow.

    Whoever fails the `save`, or has none, also gets any `condition`, for `minutes`.
    """
    targets = _targets(context, call.targets)
    count_dice(context, "damage", call.dice, targets)
    hazard = _hazard(context, call, targets)
    is_halved = call.save is not None and call.save.on_success == "half"
    return _apply(context, targets, replace(hazard, dice=call.dice, type=call.type, half_on_save=is_halved))


@tool()
def heal(context: ToolContext, call: HealCall) -> Result:
    """Restore hit points, as a healer does. A hero's spell or potion goes by `hero_move`."""
    targets = _targets(context, call.targets)
    count_dice(context, "healing", call.dice, targets)
    return _apply(context, targets, RolledHeal(tuple(target.id for target in targets), call.dice))


@tool()
def set_condition(context: ToolContext, call: ConditionCall) -> Result:
    """Impose a condition or exhaustion, or `remove` it. With no `minutes` it stays."""
    targets = _targets(context, call.targets)
    if call.remove:
        return _apply(context, targets, *(SetCondition(it.id, call.condition, present=False) for it in targets))
    return _apply(context, targets, _hazard(context, call, targets))


def _targets(context: ToolContext, names: Targets) -> list[Creature]:
    return list({it.id: it for it in (bring_into_play(context.draft, name) for name in names)}.values())


def _hazard(context: ToolContext, call: DamageCall | ConditionCall, targets: list[Creature]) -> Hazard:
    for target in targets if call.condition == "exhaustion" else ():
        count_exhaustion(context.totals, target, 1)
    return Hazard(
        targets=tuple(target.id for target in targets),
        reason=UNSEEN if context.draft.is_private else call.reason,
        save=call.save.ability if call.save else None,
        dc=call.save.dc if call.save else None,
        condition=call.condition,
        rounds=max(1, round(call.minutes * ROUNDS_IN["minute"])) if call.minutes else None,
    )


def _apply(context: ToolContext, targets: list[Creature], *moves: Move) -> Result:
    """Make the moves. In a fight they may resolve the hero's improvised action, so that their turn can end."""
    for move in moves:
        fight_move(context.draft, move)
    fight = context.draft.table.encounter
    context.hero_has_acted |= bool(fight and fight.turn.actions and any(it.side == "foes" for it in targets))
    return {}


TOOLS = (damage, heal, set_condition)
