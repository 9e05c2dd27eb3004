"""What the player can do next, from the adventure and from the engine's legal moves."""

from functools import partial

from lanthorn.campaign.state import State
from lanthorn.campaign.visibility import Viewer
from lanthorn.commands.fighting import fight_move
from lanthorn.commands.offers.fallen import fallen_offers
from lanthorn.commands.offers.fight import fight_offers
from lanthorn.commands.offers.offer import Offer
from lanthorn.commands.offers.powers import power_offers
from lanthorn.commands.offers.scene import scene_offers
from lanthorn.commands.offers.upkeep import successor_offers, upkeep_offers
from lanthorn.errors import IllegalError

__all__ = ["Offer", "find_offer", "offers_for"]


def offers_for(state: State, actor: str | None = None, viewer: Viewer = "player") -> list[Offer]:
    """Every offer: in a fight for whoever's turn it is, and otherwise for the actor or the first hero who is up."""
    if state.game.table.encounter or state.game.table.waiting:
        return list(fight_offers(state.game.table, viewer))
    if state.leader is None and any(hero.status == "dead" for hero in state.party):
        return list(successor_offers(state))
    up = sorted(
        (hero for hero in state.party if hero.status == "up" and hero.is_character), key=lambda hero: hero.is_npc
    )
    hero = next((hero for hero in up if hero.id == actor), None) if actor in state.living else next(iter(up), None)
    if hero is None:
        return list(fallen_offers(state))
    powers = power_offers(state.game.table, hero, lambda move: partial(fight_move, move=move), with_actions=False)
    return [*fallen_offers(state), *scene_offers(state, hero), *upkeep_offers(state, hero), *powers]


def find_offer(state: State, actor: str | None, action: str, viewer: Viewer = "player") -> Offer:
    """The offer with that id."""
    offers = offers_for(state, actor, viewer)
    for offer in offers:
        if offer.id == action:
            return offer
    listed = ", ".join(offer.id for offer in offers if offer.listed) or "nothing"
    raise IllegalError(f"The action {action!r} is not on offer now. On offer: {listed}.", code="action_not_offered")
