"""Events that write and delete ledger entries and lore."""

from dataclasses import dataclass

from typing_extensions import override

from lanthorn.campaign.events.base import CampaignEvent
from lanthorn.campaign.state import State
from lanthorn.campaign.world.ledger import LedgerEntry, Lore, is_hidden
from lanthorn.campaign.world.story import subject_key


@dataclass(frozen=True, slots=True)
class LedgerWritten(CampaignEvent):
    """A ledger entry was added or changed. `entry` is its new form."""

    type = "ledger.written"
    public = True
    entry: LedgerEntry

    @override
    def apply(self, state: State, sequence: int) -> State:
        state = state.with_game(ledger={**state.game.ledger, self.entry.id: self.entry})
        return state.with_secrecy(self.about(), is_secret=is_hidden(self.entry))

    @override
    def about(self) -> str:
        return subject_key("ledger", self.entry.id)


@dataclass(frozen=True, slots=True)
class LedgerStruck(CampaignEvent):
    """Loot was deleted from the ledger."""

    type = "ledger.struck"
    public = True
    id: str

    @override
    def apply(self, state: State, sequence: int) -> State:
        return state.with_game(ledger={key: it for key, it in state.game.ledger.items() if key != self.id})

    @override
    def about(self) -> str:
        return subject_key("ledger", self.id)


@dataclass(frozen=True, slots=True)
class LoreWritten(CampaignEvent):
    """An article was written or changed, and now reads like this."""

    type = "lore.written"
    public = True
    entry: Lore

    @override
    def apply(self, state: State, sequence: int) -> State:
        state = state.with_game(lore={**state.game.lore, self.entry.id: self.entry})
        return state.with_secrecy(self.about(), is_secret=is_hidden(self.entry))

    @override
    def about(self) -> str:
        return subject_key("lore", self.entry.id)


@dataclass(frozen=True, slots=True)
class LoreStruck(CampaignEvent):
    """An article was deleted."""

    type = "lore.struck"
    public = True
    id: str

    @override
    def apply(self, state: State, sequence: int) -> State:
        return state.with_game(lore={key: it for key, it in state.game.lore.items() if key != self.id})

    @override
    def about(self) -> str:
        return subject_key("lore", self.id)
