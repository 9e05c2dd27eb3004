"""Recaps. Only what somebody wrote is stored: the facts are read from the log each time."""

from typing import Annotated, Literal

from pydantic import StringConstraints
from sqlalchemy import Connection, insert, select, update

from lanthorn import limits
from lanthorn.schema import STORABLE, ResponseModel, StrictModel
from lanthorn.storage.core.paging import Window, page_of
from lanthorn.storage.core.schema import recaps, sessions
from lanthorn.storage.play.cost import Cost

NoteText = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.DESCRIPTION), STORABLE
]


class RecapNote(StrictModel):
    """A game master's own note on a session. Players see it only if it is marked as not secret."""

    kind: Literal["summary", "npc", "place", "quest", "loot", "ruling", "prep", "other"] = "other"
    text: NoteText
    secret: bool = True


class RecapProse(ResponseModel):
    """A model's or a person's prose about the facts up to `through_sequence`, each of them named by its mark."""

    text: str
    marks: list[str]
    through_sequence: int
    written_at_sequence: int


class RecapRow(Cost):
    """One of a session's recaps, which are numbered from 1. It covers the log up to `through_sequence`."""

    id: str
    campaign_id: str
    session_id: str
    number: int
    version: int = 1
    through_sequence: int
    write_up: RecapProse | None = None
    edit: RecapProse | None = None
    notes: list[RecapNote] = []
    model_calls: int = 0
    tokens: int = 0
    created_at: str


def add_recap(connection: Connection, recap: RecapRow) -> None:
    """Store a new recap."""
    connection.execute(insert(recaps), recap.model_dump(include=set(recaps.c.keys())) | _columns(recap))


def save_recap(connection: Connection, recap: RecapRow) -> None:
    """Store a recap in place of its earlier version."""
    connection.execute(update(recaps).filter_by(id=recap.id).values(_columns(recap)))


def list_recaps(
    connection: Connection, campaign_id: str, session_id: str, window: Window
) -> tuple[list[RecapRow], int]:
    """A session's recaps, the latest first."""
    query = select(recaps.c.recap).filter_by(campaign_id=campaign_id, session_id=session_id)
    rows, total = page_of(connection, query.order_by(recaps.c.number.desc()), window)
    return [RecapRow.model_validate_json(row.recap) for row in rows], total


def latest_recap(connection: Connection, campaign_id: str, session_id: str) -> RecapRow | None:
    """Return a session's latest recap, if it has one."""
    return next(iter(list_recaps(connection, campaign_id, session_id, Window(limit=1))[0]), None)


def recapped_sessions(connection: Connection, campaign_id: str) -> list[tuple[str, str]]:
    """The id and the title of each session that has a recap, the latest first."""
    has_one = sessions.c.id.in_(select(recaps.c.session_id).filter_by(campaign_id=campaign_id))
    query = select(sessions.c.id, sessions.c.title).where(has_one).order_by(sessions.c.created_at.desc())
    return [(session_id, title) for session_id, title in connection.execute(query)]


def has_recap(connection: Connection, session_id: str, recap_id: str) -> bool:
    """Whether that is one of the session's recaps."""
    return connection.scalar(select(recaps.c.id).filter_by(id=recap_id, session_id=session_id)) is not None


def _columns(recap: RecapRow) -> dict[str, str]:
    return {"recap": recap.model_dump_json()}
