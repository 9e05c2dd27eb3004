"""Idempotency: the same key and request get the first answer again, and do nothing twice."""

import hashlib
import json
from typing import Generic, TypeVar

from pydantic import BaseModel
from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.errors import ConflictError, InvalidError
from lanthorn.storage.core.idempotency import add_answer, find_answer

T = TypeVar("T", bound=BaseModel)

_DIGEST_BYTES = 16


class Idempotency(Generic[T]):
    """One write by one user on one route. With no key it remembers nothing."""

    def __init__(
        self, caller: Caller, route: str, request: BaseModel | None, answer: type[T], *, required: bool = False
    ) -> None:
        if required and not caller.idempotency_key:
            raise InvalidError("Idempotency-Key: this request needs one.", code="idempotency_key_required")
        self._key = _digest([caller.user_id, route, caller.idempotency_key]) if caller.idempotency_key else None
        # Neither the order of keys, nor spacing, nor a default written out makes a request another. The caller's
        # rights do, so that a narrower token cannot replay an answer that holds more than it may see.
        body = request.model_dump(mode="json", exclude_defaults=True) if request and self._key else None
        rights = [caller.viewer, caller.source, caller.campaign_id, "rpg.sessions.read" in caller.scopes]
        self._fingerprint = _digest([body, rights])
        self._answer = answer

    def earlier(self, connection: Connection) -> T | None:
        """The first answer to this key, if it has had one."""
        found = find_answer(connection, self._key) if self._key else None
        if found and found[0] != self._fingerprint:
            raise ConflictError(
                "This Idempotency-Key was already used for a different request.", code="idempotency_key_conflict"
            )
        return self._answer.model_validate_json(found[1]) if found else None

    def is_answered(self, connection: Connection) -> bool:
        """Whether the key is taken, which it may have been during slow work outside a transaction."""
        return bool(self._key and find_answer(connection, self._key))

    def keep(self, connection: Connection, answer: T, campaign_id: str | None = None) -> T:
        """Store the answer, in the transaction that makes it true."""
        if self._key:
            add_answer(connection, self._key, self._fingerprint, answer.model_dump_json().encode(), campaign_id)
        return answer


def _digest(value: object) -> bytes:
    return hashlib.sha256(json.dumps(value, sort_keys=True, separators=(",", ":")).encode()).digest()[:_DIGEST_BYTES]
