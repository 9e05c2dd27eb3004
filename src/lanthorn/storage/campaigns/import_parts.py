"""Writes a new campaign from portable parts, for an import or a fork. Nothing in them is trusted."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

from pydantic import BaseModel
from pydantic_core import from_json
from sqlalchemy import Connection, insert
from sqlalchemy.exc import IntegrityError

from lanthorn.campaign.events.base import subject_of
from lanthorn.campaign.events.codec import decode, encode, is_known
from lanthorn.campaign.events.memories import MemoryEvent
from lanthorn.campaign.heroes import GRANTED
from lanthorn.campaign.state import State
from lanthorn.campaign.world.story import STORY_KINDS
from lanthorn.errors import BrokenLogError, DamagedError
from lanthorn.rules.systems.built_in import KEYS
from lanthorn.schema import Text
from lanthorn.storage.campaigns import parts
from lanthorn.storage.campaigns.campaigns import CampaignRow, SessionRow, add_campaign, find_campaign, update_campaign
from lanthorn.storage.combat.map_images import MapImage, add_map_image
from lanthorn.storage.core import schema
from lanthorn.storage.core.ids import new_id
from lanthorn.storage.event_log.events import EventRow, event_hash
from lanthorn.storage.event_log.replay import rebuild_derived
from lanthorn.storage.event_log.rewinds import take_back_edit
from lanthorn.storage.event_log.states import StateCache
from lanthorn.storage.library.rules_packs import save_refs
from lanthorn.storage.memory.recaps import RecapRow, add_recap
from lanthorn.storage.play.audit import add_audit
from lanthorn.storage.play.cost import total_cost
from lanthorn.storage.play.turns import TurnRow, add_turn
from lanthorn.storage.systems.game_systems import keep_copy
from lanthorn.storage.workbench import ResultRow, add_result
from lanthorn.storage.world.proposals import Proposal, add_proposal

_BYTES_IN_AN_INSERT = 200_000


def write_copy(connection: Connection, given: Iterable[parts.Part], owner_id: str) -> tuple[CampaignRow, State]:
    """Store parts under new campaign and session ids. Those of turns, memories and entries are local, and stay.

    Raises `DamagedError` or `BrokenLogError`, after which the transaction must be rolled back.
    """
    remaining = iter(given)
    if not isinstance(first := next(remaining, None), parts.CampaignPart):
        raise DamagedError("it does not begin with the campaign's settings")
    copy = _Copy(connection, first, owner_id)
    try:
        for part in remaining:
            copy.add(part)
    except IntegrityError as error:
        raise DamagedError("a part is there twice, or belongs to a session that is not there") from error
    return copy.finish()


class _StoryFields(BaseModel, strict=True):
    """What every reader of a story entry counts on."""

    name: Text | None = None
    summary: Text | None = None
    text: Text | None = None
    status: Text | None = None
    secret: bool | None = None


class _Copy:
    """A campaign that is being written."""

    def __init__(self, connection: Connection, part: parts.CampaignPart, owner_id: str) -> None:
        stored: dict[str, Any] = {
            "authority": part.authority.model_dump(mode="json"),
            "session_zero": part.session_zero.model_dump(mode="json", exclude_defaults=True),
            "seed": bytes.fromhex(part.seed),
        }
        self._connection = connection
        self._campaign = CampaignRow(**_fields(part) | stored, owner_id=owner_id)
        self._id = self._campaign.id
        self._session_ids = defaultdict[str | None, Any](lambda: new_id("ses"), {None: None})
        self._open_sessions: list[str] = []
        self._adapters_had, self._adapters_used = set(KEYS), {part.default_adapter_key}
        self._last_sequence = self._furthest_named = 0
        self._old_link = self._new_link = b""
        self._events: list[dict[str, Any]] = []
        self._bytes_waiting = 0
        add_campaign(connection, self._campaign)

    def add(self, part: parts.Part) -> None:
        match part:
            case parts.EventPart():
                self._add_event(part)
            case parts.TurnPart():
                self._add_turn(part)
            case parts.SessionPart():
                self._add_session(part)
            case parts.ProposalPart():
                self._add_proposal(part)
            case parts.RecapPart():
                self._add_recap(part)
            case _:
                self._add_beside_the_story(part)

    def finish(self) -> tuple[CampaignRow, State]:
        self._flush()
        self._check_whole()
        head = {"last_sequence": self._last_sequence, "last_hash": self._new_link}
        update_campaign(self._connection, self._id, open_session_id=next(iter(self._open_sessions), None), **head)
        state = rebuild_derived(self._connection, self._reload())
        # The original may have been in the middle of an edit, which nobody will finish here.
        if take_back_edit(self._connection, states := StateCache(), campaign := self._reload()):
            state = states.current(self._connection, campaign := self._reload())
        return campaign, state

    def _reload(self) -> CampaignRow:
        return find_campaign(self._connection, self._id) or self._campaign

    def _check_whole(self) -> None:
        if self._furthest_named > self._last_sequence:
            raise BrokenLogError(self._last_sequence + 1, "is missing")
        if len(self._open_sessions) > 1:
            raise DamagedError("more than one of its sessions is open")
        if lacking := self._adapters_used - self._adapters_had:
            raise DamagedError(f"it lacks its game system {min(lacking)!r}")

    def _rehome(self, part: BaseModel, *sequences: int) -> dict[str, Any]:
        """A part's fields in its new campaign. The log must reach each of the sequences that it names."""
        self._furthest_named = max(self._furthest_named, *sequences)
        fields = _fields(part)
        return fields | {"campaign_id": self._id, "session_id": self._session_ids[fields.get("session_id")]}

    def _add_beside_the_story(self, part: parts.Part) -> None:
        match part:
            case parts.SystemPart():
                keep_copy(self._connection, self._id, part.adapter_key, part.definition)
                self._adapters_had.add(part.adapter_key)
            case parts.RulesPacksPart():
                save_refs(self._connection, self._id, self._session_ids[part.session_id], json.dumps(part.refs))
            case parts.ResultPart():
                # What a result has made canon is named after the end of its id.
                result = ResultRow(**_fields(part) | {"id": new_id("res")[:-8] + part.id[-8:]})
                add_result(self._connection, self._id, result)
            case parts.MapImagePart():
                if part.content[:4] + part.content[8:12] != b"RIFFWEBP":
                    raise DamagedError("one of its maps is not a WebP picture")
                add_map_image(self._connection, self._id, MapImage.of(part.content))
            case _:
                raise DamagedError("it holds the settings of two campaigns")

    def _add_session(self, part: parts.SessionPart) -> None:
        session = SessionRow(**_fields(part) | {"id": self._session_ids[part.id]}, campaign_id=self._id)
        self._connection.execute(insert(schema.sessions), asdict(session))
        self._adapters_used.add(part.adapter_key)
        self._furthest_named = max(self._furthest_named, part.final_sequence or 0)
        if part.final_sequence is None:
            self._open_sessions.append(session.id)

    def _add_turn(self, part: parts.TurnPart) -> None:
        add_turn(self._connection, TurnRow(**self._rehome(part, part.last_sequence)))
        add_audit(self._connection, self._id, part.id, [*part.model_calls, *part.tool_calls, *part.memory_operations])

    def _add_proposal(self, part: parts.ProposalPart) -> None:
        try:
            for event in (it for it in part.events if it.event_type != GRANTED):
                _check_story(event.event_type, event.event_payload)
        except (ValueError, LookupError) as error:
            raise DamagedError(f"proposal {part.id} holds something that is no story event") from error
        add_proposal(self._connection, Proposal(**self._rehome(part, part.base_sequence, *part.committed_sequences)))

    def _add_recap(self, part: parts.RecapPart) -> None:
        minted = {"id": new_id("rcp"), "model_calls": len(part.model_calls)}
        minted |= dict(total_cost(call.cost_usd for call in part.model_calls))
        add_recap(self._connection, recap := RecapRow(**self._rehome(part, part.through_sequence) | minted))
        add_audit(self._connection, self._id, recap.id, part.model_calls)

    def _add_event(self, part: parts.EventPart) -> None:
        """Add an event. The old hash chain is checked and then remade, since a memory's payload names its session."""
        sequence = self._last_sequence = self._last_sequence + 1
        if part.sequence != sequence:
            raise BrokenLogError(sequence, "is missing")
        version, payload = part.version, part.payload
        self._old_link = event_hash(self._old_link, sequence, part.type, version, part.source, part.created_at, payload)
        if part.hash != self._old_link.hex():
            raise BrokenLogError(sequence, "does not match its hash")
        if not is_known(part.type, version):
            raise BrokenLogError(sequence, "is of a kind that this Lanthorn does not know")
        try:
            if part.type in STORY_KINDS:
                _check_story(part.type, from_json(payload, allow_inf_nan=False))
            event = decode(part.type, version, payload)
        except (ValueError, LookupError) as error:
            raise BrokenLogError(sequence, "cannot be replayed") from error
        if isinstance(event, MemoryEvent):
            memory = event.memory.model_copy(update={"session_id": self._session_ids[event.memory.session_id]})
            version, payload = event.version, encode(replace(event, memory=memory))
        self._new_link = event_hash(self._new_link, sequence, part.type, version, part.source, part.created_at, payload)
        origin = (self._id, sequence, self._session_ids[part.session_id], part.turn_id)
        access = (part.source, part.user_id or self._campaign.owner_id, part.public, subject_of(event))
        row = EventRow(*origin, part.type, version, *access, payload, part.created_at, self._new_link)
        self._events.append(row._asdict())
        self._bytes_waiting += len(payload) + 100
        if self._bytes_waiting > _BYTES_IN_AN_INSERT:
            self._flush()

    def _flush(self) -> None:
        if self._events:
            self._connection.execute(insert(schema.events), self._events)
        self._events, self._bytes_waiting = [], 0


def _fields(part: BaseModel) -> dict[str, Any]:
    return {name: value for name, value in part if name != "part"}


def _check_story(event_type: str, payload: Any) -> None:
    _StoryFields.model_validate(payload)
    if not isinstance(entry_id := payload[STORY_KINDS[event_type].id_field], str) or "\0" in entry_id:
        raise ValueError("its id is not text")
