"""Ollama's own API. Its context is 4,096 tokens unless a request sets another."""

import json
from itertools import pairwise

from tests.llm.providers.servers.server import THOUGHT, Answer, FakeServer, tokens_in

# Each model's size, trained context, capabilities and values of `think`.
MODELS = {
    "qwen3:14b": ("14.8B", 40_960, ["completion", "tools", "thinking"], [False, True]),
    "gpt-oss:20b": ("20.9B", 131_072, ["completion", "tools", "thinking"], ["low", "medium", "high"]),
    "phi4-mini:latest": ("3.8B", 16_384, ["completion", "tools"], [False]),
    "llama3.3:latest": ("70.6B", 131_072, ["completion", "tools"], [False]),
    "bard:latest": ("123B", 8192, ["completion"], [False]),
    "arctic:latest": ("334M", 512, ["embedding"], [False]),
}


class FakeOllama(FakeServer):
    preset, model, chat_path = "ollama", "qwen3:14b", "/api/chat"
    key_header = None
    keep_alive = "\n"

    def error(self, status, message):
        return Answer(status, {"error": message})

    @property
    def loads(self):
        """How often the model was loaded. A request for another context loads it again."""
        return 1 + sum(one != other for one, other in pairwise(chat["options"]["num_ctx"] for chat in self.chats))

    def documents(self, body):
        tags = [{"name": name, "details": {"parameter_size": size}} for name, (size, *_) in MODELS.items()]
        cloud = {"name": "kimi-k2:1t-cloud", "remote_host": "https://cloud.test", "details": {"parameter_size": "1T"}}
        return {
            "/api/tags": {"models": [*tags, cloud]},
            "/api/show": body and self._show(body["model"]),
            "/api/version": {"version": "0.24.0"},
            "/v1/models": {"data": [{"id": it["name"], "owned_by": "library"} for it in (*tags, cloud)]},
        }

    def chat(self, body):
        _, trained, capabilities, think_values = self._find(body["model"])
        self.require("tools" in capabilities or not body.get("tools"), f"{body['model']} does not support tools")
        self.require("thinking" in capabilities or not body.get("think"), f"{body['model']} does not support thinking")
        for message in body["messages"]:
            self.require(isinstance(message["content"], str), "json: cannot unmarshal array into content")
            for call in message.get("tool_calls", ()):
                self.require(isinstance(call["function"]["arguments"], dict), "json: cannot unmarshal string")
        context, sent = (
            min(body["options"].get("num_ctx", 4096), trained),
            tokens_in([body["messages"], body.get("tools")]),
        )
        message = "the prompt is longer than the context length currently available to the model"
        self.require(sent <= context or body.get("truncate", True), message)
        thinks = "thinking" in capabilities and not (body.get("think") is False and False in think_values)
        reply = self.generate(body["options"]["num_predict"], thinks=thinks)
        calls = [{"function": {"name": name, "arguments": arguments}} for name, arguments in reply.calls]
        for said in ({"thinking": THOUGHT * thinks}, {"content": reply.text}, {"tool_calls": calls}):
            yield json.dumps({"message": {"role": "assistant", "content": "", **said}, "done": False}) + "\n"
        counts = {
            "prompt_eval_count": min(sent, context),
            "prompt_eval_cached_count": 1024 * (len(self.chats) > 1),
            "eval_count": reply.tokens + reply.thought_tokens,
        }
        ending = {"done": True, "done_reason": "length" if reply.is_cut_off else "stop"}
        yield json.dumps({"message": {"role": "assistant", "content": ""}, **ending, **counts}) + "\n"

    def _find(self, name):
        if name not in MODELS:
            raise self.error(404, f"model '{name}' not found")
        return MODELS[name]

    def _show(self, name):
        _, trained, capabilities, think_values = self._find(name)
        info = {"general.architecture": "arch", "arch.context_length": trained}
        return {"capabilities": capabilities, "model_info": info, "thinking": {"values": think_values}}
