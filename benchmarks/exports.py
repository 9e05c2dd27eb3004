"""Exporting, importing, verifying and reading a campaign of five years, each as a command in a process of its own."""

import os
import subprocess
import time
from dataclasses import replace
from pathlib import Path

from benchmarks.support.harness import LANTHORN, report, scratch_environment
from lanthorn.operations.campaigns.sessions import NewSession, start_session
from lanthorn.operations.core.access import owner
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.play.adventures import create_demo
from lanthorn.operations.play.new_turn import TurnRequest
from lanthorn.operations.play.turns import take_turn
from lanthorn.operations.world.story import NewEvents, record_events
from lanthorn.settings import Settings

SESSIONS, TURNS_IN_A_SESSION, PEOPLE = 260, 16, 2_000


def play_for_years(home: Path) -> tuple[str, int]:
    """A weekly game, with a batch of changes after each turn. Returns its id and the length of its log."""
    with Runtime(Settings(home=home, database_url=None, model="none")) as runtime:
        campaign_id, sequence = create_demo(runtime, caller := owner(runtime)).campaign_id, 0
        for week in range(SESSIONS):
            session_id = start_session(runtime, caller, campaign_id, NewSession(title=f"Week {week + 1}")).id
            for number in range(TURNS_IN_A_SESSION):
                said = "/roll 2d6" if number % 4 else f"/note In week {week} we counted {number} herons."
                sequence = take_turn(runtime, caller, campaign_id, TurnRequest(input=said)).last_sequence
                people = (
                    {"npc_id": f"npc-{(sequence + n) % PEOPLE}", "summary": f"Seen in week {week}."} for n in range(20)
                )
                events = [{"event_type": "npc.upserted", "event_payload": person} for person in people]
                batch = NewEvents.model_validate({"expected_last_event_sequence": sequence, "events": events})
                keyed = replace(caller, idempotency_key=str(sequence))
                sequence = record_events(runtime, keyed, session_id, batch).last_event_sequence
    return campaign_id, sequence


def cost_of(environment: dict[str, str], *arguments: str) -> str:
    """The time and the memory that a command takes."""
    started = time.perf_counter()
    command = subprocess.Popen(
        [LANTHORN, *arguments], env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, used = os.wait4(command.pid, 0)
    if status:
        raise SystemExit(f"lanthorn {arguments[0]} failed.")
    seconds, busy = time.perf_counter() - started, used.ru_utime + used.ru_stime
    return f"{seconds:.0f} s ({busy:.0f} of CPU), {used.ru_maxrss // 1024} MB"


def main() -> None:
    """Print the figures."""
    with scratch_environment() as environment:
        campaign_id, events = play_for_years(home := Path(environment["LANTHORN_HOME"]))
        file, journal = str(home / "years.lanthorn"), str(home / "years.md")
        commands = {
            "Export": ("export", campaign_id, file),
            "Import": ("import", file),
            "Verify": ("verify", campaign_id),
            "Write the journal of": ("export", campaign_id, journal),
        }
        for name, arguments in commands.items():
            figure = cost_of(environment, *arguments)
            size = f"the file has {Path(file).stat().st_size / 2**20:.1f} MB" if name == "Export" else "no target"
            report(f"{name} {events:,} events and {SESSIONS * TURNS_IN_A_SESSION:,} turns", figure, size)


if __name__ == "__main__":
    main()
