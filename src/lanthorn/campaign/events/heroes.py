"""The event that records each version of a hero."""

from dataclasses import dataclass

from typing_extensions import override

from lanthorn.campaign.events.base import CampaignEvent
from lanthorn.campaign.heroes import Hero
from lanthorn.campaign.state import State


@dataclass(frozen=True, slots=True)
class HeroRevised(CampaignEvent):
    """A snapshot of a hero after a change. The engine's own events, before it, have changed the creature's build."""

    type = "hero.revised"
    public = True
    target: str
    hero: Hero
    reason: str
    restores_belongings: bool = False
    """Gear, coins and experience were set to those of an earlier snapshot, and not changed by some amount."""

    @override
    def apply(self, state: State, sequence: int) -> State:
        table = state.game.table.with_creature(self.target, name=self.hero.name)
        return state.with_game(table=table, dossiers={**state.game.dossiers, self.target: self.hero.dossier})
