"""Middleware that limits the size of request bodies and adds security headers to responses."""

import re
from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lanthorn import limits
from lanthorn.api.problems import problem_response
from lanthorn.documents import check_json_size
from lanthorn.errors import TooLargeError

_POLICY = (
    "default-src 'self'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",  # No string can become markup or code, even by a slip in the app.
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Guards:
    """Refuses an oversized body without reading it all, and adds the security headers.

    The routes that match a pattern in `upload_paths` stream their own bodies, under their own limit.
    """

    def __init__(self, app: ASGIApp, upload_paths: Collection[str]) -> None:
        self._app = app
        self._upload_paths = re.compile("|".join(upload_paths))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Handle one connection."""

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] != "http":
            await self._app(scope, receive, send)
        elif scope["method"] == "POST" and self._upload_paths.fullmatch(scope["path"]):
            await self._app(scope, receive, send_with_headers)
        else:
            try:
                body = await _read_body(Headers(scope=scope), receive)
                check_json_size(body["body"])
            except TooLargeError as error:
                await problem_response(error)(scope, receive, send_with_headers)
            else:
                await self._app(scope, _replay_body(body, receive), send_with_headers)


async def _read_body(headers: Headers, receive: Receive) -> Message:
    """Read the whole body as one message, and refuse it as soon as it is known to be too large."""
    body, declared = bytearray(), int(headers.get("content-length", 0))
    while max(declared, len(body)) <= limits.REQUEST_BYTES:
        message = await receive()
        body += message.get("body", b"")
        if not message.get("more_body") and len(body) <= limits.REQUEST_BYTES:
            return {**message, "body": bytes(body)}
    raise TooLargeError(f"A request's body can have at most {limits.REQUEST_BYTES:,} bytes.")


def _replay_body(first: Message, receive: Receive) -> Receive:
    waiting = [first]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
