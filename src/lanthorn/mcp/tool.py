"""A tool is one operation with a name. Its scopes, arguments and answer are all read from that operation."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal, get_type_hints

from mcp import types
from pydantic import TypeAdapter

from lanthorn.auth.caller import Caller
from lanthorn.mcp.arguments import arguments_model, parse, unpack
from lanthorn.mcp.schemas import input_schema, output_schema
from lanthorn.operations.core.operation import Operation
from lanthorn.operations.core.runtime import Runtime

Effect = Literal["reads", "rolls", "adds", "changes"]
"""One that `rolls` stores nothing but answers anew each time. One that `changes` can end or overwrite something."""


class Tool:
    """`unlisted` names the request's fields that the operation would only refuse from an MCP caller."""

    def __init__(
        self,
        name: str,
        operation: Operation[..., Any],
        effect: Effect,
        description: str,
        *,
        unlisted: tuple[str, ...] = (),
    ) -> None:
        hints, writes = get_type_hints(operation.run), effect in ("adds", "changes")
        self.name = name
        self._operation = operation
        self._answer: TypeAdapter[Any] = TypeAdapter(hints.pop("return"))
        self._parameters = {parameter: kind for parameter, kind in hints.items() if kind not in (Runtime, Caller)}
        self._arguments = arguments_model(self._parameters, keyed=writes)
        self.listing = types.Tool(
            name=name,
            description=description,
            input_schema=input_schema(self._arguments, unlisted),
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
        return not caller.lacks(*self._operation.needs)

    def call(self, runtime: Runtime, caller: Caller, given: Mapping[str, Any]) -> dict[str, Any]:
        """Check the scopes, then the arguments, and give the operation's answer as JSON."""
        caller.require(*self._operation.needs)
        arguments = parse(self._arguments, given)
        caller = replace(caller, source="mcp", idempotency_key=getattr(arguments, "idempotency_key", None))
        answer = self._operation(runtime, caller, **unpack(arguments, self._parameters))
        document: dict[str, Any] = self._answer.dump_python(answer, mode="json")
        return document
