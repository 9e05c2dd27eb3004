"""Declaring a tool. Its schema for the model and its row in the manual are made from the one declaration."""

import inspect
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, get_type_hints

from pydantic import BaseModel, BeforeValidator, Field, WithJsonSchema

from lanthorn.commands.combat.npc_moves import Name
from lanthorn.dm.tools.context import ToolContext
from lanthorn.llm.gateway import ToolSchema
from lanthorn.rules.terms import ABILITY_NAMES, Ability
from lanthorn.schema import STORABLE

Result = dict[str, Any]
Command = Callable[[ToolContext, Any], Result]

_ABILITY_IDS = {name.casefold(): ability for ability, name in ABILITY_NAMES.items()}
_KEYWORDS = ("type", "description", "enum", "required")
_LONGEST_ENUM = 10
_LONGEST_DESCRIPTION = 110


@dataclass(frozen=True, kw_only=True)
class DmTool:
    """A tool of the DM's."""

    name: str
    description: str
    arguments: type[BaseModel]
    run: Command
    is_essential: bool
    """Whether it is offered even to a model with a small window."""
    only_reads: bool
    """Whether it changes nothing, so that it may be used to answer a question."""
    goes_with_narration: bool
    """Whether the DM can foresee its result, and so may call it in the reply that narrates."""
    is_atomic: bool
    """Whether a refusal takes back all that it did. One that plays several turns keeps those before the refused one."""
    unlisted: tuple[str, ...]
    """Arguments, at any depth, that are accepted but not worth their tokens in a prompt."""
    advanced: tuple[str, ...]
    """Arguments that a model with a small window is not told of."""

    @cached_property
    def schema(self) -> ToolSchema:
        """The tool as a model is told of it."""
        return ToolSchema(self.name, self.description, compact_schema(self.arguments, self.unlisted))

    @cached_property
    def short_schema(self) -> ToolSchema:
        """The same for a small window, without the advanced arguments."""
        return ToolSchema(self.name, self.description, compact_schema(self.arguments, self.unlisted + self.advanced))


def tool(
    *,
    essential: bool = False,
    only_reads: bool = False,
    with_narration: bool = False,
    atomic: bool = True,
    unlisted: tuple[str, ...] = (),
    advanced: tuple[str, ...] = (),
) -> Callable[[Command], DmTool]:
    """Declare a function as a tool. Its docstring is what the model reads, and its `call` gives the arguments."""

    def declare(run: Command) -> DmTool:
        description = " ".join((inspect.getdoc(run) or "").split())
        return DmTool(
            name=run.__name__,
            description=description,
            arguments=get_type_hints(run)["call"],
            run=run,
            is_essential=essential,
            only_reads=only_reads,
            goes_with_narration=with_narration,
            is_atomic=atomic,
            unlisted=unlisted,
            advanced=advanced,
        )

    return declare


def compact_schema(model: type[BaseModel], left_out: Collection[str] = ()) -> dict[str, Any]:
    """A model's JSON Schema in few tokens, with no references, titles, defaults, limits, long texts or long enums.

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
            own["properties"] = {name: compact(it) for name, it in schema["properties"].items() if name not in left_out}
        if items := schema.get("items") or next(iter(schema.get("prefixItems", ())), None):
            own["items"] = compact(items)
        values = next(iter(schema.get("patternProperties", {}).values()), schema.get("additionalProperties"))
        # In a mapping a null is a value, where for an argument it only means that there is none.
        if isinstance(values, dict):
            own["additionalProperties"] = compact(values) if "anyOf" not in values else values
        return {key: it for key, it in own.items() if key != "description" or 0 < len(it) <= _LONGEST_DESCRIPTION}

    return compact(whole | {"description": ""})


def as_id(name: Any) -> Any:
    """Read a name as its id, since models write `Sleight of Hand` and `Dexterity` as often as the ids."""
    if not isinstance(name, str):
        return name
    written = "-".join(name.casefold().replace("_", " ").replace("'", "").split())
    return _ABILITY_IDS.get(written, written)


AS_ID = BeforeValidator(as_id)
AbilityName = Annotated[Ability, AS_ID, WithJsonSchema({"type": "string"})]
"""Either `dex` or `Dexterity` is read, so a schema need not list the six."""
Reason = Annotated[str, Field(min_length=1, max_length=200), STORABLE]
Targets = Annotated[
    tuple[Name, ...],
    Field(min_length=1, max_length=20),
    BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
]
