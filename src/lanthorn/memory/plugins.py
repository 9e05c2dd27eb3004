"""What Mem0 runs on here: our embedder, our index, no model and no history of its own.

Mem0 checks no base classes, so each plug-in has only the methods that Mem0 calls with `infer=False`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, NoReturn

from lanthorn.embedding.embedder import Embedder
from lanthorn.errors import UnavailableError
from lanthorn.memory.boundary import Tags
from lanthorn.memory.index import VectorIndex, VectorRecord
from lanthorn.memory.matrix import Vector

_TAG_NAMES = tuple(field.name for field in fields(Tags))


class LocalEmbedding:
    """Our embedder, which arrives in the one field of Mem0's config that takes any object."""

    def __init__(self, config: Any) -> None:
        self._embedder: Embedder = config.model_kwargs["embedder"]

    def embed(self, text: str, memory_action: str | None = None) -> Vector:
        """The text's vector, whatever it is for."""
        vector: Vector = self._embedder.embed([text])[0]
        return vector


class NoModel:
    """Stands where Mem0's language model would, so that no call can escape a turn's audit."""

    def __init__(self, config: Any) -> None:
        self.config = config

    def generate_response(self, *_: Any, **__: Any) -> NoReturn:
        """Raise `UnavailableError`, since no model may be called."""
        raise UnavailableError("Campaign memory never calls a language model.")


class NoHistory:
    """Replaces Mem0's history, which would duplicate the log and keep the text of deleted memories."""

    def add_history(self, *_: Any, **__: Any) -> None:
        """Keep nothing."""


@dataclass(frozen=True, slots=True)
class StoreConfig:
    """Carries the open index through Mem0's factory."""

    index: VectorIndex
    collection_name: str = "memories"

    def model_dump(self) -> dict[str, Any]:
        """The arguments of `IndexStore`."""
        return {"index": self.index}


class IndexStore:
    """A vector store whose filters are plain equality, with no wildcard and no operators."""

    def __init__(self, index: VectorIndex) -> None:
        self._index = index

    def insert(self, vectors: Sequence[Vector], payloads: Sequence[dict[str, Any]], ids: Sequence[str]) -> None:
        """Store records. Each replaces any with its `memory_id`, since Mem0 itself would keep both."""
        for vector, payload, record_id in zip(vectors, payloads, ids, strict=True):
            tags = {name: payload[name] for name in _TAG_NAMES if name in payload}
            self._index.put(payload["user_id"], payload["memory_id"], VectorRecord(record_id, payload), vector, tags)

    def search(self, query: str, vectors: Vector, top_k: int, filters: Mapping[str, str]) -> Sequence[VectorRecord]:
        """The records nearest to the query's vector."""
        tags = {name: value for name, value in filters.items() if name != "user_id"}
        return self._index.search(filters["user_id"], vectors, tags, top_k)

    def keyword_search(self, **_: Any) -> None:
        """Offer no keyword scores, which Mem0 would blend into the cosine."""

    def get(self, vector_id: str) -> VectorRecord | None:
        """The record with that id."""
        return self._index.get(vector_id)

    def list(self, filters: Mapping[str, str], top_k: int) -> Sequence[VectorRecord]:
        """The record of the one memory that the filters name."""
        return self._index.find(filters["user_id"], filters["memory_id"])

    def delete(self, vector_id: str) -> None:
        """Drop a record."""
        self._index.delete(vector_id)
