"""Listing and calling tools, on any transport."""

import asyncio
import json
import logging
from collections.abc import Callable
from typing import Any

from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext

from lanthorn import __version__
from lanthorn.auth.caller import Caller
from lanthorn.errors import LanthornError, NotFoundError
from lanthorn.mcp.catalog import INSTRUCTIONS, TOOLS
from lanthorn.mcp.tool import McpTool
from lanthorn.operations.core.runtime import Runtime

Context = ServerRequestContext[Any, Any]

_logger = logging.getLogger(__name__)


def create_server(runtime: Runtime, caller_of: Callable[[Context], Caller]) -> Server[Any]:
    """The transport says who made each request. It is asked every time, and off the event loop."""

    async def list_tools(context: Context, _params: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        try:
            caller = await asyncio.to_thread(caller_of, context)
        except LanthornError as error:
            raise MCPError(types.INVALID_REQUEST, str(error), {"code": error.code}) from error
        return types.ListToolsResult(tools=[tool.listing for tool in TOOLS.values() if tool.is_open_to(caller)])

    async def call_tool(context: Context, params: types.CallToolRequestParams) -> types.CallToolResult:
        def call() -> dict[str, Any]:
            caller = caller_of(context)
            return _tool_named(params.name).call(runtime, caller, params.arguments or {})

        return await asyncio.to_thread(_result_of, call)

    return Server(
        "lanthorn",
        title="Lanthorn",
        version=__version__,
        instructions=INSTRUCTIONS,
        # No argument travels in a header. Left to find that out, the SDK would list the tools before every call.
        get_tool_input_schema=lambda _name: None,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def _tool_named(name: str) -> McpTool:
    if name not in TOOLS:
        raise NotFoundError(f"There is no tool {name[:60]!r}.", code="unknown_tool")
    return TOOLS[name]


def _result_of(call: Callable[[], dict[str, Any]]) -> types.CallToolResult:
    try:
        answer = call()
    except LanthornError as error:
        return _failure(error.code, str(error))
    except Exception:
        _logger.exception("A tool failed.")
        return _failure("internal_error", "Lanthorn ran into a fault of its own. The server's log has the details.")
    return types.CallToolResult(content=[_as_text(answer)], structured_content=answer)


def _failure(code: str, message: str) -> types.CallToolResult:
    """It is text alone, since some clients hold even an error's structured content to the output schema."""
    readable = message.encode(errors="replace").decode()
    return types.CallToolResult(content=[_as_text({"code": code, "message": readable})], is_error=True)


def _as_text(document: dict[str, Any]) -> types.TextContent:
    return types.TextContent(type="text", text=json.dumps(document, ensure_ascii=False, separators=(",", ":")))
