"""Campaigns and their sessions."""

import time
from dataclasses import asdict, dataclass, field
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from lanthorn.storage.core.ids import new_id, timestamp
from lanthorn.storage.core.paging import Window, page_of
from lanthorn.storage.core.prepared_statements import Prepared
from lanthorn.storage.core.schema import answers, campaigns, sessions
from lanthorn.storage.library.rules_packs import inherit_refs


@dataclass(frozen=True, slots=True, kw_only=True)
class CampaignRow:
    """A campaign's settings, the head of its log, and its lease."""

    id: str = field(default_factory=lambda: new_id("cmp"))
    owner_id: str
    title: str
    description: str
    default_adapter_key: str
    solo: bool
    version: int = 1
    archived: bool = False
    authority: dict[str, Any]
    session_zero: dict[str, Any] = field(default_factory=dict)
    seed: bytes = field(repr=False)
    open_session_id: str | None = None
    last_sequence: int = 0
    last_hash: bytes = b""
    checkpoint_sequence: int = 0
    lease_holder: str | None = None
    lease_expires: float = 0
    lease_wanted: bool = False
    created_at: str = field(default_factory=timestamp)
    updated_at: str = field(default_factory=timestamp)

    @property
    def is_leased(self) -> bool:
        """Whether a turn holds the campaign now."""
        return self.lease_expires > time.time()


@dataclass(frozen=True, slots=True, kw_only=True)
class SessionRow:
    """A chapter of a campaign's log. `final_sequence` is set when it ends."""

    id: str = field(default_factory=lambda: new_id("ses"))
    campaign_id: str
    title: str
    adapter_key: str
    version: int = 1
    archived: bool = False
    final_sequence: int | None = None
    created_at: str = field(default_factory=timestamp)
    ended_at: str | None = None

    def last_sequence(self, campaign: CampaignRow) -> int:
        """Return the session's last sequence, which is the head of the log while it is open."""
        return campaign.last_sequence if self.final_sequence is None else self.final_sequence


class ListQuery(Window):
    """Which campaigns or sessions to list."""

    include_archived: bool = False


_CAMPAIGN = Prepared(select(campaigns).where(campaigns.c.id == bindparam("id")))
_SESSION = select(sessions).where(sessions.c.id == bindparam("id"))
_CAMPAIGN_OF_SESSION = Prepared(select(campaigns).join(sessions).where(sessions.c.id == bindparam("id")))
_UPDATE = update(campaigns).where(campaigns.c.id == bindparam("campaign_id"))
_MOVE_HEAD = Prepared(_UPDATE, ["last_sequence", "last_hash", "updated_at"])
_COLUMNS = [str(column.name) for column in campaigns.c]


def add_campaign(connection: Connection, campaign: CampaignRow) -> None:
    """Store a new campaign."""
    connection.execute(insert(campaigns), asdict(campaign))


def find_campaign(connection: Connection, campaign_id: str) -> CampaignRow | None:
    """A campaign by id."""
    return _campaign(_CAMPAIGN.run(connection, {"id": campaign_id}))


def find_campaign_of_session(connection: Connection, session_id: str) -> CampaignRow | None:
    """The campaign that a session belongs to."""
    return _campaign(_CAMPAIGN_OF_SESSION.run(connection, {"id": session_id}))


def _campaign(row: list[Any] | None) -> CampaignRow | None:
    return CampaignRow(**dict(zip(_COLUMNS, row, strict=True))) if row else None


def move_head(connection: Connection, campaign_id: str, sequence: int, link: bytes, at: str) -> None:
    """Record the log's new last event."""
    head = {"campaign_id": campaign_id, "last_sequence": sequence, "last_hash": link, "updated_at": at}
    _MOVE_HEAD.run(connection, head)


def update_campaign(connection: Connection, campaign_id: str, **changes: Any) -> None:
    """Change some of a campaign's columns."""
    connection.execute(_UPDATE, {"campaign_id": campaign_id, **changes})


def delete_campaign(connection: Connection, campaign_id: str) -> None:
    """Delete a campaign, and with it every row and token of its own."""
    connection.execute(delete(answers).filter_by(campaign_id=campaign_id))
    connection.execute(delete(campaigns).filter_by(id=campaign_id))


def list_campaigns(
    connection: Connection, listing: ListQuery, *, owner_id: str, only_id: str | None
) -> tuple[list[CampaignRow], int]:
    """A user's campaigns, or else the one named, the last played first."""
    query = select(campaigns).where(campaigns.c.id == only_id if only_id else campaigns.c.owner_id == owner_id)
    query = query if listing.include_archived else query.filter_by(archived=False)
    rows, total = page_of(connection, query.order_by(campaigns.c.updated_at.desc()), listing)
    return [CampaignRow(**row._asdict()) for row in rows], total


def campaign_ids(connection: Connection) -> list[str]:
    """Every campaign, the last played first."""
    return list(connection.scalars(select(campaigns.c.id).order_by(campaigns.c.updated_at.desc())))


def next_session(connection: Connection, campaign: CampaignRow) -> SessionRow:
    """The session that play opens when none is open."""
    number = (connection.scalar(select(func.count()).where(sessions.c.campaign_id == campaign.id)) or 0) + 1
    return SessionRow(campaign_id=campaign.id, title=f"Session {number}", adapter_key=campaign.default_adapter_key)


def open_session(connection: Connection, campaign: CampaignRow, session: SessionRow) -> None:
    """Start a session, and end the one before it."""
    end_session(connection, campaign)
    connection.execute(insert(sessions), asdict(session))
    inherit_refs(connection, campaign.id, session.id)
    update_campaign(connection, campaign.id, open_session_id=session.id)


def end_session(connection: Connection, campaign: CampaignRow) -> None:
    """End the open session, if there is one."""
    if session_id := campaign.open_session_id:
        update_session(connection, session_id, final_sequence=campaign.last_sequence, ended_at=timestamp())
        update_campaign(connection, campaign.id, open_session_id=None)


def update_session(connection: Connection, session_id: str, **changes: Any) -> None:
    """Change some of a session's columns."""
    connection.execute(update(sessions).filter_by(id=session_id).values(changes))


def delete_session(connection: Connection, session_id: str) -> None:
    """Delete a session and its proposals. Its events stay in the campaign's log."""
    connection.execute(delete(sessions).filter_by(id=session_id))


def find_session(connection: Connection, session_id: str) -> SessionRow | None:
    """A session by id."""
    row = connection.execute(_SESSION, {"id": session_id}).first()
    return SessionRow(**row._asdict()) if row else None


def all_sessions(connection: Connection, campaign_id: str) -> list[SessionRow]:
    """Every one of a campaign's sessions, archived or not, oldest first."""
    query = select(sessions).filter_by(campaign_id=campaign_id).order_by(sessions.c.created_at)
    return [SessionRow(**row._asdict()) for row in connection.execute(query)]


def list_sessions(connection: Connection, campaign_id: str, listing: ListQuery) -> tuple[list[SessionRow], int]:
    """A campaign's sessions, oldest first."""
    query = select(sessions).filter_by(campaign_id=campaign_id).order_by(sessions.c.created_at)
    rows, total = page_of(connection, query if listing.include_archived else query.filter_by(archived=False), listing)
    return [SessionRow(**row._asdict()) for row in rows], total
