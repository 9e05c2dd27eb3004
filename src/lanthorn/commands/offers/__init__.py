"""What the player can do next, from the adventure and from the engine's legal moves."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from lanthorn.campaign.state import State
from lanthorn.campaign.visibility import Viewer
from lanthorn.commands.combat.fight_loop import fight_move
from lanthorn.commands.offers.downtime import downtime_offers, successor_offers
from lanthorn.commands.offers.fallen import fallen_offers
from lanthorn.commands.offers.fight import fight_offers
from lanthorn.commands.offers.offer import Offer
from lanthorn.commands.offers.powers import power_offers
from lanthorn.commands.offers.scene import scene_offers
from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.state.engine_state import EngineState

__all__ = ["Offer", "find_offer", "offers_for"]


@dataclass(frozen=True, slots=True)
class _StateKey:
    """A cache key for the engine's state, which is immutable and so is compared by identity."""

    table: EngineState

    def __hash__(self) -> int:
        return id(self.table)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _StateKey) and other.table is self.table


# These try every move of the hero's, and one turn asks for those of the same state several times.
@lru_cache(maxsize=64)
def _fight_offers(key: _StateKey, viewer: Viewer) -> tuple[Offer, ...]:
    return tuple(_personal(fight_offers(key.table, viewer)))


def offers_for(state: State, actor: str | None = None, viewer: Viewer = "player") -> list[Offer]:
    """Every offer: in a fight for whoever's turn it is, and otherwise for the actor or the first hero who is up."""
    if state.game.table.encounter or state.game.table.waiting:
        return list(_fight_offers(_StateKey(state.game.table), viewer))
    if state.leader is None and any(hero.status == "dead" for hero in state.party):
        return list(successor_offers(state))
    up = sorted((it for it in state.party if it.status == "up" and it.is_character), key=lambda it: it.is_npc)
    hero = next((hero for hero in up if hero.id == actor), None) if actor else next(iter(up), None)
    if hero is None:
        return list(fallen_offers(state, actor))
    powers = power_offers(state.game.table, hero, lambda move: partial(fight_move, move=move), with_actions=False)
    return [*fallen_offers(state, actor), *scene_offers(state, hero), *downtime_offers(state, hero), *_personal(powers)]


def _personal(offers: Iterable[Offer]) -> Iterator[Offer]:
    return (replace(offer, is_personal=True) for offer in offers)


def find_offer(state: State, actor: str | None, action: str, viewer: Viewer = "player") -> Offer:
    """The offer with that id."""
    offers = offers_for(state, actor, viewer)
    for offer in offers:
        if offer.id == action:
            return offer
    listed = ", ".join(offer.id for offer in offers if offer.listed) or "nothing"
    raise IllegalError(f"The action {action!r} is not on offer now. On offer: {listed}.", code="action_not_offered")
