"""Vectors and cursors in SQLite, with the campaigns in use cached as matrices."""

import json
import threading
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from pydantic_core import from_json

from lanthorn.memory.index import VectorRecord
from lanthorn.memory.index_file import open_index_file
from lanthorn.memory.matrix import Labels, Matrix, Vector

CACHE_BYTES = 64 * 1024 * 1024
# A deleted memory leaves a row with no vector, so that other processes learn of it.
_BLANK_OUT = "REPLACE INTO memories (namespace, memory_id) SELECT namespace, memory_id FROM memories"


class LocalIndex:
    """A `VectorIndex` in a folder. Each write is one statement, so none is half done."""

    def __init__(self, folder: Path, embedder_name: str, cache_bytes: int = CACHE_BYTES) -> None:
        self._connection = open_index_file(folder, embedder_name)
        self._lock = threading.RLock()
        self._matrices: dict[str, Matrix] = {}
        self._cache_bytes = cache_bytes

    @property
    def cached_bytes(self) -> int:
        """The size of the cached matrices. It passes the bound only where one campaign alone does."""
        with self._lock:
            return sum(matrix.size for matrix in self._matrices.values())

    def put(self, namespace: str, memory_id: str, record: VectorRecord, vector: Vector, tags: dict[str, str]) -> None:
        """Store a memory in place of any with that id."""
        self._run(
            "REPLACE INTO memories (namespace, memory_id, record_id, tags, vector, payload) VALUES (?, ?, ?, ?, ?, ?)",
            (namespace, memory_id, record.id, json.dumps(tags), _unit(vector).tobytes(), json.dumps(record.payload)),
        )

    def delete(self, record_id: str) -> None:
        """Drop a record if it is there."""
        self._run(f"{_BLANK_OUT} WHERE record_id = ?", (record_id,))

    def clear(self, namespace: str) -> None:
        """Drop a namespace's records. Its cursor goes first, so a crash between the two leaves nothing unindexed."""
        self._run("DELETE FROM cursors WHERE namespace = ?", (namespace,))
        self._run(f"{_BLANK_OUT} WHERE namespace = ? AND record_id IS NOT NULL", (namespace,))
        self._run("PRAGMA wal_checkpoint(TRUNCATE)", ())  # The write-ahead log still has their text.
        with self._lock:
            self._matrices.pop(namespace, None)

    def get(self, record_id: str) -> VectorRecord | None:
        """The record with that id."""
        rows = self._run("SELECT payload FROM memories WHERE record_id = ?", (record_id,))
        return VectorRecord(record_id, json.loads(rows[0][0])) if rows else None

    def find(self, namespace: str, memory_id: str) -> list[VectorRecord]:
        """The record of a memory, or none."""
        rows = self._run(
            "SELECT record_id, payload FROM memories WHERE namespace = ? AND memory_id = ? AND record_id IS NOT NULL",
            (namespace, memory_id),
        )
        return [VectorRecord(record_id, json.loads(payload)) for record_id, payload in rows]

    def search(self, namespace: str, query: Vector, tags: dict[str, str], limit: int) -> list[VectorRecord]:
        """The nearest records that have all those tags, best first."""
        with self._lock:
            scores = dict(islice(self._matrix(namespace).nearest(_unit(query), frozenset(tags.items())), limit))
            rows = self._run(
                "SELECT memory_id, record_id, payload FROM memories"
                " WHERE namespace = ? AND memory_id IN (SELECT value FROM json_each(?)) AND record_id IS NOT NULL",
                (namespace, json.dumps(list(scores))),
            )
        found = {key: VectorRecord(record_id, from_json(payload), scores[key]) for key, record_id, payload in rows}
        return [found[key] for key in scores if key in found]

    def cursor(self, namespace: str) -> int:
        """The highest sequence recorded, or 0."""
        rows = self._run("SELECT sequence FROM cursors WHERE namespace = ?", (namespace,))
        return int(rows[0][0]) if rows else 0

    def cursors(self) -> dict[str, int]:
        """Return the cursor of every namespace that has a cursor or a record."""
        held = self._run("SELECT DISTINCT namespace, 0 FROM memories WHERE record_id IS NOT NULL", ())
        return dict(held + self._run("SELECT namespace, sequence FROM cursors", ()))

    def advance(self, namespace: str, sequence: int) -> None:
        """Move the cursor forward. A slower writer cannot move it back."""
        self._run(
            "INSERT INTO cursors VALUES (?, ?)"
            " ON CONFLICT (namespace) DO UPDATE SET sequence = max(sequence, excluded.sequence)",
            (namespace, sequence),
        )

    def close(self) -> None:
        """Release the file and the cache."""
        with self._lock:
            self._matrices.clear()
            self._connection.close()

    def _run(self, statement: str, values: tuple[str | bytes | int, ...]) -> list[Any]:
        with self._lock:
            return self._connection.execute(statement, values).fetchall()

    def _matrix(self, namespace: str) -> Matrix:
        """The namespace's matrix, up to date. It becomes the last to be evicted."""
        matrix = self._matrices.pop(namespace, None) or Matrix()
        self._catch_up(matrix, namespace)
        spare = self._cache_bytes - self.cached_bytes - matrix.size
        while spare < 0 and self._matrices:
            spare += self._matrices.pop(next(iter(self._matrices))).size
        self._matrices[namespace] = matrix
        return matrix

    def _catch_up(self, matrix: Matrix, namespace: str) -> None:
        changes = self._run(
            "SELECT revision, memory_id, vector, tags FROM memories"
            " WHERE namespace = ? AND revision > ? ORDER BY revision",
            (namespace, matrix.revision),
        )
        for revision, memory_id, vector, tags in changes:
            if vector is None:
                matrix.drop(memory_id)
            else:
                matrix.put(memory_id, np.frombuffer(vector, dtype=np.float32), _labels(tags))
            matrix.revision = revision


@lru_cache(maxsize=4096)
def _labels(tags: str) -> Labels:
    """Parse a memory's tags. The result is cached, since most memories share their tags with many others."""
    return frozenset(json.loads(tags).items())


def _unit(vector: Vector) -> Vector:
    return np.asarray(vector / (np.linalg.norm(vector) or 1), dtype=np.float32)
