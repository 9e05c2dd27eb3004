"""Events that record a roll or an action, and change nothing by themselves."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from typing_extensions import override

from lanthorn.rules.dice import Roll
from lanthorn.rules.dnd5e.core.auras import sheet_in
from lanthorn.rules.dnd5e.core.guards import GuardContext
from lanthorn.rules.dnd5e.events.base import EngineEvent, RecordOnly
from lanthorn.rules.dnd5e.sheets import Parts
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.hidden_creatures import (
    UNSEEN,
    as_players_know,
    find_mentioned,
    find_source,
    hidden_ids,
    is_veiled,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class D20Test:
    """A d20 with its modifiers, the number to meet, and the reasons for any advantage or disadvantage."""

    roll: Roll
    modifiers: Parts
    total: int
    against: int | None
    advantage: tuple[str, ...] = ()
    disadvantage: tuple[str, ...] = ()

    def redact(self, table: EngineState, roller: str, other: str | None, *also_unseen: str) -> "D20Test":
        """Return the roll without any reason that comes from a hidden creature."""
        known = as_players_know(table)
        unseen = {*also_unseen, *_unseen_reasons(table, known, roller, other)}
        unseen.update(f"target {reason}" for reason in (_unseen_reasons(table, known, other, roller) if other else ()))

        def shown(reason: str) -> str:
            # The reason for a die that is added ends in that die, as in "Bane (-1d4)".
            return UNSEEN if not unseen.isdisjoint((reason, reason.rpartition(" (")[0] or reason)) else reason

        return replace(
            self,
            modifiers=tuple(replace(part, reason=shown(part.reason)) for part in self.modifiers),
            advantage=tuple(dict.fromkeys(map(shown, self.advantage))),
            disadvantage=tuple(dict.fromkeys(map(shown, self.disadvantage))),
        )


@dataclass(frozen=True, slots=True)
class InitiativeRolled(RecordOnly):
    """A creature rolled for its place in the order."""

    type = "initiative.rolled"
    actor: str
    test: D20Test

    @override
    def redact(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        return replace(self, test=self.test.redact(before, self.actor, None))


@dataclass(frozen=True, slots=True, kw_only=True)
class AttackRolled(RecordOnly):
    """An attack hit or missed. Any `cover` is already in the number that it had to meet."""

    type = "attack.rolled"
    when_veiled = "sentence"
    actor: str
    target: str
    attack: str
    name: str
    test: D20Test
    outcome: Literal["miss", "hit", "critical"]
    is_opportunity: bool = False
    cover: str | None = None

    @override
    def redact(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        test = self.test.redact(before, self.actor, self.target)
        return replace(self, test=replace(test, against=None) if is_veiled(self.target, before) else test)


@dataclass(frozen=True, slots=True, kw_only=True)
class CheckRolled(RecordOnly):
    """An ability check or a saving throw, and what called for it. One that fails automatically has no `test`."""

    type = "check.rolled"
    when_veiled = "sentence"
    actor: str
    kind: Literal["check", "save"]
    label: str
    test: D20Test | None
    success: bool | None
    cause: str | None = None
    source: str | None = None
    """The creature whose trait, attack or spell set the DC."""
    secret: bool = False
    """The game master rolled it in private."""

    @override
    def as_players_see(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        return None if self.secret else RecordOnly.as_players_see(self, before, after)

    @override
    def redact(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        source = self.source or find_source(self.cause, before)
        is_hidden = source in hidden_ids(before)
        seen = replace(self, cause=None, source=None) if is_hidden else self
        if self.test is None or is_veiled(self.actor, before):
            return replace(seen, test=None)
        test = self.test.redact(before, self.actor, self.source, *([self.cause or ""] * is_hidden))
        return replace(seen, test=replace(test, against=None) if is_veiled(source, before) else test)


@dataclass(frozen=True, slots=True)
class ChanceRolled(RecordOnly):
    """A roll that is no test, no damage and no healing, such as a recharge."""

    type = "chance.rolled"
    actor: str
    label: str
    roll: Roll

    @override
    def redact(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        is_hidden = find_source(self.label, before) in hidden_ids(before)
        return replace(self, label=UNSEEN.capitalize()) if is_hidden else self


@dataclass(frozen=True, slots=True, kw_only=True)
class PowerUsed(RecordOnly):
    """A creature took a standard action, used a feature or an item, or cast a spell."""

    type = "power.used"
    when_veiled = "everything"
    actor: str
    power: str
    name: str
    kind: Literal["action", "feature", "spell"]
    targets: tuple[str, ...] = ()
    slot: int | None = None
    form: str | None = None
    place: tuple[Square, ...] = ()

    @override
    def redact(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        return replace(self, slot=None) if is_veiled(self.actor, before) else self


@dataclass(frozen=True, slots=True)
class Noted(RecordOnly):
    """Something came of a move that no other event tells, such as a spell being countered."""

    type = "outcome.noted"
    when_veiled = "everything"
    text: str
    owner: str | None = None
    """The creature whose slots or uses it tells of."""

    @override
    def redact(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        return None if is_veiled(self.owner, before) else self

    @override
    def creatures_named(self, table: EngineState) -> list[Creature]:
        return find_mentioned(self.text, table)


@dataclass(frozen=True, slots=True)
class RulingRequested(RecordOnly):
    """Something happened that the engine does not automate. `text` is its rule."""

    type = "ruling.requested"
    actor: str
    name: str
    text: str

    @override
    def redact(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        return None if find_source(self.name, before) in hidden_ids(before) else self


@dataclass(frozen=True, slots=True)
class Corrected(RecordOnly):
    """The events that follow are a GM's correction, and do not come from a rule."""

    type = "correction.made"
    target: str
    reason: str


@dataclass(frozen=True, slots=True)
class Rested(RecordOnly):
    """A creature finished a rest."""

    type = "rest.finished"
    actor: str
    length: Literal["short", "long"]


@dataclass(frozen=True, slots=True)
class HouseRuleApplied(EngineEvent):
    """A house rule applied to a roll or a move. One that was good for a single use is then spent."""

    type = "rule_override.used"
    id: str

    @override
    def apply(self, table: EngineState) -> EngineState:
        return table.replace(
            house_rules=tuple(it for it in table.house_rules if (it.id, it.scope) != (self.id, "one_time"))
        )

    @override
    def redact(self, before: EngineState, after: EngineState) -> EngineEvent | None:
        return None if before.encounter and before.encounter.turn.actor in hidden_ids(before) else self


def _unseen_reasons(table: EngineState, known: EngineState, bearer: str, other: str | None) -> Iterator[str]:
    """The names of a creature's effects that players do not know it to have, or that apply for a hidden reason."""
    if bearer not in known.creatures:
        return
    truly, seemingly = (GuardContext(it, it.creatures[bearer], it.creatures.get(other or "")) for it in (table, known))
    names = {borne.name for listed in sheet_in(known, seemingly.bearer).modifiers.values() for borne, _ in listed}
    for modifiers in sheet_in(table, truly.bearer).modifiers.values():
        for borne, modifier in modifiers:
            words = (*(word for choices in modifier.when for word in choices), *modifier.unless)
            if borne.name not in names or any((word in truly) != (word in seemingly) for word in words):
                yield borne.name
