"""The steps that hold no other steps. Each is written with its own key first, as in `{damage: 8d6, type: fire}`."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field, StrictInt, StringConstraints

from lanthorn.rules.dnd5e.vocabulary.formulas import Formula
from lanthorn.rules.dnd5e.vocabulary.terms import Feet, Gait, Id, Many, Number, Prose, VocabularyModel, ZoneTerrain
from lanthorn.rules.terms import CreatureType, DamageType

Lasts = Annotated[
    str,
    StringConstraints(
        pattern=r"^(turn|(source|target)-(start|end)|forever|(\d{1,6}|\{[^{}]{1,60}\}) (round|minute|hour|day)s?)$"
    ),
]
"""A time such as `1 minute`; the rest of this `turn`; or to the start or end of the source's or target's next turn."""


class BaseStep(VocabularyModel):
    """One thing that a power does, to its targets unless `to` says otherwise."""

    key: ClassVar[str]
    to: Literal["target", "self", "source", "zone"] = "target"
    """`zone` is everyone inside the zone whose trigger this is."""


class DamageStep(BaseStep):
    """Damage, rolled once for all targets. With no `type` it is the attack's, and `form` is the one chosen."""

    key = "damage"
    damage: Formula
    type: DamageType | Literal["form"] | None = None
    drains: bool = False
    """The target's hit point maximum falls by as much, until a long rest."""
    leeches: Annotated[float, Field(ge=0, le=1)] = 0
    """The share of it that the user regains."""
    each: bool = False
    """It is rolled afresh for each target, as darts are."""


class HealStep(BaseStep):
    """Hit points regained."""

    key = "heal"
    heal: Formula
    shared: bool = False
    """The targets divide it, each in turn taking what it lacks, or the `amount` that the user names."""
    up_to: Annotated[float, Field(gt=0, le=1)] = 1
    """It heals no further than this share of the maximum."""


class TempHpStep(BaseStep):
    """Temporary hit points."""

    key = "temp_hp"
    temp_hp: Formula
    lapses: bool = False
    """What is left of them goes when the spell ends."""


class CureStep(BaseStep):
    """Ends conditions or lasting effects by id: all of them, or with `one` the first that is there.

    `disease` and `curse` also name whatever has that tag, and `concentration` is the target's hold on a spell.
    """

    key = "cure"
    cure: Many[Id]
    one: bool = False


class EndStep(BaseStep):
    """Ends the lasting effect whose trigger or power this is."""

    key = "end"
    end: Literal["this"]


class DispelStep(BaseStep):
    """Ends spells of up to this level, and higher ones on a check."""

    key = "dispel"
    dispel: Formula
    terrain: ZoneTerrain | None = None
    """It ends only the zones of this terrain that its area touches, and makes no check."""


class CounterStep(BaseStep):
    """Stops the spell being cast if it is of up to this level, and a higher one on a check."""

    key = "counter"
    counter: Formula


class PushStep(BaseStep):
    """Moves the target this many feet straight away from the user, or toward it if negative."""

    key = "push"
    push: Formula


class DriftStep(BaseStep):
    """Moves the zone whose trigger this is so many feet away from its maker."""

    key = "drift"
    drift: Feet


class TeleportStep(BaseStep):
    """Puts the target on the square aimed at."""

    key = "teleport"
    teleport: Literal["there"]


class StrikeStep(BaseStep):
    """Weapon attacks: one by id, or the best of a kind. With no target they can be made later in the turn."""

    key = "strike"
    strike: Many[Id]
    """Attack ids, or `melee`, `ranged` or `any`."""
    times: Annotated[StrictInt, Field(ge=1, le=20)] = 1


class GainStep(BaseStep):
    """Something for the rest of this turn. A `spell` takes no action, and `movement` is for another's turn."""

    key = "gain"
    gain: Literal["dash", "disengage", "action", "spell", "movement", "follow-up"]
    share: Annotated[float, Field(gt=0, le=1)] = 1
    """Of its speed, for `movement`."""


class ActStep(BaseStep):
    """Does what a standard action does, such as `dash` or `hide`."""

    key = "act"
    act: Id


class AttemptStep(BaseStep):
    """The standard actions that have rules of their own."""

    key = "attempt"
    attempt: Literal["hide", "search", "escape", "release"]


class RestoreStep(BaseStep):
    """Gives back uses of a pool, or takes them if negative. `slot` is the spell slot of the power's level."""

    key = "restore"
    restore: Id
    amount: Formula = 1


class RecoverStep(BaseStep):
    """Regains spent slots below 6th level, up to this many levels: the highest first, from the `slot` named."""

    key = "recover"
    recover: Formula


class TransformStep(BaseStep):
    """Turns the target into the monster named as the `form`, until that form drops to 0 hit points."""

    key = "transform"
    transform: Many[CreatureType]
    max_cr: Formula | float | None = None
    """As in a filter. Without one, the target's own level or challenge rating."""
    gaits: dict[Gait, Number] = {}
    """The level needed for a form that has each of these speeds."""
    keeps_mind: bool = False
    lasts: Lasts | None = None


class BecomeStep(BaseStep):
    """Kills the target, drops it to 0 hit points, stabilises or raises it, or takes it out of the fight."""

    key = "become"
    become: Literal["dead", "dropped", "stable", "alive", "fled", "surrendered"]
    within: Lasts | None = None
    """The longest that someone who is raised can have been dead."""


class ExhaustStep(BaseStep):
    """Levels of exhaustion gained, or lost if negative."""

    key = "exhaust"
    exhaust: Number


class SwayStep(BaseStep):
    """In a trigger, changes what was about to happen. To `cancel` a drop is to stay at 1 hit point."""

    key = "sway"
    sway: Literal["advantage", "disadvantage", "reroll", "succeed", "halve", "cancel"]


class DecoyStep(BaseStep):
    """In an `is-attacked` trigger, turns the attack on a false target with this armour class."""

    key = "decoy"
    decoy: Formula


class AdjustStep(BaseStep):
    """In a trigger, adds to the roll or the damage that was about to count."""

    key = "adjust"
    adjust: Formula


class RulingStep(BaseStep):
    """Asks the game master for a ruling: on these words, or on the whole `text` of the spell or feature."""

    key = "ruling"
    ruling: Prose
