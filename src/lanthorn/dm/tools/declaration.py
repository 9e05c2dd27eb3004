"""Declaring a tool. Its schema for the model and its row in the manual are made from the one declaration."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, get_type_hints

from pydantic import BaseModel, BeforeValidator, Field

from lanthorn.commands.npc_moves import Name
from lanthorn.dm.tools.context import ToolContext
from lanthorn.documents import STORABLE
from lanthorn.llm.gateway import ToolSchema
from lanthorn.rules.terms import ABILITY_NAMES

Result = dict[str, Any]
Command = Callable[[ToolContext, Any], Result]

_ABILITY_IDS = {name.casefold(): ability for ability, name in ABILITY_NAMES.items()}
_KEYWORDS = ("type", "description", "enum", "required")
_LONGEST_ENUM = 10


@dataclass(frozen=True)
class Tool:
    """A tool of the DM's."""

    name: str
    description: str
    arguments: type[BaseModel]
    run: Command
    is_essential: bool
    """Whether it is offered even to a model with a small window."""
    only_reads: bool
    """Whether it changes nothing, so that it may be used to answer a question."""
    is_atomic: bool
    """Whether a refusal takes back all that it did. One that plays several turns keeps those before the refused one."""

    @cached_property
    def schema(self) -> ToolSchema:
        """The tool as a model is told of it."""
        return ToolSchema(self.name, self.description, compact_schema(self.arguments))


def tool(*, essential: bool = False, only_reads: bool = False, atomic: bool = True) -> Callable[[Command], Tool]:
    """Declare a function as a tool. Its docstring is what the model reads, and its `call` gives the arguments."""

    def declare(run: Command) -> Tool:
        description = " ".join((inspect.getdoc(run) or "").split())
        return Tool(run.__name__, description, get_type_hints(run)["call"], run, essential, only_reads, atomic)

    return declare


def compact_schema(model: type[BaseModel]) -> dict[str, Any]:
    """A model's JSON Schema in few tokens, with no references, titles, defaults, limits or long lists of values.

    The arguments are still validated in full, and an error names the limit or the values that were missed.
    """
    whole = model.model_json_schema()

    def compact(schema: dict[str, Any]) -> dict[str, Any]:
        own = {key: schema[key] for key in _KEYWORDS if key in schema}
        if "$ref" in schema:
            return compact(whole["$defs"][schema["$ref"].rpartition("/")[2]] | {"description": ""}) | own
        if options := [compact(it) for it in schema.get("anyOf", ()) if it.get("type") != "null"]:
            return (options[0] if len(options) == 1 else {"anyOf": options}) | own
        if len(own.get("enum", ())) > _LONGEST_ENUM:
            del own["enum"]
        if "properties" in schema:
            own["properties"] = {name: compact(it) for name, it in schema["properties"].items()}
        if items := schema.get("items") or next(iter(schema.get("prefixItems", ())), None):
            own["items"] = compact(items)
        values = next(iter(schema.get("patternProperties", {}).values()), schema.get("additionalProperties"))
        if values:
            own["additionalProperties"] = compact(values) if isinstance(values, dict) else values
        return {key: value for key, value in own.items() if value != ""}

    return compact(whole | {"description": ""})


def as_id(name: Any) -> Any:
    """Read a name as its id, since models write `Sleight of Hand` and `Dexterity` as often as the ids."""
    if not isinstance(name, str):
        return name
    written = "-".join(name.casefold().replace("_", " ").split())
    return _ABILITY_IDS.get(written, written)


AS_ID = BeforeValidator(as_id)
Reason = Annotated[str, Field(min_length=1, max_length=200), STORABLE]
Targets = Annotated[
    tuple[Name, ...],
    Field(min_length=1, max_length=20),
    BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
]
