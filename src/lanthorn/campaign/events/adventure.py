"""Events that follow the party's progress through an adventure."""

from dataclasses import dataclass

from typing_extensions import override

from lanthorn.campaign.adventure.copies import AdventureCopy
from lanthorn.campaign.adventure.outcomes import PartyEdge, Stakes
from lanthorn.campaign.events.base import CampaignEvent
from lanthorn.campaign.state import State


@dataclass(frozen=True, slots=True)
class AdventureAdopted(CampaignEvent):
    """The campaign took its own copy of an adventure, so that later edits cannot change its past."""

    type = "adventure.adopted"
    adventure: AdventureCopy

    @override
    def apply(self, state: State, sequence: int) -> State:
        begun = state.game.adventures_begun + 1
        return state.with_game(adventure=self.adventure, adventures_begun=begun, marks=(), bookmark=None, edge=None)


@dataclass(frozen=True, slots=True)
class ProgressMarked(CampaignEvent):
    """The party did something that the adventure may later ask about."""

    type = "progress.marked"
    marks: tuple[str, ...]

    @override
    def apply(self, state: State, sequence: int) -> State:
        return state.with_game(marks=(*state.game.marks, *self.marks))


@dataclass(frozen=True, slots=True)
class StoryOpened(CampaignEvent):
    """What the player is told before their first turn."""

    type = "story.opened"
    text: str

    @override
    def apply(self, state: State, sequence: int) -> State:
        return state.with_game(opening=self.text)


@dataclass(frozen=True, slots=True)
class EdgeChanged(CampaignEvent):
    """The party gained an edge, or used or lost the one that it had."""

    type = "edge.changed"
    edge: PartyEdge | None

    @override
    def apply(self, state: State, sequence: int) -> State:
        return state.with_game(edge=self.edge)


@dataclass(frozen=True, slots=True)
class StakesChanged(CampaignEvent):
    """Both outcomes of a roll were fixed before it was made, or one of them has now come about."""

    type = "stakes.changed"
    stakes: Stakes | None

    @override
    def apply(self, state: State, sequence: int) -> State:
        return state.with_game(stakes=self.stakes)
