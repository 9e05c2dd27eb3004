"""A session's facts for recaps, read from the live timeline, so that rewinds, corrections and secrets apply."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Literal

from sqlalchemy import Connection

from lanthorn.campaign.events.codec import decode
from lanthorn.campaign.events.heroes import HeroRevised
from lanthorn.campaign.events.memories import MemoryAdded, MemoryRevised
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.memory import recaps
from lanthorn.campaign.memory.recaps import SECTION_KINDS, RecapFact
from lanthorn.campaign.visibility import hidden_from, is_shown
from lanthorn.campaign.world.story import STORY_KINDS, Entry, subject_key
from lanthorn.operations.core.runtime import Runtime
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.event_log.events import EventRow, events_between, events_of_session, sequences_of_session
from lanthorn.storage.memory.memories import memories_of_session
from lanthorn.storage.memory.recaps import RecapProse, RecapRow
from lanthorn.storage.play.turns import turn_numbers

Author = Literal["events", "model", "gm"]

_FACTS_IN_A_RECAP = 24
_READ = (
    MemoryAdded.type,
    MemoryRevised.type,
    HeroRevised.type,
    *(name for name, kind in STORY_KINDS.items() if kind.section in SECTION_KINDS),
)


class SessionFacts:
    """One session's facts, valid while the connection is open. `last_sequence` is its last live event."""

    def __init__(self, runtime: Runtime, connection: Connection, campaign: CampaignRow, session_id: str) -> None:
        self._state_at = partial(runtime.states.at, connection, campaign)
        self._now = runtime.states.current(connection, campaign)
        self._hidden = hidden_from("player", self._now) or ()
        self._memories = {memory.id: memory for memory in memories_of_session(connection, campaign.id, session_id)}
        self._turns = turn_numbers(connection, campaign.id)
        logged = set(sequences_of_session(connection, campaign.id, session_id))
        rows = events_of_session(connection, campaign.id, session_id, _READ)
        # An undo logs what it keeps in the open session, but a change belongs to the one that it was made in.
        for kept in self._now.game.kept:
            if kept.first in logged and kept.copy[0] not in logged and not self._now.is_abandoned(kept.copy[0]):
                rows += (row for row in events_between(connection, campaign.id, *kept.copy, None) if row.type in _READ)
        self._events = [
            (row, decode(row.type, row.version, row.payload))
            for row in rows
            if self._now.origin_of(row.sequence) in logged and not self._now.is_abandoned(row.sequence)
        ]
        self.last_sequence = max((it for it in logged if not self._now.is_undone(it)), default=0)

    def facts(self, through: int) -> list[RecapFact]:
        """Return the facts up to a sequence, in order, secret ones included."""
        found = [*self._memory_facts(through), *self._story_facts(through), *self._party_facts(through)]
        return sorted(found, key=lambda fact: fact.sequence)

    def open_facts(self, through: int) -> list[RecapFact]:
        """Return the facts up to a sequence that the players may know."""
        return [fact for fact in self.facts(through) if not fact.secret]

    def wrap_prose(self, text: str, through: int) -> RecapProse:
        """Wrap new recap prose with the marks of the facts that it is about, up to a sequence."""
        marks = [fact.mark for fact in self.open_facts(through)]
        return RecapProse(text=text, marks=marks, through_sequence=through, written_at_sequence=self.last_sequence)

    def is_valid(self, prose: RecapProse) -> bool:
        """Whether recap prose is still valid: none of its facts has been undone, corrected, removed or made secret."""
        marks = {fact.mark for fact in self.open_facts(prose.through_sequence)}
        return marks.issuperset(prose.marks) and not self._now.is_rewound(prose.written_at_sequence)

    def account(self, recap: RecapRow | None, through: int, most_facts: int = _FACTS_IN_A_RECAP) -> tuple[str, Author]:
        """Return the players' recap: the best prose that is still valid, then the facts that it does not cover."""
        written: dict[Author, RecapProse | None] = {"gm": recap.edit, "model": recap.write_up} if recap else {}
        facts = self.open_facts(through)
        for author, prose in written.items():
            if prose and self.is_valid(prose):
                later = recaps.pick_top_facts([fact for fact in facts if fact.mark not in prose.marks], most_facts)
                return f"{prose.text}\n\n{recaps.format_facts(later)}".strip(), author
        return recaps.format_facts(recaps.pick_top_facts(facts, most_facts)), "events"

    def _memory_facts(self, through: int) -> Iterator[RecapFact]:
        """Yield the facts from memories. One that was superseded only later was true at the time, and stays."""
        events = [(row, event) for row, event in self._events if self._is_by(row, through)]
        ended = {event.memory.id: event.memory.superseded_by for _, event in events if isinstance(event, MemoryRevised)}
        for row, event in events:
            if isinstance(event, MemoryAdded) and (memory := self._memories.get(event.memory.id)):
                was_true = event.memory.status == "active" and memory.superseded_by and not ended.get(memory.id)
                is_secret = memory.secret or subject_key("npcs", memory.npc_id or "") in self._hidden
                if memory.status == "active" or was_true:
                    yield self._fact(row, text=memory.text, kind=memory.kind, memory_id=memory.id, secret=is_secret)

    def _story_facts(self, through: int) -> Iterator[RecapFact]:
        """Yield a fact for each story entry's last state, except those that are memories already."""
        latest: dict[tuple[str, str], tuple[EventRow, Entry | None]] = {}
        for row, event in self._events:
            is_a_memory = row.source == "system" or (row.type == "note.added" and row.turn_id and row.source == "user")
            if isinstance(event, StoryEvent) and self._is_by(row, through) and not is_a_memory:
                key = event.kind.section, event.entry_id
                latest[key] = row, event.apply_to(latest[key][1] if key in latest else None)
        if not latest:
            return
        then = self._state_at(max(row.sequence for row, _ in latest.values()))
        for (section, entry_id), (row, changes) in latest.items():
            if changes and (entry := then.entry(section, entry_id) or changes):
                is_secret = not (row.public and is_shown(section, entry, self._hidden))
                text = recaps.entry_as_fact(section, entry)
                yield self._fact(row, text=text, kind=SECTION_KINDS[section], secret=is_secret)

    def _party_facts(self, through: int) -> Iterator[RecapFact]:
        for row, event in self._events:
            if isinstance(event, HeroRevised) and self._is_by(row, through) and recaps.is_lasting(event.reason):
                yield self._fact(row, text=event.reason, kind="party")

    def _is_by(self, row: EventRow, sequence: int) -> bool:
        """Whether an event had happened by then. One that an undo has kept counts from when it was first made."""
        return self._now.origin_of(row.sequence) <= sequence

    def _fact(self, row: EventRow, **fields: Any) -> RecapFact:
        number = self._turns.get(row.turn_id or "")
        return RecapFact(sequence=row.sequence, turn_id=row.turn_id, turn_number=number, **fields)
