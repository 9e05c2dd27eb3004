"""The form of request that an endpoint takes, and the steps down from it when one is refused."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from lanthorn.llm.gateway import Message, Request

THINKING_TOKENS = 2048
"""Added to the limit of a model that reasons, because its thoughts count against the same limit as its reply."""

_OPENAI_REASONER = re.compile(r"gpt-[5-9]|o\d")
_TOO_LONG = re.compile(r"context[ _](length|size|window)|too large|too long")
_ABOUT_FORMAT = re.compile(r"response[ _]format|json[ _](schema|object|mode)|structured output|schema|grammar")

# Endpoints agree on these in strict mode. Some refuse others, such as `default` and `maxLength`.
_STRICT_KEYWORDS = frozenset(
    {"type", "title", "description", "enum", "const", "anyOf", "$ref", "$defs"}
    | {"properties", "required", "additionalProperties", "items", "minItems", "maxItems", "minimum", "maximum"}
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Dialect:
    """Which optional parameters to send, and under which names."""

    response_format: Literal["json_schema", "json_object"] | None = "json_schema"
    # Ollama knows only the older name, and would ignore the newer one without a word.
    limit_name: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    reasoning_effort: Literal["none", "low"] | None = None
    thinks: bool = False
    temperature: bool = True
    stream_options: bool = True
    stream: bool = True

    @classmethod
    def for_model(cls, name: str) -> Self:
        """The best first guess. OpenAI's reasoning models are asked not to reason, which keeps a turn quick."""
        if _OPENAI_REASONER.match(name):
            return cls(limit_name="max_completion_tokens", reasoning_effort="none")
        return cls()

    def parameters(self, request: Request) -> dict[str, Any]:
        """The parameters of a request other than its model, messages and tools. One that is None is left out."""
        return {
            "stream": self.stream,
            self.limit_name: request.max_tokens + (THINKING_TOKENS if self.thinks else 0),
            "temperature": request.temperature if self.temperature else None,
            "reasoning_effort": self.reasoning_effort,
            "stream_options": {"include_usage": True} if self.stream and self.stream_options else None,
            "response_format": self._format(request.schema),
        }

    def messages(self, request: Request) -> tuple[Message, ...]:
        """The request's messages, with its schema in the system prompt if the endpoint does not take one."""
        messages = request.messages
        if request.schema is None or self.response_format == "json_schema":
            return messages
        # The endpoint no longer shows the model the schema, and JSON mode is refused unless the prompt says "JSON".
        shape = f"Reply with one JSON object that fits this schema: {json.dumps(dict(request.schema))}"
        if messages and messages[0].role == "system":
            return Message("system", f"{messages[0].content}\n\n{shape}"), *messages[1:]
        return Message("system", shape), *messages

    def step_down(self, request: Request, complaint: str) -> tuple[str, Self] | None:
        """The parameter that the complaint is about and a dialect without it, if there is such a one."""
        complaint = complaint.lower()
        sent = {name for name, value in self.parameters(request).items() if value is not None}
        if _TOO_LONG.search(complaint):
            return None
        if "response_format" in sent and _ABOUT_FORMAT.search(complaint):
            looser = self.response_format == "json_schema"
            return "response_format", replace(self, response_format="json_object" if looser else None)
        for parameter, simpler in self._simpler_dialects().items():
            if parameter in sent and simpler != self and re.search(rf"\b{parameter}\b", complaint):
                return parameter, simpler
        return None

    def _simpler_dialects(self) -> dict[str, Self]:
        effort: Literal["low"] | None = "low" if self.reasoning_effort == "none" else None
        return {
            "max_tokens": replace(self, limit_name="max_completion_tokens"),
            "max_completion_tokens": replace(self, limit_name="max_tokens"),
            "temperature": replace(self, temperature=False),
            # A model that insists on reasoning takes no temperature either, so save that refusal.
            "reasoning_effort": replace(self, reasoning_effort=effort, thinks=True, temperature=False),
            "stream_options": replace(self, stream_options=False),
            "stream": replace(self, stream=False),
        }

    def _format(self, schema: Mapping[str, Any] | None) -> dict[str, Any] | None:
        if schema is None or self.response_format is None:
            return None
        if self.response_format == "json_object":
            return {"type": "json_object"}
        strict = {"strict": True} if schema.get("type") == "object" and _is_strict(schema) else {}
        return {"type": "json_schema", "json_schema": {"name": "reply", "schema": dict(schema), **strict}}


def _is_strict(schema: object) -> bool:
    """Whether every value is typed, every object closed and every field required, as strict mode demands."""
    if not isinstance(schema, Mapping) or schema.keys() - _STRICT_KEYWORDS:
        return False
    if not (schema.keys() & {"type", "anyOf"} or schema.keys() == {"$ref"}):
        return False
    kind, fields = schema.get("type", ""), schema.get("properties", {})
    closed = schema.get("additionalProperties") is False and set(schema.get("required", ())) == set(fields)
    if "object" in kind and not closed:
        return False
    items = [schema.get("items")] if "array" in kind else []
    return all(map(_is_strict, [*fields.values(), *schema.get("$defs", {}).values(), *schema.get("anyOf", ()), *items]))
