"""Characters that are kept outside any campaign, each as its snapshots, and the drafts of those half made."""

from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import Connection, delete, insert, select, update

from lanthorn.campaign.events.codec import decode
from lanthorn.campaign.events.heroes import HeroRevised
from lanthorn.campaign.heroes import Hero
from lanthorn.rules.dnd5e.characters.blueprints import Blueprint
from lanthorn.schema import ResponseModel
from lanthorn.storage.core.ids import timestamp
from lanthorn.storage.core.paging import Window, page_of
from lanthorn.storage.core.schema import character_drafts, character_snapshots, characters, events

_HERO = TypeAdapter(Hero)
_LATEST = select(characters.c.id, character_snapshots.c.hero).join(
    character_snapshots,
    (character_snapshots.c.character_id == characters.c.id) & (character_snapshots.c.version == characters.c.version),
)


@dataclass(frozen=True, slots=True)
class SnapshotRow:
    """A character as one change left it."""

    hero: Hero
    reason: str
    created_at: str


class CharacterDraft(ResponseModel):
    """A half-finished character. `step` is the builder's own note of where it had got to."""

    id: str
    version: int
    blueprint: Blueprint
    step: str
    updated_at: str


def add_character(connection: Connection, owner_id: str, character_id: str, hero: Hero, reason: str) -> None:
    """Store a new character."""
    connection.execute(insert(characters), {"id": character_id, "owner_id": owner_id, "version": 0, "updated_at": ""})
    add_snapshot(connection, character_id, hero, reason)


def add_snapshot(connection: Connection, character_id: str, hero: Hero, reason: str) -> None:
    """Store a character's next version. No snapshot is ever changed."""
    now, version = timestamp(), hero.dossier.version
    row = {"character_id": character_id, "version": version, "reason": reason, "created_at": now}
    connection.execute(insert(character_snapshots), {**row, "hero": _HERO.dump_json(hero).decode()})
    connection.execute(update(characters).filter_by(id=character_id).values(version=version, updated_at=now))


def find_character(connection: Connection, owner_id: str, character_id: str) -> Hero | None:
    """One of a user's characters, as it is now."""
    row = connection.execute(_LATEST.where(characters.c.owner_id == owner_id, characters.c.id == character_id)).first()
    return _HERO.validate_json(row.hero) if row else None


def list_characters(connection: Connection, owner_id: str, window: Window) -> tuple[dict[str, Hero], int]:
    """A user's characters by id, the last changed first."""
    query = _LATEST.where(characters.c.owner_id == owner_id).order_by(characters.c.updated_at.desc())
    rows, total = page_of(connection, query, window)
    return {row.id: _HERO.validate_json(row.hero) for row in rows}, total


def delete_character(connection: Connection, character_id: str) -> None:
    """Delete a character with its snapshots."""
    connection.execute(delete(characters).filter_by(id=character_id))


def snapshots_of(connection: Connection, character_id: str) -> list[SnapshotRow]:
    """Every version of a character, the newest first."""
    query = select(character_snapshots).filter_by(character_id=character_id)
    rows = connection.execute(query.order_by(character_snapshots.c.version.desc()))
    return [SnapshotRow(_HERO.validate_json(row.hero), row.reason, row.created_at) for row in rows]


def logged_snapshots(connection: Connection, campaign_id: str, hero_id: str) -> dict[int, SnapshotRow]:
    """Every version of a campaign's hero by its sequence, the newest first, whether or not a rewind has undone it."""
    query = select(events).filter_by(campaign_id=campaign_id, type=HeroRevised.type).order_by(events.c.sequence.desc())
    found = ((row, decode(row.type, row.version, row.payload)) for row in connection.execute(query))
    return {
        row.sequence: SnapshotRow(event.hero, event.reason, row.created_at)
        for row, event in found
        if isinstance(event, HeroRevised) and event.target == hero_id
    }


def save_draft(connection: Connection, owner_id: str, draft: CharacterDraft) -> None:
    """Store a draft in place of its last version."""
    delete_draft(connection, draft.id)
    row = {"id": draft.id, "owner_id": owner_id, "updated_at": draft.updated_at, "draft": draft.model_dump_json()}
    connection.execute(insert(character_drafts), row)


def find_draft(connection: Connection, owner_id: str, draft_id: str) -> CharacterDraft | None:
    """One of a user's drafts."""
    stored = connection.scalar(select(character_drafts.c.draft).filter_by(owner_id=owner_id, id=draft_id))
    return CharacterDraft.model_validate_json(stored) if stored else None


def list_drafts(connection: Connection, owner_id: str, window: Window) -> tuple[list[CharacterDraft], int]:
    """A user's drafts, the last changed first."""
    query = select(character_drafts.c.draft).filter_by(owner_id=owner_id)
    rows, total = page_of(connection, query.order_by(character_drafts.c.updated_at.desc()), window)
    return [CharacterDraft.model_validate_json(row.draft) for row in rows], total


def delete_draft(connection: Connection, draft_id: str) -> None:
    """Delete a draft."""
    connection.execute(delete(character_drafts).filter_by(id=draft_id))
