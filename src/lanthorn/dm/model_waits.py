"""Remembers the waits that rate limits ask for, so that the next turn does not ask the endpoint again too soon."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from lanthorn.dm.stopwatch import Stopwatch
from lanthorn.llm.gateway import ModelGateway


@dataclass(frozen=True, slots=True)
class Countdown:
    """A turn's status while it waits. It is sent once, and whoever shows it counts the seconds down."""

    text: str
    wait_seconds: int


@dataclass(frozen=True, slots=True)
class AskedWait:
    """A wait that an endpoint asked for: how many seconds are left of it, and how long ago it began."""

    seconds_left: float
    seconds_ago: float


_asked: WeakKeyDictionary[ModelGateway, tuple[Stopwatch, float]] = WeakKeyDictionary()


def note_wait(gateway: ModelGateway, seconds: float) -> None:
    """Record that an endpoint has just asked for a wait. Every campaign in this process shares it."""
    _asked[gateway] = Stopwatch(), seconds


def asked_wait(gateway: ModelGateway) -> AskedWait | None:
    """Return the wait that an endpoint last asked for, unless it is over."""
    since, seconds = _asked.get(gateway, (Stopwatch(), 0))
    ago = since.ms / 1000
    return AskedWait(seconds - ago, ago) if ago < seconds else None
