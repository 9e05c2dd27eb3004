"""Idempotency: a write that is sent again under the same key gets the first response, and does nothing twice.

`Operation` notes on the caller which request their key is for. With no key, nothing here is stored or found.
"""

import hashlib
import json
from typing import TypeVar

from pydantic import BaseModel
from sqlalchemy import Connection

from lanthorn.auth.caller import Caller, KeyedRequest
from lanthorn.errors import ConflictError
from lanthorn.operations.core.runtime import Runtime
from lanthorn.storage.core.idempotency import add_answer, find_answer

T = TypeVar("T", bound=BaseModel)

_DIGEST_BYTES = 16
_to_json = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode
# Stored keys are hashed with their route. These operations' keys have a route that is not the one they are served at.
_STORED_ROUTES = {
    "apply_level_up": "campaigns/{campaign_id}/characters/{character_id}/level-up",
    "change_character": "campaigns/{campaign_id}/characters/{character_id}/PATCH",
    "delete_character": "campaigns/{campaign_id}/characters/{character_id}/DELETE",
    "move_npcs": "campaigns/{campaign_id}/npc-moves",
    "redraw_ground": "campaigns/{campaign_id}/ground",
    "decline_rest": "campaigns/{campaign_id}/DELETE rest-requests",
    "change_paper_hero": "campaigns/{campaign_id}/PUT party/{hero_id}",
    "remove_paper_hero": "campaigns/{campaign_id}/DELETE party/{hero_id}",
    "delete_monster": "monsters/{monster_id}/delete",
    "revise_memory": "campaigns/{campaign_id}/memories/{memory_id}",
    "change_recap": "sessions/{session_id}/recaps/{recap_id}",
    "change_result": "campaigns/{campaign_id}/workbench/results/{result_id}",
    "change_lore": "campaigns/{campaign_id}/lore/{lore_id}",
    "change_loot": "campaigns/{campaign_id}/loot/{loot_id}",
    "delete_loot": "campaigns/{campaign_id}/loot/{loot_id}/delete",
    "change_rule_override": "campaigns/{campaign_id}/rule-overrides/{override_id}",
    "delete_rule_override": "campaigns/{campaign_id}/rule-overrides/{override_id}/delete",
    "end_story": "campaigns/{campaign_id}/story/end",
}


def stored_key(caller: Caller, route: str) -> bytes:
    """Return the form in which the caller's key for a route is stored."""
    return _digest([caller.user_id, route, caller.idempotency_key])


def key_route(operation_name: str, route: str) -> str:
    """Return the template of the route under which an operation's keys are stored."""
    method, _, path = route.removesuffix("/generate").partition(" /")
    return _STORED_ROUTES.get(operation_name, f"{method} {path}" if method in ("PATCH", "DELETE") else path)


def earlier_response(connection: Connection, caller: Caller, model: type[T] | None = None) -> T | None:
    """Return the response that the caller's key has already had, read as `model` or as the operation declares."""
    if not (request := caller.keyed_request) or not (found := find_answer(connection, request.key)):
        return None
    if found[0] != _fingerprint(caller, request):
        raise ConflictError(
            "This Idempotency-Key was already used for a different request.", code="idempotency_key_conflict"
        )
    response: T = (model or request.response).model_validate_json(found[1])
    return response


def is_answered(connection: Connection, caller: Caller) -> bool:
    """Say whether the caller's key is taken, which it may have been during slow work outside a transaction."""
    return bool(caller.keyed_request and find_answer(connection, caller.keyed_request.key))


def keep_response(connection: Connection, caller: Caller, response: T, campaign_id: str | None = None) -> T:
    """Store a response under the caller's key, in the transaction that makes it true, and return it."""
    if request := caller.keyed_request:
        body = response.model_dump_json().encode()
        add_answer(connection, request.key, _fingerprint(caller, request), body, campaign_id)
    return response


def find_response(runtime: Runtime, caller: Caller, model: type[T]) -> T | None:
    """Do what `earlier_response` does, in a transaction of its own."""
    with runtime.database.read() as connection:
        return earlier_response(connection, caller, model)


def store_response(runtime: Runtime, caller: Caller, response: T) -> T:
    """Store the response to work that was done outside the database, or return the one that the key already has."""
    with runtime.database.write() as connection:
        return earlier_response(connection, caller, type(response)) or keep_response(connection, caller, response)


def _fingerprint(caller: Caller, request: KeyedRequest) -> bytes:
    # Neither the order of keys, nor spacing, nor a default written out makes a request another. The caller's rights
    # do, so that a narrower token cannot replay a response that holds more than it may see.
    body = request.body.model_dump(mode="json", exclude_defaults=True) if request.body else None
    return _digest([body, [caller.viewer, caller.source, caller.campaign_id, "rpg.sessions.read" in caller.scopes]])


def _digest(value: object) -> bytes:
    return hashlib.sha256(_to_json(value).encode()).digest()[:_DIGEST_BYTES]
