"""Events that change hit points, life and lasting effects."""

from dataclasses import dataclass, replace
from typing import Literal

from typing_extensions import override

from lanthorn.rules.dice import Roll
from lanthorn.rules.dnd5e.events.base import EngineEvent
from lanthorn.rules.dnd5e.events.rolls import D20Test
from lanthorn.rules.dnd5e.sheets import Parts
from lanthorn.rules.dnd5e.state.active_effects import ActiveEffect
from lanthorn.rules.dnd5e.state.engine_state import EngineState
from lanthorn.rules.dnd5e.state.hidden_creatures import hidden_ids, is_veiled, known_effect
from lanthorn.rules.dnd5e.vocabulary.terms import Status
from lanthorn.rules.terms import DamageType


@dataclass(frozen=True, slots=True, kw_only=True)
class Wound:
    """One roll of damage, and what it came to after the `defenses` that touched it. `reason` names an extra one."""

    type: DamageType | None
    rolled: int
    amount: int
    roll: Roll | None = None
    modifiers: Parts = ()
    reason: str | None = None
    defenses: tuple[Literal["halved", "reduced", "immune", "resistant", "vulnerable"], ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class DamageTaken(EngineEvent):
    """A creature took damage, and has these hit points left."""

    type = "damage.taken"
    when_veiled = "sentence"
    target: str
    wounds: tuple[Wound, ...]
    hp: int
    temp_hp: int
    source: str | None = None
    """The creature that dealt it."""

    @override
    def apply(self, table: EngineState) -> EngineState:
        return table.with_creature(self.target, hp=self.hp, temp_hp=self.temp_hp)

    @override
    def redact(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        seen = replace(self, hp=0, temp_hp=0) if is_veiled(self.target, before) else self
        source = self.source or (before.encounter.turn.actor if before.encounter else None)
        if not is_veiled(source, before):
            return seen
        wounds = (Wound(type=it.type, rolled=it.amount, amount=it.amount, defenses=it.defenses) for it in self.wounds)
        return replace(seen, wounds=tuple(wounds), source=None if source in hidden_ids(before) else self.source)


@dataclass(frozen=True, slots=True, kw_only=True)
class Healed(EngineEvent):
    """A creature regained `amount` hit points, and now has `hp`."""

    type = "healing.received"
    when_veiled = "sentence"
    target: str
    amount: int
    hp: int
    roll: Roll | None = None
    modifiers: Parts = ()

    @override
    def apply(self, table: EngineState) -> EngineState:
        return table.with_creature(self.target, hp=self.hp)

    @override
    def redact(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        return replace(self, hp=0, roll=None, modifiers=()) if is_veiled(self.target, before) else self


@dataclass(frozen=True, slots=True)
class HitPointsSet(EngineEvent):
    """Hit points changed with no damage or healing, as with a new body or a new maximum."""

    type = "hit_points.set"
    target: str
    hp: int

    @override
    def apply(self, table: EngineState) -> EngineState:
        return table.with_creature(self.target, hp=self.hp)


@dataclass(frozen=True, slots=True)
class TemporaryHitPointsGained(EngineEvent):
    """A creature has a new pool of temporary hit points."""

    type = "temp_hp.gained"
    target: str
    temp_hp: int
    roll: Roll | None = None

    @override
    def apply(self, table: EngineState) -> EngineState:
        return table.with_creature(self.target, temp_hp=self.temp_hp)


@dataclass(frozen=True, slots=True, kw_only=True)
class DeathSaveMarked(EngineEvent):
    """The tally of death saves changed: by a roll, or by damage if there is no `test`."""

    type = "death_save.marked"
    actor: str
    test: D20Test | None
    successes: int
    failures: int

    @override
    def apply(self, table: EngineState) -> EngineState:
        return table.with_creature(self.actor, death_successes=self.successes, death_failures=self.failures)


@dataclass(frozen=True, slots=True)
class StatusChanged(EngineEvent):
    """A creature dropped, stabilised, woke or died."""

    type = "status.changed"
    when_veiled = "everything"
    target: str
    status: Status

    @override
    def apply(self, table: EngineState) -> EngineState:
        if self.status == "dead":
            return table.with_creature(self.target, status="dead", hp=0, died_at=table.clock)
        return table.with_creature(self.target, status=self.status, death_successes=0, death_failures=0)


@dataclass(frozen=True, slots=True)
class EffectBegan(EngineEvent):
    """A condition or lasting effect began. With `again`, an existing one moved or its tally changed."""

    type = "effect.began"
    when_veiled = "sentence"
    changes_sheets = True
    target: str
    active: ActiveEffect
    again: bool = False

    @override
    def apply(self, table: EngineState) -> EngineState:
        if self.again:
            borne = table.creatures[self.target].effects
            effects = tuple(self.active if each.key == self.active.key else each for each in borne)
            return table.with_creature(self.target, effects=effects)
        effects = (*table.creatures[self.target].effects, self.active)
        return table.with_creature(self.target, effects=effects).replace(effects_begun=self.active.key)

    @override
    def redact(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        active = known_effect(self.active, self.target, before)
        return None if active is None or (self.again and active != self.active) else replace(self, active=active)


@dataclass(frozen=True, slots=True)
class EffectEnded(EngineEvent):
    """The lasting effect with that key is over."""

    type = "effect.ended"
    when_veiled = "everything"
    changes_sheets = True
    target: str
    key: int

    @override
    def apply(self, table: EngineState) -> EngineState:
        kept = tuple(active for active in table.creatures[self.target].effects if active.key != self.key)
        return table.with_creature(self.target, effects=kept)

    @override
    def redact(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        ended = (it for it in before.creatures[self.target].effects if it.key == self.key)
        return self if any(known_effect(active, self.target, before) for active in ended) else None


@dataclass(frozen=True, slots=True)
class ExhaustionChanged(EngineEvent):
    """A creature has this level of exhaustion."""

    type = "exhaustion.changed"
    changes_sheets = True
    target: str
    level: int

    @override
    def apply(self, table: EngineState) -> EngineState:
        return table.with_creature(self.target, exhaustion=self.level)
