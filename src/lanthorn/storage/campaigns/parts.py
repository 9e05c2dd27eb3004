"""The portable parts of a campaign, independent of any database, which a fork and an export both use.

They are the released format of a campaign file, so they do not follow the tables. A new field needs a default, and any
change raises `campaign_file.FORMAT`.
"""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from lanthorn import limits
from lanthorn.campaign.events.base import EventSource
from lanthorn.campaign.play.change_cards import ChangeCard
from lanthorn.campaign.play.roll_cards import RollCard
from lanthorn.campaign.session_zero import SessionZero
from lanthorn.campaign.table_talk import Intent
from lanthorn.campaign.world.authority import Authority
from lanthorn.campaign.world.story_changes import Change
from lanthorn.rules.systems.definitions import Definition
from lanthorn.schema import STORABLE, Count, StrictModel, Text, Title
from lanthorn.settings import Mode
from lanthorn.storage.memory.recaps import RecapNote, RecapProse
from lanthorn.storage.play.audit import Failure, MemoryOperation, ModelCall, ToolCall
from lanthorn.storage.play.turns import Dm, OfferedAction, Ruling, SourceRef, Usage
from lanthorn.storage.world.proposals import ProposedEvent

Id = Annotated[str, StringConstraints(min_length=1, max_length=limits.ENTRY_ID), STORABLE]
Hex = Annotated[str, StringConstraints(pattern="^(?:[0-9a-f]{2}){1,64}$")]
Time = Annotated[str, StringConstraints(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9:.+Z-]{8,24}$")]


class CampaignPart(StrictModel):
    """The settings and the dice seed. It comes first."""

    part: Literal["campaign"] = "campaign"
    title: Title
    description: Text = Field(max_length=limits.DESCRIPTION)
    default_adapter_key: Id
    solo: bool
    authority: Authority
    session_zero: SessionZero
    seed: Hex = Field(repr=False)
    created_at: Time


class SystemPart(StrictModel):
    """The campaign's own copy of a game system that is not built in."""

    part: Literal["system"] = "system"
    adapter_key: Id
    definition: Definition


class SessionPart(StrictModel):
    """A session. The open one has no `final_sequence`."""

    part: Literal["session"] = "session"
    id: Id
    title: Title
    adapter_key: Id
    archived: bool
    final_sequence: Count | None
    created_at: Time
    ended_at: Time | None


class RulesPacksPart(StrictModel):
    """The books that a session, or else the campaign, has attached. It names them, and holds none of their text."""

    part: Literal["rules_packs"] = "rules_packs"
    session_id: Id | None
    refs: list[Any]


class EventPart(StrictModel):
    """An event. `payload` is the very text that was hashed, and `user_id` is null for the campaign's owner."""

    part: Literal["event"] = "event"
    sequence: Count
    type: Id
    version: Count
    source: EventSource
    user_id: Id | None
    session_id: Id | None
    turn_id: Id | None
    public: bool
    payload: Text
    created_at: Time
    hash: Hex


class TurnPart(StrictModel):
    """A turn and its audit rows."""

    part: Literal["turn"] = "turn"
    id: Id
    session_id: Id | None
    number: Count
    status: Literal["completed", "failed"]
    mode: Mode
    dm: Dm = "lanthorn"
    answers: list[Count] = []
    speaker: str | None = None
    input: str
    intent: Intent
    is_private: bool = False
    action: str | None
    final_response: str | None
    earlier_tellings: list[str]
    account: list[str]
    changes: list[str]
    change_cards: list[ChangeCard]
    cards: list[RollCard]
    rulings: list[Ruling]
    sources: list[SourceRef]
    used_tools: list[str]
    actions: list[OfferedAction]
    notices: list[Failure]
    error: Failure | None
    usage: Usage
    first_sequence: Count
    last_sequence: Count
    created_at: Time
    model_calls: list[ModelCall]
    tool_calls: list[ToolCall]
    memory_operations: list[MemoryOperation]

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if not 1 <= self.first_sequence <= self.last_sequence + 1:
            raise ValueError("a turn cannot end before it begins")
        costs = self.usage.model_calls, self.usage.tokens
        if not all(0 <= cost <= limits.INTEGER for cost in costs):
            raise ValueError("usage is out of range")
        return self


class ProposalPart(StrictModel):
    """A proposal, and its review if it has had one."""

    part: Literal["proposal"] = "proposal"
    id: Id
    session_id: Id
    status: Literal["pending", "applied", "rejected"]
    source_type: EventSource
    proposed_by: str
    base_sequence: Count
    events: list[ProposedEvent] = Field(min_length=1)
    changes: list[Change]
    created_at: Time
    reviewed_by: str | None = None
    review_notes: str | None = None
    reviewed_at: Time | None = None
    original_events: list[ProposedEvent] | None = None
    committed_sequences: list[Count] = []
    applied_before_at: list[Count] = []


class RecapPart(StrictModel):
    """What was written about a session."""

    part: Literal["recap"] = "recap"
    session_id: Id
    number: Count
    through_sequence: Count
    write_up: RecapProse | None
    edit: RecapProse | None
    notes: list[RecapNote]
    notices: list[Failure] = []
    """Why a model had failed, in files that 0.1.0 wrote. It is read and not kept."""
    tokens: Count
    created_at: Time
    model_calls: list[ModelCall]


class ResultPart(StrictModel):
    """Something that the workbench made."""

    part: Literal["workbench_result"] = "workbench_result"
    id: Id
    tool: Id
    input: dict[str, Any]
    output: dict[str, Any]
    notices: list[str]
    created_at: Time


class MapImagePart(StrictModel, ser_json_bytes="base64", val_json_bytes="base64"):
    """A WebP picture for a battle map. The log names it by its content."""

    part: Literal["map_image"] = "map_image"
    content: bytes = Field(max_length=limits.MAP_BYTES, repr=False)


_SettingsPart = CampaignPart | SystemPart | SessionPart | RulesPacksPart
Part = _SettingsPart | EventPart | TurnPart | ProposalPart | RecapPart | ResultPart | MapImagePart
