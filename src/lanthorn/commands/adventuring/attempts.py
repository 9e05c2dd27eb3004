"""Resolves an adventure's choices, and checks whose outcomes (stakes) are fixed before the roll."""

from dataclasses import replace

from lanthorn.campaign.adventure.format import Choice
from lanthorn.campaign.adventure.outcomes import ChoiceRoll, Stakes
from lanthorn.campaign.events.adventure import EdgeChanged, StakesChanged
from lanthorn.commands.adventuring.journey import resolve_outcome
from lanthorn.commands.adventuring.outcomes import mark
from lanthorn.commands.adventuring.spells_and_items import spend_means
from lanthorn.commands.characters.downtime import Trade, apply_trade
from lanthorn.commands.characters.heroes import heroes_of, revise_hero
from lanthorn.commands.combat.resolve import make_move
from lanthorn.commands.draft import Draft
from lanthorn.rules.dnd5e.events import CheckRolled
from lanthorn.rules.dnd5e.state.moves import Check


def take_choice(
    draft: Draft, actor: str, choice: Choice, person_id: str | None = None, means: str | None = None
) -> None:
    """Carry out a choice. Its check, if any, is rolled unless a spell or item (`means`) replaces it."""
    pay(draft, actor, choice.costs)
    if means:
        spend_means(draft, actor, means)
    mark(draft, choice.id)
    if choice.roll and choice.failure and not means:
        stakes = Stakes(actor=actor, success=choice.outcome, failure=choice.failure)
        roll_with_stakes(draft, check_for(draft, actor, choice.roll, person_id), stakes)
    else:
        resolve_outcome(draft, choice.outcome, actor)


def pay(draft: Draft, actor: str, copper: int) -> None:
    """Take what something costs, if anything, from a hero's purse."""
    if copper:
        revise_hero(draft, actor, apply_trade(heroes_of(draft.state)[actor], Trade(pay=copper)), "system")


def check_for(draft: Draft, actor: str, roll: ChoiceRoll, person_id: str | None = None) -> Check:
    """Build a check at the campaign's difficulty, with advantage or disadvantage from the NPC's attitude."""
    check = Check(actor=actor, **{**dict(roll), "dc": draft.session_zero.dc(roll.dc)})
    if person_id and (person := draft.state.people_here.get(person_id)):
        attitude = draft.state.attitude_of(person_id)
        if attitude in ("friendly", "hostile"):
            reason = f"{person.name} is {attitude}"
            return check.with_edge("advantage" if attitude == "friendly" else "disadvantage", reason)
    return check


def roll_with_stakes(draft: Draft, check: Check, stakes: Stakes) -> None:
    """Record the stakes and roll the check. It spends any stored advantage, and may wait for a die."""
    if edge := draft.state.game.edge:
        check = replace(check, advantage=(*check.advantage, edge.reason))
        draft.stage(EdgeChanged(None))
    draft.stage(StakesChanged(stakes))
    make_move(draft, check)
    settle_stakes(draft)


def settle_stakes(draft: Draft) -> None:
    """Apply the outcome of the staked check once it is rolled. A cancelled roll counts as a failure."""
    if (stakes := draft.state.game.stakes) is None or draft.table.waiting:
        return
    latest = (each.event for each in reversed(draft.staged))
    rolled = next((it for it in latest if isinstance(it, CheckRolled | StakesChanged)), None)
    draft.stage(StakesChanged(None))
    has_succeeded = isinstance(rolled, CheckRolled) and rolled.success
    resolve_outcome(draft, stakes.success if has_succeeded else stakes.failure, stakes.actor)
