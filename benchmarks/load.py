"""Two hundred tables on one server, each taking a turn every ten seconds, with real Mem0 and the real embedder.

The model is a scripted endpoint that takes a second for each call. Every table has a mark of its own in all that it
says and remembers, and a prompt or an answer with another table's mark is a bleed.
"""

import argparse
import json
import re
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import httpx2

from benchmarks.support.harness import Served, p95, report, scratch_environment, serving
from benchmarks.turns import INPUTS, respond, wait_for_the_indexes
from tests.support.fakes.endpoint import Delay, ScriptedEndpoint
from tests.support.postgres import Postgres

MODEL_SECONDS = 1
TURN_SECONDS = 10
MARK = re.compile(r"mark\d+x")


@dataclass
class Tally:
    """What the tables saw."""

    added_ms: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    bleeds: int = 0

    def answer(self, body: dict[str, Any]) -> Delay:
        """The model's reply, marked as its table's."""
        marks = set(MARK.findall(json.dumps(body)))
        self.bleeds += len(marks) > 1
        return Delay(MODEL_SECONDS, respond(body, f" Its float says {' '.join(marks)}."))

    def play(self, client: httpx2.Client, campaign: str, table: int, first_at: float, rounds: int) -> None:
        """One table's turns. Each is timed from when it was due, so a server that falls behind cannot hide it."""
        mark = f"mark{table}x"
        for number in range(rounds):
            due = first_at + number * TURN_SECONDS
            time.sleep(max(0, due - time.monotonic()))
            typed = f"{INPUTS[(table + number) % len(INPUTS)]} I wear {mark}."
            answer = client.post(f"/campaigns/{campaign}/turns", json={"input": typed})
            seconds, turn = time.monotonic() - due, answer.json()
            if not answer.is_success or turn["error"] or turn["notices"]:
                self.errors.append(answer.text)
            else:
                self.added_ms.append((seconds - turn["usage"]["model_calls"] * MODEL_SECONDS) * 1000)
                self.bleeds += set(MARK.findall(answer.text)) != {mark}


def megabytes(server: Served) -> list[float]:
    """The most memory that the server, and each process of its own, has held. It needs Linux."""
    children = Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text().split()
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in (server.pid, *children))
    return [int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) / 1024 for status in statuses]


def measure(server: Served, tally: Tally, tables: int, rounds: int, more: int) -> None:
    """Play the tables, then open more campaigns, and print."""
    campaigns = [server.post("/campaigns/demo").json()["campaign_id"] for _ in range(tables)]
    start = time.monotonic() + 1
    with ThreadPoolExecutor(tables) as pool:
        playing = [
            pool.submit(tally.play, server, campaign, table, start + TURN_SECONDS * table / tables, rounds)
            for table, campaign in enumerate(campaigns)
        ]
    for table in playing:
        table.result()
    figure = f"{p95(tally.added_ms):.0f} ms at p95, {statistics.median(tally.added_ms):.0f} median"
    report(f"Added to a turn, at {tables} tables", figure, "target 250 ms at p95", met=p95(tally.added_ms) < 250)
    faults = f"{len(tally.errors)} and {tally.bleeds}"
    report(f"  errors and bleeds in {tables * rounds:,} turns", faults, "target 0 and 0", met=faults == "0 and 0")
    for error in tally.errors[:3]:
        print(error[:300])
    for _ in range(more):
        campaign = server.post("/campaigns/demo").json()["campaign_id"]
        server.get(f"/campaigns/{campaign}/memories", params={"query": "the lamp"}).raise_for_status()
    most = max(megabytes(server))
    report(
        f"  a process's peak, with {tables + more:,} campaigns opened",
        f"{most:.0f} MB",
        "target 500 MB",
        met=most < 500,
    )


def main() -> None:
    """Measure and print."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--more-campaigns", type=int, default=1000)
    parser.add_argument("--workers", default="1")
    parser.add_argument("--postgres", action="store_true", help="start a PostgreSQL from the PATH, and use it")
    asked, tally = parser.parse_args(), Tally()
    with ExitStack() as stack:
        endpoint = stack.enter_context(ScriptedEndpoint(tally.answer))
        settings = {"LANTHORN_MODEL": "scripted", "OPENAI_BASE_URL": endpoint.base_url}
        # One token plays every table, so its limits are raised, but they are still counted.
        settings |= {"LANTHORN_MODEL_BUDGET": "1000000000", "LANTHORN_RATE_LIMIT": "100000/minute"}
        if asked.postgres:
            postgres = stack.enter_context(Postgres(durable=True))
            settings["LANTHORN_DATABASE_URL"] = stack.enter_context(postgres.database())
        environment = stack.enter_context(scratch_environment(**settings, LANTHORN_WORKERS=asked.workers))
        server = stack.enter_context(serving(environment))
        wait_for_the_indexes(server)
        measure(server, tally, asked.tables, asked.rounds, asked.more_campaigns)


if __name__ == "__main__":
    main()
