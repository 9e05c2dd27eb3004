"""The table of memories, projected from the log. It is the truth about their text, liveness and visibility."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Literal

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, Select, and_, bindparam, case, delete, func, insert, or_, select

from lanthorn.campaign.memory.memories import Fact, Memory, MemoryKind
from lanthorn.schema import StrictModel, Text
from lanthorn.storage.core.paging import Window, page_of
from lanthorn.storage.core.schema import memories

# The row of a memory that a rewind took back stays under this status, so that the index learns to drop it.
_REWOUND = "rewound"
# PostgreSQL cannot index much more. Only a long memory in a script of three-byte letters has that many.
_INDEXED_BYTES = 2_200
_COPIED = {column.name for column in memories.c} & set(Memory.model_fields)


class MemoryFilter(StrictModel):
    """Narrows memories to those that match every field given."""

    status: Literal["active", "pending", "inactive", "any"] = "active"
    id: tuple[Text, ...] = Field(default=(), max_length=100)
    """Any of these."""
    kind: MemoryKind | None = None
    pinned: bool | None = None
    secret: bool | None = None
    session_id: Text | None = None
    character_id: Text | None = None
    npc_id: Text | None = None
    location_id: Text | None = None
    scene_id: Text | None = None


_COMPARED = tuple(name for name in MemoryFilter.model_fields if name not in ("status", "id"))
_ANY = MemoryFilter(status="any")
_OF_A_CAMPAIGN = select(memories.c.memory).where(memories.c.campaign_id == bindparam("campaign"))


def normalize_words(text: str) -> str:
    """Text in the form that is compared and searched: lower case, with a space before each word and no punctuation."""
    return "".join(f" {word}" for word in re.findall(r"\w+", text.casefold())) or text


def topic_of(fact: Fact) -> str | None:
    """Return a fact's subject and aspect as one key, if it has both. Only one fact on a topic is true at a time."""
    return f"{normalize_words(fact.subject)}:{normalize_words(fact.aspect)}" if fact.subject and fact.aspect else None


def project_memory(connection: Connection, campaign_id: str, memory: Memory, sequence: int) -> None:
    """Write a memory as an event left it."""
    connection.execute(delete(memories).where(memories.c.campaign_id == campaign_id, memories.c.id == memory.id))
    derived = {"topic": topic_of(memory), "words": _words_to_index(memory.text), "memory": memory.model_dump_json()}
    row = {"campaign_id": campaign_id, "sequence": sequence, **memory.model_dump(include=_COPIED), **derived}
    connection.execute(insert(memories), row | {"corrected": bool(memory.corrected_from)})


def find_memory(connection: Connection, campaign_id: str, memory_id: str) -> Memory | None:
    """A memory by id, whatever its status."""
    return next(iter(_read(connection, campaign_id, _with("id"), value=memory_id)), None)


def restore_memories(
    connection: Connection, campaign_id: str, wanted: Mapping[str, Memory], sequence: int
) -> tuple[list[Memory], list[Memory]]:
    """Make the table hold just these memories. Returns those that it put back and those that it took out."""
    held = {memory.id: memory for memory in _read(connection, campaign_id, _matching(_ANY))}
    restored = [memory for memory_id, memory in wanted.items() if held.get(memory_id) != memory]
    dropped = [memory.model_copy(update={"status": "inactive"}) for memory in held.values() if memory.id not in wanted]
    for memory in (*restored, *dropped):
        project_memory(connection, campaign_id, memory, sequence)
    for memory in dropped:
        connection.execute(memories.update().filter_by(campaign_id=campaign_id, id=memory.id).values(status=_REWOUND))
    return restored, dropped


def memories_like(connection: Connection, campaign_id: str, fact: Fact) -> list[Memory]:
    """The memories of any status that repeat a fact, and those in force or pending that settle the same topic."""
    alike = _read(connection, campaign_id, _with("words"), value=_words_to_index(fact.text))
    found = [memory for memory in alike if normalize_words(memory.text) == normalize_words(fact.text)]
    if topic := topic_of(fact):
        live = _with("topic").where(memories.c.status.in_(["active", "pending"]))
        found += _read(connection, campaign_id, live, value=topic)
    return found


def corrected_memories(connection: Connection, campaign_id: str) -> list[Memory]:
    """The memories of any status that once said something else."""
    return _read(connection, campaign_id, _with("corrected"), value=True)


def list_memories(
    connection: Connection, campaign_id: str, wanted: MemoryFilter, window: Window
) -> tuple[list[Memory], int]:
    """Memories, the pinned and then the most recently changed first."""
    query = _matching(wanted).order_by(memories.c.pinned.desc(), memories.c.sequence.desc())
    rows, total = page_of(connection, query.params(campaign=campaign_id), window)
    return [Memory.model_validate_json(row.memory) for row in rows], total


def count_memories(connection: Connection, campaign_id: str, wanted: MemoryFilter) -> int:
    """Count the memories that pass a filter."""
    return connection.scalar(_matching(wanted).with_only_columns(func.count()), {"campaign": campaign_id}) or 0


def latest_memories(connection: Connection, campaign_id: str, wanted: MemoryFilter, limit: int) -> list[Memory]:
    """Return the most recently changed memories. Unlike `list_memories`, this reads only the rows it returns."""
    return _read(connection, campaign_id, _latest(wanted, limit))


def memory_of_anyone(
    connection: Connection, campaign_id: str, wanted: MemoryFilter, npc_ids: Sequence[str]
) -> Memory | None:
    """The latest memory that passes a filter and is about any of these people."""
    # Sorted here, since an ORDER BY would lead SQLite to walk every memory in order.
    rows = connection.execute(_of_anyone(wanted), {"campaign": campaign_id, "ids": npc_ids}).all()
    return Memory.model_validate_json(max(rows, key=lambda row: row.sequence).memory) if rows else None


def memories_of_session(connection: Connection, campaign_id: str, session_id: str) -> list[Memory]:
    """Return the memories that were added in a session, whatever their status now."""
    return _read(connection, campaign_id, _with("session_id"), value=session_id)


def memories_by_id(connection: Connection, campaign_id: str, wanted: MemoryFilter, ids: Sequence[str]) -> list[Memory]:
    """Those of some memories that pass the filter, in the order given."""
    found = _read(connection, campaign_id, _among(wanted), ids=ids) if ids else []
    return sorted(found, key=lambda memory: ids.index(memory.id))


def stems_found(
    connection: Connection, campaign_id: str, wanted: MemoryFilter, stems: Sequence[str]
) -> list[tuple[str, int]]:
    """Each memory in which some stem begins a word, the latest first: its id, and a bit for each stem that does."""
    if not stems:
        return []
    # Whole patterns, since the database would put one together again for each row.
    patterns = {f"stem{number}": f"% {stem.replace('_', '/_')}%" for number, stem in enumerate(stems)}
    rows = connection.execute(_with_stems(wanted, len(stems)), {"campaign": campaign_id, **patterns})
    return [(row[0], row[1]) for row in rows.all()]


def memories_changed(connection: Connection, campaign_id: str, after: int, limit: int) -> list[tuple[int, Memory]]:
    """About `limit` memories changed after a sequence, in order. Those that one rewind changed come together."""
    changed = (memories.c.campaign_id == campaign_id, memories.c.sequence > after)
    query = select(memories.c.sequence, memories.c.memory).where(*changed).order_by(memories.c.sequence)
    if last := connection.scalar(query.offset(limit - 1).limit(1)):
        query = query.where(memories.c.sequence <= last)
    return [(sequence, Memory.model_validate_json(stored)) for sequence, stored in connection.execute(query)]


def _words_to_index(text: str) -> str:
    return normalize_words(text).encode()[:_INDEXED_BYTES].decode(errors="ignore")


# Building a query costs several times what running it does, and a turn runs a dozen. So each is kept, for any campaign.
_cache_query = lru_cache(maxsize=512)


def _matching(wanted: MemoryFilter) -> Select[Any]:
    return _OF_A_CAMPAIGN.where(*_conditions(wanted))


@_cache_query
def _with(column: str) -> Select[Any]:
    return _matching(_ANY).where(memories.c[column] == bindparam("value"))


@_cache_query
def _latest(wanted: MemoryFilter, limit: int) -> Select[Any]:
    return _matching(wanted).order_by(memories.c.sequence.desc()).limit(limit)


@_cache_query
def _of_anyone(wanted: MemoryFilter) -> Select[Any]:
    query = _matching(wanted).add_columns(memories.c.sequence)
    return query.where(memories.c.npc_id.in_(bindparam("ids")))


@_cache_query
def _among(wanted: MemoryFilter) -> Select[Any]:
    # Given the filter plainly, SQLite would walk the index on status instead of going straight to these few.
    passes = case((and_(*_conditions(wanted)), True), else_=False)
    return _OF_A_CAMPAIGN.where(memories.c.id.in_(bindparam("ids")), passes)


@_cache_query
def _with_stems(wanted: MemoryFilter, count: int) -> Select[str, int]:
    tests = [memories.c.words.like(bindparam(f"stem{number}"), escape="/") for number in range(count)]
    bits = [case((test, 1 << number), else_=0) for number, test in enumerate(tests)]
    found: ColumnElement[Any] = sum(bits[1:], bits[0])
    query = _matching(wanted).with_only_columns(memories.c.id, found)
    return query.where(or_(*tests)).order_by(memories.c.sequence.desc())


def _conditions(wanted: MemoryFilter) -> Iterator[ColumnElement[bool]]:
    yield memories.c.status != _REWOUND if wanted.status == "any" else memories.c.status == wanted.status
    if wanted.id:
        yield memories.c.id.in_(wanted.id)
    yield from (memories.c[name] == value for name in _COMPARED if (value := getattr(wanted, name)) is not None)


def _read(connection: Connection, campaign_id: str, query: Select[Any], **values: object) -> list[Memory]:
    found = connection.scalars(query, {"campaign": campaign_id, **values}).all()
    return [Memory.model_validate_json(stored) for stored in found]
