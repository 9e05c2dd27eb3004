"""Every kind of event in a campaign's log, and its stored form."""

import json
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, Literal, get_args

from pydantic import TypeAdapter

from lanthorn.campaign.adventure.copies import AdventureCopy
from lanthorn.campaign.adventure.outcomes import PartyEdge, Stakes
from lanthorn.campaign.heroes import Hero
from lanthorn.campaign.memory.memories import Memory
from lanthorn.campaign.play.timeline import Rewound
from lanthorn.campaign.systems.house_rules import HouseEvent
from lanthorn.campaign.table_talk import TableTalk
from lanthorn.campaign.world.dm_notes import DmEvent
from lanthorn.campaign.world.ledger import BookEvent, LedgerStruck, LedgerWritten, LoreStruck
from lanthorn.campaign.world.npcs import NpcEvent
from lanthorn.campaign.world.story import STORY_KINDS, StoryEvent
from lanthorn.errors import StorageError
from lanthorn.rules.dice import Roll
from lanthorn.rules.dnd5e.events import ENGINE_EVENTS, EngineEvent
from lanthorn.rules.systems.checks import ResolvedCheck

EventSource = Literal["user", "system", "model", "mcp", "import"]

EVENT_VERSION = 1
"""Stored with each event. Changing a payload's shape means raising this, and upgrading old ones in `decode`."""


@dataclass(frozen=True, slots=True)
class AdventureAdopted:
    """The campaign took its own copy of an adventure, so that later edits cannot change its past."""

    type: ClassVar[str] = "adventure.adopted"
    adventure: AdventureCopy


@dataclass(frozen=True, slots=True)
class ProgressMarked:
    """The party did something that the adventure may later ask about."""

    type: ClassVar[str] = "progress.marked"
    marks: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class StoryOpened:
    """What the player is told before their first turn."""

    type: ClassVar[str] = "story.opened"
    text: str


@dataclass(frozen=True, slots=True)
class EdgeChanged:
    """The party gained an edge, or used or lost the one that it had."""

    type: ClassVar[str] = "edge.changed"
    edge: PartyEdge | None


@dataclass(frozen=True, slots=True)
class StakesChanged:
    """Both outcomes of a roll were fixed before it was made, or one of them has now come about."""

    type: ClassVar[str] = "stakes.changed"
    stakes: Stakes | None


@dataclass(frozen=True, slots=True)
class DiceDrawn:
    """The campaign's dice from number `first` on were drawn, each as its number of sides and the face shown."""

    type: ClassVar[str] = "dice.drawn"
    first: int
    dice: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class DiceRolled:
    """Someone rolled dice that no rule called for. `typed` says that its faces were typed in."""

    type: ClassVar[str] = "dice.rolled"
    roll: Roll
    roller: str | None = None
    typed: bool = False
    secret: bool = False


@dataclass(frozen=True, slots=True)
class MemoryAdded:
    """Something new is remembered."""

    type: ClassVar[str] = "memory.added"
    memory: Memory


@dataclass(frozen=True, slots=True)
class MemoryRevised:
    """A memory was corrected, pinned, superseded or deactivated, and now reads like this."""

    type: ClassVar[str] = "memory.revised"
    memory: Memory


@dataclass(frozen=True, slots=True)
class CheckResolved:
    """A check asked for by itself, or a question for the oracle. `typed` says that its faces were typed in."""

    type: ClassVar[str] = "check.resolved"
    label: str
    actor: str | None
    actor_name: str | None
    result: ResolvedCheck
    typed: bool
    is_oracle: bool = False
    secret: bool = False

    def __str__(self) -> str:
        result, outcome = self.result, (self.result.outcome or "").replace("_", " ")
        if self.is_oracle:
            return f"{self.label} The oracle says {outcome.replace(' ', ', ')}{'…' if ' ' in outcome else '.'}"
        against = "" if result.target is None else f" against {result.target}"
        who = f"{self.actor_name}, " if self.actor_name else ""
        return f"{who}{self.label}: {result.total}{against}{outcome and ', '}{outcome}."


@dataclass(frozen=True, slots=True)
class HeroRevised:
    """A snapshot of a hero after a change. The engine's own events, before it, have changed the creature's build."""

    type: ClassVar[str] = "hero.revised"
    target: str
    hero: Hero
    reason: str
    restores_belongings: bool = False
    """Gear, coins and experience were set to those of an earlier snapshot, and not changed by some amount."""


@dataclass(frozen=True, slots=True)
class TurnPlayed:
    """The last event of every turn. It gives one that changed nothing a place in the log to be rewound to."""

    type: ClassVar[str] = "turn.played"
    only_words: bool = False
    """The turn was a player's words for a human game master, which nothing else rests on."""


MemoryEvent = MemoryAdded | MemoryRevised
AdventureEvent = AdventureAdopted | ProgressMarked | StoryOpened | EdgeChanged | StakesChanged
CampaignEvent = (
    MemoryEvent
    | HouseEvent
    | AdventureEvent
    | BookEvent
    | DmEvent
    | NpcEvent
    | TableTalk
    | DiceDrawn
    | DiceRolled
    | CheckResolved
    | HeroRevised
    | TurnPlayed
    | Rewound
)
Event = StoryEvent | EngineEvent | CampaignEvent

_CLASSES = {kind.type: kind for kind in (*ENGINE_EVENTS, *get_args(CampaignEvent))}
EVENT_CLASSES = _CLASSES
EVENT_TYPES = frozenset({*STORY_KINDS, *_CLASSES})


def subject_key(section: str, entry_id: str) -> str:
    """The name under which an entry or a memory is kept secret."""
    return f"{section}/{entry_id}"


def subject_of(event: Event) -> str | None:
    """What an event is about, if that is something which can be secret."""
    if isinstance(event, StoryEvent):
        return subject_key(event.kind.section, event.entry_id)
    if isinstance(event, BookEvent):
        entry_id = event.id if isinstance(event, LedgerStruck | LoreStruck) else event.entry.id
        return subject_key("ledger" if isinstance(event, LedgerWritten | LedgerStruck) else "lore", entry_id)
    return subject_key("memories", event.memory.id) if isinstance(event, MemoryEvent) else None


@cache
def _adapter(event_type: str) -> TypeAdapter[Event]:
    return TypeAdapter(_CLASSES[event_type])


def encode(event: Event) -> str:
    """An event's payload as the JSON that is stored and hashed."""
    if isinstance(event, StoryEvent):
        return json.dumps(event.payload, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    return _adapter(event.type).dump_json(event).decode()


def decode(event_type: str, version: int, payload: str) -> Event:
    """An event from its stored form."""
    if version <= EVENT_VERSION and event_type in STORY_KINDS:
        return StoryEvent(event_type, json.loads(payload))
    if version <= EVENT_VERSION and event_type in _CLASSES:
        return _adapter(event_type).validate_json(payload)
    raise StorageError(f"This campaign has a {event_type} event from a newer Lanthorn. Upgrade to open it.")
