"""The base statistics that a sheet starts from. Characters and monsters share them, so no rule tells them apart."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lanthorn.rules.dnd5e.content.items import Item
from lanthorn.rules.dnd5e.state.active_effects import ActiveEffect
from lanthorn.rules.dnd5e.state.builds import Overrides
from lanthorn.rules.dnd5e.vocabulary.effects import Effect
from lanthorn.rules.dnd5e.vocabulary.records import AttackRule, Homebrew
from lanthorn.rules.number_parts import Parts
from lanthorn.rules.srd.records import Record
from lanthorn.rules.terms import Ability, CreatureType, Size


@dataclass(frozen=True, slots=True, eq=False)
class SourcedEffect:
    """An effect that a creature bears, under the id and name of the feature, item or spell that gives it."""

    id: str
    name: str
    effect: Effect
    text: str = ""
    active: ActiveEffect | None = None
    item: Item | None = None


@dataclass(frozen=True, slots=True)
class CarriedItem:
    """An item that a character carries: how many, and whether it is equipped or attuned."""

    item: Item
    quantity: int
    equipped: bool
    attuned: bool


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class BaseStats:
    """A creature before its effects are counted. `printed` has a stat block's numbers, keyed as overrides are."""

    description: str
    level: int
    proficiency: int
    size: Size
    type: CreatureType
    scores: Mapping[Ability, Parts]
    features: Mapping[str, Record]
    borne: tuple[SourcedEffect, ...]
    overrides: Overrides
    printed: Mapping[str, int] = field(default_factory=dict)

    hit_die: int = 0
    hit_point_rolls: tuple[int, ...] = ()
    gear: tuple[CarriedItem, ...] = ()
    counts_ammunition: bool = False
    slots: tuple[int, ...] = ()
    known: tuple[str, ...] = ()
    """Cantrips, and the spells that it knows or has in its book."""
    prepared: tuple[str, ...] = ()
    always_prepared: tuple[str, ...] = ()
    homebrew: Homebrew | None = None

    challenge_rating: float | None = None
    xp: int = 0
    attacks: Mapping[str, AttackRule] = field(default_factory=dict)
    multiattack: tuple[tuple[str, ...], ...] = ()
    legendary_actions: int = 0
