"""The servers that speak Chat Completions: OpenRouter, LM Studio, DeepSeek and vLLM."""

import json

from tests.llm.providers.servers.server import THOUGHT, Answer, FakeServer, open_objects, sse, tokens_in


def chunk(delta=None, finish_reason=None, **fields):
    choices = [{"index": 0, "delta": delta or {}, "finish_reason": finish_reason}]
    return sse(
        {"id": "gen-1", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": choices} | fields
    )


class FakeChatServer(FakeServer):
    preset, chat_path = "other", "/v1/chat/completions"

    def thoughts(self):
        return {"reasoning_content": THOUGHT}

    def usage(self, body, reply):
        cached = {"cached_tokens": 1024 * (len(self.chats) > 1)}
        written = reply.tokens + reply.thought_tokens
        return {"prompt_tokens": tokens_in(body), "completion_tokens": written, "prompt_tokens_details": cached}

    def reply(self, body, *, thinks):
        reply = self.generate(body["max_tokens"], thinks=thinks)
        yield chunk({"role": "assistant", **(self.thoughts() if thinks else {})})
        yield chunk({"content": reply.text})
        for index, (name, arguments) in enumerate(reply.calls):
            function = {"name": name, "arguments": json.dumps(arguments)}
            yield chunk(
                {"tool_calls": [{"index": index, "id": self.new_id("c"), "type": "function", "function": function}]}
            )
        yield chunk({}, "length" if reply.is_cut_off else "tool_calls" if reply.calls else "stop")
        usage = self.usage(body, reply)
        yield chunk(usage={"total_tokens": usage["prompt_tokens"] + usage["completion_tokens"], **usage})
        yield "data: [DONE]\n\n"


class FakeDeepSeek(FakeChatServer):
    """It thinks unless it is told not to, and then wants its thoughts back with each tool call."""

    model = "deepseek-flash"
    owner = "deepseek"

    def documents(self, body):
        return {"/v1/models": {"data": [{"id": name, "owned_by": self.owner} for name in (self.model, "deepseek-pro")]}}

    def chat(self, body):
        thinks = body.get("thinking") != {"type": "disabled"}
        self.require(
            body.get("response_format", {}).get("type") != "json_schema", "This response_format is unavailable"
        )
        for message in body["messages"]:
            is_bare = thinks and message.get("tool_calls") and message.get("reasoning_content") != THOUGHT
            self.require(not is_bare, "The `reasoning_content` in the thinking mode must be passed back to the API.")
        return self.reply(body, thinks=thinks)


class FakeVllm(FakeChatServer):
    """It refuses a request whose prompt and limit together pass its context."""

    model, window = "Qwen/Qwen3-32B", 12_000

    def documents(self, body):
        return {"/v1/models": {"data": [{"id": self.model, "owned_by": "vllm", "max_model_len": self.window}]}}

    def chat(self, body):
        message = f"This model's maximum context length is {self.window} tokens."
        self.require(tokens_in(body) + body["max_tokens"] <= self.window, message)
        return self.reply(body, thinks=body.get("chat_template_kwargs", {}).get("enable_thinking", True))


class FakeLmStudio(FakeChatServer):
    """It reports a refusal inside a 200 stream, and answers an unknown route with a 200 too."""

    preset, model = "lmstudio", "google/gemma-4-26b-a4b"
    key_header = None
    context = 16_384

    def error(self, status, message):
        return Answer(200, [sse({"error": {"message": message}, "message": message}, "error")])

    def documents(self, body):
        loaded = [{"id": self.model, "config": {"context_length": self.context}}] if self.context else []
        thinks = {"trained_for_tool_use": True, "reasoning": {"allowed_options": ["off", "on"], "default": "on"}}
        models = [
            {"type": "llm", "key": self.model, "params_string": "26B-A4B", "loaded_instances": loaded},
            {"type": "llm", "key": "bard", "params_string": "70B", "loaded_instances": []},
            {"type": "embedding", "key": "nomic", "params_string": None, "loaded_instances": []},
        ]
        return {
            "/api/v1/models": {
                "models": [it | {"max_context_length": 262_144, "capabilities": thinks} for it in models]
            },
            "/v1/models": {"data": [{"id": it["key"], "owned_by": "organization_owner"} for it in models]},
        }

    def chat(self, body):
        self.context = self.context or 4096
        message = f"The tokens to keep are greater than the context length (n_ctx: {self.context})."
        self.require(tokens_in(body) <= self.context, message)
        kind = body.get("response_format", {}).get("type")
        self.require(kind != "json_object", "'response_format.type' must be 'json_schema' or 'text'")
        return self.reply(body, thinks=body.get("reasoning_effort") != "none")


DETAILS = [
    {"type": "reasoning.text", "text": THOUGHT, "signature": "signed", "format": "anthropic-claude-v1", "index": 0}
]
ROUTED = {
    "anthropic/claude-opus-5.5": {"reasoning": {"mandatory": True}},
    "google/gemini-3.8-flash": {"reasoning": {"mandatory": True}},
    "openai/gpt-6-luna": {"reasoning": {"mandatory": False}},
    "openai/gpt-7-luna": {"architecture": {"output_modalities": ["audio"]}},
    "maker/bard-405b": {"supported_parameters": ["temperature"]},
    "openrouter/auto": {"pricing": {"prompt": "-1", "completion": "-1"}},
}


class FakeOpenRouter(FakeChatServer):
    """It passes on a provider's refusal with the cause only in the metadata."""

    preset, model, chat_path = "openrouter", "anthropic/claude-opus-5.5", "/api/v1/chat/completions"
    prefix = "/api/v1"
    keep_alive = ": OPENROUTER PROCESSING\n\n"

    def error(self, status, message):
        metadata = {"raw": json.dumps({"error": {"message": message}}), "provider_name": "Upstream"}
        return Answer(status, {"error": {"message": "Provider returned error", "code": status, "metadata": metadata}})

    def wrong_key(self):
        return Answer(401, {"error": {"message": "User not found.", "code": 401}})

    def thoughts(self):
        return {"reasoning": THOUGHT, "reasoning_details": DETAILS}

    def usage(self, body, reply):
        return super().usage(body, reply) | {"cost": 0.0125}

    def documents(self, body):
        usual = {
            "context_length": 200_000,
            "pricing": {"prompt": "0.000004", "completion": "0.00002", "input_cache_read": "0.0000004"},
            "supported_parameters": ["tools", "temperature", "structured_outputs"],
        }
        return {"/api/v1/models": {"data": [{"id": name, **usual, **own} for name, own in ROUTED.items()]}}

    def chat(self, body):
        listed, is_off = ROUTED[body["model"]], body.get("reasoning", {}).get("effort") == "none"
        if is_off and listed.get("reasoning", {}).get("mandatory"):
            raise Answer(400, {"error": {"code": 400, "message": "Reasoning is mandatory for this endpoint."}})
        self.require(json.dumps(body).count("cache_control") <= 4, "A maximum of 4 blocks with cache_control.")
        if body["model"].startswith("google/"):
            self.require(not any(open_objects(body.get("tools"))), "properties: should be non-empty for OBJECT type")
        thinks = "reasoning" in listed and not is_off
        for message in body["messages"]:
            is_signed = all(it["signature"] == "signed" for it in message.get("reasoning_details", ()))
            self.require(is_signed, "Invalid `signature` in `thinking` block")
        return self.reply(body, thinks=thinks)
