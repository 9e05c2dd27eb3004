"""The log beside the `eventsourcing` library: both on SQLite in WAL mode, with each append synced to disk.

Each Lanthorn append is one event through the whole operation: validated, authorised, checked against its expected
sequence and stored with its idempotency record.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from benchmarks.support.harness import report
from lanthorn.operations.campaigns.campaigns import NewCampaign, create_campaign
from lanthorn.operations.campaigns.sessions import NewSession, start_session
from lanthorn.operations.core.access import owner
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.world.story import NewEvents, record_events
from lanthorn.settings import Settings
from lanthorn.storage.campaigns.campaigns import find_campaign
from lanthorn.storage.event_log.states import StateCache, rebuild

LONG = 100_000
ROUNDS, IN_A_ROUND = 40, 100


def payload(number: int) -> dict[str, str]:
    """Every event makes a new entry, which is the worst case for a state that has to be saved and loaded."""
    return {"note_id": f"note-{number}", "text": f"The party counts {number} herons on the mud."}


class Ours:
    """A campaign in a data folder of its own."""

    def __init__(self, home: Path) -> None:
        self.home, self.sequence = home, 0
        self.runtime = Runtime(Settings(home=home))
        self._caller = owner(self.runtime)
        new = NewCampaign(title="Herons", default_adapter_key="dnd5e_srd")
        self.campaign_id = create_campaign(self.runtime, self._caller, new).id
        self._session_id = start_session(self.runtime, self._caller, self.campaign_id, NewSession(title="One")).id

    def append(self) -> None:
        """Record one event."""
        events = [{"event_type": "note.added", "event_payload": payload(self.sequence)}]
        request = NewEvents.model_validate({"expected_last_event_sequence": self.sequence, "events": events})
        caller = replace(self._caller, idempotency_key=f"key-{self.sequence}")
        self.sequence = record_events(self.runtime, caller, self._session_id, request).last_event_sequence


class Notebook(Aggregate):
    """The peer's form of the same state."""

    def __init__(self) -> None:
        self.notes: dict[str, dict[str, str]] = {}

    @event("NoteAdded")
    def add(self, note: dict[str, str]) -> None:
        """File a note."""
        self.notes[note["note_id"]] = note


class Theirs:
    """An aggregate that stays in memory, so that the peer pays for nothing but its append."""

    def __init__(self, file: Path) -> None:
        self._application = Application(env={"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(file)})
        self._notebook = Notebook()
        self._application.save(self._notebook)
        with self._application.factory.datastore.transaction(commit=False) as cursor:
            for pragma, wanted in (("journal_mode", "wal"), ("synchronous", 2)):
                cursor.execute(f"PRAGMA {pragma}")
                if cursor.fetchone()[0] != wanted:
                    raise SystemExit(f"The peer's {pragma} is not {wanted}, so durability would not be equal.")

    def append(self) -> None:
        """Record one event."""
        self._notebook.add(payload(self._notebook.version))
        self._application.save(self._notebook)


def seconds(work: Callable[[], object], times: int = 1) -> float:
    """The mean time of some runs."""
    started = time.perf_counter()
    for _ in range(times):
        work()
    return (time.perf_counter() - started) / times


def compare_rates(folder: Path) -> None:
    """Take turns, so that a change in the disk's mood falls on both."""
    ours, theirs = Ours(folder / "ours"), Theirs(folder / "theirs.db")
    with closing(ours.runtime):
        rounds = [(seconds(ours.append, IN_A_ROUND), seconds(theirs.append, IN_A_ROUND)) for _ in range(ROUNDS)]
    mine, peer = (1 / statistics.mean(times) for times in zip(*rounds, strict=True))
    figure = f"{mine:,.0f}, {mine / peer:.2f} of the peer's"
    report("Appends a second", figure, f"target 0.5; eventsourcing {peer:,.0f}", met=mine / peer >= 0.5)


def compare_lengths(folder: Path, long: Ours) -> None:
    """Enough appends are timed at the long end to take in a checkpoint."""
    rounds = []
    for number in range(ROUNDS):
        short = Ours(folder / f"short-{number}")
        with closing(short.runtime):
            seconds(short.append, 100)
            rounds.append((seconds(long.append, IN_A_ROUND), seconds(short.append, IN_A_ROUND)))
    late, early = (statistics.mean(times) for times in zip(*rounds, strict=True))
    figure = f"{late / early:.2f} times one at 100"
    report(f"An append at {LONG:,} events", figure, f"target 1.25; {late * 1000:.2f} ms", met=late / early <= 1.25)


def compare_opening(long: Ours) -> None:
    """Open the campaign with nothing in memory, and replay it from its first event."""
    with long.runtime.database.read() as connection:
        campaign = find_campaign(connection, long.campaign_id)
        opening = min(seconds(lambda: StateCache().current(connection, campaign)) for _ in range(3))
        replaying = min(seconds(lambda: rebuild(connection, campaign.id, campaign.last_sequence)) for _ in range(3))
    beside = f"target 10; {opening:.2f} s against {replaying:.2f} s"
    report("Opening it", f"{replaying / opening:.1f} times faster than replay", beside, met=replaying / opening >= 10)


def main() -> None:
    """Measure and print. It takes a few minutes."""
    with tempfile.TemporaryDirectory(dir=".") as name:  # not the system's, which may be in memory
        compare_rates(folder := Path(name))
        long = Ours(folder / "long")
        with closing(long.runtime):
            seconds(long.append, LONG)
            compare_lengths(folder, long)
            compare_opening(long)
        size = sum(file.stat().st_size for file in long.home.glob("lanthorn.db*")) / long.sequence
        report("Disk for each event, all tables counted", f"{size:.0f} bytes", "target 1,000", met=size < 1000)


if __name__ == "__main__":
    main()
