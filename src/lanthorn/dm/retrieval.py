"""The retrieval policy: which memories a narrator is given, in what order, and how many."""

from itertools import chain, zip_longest
from typing import Any

from lanthorn import limits
from lanthorn.campaign.memories import Memory
from lanthorn.campaign.words import clipped, without_name
from lanthorn.commands.remembering import may_recall
from lanthorn.dm.freeform.token_budget import tokens_in
from lanthorn.dm.narration import first_sentences
from lanthorn.dm.people import has_pronoun, person_meant
from lanthorn.dm.stopwatch import Stopwatch
from lanthorn.dm.turn import Turn
from lanthorn.storage.audit import MemoryOperation
from lanthorn.storage.memories import latest_memories

MOST_MEMORIES = 20
MEMORY_TOKENS = 900
_PINNED = 6
_PINNED_TOKENS = MEMORY_TOKENS // 2
_OF_A_PERSON = 10
_SEARCHED = 16
# So many of those asked after, and then so many of those to hand, come before the rest of either.
_ASKED_FIRST, _TO_HAND_FIRST = 8, 4
_OF_EACH_SORT = 2
_TEXT_LENGTH = 400


def memories_for(turn: Turn) -> list[dict[str, str]]:
    """What a prompt holds, the most useful first: pinned facts, what the input asks after, and what lies to hand."""
    query = clipped(turn.input, limits.QUERY)
    pinned = _within(_pinned(turn, query), _PINNED_TOKENS)
    asked = _by_turns(_of_the_person_meant(turn, query), turn.search_memory(query, _SEARCHED))
    to_hand = _to_hand(turn)
    ranked = [*pinned, *asked[:_ASKED_FIRST], *to_hand[:_TO_HAND_FIRST], *asked, *to_hand]
    return [_shown(memory) for memory in _within(ranked, MEMORY_TOKENS)[:MOST_MEMORIES]]


def memories_of_the_person_meant(turn: Turn, text: str, limit: int) -> list[Memory]:
    """What is known of someone whom the text names or points at. An unplaced `her` may be anyone met lately."""
    if person := person_meant(turn, text):
        return listed_memories(turn, limit, npc_id=person.id)
    return listed_memories(turn, limit, kind="npc") if has_pronoun(text) else []


def listed_memories(turn: Turn, limit: int, **narrowed: Any) -> list[Memory]:
    """The latest memories that pass a filter, oldest first. Finding some is audited as a search."""
    watch, wanted = Stopwatch(), turn.memory_filter(**narrowed)
    with turn.draft.database.read() as connection:
        found = latest_memories(connection, turn.draft.campaign.id, wanted, limit)[::-1]
    found = [memory for memory in found if may_recall(turn.draft, memory)]
    if found:
        query = ", ".join(f"{key}={value}" for key, value in narrowed.items()) or "latest"
        turn.memory_operations.append(MemoryOperation.on("search", "log", found, query=query, duration_ms=watch.ms))
    return found


def _pinned(turn: Turn, query: str) -> list[Memory]:
    """Where there are more than fit, those that bear on the input come first."""
    latest = listed_memories(turn, _PINNED + 1, pinned=True)[::-1]
    if _within(latest, _PINNED_TOKENS)[:_PINNED] == latest:
        return latest
    return list(dict.fromkeys([*turn.search_memory(query, _PINNED, loosely=True, pinned=True), *latest]))[:_PINNED]


def _of_the_person_meant(turn: Turn, query: str) -> list[Memory]:
    """All that is known of them, or if that is too much, what bears on the input and then the latest."""
    if (person := person_meant(turn, query)) is None:
        return listed_memories(turn, _OF_A_PERSON, kind="npc")[::-1] if has_pronoun(query) else []
    latest = listed_memories(turn, _OF_A_PERSON, npc_id=person.id)[::-1]
    if len(latest) < _OF_A_PERSON:
        return latest
    nearest = turn.search_memory(without_name(query, person.name), _OF_A_PERSON, loosely=True, npc_id=person.id)
    return list(dict.fromkeys([*nearest, *latest]))[:_OF_A_PERSON]


def _to_hand(turn: Turn) -> list[Memory]:
    """The latest promises, and the latest memories of this scene, of this place and of the hero who acts."""
    state = turn.draft.state
    filters = {
        "kind": "promise",
        "scene_id": None if state.scene.get("secret") else state.scene.get("scene_id"),
        "location_id": state.location_id,
        "character_id": turn.actor,
    }
    return _by_turns(*(listed_memories(turn, _OF_EACH_SORT, **{key: it})[::-1] for key, it in filters.items() if it))


def _by_turns(*rankings: list[Memory]) -> list[Memory]:
    return [memory for memory in chain.from_iterable(zip_longest(*rankings)) if memory]


def _within(memories: list[Memory], tokens: int) -> list[Memory]:
    """Each once, passing over any that no longer fits."""
    kept = []
    for memory in dict.fromkeys(memories):
        if (cost := tokens_in(_shown(memory))) <= tokens:
            kept.append(memory)
            tokens -= cost
    return kept


def _shown(memory: Memory) -> dict[str, str]:
    return {"id": memory.id, "text": first_sentences(memory.text, _TEXT_LENGTH)}
