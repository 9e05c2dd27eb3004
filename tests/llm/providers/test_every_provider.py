"""The contract that every provider keeps, against a loopback server that refuses what the real one refuses."""

import json
import re
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import takewhile

import pytest

from lanthorn.llm.gateway import ToolRequest
from lanthorn.llm.replies import parse_json_reply
from tests.llm.providers.calling import ASK, ASK_WITH_TOOLS, NOTES, connect, failure, reply, with_results
from tests.llm.providers.servers.anthropic import FakeAnthropic
from tests.llm.providers.servers.chat_completions import FakeDeepSeek, FakeLmStudio, FakeOpenRouter, FakeVllm
from tests.llm.providers.servers.gemini import FakeGemini
from tests.llm.providers.servers.ollama import FakeOllama
from tests.llm.providers.servers.openai import FakeOpenAI
from tests.llm.providers.servers.server import KEY, SILENCE, Answer, Says

pytestmark = pytest.mark.integration

HOSTED = [FakeOpenAI, FakeAnthropic, FakeGemini, FakeOpenRouter]
PRESETS = [*HOSTED, FakeOllama, FakeLmStudio]
ENDING = re.compile(r'"(finish_reason|finishReason|stop_reason|done_reason)": "|response.completed')
CLIMB = Says(calls=[("ability_check", {"skill": "athletics", "dc": 12}), ("update_notes", {"notes": {"a": "Wet."}})])


@pytest.fixture(params=[*PRESETS, FakeDeepSeek])
def server(request):
    with request.param() as server:
        yield server


def choice_of(server, **fields):
    return {"provider": "endpoint", "preset": server.preset, "base_url": server.base_url, "api_key": KEY} | fields


@pytest.mark.parametrize("server", [*PRESETS, FakeDeepSeek, FakeVllm], indirect=True)
def test_a_freeform_turn_with_tools_takes_two_calls_and_none_is_refused(server, client, solo):
    client.put("/api/settings/model", json=choice_of(server, name=server.model))
    game = solo(premise="A cliff at dusk.")
    server.script += [CLIMB, Says("Spray stings your face.")]
    turn = game.say("I climb the cliff.")
    assert (server.refusals, len(server.chats)) == ([], 2)
    assert turn["final_response"] == "Spray stings your face."
    has_price = type(server) in HOSTED
    assert [bool(call["cost_usd"]) for call in turn["audit"]["model_calls"]] == [has_price] * 2
    assert (len(turn["cards"]), dict(game.state.game.dm.notes)) == (1, {"a": "Wet."})


@pytest.mark.parametrize("server", PRESETS, indirect=True)
def test_the_first_guided_call_is_answered_though_the_model_would_think(server, client):
    server.script.append(Says("1. The blade whistles past the wolf."))
    choice = choice_of(server, name=server.model, mode="guided")
    tried = client.post("/api/settings/model/test", json=choice, params={"quick": True}).json()
    assert (tried["message"], tried["preset"], len(server.chats)) == (f"{server.model} answered.", server.preset, 1)
    assert tried["window"] >= 8192


def test_a_short_reply_is_whole_and_its_count_includes_the_thoughts(server):
    server.script += [Says("Who knocks?"), Says("Who", is_cut_off=True)]
    gateway = connect(server)
    text, finish = reply(gateway)
    thinks = type(server) in HOSTED
    assert (text, finish.reason, finish.usage.completion_tokens) == ("Who knocks?", "stop", 3 + 700 * thinks)
    assert reply(gateway)[1].reason == "cut_off"


@pytest.mark.parametrize("server", PRESETS, indirect=True)
@pytest.mark.parametrize("schema", [{"type": "object"}, {"type": "object", "properties": {"mood": {"type": "string"}}}])
def test_a_schema_reaches_the_model_at_the_first_try(server, schema):
    server.script.append(Says('{"mood": "grim"}'))
    text, _ = reply(connect(server), replace(ASK, schema=schema))
    assert parse_json_reply(text) == {"mood": "grim"}
    assert json.dumps(schema).removesuffix("}") in json.dumps(server.chats[0]).replace('\\"', '"')


def test_calls_that_lanthorn_made_up_can_go_back_twice(server):
    made = (ToolRequest("remember0", "note", "{}"),)
    server.script.append(Says("Noted."))
    assert reply(connect(server), with_results(with_results(ASK_WITH_TOOLS, made), made, "Hm."))[0] == "Noted."


def test_a_tool_round_trip_survives_a_prompt_that_was_cut_meanwhile(server):
    server.script += [replace(NOTES, text=" \n"), Says("Noted.")]
    gateway = connect(server)
    calls = reply(gateway, ASK_WITH_TOOLS)[1].tool_requests
    shorter = replace(ASK_WITH_TOOLS, messages=(ASK.messages[0], replace(ASK.messages[1], content="Knock.")))
    assert json.loads(calls[0].arguments) == {"facts": {"door": "locked"}}
    assert (reply(gateway, with_results(shorter, calls))[0], len(server.chats)) == ("Noted.", 2)


def test_a_stop_hangs_up_on_a_silent_model(server):
    server.script.append(SILENCE)
    stop = threading.Event()
    with ThreadPoolExecutor(1) as thread:
        pieces = thread.submit(list, connect(server).stream(replace(ASK, is_stopped=stop.is_set)))
        assert server.is_waiting.wait(20)
        stop.set()
    assert (pieces.result(), server.was_hung_up_on.wait(20)) == ([], True)


def test_keep_alives_do_not_put_off_the_timeout(server):
    server.script.append(SILENCE)
    assert failure(connect(server, timeout=0.15)).code == "model_timeout"


def test_a_reply_that_breaks_off_is_an_error(server):
    server.script.append(Says("Who knocks?"))
    whole = server.chat
    server.chat = lambda body: takewhile(lambda piece: not ENDING.search(piece), whole(body))
    assert "broke off" in str(failure(connect(server)))


@pytest.mark.parametrize(
    ("status", "headers", "code", "wait", "words"),
    [
        (429, {"Retry-After": "41"}, "model_rate_limited", 41, "Try again in 41 s."),
        (429, {"Retry-After": "7500"}, "model_rate_limited", 7500, "Try again in 2 h 5 min."),
        (503, {}, "model_server_error", 1, "Busy with [key]"),
        (404, {}, "model_not_found", None, "Check its name"),
    ],
)
def test_an_error_names_its_cause_after_one_request(server, status, headers, code, wait, words):
    body = server.error(status, f"Busy with {KEY}").body
    server.script.append(Answer(status, body if isinstance(body, dict) else {"error": f"Busy with {KEY}"}, headers))
    error = failure(connect(server))
    assert (error.code, error.retry_after, len(server.chats)) == (code, wait, 1)
    assert words in str(error)
    assert KEY[:8] not in "".join(traceback.format_exception(error))


@pytest.mark.parametrize("body", ["<html>Welcome</html>", "event: message_start\ndata: 3\n\n"])
def test_a_web_page_or_a_strange_event_is_not_taken_for_a_reply(server, body):
    server.script.append(Answer(200, [body]))
    assert "Check the base URL" in str(failure(connect(server)))


@pytest.mark.parametrize("server", HOSTED, indirect=True)
@pytest.mark.parametrize(("key", "words"), [("sk-wrong", "refused the API key"), (None, "needs an API key")])
def test_a_wrong_key_is_named_and_none_comes_from_the_environment(server, monkeypatch, key, words):
    for maker in ("OPENAI", "ANTHROPIC", "GOOGLE", "OPENROUTER"):
        monkeypatch.setenv(f"{maker}_API_KEY", KEY)
        monkeypatch.setenv(f"{maker}_AUTH_TOKEN", KEY)
        monkeypatch.setenv(f"{maker}_CUSTOM_HEADERS", f"X-Secret: {KEY}")
    error = failure(connect(server, key=key))
    assert (error.code, words in str(error)) == ("model_unauthorized", True)
    assert not any(KEY in str(headers) for headers in server.headers)


@pytest.mark.parametrize("server", HOSTED, indirect=True)
def test_a_redirect_does_not_take_the_key_elsewhere(server):
    with type(server)() as elsewhere:
        server.script.append(Answer(307, {}, {"Location": elsewhere.base_url}))
        assert failure(connect(server)).code == "model_not_found"
    assert elsewhere.headers == []


@pytest.mark.parametrize(
    ("server", "default", "left_out"),
    [
        (FakeOpenAI, "gpt-6-luna", "gpt-realtime-mini"),
        (FakeAnthropic, "claude-haiku-5-5", None),
        (FakeGemini, "gemini-3.8-flash", "gemini-9-flash-talk"),
        (FakeOpenRouter, "openai/gpt-6-luna", "openai/gpt-7-luna"),
        (FakeOllama, "llama3.3:latest", "arctic:latest"),
        (FakeLmStudio, "google/gemma-4-26b-a4b", "nomic"),
    ],
    indirect=["server"],
)
def test_the_default_is_a_sensible_chat_model_and_its_price_is_shown(server, client, runtime, default, left_out):
    client.put("/api/settings/model", json=choice_of(server))
    status = runtime.models.wait_until_ready()
    assert (status.name, status.preset, status.price is not None) == (default, server.preset, type(server) in HOSTED)
    asked = {"preset": server.preset, "base_url": server.base_url}
    listed = client.post("/api/settings/model/list", json=asked).json()["items"]
    assert (default in listed, left_out in listed) == (True, False)
