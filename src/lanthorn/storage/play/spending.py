"""Model tokens spent by each user in each day of UTC."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, insert, select, update

from lanthorn.storage.core.schema import spending


def spent_today(connection: Connection, user_id: str) -> int:
    """The tokens that a user has spent so far today."""
    return connection.scalar(select(spending.c.tokens).filter_by(user_id=user_id, day=_today())) or 0


def spend(connection: Connection, user_id: str, tokens: int) -> None:
    """Add to today's total."""
    today = {"user_id": user_id, "day": _today()}
    if not connection.execute(update(spending).filter_by(**today).values(tokens=spending.c.tokens + tokens)).rowcount:
        connection.execute(insert(spending), {**today, "tokens": tokens})


def seconds_until_tomorrow() -> int:
    """How long until the totals start again."""
    now = datetime.now(UTC)
    return int((now.replace(hour=0, minute=0, second=0) + timedelta(days=1) - now).total_seconds())


def _today() -> str:
    return datetime.now(UTC).date().isoformat()
