"""Merging what a server sends, however sloppy, into chunks that pydantic-ai reads correctly."""

from typing import Any

from openai.types.chat import ChatCompletionChunk
from pydantic_core import to_json

_ENDINGS = ("length", "content_filter")  # A reason may follow, as in `content_filter: PROHIBITED_CONTENT`.
_UNREAD_FIELDS = {"id": "", "model": "", "created": 0, "object": "chat.completion.chunk"}


class Deltas:
    """The part of one reply that has arrived and has not yet been passed on.

    An event of the wrong shape makes `add` raise whichever built-in error that shape causes.
    """

    def __init__(self) -> None:
        self.has_choices = False
        self.finish_reason: str | None = None
        self._usage: dict[str, Any] | None = None
        self._texts = {"content": "", "reasoning": "", "reasoning_content": "", "refusal": ""}
        self._calls: list[dict[str, str]] = []
        self._latest_calls: dict[int | None, dict[str, str]] = {}

    def add(self, event: dict[str, Any]) -> None:
        """Take in one event of a stream, or a whole reply that was not streamed."""
        self._usage = _read_usage(event.get("usage") or {}) or self._usage
        if not event.get("choices"):
            return
        self.has_choices, choice = True, event["choices"][0]
        if reason := choice.get("finish_reason"):
            self.finish_reason = next((known for known in _ENDINGS if reason.startswith(known)), "stop")
        delta = choice.get("delta") or choice.get("message") or {}
        content = delta.get("content") or ""
        self._texts["content"] += content if isinstance(content, str) else "".join(p.get("text", "") for p in content)
        # Thoughts go back with a tool's result in the field that they came in, as DeepSeek demands.
        field = "reasoning_content" if delta.get("reasoning_content") else "reasoning"
        self._texts[field] += str(delta.get(field) or "")
        self._texts["refusal"] += delta.get("refusal") or ""
        for call in delta.get("tool_calls") or ():
            self._add_call(call)

    def take_text(self) -> ChatCompletionChunk:
        """Make one chunk of all the text that has arrived since the last."""
        texts, self._texts = self._texts, dict.fromkeys(self._texts, "")
        return _make_chunk({"delta": texts})

    def ending(self) -> ChatCompletionChunk:
        """Make the last chunk, which has the tool calls whole, the finish reason and the usage."""
        calls = [
            {"index": index, "id": call["id"], "function": {"name": call["name"], "arguments": call["arguments"]}}
            for index, call in enumerate(self._calls)
        ]
        return _make_chunk({"delta": {"tool_calls": calls}, "finish_reason": self.finish_reason}, self._usage)

    def _add_call(self, piece: dict[str, Any]) -> None:
        """Add a piece to its call. Some servers give all calls one index or none, or repeat the name in each piece."""
        function, index, call_id = piece.get("function") or {}, piece.get("index"), str(piece.get("id") or "")
        name, arguments = str(function.get("name") or ""), function.get("arguments") or ""
        call = self._latest_calls.get(index)
        if call is None or (name and call["name"] and (call_id != call["id"] if call_id else index is None)):
            call = self._latest_calls[index] = {"id": "", "name": "", "arguments": ""}
            self._calls.append(call)
        call["id"], call["name"] = call["id"] or call_id, call["name"] or name
        call["arguments"] += arguments if isinstance(arguments, str) else to_json(arguments).decode()


def _make_chunk(choice: dict[str, Any], usage: dict[str, Any] | None = None) -> ChatCompletionChunk:
    return ChatCompletionChunk.model_validate({**_UNREAD_FIELDS, "choices": [{"index": 0, **choice}], "usage": usage})


def _read_usage(usage: dict[str, Any]) -> dict[str, Any] | None:
    if not usage.get("prompt_tokens") or usage.get("completion_tokens") is None:
        return None
    cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or usage.get("prompt_cache_hit_tokens")
    prompt, completion = max(int(usage["prompt_tokens"]), 0), max(int(usage["completion_tokens"]), 0)
    # Some count hidden thoughts only in the total, and some leave what they had cached out of the prompt.
    cached = max(int(cached or 0), 0)
    if cached > prompt:
        prompt += cached
    completion = max(completion, int(usage.get("total_tokens") or 0) - prompt)
    return {
        "prompt_tokens": prompt,
        "completion_tokens": completion,
        "total_tokens": prompt + completion,
        "prompt_tokens_details": {"cached_tokens": cached},
    }
