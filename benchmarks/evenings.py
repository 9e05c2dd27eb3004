"""What the AI DM costs, over the recorded evenings: its calls, how much of a prompt can be cached, and its time.

A real server, with real Mem0 and the real embedder, replays them against an endpoint that answers at once.
"""

import json
import os
import sqlite3
import statistics
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from benchmarks.support.harness import p95, report, scratch_environment, serving
from benchmarks.turns import wait_for_the_indexes
from lanthorn.settings import Settings
from tests.dm.evenings.replay import RECORDINGS, Evening
from tests.support.fakes.endpoint import ScriptedEndpoint

TOKENIZER = "HuggingFaceTB/SmolLM3-3B"
REPEATS = 3
FULL_FROM_TURN = 25
LONG_EVENING = 100


class Played(NamedTuple):
    """A turn, its first request to the model, and the milliseconds that the whole of it took."""

    turn: dict[str, Any]
    request: dict[str, Any]
    ms: float


def replay(recording: Path) -> Iterator[list[Played]]:
    """Play an evening several times on one server."""
    evening = Evening(recording)
    with ScriptedEndpoint(lambda body: evening.respond(body)) as endpoint:
        settings = {"LANTHORN_MODEL": "scripted", "OPENAI_BASE_URL": endpoint.base_url}
        with scratch_environment(**settings, LANTHORN_MODEL_BUDGET=str(10**9)) as names, serving(names) as client:
            wait_for_the_indexes(client)
            for _ in range(REPEATS):
                evening = Evening(recording)
                campaign_id = evening.start(client)
                with closing(sqlite3.connect(Path(names["LANTHORN_HOME"], "lanthorn.db"))) as database, database:
                    seed = evening.recorded["seed"].encode()
                    database.execute("UPDATE campaigns SET seed = ? WHERE id = ?", [seed, campaign_id])
                turns = evening.play(client, campaign_id)
                yield [Played(turn, evening.first_requests[-1], evening.last_turn_ms) for turn in turns]


def as_text(request: dict[str, Any]) -> str:
    """The tools and then the messages, which is the order in which providers cache them."""
    return "\n".join(json.dumps(part, ensure_ascii=False) for part in [*request["tools"], *request["messages"]])


def shared_parts(played: list[Played]) -> list[float]:
    """How much of each turn's first prompt begins the first prompt of the turn before too."""
    texts = [as_text(each.request) for each in played]
    return [len(os.path.commonprefix([before, now])) / len(now) for before, now in pairwise(texts)]  # noqa: RUF071 - no paths


def is_plain_talk(turn: dict[str, Any]) -> bool:
    """Whether the DM needed no tool's result."""
    return set(turn["used_tools"]) <= {"remember", "update_notes"}


def calls_for(turn: dict[str, Any]) -> int:
    """Its model calls, but for one that closed a chapter."""
    return sum(call["purpose"] == "turn" for call in turn["audit"]["model_calls"])


def report_calls(name: str, played: list[Played]) -> None:
    """Print the calls, the shared prefix and the budget of one evening."""
    calls = statistics.mean(each.turn["usage"]["model_calls"] for each in played)
    report(f"{name}: model calls a turn", f"{calls:.2f} over {len(played)}", "target 1.8", met=calls <= 1.8)
    talk = [calls_for(each.turn) for each in played if is_plain_talk(each.turn)]
    report("  for plain talk", f"{statistics.mean(talk):.2f} over {len(talk)}", "target 1", met=max(talk) == 1)
    shared = statistics.mean(shared_parts(played))
    report("  first prompt shared with the one before", f"{shared:.0%}", "target 80%", met=shared >= 0.8)
    tokens = statistics.mean(each.turn["usage"]["prompt_tokens"] for each in played[FULL_FROM_TURN:])
    turns = int(Settings.model_fields["model_budget"].default // tokens)
    report(
        "  full turns in a day's budget, none cached", str(turns), f"target {LONG_EVENING}", met=turns >= LONG_EVENING
    )


def spread(times: list[float]) -> str:
    """Some times in milliseconds, as their 95th percentile and their median."""
    return f"{p95(times):.0f} ms at p95, {statistics.median(times):.0f} median"


def main() -> None:
    """Measure and print."""
    full: list[Played] = []
    for recording in RECORDINGS:
        runs = list(replay(recording))
        report_calls(recording.stem, runs[0])
        full += (each for played in runs for each in played[FULL_FROM_TURN:])
    tokenizer = Tokenizer.from_file(hf_hub_download(TOKENIZER, "tokenizer.json")).compile()
    tools = len(tokenizer.encode(json.dumps(full[0].request["tools"])).ids)
    report("The tools' schemas", f"{tools:,} tokens", "target 4,000", met=tools < 4_000)
    largest = max(len(tokenizer.encode(as_text(each.request)).ids) for each in full)
    report("The largest first prompt, with its tools", f"{largest:,} tokens", "budget 32,000", met=largest <= 32_000)
    own, whole = [each.turn["usage"]["own_ms"] for each in full], [each.ms for each in full]
    report("A turn's own time, with a full context", spread(own), "target 60 ms at p95", met=p95(own) < 60)
    report("  the whole request, model and all", spread(whole), "")


if __name__ == "__main__":
    main()
