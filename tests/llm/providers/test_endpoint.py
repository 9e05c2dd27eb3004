import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from lanthorn.errors import ModelError
from lanthorn.llm.gateway import Finish, Message, Request, TokenUsage
from lanthorn.llm.providers.connect import open_api
from lanthorn.llm.providers.endpoint import Endpoint
from lanthorn.llm.providers.endpoint_gateway import EndpointGateway
from tests.support.fakes.endpoint import Calls, CutOff, Delay, HangUp, HttpError, Refusal, ScriptedEndpoint

pytestmark = pytest.mark.integration

ASK = Request(messages=(Message("user", "I knock."),), max_tokens=50)


def connect(endpoint, timeout=5):
    return EndpointGateway(open_api("other", Endpoint(base_url=endpoint.base_url, timeout=timeout)), "scripted")


def ask(endpoint, timeout=5):
    *pieces, finish = connect(endpoint, timeout).stream(ASK)
    return "".join(pieces), finish


@pytest.mark.parametrize(
    ("reply", "text", "finish"),
    [
        ({"say": "Who knocks?"}, '{"say": "Who knocks?"}', Finish("stop", TokenUsage(2, 5))),
        (CutOff("Who kno"), "Who kno", Finish("cut_off", TokenUsage(2, 1))),
        (Refusal("No."), "", Finish("refusal", TokenUsage(2, 0), "No.")),
    ],
)
def test_a_reply_crosses_a_real_connection(reply, text, finish):
    with ScriptedEndpoint(lambda body: reply) as endpoint:
        assert ask(endpoint) == (text, finish)


@pytest.mark.parametrize(
    ("reply", "timeout", "code"),
    [
        (Delay(30), 0.2, "model_timeout"),
        (HangUp("Who"), 5, "model_unreachable"),
        (HttpError(503), 5, "model_server_error"),
    ],
)
def test_a_failure_crosses_a_real_connection(reply, timeout, code):
    with ScriptedEndpoint(lambda body: reply) as endpoint, pytest.raises(ModelError) as caught:
        ask(endpoint, timeout)
    assert caught.value.code == code


def test_tool_calls_and_their_results_cross_a_real_connection():
    replies = iter([Calls("", [("roll", {"dice": "1d20 + 5"}), ("rest", "{oops")]), Calls("You hit.", cached_tokens=2)])
    with ScriptedEndpoint(lambda body: next(replies)) as endpoint:
        gateway = connect(endpoint)
        (first,) = gateway.stream(ASK)
        calls = first.tool_requests
        history = (Message("assistant", "", calls), *(Message("tool", "Done.", answers=call) for call in calls))
        text, second = gateway.stream(replace(ASK, messages=ASK.messages + history))
    assert [(call.name, call.arguments) for call in calls] == [("roll", '{"dice": "1d20 + 5"}'), ("rest", "{oops")]
    assert [message["tool_call_id"] for message in endpoint.requests[1]["messages"][2:]] == [call.id for call in calls]
    assert (text, second.usage.cached_tokens) == ("You hit.", 2)


def test_calls_from_many_threads_each_get_their_own_reply():
    def echo(words):
        *pieces, _ = gateway.stream(replace(ASK, messages=(Message("user", words),)))
        return "".join(pieces)

    sayings = [f"Table {number} knocks. " * 5 for number in range(8)]
    with ScriptedEndpoint(lambda body: Delay(0.05, body["messages"][0]["content"])) as endpoint:
        gateway = connect(endpoint)
        with ThreadPoolExecutor(8) as threads:
            assert list(threads.map(echo, sayings)) == sayings


def test_the_libraries_are_not_imported_before_a_model_is_made_ready():
    libraries = {"openai", "anthropic", "google.genai", "pydantic_ai", "genai_prices"}
    program = f"import sys, lanthorn.llm.models; print(sorted({libraries} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "[]\n"


def test_ambient_credentials_are_not_sent(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-ambient")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: Bearer sk-ambient")
    with ScriptedEndpoint(lambda body: "Hi.") as endpoint:
        ask(endpoint)
    assert endpoint.authorizations == [None]


def test_loopback_is_reached_without_the_proxy(monkeypatch):
    with ScriptedEndpoint(lambda body: "Hi.") as endpoint, ScriptedEndpoint(lambda body: "Proxy.") as proxy:
        monkeypatch.setenv("http_proxy", proxy.base_url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "")
        assert ask(endpoint)[0] == "Hi."
    assert proxy.authorizations == []
