"""Fresh ids and timestamps."""

import secrets
from datetime import UTC, datetime, timedelta


def new_id(prefix: str) -> str:
    """An opaque id. The prefix only helps a person to tell a campaign's from a session's."""
    return f"{prefix}_{secrets.token_hex(8)}"


def timestamp(seconds_ago: float = 0) -> str:
    """The time in UTC, as ISO 8601 text that sorts."""
    return (datetime.now(UTC) - timedelta(seconds=seconds_ago)).isoformat(timespec="microseconds")
