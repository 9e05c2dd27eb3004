"""The tools that make an AI client the DM: the built-in DM's own, and those that open a game and frame a turn."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from mcp import types

from lanthorn.auth.caller import Caller
from lanthorn.auth.scopes import Need
from lanthorn.dm.tools.declaration import DmTool, Result, compact_schema
from lanthorn.dm.tools.toolbox import FIFTH_EDITION_TOOLS, OTHER_TOOLS
from lanthorn.mcp.arguments import parse
from lanthorn.mcp.schemas import portable
from lanthorn.operations.client_dm import games, turns
from lanthorn.operations.core.operation import Operation
from lanthorn.operations.core.runtime import Runtime


@dataclass(frozen=True)
class ClientDmTool:
    """Lists one tool for an AI client that is the DM, and calls it."""

    listing: types.Tool
    scopes: tuple[Need, ...]
    run: Callable[[Runtime, Caller, Mapping[str, Any]], Result]

    def is_open_to(self, caller: Caller) -> bool:
        """Whether the caller has its scopes."""
        return not caller.lacks(*self.scopes)

    def call(self, runtime: Runtime, caller: Caller, given: Mapping[str, Any]) -> Result:
        """Check the scopes, and run it without the nulls that models write for what they leave out."""
        caller.require(*self.scopes)
        return self.run(
            runtime, replace(caller, source="mcp"), {key: it for key, it in given.items() if it is not None}
        )


def _from_operation(operation: Operation[..., Result], *, only_reads: bool = False) -> ClientDmTool:
    [arguments] = operation.parameters.values()
    listing = _listing(operation.run.__name__, inspect.getdoc(operation.run), compact_schema(arguments), only_reads)
    return ClientDmTool(
        listing, operation.scopes, lambda runtime, caller, given: operation(runtime, caller, parse(arguments, given))
    )


def _from_dm_tool(tool: DmTool) -> ClientDmTool:
    description = tool.description if tool.name in FIFTH_EDITION_TOOLS else f"Not for 5e. {tool.description}"
    # Some providers refuse a tool with no arguments, so such a tool lists those that it would otherwise leave out.
    schema = dict(tool.schema.parameters) if tool.schema.parameters["properties"] else compact_schema(tool.arguments)
    return ClientDmTool(
        _listing(tool.name, description, schema, tool.only_reads),
        turns.call_dm_tool.scopes,
        lambda runtime, caller, given: turns.call_dm_tool(runtime, caller, tool, given),
    )


def _listing(name: str, description: str | None, schema: dict[str, Any], only_reads: bool) -> types.Tool:
    """Only an undo takes anything away. Left unsaid, a client would take every tool that writes to be destructive."""
    if only_reads:
        hints = types.ToolAnnotations(read_only_hint=True)
    else:
        hints = types.ToolAnnotations(destructive_hint=name == turns.undo_turn.run.__name__)
    return types.Tool(name=name, description=description, input_schema=portable(schema), annotations=hints)


DM_TOOLS = {
    tool.listing.name: tool
    for tool in (
        _from_operation(games.list_games, only_reads=True),
        _from_operation(games.start_game),
        _from_operation(games.resume_game),
        _from_operation(turns.start_turn),
        _from_operation(turns.narrate),
        _from_operation(turns.undo_turn),
        _from_operation(turns.wait_for_players, only_reads=True),
        *map(_from_dm_tool, (FIFTH_EDITION_TOOLS | OTHER_TOOLS).values()),
    )
}
