"""SRD 5.1 as typed records. An `id` is the SRD name in kebab-case, and is unique within its kind."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from lanthorn.rules.terms import Ability, Condition, DamageType, Size, Skill


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """What every record has. `text` is the SRD's own prose."""

    id: str
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Damage:
    """Dice notation such as `1d6+2`, or a plain number, and the type that it deals."""

    dice: str
    type: DamageType


@dataclass(frozen=True, slots=True)
class Range:
    """Normal and long range in feet."""

    normal: int
    long: int


@dataclass(frozen=True, slots=True)
class Defense:
    """One damage type resisted, ignored or doubled.

    With `bypassed_by`, it holds only against weapon attacks that have none of those qualities.
    """

    type: DamageType
    bypassed_by: tuple[Literal["magical", "silvered", "adamantine"], ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class MonsterAttack:
    """The numbers in an attack's sentence.

    `damage` is what every hit deals. `ranged_damage`, `two_handed_damage` and a swarm's `half_strength_damage`
    replace it where the stat block says so. `rider` is the rest of the entry (a save, a grapple), or empty.
    """

    bonus: int
    is_spell: bool
    reach: int | None
    range: Range | None
    damage: tuple[Damage, ...]
    ranged_damage: tuple[Damage, ...] | None
    two_handed_damage: tuple[Damage, ...] | None
    rider: str
    half_strength_damage: tuple[Damage, ...] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class MonsterAction(Record):
    """An entry under Actions, Reactions or Legendary Actions. `usage` is a limit such as `Recharge 5-6`, or empty."""

    attack: MonsterAttack | None
    usage: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Monster(Record):
    """A stat block. `saves` and `skills` hold the printed bonuses only.

    `multiattack` lists each way of using Multiattack as action ids in order, one entry for each attack. What
    is no attack roll, such as Frightful Presence, is left to the Multiattack action's text.
    """

    size: Size
    type: str
    armor_class: int
    hit_points: int
    hit_dice: str
    speeds: Mapping[str, int]
    scores: Mapping[Ability, int]
    saves: Mapping[Ability, int]
    skills: Mapping[Skill, int]
    senses: Mapping[str, int]
    resistances: tuple[Defense, ...]
    vulnerabilities: tuple[Defense, ...]
    immunities: tuple[Defense, ...]
    condition_immunities: frozenset[Condition]
    challenge_rating: float
    xp: int
    traits: tuple[Record, ...]
    actions: tuple[MonsterAction, ...]
    multiattack: tuple[tuple[str, ...], ...]
    reactions: tuple[MonsterAction, ...] = ()
    legendary_actions: tuple[MonsterAction, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Equipment(Record):
    """Anything in the equipment chapter. Its cost and weight are for `bundle` pieces, and a pack has `contents`."""

    cost_in_copper: int
    weight: float
    group: str = ""
    bundle: int = 1
    contents: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Weapon(Equipment):
    """A weapon. `reach` is None for a ranged one, and `range` is None unless it is shot or thrown."""

    category: Literal["simple", "martial"]
    damage: Damage | None
    two_handed_damage: Damage | None
    reach: int | None
    range: Range | None
    properties: frozenset[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class Armor(Equipment):
    """Armour or a shield. `max_dexterity` is None where the whole modifier applies, and 0 where none of it does."""

    category: Literal["light", "medium", "heavy", "shield"]
    armor_class: int
    max_dexterity: int | None
    min_strength: int
    stealth_disadvantage: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Feature(Record):
    """A class or subclass feature. `parent_id` is set on an option of another feature, such as a fighting style."""

    class_id: str
    subclass_id: str | None
    level: int
    parent_id: str | None
    requires: tuple[str, ...] = ()
    """The ids of the spells and options that must come before it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ClassLevel:
    """A row of a class's table. `slots` counts from 1st level, and `spells_known` is 0 for a class that prepares."""

    slots: tuple[int, ...]
    cantrips_known: int
    spells_known: int
    columns: tuple[tuple[str, str], ...] = ()
    """The strength of each feature that grows with the level, such as `sneak attack` and `2d6`."""


@dataclass(frozen=True, slots=True)
class SubclassSpell:
    """A spell that a subclass adds from a level, to those who chose the feature `option_id` if there is one."""

    spell_id: str
    level: int
    option_id: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class CharacterClass(Record):
    """A class with its one subclass.

    `weapon_proficiencies` holds `simple`, `martial` and weapon ids; `armor_proficiencies` holds armour categories.
    `features` is every feature that comes without a choice, the subclass's included, by level.
    """

    hit_die: int
    saves: tuple[Ability, ...]
    weapon_proficiencies: frozenset[str]
    armor_proficiencies: frozenset[str]
    features: tuple[Feature, ...]
    subclass_id: str
    spellcasting_ability: Ability | None
    levels: tuple[ClassLevel, ...]
    subclass_spells: tuple[SubclassSpell, ...]
    subclass: Record
    skill_count: int
    skill_options: tuple[Skill, ...]
    tools: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Trait(Record):
    """A racial trait. `parent_id` is set on an option of another trait, such as one draconic ancestry."""

    race_ids: tuple[str, ...]
    parent_id: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Race(Record):
    """A race, or a subrace with its parent's traits folded in. `ability_bonuses` holds those that need no choice."""

    parent_id: str | None
    size: Size
    speed: int
    ability_bonuses: Mapping[Ability, int]
    traits: tuple[Trait, ...]
    weapon_proficiencies: frozenset[str]
    skills: frozenset[Skill]
    languages: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Feat(Record):
    """A feat, and the lowest scores that qualify for it."""

    minimum_scores: Mapping[Ability, int]


@dataclass(frozen=True, slots=True, kw_only=True)
class SkillDescription(Record):
    """What a skill covers, and the ability behind it."""

    ability: Ability


@dataclass(frozen=True, slots=True, kw_only=True)
class Spell(Record):
    """A spell. A cantrip's `level` is 0, and `text` opens with these fields as the book prints them."""

    level: int
    school: str
    casting_time: str
    range: str
    components: tuple[Literal["V", "S", "M"], ...]
    material: str | None
    duration: str
    concentration: bool
    ritual: bool
    class_ids: frozenset[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class MagicItem(Record):
    """A magic item. `parent_id` is set on one variety of another, such as a Potion of Greater Healing."""

    category: str
    rarity: str
    requires_attunement: bool
    parent_id: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Section(Record):
    """A part of the general rules. `text` is Markdown, and opens with its own heading."""

    chapter: str
