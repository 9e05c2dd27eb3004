"""Whole lines in the manner of recorded play, read with the real embedder and with none."""

import re
from pathlib import Path

import pytest
import yaml

from lanthorn.dm.guided.purposes import guess_purpose
from lanthorn.embedding.minilm import MiniLM
from lanthorn.settings import Settings

LINES = yaml.safe_load(Path(__file__).with_name("typed_lines.yaml").read_text(encoding="utf-8"))


def play_each(game):
    """Give each line with the actions that it took, and the first that it was offered."""
    ways = {
        "staithe": lambda: None,
        "causeway": lambda: game.press("ask-causeway", "go:causeway"),
        "fight": lambda: (game.press("go:staithe"), game.start_the_fight()),
    }
    for scene, reach in ways.items():
        reach()
        for line in (it for it in LINES if it["at"] == scene):
            turn = game.say(line["say"])
            calls = [call for call in turn["audit"]["tool_calls"] if call["tool"] == "take_action"]
            first = [action["id"] for action in turn["actions"][:1] if action["suggested"]]
            yield line, [call["arguments"]["action"] for call in calls], first
            game.post(f"turns/{turn['id']}/undo").raise_for_status()


@pytest.mark.model
def test_each_is_met_at_once_or_by_the_first_button(demo):
    demo.runtime.embedder = MiniLM.load(Settings().cache)
    for line, taken, first in play_each(demo):
        met = [bool(re.search(line["does"], it)) for it in taken or first] if "does" in line else taken
        assert met == ([True] if "does" in line else []), line["say"]


@pytest.mark.integration
def test_by_names_alone_none_is_taken_for_something_else(demo):
    for line, taken, _ in play_each(demo):
        assert all(re.search(line.get("does", "^$"), it) for it in taken), line["say"]


@pytest.mark.unit
@pytest.mark.parametrize(
    ("line", "purpose"),
    [
        ("I head up the stairs", "action"),
        ("does a shield stack with cover?", "rules"),
        ('"Good evening, sir. Is the inn far?"', "talk"),
        ("brb, my cat is on the keyboard lol", "chatter"),
        ("how much gold do I have left", "question"),
    ],
)
def test_a_lines_manner_says_what_it_is_for(line, purpose):
    chances = guess_purpose(line, None)
    assert max(chances, key=chances.get) == purpose
