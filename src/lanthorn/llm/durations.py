"""Writing how long a model took, or how long its provider asks to wait."""

import math


def format_seconds(seconds: float) -> str:
    """Write a length of time, rounded up, as `41 s`, `12 min` or `3 h 5 min`."""
    if seconds < 120:
        return f"{math.ceil(seconds)} s"
    hours, minutes = divmod(math.ceil(seconds / 60), 60)
    return " ".join(f"{count} {unit}" for count, unit in ((hours, "h"), (minutes, "min")) if count)
