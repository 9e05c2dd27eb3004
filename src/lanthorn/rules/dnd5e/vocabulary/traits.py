"""The schema of an effect's passive parts: modifiers, limited uses, proficiencies, spellcasting and metamagic."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from lanthorn.rules.dnd5e.vocabulary.formulas import Formula
from lanthorn.rules.dnd5e.vocabulary.guards import Guard
from lanthorn.rules.dnd5e.vocabulary.terms import (
    Edge,
    Feet,
    Gait,
    Id,
    Many,
    Name,
    Number,
    Sense,
    Subject,
    VocabularyModel,
)
from lanthorn.rules.terms import Ability, Condition, DamageType, Skill

SpellLevel = Annotated[StrictInt, Field(ge=0, le=9)]
Recharge = Literal["turn", "short", "long", "never"] | Annotated[StrictInt, Field(ge=2, le=6)]
"""When uses come back. A number is the lowest face of a d6, rolled as each turn starts, that brings them back."""


class Modifier(Guard):
    """Changes a roll or a statistic."""

    to: Many[Subject]
    add: Formula = 0
    type: DamageType | None = None
    """Of dice added to damage. Without one they deal what the rest does."""
    at_least: Formula | None = None
    """A floor under a statistic, under damage, or under the d20 of a roll."""
    times: Annotated[float, Field(ge=0, le=100)] = 1
    edge: Edge | None = None
    reroll: Annotated[StrictInt, Field(ge=0, le=19)] = 0
    """A die that shows this or less is rolled again, once."""
    once: bool = False
    """The lasting effect ends when this has applied."""


class EdgeRule(Guard):
    """An edge on one step's roll, for the targets that its guard admits as the other."""

    edge: Literal["advantage", "disadvantage"]


class Ward(Guard):
    """Keeps conditions off the bearer when the guard admits their cause. Whoever imposes them is the other."""

    against: Many[Condition]


class Uses(VocabularyModel):
    """A pool that powers spend. It has its effect's id unless given one, and a later pool replaces an earlier."""

    count: Formula = 1
    recharge: Recharge = "long"
    id: Id | None = None
    name: Name = ""


class GrantedSpell(VocabularyModel):
    """A spell that comes with a feature, a race or an item."""

    spell: Id
    from_level: Number = 0
    uses: Literal["slots", "at-will"] | Annotated[StrictInt, Field(ge=1, le=100)] = "slots"
    """A number is so many times between rests."""
    recharge: Literal["short", "long"] = "long"
    slot: SpellLevel | None = None
    """The level that it is cast at when it needs no slot."""
    with_a_slot: bool = False
    """Each of its uses spends a slot as well."""


class Spellcasting(VocabularyModel):
    """How a creature casts. `dc`, `attack`, `level` and `slots` are for a stat block, which prints them."""

    ability: Ability
    prepares: Literal["list", "book"] | None = None
    rituals: bool = False
    recharge: Literal["short", "long"] = "long"
    dc: Number | None = None
    attack: Number | None = None
    level: Number | None = None
    slots: tuple[Number, ...] = Field(default=(), max_length=9)


class Grants(VocabularyModel):
    """Training, senses, speeds and spells."""

    skills: Many[Skill] = ()
    expertise: Many[Skill] = ()
    saves: Many[Ability] = ()
    weapons: Many[Id] = ()
    armor: Many[Literal["light", "medium", "heavy", "shield"]] = ()
    tools: Many[Id] = ()
    languages: Many[Id] = ()
    scores: Mapping[Ability, Number] = {}
    """Increases for good, which final scores already include."""
    senses: Mapping[Sense, Feet] = {}
    speeds: Mapping[Gait, Feet | Literal["walk"]] = {}
    spells: tuple[GrantedSpell, ...] = ()


class Unarmored(VocabularyModel):
    """Another way to work out armour class when no armour is worn."""

    base: Number = 10
    abilities: Many[Ability] = ("dex",)
    with_shield: bool = True


class WeaponChange(Guard):
    """Changes the weapons whose tags or ids its guard admits."""

    die: Formula | None = None
    """Replaces the damage dice, if it is better."""
    ability: Ability | Literal["spellcasting"] | None = None
    """Replaces the ability, if it is better."""
    bonus: Formula = 0
    magical: bool = False


class Alteration(Guard):
    """Changes a spell as it is cast. One that is `offered` applies only when the caster asks for it."""

    offered: bool = True
    spend: Id | None = None
    price: Formula = 1
    combines: bool = False
    """It can go with another that is asked for."""
    highest_slot: SpellLevel = 9
    range: Feet | None = None
    farther: bool = False
    """Twice the range, and 30 feet for a touch."""
    longer: bool = False
    """Twice the duration, up to a day."""
    quickens: bool = False
    silent: bool = False
    twins: bool = False
    heightens: bool = False
    """The first foe has disadvantage on its first save."""
    spares: Formula = 0
    """So many of the caster's side succeed on their saves."""
    wholly: bool = False
    """Those spared take no damage."""
    grazes: bool = False
    """A successful save still takes half of the damage."""
    rerolls: Formula = 0
    """Up to so many low damage dice are rolled again."""
    maximizes: bool = False


class Escape(VocabularyModel):
    """How to break free with an action. With no `dc`, it is a contest against the holder's Athletics."""

    dc: Formula | None = None
    checks: Many[Skill | Ability] = ("athletics", "acrobatics")
