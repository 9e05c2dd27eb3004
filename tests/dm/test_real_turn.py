import socket
import time

import pytest

from lanthorn.operations.core.access import owner
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.play.adventures import create_demo
from lanthorn.operations.play.new_turn import TurnRequest
from lanthorn.operations.play.scene import get_scene
from lanthorn.operations.play.turns import take_turn
from lanthorn.settings import Settings


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.model
def test_turns_are_played_on_the_real_small_model_with_real_mem0(tmp_path):
    with Runtime(Settings(home=tmp_path, model="local", local_model="HuggingFaceTB/SmolLM2-135M-Instruct")) as runtime:
        runtime.start()
        assert runtime.models.wait_until_ready().state == "ready"
        wait_for(lambda: runtime.recall.index)
        caller = owner(runtime)
        campaign = create_demo(runtime, caller).campaign_id

        def say(text):
            return take_turn(runtime, caller, campaign, TurnRequest(input=text))

        voiced = say('"My aunt keeps bees."')
        (call,) = voiced.audit.model_calls
        assert (voiced.status, call.purpose, call.prompt_tokens > 0) == ("completed", "voice", True)
        assert [event.event_type for event in voiced.audit.events] == ["turn.played"]

        say("/note The innkeeper's dog is afraid of thunder")
        recalled = say("what do I know about a hound that fears storms?")
        assert "afraid of thunder" in recalled.final_response
        assert [row.backend for row in recalled.audit.memory_operations] == ["mem0"]


@pytest.mark.integration
def test_with_no_network_the_game_plays_on_keyword_recall_and_says_so(tmp_path, keyword_library, monkeypatch):
    with socket.socket() as closed, Runtime(Settings(home=tmp_path / "home", cache=tmp_path / "cache")) as runtime:
        closed.bind(("127.0.0.1", 0))  # bound but not listening, so that a connection is refused
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{closed.getsockname()[1]}")
        runtime.library = keyword_library
        runtime.start()
        wait_for(lambda: "cannot be reached" in runtime.recall.without_index)
        caller = owner(runtime)
        campaign = create_demo(runtime, caller).campaign_id
        turn = take_turn(runtime, caller, campaign, TurnRequest(input="what do I know about the barge?"))
        assert "tonight's tide" in turn.final_response
        assert turn.notices == get_scene(runtime, caller, campaign).notices
        assert "by keyword" in turn.notices[0].message
