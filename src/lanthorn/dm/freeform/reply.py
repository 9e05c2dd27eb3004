"""A model's reply in `freeform`. Native tool calls and the JSON reply both become one `Reply`."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import Field, ValidationError, field_validator

from lanthorn import limits
from lanthorn.dm.tools.toolbox import WITH_NARRATION
from lanthorn.llm.gateway import ToolRequest
from lanthorn.llm.replies import WithoutNulls, malformed_reply, parse_json_reply, partial_json_reply
from lanthorn.schema import Text, describe_faults, is_storable

_LOOKS_LIKE_JSON = re.compile(r"\s*(?:```\w*\s*)?\{")
_A_CALL_AS_TEXT = re.compile(r"<tool_call>|<function[= ]|\[TOOL_CALLS\]")
_OBJECTS = {"type": "array", "items": {"type": "object"}}
_A_CALL = {
    "type": "object",
    "properties": {"tool": {"type": "string"}, "arguments": {"type": "object"}},
    "required": ["tool", "arguments"],
}
JSON_REPLY_SCHEMA = {
    "type": "object",
    "properties": {
        "tool_requests": {"type": "array", "items": _A_CALL},
        "final_response": {"anyOf": [{"type": "string"}, {"type": "null"}]},
        "memory_updates": _OBJECTS,
    },
    "required": ["tool_requests", "final_response", "memory_updates"],
}


@dataclass(frozen=True, slots=True)
class Reply:
    """What the DM said, and the tools that it called."""

    text: str
    calls: tuple[ToolRequest, ...] = ()

    @property
    def narrates(self) -> bool:
        """Whether its text is the narration, as it is when the DM could foresee the result of each call."""
        return bool(self.text) and all(call.name in WITH_NARRATION for call in self.calls)

    def as_json(self) -> str:
        """The same reply as a model with no tool calling would write it."""
        requests = [{"tool": call.name, "arguments": _parse_arguments(call.arguments)} for call in self.calls]
        reply = {"tool_requests": requests, "final_response": self.text or None, "memory_updates": []}
        return json.dumps(reply, ensure_ascii=False)


class _JsonCall(WithoutNulls):
    tool: Text = Field(max_length=60)
    arguments: str = "{}"

    @field_validator("arguments", mode="before")
    @classmethod
    def _as_text(cls, arguments: Any) -> Any:
        """Accept arguments as an object or as a JSON string, which models trained on function calling write."""
        return arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)


class _JsonReply(WithoutNulls):
    tool_requests: list[_JsonCall] = []
    final_response: str = ""
    memory_updates: list[Any] = []


def read_json_reply(text: str) -> Reply:
    """The JSON reply of a model that cannot call tools, or a `ModelError` that says what is wrong with it."""
    try:
        written = _JsonReply.model_validate(parse_json_reply(text))
    except ValidationError as error:
        raise malformed_reply(describe_faults(error.errors())) from error
    calls = [ToolRequest(f"call{number:05}", it.tool, it.arguments) for number, it in enumerate(written.tool_requests)]
    reply = _check_reply(written.final_response, calls)
    if reply.narrates and written.memory_updates:
        facts = json.dumps({"facts": written.memory_updates}, ensure_ascii=False)
        return Reply(reply.text, (*calls, ToolRequest("remember0", "remember", facts)))
    return reply


def read_native_reply(text: str, calls: Sequence[ToolRequest] = ()) -> Reply:
    """Prose and native calls. An endpoint that ignores its tools may still write JSON, which no player should read."""
    return read_json_reply(text) if _LOOKS_LIKE_JSON.match(text) and not calls else _check_reply(text, calls)


def narration_so_far(text: str, *, is_native: bool) -> str:
    """The narration in an unfinished reply. In JSON it is none until it is known that no tool's result is needed."""
    if is_native and not _LOOKS_LIKE_JSON.match(text):
        return "" if _A_CALL_AS_TEXT.search(text) else text.lstrip()
    reply = partial_json_reply(text)
    requests, narration = reply.get("tool_requests"), reply.get("final_response")
    # While `tool_requests` is the last key read, the list may be an unfinished one.
    if not isinstance(requests, list) or not isinstance(narration, str) or list(reply)[-1] == "tool_requests":
        return ""
    is_quiet = all(isinstance(call, dict) and call.get("tool") in WITH_NARRATION for call in requests)
    return narration.lstrip() if is_quiet and is_storable(narration) else ""


def _check_reply(text: str, calls: Sequence[ToolRequest]) -> Reply:
    if not (text.strip() or calls):
        raise malformed_reply("it has neither a tool call nor any narration.")
    if len(text) > limits.NARRATION or not is_storable(text):
        raise malformed_reply(f"its narration is not plain text of at most {limits.NARRATION:,} characters.")
    if _A_CALL_AS_TEXT.search(text):
        raise malformed_reply("it has a tool call written out as text.")
    return Reply(text.strip(), tuple(calls))


def _parse_arguments(arguments: str) -> Any:
    try:
        return json.loads(arguments)
    except (ValueError, RecursionError):
        return arguments
