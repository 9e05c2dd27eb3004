"""Timing for the audit."""

import time


class Stopwatch:
    """Measures the time since it was created."""

    def __init__(self) -> None:
        self._started = time.perf_counter()

    @property
    def ms(self) -> float:
        """The milliseconds elapsed."""
        return round((time.perf_counter() - self._started) * 1000, 1)
