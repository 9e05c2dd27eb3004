import json
import time
import traceback
from dataclasses import replace

import httpx2
import pytest

from lanthorn.errors import ModelError
from lanthorn.llm.gateway import Finish, TokenUsage
from lanthorn.llm.providers.dialect import LONG_THINKING_TOKENS, THINKING_TOKENS
from lanthorn.llm.providers.failures import quotable
from tests.llm.providers.wire import ASK, ASK_FOR_JSON, CLOSED, DONE, KEY, Wire, delta, error, event, streamed

pytestmark = pytest.mark.unit


def test_the_request_streams_asks_for_usage_and_leads_with_the_system_prompt():
    wire = Wire()
    assert wire.body_of() == {
        "model": "bard",
        "messages": [{"role": "system", "content": "You are the GM."}, {"role": "user", "content": "I knock."}],
        "max_tokens": 50 + THINKING_TOKENS,
        "temperature": 0.7,
        "stream": True,
        "stream_options": {"include_usage": True},
    }
    assert wire.requests[0].url == "http://model.test/v1/chat/completions"
    assert wire.requests[0].headers["authorization"] == f"Bearer {KEY}"


def test_a_closed_schema_is_sent_as_strict():
    sent = Wire().body_of(ASK_FOR_JSON)["response_format"]
    assert sent == {"type": "json_schema", "json_schema": {"name": "reply", "schema": CLOSED, "strict": True}}


@pytest.mark.parametrize(
    "change",
    [
        {"required": []},
        {"additionalProperties": True},
        {"properties": {"a": {"type": "object"}}},
        {"properties": {"a": {"type": "array", "items": {}}}},
        {"properties": {"a": {"type": "string", "default": ""}}},
        {"properties": {"a": {"anyOf": [{"type": "object"}, {"type": "null"}]}}},
        {"properties": {"a": {"$ref": "#/$defs/A"}}, "$defs": {"A": {"type": "object"}}},
    ],
)
def test_a_schema_that_does_not_qualify_is_not_strict(change):
    sent = Wire().body_of(replace(ASK, schema=CLOSED | change))["response_format"]
    assert sent["json_schema"] == {"name": "reply", "schema": CLOSED | change}


def test_pieces_come_in_order_and_then_the_finish():
    usage = event({"choices": [], "usage": {"prompt_tokens": 9, "completion_tokens": 2}})
    wire = Wire(streamed(b": ping\n\n", delta(""), delta("Who"), 0.05, delta(" knocks?", "stop"), usage, DONE))
    assert wire.ask() == ["Who", " knocks?", Finish("stop", TokenUsage(9, 2))]


def test_pieces_that_arrive_together_come_as_one():
    assert Wire(streamed(delta("Who") + delta(" knocks?") + DONE)).ask() == ["Who knocks?", Finish("stop")]


def test_the_text_before_a_failure_is_still_yielded():
    pieces = Wire(streamed(delta("The door"), event({"error": "Overloaded."}))).gateway.stream(ASK)
    assert next(pieces) == "The door"
    with pytest.raises(ModelError, match="Overloaded"):
        next(pieces)


@pytest.mark.parametrize("cached", [{"prompt_tokens_details": {"cached_tokens": 6}}, {"prompt_cache_hit_tokens": 6}])
def test_the_last_usage_counts_and_has_the_cached_tokens(cached):
    counts = [event({"usage": {"prompt_tokens": 9, "completion_tokens": written, **cached}}) for written in (1, 2)]
    assert Wire(streamed(delta("Hi.", "eos"), *counts)).reply() == ("Hi.", Finish("stop", TokenUsage(9, 2, 6)))


def test_an_endpoint_that_refuses_to_stream_is_read_whole():
    whole = httpx2.Response(200, json={"choices": [{"message": {"content": "Hi."}, "finish_reason": "length"}]})
    wire = Wire(error(400, "This account may not stream."), whole)
    wire.failure()
    assert wire.ask() == ["Hi.", Finish("cut_off")]
    assert json.loads(wire.requests[1].content)["stream"] is False


def test_events_may_be_split_at_any_byte():
    data = (delta("é\u2028🕯") + DONE).replace(b"\n", b"\r\n")
    assert Wire(streamed(*(bytes([byte]) for byte in data))).ask() == ["é\u2028🕯", Finish("stop")]


@pytest.mark.parametrize("content", ["Hi.", [{"type": "thinking"}, {"type": "text", "text": "Hi."}]])
def test_an_endpoint_may_ignore_stream_and_give_no_usage(content):
    whole = json.dumps({"choices": [{"message": {"content": content}}]}, indent=2)
    assert Wire(httpx2.Response(200, text=whole)).ask() == ["Hi.", Finish("stop", None)]


@pytest.mark.parametrize(
    ("ending", "finish"),
    [
        (delta(None, "length"), Finish("cut_off")),
        (delta(refusal="I will ") + delta(None, "stop", refusal="not."), Finish("refusal", detail="I will not.")),
    ],
)
def test_the_finish_says_how_the_reply_ended(ending, finish):
    assert Wire(streamed(ending, DONE)).ask() == [finish]


@pytest.mark.parametrize("ending", [b"", b'data: {"choi', httpx2.RemoteProtocolError("closed")])
def test_a_stream_that_breaks_off_is_an_error(ending):
    failure = Wire(streamed(delta("The door"), ending)).failure()
    assert failure.code == "model_unreachable"
    assert "broke off" in str(failure)


def test_closing_the_stream_hangs_up():
    response = streamed(delta("One"), 30.0, delta("Two"))
    pieces = Wire(response).gateway.stream(ASK)
    next(pieces)
    pieces.close()
    deadline = time.monotonic() + 5
    while not response.is_closed and time.monotonic() < deadline:
        time.sleep(0.001)
    assert response.is_closed


def test_keep_alives_do_not_put_off_the_timeout():
    pings = [0.01, b": still here\n\n"] * 500
    assert Wire(streamed(*pings), timeout=0.05).failure().code == "model_timeout"


@pytest.mark.parametrize(
    ("answer", "code", "retry_after", "words"),
    [
        (httpx2.ReadTimeout("slow"), "model_timeout", 1, "nothing for 5 seconds"),
        (streamed(delta("a"), httpx2.ReadTimeout("slow")), "model_timeout", 1, "LANTHORN_MODEL_TIMEOUT"),
        (error(504), "model_timeout", 1, "504"),
        (httpx2.ConnectError("refused"), "model_unreachable", 1, "model.test"),
        (httpx2.ConnectTimeout("dead"), "model_unreachable", 1, "model.test"),
        (error(401), "model_unauthorized", None, "API key"),
        (error(403, "Wrong region."), "model_unauthorized", None, "Wrong region."),
        (error(429, headers={"retry-after": "7"}), "model_rate_limited", 7, "in 7 s"),
        (error(429, headers={"retry-after": "Mon, 01 Jan 2001 00:00:00 GMT"}), "model_rate_limited", 0, "429"),
        (error(429, headers={"retry-after": "soon"}), "model_rate_limited", 1, "Try again shortly"),
        (error(429, code="insufficient_quota"), "model_rate_limited", None, "Add credit"),
        (httpx2.Response(307, headers={"location": "/elsewhere"}), "model_not_found", None, "307"),
        (error(404), "model_not_found", None, "Check its name"),
        (error(400, "Invalid model identifier"), "model_not_found", None, "Check its name"),
        (httpx2.Response(502, text="<html>Bad gateway</html>"), "model_server_error", 1, "502"),
        (error(500, "Crashed at this temperature."), "model_server_error", 1, "Crashed"),
        (streamed(delta("a"), event({"error": "Overloaded."})), "model_server_error", 1, "Overloaded."),
        (streamed(event({"error": {"code": 429}})), "model_rate_limited", 1, "429"),
        (error(400, "The input is too large for the context length"), "model_bad_request", None, "too large"),
        (streamed(delta(None, "content_filter: PROHIBITED_CONTENT")), "model_content_filter", None, "content filter"),
        (error(400, "The prompt was filtered.", code="content_filter"), "model_content_filter", None, "was filtered"),
        (error(429, headers={"retry-after-ms": "1500"}), "model_rate_limited", 1.5, "in 2 s"),
        (error(429, "Limit per day. Please try again in 7m12.5s."), "model_rate_limited", 432.5, "in 8 min."),
        (error(429, "Limit reached. Retry after 20 seconds."), "model_rate_limited", 20, "in 20 s."),
        (error(503, headers={"retry-after": "3600"}), "model_server_error", 3600, "in 1 h."),
        (httpx2.Response(200, text="<html>Welcome</html>"), "model_malformed_reply", 0, "base URL"),
        (httpx2.Response(200, json={"hello": 1}), "model_malformed_reply", 0, "not a chat completion"),
        (streamed(event({"choices": 3})), "model_malformed_reply", 0, "not a chat completion"),
    ],
)
def test_a_failure_is_named_after_one_request(answer, code, retry_after, words):
    wire = Wire(answer)
    failure = wire.failure()
    assert (failure.code, failure.retry_after, len(wire.requests)) == (code, retry_after, 1)
    assert words in str(failure)


@pytest.mark.parametrize("status", [400, 401, 403, 404, 429, 500])
@pytest.mark.parametrize("echo", [f"Bad header 'Bearer {KEY}'", f"Bad key {KEY[:8]}****{KEY[-4:]}"])
def test_an_echoed_key_is_in_no_message_or_traceback(status, echo):
    failure = Wire(error(status, echo)).failure()
    assert KEY[:8] not in "".join(traceback.format_exception(failure))


@pytest.mark.parametrize(
    ("complaint", "dropped"),
    [
        ("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'.", "max_tokens"),
        ("Only the default temperature is supported.", "temperature"),
        ("Unknown field stream_options", "stream_options"),
        ("This account may not stream.", "stream_options"),
    ],
)
def test_a_refused_parameter_is_left_out_from_then_on(complaint, dropped):
    wire = Wire(error(400, complaint))
    failure = wire.failure()
    assert (failure.code, failure.retry_after, len(wire.requests)) == ("model_parameter_refused", 0, 1)
    body = wire.body_of()
    assert dropped not in body
    assert body.get("max_tokens", body.get("max_completion_tokens")) == 50 + THINKING_TOKENS


def test_the_response_format_steps_down_twice_and_the_prompt_takes_over():
    wire = Wire(*(error(400, "This response_format is unavailable.") for _ in range(3)))
    codes = [wire.failure(ASK_FOR_JSON).code for _ in range(3)]
    bodies = [json.loads(request.content) for request in wire.requests]
    assert codes == ["model_parameter_refused", "model_parameter_refused", "model_bad_request"]
    assert [body.get("response_format", {}).get("type") for body in bodies] == ["json_schema", "json_object", None]
    assert bodies[1]["messages"][0]["content"].startswith("You are the GM.")
    assert json.dumps(CLOSED) in bodies[1]["messages"][0]["content"]


def test_openais_reasoning_models_are_asked_not_to_reason():
    body = Wire(model="gpt-6-luna").body_of()
    assert (body["reasoning_effort"], body["max_completion_tokens"]) == ("none", 50 + THINKING_TOKENS)


def test_a_model_that_must_reason_is_given_room_to():
    wire = Wire(error(400, "'none' is not supported.", param="reasoning_effort"), model="gpt-6.1-sol")
    wire.failure()
    body = wire.body_of()
    assert (body["reasoning_effort"], body["max_completion_tokens"]) == ("low", 50 + THINKING_TOKENS)


@pytest.mark.parametrize(
    "answer",
    [
        error(400, "max_tokens is too large: 4146. This model supports at most 4096 completion tokens."),
        error(422, "`inputs` tokens + `max_new_tokens` must be <= 4096"),
        error(413, "Request too large on tokens per minute (TPM): Limit 4000, Requested 4160"),
    ],
)
def test_the_room_for_thoughts_is_given_up_where_it_is_refused(answer):
    wire = Wire(answer)
    assert (wire.failure().code, wire.body_of()["max_tokens"]) == ("model_parameter_refused", 50)


@pytest.mark.parametrize("thoughts", [delta(reasoning="Hm, so"), b""], ids=["visible", "hidden"])
def test_a_model_whose_thoughts_used_up_the_limit_gets_the_room_back(thoughts):
    wire = Wire(error(413), streamed(thoughts, delta(None, "length")))
    wire.failure()
    assert wire.ask() == [Finish("cut_off")]
    assert wire.body_of()["max_tokens"] == 50 + THINKING_TOKENS


def test_a_model_whose_thoughts_outgrow_their_room_gets_more_until_that_is_refused():
    wire = Wire(streamed(delta(None, "length")), streamed(delta("Hi.", "stop")), error(413))
    assert wire.ask() == [Finish("cut_off")]
    assert wire.body_of()["max_tokens"] == 50 + LONG_THINKING_TOKENS
    assert wire.failure().code == "model_parameter_refused"
    assert wire.body_of()["max_tokens"] == 50 + THINKING_TOKENS


def test_a_placeholder_key_hides_only_itself_in_a_quotation():
    assert quotable("The context exceeds key=x", "x") == "The context exceeds [key]"


def test_a_model_that_runs_on_into_the_room_for_thoughts_is_hung_up_on():
    text, finish = Wire(streamed(delta("And then. " * 50), 30.0, DONE)).reply()
    assert (len(text), finish) == (500, Finish("cut_off"))


@pytest.mark.parametrize(
    ("counts", "usage"),
    [
        ({"total_tokens": 711}, TokenUsage(9, 702)),
        ({"total_tokens": 511, "prompt_tokens_details": {"cached_tokens": 500}}, TokenUsage(509, 2, 500)),
    ],
    ids=["hidden thoughts", "cached tokens"],
)
def test_tokens_that_are_counted_apart_are_added_in(counts, usage):
    counted = event({"usage": {"prompt_tokens": 9, "completion_tokens": 2, **counts}})
    assert Wire(streamed(delta("Hi.", "stop"), counted)).reply()[1].usage == usage


def test_a_large_max_length_is_not_sent():
    fields = {"long": {"type": "string", "maxLength": 12_000}, "short": {"type": "string", "maxLength": 80}}
    sent = Wire().body_of(replace(ASK, schema={"type": "object", "properties": fields}))["response_format"]
    assert sent["json_schema"]["schema"]["properties"] == fields | {"long": {"type": "string"}}
