"""The rate limit on each token."""

import math
import threading
import time

from limits import parse

from lanthorn.errors import InvalidError, OverLimitError
from lanthorn.storage.core.database import Database
from lanthorn.storage.core.request_counts import count_request


class RateLimiter:
    """Counts a token's requests in a window that opens with the first: in this process, or in a `shared` database."""

    def __init__(self, rate: str, shared: Database | None = None) -> None:
        try:
            self._rate = None if rate.strip().casefold() == "off" else parse(rate)
        except ValueError:
            raise InvalidError(f"LANTHORN_RATE_LIMIT must be like 600/minute, or off, and is {rate!r}.") from None
        self._shared = shared
        self._windows: dict[str, tuple[int, float]] = {}
        self._counting = threading.Lock()

    def count(self, token_id: str) -> None:
        """Count one request, or refuse it."""
        if self._rate is None:
            return
        now = time.time()
        requests, ends = self._add_request(token_id, now, self._rate.get_expiry())
        if requests > self._rate.amount:
            wait = max(1, math.ceil(ends - now))
            message = f"This token is over its limit of {self._rate}. Try again in {wait} s."
            raise OverLimitError(message, code="rate_limited", retry_after=wait)

    def _add_request(self, token_id: str, now: float, seconds: int) -> tuple[int, float]:
        if self._shared:
            with self._shared.quick_write() as connection:
                return count_request(connection, token_id, now, seconds)
        with self._counting:
            requests, ends = self._windows.get(token_id, (0, now))
            self._windows[token_id] = (requests + 1, ends) if ends > now else (1, now + seconds)
            return self._windows[token_id]
