import json
from dataclasses import replace

import httpx2
import pytest

from lanthorn.llm.gateway import Finish, Message, ToolRequest, ToolSchema
from tests.llm.providers.wire import ASK, DONE, Wire, delta, error, event, streamed

pytestmark = pytest.mark.unit

PARAMETERS = {
    "type": "object",
    "title": "Roll",
    "properties": {"dice": {"$ref": "#/$defs/Dice"}, "why": {"type": "string", "default": None, "maxLength": 80}},
    "$defs": {"Dice": {"type": "string"}},
}
ASK_WITH_TOOLS = replace(ASK, tools=(ToolSchema("roll", "Roll dice.", PARAMETERS),))
ROLL, REST = ToolRequest("a", "roll", '{"dice": "d6"}'), ToolRequest("b", "rest", "{}")


def call(name=None, arguments=None, **fields):
    return delta(tool_calls=[{"function": {"name": name, "arguments": arguments}, **fields}])


@pytest.mark.parametrize("model", ["bard", "gpt-6-luna"])
def test_tools_are_sent_as_they_were_given(model):
    function = {"name": "roll", "description": "Roll dice.", "parameters": PARAMETERS}
    assert Wire(model=model).body_of(ASK_WITH_TOOLS)["tools"] == [{"type": "function", "function": function}]


def test_calls_and_their_results_are_sent_in_the_protocols_form():
    history = (Message("assistant", "", (ROLL,)), Message("tool", '{"total": 4}', answers=ROLL))
    later = (Message("assistant", "Four."), Message("system", "Be brief."))
    sent = Wire().body_of(replace(ASK_WITH_TOOLS, messages=ASK.messages + history + later))["messages"]
    written = {"id": "a", "type": "function", "function": {"name": "roll", "arguments": '{"dice":"d6"}'}}
    assert sent[2:] == [
        {"role": "assistant", "content": None, "tool_calls": [written]},
        {"role": "tool", "tool_call_id": "a", "content": '{"total": 4}'},
        {"role": "assistant", "content": "Four."},
        {"role": "system", "content": "Be brief."},
    ]


def test_malformed_arguments_go_back_as_valid_json():
    history = (Message("assistant", "", (replace(ROLL, arguments="{oops"),)),)
    (sent,) = Wire().body_of(replace(ASK, messages=history))["messages"][0]["tool_calls"]
    assert list(json.loads(sent["function"]["arguments"]).values()) == ["{oops"]


@pytest.mark.parametrize(
    "pieces",
    [
        pytest.param(
            [call("roll", '{"dice"', index=0, id="a"), call("rest", index=1, id="b"), call(None, ': "d6"}', index=0)],
            id="interleaved",
        ),
        pytest.param(
            [call("roll", ROLL.arguments, index=0, id="a"), call("rest", "", index=0, id="b")], id="one index"
        ),
        pytest.param([call("roll", '{"dice"', id="a"), call(None, ': "d6"}'), call("rest", {}, id="b")], id="no index"),
        pytest.param(
            [call("roll", '{"dice"', index=0, id="a"), call("roll", ': "d6"}', index=0), call("rest", index=1, id="b")],
            id="repeated name",
        ),
    ],
)
def test_calls_come_back_whole_after_the_text(pieces):
    wire = Wire(streamed(delta("Hold on."), *pieces, delta(None, "tool_calls"), DONE))
    assert wire.reply(ASK_WITH_TOOLS) == ("Hold on.", Finish("stop", tool_requests=(ROLL, REST)))


def test_a_plain_reply_may_have_calls_with_no_ids_and_objects_for_arguments():
    calls = [{"function": {"name": "roll", "arguments": {"dice": dice}}} for dice in ("d6", "d8")]
    whole = httpx2.Response(200, json={"choices": [{"message": {"content": None, "tool_calls": calls}}]})
    (finish,) = Wire(whole).ask(ASK_WITH_TOOLS)
    assert [request.arguments for request in finish.tool_requests] == ['{"dice":"d6"}', '{"dice":"d8"}']
    assert len({request.id for request in finish.tool_requests} - {""}) == 2


def test_a_call_that_was_cut_off_is_not_repaired():
    (finish,) = Wire(streamed(call("roll", '{"di', index=0, id="a"), delta(None, "length"))).ask(ASK_WITH_TOOLS)
    assert finish == Finish("cut_off", tool_requests=(ToolRequest("a", "roll", '{"di'),))


@pytest.mark.parametrize(
    "answer",
    [
        error(400, "registry.ollama.ai/library/gemma3:4b does not support tools"),
        error(500, "tools param requires --jinja flag"),
        error(400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'),
        error(404, "No endpoints found that support tool use."),
        error(400, "Unrecognized request argument supplied: tools"),
        error(400, "Not allowed.", param="tool_choice"),
        httpx2.Response(422, json={"detail": [{"loc": ["body", "tools"], "msg": "Extra inputs are not permitted"}]}),
        streamed(event({"error": "This model cannot be given tools."})),
        streamed(delta(""), event({"error": {"code": 400, "message": "Unknown field tool_choice"}})),
    ],
)
def test_an_endpoint_that_refuses_tools_no_longer_calls_them(answer):
    wire = Wire(answer)
    assert wire.gateway.calls_tools
    failure = wire.failure(ASK_WITH_TOOLS)
    assert (failure.code, failure.retry_after, len(wire.requests)) == ("model_tools_refused", None, 1)
    assert not wire.gateway.calls_tools


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        (error(400, "The messages and tools exceed the context window."), "model_bad_request"),
        (error(400, "The maximum context length is 8192 tokens. Send fewer tools."), "model_window_learned"),
        (error(429, "Too much in messages and tools."), "model_rate_limited"),
        (streamed(event({"error": "Rate limit reached for requests with tools."})), "model_server_error"),
        (error(500, "Crashed while reading tools."), "model_server_error"),
        (error(400, "It called 'fly', which was not in request.tools", code="tool_use_failed"), "model_bad_request"),
        (error(400, "temperature cannot be set together with tools"), "model_parameter_refused"),
    ],
)
def test_another_error_that_mentions_tools_is_no_refusal_of_them(answer, code):
    wire = Wire(answer)
    assert (wire.failure(ASK_WITH_TOOLS).code, wire.gateway.calls_tools) == (code, True)


def test_a_request_without_tools_cannot_have_them_refused():
    wire = Wire(error(400, "This model does not support tools"))
    assert (wire.failure(ASK).code, wire.gateway.calls_tools) == ("model_bad_request", True)
