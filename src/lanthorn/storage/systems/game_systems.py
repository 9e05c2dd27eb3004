"""Game systems: users' own definitions, behind a protocol, and the copies that campaigns take of them."""

from collections.abc import Mapping
from typing import Any, Protocol

from sqlalchemy import Connection, delete, insert, select, update

from lanthorn.errors import StorageError
from lanthorn.rules.systems.built_in import KEYS, built_in_systems
from lanthorn.rules.systems.definitions import Definition
from lanthorn.schema import ResponseModel
from lanthorn.storage.campaigns.campaigns import CampaignRow, find_session
from lanthorn.storage.core.database import Database
from lanthorn.storage.core.schema import campaign_systems, game_systems


class SystemRow(ResponseModel):
    """A user's system. `revision` counts its edits, since `version` is a part of the definition."""

    id: str
    owner_id: str
    revision: int
    created_at: str
    updated_at: str
    definition: Definition


class SystemStore(Protocol):
    """The interface of a store of game systems. Every read and write is limited to one user's own."""

    def add(self, row: SystemRow) -> bool:
        """Store a new game system, unless its id is taken."""

    def find(self, owner_id: str, system_id: str) -> SystemRow | None:
        """Return one of a user's game systems."""

    def all(self, owner_id: str) -> list[SystemRow]:
        """Return a user's game systems, oldest first."""

    def replace(self, row: SystemRow) -> bool:
        """Store the next revision, if the stored one is still the one before it."""

    def delete(self, owner_id: str, system_id: str) -> bool:
        """Delete a game system, and say whether it existed."""

    def close(self) -> None:
        """Release any connection."""


def columns_of(row: SystemRow) -> dict[str, object]:
    """Convert a row to columns. The definition is JSON text, so that users' names are never a document's keys."""
    return {**dict(row), "definition": row.definition.model_dump_json(exclude_defaults=True)}


def row_of(columns: Mapping[Any, Any]) -> SystemRow:
    """Convert stored columns back to a row."""
    return SystemRow(**{**columns, "definition": Definition.model_validate_json(columns["definition"])})


class SqlSystems:
    """A `SystemStore` in the main database."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, row: SystemRow) -> bool:
        """Store a new game system, unless its id is taken."""
        with self._database.write() as connection:
            is_new = connection.scalar(select(game_systems.c.id).filter_by(id=row.id)) is None
            if is_new:
                connection.execute(insert(game_systems), columns_of(row))
        return is_new

    def find(self, owner_id: str, system_id: str) -> SystemRow | None:
        """Return one of a user's game systems."""
        query = select(game_systems).filter_by(owner_id=owner_id, id=system_id)
        with self._database.read() as connection:
            found = connection.execute(query).mappings().first()
        return row_of(found) if found else None

    def all(self, owner_id: str) -> list[SystemRow]:
        """Return a user's game systems, oldest first."""
        query = select(game_systems).filter_by(owner_id=owner_id).order_by("created_at", "id")
        with self._database.read() as connection:
            return list(map(row_of, connection.execute(query).mappings()))

    def replace(self, row: SystemRow) -> bool:
        """Store the next revision, if the stored one is still the one before it."""
        change = update(game_systems).filter_by(owner_id=row.owner_id, id=row.id, revision=row.revision - 1)
        with self._database.write() as connection:
            return bool(connection.execute(change.values(columns_of(row))).rowcount)

    def delete(self, owner_id: str, system_id: str) -> bool:
        """Delete a game system, and say whether it existed."""
        with self._database.write() as connection:
            return bool(connection.execute(delete(game_systems).filter_by(owner_id=owner_id, id=system_id)).rowcount)

    def close(self) -> None:
        """Do nothing, since the runtime closes the database."""


def keep_copy(connection: Connection, campaign_id: str, adapter_key: str, system: Definition) -> None:
    """Store a campaign's own copy of a game system, in place of any that it had."""
    where = {"campaign_id": campaign_id, "adapter_key": adapter_key}
    connection.execute(delete(campaign_systems).filter_by(**where))
    connection.execute(insert(campaign_systems), {**where, "definition": system.model_dump_json(exclude_defaults=True)})


def find_copy(connection: Connection, campaign_id: str, adapter_key: str) -> Definition | None:
    """A built-in system, or the campaign's copy of another."""
    if adapter_key in KEYS:
        return built_in_systems()[adapter_key]
    query = select(campaign_systems.c.definition).filter_by(campaign_id=campaign_id, adapter_key=adapter_key)
    return Definition.model_validate_json(found) if (found := connection.scalar(query)) else None


def adapter_in_play(connection: Connection, campaign: CampaignRow) -> str:
    """Return the key of the open session's game system, or else of the campaign's default."""
    session = find_session(connection, campaign.open_session_id) if campaign.open_session_id else None
    return session.adapter_key if session else campaign.default_adapter_key


def system_in_play(connection: Connection, campaign: CampaignRow) -> Definition:
    """Return the definition of the game system being played."""
    if system := find_copy(connection, campaign.id, adapter_in_play(connection, campaign)):
        return system
    raise StorageError("This campaign has lost its copy of its game system.")
