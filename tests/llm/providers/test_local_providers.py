"""What is peculiar to Ollama, LM Studio and the other servers that speak Chat Completions."""

from dataclasses import replace

import pytest

from lanthorn.llm.choice import ModelChoice
from lanthorn.llm.gateway import Message
from lanthorn.llm.models import Models
from tests.llm.providers.calling import ASK, ASK_WITH_TOOLS, NOTES, connect, failure, reply, with_results
from tests.llm.providers.servers import ollama
from tests.llm.providers.servers.chat_completions import FakeDeepSeek, FakeLmStudio, FakeVllm
from tests.llm.providers.servers.ollama import FakeOllama
from tests.llm.providers.servers.server import KEY, THOUGHT, Answer, Says

pytestmark = pytest.mark.integration


def choose(runtime, server, **fields):
    at = {"preset": server.preset, "base_url": server.base_url, "api_key": KEY, "name": server.model}
    runtime.models.choose(ModelChoice(provider="endpoint", **at | fields))


@pytest.mark.parametrize(
    ("model", "mode", "context", "think"),
    [
        ("qwen3:14b", "freeform", 34_048, False),
        ("qwen3:14b", "guided", 8192, False),
        ("phi4-mini:latest", "freeform", 16_384, False),
        ("gpt-oss:20b", "freeform", 38_144, "low"),
    ],
)
def test_ollama_is_given_one_context_that_fits_the_mode_and_the_model(runtime, model, mode, context, think):
    with FakeOllama(Says("Hi."), Says("Hi.")) as server:
        choose(runtime, server, name=model, mode=mode)
        gateway = runtime.models.current().gateway
        assert [reply(gateway, request)[0] for request in (ASK, ASK_WITH_TOOLS)] == ["Hi.", "Hi."]
    body = server.chats[0]
    assert (gateway.window, body["options"]["num_ctx"], body["think"], server.loads) == (context, context, think, 1)


@pytest.mark.quick
@pytest.mark.parametrize(
    ("kind", "ending", "window"),
    [(FakeOllama, "/v1", 34_048), (FakeOllama, "", 34_048), (FakeLmStudio, "/v1", 16_384), (FakeVllm, "/v1", 12_000)],
)
def test_a_server_on_an_unusual_port_is_recognised_by_what_it_answers(settings_with, kind, ending, window):
    with kind() as server:
        address = server.base_url.removesuffix("/v1") + ending
        models = Models(settings_with(model=server.model, openai_base_url=address, openai_api_key=KEY))
        status = models.wait_until_ready()
        assert server.model in models.list_models(address)
    assert (status.preset, status.window) == (server.preset, window)


@pytest.mark.quick
def test_ollama_is_recognised_when_it_starts_after_lanthorn(settings_with):
    with FakeOllama() as server:
        server.is_down = True
        models = Models(settings_with(model=server.model, openai_base_url=server.base_url))
        assert (models.current().preset, models.status().state) == (None, "ready")
        server.is_down = False
        assert (models.current().preset, models.status().window) == ("ollama", 34_048)


@pytest.mark.quick
def test_a_server_that_is_chosen_as_other_is_not_asked_what_it_is(settings_with):
    with FakeOllama() as server:
        status = Models(
            settings_with(model=f"other:{server.model}", openai_base_url=server.base_url)
        ).wait_until_ready()
    assert (status.preset, server.paths) == ("other", ["/v1/models"])


def test_ollama_gets_its_thoughts_and_the_tools_name_back():
    with FakeOllama(NOTES, Says("Noted.")) as server:
        gateway = connect(server, "gpt-oss:20b")
        calls = reply(gateway, ASK_WITH_TOOLS)[1].tool_requests
        assert reply(gateway, with_results(ASK_WITH_TOOLS, calls))[1].usage.cached_tokens == 1024
    *_, said, result = server.chats[1]["messages"]
    assert (said["thinking"], result["tool_name"]) == (THOUGHT, "note")


def test_an_ollama_model_without_tools_is_never_sent_any(runtime, solo):
    with FakeOllama(Says('{"tool_requests": [], "final_response": "Rain falls.", "memory_updates": []}')) as server:
        choose(runtime, server, name="bard:latest")
        assert solo(premise="A cliff at dusk.").say("I wait.")["final_response"] == "Rain falls."
    assert ("tools" in server.chats[0], server.chats[0]["format"]["type"]) == (False, "object")


def test_ollama_refuses_a_prompt_that_does_not_fit_and_cuts_nothing():
    with FakeOllama() as server:
        error = failure(connect(server, "bard:latest"), replace(ASK, messages=(Message("user", "word " * 9000),)))
    assert "too long for the model's context" in str(error)


def test_an_error_in_the_middle_of_ollamas_reply_is_quoted():
    with FakeOllama(Answer(200, ['{"message": {"content": "The"}}\n', '{"error": "out of memory"}\n'])) as server:
        assert "It said: out of memory" in str(failure(connect(server)))


def test_a_model_that_is_pulled_later_is_looked_up_then(runtime, monkeypatch):
    with FakeOllama() as server:
        choose(runtime, server, name="skald")
        assert "model 'skald' not found" in str(failure(runtime.models.current().gateway))
        monkeypatch.setitem(ollama.MODELS, "skald", ollama.MODELS["bard:latest"])
        assert runtime.models.current().gateway.window == runtime.models.status().window == 8192


def test_lm_studios_window_follows_what_is_loaded(runtime):
    with FakeLmStudio() as server:
        choose(runtime, server)
        windows = []
        for server.context in (None, 4096, 32_768):
            windows.append(runtime.models.current().gateway.window)
    assert windows == [None, 4096, 32_768]


def test_a_model_that_lm_studio_loads_with_a_small_context_still_plays_its_first_turn(runtime, solo):
    with FakeLmStudio(Says("Rain falls.")) as server:
        server.context = None
        choose(runtime, server)
        assert solo(premise="A cliff at dusk.").say("I wait.")["final_response"] == "Rain falls."
    assert len(server.chats) == 2


def test_a_refusal_inside_lm_studios_stream_steps_down():
    with FakeLmStudio() as server:
        server.script += [server.error(400, "Invalid JSON schema: unrecognized"), Says("{}")]
        gateway, request = connect(server), replace(ASK, schema={"type": "object"})
        assert [failure(gateway, request).code for _ in range(2)] == ["model_parameter_refused"] * 2
        assert reply(gateway, request)[0] == "{}"


def test_a_server_that_must_think_gets_room_at_once_and_its_thoughts_back():
    with FakeDeepSeek(Says("Hi."), NOTES, Says("Noted.")) as server:
        server.owner = "a reseller"
        gateway = connect(server)
        assert reply(gateway)[0] == "Hi."
        calls = reply(gateway, ASK_WITH_TOOLS)[1].tool_requests
        assert reply(gateway, with_results(ASK_WITH_TOOLS, calls))[0] == "Noted."


@pytest.mark.quick
def test_the_connection_test_says_that_a_model_only_thought(client):
    with FakeDeepSeek(Says(is_cut_off=True)) as server:
        choice = {"provider": "endpoint", "base_url": server.base_url, "api_key": KEY, "mode": "guided"}
        tried = client.post("/api/settings/model/test", json=choice, params={"quick": True}).json()
    assert (tried["ok"], "cut off while it was still thinking" in tried["message"]) == (False, True)


@pytest.mark.quick
def test_an_error_with_half_an_emoji_and_control_characters_is_still_quoted(client, runtime, solo):
    with FakeDeepSeek() as server:
        server.script.append(server.error(400, "Cut at \ud83d\0 \x1b[31mhere"))
        choose(runtime, server)
        game = solo(premise="A cliff at dusk.")
        answer = client.post(f"/api/campaigns/{game.id}/turns", json={"input": "I wait."})
    assert "It said: Cut at ? here" in answer.text


def test_vllm_states_its_window_and_the_room_for_thoughts_stays_inside_it():
    with FakeVllm(Says("Hi.")) as server:
        gateway = connect(server)
        text, finish = reply(gateway, replace(ASK, messages=(Message("user", "word" * 9000),)))
    assert (gateway.window, text, finish.usage.completion_tokens) == (12_000, "Hi.", 1)


class CutsAt4096(FakeDeepSeek):
    def usage(self, body, reply):
        return {"prompt_tokens": min(super().usage(body, reply)["prompt_tokens"], 4096), "completion_tokens": 3}


def test_a_turn_whose_prompt_was_cut_is_played_again_with_less_and_says_so_once(runtime, solo):
    with CutsAt4096(Says("Who are you?"), Says("Rain falls."), Says("It stops.")) as server:
        choose(runtime, server)
        game = solo(premise="A cliff at dusk.")
        turns = [game.say("I wait."), game.say("I wait longer.")]
        choose(runtime, server)
        assert runtime.models.current().gateway.window is None
    assert [turn["final_response"] for turn in turns] == ["Rain falls.", "It stops."]
    assert [[it["code"] for it in turn["notices"]].count("model_prompt_cut") for turn in turns] == [1, 0]
    assert len(server.chats[1]["tools"]) < len(server.chats[0]["tools"])
