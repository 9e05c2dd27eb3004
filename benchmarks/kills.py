"""Kill a server at random moments while four clients write to it, and look for anything lost, split or done twice.

    python -m benchmarks.kills [ROUNDS [SEED]]

Every round uses the same data folder. A seed fixes the requests and the delays, though not where a delay lands.
SIGKILL leaves the operating system's cache alone, so this does not show what a power cut does.
"""

import json
import os
import random
import re
import signal
import sqlite3
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import httpx2
from typing_extensions import override

from benchmarks.support.forked_server import forked
from benchmarks.support.harness import Served, report, scratch_environment
from lanthorn.operations.campaigns.verify import verify_campaign
from lanthorn.operations.core.access import owner
from lanthorn.operations.core.runtime import Runtime
from lanthorn.settings import Settings
from lanthorn.storage.campaigns.campaigns import campaign_ids
from lanthorn.storage.core.health import integrity_faults
from tests.support.fakes.endpoint import Calls, Delay, ScriptedEndpoint

ROUNDS = 200
# In the rounds between, the kill may come before Mem0 has loaded or caught up.
INDEX_AWAITED_EVERY = 5
NEW_CAMPAIGNS_EVERY = 10
LONGEST_LIFE_SECONDS = 1.5


@dataclass(frozen=True)
class Write:
    """A request, and what its client should see once it has been done."""

    kind: str
    path: str
    sent: dict[str, Any]
    after: Any
    key: str = field(default_factory=lambda: os.urandom(8).hex())


class Client:
    """Writes until the server dies. It knows what was acknowledged, and the one write that may or may not be done."""

    def __init__(self, api: Served, chance: random.Random, tally: Counter[str]) -> None:
        self.chance, self.tally = chance, tally
        self.unanswered: Write | None = None
        self.set_up(api)
        self.acknowledged = self.look(api)
        self.send(api, self.next_write(api))

    def set_up(self, api: Served) -> None:
        """Make what it writes to."""
        self.ids = made(api.post("/campaigns/demo"))
        self.url = f"/campaigns/{self.ids['campaign_id']}"

    def next_write(self, api: Served) -> Write:
        """What it sends next."""
        raise NotImplementedError

    def look(self, api: Served) -> Any:
        """What the server has of its writes."""
        raise NotImplementedError

    def write_until_killed(self, api: Served) -> None:
        """Send one write after another."""
        with suppress(httpx2.TransportError):
            while True:
                self.send(api, self.next_write(api))

    def send(self, api: Served, write: Write) -> None:
        """One write."""
        self.unanswered = write
        made(api.post(write.path, **write.sent, headers={"Idempotency-Key": write.key}))
        self.acknowledged, self.unanswered = write.after, None
        self.tally[write.kind] += 1

    def faults(self, api: Served) -> Iterator[str]:
        """After a restart the unanswered write is there whole or not at all, and once it is sent again, there once."""
        found, write = self.look(api), self.unanswered
        if found != self.acknowledged and not (write and found == write.after):
            yield f"{type(self).__name__}: {str(self.acknowledged)[-200:]} became {str(found)[-200:]}"
        if write:
            self.tally["cut off before it was done" if found == self.acknowledged else "done but unanswered"] += 1
            self.tally[f"{write.kind} cut off"] += 1
            self.send(api, write)
            if self.look(api) != write.after:
                yield f"{type(self).__name__}: a write that was sent again is not there exactly once"


class Appender(Client):
    """Sends batches of events. What it sees is the log's length and the notes in the state."""

    @override
    def next_write(self, api: Served) -> Write:
        head, notes = self.acknowledged
        ids = [f"n{head + number:06}" for number in range(self.chance.randint(2, 20))]
        events = [{"event_type": "note.added", "event_payload": {"note_id": it, "text": "Salt. " * 20}} for it in ids]
        body = {"expected_last_event_sequence": head, "events": events}
        return Write(
            "batches", f"/sessions/{self.ids['session_id']}/events", {"json": body}, (head + len(ids), notes + ids)
        )

    @override
    def look(self, api: Served) -> Any:
        snapshot = made(api.get(f"/sessions/{self.ids['session_id']}/snapshot"))
        return snapshot["last_event_sequence"], sorted(snapshot["state"]["notes"])


class Player(Client):
    """Takes turns that each roll a die and make a memory, and sometimes edits one. It sees both inputs and memories."""

    @override
    def next_write(self, api: Served) -> Write:
        marks, mark = self.acknowledged[0], f"{self.chance.getrandbits(48):012x}"
        kind, path = "turns", f"{self.url}/turns"
        if marks and self.chance.random() < 0.3:
            kept = max(0, len(marks) - self.chance.randint(1, 2))
            (edited,) = made(api.get(path, params={"offset": kept, "limit": 1}))["items"]
            kind, path, marks = "edits", f"{path}/{edited['id']}/edit", marks[:kept]
        return Write(kind, path, {"json": {"input": f"I carve {mark}"}}, ([*marks, mark], {*marks, mark}))

    @override
    def look(self, api: Served) -> Any:
        turns, memories = (made(api.get(f"{self.url}/{it}?limit=1000"))["items"] for it in ("turns", "memories"))
        return _marks(turn["input"] for turn in turns), set(_marks(memory["text"] for memory in memories))


class Climber(Client):
    """Levels heroes up, with rolled hit points, and brings in another when one is third level. It sees their levels."""

    @override
    def next_write(self, api: Served) -> Write:
        path, levels = f"{self.url}/characters", self.acknowledged
        heroes = made(api.get(path))["items"]
        if hero := next((hero for hero in heroes if hero["level"] < 3), None):
            body = {"milestone": True, "roll_hit_points": True}
            return Write("level-ups", f"{path}/{hero['id']}/level-up/apply", {"json": body}, levels + 1)
        if len(heroes) > 3:
            self.set_up(api)
            self.acknowledged = 1
            return self.next_write(api)
        return Write("new heroes", path, {"json": {"class_id": "fighter"}}, levels + 1)

    @override
    def look(self, api: Served) -> Any:
        return sum(hero["level"] for hero in made(api.get(f"{self.url}/characters"))["items"])


class Importer(Client):
    """Imports one file again and again. What it sees is the state hash of each campaign with that file's title."""

    @override
    def set_up(self, api: Served) -> None:
        super().set_up(api)
        for action in ("ask-lamp", "ask-causeway", "go:causeway", "use-plank", "go:oil-store"):
            made(api.post(f"{self.url}/turns", json={"action": action}))
        self.title = f"Copy {self.chance.getrandbits(48):x}"
        made(api.patch(self.url, json={"expected_version": 1, "title": self.title}))
        self.file = api.get(f"{self.url}/export").raise_for_status().content

    @override
    def next_write(self, api: Served) -> Write:
        return Write("imports", "/campaigns/import", {"content": self.file}, [*self.acknowledged, self.acknowledged[0]])

    @override
    def look(self, api: Served) -> Any:
        latest = made(api.get("/campaigns?limit=1000"))["items"]
        sessions = (campaign["open_session_id"] for campaign in latest if campaign["title"] == self.title)
        return [made(api.get(f"/sessions/{session}/snapshot"))["state_hash"] for session in sessions]


def made(answer: httpx2.Response) -> Any:
    """The body of an answer, which must be a success."""
    if not answer.is_success or answer.json().get("error"):
        raise RuntimeError(f"{answer.request.url.path}: {answer.text[:500]}")
    return answer.json()


def _marks(texts: Iterator[str]) -> list[str]:
    return [found[1] for text in texts if (found := re.search("carve.? ([0-9a-f]{12})", text))]


def respond(body: dict[str, Any]) -> Any:
    """Roll, and then narrate and remember, slowly enough that a kill can land in a model call."""
    present = next(it for it in reversed(body["messages"]) if it["role"] == "user")
    marks = _marks([json.loads(present["content"]).get("player_input", "")])
    if marks and present is body["messages"][-1]:
        return Calls(calls=[("ability_check", {"skill": "athletics", "dc": 12})])
    facts = [{"text": f"Somebody carved {mark} on a post."} for mark in marks]
    return Delay(0.02, Calls("The tide turns.", [("remember", {"facts": facts})]))


def index_has_caught_up(home: Path, seconds: float = 180) -> bool:
    """Whether Mem0's file comes to hold the active memories of every campaign, and no others."""

    def rows(file: Path, query: str) -> set[tuple[str, str]]:
        with suppress(sqlite3.OperationalError), closing(sqlite3.connect(file)) as connection:
            return set(connection.execute(query))
        return set()

    active = "SELECT 'campaign-' || lower(hex(campaign_id)), id FROM memories WHERE status = 'active'"
    held = "SELECT namespace, memory_id FROM memories WHERE vector IS NOT NULL"
    deadline, wanted = time.monotonic() + seconds, rows(home / "lanthorn.db", active)
    while time.monotonic() < deadline:
        if any(rows(file, held) == wanted for file in home.glob("memory/index-*.db")):
            return True
        time.sleep(0.1)
    return False


def faults_at_rest(home: Path) -> Iterator[str]:
    """What SQLite and `lanthorn verify` find in the folder."""
    with Runtime(Settings(home=home, database_url=None)) as runtime:
        with runtime.database.read() as connection:
            yield from integrity_faults(connection)
            ids = campaign_ids(connection)
        for campaign_id in ids:
            yield from (fault.text for fault in verify_campaign(runtime, owner(runtime), campaign_id).faults)


def run(
    rounds: int, seed: int, alter: Callable[[], None] | None = None, **settings: str
) -> tuple[list[str], Counter[str]]:
    """The faults found, and how many writes of each kind were made."""
    chance, tally, faults, clients = random.Random(seed), Counter[str](), list[str](), list[Client]()  # noqa: S311
    with (
        ScriptedEndpoint(respond) as endpoint,
        scratch_environment(LANTHORN_MODEL="scripted", OPENAI_BASE_URL=endpoint.base_url, **settings) as environment,
    ):
        home, environment["LANTHORN_MODEL_BUDGET"] = Path(environment["LANTHORN_HOME"]), str(2**31 - 1)
        for number in range(rounds + 1):
            with forked(environment, alter) as api:
                faults += (f"Round {number}: {fault}" for client in clients for fault in client.faults(api))
                if number == rounds or number % INDEX_AWAITED_EVERY == 1:
                    tally["index checks"] += 1
                    faults += [] if index_has_caught_up(home) else [f"Round {number}: the index did not catch up"]
                if number == rounds or faults:
                    break
                if number % NEW_CAMPAIGNS_EVERY == 0:
                    kinds = (Appender, Player, Climber, Importer)
                    clients = [kind(api, random.Random(chance.random()), tally) for kind in kinds]  # noqa: S311
                _write_and_kill(api, clients, chance.uniform(0, LONGEST_LIFE_SECONDS))
                tally["kills"] += 1
        return [*faults, *faults_at_rest(home)], tally


def _write_and_kill(api: Served, clients: list[Client], seconds: float) -> None:
    with ThreadPoolExecutor(len(clients)) as pool:
        writing = [pool.submit(client.write_until_killed, api) for client in clients]
        time.sleep(seconds)
        os.kill(api.pid, signal.SIGKILL)
    for each in writing:
        each.result()


def main() -> None:
    """Print the figures."""
    rounds, seed = map(int, (*sys.argv[1:3], *(ROUNDS, 1)[len(sys.argv) - 1 :]))
    faults, tally = run(rounds, seed)
    figure = f"{len(faults)} in {tally.pop('kills')} kills"
    report("Writes lost, split or repeated after a kill", figure, f"target: 0 in {ROUNDS}", met=not faults)
    print(
        "".join(
            f"{'':7}{line}\n" for line in (", ".join(f"{n:,} {what}" for what, n in sorted(tally.items())), *faults)
        ),
        end="",
    )


if __name__ == "__main__":
    main()
