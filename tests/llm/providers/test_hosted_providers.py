"""What is peculiar to OpenAI, Anthropic, Gemini and OpenRouter."""

import json
import time
from dataclasses import replace

import pytest

from lanthorn.errors import ModelError
from lanthorn.llm.gateway import Message, TokenUsage
from lanthorn.llm.status import TokenPrice, price_of
from tests.llm.providers.calling import ASK, ASK_WITH_TOOLS, NOTES, connect, failure, reply, with_results
from tests.llm.providers.servers import anthropic, openai
from tests.llm.providers.servers.anthropic import FakeAnthropic
from tests.llm.providers.servers.chat_completions import DETAILS, FakeOpenRouter, chunk
from tests.llm.providers.servers.gemini import SIGNATURE, FakeGemini
from tests.llm.providers.servers.openai import FakeOpenAI
from tests.llm.providers.servers.server import KEY, Answer, Says, sse

pytestmark = [pytest.mark.integration, pytest.mark.filterwarnings("error::UserWarning")]


def round_trip(server, model=None):
    """Call a tool and send its result back. Return the second request's body."""
    server.script += [NOTES, Says("Noted.")]
    gateway = connect(server, model)
    calls = reply(gateway, ASK_WITH_TOOLS)[1].tool_requests
    assert json.loads(calls[0].arguments) == {"facts": {"door": "locked"}}
    assert reply(gateway, with_results(ASK_WITH_TOOLS, calls))[0] == "Noted."
    return server.chats[-1]


def turn(number):
    """The first request of a turn, whose history has grown and whose present has changed."""
    history = [Message(role, f"{role} {it}. " * 99) for it in range(number) for role in ("user", "assistant")]
    return replace(ASK_WITH_TOOLS, messages=(ASK.messages[0], *history, Message("user", f"The present, {number}.")))


def test_openai_stores_nothing_and_gets_its_encrypted_reasoning_back():
    with FakeOpenAI() as server:
        body = round_trip(server)
    assert (body["store"], body["reasoning"]["effort"]) == (False, "low")
    assert [it["encrypted_content"] for it in body["input"] if it.get("type") == "reasoning"] == ["sealed"]
    assert body["prompt_cache_key"] == server.chats[0]["prompt_cache_key"]


@pytest.mark.parametrize(("model", "effort", "limit"), [("gpt-6-luna", "none", 4146), ("gpt-4o-mini", None, 50)])
def test_openai_is_told_not_to_reason_only_where_it_could(model, effort, limit):
    with FakeOpenAI(Says("Hi.")) as server:
        assert reply(connect(server, model))[0] == "Hi."
    (body,) = server.chats
    assert (body.get("reasoning", {}).get("effort"), body["max_output_tokens"]) == (effort, limit)


def test_an_openai_model_newer_than_the_library_costs_one_free_refusal():
    with FakeOpenAI(Says("Hi.")) as server:
        gateway = connect(server, "gpt-9")
        assert (failure(gateway).code, reply(gateway)[0]) == ("model_parameter_refused", "Hi.")


def test_an_organization_that_openai_does_not_let_stream_gets_whole_replies():
    with FakeOpenAI() as server:
        server.script += [server.error(400, "Your organization must be verified to stream this model."), Says("Hi.")]
        gateway = connect(server)
        assert (failure(gateway).code, reply(gateway)[0]) == ("model_parameter_refused", "Hi.")
    assert [bool(body.get("stream")) for body in server.chats] == [True, False]


def test_anthropic_gets_its_signed_thoughts_back():
    with FakeAnthropic() as server:
        body = round_trip(server)
    assert [block["type"] for block in body["messages"][1]["content"]] == ["thinking", "tool_use"]
    assert body["output_config"] == {"effort": "low"}


@pytest.mark.parametrize("model", ["claude-haiku-5-5", "claude-haiku-4-5-20251001"])
def test_anthropic_does_not_think_where_it_need_not(model):
    with FakeAnthropic(Says("Hi.")) as server:
        assert reply(connect(server, model))[1].usage.completion_tokens == 1


def test_anthropic_reads_the_last_turns_history_from_its_cache_and_charges_less_for_it():
    with FakeAnthropic(Says("Hi."), Says("Hi.")) as server:
        gateway = connect(server)
        first, second = (reply(gateway, turn(number))[1].usage for number in (8, 9))
    assert (first.cached_tokens, first.cache_write_tokens) == (0, first.prompt_tokens)
    assert second.cached_tokens > 0.95 * first.prompt_tokens
    plain = gateway.cost_of(TokenUsage(first.prompt_tokens, first.completion_tokens))
    assert gateway.cost_of(second) < plain < gateway.cost_of(first)
    assert gateway.window == 900_000


def test_gemini_gets_its_signature_back_and_fills_an_open_object():
    with FakeGemini() as server:
        body = round_trip(server)
    assert body["contents"][1]["parts"][0]["thoughtSignature"] == SIGNATURE


def test_the_address_of_geminis_openai_layer_leads_to_its_own_api():
    with FakeGemini(Says("Hi.")) as server:
        server.base_url += "/openai"
        gateway = connect(server, f"models/{server.model}")
        assert (reply(gateway)[0], gateway.window) == ("Hi.", 1_048_576)


def test_openrouter_gets_its_reasoning_details_back_and_its_own_charge_counts():
    with FakeOpenRouter() as server:
        assert round_trip(server)["messages"][2]["reasoning_details"][0].items() >= DETAILS[0].items()
        server.script.append(Says("Hi."))
        gateway = connect(server)
        assert gateway.cost_of(reply(gateway)[1].usage) == 0.0125
    assert (gateway.window, price_of(gateway)) == (200_000, TokenPrice(input=4, cached_input=0.4, output=20))


@pytest.mark.parametrize(("model", "marks"), [("anthropic/claude-opus-5.5", True), ("google/gemini-3.8-flash", False)])
def test_openrouter_marks_the_history_for_a_model_that_needs_it(model, marks):
    with FakeOpenRouter(Says("Hi.")) as server:
        reply(connect(server, model), turn(2))
    system, *history, _ = ("cache_control" in json.dumps(it) for it in server.chats[0]["messages"])
    assert (system, any(history[-2:])) == (marks, marks)


def test_gemini_through_openrouter_writes_an_open_object_as_text():
    with FakeOpenRouter(Says(calls=[("note", {"facts": '{"door": "locked"}'})])) as server:
        (call,) = reply(connect(server, "google/gemini-3.8-flash"), ASK_WITH_TOOLS)[1].tool_requests
    assert json.loads(call.arguments) == {"facts": {"door": "locked"}}


def test_openrouters_list_says_which_models_have_no_tools_or_no_fixed_price():
    with FakeOpenRouter() as server:
        assert not connect(server, "maker/bard-405b").calls_tools
        assert price_of(connect(server, "openrouter/auto")) is None


@pytest.mark.parametrize(
    ("provider", "name", "words"), [(FakeOpenRouter, "bard", "with its maker"), (FakeGemini, "Gemini Pro", "no model")]
)
def test_a_name_of_the_wrong_form_is_refused_before_any_request(provider, name, words):
    with provider() as server, pytest.raises(ModelError, match=words):
        connect(server, name)
    assert server.paths == []


def gemini_429(quota):
    details = [{"violations": [{"quotaId": quota}]}, {"retryDelay": "41s"}]
    return FakeGemini().error(429, "You exceeded your current quota.", "RESOURCE_EXHAUSTED", details)


def gemini_ends(reason):
    return Answer(200, [sse({"candidates": [{"finishReason": reason}], "usageMetadata": {"promptTokenCount": 9}})])


def openrouter_says(status, message, **metadata):
    return {"error": {"code": status, "message": message, "metadata": metadata}}


TOO_FAST = {"type": "error", "code": "rate_limit_exceeded", "message": "Limit reached. Please try again in 12s."}
BLOCKED = {"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}}
OVERLOADED = {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}
FLAGGED = openrouter_says(403, "The model requires moderation. Your input was flagged.", reasons=["violence"])
UPSTREAM = openrouter_says(502, "Provider returned error", raw="The model fell over.")
FILTER, LIMITED, FAULT = "model_content_filter", "model_rate_limited", "model_server_error"


@pytest.mark.parametrize(
    ("provider", "answer", "code", "wait", "words"),
    [
        (FakeOpenAI, FakeOpenAI().error(429, "No.", code="insufficient_quota"), LIMITED, None, "Add credit"),
        (FakeOpenAI, Answer(200, list(openai.events([], None, "content_filter"))), FILTER, None, "content filter"),
        (FakeOpenAI, Answer(200, [sse({"type": "error", "message": "It fell over."})]), FAULT, 1, "fell over"),
        (FakeOpenAI, Answer(200, [sse(TOO_FAST)]), LIMITED, 12, "Try again in 12 s."),
        (FakeAnthropic, FakeAnthropic().error(400, "Your credit balance is too low."), LIMITED, None, "Add credit"),
        (FakeAnthropic, Answer(529, OVERLOADED), FAULT, 1, "Overloaded"),
        (FakeAnthropic, Answer(200, [sse(OVERLOADED, "error")]), FAULT, 1, "Overloaded"),
        (FakeAnthropic, Answer(200, list(anthropic.events([], {"input_tokens": 9}, 0, "refusal"))), FILTER, None, ""),
        (FakeGemini, gemini_429("GenerateRequestsPerMinutePerProject"), LIMITED, 41, "Try again in 41 s."),
        (FakeGemini, gemini_429("GenerateRequestsPerDayPerProject"), LIMITED, None, "daily limit"),
        (FakeGemini, gemini_ends("PROHIBITED_CONTENT"), FILTER, None, "Its reason was PROHIBITED_CONTENT."),
        (FakeGemini, Answer(200, [sse(BLOCKED)]), FILTER, None, "Its reason was PROHIBITED_CONTENT."),
        (FakeGemini, gemini_ends("MALFORMED_FUNCTION_CALL"), "model_malformed_reply", 0, "MALFORMED_FUNCTION_CALL"),
        (FakeGemini, Answer(200, [sse(FakeGemini().error(503, "High demand.").body)]), FAULT, 1, "High demand."),
        (FakeOpenRouter, FakeOpenRouter().error(400, "No such region."), "model_bad_request", None, "No such region."),
        (FakeOpenRouter, Answer(403, FLAGGED), FILTER, None, "violence"),
        (FakeOpenRouter, Answer(402, openrouter_says(402, "Insufficient credits")), LIMITED, None, "Add credit"),
        (
            FakeOpenRouter,
            Answer(200, [chunk({"content": "The"}), chunk({}, "error", **UPSTREAM)]),
            FAULT,
            1,
            "fell over",
        ),
    ],
)
def test_a_providers_own_kind_of_failure_is_named(provider, answer, code, wait, words):
    with provider(answer) as server:
        error = failure(connect(server))
    assert (error.code, error.retry_after, len(server.chats)) == (code, wait, 1)
    assert words in str(error)


def test_openrouters_daily_limit_says_how_many_hours_are_left():
    reset = {"X-RateLimit-Reset": str(int((time.time() + 5.5 * 3600) * 1000))}
    with FakeOpenRouter(Answer(429, openrouter_says(429, "Exceeded: free-models-per-day", headers=reset))) as server:
        error = failure(connect(server))
    assert (round(error.retry_after / 3600, 1), "Try again in 5 h" in str(error)) == (5.5, True)


def test_the_connection_test_fails_with_the_cause_when_only_a_real_turn_would(client):
    with FakeOpenRouter(Says(calls=[("ability_check", {"skill": "athletics", "dc": 12})])) as server:
        server.script.append(server.error(400, "Tool results are not understood here."))
        choice = {"provider": "endpoint", "preset": "openrouter", "base_url": server.base_url, "api_key": KEY}
        tried = client.post("/api/settings/model/test", json=choice, params={"quick": True}).json()
    assert (tried["ok"], len(server.chats[0]["tools"]) > 20) == (False, True)
    assert "Tool results are not understood here." in tried["message"]
