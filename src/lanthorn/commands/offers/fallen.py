"""Offers for a party whose hero is at 0 hit points outside a fight."""

from collections.abc import Iterator
from functools import partial

from lanthorn.campaign.state import State
from lanthorn.commands.combat.fight_loop import fight_move, settle_move
from lanthorn.commands.draft import Draft
from lanthorn.commands.offers.offer import Offer
from lanthorn.commands.world.game_time import pass_minutes
from lanthorn.rules.dnd5e.rests import HOURS_TO_WAKE
from lanthorn.rules.dnd5e.state.moves import DeathSave


def fallen_offers(state: State, actor: str | None) -> Iterator[Offer]:
    """A death save for whoever is dying, or else a wait for whoever is stable."""
    party = sorted(state.party, key=lambda hero: hero.id != actor)
    if dying := next((hero for hero in party if hero.status == "dying"), None):
        perform = partial(fight_move, move=DeathSave(dying.id))
        label = f"Roll a death save for {dying.name}"
        yield Offer(id="death-save", label=label, kind="try", perform=perform, is_personal=dying.id == actor)
    elif stable := next((hero for hero in state.party if hero.status == "stable"), None):
        label, detail = f"Wait for {stable.name} to come round", f"{HOURS_TO_WAKE} hours"
        yield Offer(id="come-round", label=label, kind="try", perform=_wait, detail=detail)


def _wait(draft: Draft) -> None:
    pass_minutes(draft, HOURS_TO_WAKE * 60)
    settle_move(draft)
