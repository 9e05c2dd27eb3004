"""Stores the first response to each idempotency key."""

import zlib

from sqlalchemy import Connection, bindparam, insert, select

from lanthorn.storage.core.prepared_statements import Prepared
from lanthorn.storage.core.schema import answers

_FIND = Prepared(select(answers.c.fingerprint, answers.c.answer).where(answers.c.key == bindparam("key")))
_INSERT = Prepared(insert(answers))


def find_answer(connection: Connection, key: bytes) -> tuple[bytes, bytes] | None:
    """The fingerprint of the request that first used a key, and what it was answered."""
    row = _FIND.run(connection, {"key": key})
    return (row[0], zlib.decompress(row[1])) if row else None


def add_answer(connection: Connection, key: bytes, fingerprint: bytes, answer: bytes, campaign_id: str | None) -> None:
    """Keep an answer. It must be in the same transaction as the write that it reports."""
    packer = zlib.compressobj(level=1, wbits=10, memLevel=2)  # Setting up a full-size one costs more than using it.
    packed = packer.compress(answer) + packer.flush()
    _INSERT.run(connection, {"key": key, "fingerprint": fingerprint, "campaign_id": campaign_id, "answer": packed})
