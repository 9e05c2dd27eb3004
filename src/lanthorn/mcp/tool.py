"""An operation as an MCP tool. Its scopes, arguments and result are all read from the declaration."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from mcp import types
from pydantic import TypeAdapter

from lanthorn.auth.caller import Caller
from lanthorn.mcp.arguments import arguments_model, parse, unpack
from lanthorn.mcp.schemas import input_schema, output_schema
from lanthorn.operations.core.operation import McpDeclaration, Operation
from lanthorn.operations.core.runtime import Runtime


class McpTool:
    """Lists one operation for an MCP client, and calls it."""

    def __init__(self, operation: Operation[..., Any], declared: McpDeclaration) -> None:
        effect, writes = declared.effect, declared.effect in ("adds", "changes")
        self._operation = operation
        self._answer: TypeAdapter[Any] = TypeAdapter(operation.response)
        self._arguments = arguments_model(operation.parameters, keyed=writes)
        self.listing = types.Tool(
            name=declared.name,
            description=declared.description,
            input_schema=input_schema(self._arguments, declared.unlisted),
            output_schema=output_schema(self._answer),
            annotations=types.ToolAnnotations(
                read_only_hint=not writes,
                destructive_hint=effect == "changes",
                idempotent_hint=effect != "rolls",  # A write is too, since its key is among its arguments.
                open_world_hint=False,
            ),
        )

    def is_open_to(self, caller: Caller) -> bool:
        """Whether the caller has its scopes."""
        return not caller.lacks(*self._operation.scopes)

    def call(self, runtime: Runtime, caller: Caller, given: Mapping[str, Any]) -> dict[str, Any]:
        """Check the scopes, then the arguments, and give the operation's answer as JSON."""
        caller.require(*self._operation.scopes)
        arguments = parse(self._arguments, given)
        caller = replace(caller, source="mcp", idempotency_key=getattr(arguments, "idempotency_key", None))
        answer = self._operation(runtime, caller, **unpack(arguments, self._operation.parameters))
        document: dict[str, Any] = self._answer.dump_python(answer, mode="json")
        return document
