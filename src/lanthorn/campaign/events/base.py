"""The base class of a campaign's own events, and what they share with the engine's."""

from abc import abstractmethod
from typing import ClassVar, Literal

from lanthorn.campaign.state import State
from lanthorn.rules.dnd5e.events import EngineEvent
from lanthorn.rules.versioned_event import VersionedEvent

EventSource = Literal["user", "system", "model", "mcp", "import"]


class CampaignEvent(VersionedEvent):
    """An event that is not the engine's. Unless it says otherwise, only the game master can read it."""

    __slots__ = ()
    public: ClassVar[bool] = False

    @abstractmethod
    def apply(self, state: State, sequence: int) -> State:
        """Return the state after this event, which has that place in the log."""
        raise NotImplementedError

    def about(self) -> str | None:
        """Return the key of the event's subject, if that is something which can be secret."""
        return None

    def is_public(self, after: State) -> bool:
        """Say whether players may read the event. They lose sight of it if its subject turns secret."""
        return self.public and self.about() not in after.secrets


class CampaignRecord(CampaignEvent):
    """An event that records something, and changes nothing by itself."""

    __slots__ = ()

    def apply(self, state: State, sequence: int) -> State:
        """Return the state as it is."""
        return state


Event = EngineEvent | CampaignEvent


def subject_of(event: Event) -> str | None:
    """Return the key of what an event is about, if that is something which can be secret."""
    return event.about() if isinstance(event, CampaignEvent) else None
