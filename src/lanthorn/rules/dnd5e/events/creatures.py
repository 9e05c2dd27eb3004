"""Events that change who is in play, and what they have."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from typing_extensions import override

from lanthorn.rules.dnd5e.events.base import EngineEvent
from lanthorn.rules.dnd5e.events.stored_creature import CreatureInPayload
from lanthorn.rules.dnd5e.state.builds import Build, Gear
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState, Veil
from lanthorn.rules.dnd5e.vocabulary.terms import Habit


def _with_build(table: EngineState, creature_id: str, **changes: Any) -> EngineState:
    return table.with_creature(creature_id, build=replace(table.creatures[creature_id].build, **changes))


@dataclass(frozen=True, slots=True)
class CreatureJoined(EngineEvent):
    """A creature came into play."""

    type = "creature.joined"
    changes_sheets = True
    creature: CreatureInPayload

    @override
    def apply(self, table: EngineState) -> EngineState:
        left_hidden = tuple(each for each in table.left_hidden if each != self.creature.id)
        return table.replace(creatures={**table.creatures, self.creature.id: self.creature}, left_hidden=left_hidden)

    @override
    def creatures_named(self, table: EngineState) -> list[Creature]:
        return table.those_of(self.creature.id)


@dataclass(frozen=True, slots=True)
class CreatureLeft(EngineEvent):
    """A creature went out of play."""

    type = "creature.left"
    creature: str

    @override
    def apply(self, table: EngineState) -> EngineState:
        creatures = {key: kept for key, kept in table.creatures.items() if key != self.creature}
        leaving = table.creatures.get(self.creature)
        gone = (*table.left_hidden, self.creature) if leaving and leaving.is_hidden else table.left_hidden
        sources = {active.source for kept in creatures.values() for active in kept.effects} if gone else ()
        return table.replace(creatures=creatures, left_hidden=tuple(each for each in gone if each in sources))

    @override
    def redact(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        return None if any(it.veil != "none" for it in before.those_of(self.creature)) else self


@dataclass(frozen=True, slots=True)
class CreatureRenamed(EngineEvent):
    """A creature has another name. Its id stays."""

    type = "creature.renamed"
    target: str
    name: str

    @override
    def apply(self, table: EngineState) -> EngineState:
        return table.with_creature(self.target, name=self.name)


@dataclass(frozen=True, slots=True)
class VeilSet(EngineEvent):
    """A creature was hidden from the players, or came into their view, where it may have a new `name`."""

    type = "veil.set"
    when_veiled = "everything"
    target: str
    veil: Veil
    name: str | None = None

    @override
    def apply(self, table: EngineState) -> EngineState:
        return table.with_creature(self.target, veil=self.veil, name=self.name or table.creatures[self.target].name)


@dataclass(frozen=True, slots=True)
class BuildChanged(EngineEvent):
    """A creature's build was replaced, as on levelling up."""

    type = "build.changed"
    changes_sheets = True
    target: str
    build: Build

    @override
    def apply(self, table: EngineState) -> EngineState:
        return table.with_creature(self.target, build=self.build)


@dataclass(frozen=True, slots=True)
class GearChanged(EngineEvent):
    """A line of a character's inventory now reads like this. With a quantity of 0 it is gone."""

    type = "gear.changed"
    changes_sheets = True
    target: str
    line: Gear

    @override
    def apply(self, table: EngineState) -> EngineState:
        held: tuple[Gear, ...] = getattr(table.creatures[self.target].build, "gear", ())
        lines = {line.item: line for line in (*held, self.line)}
        return _with_build(table, self.target, gear=tuple(line for line in lines.values() if line.quantity))


@dataclass(frozen=True, slots=True)
class ExperienceGained(EngineEvent):
    """A character earned `amount` experience points, and now has `xp`."""

    type = "experience.gained"
    target: str
    amount: int
    xp: int

    @override
    def apply(self, table: EngineState) -> EngineState:
        return _with_build(table, self.target, xp=self.xp)


@dataclass(frozen=True, slots=True)
class PoolChanged(EngineEvent):
    """A creature has now spent this much of a pool. Below zero, it has more than the pool's size."""

    type = "pool.changed"
    actor: str
    pool: str
    spent: int

    @override
    def apply(self, table: EngineState) -> EngineState:
        spent = {**table.creatures[self.actor].spent, self.pool: self.spent}
        return table.with_creature(self.actor, spent={pool: count for pool, count in spent.items() if count})


@dataclass(frozen=True, slots=True, kw_only=True)
class PreferencesSet(EngineEvent):
    """Who plays a creature, how its offers are answered, and who rolls its dice."""

    type = "preferences.set"
    actor: str
    is_npc: bool
    habits: Mapping[str, Habit]
    rolls_own_dice: bool

    @override
    def apply(self, table: EngineState) -> EngineState:
        return table.with_creature(
            self.actor, is_npc=self.is_npc, habits=self.habits, rolls_own_dice=self.rolls_own_dice
        )
