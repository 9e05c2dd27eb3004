"""The list of sources that a campaign or a session has attached. It is kept whole, as JSON."""

from collections.abc import Collection
from typing import Literal

from sqlalchemy import Connection, delete, insert, literal, select, union_all

from lanthorn.storage.core.schema import campaigns, media_collections, media_items, rules_packs

SourceType = Literal["media_item", "media_collection"]
SourceKey = tuple[SourceType, str]


def find_refs(connection: Connection, holder_id: str) -> str | None:
    """A campaign's or a session's list, if it has ever had one."""
    refs: str | None = connection.scalar(select(rules_packs.c.refs).filter_by(holder_id=holder_id))
    return refs


def save_refs(connection: Connection, campaign_id: str, session_id: str | None, refs: str) -> None:
    """Replace a session's list, or with no session the campaign's."""
    holder_id = session_id or campaign_id
    connection.execute(delete(rules_packs).filter_by(holder_id=holder_id))
    row = {"holder_id": holder_id, "campaign_id": campaign_id, "session_id": session_id, "refs": refs}
    connection.execute(insert(rules_packs), row)


def inherit_refs(connection: Connection, campaign_id: str, session_id: str) -> None:
    """Give a new session a copy of its campaign's list."""
    if refs := find_refs(connection, campaign_id):
        save_refs(connection, campaign_id, session_id, refs)


def lists_of(connection: Connection, owner_id: str) -> list[str]:
    """Every different list in a user's campaigns and their sessions."""
    query = select(rules_packs.c.refs).join(campaigns).where(campaigns.c.owner_id == owner_id)
    return list(connection.scalars(query.distinct()))


def source_names(connection: Connection, owner_id: str, source_ids: Collection[str]) -> dict[SourceKey, str]:
    """The names of those of these books and collections that are the user's, in one query."""
    if not source_ids:
        return {}
    kinds = {"media_item": media_items.c.title, "media_collection": media_collections.c.name}
    queries = [
        select(literal(kind), name.table.c.id, name).where(
            name.table.c.owner_id == owner_id, name.table.c.id.in_(source_ids)
        )
        for kind, name in kinds.items()
    ]
    return {(kind, source_id): name for kind, source_id, name in connection.execute(union_all(*queries))}
