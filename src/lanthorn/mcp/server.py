"""Listing and calling tools, on any transport."""

import asyncio
import json
import logging
from collections.abc import Callable, Mapping
from typing import Any, Protocol

from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext

from lanthorn import __version__
from lanthorn.auth.caller import Caller
from lanthorn.errors import LanthornError, NotFoundError
from lanthorn.mcp.cutting import cut
from lanthorn.operations.core.runtime import Runtime

Context = ServerRequestContext[Any, Any]

_MOST_ERROR_TOKENS = 2_000
_logger = logging.getLogger(__name__)


class Tool(Protocol):
    """A tool of either set."""

    @property
    def listing(self) -> types.Tool:
        """The tool as a client is told of it."""

    def is_open_to(self, caller: Caller) -> bool:
        """Whether the caller has its scopes."""

    def call(self, runtime: Runtime, caller: Caller, given: Mapping[str, Any]) -> dict[str, Any]:
        """Run it, and give its answer as JSON."""


def create_server(runtime: Runtime, caller_of: Callable[[Context], Caller]) -> Server[Any]:
    """Serve the full set. The transport says who made each request. It is asked every time, and off the event loop."""
    from lanthorn.mcp.catalog import INSTRUCTIONS, TOOLS  # Making their schemas is slow, and a DM needs none of them.

    async def call_tool(context: Context, params: types.CallToolRequestParams) -> types.CallToolResult:
        return await asyncio.to_thread(as_result, lambda: call_named(TOOLS, runtime, caller_of(context), params))

    return new_server(TOOLS, INSTRUCTIONS, caller_of, on_call_tool=call_tool)


def new_server(
    tools: Mapping[str, Tool], instructions: str, caller_of: Callable[[Context], Caller], **handlers: Any
) -> Server[Any]:
    """Make a server that lists to each caller the tools that their token allows."""

    async def list_tools(context: Context, _params: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        try:
            caller = await asyncio.to_thread(caller_of, context)
        except LanthornError as error:
            raise MCPError(types.INVALID_REQUEST, str(error), {"code": error.code}) from error
        return types.ListToolsResult(tools=[tool.listing for tool in tools.values() if tool.is_open_to(caller)])

    return Server(
        "lanthorn",
        title="Lanthorn",
        version=__version__,
        instructions=instructions,
        # No argument travels in a header. Left to find that out, the SDK would list the tools before every call.
        get_tool_input_schema=lambda _name: None,
        on_list_tools=list_tools,
        **handlers,
    )


def call_named(
    tools: Mapping[str, Tool], runtime: Runtime, caller: Caller, params: types.CallToolRequestParams
) -> dict[str, Any]:
    """Call the tool that a request names."""
    if params.name not in tools:
        raise NotFoundError(f"There is no tool {params.name[:60]!r}.", code="unknown_tool")
    return tools[params.name].call(runtime, caller, params.arguments or {})


def as_result(call: Callable[[], dict[str, Any]]) -> types.CallToolResult:
    """Make a call, and give its answer or its error as a tool's result."""
    try:
        answer = call()
    except LanthornError as error:
        return tool_error(error.code, str(error))
    except Exception:
        _logger.exception("A tool failed.")
        return tool_error("internal_error", "Lanthorn ran into a fault of its own. The server's log has the details.")
    return types.CallToolResult(content=[_as_text(answer)], structured_content=answer)


def tool_error(code: str, message: str, **details: Any) -> types.CallToolResult:
    """It is text alone, since some clients hold even an error's structured content to the output schema."""
    readable, rest = cut(message.encode(errors="replace").decode(), _MOST_ERROR_TOKENS, "")
    if rest:  # It may quote an argument of any length.
        readable += f"… ({', '.join(rest.values())})"
    return types.CallToolResult(content=[_as_text({"code": code, "message": readable, **details})], is_error=True)


def _as_text(document: dict[str, Any]) -> types.TextContent:
    return types.TextContent(type="text", text=json.dumps(document, ensure_ascii=False, separators=(",", ":")))
