"""The schema of spells, items, backgrounds, feats and stat blocks, for both the SRD's and homebrew."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StrictInt

from lanthorn.errors import DiceError
from lanthorn.rules.dice import parse
from lanthorn.rules.dnd5e.vocabulary.effects import Effect, Power, Steps
from lanthorn.rules.dnd5e.vocabulary.guards import Guard
from lanthorn.rules.dnd5e.vocabulary.steps import Lasts
from lanthorn.rules.dnd5e.vocabulary.terms import (
    Circumstance,
    Feet,
    Gait,
    Id,
    Many,
    Number,
    Prose,
    Sense,
    VocabularyModel,
)
from lanthorn.rules.dnd5e.vocabulary.traits import SpellLevel, Uses
from lanthorn.rules.srd.records import Damage, Defense, Range
from lanthorn.rules.terms import Ability, Condition, CreatureType, DamageType, School, Size, Skill
from lanthorn.schema import Count, SelfValidating, Title

Score = Annotated[StrictInt, Field(ge=1, le=30)]


def _rollable(damage: Damage) -> Damage:
    try:
        parse(damage.dice)
    except DiceError as error:
        raise ValueError(f"{damage.dice!r} cannot be rolled. {error}") from error
    return damage


Damages = tuple[Annotated[Damage, AfterValidator(_rollable)], ...]


class Upcast(VocabularyModel):
    """How long a spell lasts from a higher slot. It needs no concentration if this says so."""

    duration: Lasts
    concentration: bool = True


class SpellRule(Power):
    """A spell. One with no steps shows its text and asks for a ruling."""

    name: Title
    text: Prose = ""
    level: SpellLevel
    school: School
    ritual: bool = False
    components: Many[Literal["V", "S", "M"]] = ()
    classes: Many[Id] = ()
    takes: Prose = ""
    """A casting time longer than an action, such as `10 minutes`."""
    partial: Prose = ""
    """What of it is left to the game master."""
    upcast: Mapping[int, Upcast] = {}
    """By the lowest slot level from which each holds."""

    def from_slot(self, slot: int) -> "SpellRule":
        """The spell as it is cast from a slot of that level."""
        if not (reached := [level for level in self.upcast if level <= slot]):
            return self
        higher = self.upcast[max(reached)]
        concentration = self.concentration and higher.concentration
        return self.model_copy(update={"duration": higher.duration, "concentration": concentration})


class ItemRule(VocabularyModel):
    """What an item does. `base` is the weapon or armour that it is a kind of, and `bonus` is its magic plus."""

    name: Prose = ""
    text: Prose = ""
    base: Id | None = None
    weight: Annotated[float, Field(ge=0, le=100_000)] | None = None
    cost_in_copper: Count | None = None
    bonus: Number = 0
    tags: Many[Circumstance] = ()
    attunement: bool = False
    consumable: bool = False
    effect: Effect | None = None
    treasure: bool | None = None
    """Whether it sells for its full value, as gems and art objects do. By default an item with no rules does."""


class Background(VocabularyModel):
    """Where a character comes from. `languages` is how many they choose."""

    name: Title
    text: Prose = ""
    skills: Many[Skill] = ()
    tools: Many[Id] = ()
    languages: Annotated[StrictInt, Field(ge=0, le=10)] = 0
    equipment: Mapping[Id, Count] = {}
    copper: Count = 0
    effect: Effect | None = None


class FeatRule(VocabularyModel):
    """A feat, and the lowest scores that qualify for it."""

    name: Title
    text: Prose = ""
    minimum_scores: Mapping[Ability, Score] = {}
    effect: Effect | None = None


class Homebrew(VocabularyModel):
    """A character's own copies of records that the SRD lacks."""

    backgrounds: Mapping[Id, Background] = {}
    feats: Mapping[Id, FeatRule] = {}
    items: Mapping[Id, ItemRule] = {}
    spells: Mapping[Id, SpellRule] = {}


class AttackRule(Guard):
    """An attack in a stat block. `hit` is what a hit does besides its damage, and the guard limits its targets."""

    name: Title
    text: Prose = ""
    bonus: Number
    reach: Feet | None = None
    range: Range | None = None
    damage: Damages = ()
    ranged_damage: Damages | None = None
    two_handed_damage: Damages | None = None
    half_strength_damage: Damages | None = None
    tags: Many[Circumstance] = ("weapon",)
    uses: Uses | None = None
    hit: Steps = ()
    holds: Number = 0
    """How many it can keep hold of. With that many held, it can be made only on them."""


class StatBlock(VocabularyModel):
    """A monster. `features` has its traits, its other actions, its reactions and its legendary actions."""

    name: Title
    size: Size = "medium"
    type: CreatureType = "monstrosity"
    armor_class: Annotated[StrictInt, Field(ge=0, le=100)]
    hit_points: Annotated[StrictInt, Field(ge=1, le=100_000)]
    speeds: Mapping[Gait, Annotated[StrictInt, Field(ge=0, le=500)]] = {"walk": 30}
    scores: Mapping[Ability, Score] = {}
    saves: Mapping[Ability, Number] = {}
    skills: Mapping[Skill, Number] = {}
    senses: Mapping[Sense, Feet] = {}
    resistances: Many[DamageType | Defense] = ()
    vulnerabilities: Many[DamageType | Defense] = ()
    immunities: Many[DamageType | Defense] = ()
    condition_immunities: Many[Condition] = ()
    challenge_rating: Annotated[float, Field(ge=0, le=30)] = 0
    xp: Count = 0
    attacks: Mapping[Id, AttackRule] = {}
    multiattack: tuple[tuple[Id, ...], ...] = ()
    """Each way of using Multiattack, as the ids of its attacks and features in order."""
    features: Mapping[Id, Effect] = {}
    legendary_actions: Annotated[StrictInt, Field(ge=0, le=20)] = 0


# As the fields of other shapes.
HeldHomebrew = Annotated[Homebrew, SelfValidating(Homebrew)]
HeldStatBlock = Annotated[StatBlock, SelfValidating(StatBlock)]
