"""Holds an MCP client in a solo campaign to the built-in DM's bounds, since nobody reviews its changes there.

A client has no turns, so each bound applies to one call. With `mcp_auto_commit` on, a client is trusted as a person is.
"""

from lanthorn.auth.caller import Caller
from lanthorn.campaign.state import State
from lanthorn.campaign.world.authority import Authority
from lanthorn.campaign.world.ledger import Loot, fund_of
from lanthorn.campaign.world.money import GOLD
from lanthorn.commands.characters.grants import Grant, may_grant
from lanthorn.commands.characters.heroes import find_hero, heroes_of, party_level
from lanthorn.commands.draft import Draft
from lanthorn.dm.tools import bounds
from lanthorn.errors import ForbiddenError
from lanthorn.rules.dnd5e.characters.inventory import format_coins
from lanthorn.rules.dnd5e.state import moves


def is_bounded(draft: Draft, caller: Caller) -> bool:
    """Say whether a caller's changes apply at once only because the campaign is solo."""
    is_trusted = caller.source != "mcp" or Authority(**draft.campaign.authority).mcp_auto_commit
    return not is_trusted and may_grant(draft, caller.source)


def grant_bound(draft: Draft, caller: Caller, name: str, grant: Grant) -> str | None:
    """Return the bound that a reward is past, if any, so that it can wait for review. Too much harm is refused."""
    if not is_bounded(draft, caller):
        return None
    hero_id, hero = find_hero(draft.state, name)
    bounds.count_exhaustion(bounds.Totals(), draft.table.creatures[hero_id], grant.exhaustion)
    return bounds.count_reward(bounds.Totals(), hero_id, hero, grant)


def require_bounded_move(draft: Draft, caller: Caller, move: moves.Move) -> None:
    """Refuse a game master's move that the built-in DM could not make."""
    if not is_bounded(draft, caller):
        return
    match move:
        case moves.Hurt() | moves.Heal() if move.amount > (most := bounds.most_harm(level := party_level(draft.state))):
            raise _past(f"For a party of level {level}, one move can deal or heal at most {most} hit points.")
        case moves.SetCondition(condition="exhaustion", present=True):
            bounds.count_exhaustion(bounds.Totals(), draft.table.find(move.target), 1)
        case moves.EndEncounter(winner="party") if draft.table.encounter:
            bounds.require_beatable(draft, "End it with no `winner`.")
        case moves.Correct():
            raise _past("A correction goes past every rule. Use `damage`, `heal` or `condition`.")


def require_bounded_hero(draft: Draft, caller: Caller, level: int) -> None:
    """Refuse a new hero who is of a higher level than the party that they would join."""
    if is_bounded(draft, caller) and heroes_of(draft.state) and level > (most := party_level(draft.state)):
        raise _past(f"A new hero can be at most of the party's level, which is {most}.")


def require_bounded_changes(draft: Draft, caller: Caller) -> None:
    """Refuse staged changes that give more treasure or XP than the DM may, or a house rule that changes the dice."""
    if not is_bounded(draft, caller):
        return
    before, after = draft.base, draft.state
    for key, rule in after.game.house.rules.items():
        if rule.effect and rule.effect != getattr(before.game.house.rules.get(key), "effect", None):
            raise _past("A house rule with an `effect` changes the dice. Leave the effect out.")
    heroes = heroes_of(before)
    for key, hero in heroes.items():
        gained = heroes_of(after)[key].build.xp - hero.build.xp
        if gained > 0 and (bound := bounds.count_reward(bounds.Totals(), key, hero, Grant(xp=gained))):
            raise _past(bound)
    most = sum(bounds.most_treasure(hero.build.level) for hero in heroes.values())
    if heroes and _treasure(after) - _treasure(before) > most:
        raise _past(f"This party can be given at most {format_coins(most)} of treasure at once.")


def _treasure(state: State) -> int:
    """Return the worth in copper of the heroes' belongings, the party's fund and the loot that nobody has taken."""
    entries = state.game.ledger.values()
    untaken = (it.worth for it in entries if isinstance(it, Loot) and it.status in ("hidden", "party"))
    loot = sum(worth.hundredths for worth in untaken if worth and worth.currency == GOLD)
    return loot + fund_of(entries)[GOLD] + sum(bounds.wealth(hero.build) for hero in heroes_of(state).values())


def _past(bound: str) -> ForbiddenError:
    return ForbiddenError(f"{bound} To go further, the player must turn `mcp_auto_commit` on.", code="needs_review")
