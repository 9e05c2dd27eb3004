"""Vectors and cursors in PostgreSQL, with pgvector.

Mem0's own store for it keeps both versions of a replaced memory, has no index by campaign and no place for a cursor.
"""

import json
from typing import Any

from sqlalchemy import Engine, text

from lanthorn.memory.index import VectorRecord
from lanthorn.memory.matrix import Vector

# A search is exact, over one campaign's rows. An approximate index would lose a small campaign beside a large one.
_SCHEMA = f"""
SELECT pg_advisory_xact_lock({int.from_bytes(b"vectors")});
CREATE EXTENSION IF NOT EXISTS vector;
CREATE TABLE IF NOT EXISTS mem0_embedder (name text NOT NULL);
CREATE TABLE IF NOT EXISTS mem0_cursors (namespace text PRIMARY KEY, sequence integer NOT NULL);
CREATE TABLE IF NOT EXISTS mem0_vectors (
    namespace text NOT NULL,
    memory_id text NOT NULL,
    record_id text NOT NULL UNIQUE,
    tags jsonb NOT NULL,
    vector vector NOT NULL,
    payload json NOT NULL,
    PRIMARY KEY (namespace, memory_id)
);
ALTER TABLE mem0_vectors ALTER vector SET STORAGE MAIN
"""


class PgVectorIndex:
    """A `VectorIndex` on an engine whose connections commit each statement, so that no write is half done."""

    def __init__(self, engine: Engine, embedder_name: str) -> None:
        self._engine = engine
        with engine.connect() as connection:
            connection.exec_driver_sql(f"BEGIN; {_SCHEMA}")
            if connection.scalar(text("SELECT name FROM mem0_embedder")) != embedder_name:
                connection.exec_driver_sql("TRUNCATE mem0_embedder, mem0_cursors, mem0_vectors")
                connection.execute(text("INSERT INTO mem0_embedder VALUES (:name)"), {"name": embedder_name})
            connection.commit()

    def put(self, namespace: str, memory_id: str, record: VectorRecord, vector: Vector, tags: dict[str, str]) -> None:
        """Store a memory in place of any with that id."""
        self._run(
            "INSERT INTO mem0_vectors VALUES (:namespace, :memory_id, :record_id, :tags, :vector, :payload)"
            " ON CONFLICT (namespace, memory_id) DO UPDATE SET record_id = excluded.record_id, tags = excluded.tags,"
            " vector = excluded.vector, payload = excluded.payload",
            namespace=namespace,
            memory_id=memory_id,
            record_id=record.id,
            tags=json.dumps(tags),
            vector=json.dumps(vector.tolist()),
            payload=json.dumps(record.payload),
        )

    def delete(self, record_id: str) -> None:
        """Drop a record if it is there."""
        self._run("DELETE FROM mem0_vectors WHERE record_id = :record_id", record_id=record_id)

    def clear(self, namespace: str) -> None:
        """Drop a namespace's records and its cursor."""
        self._run(
            "WITH cursor AS (DELETE FROM mem0_cursors WHERE namespace = :namespace)"
            " DELETE FROM mem0_vectors WHERE namespace = :namespace",
            namespace=namespace,
        )

    def get(self, record_id: str) -> VectorRecord | None:
        """The record with that id."""
        rows = self._run("SELECT record_id, payload FROM mem0_vectors WHERE record_id = :id", id=record_id)
        return VectorRecord(*rows[0]) if rows else None

    def find(self, namespace: str, memory_id: str) -> list[VectorRecord]:
        """The record of a memory, or none."""
        query = "SELECT record_id, payload FROM mem0_vectors WHERE namespace = :namespace AND memory_id = :memory_id"
        return [VectorRecord(*row) for row in self._run(query, namespace=namespace, memory_id=memory_id)]

    def search(self, namespace: str, query: Vector, tags: dict[str, str], limit: int) -> list[VectorRecord]:
        """The nearest records that have all those tags, best first."""
        rows = self._run(
            "SELECT record_id, payload, vector <=> :query AS distance FROM mem0_vectors"
            " WHERE namespace = :namespace AND tags @> :tags ORDER BY distance LIMIT :limit",
            query=json.dumps(query.tolist()),
            namespace=namespace,
            tags=json.dumps(tags),
            limit=limit,
        )
        # The distance from a vector of zeros is NaN, which compares as no likeness.
        return [VectorRecord(key, payload, 1 - distance if distance < 1 else 0) for key, payload, distance in rows]

    def cursor(self, namespace: str) -> int:
        """The highest sequence recorded, or 0."""
        rows = self._run("SELECT sequence FROM mem0_cursors WHERE namespace = :namespace", namespace=namespace)
        return int(rows[0][0]) if rows else 0

    def cursors(self) -> dict[str, int]:
        """Return the cursor of every namespace that has a cursor or a record."""
        held = self._run("SELECT DISTINCT namespace, 0 FROM mem0_vectors")
        return dict(held + self._run("SELECT namespace, sequence FROM mem0_cursors"))

    def advance(self, namespace: str, sequence: int) -> None:
        """Move the cursor forward. A slower writer cannot move it back."""
        self._run(
            "INSERT INTO mem0_cursors VALUES (:namespace, :sequence)"
            " ON CONFLICT (namespace) DO UPDATE SET sequence = greatest(mem0_cursors.sequence, excluded.sequence)",
            namespace=namespace,
            sequence=sequence,
        )

    def close(self) -> None:
        """There is nothing to release, since the engine is the database's."""

    def _run(self, statement: str, **values: str | int) -> list[Any]:
        with self._engine.connect() as connection:
            result = connection.execute(text(statement), values)
            return list(result) if result.returns_rows else []
