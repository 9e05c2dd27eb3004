"""Events that record a roll or an action, and change nothing by themselves."""

from dataclasses import dataclass
from typing import Literal

from typing_extensions import override

from lanthorn.rules.dice import Roll
from lanthorn.rules.dnd5e.events.base import EngineEvent
from lanthorn.rules.dnd5e.sheets import Parts
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.engine_state import EngineState


@dataclass(frozen=True, slots=True, kw_only=True)
class D20Test:
    """A d20 with its modifiers, the number to meet, and the reasons for any advantage or disadvantage."""

    roll: Roll
    modifiers: Parts
    total: int
    against: int | None
    advantage: tuple[str, ...] = ()
    disadvantage: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class InitiativeRolled(EngineEvent):
    """A creature rolled for its place in the order."""

    type = "initiative.rolled"
    actor: str
    test: D20Test


@dataclass(frozen=True, slots=True, kw_only=True)
class AttackRolled(EngineEvent):
    """An attack hit or missed. Any `cover` is already in the number that it had to meet."""

    type = "attack.rolled"
    actor: str
    target: str
    attack: str
    name: str
    test: D20Test
    outcome: Literal["miss", "hit", "critical"]
    is_opportunity: bool = False
    cover: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class CheckRolled(EngineEvent):
    """An ability check or a saving throw, and what called for it. One that fails automatically has no `test`."""

    type = "check.rolled"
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


@dataclass(frozen=True, slots=True)
class ChanceRolled(EngineEvent):
    """A roll that is no test, no damage and no healing, such as a recharge."""

    type = "chance.rolled"
    actor: str
    label: str
    roll: Roll


@dataclass(frozen=True, slots=True, kw_only=True)
class PowerUsed(EngineEvent):
    """A creature took a standard action, used a feature or an item, or cast a spell."""

    type = "power.used"
    actor: str
    power: str
    name: str
    kind: Literal["action", "feature", "spell"]
    targets: tuple[str, ...] = ()
    slot: int | None = None
    form: str | None = None
    place: tuple[Square, ...] = ()


@dataclass(frozen=True, slots=True)
class Noted(EngineEvent):
    """Something came of a move that no other event tells, such as a spell being countered."""

    type = "outcome.noted"
    text: str
    owner: str | None = None
    """The creature whose slots or uses it tells of."""


@dataclass(frozen=True, slots=True)
class RulingRequested(EngineEvent):
    """Something happened that the engine does not automate. `text` is its rule."""

    type = "ruling.requested"
    actor: str
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Corrected(EngineEvent):
    """The events that follow are a GM's correction, and do not come from a rule."""

    type = "correction.made"
    target: str
    reason: str


@dataclass(frozen=True, slots=True)
class Rested(EngineEvent):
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
