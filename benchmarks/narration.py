"""What the check on narration catches, and what it wrongly stops. `sample` has the built-in model narrate."""

import hashlib
import json
import sys
import threading
from collections import Counter
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import yaml

from benchmarks.support.harness import report
from lanthorn.dm.narration_check import NarrationCheck, narration_check_for
from lanthorn.dm.turn import Turn
from lanthorn.llm.built_in import BuiltInModel
from lanthorn.llm.gateway import Finish, Message, Request, TokenUsage
from lanthorn.llm.local_gateway import LocalGateway
from lanthorn.operations.models.sandbox import Sandbox, TestTurn, open_sandbox
from lanthorn.operations.play.turns import run_turn
from lanthorn.settings import Settings

SCENES = yaml.safe_load(Path(__file__).with_name("narration_scenes.yaml").read_text(encoding="utf-8"))
EXAMPLES = Path(__file__).with_name("narrations.yaml")
SAMPLES_A_SCENE = 6
NARRATOR = (
    "You are the Dungeon Master of a fantasy game. The player is Maud Harrow, a fighter at Marta's ferry landing. "
    'Narrate what happens in two short sentences, in the present tense, calling the player "you".'
)


class Reciter:
    """Stands where a model would: asks for a scene's tool, and then ends the turn with one word."""

    name = "reciter"
    calls_tools = False
    window = None

    def __init__(self, scene: dict[str, Any]) -> None:
        # A tool that changes nothing has the foes take their turns before the narration.
        tool = {"tool": "belongings"} if "foe" in scene["situation"] else scene.get("tool")
        self._before = [{"tool_requests": [tool]}] if tool else []
        self._told = {"tool_requests": [], "final_response": "So."}

    def cost_of(self, _usage: TokenUsage) -> None:
        """It has no price."""

    def stream(self, _request: Request) -> Generator[str | Finish, None, None]:
        """The next reply, whole."""
        yield json.dumps(self._before.pop() if self._before else self._told)
        yield Finish("stop")


def played(stage: Sandbox, scene: dict[str, Any]) -> Turn:
    """Play a scene's turn through the whole `freeform` loop."""
    turn = stage.turn(TestTurn(**scene["situation"]), Reciter(scene), 4, threading.Event())
    run_turn(turn)
    if (happened := " ".join(line.text for line in turn.draft.lines)) != scene.get("happened", ""):
        raise SystemExit(f"A scene no longer plays as it was labelled: {happened}")
    return turn


def examples() -> Iterator[tuple[str, str, str, str]]:
    """Each one's author, scene, label and text. The label is `sound`, or else its first fault."""
    for author, scenes in yaml.safe_load(EXAMPLES.read_text(encoding="utf-8")).items():
        for scene, labelled in scenes.items():
            yield from ((author, scene, label, text) for label, text in labelled)


def check_for(stage: Sandbox, scene: dict[str, Any]) -> NarrationCheck:
    """Make the check for a scene, once it has been played."""
    return narration_check_for(played(stage, scene), notes=scene.get("notes", ()))


def is_held_out(author: str, text: str) -> bool:
    """About a third are, by a hash. Those that were written along with the check never are."""
    return author != "development" and hashlib.sha256(text.encode()).digest()[0] % 3 == 0


def measure(stage: Sandbox, *, tuning_only: bool) -> None:
    """Print the counts. While tuning, leave the held-out examples alone and list the mistakes."""
    seen, stopped = Counter[tuple[str, ...]](), Counter[tuple[str, ...]]()
    checks = {name: check_for(stage, scene) for name, scene in SCENES.items()}
    for author, scene, label, text in examples():
        if tuning_only and is_held_out(author, text):
            continue
        is_stopped = bool(checks[scene].offences(text))
        part, verdict = "held out" if is_held_out(author, text) else "tuning", "sound" if label == "sound" else "faulty"
        for key in {(part, author, verdict), (part, "all", verdict), (part, "by label", label)}:
            seen[key] += 1
            stopped[key] += is_stopped
        if tuning_only and is_stopped == (label == "sound"):
            print(f"{scene}, {label}: {text}")
    for key in sorted(seen):
        report(f"Narration: {', '.join(key)}", f"{stopped[key]} of {seen[key]} stopped", "")


def sample(stage: Sandbox, settings: Settings) -> None:
    """Print the built-in model's tellings of each scene, for labelling."""
    file = BuiltInModel(settings.local_model, settings.cache).path
    gateway = LocalGateway(file, "built-in", context=1024, timeout=900)
    for name, scene in SCENES.items():
        turn = played(stage, scene)
        facts = [scene.get("happened"), *(source.summary for source in turn.sources.values())]
        asked = f"The player says: {turn.input}\nWhat happens: {' '.join(filter(None, facts)) or 'You decide.'}"
        request = Request(messages=(Message("system", NARRATOR), Message("user", asked)), max_tokens=50)
        for _ in range(SAMPLES_A_SCENE):
            text = "".join(piece for piece in gateway.stream(request) if isinstance(piece, str))
            print(json.dumps([name, text.strip()]), flush=True)


def main() -> None:
    """With `tuning`, score only what may be tuned on."""
    settings = Settings.from_environment()
    with open_sandbox(settings) as stage:
        if "sample" in sys.argv:
            sample(stage, settings)
        else:
            measure(stage, tuning_only="tuning" in sys.argv)


if __name__ == "__main__":
    main()
