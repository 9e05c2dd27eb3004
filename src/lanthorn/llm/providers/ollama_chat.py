"""Ollama's `/api/chat` in the terms of Chat Completions, since pydantic-ai has no model for that API."""

from typing import Any

from pydantic_core import from_json
from typing_extensions import override

from lanthorn.llm.providers.completions import Completions


class OllamaChat(Completions):
    """Sends Ollama's form of each message, and reads each line of its reply as a chunk."""

    @override
    def write_body(self, body: dict[str, Any]) -> dict[str, Any]:
        names = {it["id"]: it["function"]["name"] for sent in body["messages"] for it in sent.get("tool_calls", ())}
        return body | {"messages": [_write_message(message, names) for message in body["messages"]]}

    @override
    def find_document(self, line: bytes) -> bytes:
        return line.strip()

    @override
    def read_event(self, event: dict[str, Any]) -> dict[str, Any]:
        message = event["message"]
        delta = message | {"reasoning": message.get("thinking")}
        if not event.get("done"):
            return {"choices": [{"delta": delta}]}
        usage = {
            "prompt_tokens": event.get("prompt_eval_count"),
            "completion_tokens": event.get("eval_count"),
            "prompt_tokens_details": {"cached_tokens": event.get("prompt_eval_cached_count")},
        }
        return {"choices": [{"delta": delta, "finish_reason": event.get("done_reason") or "stop"}], "usage": usage}


def _write_message(message: dict[str, Any], tool_names: dict[str, str]) -> dict[str, Any]:
    written = {"role": message["role"], "content": message.get("content") or ""}
    if thoughts := message.get("reasoning"):
        written["thinking"] = thoughts
    if calls := message.get("tool_calls"):
        written["tool_calls"] = [
            {"id": it["id"], "function": it["function"] | {"arguments": from_json(it["function"]["arguments"])}}
            for it in calls
        ]
    if call_id := message.get("tool_call_id"):
        written |= {"tool_call_id": call_id, "tool_name": tool_names.get(call_id, "")}
    return written
