"""The Gemini API, which hides its thoughts, signs them, and empties an object that is not said to take any keys."""

import base64
from itertools import pairwise

from tests.llm.providers.servers.server import Answer, FakeServer, open_objects, sse, tokens_in

SIGNATURE = base64.b64encode(b"signed").decode()
SKIP = base64.urlsafe_b64encode(b"skip_thought_signature_validator").decode()
METHODS = {
    "gemini-3.8-flash": "generateContent",
    "gemini-3.5-flash-lite": "generateContent",
    "gemini-3.8-flash-tts": "generateContent",
    "gemini-3.1-pro-preview": "generateContent",
    "gemma-4-31b-it": "generateContent",
    "gemini-9-flash-talk": "bidiGenerateContent",
}


class FakeGemini(FakeServer):
    preset, model, chat_path = "gemini", "gemini-3.8-flash", "/v1beta/models/{model}:streamGenerateContent"
    prefix = "/v1beta"
    key_header, key_prefix = "x-goog-api-key", ""
    keep_alive = "\n"

    def error(self, status, message, kind="INVALID_ARGUMENT", details=()):
        return Answer(status, {"error": {"code": status, "message": message, "status": kind, "details": details}})

    def wrong_key(self):
        return self.error(
            400, "API key not valid. Please pass a valid API key.", details=[{"reason": "API_KEY_INVALID"}]
        )

    def documents(self, body):
        limits = {"inputTokenLimit": 1_048_576, "outputTokenLimit": 65_536}
        entries = [{"name": f"models/{it}", "supportedGenerationMethods": [METHODS[it]], **limits} for it in METHODS]
        return {"/v1beta/models": {"models": entries}} | {f"/v1beta/{entry['name']}": entry for entry in entries}

    def chat(self, body):
        config = body["generationConfig"]
        thinking = config.get("thinkingConfig", {})
        level = thinking.get("thinkingLevel") or thinking.get("thinking_level")
        self.require(level != "MINIMAL", "Thinking level MINIMAL is not supported for this model.")
        for content, following in pairwise(body["contents"]):
            calls = [part for part in content["parts"] if "functionCall" in part]
            results = [part for part in following["parts"] if "functionResponse" in part]
            self.require(len(calls) == len(results), "The number of function responses must equal that of the calls.")
            is_signed = not calls or calls[0].get("thoughtSignature") in (SIGNATURE, SKIP)
            self.require(is_signed, "Function call is missing a thought_signature in functionCall parts.")
        declared = {it["name"]: it for tool in body.get("tools", ()) for it in tool["functionDeclarations"]}
        reply = self.generate(config["maxOutputTokens"], thinks=True)
        parts = [{"text": reply.text}] * bool(reply.text)
        for number, (name, arguments) in enumerate(reply.calls):
            schema = declared[name].get("parametersJsonSchema") or declared[name]["parameters_json_schema"]
            is_emptied = any(not it.get("additionalProperties") for it in open_objects(schema))
            call = {"functionCall": {"name": name, "args": {} if is_emptied else arguments}}
            parts.append(call | ({} if number else {"thoughtSignature": SIGNATURE}))
        usage = {
            "promptTokenCount": tokens_in(body),
            "cachedContentTokenCount": 1024 * (len(self.chats) > 1),
            "candidatesTokenCount": reply.tokens,
            "thoughtsTokenCount": reply.thought_tokens,
            "totalTokenCount": tokens_in(body) + reply.tokens + reply.thought_tokens,
        }
        yield sse({"candidates": [{"content": {"role": "model", "parts": parts}}]})
        yield sse(
            {"candidates": [{"finishReason": "MAX_TOKENS" if reply.is_cut_off else "STOP"}], "usageMetadata": usage}
        )
