"""The day and the hour in the story, read from the engine's count of rounds."""

from dataclasses import dataclass
from typing import Self

from lanthorn.rules.dnd5e.core.durations import ROUNDS_IN

_FIRST_HOUR = 8
_MINUTES_IN = {"day": 24 * 60, "hour": 60, "minute": 1}
_PARTS_OF_THE_DAY = {21: "night", 18: "evening", 12: "afternoon", 7: "morning", 5: "dawn", 0: "night"}


@dataclass(frozen=True, slots=True, order=True)
class GameTime:
    """A moment of the story. A campaign begins on day 1 at 08:00."""

    day: int
    hour: int
    minute: int

    @classmethod
    def at(cls, rounds: int) -> Self:
        """The time once that many six-second rounds have passed."""
        days, minutes = divmod(_FIRST_HOUR * 60 + rounds // ROUNDS_IN["minute"], _MINUTES_IN["day"])
        return cls(days + 1, *divmod(minutes, 60))

    def __str__(self) -> str:
        part = next(name for first, name in _PARTS_OF_THE_DAY.items() if self.hour >= first)
        return f"day {self.day}, {self.hour:02}:{self.minute:02} ({part})"

    def minutes_until(self, hour: int) -> int:
        """How long it is until the clock next strikes that hour, which is 0 if it is striking now."""
        return ((hour - self.hour) * 60 - self.minute) % _MINUTES_IN["day"]


def describe_duration(minutes: int) -> str:
    """A length of time in words, such as `2 days and 3 hours`."""
    parts = []
    for unit, size in _MINUTES_IN.items():
        count, minutes = divmod(minutes, size)
        if count:
            parts.append(f"{count} {unit}{'s' * (count > 1)}")
    return " and ".join(parts) or "less than a minute"
