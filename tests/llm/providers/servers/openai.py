"""OpenAI's Responses API."""

import json

from tests.llm.providers.servers.server import Answer, FakeServer, open_objects, sse, tokens_in

RESPONSE = {"id": "resp_1", "object": "response", "created_at": 1, "model": "gpt-6.1-sol", "output": []}
EFFORTS = {"gpt-6-luna": ("none", "low", "medium"), "gpt-6.1-sol": ("low", "medium"), "gpt-9": ("low", "medium")}


class FakeOpenAI(FakeServer):
    preset, model, chat_path = "openai", "gpt-6.1-sol", "/v1/responses"

    def documents(self, body):
        names = [*EFFORTS, "gpt-4o-mini", "gpt-realtime-mini", "text-embedding-3-small", "gpt-7-mini-tts"]
        return {"/v1/models": {"data": [{"id": name} for name in names]}}

    def chat(self, body):
        effort = body.get("reasoning", {}).get("effort", "medium")
        thinks = body["model"] in EFFORTS and effort != "none"
        self._check(body, effort, thinks)
        reply = self.generate(body["max_output_tokens"], thinks=thinks)
        items = []
        if thinks:
            sealed = {"encrypted_content": "sealed"} if "reasoning.encrypted_content" in body.get("include", ()) else {}
            items.append({"type": "reasoning", "id": self.new_id("rs_"), "summary": [], **sealed})
        if reply.text:
            text = {"type": "output_text", "text": reply.text, "annotations": []}
            items.append({"type": "message", "id": self.new_id("msg_"), "role": "assistant", "content": [text]})
        for name, arguments in reply.calls:
            ids = {"id": self.new_id("fc_"), "call_id": self.new_id("call_")}
            items.append({"type": "function_call", "name": name, "arguments": json.dumps(arguments), **ids})
        usage = {
            "input_tokens": tokens_in(body),
            "input_tokens_details": {"cached_tokens": 1024 * (len(self.chats) > 1)},
            "output_tokens": reply.tokens + reply.thought_tokens,
            "output_tokens_details": {"reasoning_tokens": reply.thought_tokens},
        }
        if not body.get("stream"):
            raise Answer(200, RESPONSE | {"status": "completed", "output": items, "usage": usage})
        return events(items, usage, "max_output_tokens" if reply.is_cut_off else None)

    def _check(self, body, effort, thinks):
        if "reasoning" in body and effort not in EFFORTS.get(body["model"], ()):
            raise self.error(400, f"Unsupported value: '{effort}' is not supported.", param="reasoning.effort")
        self.require(not (thinks and "temperature" in body), "Unsupported parameter: 'temperature'.")
        schema = body.get("text", {}).get("format", {}).get("schema")
        self.require(not any(open_objects(schema)), "Invalid schema for response_format: object missing properties.")
        for tool in body.get("tools", ()):
            self.require(tool.get("strict") is False, "Invalid schema for function: every property must be required.")
        items = body["input"]
        for index, item in enumerate(items):
            if item.get("type") == "reasoning":
                self.require(item.get("encrypted_content") or body.get("store", True), "Item not found.")
            if item.get("type") == "function_call":
                has_reasoning = any(earlier.get("type") == "reasoning" for earlier in items[:index])
                self.require(has_reasoning or not (thinks and item.get("id")), "A call lacks its reasoning item.")
                same = [it["type"] for it in items if it.get("call_id") == item["call_id"]]
                self.require(same == ["function_call", "function_call_output"], "No tool output found for a call.")


def events(items, usage, incomplete_because=None):
    def event(kind, **fields):
        return sse({"type": f"response.{kind}", "sequence_number": 0, **fields}, f"response.{kind}")

    yield event("created", response=RESPONSE | {"status": "in_progress"})
    for index, item in enumerate(items):
        place = {"output_index": index, "item_id": item["id"]}
        empty = {key: type(item[key])() for key in ("content", "arguments") if key in item}
        yield event("output_item.added", output_index=index, item=item | empty)
        if item["type"] == "message":
            yield event("output_text.delta", content_index=0, delta=item["content"][0]["text"], logprobs=[], **place)
        if item["type"] == "function_call":
            yield event("function_call_arguments.delta", delta=item["arguments"], **place)
        yield event("output_item.done", output_index=index, item=item)
    status = "incomplete" if incomplete_because else "completed"
    details = {"reason": incomplete_because} if incomplete_because else None
    ending = {"status": status, "output": items, "usage": usage, "incomplete_details": details}
    yield event(status, response=RESPONSE | ending)
