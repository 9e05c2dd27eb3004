"""A game master's own stat blocks. A fight takes a copy, so an edit here changes no campaign's past."""

from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from lanthorn.rules.dnd5e.vocabulary.records import HeldStatBlock, StatBlock
from lanthorn.schema import ResponseModel
from lanthorn.storage.core.ids import new_id
from lanthorn.storage.core.schema import monsters


class MonsterRow(ResponseModel):
    """One stat block."""

    id: str
    version: int
    block: HeldStatBlock


def add_monster(connection: Connection, owner_id: str, block: StatBlock) -> MonsterRow:
    """Store a new monster."""
    row = MonsterRow(id=new_id("mon"), version=1, block=block)
    connection.execute(insert(monsters), {"owner_id": owner_id, **_columns(row)})
    return row


def list_monsters(connection: Connection, owner_id: str) -> list[MonsterRow]:
    """Return all of a user's monsters."""
    return [_read(row) for row in connection.execute(select(monsters).filter_by(owner_id=owner_id))]


def find_monster(connection: Connection, owner_id: str, monster_id: str) -> MonsterRow | None:
    """Return one of a user's monsters."""
    row = connection.execute(select(monsters).filter_by(owner_id=owner_id, id=monster_id)).first()
    return _read(row) if row else None


def replace_monster(connection: Connection, old: MonsterRow, block: StatBlock) -> MonsterRow:
    """Store a monster's next version."""
    row = MonsterRow(id=old.id, version=old.version + 1, block=block)
    connection.execute(update(monsters).filter_by(id=old.id).values(_columns(row)))
    return row


def delete_monster(connection: Connection, monster_id: str) -> None:
    """Delete a monster."""
    connection.execute(delete(monsters).filter_by(id=monster_id))


def _columns(row: MonsterRow) -> dict[str, Any]:
    return {"id": row.id, "version": row.version, "block": row.block.model_dump_json()}


def _read(row: Row[Any]) -> MonsterRow:
    return MonsterRow(id=row.id, version=row.version, block=StatBlock.model_validate_json(row.block))
