"""The interface to semantic memory. It only finds ids: text, status and visibility come from the log."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True, kw_only=True)
class Tags:
    """Optional metadata of a memory. As a filter, each tag that is set must be equal."""

    kind: str | None = None
    session_id: str | None = None
    character_id: str | None = None
    npc_id: str | None = None
    location_id: str | None = None
    scene_id: str | None = None


@dataclass(frozen=True, slots=True)
class Candidate:
    """A memory's id, with its similarity to the query from 0 to 1."""

    memory_id: str
    score: float


class CampaignMemory(Protocol):
    """An index of memories, namespaced by campaign. Any method may raise `UnavailableError`."""

    def put(self, campaign_id: str, memory_id: str, text: str, tags: Tags) -> None:
        """Add a memory, or replace the text and tags of the one with that id."""

    def delete(self, campaign_id: str, memory_id: str) -> None:
        """Drop a memory if it is there."""

    def clear(self, campaign_id: str) -> None:
        """Drop all of a campaign's memories, and its cursor."""

    def search(self, campaign_id: str, query: str, tags: Tags, limit: int) -> list[Candidate]:
        """The campaign's memories nearest to the query, best first."""

    def cursor(self, campaign_id: str) -> int:
        """The log sequence that this index has caught up to. It is 0 for a new index, and is lost with the index."""

    def cursors(self) -> dict[str, int]:
        """Return the cursor of every campaign that has a cursor or a memory here."""

    def advance(self, campaign_id: str, sequence: int) -> None:
        """Record, durably, that every memory change up to that sequence is in."""

    def close(self) -> None:
        """Release its files."""
