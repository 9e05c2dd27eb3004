"""Anthropic's Messages API, with its cache and its thinking blocks that are bound to all that comes before them."""

import hashlib
import json

from tests.llm.providers.servers.server import Answer, FakeServer, sse, tokens_in

MODELS = ("claude-opus-5-5", "claude-haiku-4-5-20251001", "claude-haiku-5-5")


class FakeAnthropic(FakeServer):
    preset, model, chat_path = "anthropic", "claude-opus-5-5", "/v1/messages"
    key_header, key_prefix = "x-api-key", ""
    keep_alive = sse({"type": "ping"}, "ping")

    def __init__(self, *script):
        super().__init__(*script)
        self._cache = set()

    def error(self, status, message, kind="invalid_request_error"):
        return Answer(status, {"type": "error", "error": {"type": kind, "message": message}})

    def wrong_key(self):
        return self.error(401, "invalid x-api-key", "authentication_error")

    def documents(self, body):
        entries = [{"id": name, "max_input_tokens": 900_000, "max_tokens": 64_000} for name in MODELS]
        return {"/v1/models": {"data": entries}} | {f"/v1/models/{entry['id']}": entry for entry in entries}

    def chat(self, body):
        is_recent, blocks = "-5-5" in body["model"], blocks_of(body)
        thinks = body.get("thinking", {}).get("type", "adaptive" if is_recent else "disabled") != "disabled"
        self.require(self.headers[-1]["anthropic-version"], "anthropic-version: header is required")
        self.require(thinks or "opus" not in body["model"], '"thinking.type.disabled" is not supported for this model.')
        self.require("temperature" not in body, "`temperature` is not accepted in this API version.")
        self.require("format" not in body.get("output_config", {}), "output_config.format: objects must be closed.")
        self._check_blocks(blocks)
        usage = self._use_cache(blocks, marks_the_end="cache_control" in body)
        reply = self.generate(body["max_tokens"], thinks=thinks)
        content = [({"type": "thinking", "thinking": "", "signature": ""}, {"signature": digest(blocks)})] * thinks
        content += [({"type": "text", "text": ""}, {"text": reply.text})] * bool(reply.text)
        for name, arguments in reply.calls:
            call = {"type": "tool_use", "id": self.new_id("toolu_"), "name": name, "input": {}}
            content.append((call, {"partial_json": json.dumps(arguments)}))
        reason = "max_tokens" if reply.is_cut_off else "tool_use" if reply.calls else "end_turn"
        return events(content, usage, reply.tokens + reply.thought_tokens, reason)

    def _check_blocks(self, blocks):
        ids = [block["id"] for block in blocks if block.get("type") == "tool_use"]
        self.require(len(set(ids)) == len(ids), "`tool_use` ids must be unique")
        answered = [block["tool_use_id"] for block in blocks if block.get("type") == "tool_result"]
        self.require(sorted(ids) == sorted(answered), "`tool_use` ids were found without `tool_result` blocks")
        for index, block in enumerate(blocks):
            self.require(block.get("type") != "text" or block["text"].strip(), "text blocks must not be blank")
            if block.get("type") == "thinking":
                message = "Invalid `signature` in `thinking` block. The block is bound to a different conversation."
                self.require(block["signature"] == digest(blocks[:index]), message)

    def _use_cache(self, blocks, *, marks_the_end):
        """Read the longest prefix that was written before, and write one at each mark."""
        marks = [end for end, block in enumerate(blocks, 1) if "cache_control" in block] + [len(blocks)] * marks_the_end
        self.require(len(marks) <= 4, "A maximum of 4 blocks with cache_control may be provided.")
        near_a_mark = (end for mark in marks for end in range(max(mark - 20, 0), mark + 1))
        hit = max((end for end in near_a_mark if digest(blocks[:end]) in self._cache), default=0)
        self._cache |= {digest(blocks[:mark]) for mark in marks}
        last = max(marks, default=0)
        read, written, rest = (sum(map(tokens_in, part)) for part in (blocks[:hit], blocks[hit:last], blocks[last:]))
        return {"input_tokens": rest, "cache_read_input_tokens": read, "cache_creation_input_tokens": written}


def blocks_of(body):
    def as_blocks(content):
        return [{"type": "text", "text": content}] if isinstance(content, str) else content

    said = (block for message in body["messages"] for block in as_blocks(message["content"]))
    return [*body.get("tools", ()), *as_blocks(body.get("system", [])), *said]


def digest(blocks):
    unmarked = [{key: value for key, value in block.items() if key != "cache_control"} for block in blocks]
    return hashlib.sha256(json.dumps(unmarked, sort_keys=True).encode()).hexdigest()


def events(content, usage, output_tokens, reason):
    def event(kind, **fields):
        return sse({"type": kind, **fields}, kind)

    deltas = {"signature": "signature_delta", "text": "text_delta", "partial_json": "input_json_delta"}
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": MODELS[0], "content": []}
    yield event("message_start", message=message | {"usage": usage | {"output_tokens": 1}})
    for index, (block, delta) in enumerate(content):
        yield event("content_block_start", index=index, content_block=block)
        yield event("content_block_delta", index=index, delta={"type": deltas[next(iter(delta))], **delta})
        yield event("content_block_stop", index=index)
    yield event("message_delta", delta={"stop_reason": reason}, usage={"output_tokens": output_tokens})
    yield event("message_stop")
