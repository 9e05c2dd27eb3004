"""A model that says what a test tells it to."""

import json
import time
from collections import deque
from dataclasses import replace

from lanthorn.llm.gateway import Finish, Request, ToolRequest

PIECE = 7


class ScriptedGateway:
    """Answers each request with the next reply.

    A reply is a str, a dict (sent as JSON), a `(reply, ending)` pair whose ending is a `Finish` or an exception to
    raise after the text, an exception, or a callable that takes the `Request` and returns one of those. Where the
    request has tools, a dict in the shape of the JSON reply is sent as prose and native calls.
    """

    name = "scripted"
    calls_tools = True
    window = None
    price = None
    """The dollars that any call costs."""

    def __init__(self, *replies):
        self.requests: list[Request] = []
        self._replies = deque(replies)

    def script(self, *replies):
        self._replies.extend(replies)

    def cost_of(self, usage):
        return self.price

    def stream(self, request):
        self.requests.append(request)
        assert self._replies, f"The script has no reply for request {len(self.requests)}: {request.messages[-1]}"
        text, ending = _text_and_ending(self._replies.popleft(), request)
        for piece in (*(text[start : start + PIECE] for start in range(0, len(text), PIECE)), ending):
            if request.is_stopped():
                return
            if isinstance(piece, BaseException):
                raise piece
            yield piece


def stay_silent(request):
    """A reply that does not come until the request is stopped."""
    while not request.is_stopped():
        time.sleep(0.005)
    return ""


def _text_and_ending(reply, request):
    if callable(reply):
        reply = reply(request)
    if isinstance(reply, BaseException):
        return "", reply
    content, ending = reply if isinstance(reply, tuple) else (reply, Finish("stop"))
    if request.tools and isinstance(content, dict) and "tool_requests" in content and isinstance(ending, Finish):
        calls = [(it["tool"], it["arguments"]) for it in content["tool_requests"]]
        calls += [("remember", {"facts": facts}) for facts in [content.get("memory_updates")] if facts]
        written = [(name, it if isinstance(it, str) else json.dumps(it)) for name, it in calls]
        made = tuple(ToolRequest(f"call-{number}", *call) for number, call in enumerate(written))
        return content.get("final_response") or "", replace(ending, tool_requests=made)
    return content if isinstance(content, str) else json.dumps(content), ending
