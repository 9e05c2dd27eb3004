"""Fresh ids and timestamps."""

import secrets
import threading
from datetime import UTC, datetime, timedelta

_STEP = timedelta(microseconds=1)
_LONGEST_TICK = timedelta(milliseconds=100)


class _Clock:
    """A clock that never gives the same time twice. Before Python 3.13, that of Windows ticks only every 16 ms."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._last = datetime.now(UTC)

    def read(self) -> datetime:
        with self._lock:
            now = datetime.now(UTC)
            self._last = self._last + _STEP if now <= self._last < now + _LONGEST_TICK else now
            return self._last


_clock = _Clock()


def new_id(prefix: str) -> str:
    """An opaque id. The prefix only helps a person to tell a campaign's from a session's."""
    return f"{prefix}_{secrets.token_hex(8)}"


def timestamp(seconds_ago: float = 0) -> str:
    """The time in UTC, as ISO 8601 text that sorts. Rows are listed in this order, so no two calls tie."""
    return (_clock.read() - timedelta(seconds=seconds_ago)).isoformat(timespec="microseconds")
