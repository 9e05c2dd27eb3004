"""The SDK's Chat Completions call, made quicker and more tolerant, for pydantic-ai's model to use.

The SDK walks every request against its type hints, which costs more than all the rest of sending a long prompt. Its
stream takes a reply that is not streamed for an empty one, and one that breaks off for a whole one.
"""

import asyncio
import time
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from typing import Any, Self

import httpx2
from openai import NotGiven, Omit
from openai.types.chat import ChatCompletionChunk
from pydantic_core import from_json, to_json

from lanthorn.llm.providers import failures
from lanthorn.llm.providers.deltas import Deltas
from lanthorn.llm.providers.error_response import ErrorResponse

_DONE = b"[DONE]"
_SECONDS_BETWEEN_CHUNKS = 0.01


class Completions:
    """Takes the place of a client's `chat.completions`. A subclass can speak a protocol that differs a little."""

    def __init__(self, http: httpx2.AsyncClient, url: str) -> None:
        self._http, self._url = http, url
        Deltas().ending()  # The SDK builds a model's validator on first use, which should not fall to the first turn.

    async def create(
        self, *, extra_headers: dict[str, str], extra_body: dict[str, Any], **parameters: Any
    ) -> "_MergingStream":
        """Post the parameters as they are. Those in `extra_body` win, and None there leaves one out."""
        merged = parameters | extra_body
        body = {name: value for name, value in merged.items() if not isinstance(value, Omit | NotGiven | None)}
        headers = extra_headers | {"Content-Type": "application/json"}
        request = self._http.build_request("POST", self._url, content=to_json(self.write_body(body)), headers=headers)
        return _MergingStream(self, await self._http.send(request, stream=True))

    def write_body(self, body: dict[str, Any]) -> dict[str, Any]:
        """Return the JSON to send for a Chat Completions request."""
        return body

    def find_document(self, line: bytes) -> bytes:
        """Return the JSON in one line of a stream, which is empty if the line has none."""
        return line.removeprefix(b"data:").strip() if line.startswith(b"data:") else b""

    def read_event(self, event: dict[str, Any]) -> dict[str, Any]:
        """Return an event of the reply as a Chat Completions chunk."""
        return event


class _MergingStream:
    """Passes on as one chunk all the text that arrives close together, because pydantic-ai's cost is by the chunk."""

    def __init__(self, protocol: Completions, response: httpx2.Response) -> None:
        self._protocol, self.response = protocol, response
        self._chunks = self._merge()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_exception: object) -> None:
        await self.close()

    def __aiter__(self) -> AsyncIterator[ChatCompletionChunk]:
        return self._chunks

    async def close(self) -> None:
        try:
            await self._chunks.aclose()
        finally:
            await self.response.aclose()

    async def _merge(self) -> AsyncGenerator[ChatCompletionChunk, None]:
        deltas, arrived, due = Deltas(), asyncio.Event(), 0.0
        reader = asyncio.create_task(self._read(deltas, arrived))
        reader.add_done_callback(lambda _: arrived.set())
        try:
            while not reader.done():
                await arrived.wait()
                if (too_early := due - time.monotonic()) > 0:
                    await asyncio.wait([reader], timeout=too_early)
                arrived.clear()
                due = time.monotonic() + _SECONDS_BETWEEN_CHUNKS
                yield deltas.take_text()
            yield deltas.take_text()
            reader.result()
            yield deltas.ending()
        finally:
            reader.cancel()
            await asyncio.gather(reader, return_exceptions=True)

    async def _read(self, deltas: Deltas, arrived: asyncio.Event) -> None:
        done = False
        async with aclosing(self._read_documents()) as documents:
            async for document in documents:
                if document == _DONE:
                    done = True
                else:
                    self._add(document, deltas)
                    arrived.set()
        if not (done or deltas.finish_reason):
            raise failures.broke_off()
        if not deltas.has_choices:
            raise failures.not_a_completion()

    def _add(self, document: bytes, deltas: Deltas) -> None:
        try:
            event = from_json(document)
            if error := event.get("error"):
                raise ErrorResponse(None, error)
            deltas.add(self._protocol.read_event(event))
        except (AttributeError, LookupError, OverflowError, TypeError, ValueError):
            raise failures.not_a_completion() from None

    async def _read_documents(self) -> AsyncGenerator[bytes, None]:
        """Yield the JSON of each event, or a plain reply as one event. Keep-alives do not stop a timeout."""
        patience = self.response.request.extensions["timeout"]["read"]
        other_lines, streamed, deadline = [], False, time.monotonic() + patience
        async with aclosing(_read_lines(self.response)) as lines:
            async for line in lines:
                if document := self._protocol.find_document(line):
                    streamed = True
                    yield document
                    deadline = time.monotonic() + patience
                elif time.monotonic() > deadline:
                    raise TimeoutError
                elif not streamed and not line.startswith(b":"):
                    other_lines.append(line)
        if whole := not streamed and b"".join(other_lines).strip():
            yield whole
            yield _DONE


async def _read_lines(response: httpx2.Response) -> AsyncGenerator[bytes, None]:
    # Split before decoding: text would also break at U+2028, which may stand raw inside a JSON string.
    unfinished = b""
    async for block in response.aiter_bytes():
        *lines, unfinished = (unfinished + block).split(b"\n")
        for line in lines:
            yield line
    if not unfinished.startswith((b"data:", b"{")) or unfinished.rstrip().endswith((b"}", _DONE)):
        yield unfinished
