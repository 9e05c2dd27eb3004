"""Events that change who is in play, and what they have."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from typing_extensions import override

from lanthorn.rules.dnd5e.builds import Build, Gear
from lanthorn.rules.dnd5e.events.base import TableEvent
from lanthorn.rules.dnd5e.table import Creature, Table, Veil
from lanthorn.rules.dnd5e.vocabulary.words import Habit


def _with_build(table: Table, creature_id: str, **changes: Any) -> Table:
    return table.with_creature(creature_id, build=replace(table.creatures[creature_id].build, **changes))


@dataclass(frozen=True, slots=True)
class CreatureJoined(TableEvent):
    """A creature came into play."""

    type = "creature.joined"
    changes_sheets = True
    creature: Creature

    @override
    def apply(self, table: Table) -> Table:
        left_hidden = tuple(each for each in table.left_hidden if each != self.creature.id)
        return table.but(creatures={**table.creatures, self.creature.id: self.creature}, left_hidden=left_hidden)


@dataclass(frozen=True, slots=True)
class CreatureLeft(TableEvent):
    """A creature went out of play."""

    type = "creature.left"
    creature: str

    @override
    def apply(self, table: Table) -> Table:
        creatures = {key: kept for key, kept in table.creatures.items() if key != self.creature}
        leaving = table.creatures.get(self.creature)
        gone = (*table.left_hidden, self.creature) if leaving and leaving.is_hidden else table.left_hidden
        sources = {active.source for kept in creatures.values() for active in kept.effects} if gone else ()
        return table.but(creatures=creatures, left_hidden=tuple(each for each in gone if each in sources))


@dataclass(frozen=True, slots=True)
class CreatureRenamed(TableEvent):
    """A creature has another name. Its id stays."""

    type = "creature.renamed"
    target: str
    name: str

    @override
    def apply(self, table: Table) -> Table:
        return table.with_creature(self.target, name=self.name)


@dataclass(frozen=True, slots=True)
class VeilSet(TableEvent):
    """A creature was hidden from the players, or came into their view, where it may have a new `name`."""

    type = "veil.set"
    target: str
    veil: Veil
    name: str | None = None

    @override
    def apply(self, table: Table) -> Table:
        return table.with_creature(self.target, veil=self.veil, name=self.name or table.creatures[self.target].name)


@dataclass(frozen=True, slots=True)
class BuildChanged(TableEvent):
    """A creature has other choices behind its sheet."""

    type = "build.changed"
    changes_sheets = True
    target: str
    build: Build

    @override
    def apply(self, table: Table) -> Table:
        return table.with_creature(self.target, build=self.build)


@dataclass(frozen=True, slots=True)
class GearChanged(TableEvent):
    """A line of a character's inventory now reads like this. With a quantity of 0 it is gone."""

    type = "gear.changed"
    changes_sheets = True
    target: str
    line: Gear

    @override
    def apply(self, table: Table) -> Table:
        held: tuple[Gear, ...] = getattr(table.creatures[self.target].build, "gear", ())
        lines = {line.item: line for line in (*held, self.line)}
        return _with_build(table, self.target, gear=tuple(line for line in lines.values() if line.quantity))


@dataclass(frozen=True, slots=True)
class ExperienceGained(TableEvent):
    """A character earned `amount` experience points, and now has `xp`."""

    type = "experience.gained"
    target: str
    amount: int
    xp: int

    @override
    def apply(self, table: Table) -> Table:
        return _with_build(table, self.target, xp=self.xp)


@dataclass(frozen=True, slots=True)
class PoolChanged(TableEvent):
    """A creature has now spent this much of a pool. Below zero, it has more than the pool's size."""

    type = "pool.changed"
    actor: str
    pool: str
    spent: int

    @override
    def apply(self, table: Table) -> Table:
        spent = {**table.creatures[self.actor].spent, self.pool: self.spent}
        return table.with_creature(self.actor, spent={pool: count for pool, count in spent.items() if count})


@dataclass(frozen=True, slots=True, kw_only=True)
class PreferencesSet(TableEvent):
    """Who plays a creature, how its offers are answered, and who rolls its dice."""

    type = "preferences.set"
    actor: str
    is_npc: bool
    habits: Mapping[str, Habit]
    rolls_own_dice: bool

    @override
    def apply(self, table: Table) -> Table:
        return table.with_creature(
            self.actor, is_npc=self.is_npc, habits=self.habits, rolls_own_dice=self.rolls_own_dice
        )
