"""MCP over streamable HTTP. It keeps no sessions, so every request stands on its own bearer token."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.requests import Request
from starlette.types import Receive, Scope, Send

from lanthorn.auth.caller import Caller
from lanthorn.errors import ForbiddenError, InvalidError, UnauthenticatedError
from lanthorn.mcp.dm_server import create_dm_server
from lanthorn.mcp.server import Context, create_server
from lanthorn.operations.client_dm.open_turns import DM_SCOPES
from lanthorn.operations.core.access import admit
from lanthorn.operations.core.runtime import Runtime


class Endpoint:
    """An ASGI route. It raises its refusals, for the app around it to answer as it does any other."""

    def __init__(self, runtime: Runtime, check_host: Callable[[Request, Runtime], None]) -> None:
        self._runtime = runtime
        self._check_host = check_host
        self._transports = {
            tools: StreamableHTTPSessionManager(create(runtime, _caller_of), stateless=True, json_response=True)
            for tools, create in (("all", create_server), ("dm", create_dm_server))
        }

    @asynccontextmanager
    async def lifespan(self, _app: object) -> AsyncIterator[None]:
        """Requests can be served only inside this."""
        async with self._transports["all"].run(), self._transports["dm"].run():
            yield

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Handle one request."""
        request = Request(scope)
        self._check_origin(request)
        request.state.caller = await asyncio.to_thread(admit, self._runtime, _bearer_token(request))
        if (tools := request.query_params.get("tools", "all")) not in self._transports:
            raise InvalidError("tools: this must be `all` or `dm`.")
        if tools == "dm":
            request.state.caller.require(*DM_SCOPES)
        await self._transports[tools].handle_request(scope, receive, send)

    def _check_origin(self, request: Request) -> None:
        if (origin := request.headers.get("origin")) is None:
            return
        if origin.partition("://")[2] != request.headers.get("host"):
            raise ForbiddenError("Another site's page cannot call this MCP server.", code="cross_site")
        # A page whose own name has been pointed at this machine sends an Origin that matches its Host.
        self._check_host(request, self._runtime)


def _bearer_token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.casefold() != "bearer" or not token.strip():
        raise UnauthenticatedError("Send a bearer token. `lanthorn token create --role gm` makes one.")
    return token.strip()


def _caller_of(context: Context) -> Caller:
    if context.request is None:
        raise UnauthenticatedError("This message did not come with a bearer token.")
    caller: Caller = context.request.state.caller
    return caller
