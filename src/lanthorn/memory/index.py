"""The interface of the vector store under Mem0."""

from dataclasses import dataclass
from typing import Any, Protocol

from lanthorn.memory.matrix import Vector


@dataclass(frozen=True, slots=True)
class VectorRecord:
    """A memory as Mem0 knows it: by an id of its own, with a payload that it wrote."""

    id: str
    payload: dict[str, Any]
    score: float = 0.0


class VectorIndex(Protocol):
    """Records and a cursor for each namespace. Threads and processes may share one."""

    def put(self, namespace: str, memory_id: str, record: VectorRecord, vector: Vector, tags: dict[str, str]) -> None:
        """Store a memory in place of any with that id."""

    def delete(self, record_id: str) -> None:
        """Drop a record if it is there."""

    def clear(self, namespace: str) -> None:
        """Drop a namespace's records and its cursor."""

    def get(self, record_id: str) -> VectorRecord | None:
        """The record with that id."""

    def find(self, namespace: str, memory_id: str) -> list[VectorRecord]:
        """The record of a memory, or none."""

    def search(self, namespace: str, query: Vector, tags: dict[str, str], limit: int) -> list[VectorRecord]:
        """The nearest records by cosine that have all those tags, best first."""

    def cursor(self, namespace: str) -> int:
        """The highest sequence recorded, or 0."""

    def cursors(self) -> dict[str, int]:
        """Return the cursor of every namespace that has a cursor or a record."""

    def advance(self, namespace: str, sequence: int) -> None:
        """Move the cursor forward. A slower writer cannot move it back."""

    def close(self) -> None:
        """Release what it holds."""
