"""Adding to and correcting what a campaign remembers."""

from typing import Any

from pydantic import Field

from lanthorn.campaign.events.base import EventSource
from lanthorn.campaign.events.dm_notes import DmSecretMarked
from lanthorn.campaign.events.memories import MemoryAdded, MemoryEvent, MemoryRevised
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.memory.memories import Fact, HoldReason, Memory, MemoryText
from lanthorn.campaign.world.story import subject_key
from lanthorn.commands.draft import Draft
from lanthorn.errors import NotFoundError
from lanthorn.schema import StrictModel, Text, validate_as
from lanthorn.storage.memory.memories import corrected_memories, find_memory, memories_like, normalize_words, topic_of

MIN_CONFIDENCE = 0.8
"""The confidence from which a fact applies at once."""

_CORRECTED = "Corrected by a person."
_WORDINGS_KEPT = 10


class MemoryChange(StrictModel):
    """A change to a memory. What is left out stays as it is."""

    text: MemoryText | None = None
    pinned: bool | None = None
    active: bool | None = None
    secret: bool | None = None
    reason: Text | None = Field(default=None, max_length=500)
    """Why, in place of the reason that it was kept for."""


def remember(draft: Draft, fact: Fact, source: EventSource = "system", *, character_id: str | None = None) -> Memory:
    """Store a fact once. It waits for review if it is doubtful or would replace what a person has settled."""
    if source != "user" and (correction := _correction_of(draft, fact, source)):
        return correction
    alike = _similar_memories(draft, fact, with_private=draft.is_private)
    held = _why_held(fact, rivals := [known for known in alike if known.status != "inactive"], source)
    # What is said in private takes the place of nothing that the players know, since they would see the gap.
    rivals = [known for known in rivals if known.secret == draft.is_private]
    for known in (known for known in alike if normalize_words(known.text) == normalize_words(fact.text)):
        # What a person struck out stays out, however often a model that still reads it in the story says it again.
        is_struck_out = known.status == "inactive" and not known.superseded_by and source == "model"
        if known.status == "active" or (known.status == "pending" and held) or is_struck_out:
            return known
    scene = draft.state.scene
    memory = Memory(
        **dict(fact),
        id=f"m{draft.next_sequence}",
        status="pending" if held else "active",
        held=held,
        by_person=source == "user",
        secret=draft.is_private,
        supersedes=tuple(known.id for known in rivals),
        session_id=draft.session_id,
        turn_id=draft.turn_id,
        character_id=character_id,
        location_id=draft.state.location_id,
        scene_id=None if scene.get("secret") else scene.get("scene_id"),
    )
    draft.stage(MemoryAdded(memory), source)
    if draft.is_private:
        draft.stage(DmSecretMarked(subject_key("memories", memory.id)), source)
    if not held:
        _supersede(draft, rivals, memory, source)
    return memory


def may_recall(draft: Draft, memory: Memory) -> bool:
    """Whether a turn may use a memory. A human game master's private turns also have what earlier ones remembered."""
    return not memory.secret or (draft.is_private and _is_private(draft, memory))


def _is_private(draft: Draft, memory: Memory) -> bool:
    return memory.secret and subject_key("memories", memory.id) in draft.state.game.dm.secrets


def forget(draft: Draft, fact: Fact, source: EventSource, *, hide: bool) -> None:
    """Deactivate the memories on a fact's topic. With `hide`, they also become secret from players."""
    for known in _similar_memories(draft, fact):
        if known.status != "inactive" or hide:
            draft.stage(MemoryRevised(known.model_copy(update={"status": "inactive", "secret": hide})), source)


def take_note(draft: Draft, text: str, character_id: str | None, npc_id: str | None) -> None:
    """Keep the player's own words as a note, and remember them."""
    fact = validate_as(Fact, {"text": text, "kind": "note", "npc_id": npc_id})
    if remember(draft, fact, "user", character_id=character_id).turn_id == draft.turn_id:
        note = {"note_id": f"note-{draft.next_sequence}", "text": fact.text}
        draft.stage(StoryEvent("note.added", note | ({"secret": True} if draft.is_private else {})), "user")


def revise(draft: Draft, memory_id: str, revision: MemoryChange, *, sees_secrets: bool) -> Memory:
    """Correct, pin, approve or deactivate a memory."""
    before = _find(draft, memory_id)
    if before is None or (before.secret and not sees_secrets):
        raise NotFoundError("There is no such memory.")
    changes: dict[str, Any] = revision.model_dump(exclude={"active"}, exclude_none=True)
    if is_corrected := revision.text not in (None, before.text):
        changes = {"confidence": 1.0, "reason": _CORRECTED, "by_person": True} | changes
        changes["corrected_from"] = (*before.corrected_from, before.text)[-_WORDINGS_KEPT:]
    if before.secret and revision.secret is False:
        changes["corrected_from"] = ()  # Players get what it says now, and not what it said while it was secret.
    if revision.active and before.status != "active":
        changes["by_person"] = True
    if revision.active is not None:
        changes |= {"status": "active" if revision.active else "inactive", "held": None, "superseded_by": None}
    after, rivals = before.model_copy(update=changes), []
    # A secret takes the place of nothing that the players know, since they would see the gap.
    is_private = _is_private(draft, after)
    is_news = before.status != "active" or before.secret != after.secret or is_corrected
    if after.status == "active" and (is_private or not after.secret) and is_news:
        alike = (it for it in _similar_memories(draft, after, with_private=is_private) if it.secret == is_private)
        rivals = [known for known in alike if known.id != after.id and known.status == "active"]
        after = after.model_copy(update={"supersedes": tuple(known.id for known in rivals) or after.supersedes})
    if after != before:
        draft.stage(MemoryRevised(after), "user")
    _supersede(draft, rivals, after, "user")
    return after


def _correction_of(draft: Draft, fact: Fact, source: EventSource) -> Memory | None:
    """Find the memory in which a person corrected these words, which the model may still see in its history."""
    with draft.database.read() as connection:
        corrected = corrected_memories(connection, draft.campaign.id)
    words = normalize_words(fact.text)
    for memory in corrected:
        is_in_force = may_recall(draft, memory) and (memory.status == "active" or source == "model")
        was_corrected = words != normalize_words(memory.text) and words in map(normalize_words, memory.corrected_from)
        if is_in_force and was_corrected:
            return memory
    return None


def _why_held(fact: Fact, rivals: list[Memory], source: EventSource) -> HoldReason | None:
    if any(known.pinned and known.status == "active" for known in rivals):
        return "contradicts_pinned"
    # A correction from before `by_person` was recorded shows only in its reason.
    if source == "model" and any(it.by_person or it.reason == _CORRECTED for it in rivals):
        return "contradicts_person"
    return "doubtful" if fact.confidence < MIN_CONFIDENCE else None


def _supersede(draft: Draft, memories: list[Memory], by: Memory, source: EventSource) -> None:
    for memory in memories:
        ended = {"status": "inactive", "held": None, "superseded_by": by.id}
        draft.stage(MemoryRevised(memory.model_copy(update=ended)), source)


def _staged_memories(draft: Draft) -> dict[str, Memory]:
    return {each.event.memory.id: each.event.memory for each in draft.staged if isinstance(each.event, MemoryEvent)}


def _find(draft: Draft, memory_id: str) -> Memory | None:
    with draft.database.read() as connection:
        return _staged_memories(draft).get(memory_id) or find_memory(connection, draft.campaign.id, memory_id)


def _similar_memories(draft: Draft, fact: Fact, *, with_private: bool = False) -> list[Memory]:
    """Open memories, stored or staged, that say the same, settle the same topic, or are named as replaced."""
    with draft.database.read() as connection:
        known = {memory.id: memory for memory in memories_like(connection, draft.campaign.id, fact)} | _staged_memories(
            draft
        )
    if fact.replaces and (named := _find(draft, fact.replaces)):
        known[named.id] = named
    words, topic = normalize_words(fact.text), topic_of(fact)
    usable = (it for it in known.values() if not it.secret or (with_private and _is_private(draft, it)))
    return [
        it
        for it in usable
        if it.id == fact.replaces or normalize_words(it.text) == words or (topic and topic_of(it) == topic)
    ]
