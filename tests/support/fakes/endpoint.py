"""A real OpenAI-compatible HTTP server on loopback, whose replies a test writes."""

import json
import select
import threading
import uuid
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PIECE = 12


@dataclass(frozen=True)
class Calls:
    """Send the text and then call tools. Each call is a name and its arguments, as a dict or as raw JSON text."""

    text: str = ""
    calls: Sequence[tuple[str, dict | str]] = ()
    cached_tokens: int = 0


@dataclass(frozen=True)
class HttpError:
    """Answer with this status and an OpenAI-style error body."""

    status: int
    message: str = "The scripted endpoint refused."
    code: str | None = None
    retry_after: float | None = None


@dataclass(frozen=True)
class Delay:
    """Wait, then give the reply."""

    seconds: float
    reply: object = "Sorry to keep you."


@dataclass(frozen=True)
class Refusal:
    """The model declines."""

    words: str = "I cannot help with that."


@dataclass(frozen=True)
class CutOff:
    """Send the text, and say that the token limit ended it."""

    text: str


@dataclass(frozen=True)
class HangUp:
    """Send the text, and drop the connection with no ending."""

    text: str = ""


@dataclass(frozen=True)
class NeverAnswers:
    """Stream thoughts, or send nothing at all, until the client hangs up. The endpoint's `hung_up` is then set."""

    thinks: bool


class ScriptedEndpoint:
    """Serves `/models` and `/chat/completions` at `base_url` inside a `with` block.

    `respond(body)` returns a str, a dict (sent as JSON) or one of the values above. `requests` holds the body of each
    chat request, and `authorizations` the Authorization header of every request. An exception in `respond` is a 500
    to the client, and is raised again when the block ends.
    """

    def __init__(self, respond, *, models=("scripted",)):
        self.respond = respond
        self.models = models
        self.requests: list[dict] = []
        self.authorizations: list[str | None] = []
        self.faults: list[Exception] = []
        self.closing = threading.Event()
        self.stalled = threading.Event()
        self.hung_up = threading.Event()

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Exchange)
        self._server.socket.listen(1024)  # Its own backlog of five drops the calls of many tables.
        self._server.endpoint = self
        self.base_url = f"http://127.0.0.1:{self._server.server_port}/v1"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()
        if self.faults:
            raise self.faults[0]

    def reply_to(self, body):
        self.requests.append(body)
        try:
            reply = self.respond(body)
        except Exception as fault:
            self.faults.append(fault)
            return HttpError(500, repr(fault))
        while isinstance(reply, Delay):
            self.closing.wait(reply.seconds)
            reply = reply.reply
        return json.dumps(reply) if isinstance(reply, dict) else reply


class _Exchange(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # clients hang up on purpose
            super().handle()

    def log_message(self, *arguments):
        """Keep the test output clean."""

    def do_GET(self):
        endpoint = self.server.endpoint
        endpoint.authorizations.append(self.headers["Authorization"])
        if self.path != "/v1/models":
            self._fail(HttpError(404, "No such route."))
        elif isinstance(endpoint.models, HttpError):
            self._fail(endpoint.models)
        else:
            self._send(200, {"object": "list", "data": [{"id": name, "object": "model"} for name in endpoint.models]})

    def do_POST(self):
        endpoint = self.server.endpoint
        endpoint.authorizations.append(self.headers["Authorization"])
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = endpoint.reply_to(body) if self.path == "/v1/chat/completions" else HttpError(404, "No such route.")
        if isinstance(reply, HttpError):
            self._fail(reply)
        elif isinstance(reply, NeverAnswers):
            self._stall(reply.thinks)
        else:
            self._stream(_events(reply, body))

    def _stall(self, thinks):
        endpoint = self.server.endpoint
        if thinks:
            self._stream([])
        with suppress(ConnectionError):
            # The client has nothing more to send, so its socket becomes readable only by closing.
            while not select.select([self.connection], [], [], 0.01)[0]:
                if endpoint.closing.is_set():
                    return
                if thinks:
                    self.wfile.write(f"data: {_chunk({'reasoning_content': 'Hmm. '})}\n\n".encode())
                endpoint.stalled.set()
        endpoint.hung_up.set()

    def _fail(self, error):
        headers = {} if error.retry_after is None else {"Retry-After": str(error.retry_after)}
        self._send(error.status, {"error": {"message": error.message, "code": error.code}}, headers)

    def _send(self, status, document, headers=None):
        self._begin(status, {"Content-Type": "application/json", **(headers or {})})
        self.wfile.write(json.dumps(document).encode())

    def _stream(self, events):
        self._begin(200, {"Content-Type": "text/event-stream"})
        for event in events:
            self.wfile.write(f"data: {event}\n\n".encode())

    def _begin(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()


def _events(reply, body):
    text = reply if isinstance(reply, str) else getattr(reply, "text", "")
    for start in range(0, len(text), PIECE):
        yield _chunk({"content": text[start : start + PIECE]})
    if isinstance(reply, HangUp):
        return
    if isinstance(reply, Refusal):
        yield _chunk({"refusal": reply.words})
    calls = [(name, _as_json(arguments)) for name, arguments in getattr(reply, "calls", ())]
    for index, (name, arguments) in enumerate(calls):
        yield from _call_events(index, name, arguments)
    yield _chunk({}, "length" if isinstance(reply, CutOff) else "tool_calls" if calls else "stop")
    if body.get("stream_options", {}).get("include_usage"):
        usage = {
            "prompt_tokens": _prompt_length(body) // 4,
            "completion_tokens": (len(text) + sum(len(name + arguments) for name, arguments in calls)) // 4,
            "prompt_tokens_details": {"cached_tokens": getattr(reply, "cached_tokens", 0)},
        }
        yield json.dumps({"choices": [], "usage": usage})
    yield "[DONE]"


def _call_events(index, name, arguments):
    opening = {"id": f"call_{uuid.uuid4().hex[:12]}", "type": "function", "function": {"name": name, "arguments": ""}}
    yield _chunk({"tool_calls": [{"index": index, **opening}]})
    for start in range(0, len(arguments), PIECE):
        yield _chunk({"tool_calls": [{"index": index, "function": {"arguments": arguments[start : start + PIECE]}}]})


def _as_json(arguments):
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


def _prompt_length(body):
    """Count the characters of the messages, of the calls in them and of the tools on offer."""
    calls = [call["function"] for message in body["messages"] for call in message.get("tool_calls", ())]
    words = sum(len(message.get("content") or "") for message in body["messages"])
    return words + sum(len(json.dumps(part)) for part in [*calls, *body.get("tools", ())])


def _chunk(delta, finish_reason=None):
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    return json.dumps({"object": "chat.completion.chunk", "choices": [choice]})
