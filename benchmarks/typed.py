"""What `guided` makes of lines as players type them, with no model, and how long reading one takes.

A line with `does` means an action, and a program can score it. Any other must cost the hero nothing unless it is an
attempt, and its reply has to be read: the argument `replies` prints them all. Other arguments name files of lines.
"""

import re
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from fastapi.testclient import TestClient

from benchmarks.support.harness import p95, report
from lanthorn.api.app import create_app
from lanthorn.dm.guided.dispatch import read_line
from lanthorn.dm.guided.ranking import embed_examples
from lanthorn.dm.turn import Turn
from lanthorn.operations.core.access import authenticate, create_token
from lanthorn.operations.core.commit import open_draft
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.play.new_turn import TurnControls, TurnRequest, turn_from_request
from lanthorn.operations.play.turns import run_turn
from lanthorn.settings import Settings
from tests.support.driver import Game

HERE = Path(__file__).parent
SCENES = yaml.safe_load((HERE / "typed_scenes.yaml").read_text(encoding="utf-8"))
TARGET_MS = 30
Line = dict[str, Any]


def reach(client: TestClient, runtime: Runtime, scene: str) -> Game:
    """Play a new game up to a scene. A step is an action's id, or one of the short cuts here."""
    hero = SCENES[scene]["hero"]
    created = client.post("/api/campaigns/solo", json={} if hero == "jory" else {"hero": {"class_id": hero}})
    game = Game(client, runtime, created.raise_for_status().json()["campaign_id"])
    short_cuts = {
        "fight": game.start_the_fight,
        "win": lambda: game.post_turn(move={"do": "end_encounter", "winner": "party"}),
        "hurt": lambda: game.post_turn(move={"do": "correct", "target": game.state.leader.id, "hp": 5}),
        "village": game.reach_the_village,
        "potion": lambda: game.post("characters/jory/grants", items={"potion-of-healing": 1}).raise_for_status(),
    }
    for step in SCENES[scene]["after"]:
        short_cuts[step]() if step in short_cuts else game.press(step)
    return game


def new_turns(lines: list[Line], *, by_name_alone: bool) -> Iterator[tuple[Line, Turn]]:
    """Give each line with a turn that is ready to be played, on a draft that is never committed."""
    with tempfile.TemporaryDirectory() as home:
        runtime = Runtime(Settings(home=Path(home), model="none", rate_limit="off"))
        embedder, token = runtime.open_memory(), create_token(runtime, "gm")
        runtime.library.prepare(embedder)
        runtime.embedder = None if by_name_alone else embedder
        embed_examples(embedder)
        headers = {"Authorization": f"Bearer {token}"}
        client = TestClient(create_app(runtime), base_url="http://127.0.0.1", headers=headers)
        games = {scene: reach(client, runtime, scene) for scene in dict.fromkeys(line["at"] for line in lines)}
        for line in lines:
            game = games[line["at"]]
            while runtime.index_memories(game.id):
                pass
            with runtime.database.read() as connection:
                draft = open_draft(runtime, connection, game.row)
            yield (
                line,
                turn_from_request(
                    runtime, authenticate(runtime, token), draft, TurnRequest(input=line["say"]), TurnControls()
                ),
            )
        runtime.close()


def play_lines(lines: list[Line], *, by_name_alone: bool) -> Iterator[tuple[Line, Turn, float]]:
    """Give each line with its played turn, and the milliseconds that reading it took."""
    for line, turn in new_turns(lines, by_name_alone=by_name_alone):
        began = time.perf_counter()
        read_line(turn)
        took = (time.perf_counter() - began) * 1000
        run_turn(turn)
        yield line, turn, took


def actions_taken(turn: Turn) -> list[str]:
    """Give the id of each action that the line was taken for."""
    return [call.arguments["action"] for call in turn.tool_calls if call.tool == "take_action"]


def judge(line: Line, turn: Turn) -> str:
    """Say how a line was met, as far as a program can tell."""
    taken, first = actions_taken(turn), "".join(offer.id for offer in turn.suggested[:1])
    if "does" not in line:
        return "acted" if taken and line["kind"] != "attempt" else "to be read"
    if taken:
        return "at once" if any(re.search(line["does"], it) for it in taken) else "misread"
    return "by the first button" if first and re.search(line["does"], first) else "missed"


def main() -> None:
    """Print the tally and the time. With the argument `names`, the embedder is left out."""
    files = [Path(it) for it in sys.argv[1:] if it.endswith(".yaml")] or [HERE / "typed.yaml"]
    lines = [line for file in files for line in yaml.safe_load(file.read_text(encoding="utf-8"))]
    tally, times = Counter[str](), []
    for number, (line, turn, took) in enumerate(play_lines(lines, by_name_alone="names" in sys.argv), 1):
        tally[verdict := judge(line, turn)] += 1
        times.append(took)
        if "replies" in sys.argv:
            buttons, reply = [offer.id for offer in turn.suggested], " ".join(turn.narration.split())
            print(f"{number}. [{verdict}] {line['at']} > {line['say']}")
            print(f"    did {actions_taken(turn)}, offered {buttons}: {reply}")
    meant = sum("does" in line for line in lines)
    for verdict in ("at once", "by the first button", "missed", "misread"):
        report(f"Lines that mean an action: {verdict}", f"{tally[verdict]} of {meant}", "")
    report("Other lines, attempts aside, taken for an action", f"{tally['acted']} of {len(lines) - meant}", "")
    figure = f"{statistics.median(times):.1f} ms; p95 {p95(times):.1f}; worst {max(times):.0f}"
    report("Reading a line", figure, f"target {TARGET_MS} ms at p95", met=p95(times) < TARGET_MS)


if __name__ == "__main__":
    main()
