"""An operation as an MCP tool. Its scopes, arguments and result are all read from the declaration."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from mcp import types
from pydantic import BaseModel, TypeAdapter

from lanthorn.auth.caller import Caller
from lanthorn.errors import InvalidError
from lanthorn.mcp.arguments import arguments_model, parse, unpack
from lanthorn.mcp.paging import later_entries, longest_page, with_next_offset
from lanthorn.mcp.schemas import input_schema, output_schema
from lanthorn.mcp.shortening import Document, fits, room_beside, shorten, show_part
from lanthorn.mcp.summaries import summarise
from lanthorn.operations.core.idempotency import is_answered
from lanthorn.operations.core.operation import Effect, McpDeclaration, Operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.storage.core.paging import Window

_SHOW = 'and `show` set to a path from `left_out`, or to "all". A path may go on to an entry\'s id or index.'
_HOW_TO_GET_THE_REST: dict[Effect, str] = {
    "reads": f"Call again with the same arguments, {_SHOW}",
    "rolls": f"This tool answers anew each time. For a longer answer, call it with the same arguments, {_SHOW}",
    "adds": f"This is done. Repeat it with the SAME idempotency_key and arguments, which writes nothing, {_SHOW}",
}
_HOW_TO_GET_THE_REST["changes"] = _HOW_TO_GET_THE_REST["adds"]


class McpTool:
    """Lists one operation for an MCP client, and calls it."""

    def __init__(self, operation: Operation[..., Any], declared: McpDeclaration) -> None:
        effect, writes = declared.effect, declared.effect in ("adds", "changes")
        self._operation = operation
        self._how = _HOW_TO_GET_THE_REST[effect]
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

    def call(self, runtime: Runtime, caller: Caller, given: Mapping[str, Any]) -> Document:
        """Check the scopes, then the arguments, and give the operation's answer as JSON, shortened if it is long."""
        caller.require(*self._operation.scopes)
        arguments = parse(self._arguments, given)
        caller = replace(caller, source="mcp", idempotency_key=getattr(arguments, "idempotency_key", None))
        return self._answer_to(runtime, caller, arguments)

    def _answer_to(self, runtime: Runtime, caller: Caller, arguments: BaseModel) -> Document:
        show = getattr(arguments, "show", None)
        if show and show != "all":
            self._require_a_repeat(runtime, caller, arguments)
            return show_part(self._run(runtime, caller, arguments), show, self._how)
        whole = self._run(runtime, caller, arguments)
        if show or fits(whole):
            return whole
        summary, left_out = summarise(self._operation.response, whole)
        if isinstance(arguments, Window) and not caller.idempotency_key:
            # The operation reads the shorter page itself, so that its cursor and its totals are true of that page.
            limit = longest_page(summary, room_beside(left_out, self._how))
            page = self._run(runtime, caller, arguments.model_copy(update={"limit": limit}))
            summary, left_out = summarise(self._operation.response, page)
            left_out |= later_entries(page, whole)
        return shorten(summary, self._how, left_out)

    def _run(self, runtime: Runtime, caller: Caller, arguments: BaseModel) -> Document:
        answer = self._operation(runtime, caller, **unpack(arguments, self._operation.parameters))
        document: Document = self._answer.dump_python(answer, mode="json")
        if isinstance(arguments, Window):
            return with_next_offset(document, arguments.offset + arguments.limit)
        return document

    def _require_a_repeat(self, runtime: Runtime, caller: Caller, arguments: BaseModel) -> None:
        """Refuse to show a part of a write's result under a new key, since that would make the write again."""
        if not caller.idempotency_key:
            return
        keyed = self._operation.with_keyed_request(caller, unpack(arguments, self._operation.parameters))
        with runtime.database.read() as connection:
            if not is_answered(connection, keyed):
                raise InvalidError(
                    "show: a path reads the result of a write that is done, so send that write's idempotency_key and "
                    "arguments. This key is new, and nothing was written."
                )
