"""The retrieval policy: which memories a narrator is given, in what order, and how many."""

from itertools import chain, zip_longest
from typing import Any

from lanthorn import limits
from lanthorn.campaign.memory.memories import Memory
from lanthorn.campaign.wording import redact_name, truncate
from lanthorn.commands.memory.memories import may_recall
from lanthorn.dm.freeform.token_budget import tokens_in
from lanthorn.dm.memory.people import find_person_meant, has_pronoun
from lanthorn.dm.sentences import first_sentences
from lanthorn.dm.stopwatch import Stopwatch
from lanthorn.dm.turn import Turn
from lanthorn.storage.memory.memories import latest_memories
from lanthorn.storage.play.audit import MemoryOperation

MOST_MEMORIES = 20
MEMORY_TOKENS = 900
_PINNED = 6
_PINNED_TOKENS = MEMORY_TOKENS // 2
_OF_A_PERSON = 10
_SEARCHED = 16
# So many of those asked after, and then so many of those to hand, come before the rest of either.
_ASKED_FIRST, _RECENT_FIRST = 8, 4
_OF_EACH_SORT = 2
_TEXT_LENGTH = 400


def memories_for(turn: Turn) -> list[dict[str, str]]:
    """Return the memories for a prompt: pinned facts, then those that the input asks about, then recent ones."""
    query = truncate(turn.input, limits.QUERY)
    pinned = _fit_tokens(_pinned(turn, query), _PINNED_TOKENS)
    asked = _interleave(_of_the_person_meant(turn, query), turn.search_memory(query, _SEARCHED))
    to_hand = _recent_memories(turn)
    ranked = [*pinned, *asked[:_ASKED_FIRST], *to_hand[:_RECENT_FIRST], *asked, *to_hand]
    return [_memory_json(memory) for memory in _fit_tokens(ranked, MEMORY_TOKENS)[:MOST_MEMORIES]]


def memories_of_the_person_meant(turn: Turn, text: str, limit: int) -> list[Memory]:
    """Return memories of whom the text names. An unresolved `her` gives those of anyone met lately."""
    if person := find_person_meant(turn, text):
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
    """Return the pinned memories. If they do not all fit, those relevant to the input come first."""
    latest = listed_memories(turn, _PINNED + 1, pinned=True)[::-1]
    if _fit_tokens(latest, _PINNED_TOKENS)[:_PINNED] == latest:
        return latest
    return list(dict.fromkeys([*turn.search_memory(query, _PINNED, loosely=True, pinned=True), *latest]))[:_PINNED]


def _of_the_person_meant(turn: Turn, query: str) -> list[Memory]:
    """Return the memories of the person meant. If there are too many, the relevant and then the latest."""
    if (person := find_person_meant(turn, query)) is None:
        return listed_memories(turn, _OF_A_PERSON, kind="npc")[::-1] if has_pronoun(query) else []
    latest = listed_memories(turn, _OF_A_PERSON, npc_id=person.id)[::-1]
    if len(latest) < _OF_A_PERSON:
        return latest
    nearest = turn.search_memory(redact_name(query, person.name), _OF_A_PERSON, loosely=True, npc_id=person.id)
    return list(dict.fromkeys([*nearest, *latest]))[:_OF_A_PERSON]


def _recent_memories(turn: Turn) -> list[Memory]:
    """The latest promises, and the latest memories of this scene, of this place and of the hero who acts."""
    state = turn.draft.state
    filters = {
        "kind": "promise",
        "scene_id": None if state.scene.get("secret") else state.scene.get("scene_id"),
        "location_id": state.location_id,
        "character_id": turn.actor,
    }
    return _interleave(*(listed_memories(turn, _OF_EACH_SORT, **{key: it})[::-1] for key, it in filters.items() if it))


def _interleave(*rankings: list[Memory]) -> list[Memory]:
    return [memory for memory in chain.from_iterable(zip_longest(*rankings)) if memory]


def _fit_tokens(memories: list[Memory], tokens: int) -> list[Memory]:
    """Return the memories that fit in some tokens, each once, skipping any that is too large."""
    kept = []
    for memory in dict.fromkeys(memories):
        if (cost := tokens_in(_memory_json(memory))) <= tokens:
            kept.append(memory)
            tokens -= cost
    return kept


def _memory_json(memory: Memory) -> dict[str, str]:
    return {"id": memory.id, "text": first_sentences(memory.text, _TEXT_LENGTH)}
