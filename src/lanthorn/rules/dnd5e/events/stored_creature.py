"""A creature as events store it. The engine's own `Creature` can then change without changing any campaign's log."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Annotated, Any, Literal

from pydantic import GetCoreSchemaHandler, GetPydanticSchema
from pydantic_core import CoreSchema, core_schema

from lanthorn.rules.dnd5e.state.active_effects import ActiveEffect, Square
from lanthorn.rules.dnd5e.state.builds import Build
from lanthorn.rules.dnd5e.state.engine_state import Creature, Veil
from lanthorn.rules.dnd5e.state.moves import Side
from lanthorn.rules.dnd5e.vocabulary.terms import Habit, Status


@dataclass(frozen=True, kw_only=True)
class StoredCreature:
    """The stored fields. If `Creature` names one otherwise, its `metadata` gives that name as `engine`."""

    id: str
    name: str
    side: Side
    build: Build
    hp: int
    temp_hp: int = 0
    status: Status = "up"
    effects: tuple[ActiveEffect, ...] = ()
    exhaustion: int = 0
    death_successes: int = 0
    death_failures: int = 0
    died_at: int | None = None
    spent: Mapping[str, int] = field(default_factory=dict)
    at: Square | None = None
    out: Literal["fled", "surrendered"] | None = None
    is_npc: bool = False
    habits: Mapping[str, Habit] = field(default_factory=dict)
    rolls_own_dice: bool = False
    veil: Veil = "none"
    is_ally: bool = False
    serial: int = 0


_ENGINE_NAMES = {it.name: it.metadata.get("engine", it.name) for it in fields(StoredCreature)}


def _schema(_source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
    def read(stored: StoredCreature) -> Creature:
        return Creature(**{engine: getattr(stored, name) for name, engine in _ENGINE_NAMES.items()})

    def write(creature: Creature) -> StoredCreature:
        return StoredCreature(**{name: getattr(creature, engine) for name, engine in _ENGINE_NAMES.items()})

    stored = handler.generate_schema(StoredCreature)
    written = core_schema.plain_serializer_function_ser_schema(write, return_schema=stored)
    return core_schema.no_info_after_validator_function(read, stored, serialization=written)


CreatureInPayload = Annotated[Creature, GetPydanticSchema(_schema)]
"""The type of an event's field that holds a `Creature`, and is stored as a `StoredCreature`."""
