"""What the fake providers share: a loopback server, a script of replies, and a model that may think first."""

import json
import threading
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import urlsplit

KEY = "sk-invented-0123456789abcdef"
THOUGHT = "The cliff is wet, so this is risky."
THOUGHT_TOKENS = 700


@dataclass(frozen=True)
class Says:
    """What the model writes, and the tools that it calls, each as a name and its arguments."""

    text: str = ""
    calls: Sequence[tuple[str, dict]] = ()
    is_cut_off: bool = False
    thought_tokens: int = 0

    @property
    def tokens(self):
        return tokens_in(self.text) + tokens_in(self.calls)


@dataclass
class Answer(Exception):  # noqa: N818
    """An HTTP response. A list as the body is streamed, one item at a time. A server raises one to refuse."""

    status: int
    body: object
    headers: dict = field(default_factory=dict)


SILENCE = object()
"""A reply that sends nothing but keep-alives until the client hangs up."""


def tokens_in(value):
    return len(json.dumps(value)) // 4


def sse(document, event=None):
    return (f"event: {event}\n" if event else "") + f"data: {json.dumps(document)}\n\n"


def open_objects(schema):
    """Yield each object in a schema that lists no properties."""
    if isinstance(schema, dict) and schema.get("type") == "object" and "properties" not in schema:
        yield schema
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from open_objects(part)


class FakeServer:
    """Serves one provider's API at `base_url` inside a `with` block.

    A subclass has `documents` for its GET routes, and `chat`, which checks a request as the real service does. `script`
    holds what the model says next, or an `Answer` to give in its place. `refusals` holds each request's error.
    """

    preset = model = chat_path = ""
    prefix = "/v1"
    key_header, key_prefix = "Authorization", "Bearer "
    keep_alive = ": still here\n\n"
    is_down = False

    def __init__(self, *script):
        self.script = deque(script)
        self.chats, self.headers, self.paths, self.refusals, self.faults = [], [], [], [], []
        self.is_waiting, self.was_hung_up_on, self._closing = threading.Event(), threading.Event(), threading.Event()
        self._numbers = count(1)

    def __enter__(self):
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.fake = self
        self.base_url = f"http://127.0.0.1:{self._http.server_port}{self.prefix}"
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()
        assert not self.faults

    def error(self, status, message, **fields):
        return Answer(status, {"error": {"message": message, **fields}})

    def wrong_key(self):
        return self.error(401, "Incorrect API key provided.", code="invalid_api_key")

    def require(self, condition, message):
        if not condition:
            raise self.error(400, message)

    def new_id(self, prefix):
        return f"{prefix}{next(self._numbers):08}"

    def generate(self, limit, *, thinks):
        """Take the next reply. Thoughts come out of the limit first, and may leave nothing for it."""
        reply = self.script.popleft()
        if reply is SILENCE:
            raise Answer(200, self._keep_alives())
        if isinstance(reply, Answer):
            raise reply
        if thinks and limit < THOUGHT_TOKENS + reply.tokens:
            return Says(is_cut_off=True, thought_tokens=limit)
        return Says(reply.text, reply.calls, reply.is_cut_off, THOUGHT_TOKENS * thinks)

    def answer(self, path, headers, body):
        self.paths.append(path)
        self.headers.append(headers)
        if self.key_header and headers[self.key_header] != self.key_prefix + KEY:
            return self.wrong_key()
        if path != self.chat_path.format(model=self.model):
            found = self.documents(body).get(path)
            return found if isinstance(found, Answer) else Answer(200, found) if found else self.error(404, "Not found")
        self.chats.append(body)
        return Answer(200, list(self.chat(body)))

    def _keep_alives(self):
        self.is_waiting.set()
        while not self._closing.wait(0.01):
            yield self.keep_alive


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def log_message(self, *arguments):
        """Keep the test output clean."""

    def do_POST(self):
        fake, sent = self.server.fake, self.rfile.read(int(self.headers["Content-Length"] or 0))
        if fake.is_down:
            return None
        try:
            answer = fake.answer(urlsplit(self.path).path, self.headers, json.loads(sent or "null"))
        except Answer as raised:
            answer = raised
            fake.refusals += [answer.body] * (answer.status >= 400)
        except Exception as fault:
            fake.faults.append(fault)
            answer = Answer(500, {"error": repr(fault)})
        with suppress(ConnectionError):
            return self._send(answer)
        return fake.was_hung_up_on.set()

    do_GET = do_POST  # noqa: N815

    def _send(self, answer):
        is_whole = isinstance(answer.body, dict)
        self.send_response(answer.status)
        kind = {"Content-Type": "application/json" if is_whole else "text/event-stream"}
        for name, value in (kind | answer.headers).items():
            self.send_header(name, value)
        self.end_headers()
        for piece in [json.dumps(answer.body)] if is_whole else answer.body:
            self.wfile.write(piece.encode())
