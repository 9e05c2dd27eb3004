"""Adapters: the game systems whose checks the engine can resolve, as a program needs to know them."""

from functools import cache
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from lanthorn.auth.caller import Caller
from lanthorn.commands.checks import CheckRequest
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.published_names import with_published_names
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.systems.game_systems import all_systems, find_system
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.srd import ATTRIBUTION
from lanthorn.rules.systems.built_in import FIFTH_EDITION, KEYS
from lanthorn.rules.systems.definitions import Definition
from lanthorn.rules.systems.mechanic_parser import normalise_mechanic
from lanthorn.rules.systems.mechanics import OutcomeJudge
from lanthorn.rules.systems.simple_sheets import Numbers
from lanthorn.schema import ResponseModel, Text
from lanthorn.storage.core.paging import Window
from lanthorn.storage.systems.game_systems import find_copy

AdapterKey = Annotated[Text, Field(min_length=1, max_length=100)]

OWN_LICENSE = "Its author's own"
"""The licence shown for a game system that names none."""


class Adapter(ResponseModel):
    """A game system, with the JSON Schemas of its actors and its checks, and its outcomes from the worst."""

    adapter_key: str
    name: str
    description: str
    version: str
    license: str
    attribution: str
    reference: str | None
    is_builtin: bool
    outcomes: list[str]
    actor_schema: dict[str, Any]
    check_schema: dict[str, Any]


class Adapters(Page[Adapter]):
    """A list of adapters. `adapters` and `items` are the same."""

    adapters: list[Adapter]


@mcp_tool("reads", "List the game systems that a campaign can use. create_campaign needs an `adapter_key` from here.")
@operation("GET /rules/adapters", "rpg.rules.read")
def list_adapters(runtime: Runtime, caller: Caller, window: Window) -> Adapters:
    """List the game systems whose checks the engine resolves."""
    systems = all_systems(runtime, caller)
    adapters = [_adapter(system.adapter_key, system) for system in window.of(systems)]
    return Adapters(adapters=adapters, items=adapters, total=len(systems))


@mcp_tool("reads", "Read one game system: its version, its licence, and the JSON Schemas of its actors and checks.")
@operation("GET /rules/adapters/{adapter_key}", "rpg.rules.read")
def get_adapter(runtime: Runtime, caller: Caller, adapter_key: str) -> Adapter:
    """Read one of them."""
    if caller.campaign_id:
        with runtime.database.read() as connection:
            if copy := find_copy(connection, caller.campaign_id, adapter_key):
                return _adapter(adapter_key, copy)
    return _adapter(adapter_key, find_system(runtime, caller, adapter_key))


def _adapter(key: str, system: Definition) -> Adapter:
    is_fifth = key == FIFTH_EDITION
    return Adapter(
        **system.model_dump(include={"name", "description", "version", "reference"}),
        adapter_key=key,
        is_builtin=key in KEYS,
        license=system.license or OWN_LICENSE,
        attribution=ATTRIBUTION if is_fifth else system.attribution or "",
        outcomes=[name for name, _ in OutcomeJudge.of(normalise_mechanic(system.core_mechanic), None).ladder],
        actor_schema=_character_schema() if is_fifth else _actor_schema(system),
        check_schema=_check_schema(system),
    )


@cache
def _character_schema() -> dict[str, Any]:
    return with_published_names(TypeAdapter(CharacterBuild).json_schema())


def _actor_schema(system: Definition) -> dict[str, Any]:
    """Return the JSON Schema of an `actor.upserted` payload that is a sheet."""
    rating = {"anyOf": [{"type": "integer"}, {"enum": list(system.ranks)}]} if system.ranks else {"type": "integer"}
    own: dict[str, dict[str, Any]] = {
        "attributes": {
            it.name: {"type": "integer", "minimum": it.min_value, "maximum": it.max_value, "default": it.default_value}
            for it in system.attributes
        },
        "skills": {skill.name: rating for skill in system.skills},
        "resources": {it.name: {"type": "integer", "minimum": it.min_value} for it in system.resources},
    }
    properties = Numbers.model_json_schema()["properties"]
    properties |= {"actor_id": {"type": "string"}, "name": {"type": "string"}}
    properties |= {part: {"type": "object", "properties": named} for part, named in own.items()}
    return {"title": f"An actor in {system.name}", "type": "object", "properties": properties, "required": ["actor_id"]}


def _check_schema(system: Definition) -> dict[str, Any]:
    schema = CheckRequest.model_json_schema()
    schema["properties"]["skill"]["examples"] = [it.name for it in system.skills or system.attributes]
    schema["properties"]["ability"]["examples"] = [it.name for it in system.attributes]
    if not system.invoking:
        del schema["properties"]["invokes"]
    return schema
