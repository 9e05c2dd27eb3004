"""The gateway to a GGUF model that runs in this process."""

import secrets
import socket
import threading
import weakref
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lanthorn.errors import ModelError
from lanthorn.llm import llama
from lanthorn.llm.gateway import Finish, Request, TokenUsage
from lanthorn.llm.providers.connect import open_api
from lanthorn.llm.providers.endpoint import Endpoint

if TYPE_CHECKING:
    import httpx2


class LocalGateway:
    """Loads a model and keeps it while anything holds the gateway or one of its streams, or until `close`."""

    def __init__(self, path: Path, name: str, *, context: int, timeout: float, calls_tools: bool = True) -> None:
        from lanthorn.llm.providers.endpoint_gateway import EndpointGateway

        self.name = name
        server = _Server(path, context, timeout)
        # This also runs at exit, where a server still at work would crash the process.
        self._stop = weakref.finalize(self, server.stop)
        self._gateway = EndpointGateway(open_api("other", server.endpoint), name, calls_tools=calls_tools)
        self._gateway.look_up_model()

    @property
    def calls_tools(self) -> bool:
        """Whether a request may have tools, which takes a chat template that shows them to the model."""
        return self._gateway.calls_tools

    @property
    def window(self) -> int | None:
        """The context size that llama.cpp loaded the model with."""
        return self._gateway.window

    def cost_of(self, usage: TokenUsage) -> float | None:
        """A model that runs here has no price."""
        return None

    def stream(self, request: Request) -> Generator[str | Finish, None, None]:
        """Yield the reply's text in pieces and then its `Finish`."""
        if not self._stop.alive:
            raise ModelError("The model has been unloaded. Choose it again.", code="model_unreachable")
        yield from self._gateway.stream(request)

    def close(self) -> None:
        """Unload the model now. A reply under way breaks off."""
        self._stop()


class _Server:
    """A llama.cpp server and its client's sockets: stopping it while a request is open can block for ever."""

    def __init__(self, path: Path, context: int, timeout: float) -> None:
        key = secrets.token_urlsafe(32)
        self._lock = threading.Lock()
        self._sockets: weakref.WeakKeyDictionary[object, socket.socket] = weakref.WeakKeyDictionary()
        self._llama = llama.serve(path, context, key)
        address = f"{self._llama.listening_address}/v1"
        self.endpoint = Endpoint(base_url=address, key=key, timeout=timeout, before_request=self._trace)

    def stop(self) -> None:
        with self._lock:
            for connection in list(self._sockets.values()):
                _hang_up(connection)
            self._llama = None

    async def _trace(self, request: "httpx2.Request") -> None:
        request.extensions["trace"] = self._note_connection
        request.headers["Connection"] = "close"  # llama.cpp can drop a kept connection just as it is used again

    async def _note_connection(self, event: str, details: dict[str, Any]) -> None:
        if event == "connection.connect_tcp.complete":
            stream = details["return_value"]
            connection = stream.get_extra_info("socket")
            with self._lock:
                self._sockets[stream] = connection
                if self._llama is None:
                    _hang_up(connection)


def _hang_up(connection: socket.socket) -> None:
    with suppress(OSError):  # it was closed already
        connection.shutdown(socket.SHUT_RDWR)
