"""One of two processes that add to the same clock. It prints how many races it lost, and the hash that it saw last."""

import sys
from dataclasses import replace
from pathlib import Path

from lanthorn.errors import ConflictError
from lanthorn.operations.core.access import owner
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.world.events import SnapshotQuery, get_snapshot
from lanthorn.operations.world.story import NewEvents, record_events
from lanthorn.settings import Settings


def race(runtime, session_id, name, rounds):
    caller, lost = owner(runtime), 0

    def read():
        return get_snapshot(runtime, caller, session_id, SnapshotQuery())

    def write(note_id, seen):
        filled = seen.state["clocks"].get("race", {}).get("filled", 0) + 1
        events = [
            {"event_type": "note.added", "event_payload": {"note_id": note_id}},
            {"event_type": "clock.updated", "event_payload": {"clock_id": "race", "filled": filled}},
        ]
        request = NewEvents(expected_last_event_sequence=seen.last_event_sequence, events=events)
        try:
            return record_events(runtime, replace(caller, idempotency_key=note_id), session_id, request)
        except ConflictError:
            return None

    for number in range(rounds):
        seen = read()
        print("ready", flush=True)
        input()
        while not write(f"{name}-{number}", seen):
            seen, lost = read(), lost + 1
    print(lost, read().state_hash)


if __name__ == "__main__":
    home, session_id, name, rounds = sys.argv[1:]
    with Runtime(Settings(home=Path(home), cache=Path(home) / "cache")) as runtime:
        race(runtime, session_id, name, int(rounds))
