"""Active effects and conditions on a creature: where each came from, how strong it is, and when it ends."""

from dataclasses import dataclass
from typing import Annotated, Literal

from lanthorn.rules.dnd5e.state.builds import MonsterBuild
from lanthorn.rules.dnd5e.vocabulary.effects import Effect
from lanthorn.schema import SelfValidating

Square = tuple[int, int]


@dataclass(frozen=True, slots=True, kw_only=True)
class Potency:
    """The numbers that a power takes from its user, fixed at the moment of use. `slot` is None unless it has one."""

    level: int = 0
    mod: int = 0
    dc: int = 10
    attack: int = 0
    slot: int | None = None
    up: int = 0
    amount: int = 0
    tags: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Expiry:
    """When an effect ends: the first start or end of a creature's turn once the clock has reached `round`."""

    edge: Literal["start", "end"]
    of: str
    round: int


@dataclass(frozen=True, slots=True)
class AssumedForm:
    """A form that a creature has taken, as by Wild Shape, and the hit points of its own body meanwhile."""

    build: MonsterBuild
    keeps_mind: bool
    own_hp: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ActiveEffect:
    """A condition or a lasting effect. It holds its own rules, so a later fix to a spell cannot change the past."""

    key: int
    id: str
    name: str
    effect: Annotated[Effect, SelfValidating(Effect)]
    source: str | None = None
    potency: Potency | None = None
    expires: Expiry | None = None
    concentration: bool = False
    """Whether this effect is the caster's concentration on the spell."""
    sustained: bool = False
    """Whether the effect ends with its source's concentration."""
    tether: int | None = None
    """For a grapple or the like, how far away its source can be and still hold on."""
    place: tuple[Square, ...] = ()
    form: str | None = None
    disguise: AssumedForm | None = None
    at: Square | None = None
    """The square of the thing that the effect conjured."""
    leash: int | None = None
    """How far away its source can be before the effect ends."""
    tallies: tuple[tuple[str, int], ...] = ()
    bolsters: bool = False
    """Whether the bearer's temporary hit points end with this effect."""

    @property
    def tally(self) -> int:
        """The sum of the effect's tallies."""
        return sum(count for _, count in self.tallies)

    @property
    def afflictions(self) -> list[str]:
        """Which of the tags `disease` and `curse` the effect has."""
        return [tag for tag in self.potency.tags if tag in ("disease", "curse")] if self.potency else []
