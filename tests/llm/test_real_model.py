import json
from contextlib import closing
from dataclasses import replace

import pytest

from lanthorn.llm import llama
from lanthorn.llm.gateway import Message, Request, ToolRequest, ToolSchema
from lanthorn.llm.models import Models
from lanthorn.llm.replies import parse_json_reply
from lanthorn.settings import Settings

pytestmark = pytest.mark.model

ACTIONS = ["talk", "attack"]
INTENT = {
    "type": "object",
    "properties": {"action": {"enum": ACTIONS}},
    "required": ["action"],
    "additionalProperties": False,
}
DIE = {"type": "object", "properties": {"die": {"enum": ["d6", "d20"]}}, "required": ["die"]}
ROLL = ToolSchema("roll", "Roll a die.", DIE)
# SmolLM2's own chat template has no place for tools.
TEMPLATE_WITH_TOOLS = """
{%- if tools %}<|im_start|>system
Call these tools:
{% for tool in tools %}{{ tool.function | tojson }}
{% endfor %}<|im_end|>
{% endif %}
{%- for message in messages %}<|im_start|>{{ "user" if message.role == "tool" else message.role }}
{{ message.content or "" }}
{%- for call in message.tool_calls or [] %}<tool_call>
{"name": "{{ call.function.name }}", "arguments": {{ call.function.arguments | tojson }}}
</tool_call>{% endfor %}<|im_end|>
{% endfor %}
{%- if add_generation_prompt %}<|im_start|>assistant
{% endif %}"""


def smallest_model(home):
    return closing(Models(Settings(home=home, model="local", local_model="HuggingFaceTB/SmolLM2-135M-Instruct")))


def answer(gateway, words, schema=None):
    request = Request(messages=(Message("user", words),), max_tokens=40, temperature=0, schema=schema)
    return "".join(piece for piece in gateway.stream(request) if isinstance(piece, str))


def test_the_smallest_real_model_talks_sense_and_keeps_to_a_schema(tmp_path):
    with smallest_model(tmp_path) as models:
        assert models.wait_until_ready().error is None
        gateway = models.current().gateway
        assert "Paris" in answer(gateway, "What is the capital of France?")
        assert parse_json_reply(answer(gateway, "I swing my sword. Name the action.", INTENT))["action"] in ACTIONS


def test_llama_cpp_returns_a_native_tool_call_and_takes_its_result(tmp_path, monkeypatch):
    def with_tools(params, *others, configure=llama._configure):
        params.chat_template = TEMPLATE_WITH_TOOLS
        return configure(params, *others)

    def example(die, face):
        call = ToolRequest(f"call-{face}", "roll", json.dumps({"die": die}))
        asked = Message("user", f"Roll a {die}."), Message("assistant", "", (call,))
        return *asked, Message("tool", f"It shows {face}.", answers=call), Message("assistant", f"You rolled {face}.")

    monkeypatch.setattr(llama, "_configure", with_tools)
    # So small a model calls a tool only after it has seen that done.
    messages = (*example("d20", 11), *example("d6", 3), Message("user", "Roll a d20."))
    request = Request(messages=messages, max_tokens=60, temperature=0, tools=(ROLL,))
    with smallest_model(tmp_path) as models:
        models.wait_until_ready()
        gateway = models.current().gateway
        assert gateway.calls_tools
        *_, finish = gateway.stream(request)
        (call,) = finish.tool_requests
        result = Message("assistant", "", (call,)), Message("tool", "It shows 17.", answers=call)
        *pieces, finish = gateway.stream(replace(request, messages=messages + result))
    assert (call.name, json.loads(call.arguments)) == ("roll", {"die": "d20"})
    assert ("17" in "".join(pieces), finish.usage.cached_tokens > 0) == (True, True)
