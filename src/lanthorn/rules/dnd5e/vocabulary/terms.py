"""The word lists of the vocabulary, and the base of its records."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    StrictInt,
    StringConstraints,
    model_serializer,
)

from lanthorn import limits
from lanthorn.rules.terms import Ability, Condition, DamageType, School, Skill
from lanthorn.schema import STORABLE, StrictModel

T = TypeVar("T")

Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9:-]*$", max_length=120)]
Name = Annotated[str, StringConstraints(max_length=limits.TITLE), STORABLE]
Prose = Annotated[str, StringConstraints(max_length=20_000), STORABLE]
Feet = Annotated[StrictInt, Field(ge=0, le=10_000_000)]
Number = Annotated[StrictInt, Field(ge=-100_000, le=100_000)]
Many = Annotated[tuple[T, ...], BeforeValidator(lambda given: (given,) if isinstance(given, str) else given)]
"""A list, in which a single word needs no brackets."""

Cost = Literal["action", "attack", "bonus_action", "reaction", "legendary", "time", "free"]
"""`attack` stands in for one attack of the Attack action, and `time` is too long for a fight."""

Subject = (
    Ability
    | Literal[
        "attack", "attacked", "check", "save", "damage", "healing", "healed",
        "armor_class", "speed", "max_hp", "spell_dc", "attacks", "critical_range", "critical_dice",
    ]
)  # fmt: skip
"""What a modifier changes. `attacked` is attacks against the bearer, and `healed` the healing that it receives."""

Edge = Literal["advantage", "disadvantage", "critical", "fail", "maximum"]

Outfit = Literal["armored", "heavy-armor", "shield", "noisy-armor", "untrained-armor", "metal-armor", "small"]
"""Guard words that are true of a sheet whatever is going on, such as the armour that is worn."""

Tag = Literal[
    "attack", "check", "save", "initiative", "death", "concentration", "proficient", "half-on-success",
    "melee", "ranged", "long-range", "opportunity", "critical", "advantage", "disadvantage", "knock-out",
    "weapon", "melee-weapon", "ranged-weapon", "unarmed", "monk-weapon", "one-handed", "both-hands", "off-hand",
    "ammunition", "finesse", "heavy", "light", "loading", "reach", "thrown", "two-handed", "versatile",
    "unwieldy", "single-attack", "magical", "silvered", "adamantine",
    "spell", "cantrip", "harmful", "disease", "turning", "short-rest", "long-rest", "hit-dice",
    "curse", "sparing", "destroying", "repeated", "unseen",
]  # fmt: skip
"""Guard words for one roll or hit. Its ability, skill, damage types, school and conditions are tags too.

A `sparing` hit leaves 1 hit point, and a `destroying` one kills whoever it brings to 0. A spell's damage is `repeated`
from its second hit on.
"""

Position = Literal[
    "close", "threatened", "ally-beside-other", "sees-other", "seen-by-other", "other-is-source", "other-is-foe",
    "other-is-self", "source-in-sight", "this-weapon", "own-turn", "attack-action", "in-fight", "first-round",
    "able", "sunlight", "shadow", "clear-to-flee",
    "other-sides-with-source", "other-sees-truly", "holds-nobody", "first-attack", "unhurried", "follows-up",
]  # fmt: skip
"""Guard words that are read from the engine's state when a rule asks.

One who `sees-truly` has blindsight or truesight in range. A caster `holds-nobody` when its concentration keeps no
effect on anyone else who is up. One who is `unhurried` has moved no more than half its speed this turn. An attack
`follows-up` when its target is beside another on whom the bearer has gained a `follow-up` this turn.
"""

Circumstance = Ability | Skill | DamageType | Condition | School | Outfit | Tag | Position

Faculty = Literal[
    "actions", "reactions", "movement", "speech", "casting", "concentration", "sight", "healing",
    "being-seen", "being-noticed", "harming-source", "nearing-source", "provoking", "attacking", "hiding",
    "bolstering", "presence", "second-action", "second-attack",
]  # fmt: skip
"""What an effect can take away.

Without `presence` a creature can neither reach nor be reached. Without `second-action` it has an action or a bonus
action, but not both.
"""

RuleException = Literal[
    "evasion", "elusive", "off-hand-modifier", "hasted-action", "readied", "endless-reactions", "lingering",
    "shares-space", "passes-creatures", "passes-larger", "ignores-difficult-ground", "ignores-armor-weight",
    "sees-invisible", "sees-in-magical-darkness", "hides-behind-creatures", "casts-in-any-shape", "strength-as-floor",
]  # fmt: skip
"""An exception to a general rule that an effect can allow."""

Moment = Literal[
    "initiative", "turn-start", "turn-end", "moves", "enters", "casts", "is-targeted", "rests", "ends",
    "attacks", "is-attacked", "would-miss", "would-hit", "would-be-hit", "hits", "has-hit", "is-hit", "is-missed",
    "has-attacked", "would-fail", "would-be-hurt", "is-hurt", "would-drop", "fells", "dies", "heals",
    "has-cast", "would-die", "decoy-is-hit",
]  # fmt: skip
"""When a trigger can fire. What `hits` deals joins the attack's damage, and `has-hit` comes after it has landed.

`would-die` is being killed outright, by a huge blow or with no damage at all.
"""

Whose = Literal["self", "ally", "foe", "other", "anyone"]
"""Who counts, seen from the bearer. A creature is its own ally."""

Sense = Literal["darkvision", "blindsight", "tremorsense", "truesight"]
Gait = Literal["walk", "fly", "swim", "climb", "burrow"]
ZoneTerrain = Literal["difficult", "obscured", "dark", "lit"]
Status = Literal["up", "dying", "stable", "dead"]
Habit = Literal["ask", "always", "never"]


class VocabularyModel(StrictModel):
    """A record of the vocabulary. It is written out without its defaults, as its author would write it."""

    model_config = ConfigDict(defer_build=True)

    # With a return type, pydantic would describe that in OpenAPI in place of the record's own fields.
    @model_serializer(mode="wrap")
    def _without_defaults(self, write: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]  # noqa: ANN202
        fields = type(self).model_fields
        written: dict[str, Any] = write(self)
        return {name: value for name, value in written.items() if getattr(self, name) != fields[name].default}


Tags = frozenset[str]
NO_TAGS: Tags = frozenset()
