"""Campaign memory on embedded Mem0."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from sqlalchemy import Engine

from lanthorn.embedding.embedder import Embedder
from lanthorn.errors import UnavailableError
from lanthorn.memory.boundary import Candidate, Tags
from lanthorn.memory.embedded import start_mem0
from lanthorn.memory.index import VectorIndex
from lanthorn.memory.local_index import LocalIndex
from lanthorn.memory.pgvector import PgVectorIndex


class Mem0Memory:
    """A `CampaignMemory` in `folder`, or in PostgreSQL if that is given. The first takes seconds to open."""

    def __init__(self, folder: Path, embedder: Embedder, postgres: Engine | None = None) -> None:
        with _or_unavailable(), ExitStack() as on_failure:
            self._index: VectorIndex = (
                PgVectorIndex(postgres, embedder.name) if postgres else LocalIndex(folder, embedder.name)
            )
            on_failure.callback(self._index.close)
            self._mem0 = start_mem0(folder, embedder, self._index)
            on_failure.pop_all()

    def put(self, campaign_id: str, memory_id: str, text: str, tags: Tags) -> None:
        """Add a memory, or replace the text and tags of the one with that id."""
        with _or_unavailable():
            metadata = _metadata(tags) | {"memory_id": memory_id}
            self._mem0.add(text, user_id=_namespace(campaign_id), metadata=metadata, infer=False)

    def delete(self, campaign_id: str, memory_id: str) -> None:
        """Drop a memory if it is there."""
        with _or_unavailable():
            filters = {"user_id": _namespace(campaign_id), "memory_id": memory_id}
            for result in _filter_results(self._mem0.get_all(filters=filters), filters):
                # Mem0 raises this when another writer has just deleted or replaced the record.
                with suppress(ValueError):
                    self._mem0.delete(result["id"])

    def clear(self, campaign_id: str) -> None:
        """Drop all of a campaign's memories, and its cursor."""
        with _or_unavailable():
            self._index.clear(_namespace(campaign_id))

    def search(self, campaign_id: str, query: str, tags: Tags, limit: int) -> list[Candidate]:
        """The campaign's memories nearest to the query, best first. Those with no likeness at all are left out."""
        if limit <= 0 or not query.strip():
            return []
        with _or_unavailable():
            filters = _metadata(tags) | {"user_id": _namespace(campaign_id)}
            results = _filter_results(self._mem0.search(query, filters=filters, top_k=limit, threshold=0), filters)
            return [Candidate(each["metadata"]["memory_id"], each["score"]) for each in results if each["score"] > 0]

    def cursor(self, campaign_id: str) -> int:
        """The log sequence that this index has caught up to."""
        with _or_unavailable():
            return self._index.cursor(_namespace(campaign_id))

    def cursors(self) -> dict[str, int]:
        """Return the cursor of every campaign that has a cursor or a memory here."""
        with _or_unavailable():
            return {_campaign_of(namespace): sequence for namespace, sequence in self._index.cursors().items()}

    def advance(self, campaign_id: str, sequence: int) -> None:
        """Record that every memory change up to that sequence is in. The cursor never moves back."""
        with _or_unavailable():
            self._index.advance(_namespace(campaign_id), sequence)

    def close(self) -> None:
        """Release the index."""
        with _or_unavailable():
            self._index.close()


def _namespace(campaign_id: str) -> str:
    """Return a campaign's Mem0 id, in hex, since Mem0 trims ids, refuses spaces and reads `*` as everyone."""
    return f"campaign-{campaign_id.encode().hex()}"


def _campaign_of(namespace: str) -> str:
    return bytes.fromhex(namespace.removeprefix("campaign-")).decode()


def _metadata(tags: Tags) -> dict[str, str]:
    return {name: value for name, value in asdict(tags).items() if value is not None}


def _filter_results(reply: Mapping[str, Any], filters: Mapping[str, str]) -> list[dict[str, Any]]:
    """The results that really match, since Mem0 rewrites filters and checks no owner."""
    return [it for it in reply["results"] if filters.items() <= (it["metadata"] | {"user_id": it["user_id"]}).items()]


@contextmanager
def _or_unavailable() -> Iterator[None]:
    """Turn any error from Mem0, the database or the embedder into `UnavailableError`, so that play goes on."""
    try:
        yield
    except UnavailableError:
        raise
    except Exception as error:
        cause = str(error).partition("\n")[0]  # SQLAlchemy goes on to quote the statement.
        raise UnavailableError(f"Campaign memory is unavailable: {cause}") from error
