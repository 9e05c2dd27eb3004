"""Passing a player's words and wishes to a human game master."""

from lanthorn.auth.caller import Caller
from lanthorn.campaign.events.table_talk import RestRequested
from lanthorn.commands.characters.downtime import RestCall, resting_ids
from lanthorn.commands.characters.heroes import require_downtime
from lanthorn.commands.draft import Draft
from lanthorn.commands.rights import heroes_in_order, may_act_for
from lanthorn.rules.dnd5e.sheets.usable_powers import HIT_DICE


def speaker_of(caller: Caller, draft: Draft) -> str:
    """Give the name that the group knows a player by: that of their hero, if they have just the one."""
    own = [it for it in heroes_in_order(caller, draft) if not it.is_npc and may_act_for(caller, draft, it.id)]
    return own[0].name if len(own) == 1 else caller.user_name


def request_rest(draft: Draft, speaker: str, call: RestCall) -> None:
    """Ask the game master for a rest."""
    require_downtime(draft)
    hit_dice = {draft.table.find(name).id: count for name, count in call.hit_dice.items() if count}
    draft.stage(RestRequested(speaker, call.length, hit_dice if call.length == "short" else {}), "user")


def with_requested_hit_dice(draft: Draft, call: RestCall) -> RestCall:
    """Add to the game master's short rest the Hit Dice that players asked to spend, as far as they still have them."""
    if call.length != "short":
        return call
    asked = {key: count for request in draft.state.game.rest_requests for key, count in request.hit_dice.items()}
    resting = (draft.table.creatures[key] for key in resting_ids(draft, call) if key in asked)
    wanted = {hero.id: min(asked[hero.id], hero.left(HIT_DICE)) for hero in resting}
    given = {draft.table.find(name).id: count for name, count in call.hit_dice.items()}
    return call.model_copy(update={"hit_dice": wanted | given})
