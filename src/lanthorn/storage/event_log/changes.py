"""The live timeline as a list of changes. A change is all that one request committed: a turn, or anything else."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from sqlalchemy import Connection

from lanthorn.campaign.events.base import Event
from lanthorn.campaign.events.codec import decode
from lanthorn.campaign.events.table_talk import RestRequested
from lanthorn.campaign.events.timeline import Rewound, TurnPlayed
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.event_log.events import EventRow, events_between
from lanthorn.storage.event_log.states import live_spans

_EVENTS_IN_A_PAGE = 200


@dataclass(frozen=True)
class LoggedChange:
    """The stored events of one change."""

    rows: list[EventRow]

    @cached_property
    def events(self) -> list[Event]:
        """Its events, decoded."""
        return [decode(row.type, row.version, row.payload) for row in self.rows]

    @property
    def first(self) -> EventRow:
        """Its first event, which has the change's user, turn and time."""
        return self.rows[0]

    @property
    def is_rewind(self) -> bool:
        """Whether it only moves the timeline."""
        return self.first.type == Rewound.type

    @property
    def is_only_words(self) -> bool:
        """Whether it is a player's words or wish for a human game master, on which nothing else can rest."""
        if self.rows[-1].type == TurnPlayed.type:
            return self.events[-1] == TurnPlayed(only_words=True)
        return self.rows[-1].type == RestRequested.type


def as_changes(rows: Iterable[EventRow]) -> Iterator[LoggedChange]:
    """Group stored events by the commit that wrote them, which gave them all one timestamp."""
    return (LoggedChange(list(group)) for _, group in groupby(rows, key=_commit_of))


def changes_after(connection: Connection, campaign: CampaignRow, sequence: int) -> Iterator[LoggedChange]:
    """Read the changes after an event of the live timeline, oldest first."""
    for after, until in live_spans(connection, campaign.id, sequence, campaign.last_sequence):
        yield from as_changes(events_between(connection, campaign.id, after + 1, until, None))


def latest_changes(connection: Connection, campaign: CampaignRow) -> Iterator[LoggedChange]:
    """Read the live timeline's changes, newest first, as far back as the caller goes on."""

    def rows() -> Iterator[EventRow]:
        for after, until in reversed(live_spans(connection, campaign.id, 0, campaign.last_sequence)):
            for last in range(until, after, -_EVENTS_IN_A_PAGE):
                first = max(after, last - _EVENTS_IN_A_PAGE) + 1
                yield from reversed(events_between(connection, campaign.id, first, last, None))

    return (LoggedChange(change.rows[::-1]) for change in as_changes(rows()))


def _commit_of(row: EventRow) -> tuple[str, str | None, int | None]:
    return row.created_at, row.turn_id, row.sequence if row.type == Rewound.type else None
