"""Events that add and change memories. The state holds only which memories are secret."""

from dataclasses import dataclass

from typing_extensions import override

from lanthorn.campaign.events.base import CampaignEvent
from lanthorn.campaign.memory.memories import Memory
from lanthorn.campaign.state import State
from lanthorn.campaign.world.story import subject_key


@dataclass(frozen=True, slots=True)
class MemoryEvent(CampaignEvent):
    """An event that holds a memory as it reads afterwards."""

    memory: Memory

    @override
    def apply(self, state: State, sequence: int) -> State:
        if not self.memory.secret and self.about() in state.game.dm.secrets:
            state = state.with_game(dm=state.game.dm.without_secret(self.about()))
        return state.with_secrecy(self.about(), is_secret=self.memory.secret)

    @override
    def about(self) -> str:
        return subject_key("memories", self.memory.id)

    @override
    def is_public(self, after: State) -> bool:
        was_approved = self.memory.status == "active" or bool(self.memory.superseded_by)
        return was_approved and self.about() not in after.secrets


@dataclass(frozen=True, slots=True)
class MemoryAdded(MemoryEvent):
    """Something new is remembered."""

    type = "memory.added"


@dataclass(frozen=True, slots=True)
class MemoryRevised(MemoryEvent):
    """A memory was corrected, pinned, superseded or deactivated, and now reads like this."""

    type = "memory.revised"
