"""Refs to attached books and collections: validating and storing them, and hiding the secret ones."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, StrictBool, StringConstraints, ValidationError
from sqlalchemy import Connection

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.campaign.world.story_input import check_payload
from lanthorn.schema import STORABLE, StrictModel
from lanthorn.storage.library import books, rules_packs
from lanthorn.storage.library.rules_packs import SourceKey, SourceType


def _check_metadata(metadata: dict[str, Any]) -> dict[str, Any]:
    check_payload(metadata, "metadata")
    return metadata


def _check_source_id(source_id: str) -> str:
    if not (source_id.isascii() and source_id.replace("_", "").replace("-", "").isalnum()):
        raise ValueError("this is not the id of a book or a collection")
    return source_id


SourceId = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=limits.ENTRY_ID), AfterValidator(_check_source_id)
]
_Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.TITLE), STORABLE]


class Ref(StrictModel, json_schema_serialization_defaults_required=True):
    """A book or a collection that is attached."""

    source_type: SourceType
    source_id: SourceId
    display_name: _Label | None = None
    """What the list calls it. The default is the source's own name."""
    enabled: StrictBool = True
    secret: StrictBool = False
    """A secret one is the human game master's alone."""
    metadata: Annotated[
        dict[str, Any], BeforeValidator(lambda given: {} if given is None else given), AfterValidator(_check_metadata)
    ] = {}
    """Kept as given."""

    @property
    def key(self) -> SourceKey:
        """What it points at."""
        return self.source_type, self.source_id


@dataclass(frozen=True, slots=True)
class StoredRefs:
    """A stored list, and how many of its entries could not be understood."""

    refs: list[Ref]
    malformed: int


def sees_secrets(caller: Caller) -> bool:
    """Whether this is the human game master. An MCP client is a narrator, whatever its token."""
    return caller.viewer == "gm" and caller.source == "user"


def load_refs(connection: Connection, holder_id: str) -> StoredRefs:
    """Load a campaign's or a session's refs. Malformed entries are counted, and never raise."""
    return _parse_refs(rules_packs.find_refs(connection, holder_id) or "[]")


def dump_refs(refs: Sequence[Ref]) -> str:
    """A list as it is stored."""
    return json.dumps([ref.model_dump(mode="json") for ref in refs])


def secret_ids(connection: Connection, refs: Sequence[Ref]) -> set[str]:
    """The sources that these refs mark secret, and the books in them. No other ref makes one of them public."""
    marked = [ref for ref in refs if ref.secret]
    members = books.items_in(connection, [ref.source_id for ref in marked if ref.source_type == "media_collection"])
    return {ref.source_id for ref in marked} | {book.id for books in members.values() for book in books}


def hidden_sources(connection: Connection, caller: Caller, owner_id: str) -> set[str]:
    """What the caller may not see in a user's library. A player's token can be for the game master's own user."""
    if sees_secrets(caller):
        return set()
    lists = rules_packs.lists_of(connection, owner_id)
    return secret_ids(connection, [ref for stored in lists for ref in _parse_refs(stored).refs])


def _parse_refs(stored: str) -> StoredRefs:
    try:
        entries = json.loads(stored)
    except (ValueError, RecursionError):
        entries = None
    found = [_ref(entry) for entry in entries] if isinstance(entries, list) else [None]
    return StoredRefs([ref for ref in found if ref], found.count(None))


def _ref(entry: Any) -> Ref | None:
    try:
        return Ref.model_validate(entry)
    except ValidationError:
        return None
