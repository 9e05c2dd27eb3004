"""Recall in a long campaign beside plain Mem0, the size of its prompts, and a turn's time among 10,000 memories.

Turns are played in process, with real Mem0 and the real embedder. The model is scripted, and answers at once.
"""

import json
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from benchmarks.support.harness import p95, report
from lanthorn.campaign.memory.memories import Fact
from lanthorn.commands.memory.memories import remember
from lanthorn.dm.memory.retrieval import MOST_MEMORIES
from lanthorn.embedding.embedder import Embedder
from lanthorn.llm.models import ActiveModel
from lanthorn.memory.boundary import Tags
from lanthorn.memory.mem0 import Mem0Memory
from lanthorn.operations.core.access import owner, require_campaign
from lanthorn.operations.core.commit import after_commit, commit, open_draft
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.play.adventures import create_demo
from lanthorn.operations.play.new_turn import TurnRequest
from lanthorn.operations.play.turns import take_turn
from lanthorn.settings import Settings
from lanthorn.text import content_stems
from tests.support.fakes.gateway import ScriptedGateway

TURNS, CHANGED, MEMORIES, TIMED = 1000, 60, 10_000, 200
PEOPLE_FOR_AN_ASPECT = 15
NARRATION = "The wind drops, and the mud ticks as the tide feels its way back in. Nobody speaks for a while. " * 6
DATA = yaml.safe_load(Path(__file__).with_name("facts.yaml").read_text(encoding="utf-8"))
PEOPLE = DATA["people"].split()


@dataclass(frozen=True)
class Planted:
    """One fact about one person."""

    part: str
    aspect: str
    name: str
    value: str

    @property
    def text(self) -> str:
        """How it is told."""
        return str(DATA[self.part][self.aspect][0].format(self.value, name=self.name))

    @property
    def update(self) -> dict[str, Any]:
        """How the model asks for it to be remembered."""
        return {"text": self.text, "kind": "npc", "subject": self.name, "aspect": self.aspect, "confidence": 0.9}

    @property
    def questions(self) -> dict[str, str]:
        """How it is asked after."""
        _, named, nameless, values = DATA[self.part][self.aspect]
        return {"by name": named.format(name=self.name), "with no name": nameless.format(values[self.value])}


class Table:
    """The demo campaign in `freeform`."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._caller, self._model = runtime, owner(runtime), ScriptedGateway()
        self._id = create_demo(runtime, self._caller).campaign_id
        status = runtime.models.status().model_copy(update={"mode": "freeform", "state": "ready"})
        vars(runtime.models).update(status=lambda: status, current=lambda: ActiveModel(self._model, "freeform"))

    def play(self, said: str, *updates: dict[str, Any]) -> list[str]:
        """Play a turn, and return the memories that its prompt held."""
        told = {"tool_requests": [], "final_response": NARRATION, "memory_updates": updates}
        self._model = ScriptedGateway(told, "The talk went on.")  # The second is for a chapter that closes.
        turn = take_turn(self._runtime, self._caller, self._id, TurnRequest(input=said))
        if turn.error or turn.notices:
            raise SystemExit(f"A turn went wrong: {turn.error or turn.notices}")
        return [
            memory["text"] for memory in json.loads(self._model.requests[0].messages[-1].content).get("memories", [])
        ]

    def fill(self, updates: list[dict[str, Any]]) -> None:
        """Remember more, without the turns."""
        for start in range(0, len(updates), 25):
            with self._runtime.database.write() as connection:
                draft = open_draft(self._runtime, connection, require_campaign(connection, self._caller, self._id))
                for update in updates[start : start + 25]:
                    remember(draft, Fact(**update, npc_id=update["subject"].casefold()))
                commit(connection, self._caller, draft)
            after_commit(self._runtime, draft)


def chatter(chance: random.Random, day: int) -> dict[str, Any]:
    """Something to remember about the same people, which nobody will ask after."""
    name, deed, where = chance.choice(PEOPLE), chance.choice(DATA["deeds"]), chance.choice(DATA["wheres"])
    return {"text": f"{name} {deed} {where} on day {day}.", "kind": "npc", "subject": name, "confidence": 0.9}


def story(chance: random.Random) -> tuple[list[dict[str, Any]], list[Planted], set[str]]:
    """What each turn remembers, the facts that are true at the end, and the texts of those that are not."""
    facts = [
        Planted(part, aspect, name, chance.choice(list(DATA[part][aspect][3])))
        for part in ("tuning", "held_out")
        for aspect in DATA[part]
        for name in chance.sample(PEOPLE, PEOPLE_FOR_AN_ASPECT)
    ]
    when = {fact: chance.random() for fact in facts}
    changed = chance.sample(facts, CHANGED)
    for old in changed:
        new = replace(old, value=chance.choice([it for it in DATA[old.part][old.aspect][3] if it != old.value]))
        when[new] = chance.uniform(when[old], 1)
    told = [(at, fact.update) for fact, at in when.items()]
    told += [(day / (TURNS - len(when)), chatter(chance, day)) for day in range(TURNS - len(when))]
    updates = [update for _, update in sorted(told, key=lambda pair: pair[0])]
    return updates, [fact for fact in when if fact not in changed], {fact.text for fact in changed}


def questions(facts: list[Planted], part: str, way: str) -> Iterator[tuple[str, str]]:
    """Each question with its answer. One that could be answered by its keywords stops the run."""
    for fact in (fact for fact in facts if fact.part == part):
        question = fact.questions[way]
        if shared := set(content_stems(question)) & set(content_stems(fact.text.replace(fact.name, ""))):
            raise SystemExit(f"{question!r} shares {shared} with {fact.text!r}.")
        yield question, fact.text


def measure_recall(table: Table, embedder: Embedder, folder: Path, parts: list[str]) -> list[str]:
    """Play the story and ask about it, here and of a Mem0 that was given the same sentences. Returns the questions."""
    updates, facts, superseded = story(random.Random(8))  # noqa: S311 - it only has to repeat
    asked = {(part, way): list(questions(facts, part, way)) for part in parts for way in facts[0].questions}
    with closing(Mem0Memory(folder, embedder)) as plain:
        for number, update in enumerate(updates):
            table.play(f"I spend a while with {update['subject']}.", update)
            plain.put("plain", str(number), update["text"], Tags())

        def from_plain(question: str) -> list[str]:
            return [updates[int(it.memory_id)]["text"] for it in plain.search("plain", question, Tags(), MOST_MEMORIES)]

        for (part, way), pairs in asked.items():
            figures, are_met = [], []
            for recall in (table.play, from_plain):
                answers = [(answer, recall(question)) for question, answer in pairs]
                right = sum(answer in found for answer, found in answers)
                stale = sum(not superseded.isdisjoint(found) for _, found in answers)
                figures.append(f"{right} of {len(pairs)}, {stale} with a stale fact")
                are_met.append(right >= 0.9 * len(pairs) and not stale)
            target, met = ("target 90%, none stale; ", are_met[0]) if part == "held_out" else ("", None)
            report(
                f"Recalled, {part.replace('_', ' ')}, {way}", figures[0], f"{target}plain Mem0 {figures[1]}", met=met
            )
    return [question for pairs in asked.values() for question, _ in pairs]


def measure_time(table: Table, asked: list[str]) -> None:
    """Time whole turns, each of which recalls, remembers, commits and indexes."""
    chance = random.Random(8)  # noqa: S311
    table.fill([chatter(chance, day) for day in range(TURNS, MEMORIES + CHANGED)])
    times = []
    for day, question in enumerate(chance.sample(asked, TIMED), 2 * MEMORIES):
        began = time.perf_counter()
        table.play(question, chatter(chance, day))
        times.append((time.perf_counter() - began) * 1000)
    figure = f"{p95(times):.0f} ms at p95, {statistics.median(times):.0f} median"
    report(f"A turn among {MEMORIES:,} memories", figure, "target 100 ms at p95", met=p95(times) < 100)


def main() -> None:
    """Measure and print. `--tuning` asks no held-out question, and times nothing."""
    is_tuning = "--tuning" in sys.argv
    settings: dict[str, Any] = {"cache": Settings.from_environment().cache, "model_budget": 10**9}
    with tempfile.TemporaryDirectory() as home, Runtime(Settings(home=Path(home), **settings)) as runtime:
        embedder, table = runtime.open_memory(), Table(runtime)
        asked = measure_recall(
            table, embedder, Path(home, "plain"), ["tuning"] if is_tuning else ["tuning", "held_out"]
        )
        if not is_tuning:
            measure_time(table, asked)


if __name__ == "__main__":
    main()
