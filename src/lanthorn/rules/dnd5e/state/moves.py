"""Moves: the requests that the engine accepts. Each has its own `do`, which tells it apart when stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pydantic import Field

from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.battlefield import Battlefield
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.dnd5e.vocabulary.terms import Status
from lanthorn.rules.terms import Ability, Condition, DamageType, Skill

Side = Literal["party", "foes"]


@dataclass(frozen=True, slots=True)
class Strike:
    """One attack with a weapon or from a stat block. `using` names features opted into, and `slot` is a smite's."""

    actor: str
    attack: str
    target: str
    two_handed: bool = False
    off_hand: bool = False
    using: tuple[str, ...] = ()
    slot: int | None = None
    knock_out: bool = False
    edge: Literal["advantage", "disadvantage"] | None = None
    """The game master's ruling, which counts beside whatever the rules give."""
    do: Literal["attack"] = "attack"


@dataclass(frozen=True, slots=True)
class Multiattack:
    """Every attack of the first routine that can be made. The last target takes those left over."""

    actor: str
    targets: tuple[str, ...]
    using: tuple[str, ...] = ()
    do: Literal["multiattack"] = "multiattack"


@dataclass(frozen=True, slots=True)
class Use:
    """A standard action such as `dash` or `grapple`, a feature, an item or a monster's action."""

    actor: str
    feature: str
    targets: tuple[str, ...] = ()
    at: Square | None = None
    form: str | None = None
    amount: int | None = None
    slot: int | None = None
    using: tuple[str, ...] = ()
    do: Literal["use"] = "use"


@dataclass(frozen=True, slots=True)
class Cast:
    """A spell, from the lowest slot that will do unless `slot` says. `targets` has an entry for each dart or ray."""

    actor: str
    spell: str
    targets: tuple[str, ...] = ()
    at: Square | None = None
    form: str | None = None
    slot: int | None = None
    ritual: bool = False
    using: tuple[str, ...] = ()
    do: Literal["cast"] = "cast"


@dataclass(frozen=True, slots=True)
class Walk:
    """Move to a square by the shortest path."""

    actor: str
    to: Square
    do: Literal["move"] = "move"


@dataclass(frozen=True, slots=True)
class Stand:
    """Get up from prone."""

    actor: str
    do: Literal["stand"] = "stand"


@dataclass(frozen=True, slots=True)
class EndTurn:
    """End this turn and start the next."""

    actor: str
    do: Literal["end_turn"] = "end_turn"


TurnMove = Strike | Multiattack | Use | Cast | Walk | Stand | EndTurn
"""A move that a creature chooses to make."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Check:
    """An ability check or a saving throw. `advantage` and `disadvantage` name the game master's reasons.

    With a `cost` it is an improvised action, and `against` has tags such as `poison` or `magical`. A
    check with a `tool`, such as `thieves-tools`, adds the proficiency bonus of someone who is trained in it.
    """

    actor: str
    kind: Literal["check", "save"] = "check"
    ability: Ability | None = None
    skill: Skill | None = None
    dc: int | None = None
    advantage: tuple[str, ...] = ()
    disadvantage: tuple[str, ...] = ()
    against: tuple[str, ...] = ()
    cost: Literal["action", "bonus_action", "free"] | None = None
    tool: str | None = None
    do: Literal["check"] = "check"

    def with_edge(self, edge: Literal["advantage", "disadvantage"] | None, reason: str) -> "Check":
        """The same check with advantage or disadvantage for that reason, or as it is."""
        if edge == "advantage":
            return replace(self, advantage=(*self.advantage, reason))
        return replace(self, disadvantage=(*self.disadvantage, reason)) if edge else self


@dataclass(frozen=True, slots=True)
class DeathSave:
    """A death saving throw outside the turn order."""

    actor: str
    do: Literal["death_save"] = "death_save"


@dataclass(frozen=True, slots=True)
class Hurt:
    """Damage from the game master. It counts as an unsilvered weapon's, and with no `type` nothing resists it."""

    target: str
    amount: int
    type: DamageType | None = None
    magical: bool = False
    do: Literal["damage"] = "damage"


@dataclass(frozen=True, slots=True)
class Heal:
    """Hit points, or temporary ones, from the game master."""

    target: str
    amount: int
    temporary: bool = False
    do: Literal["heal"] = "heal"


@dataclass(frozen=True, slots=True, kw_only=True)
class Hazard:
    """A trap, a fall or the like. It deals `dice` of damage, a `condition` or both, unless a `save` is made."""

    targets: tuple[str, ...]
    reason: str
    dice: str | None = None
    type: DamageType | None = None
    save: Ability | None = None
    dc: int | None = None
    half_on_save: bool = False
    condition: Condition | None = None
    rounds: int | None = None
    """How long the condition lasts."""
    do: Literal["hazard"] = "hazard"


@dataclass(frozen=True, slots=True)
class RolledHeal:
    """Healing that the game master gives as dice."""

    targets: tuple[str, ...]
    dice: str
    do: Literal["rolled_heal"] = "rolled_heal"


@dataclass(frozen=True, slots=True)
class SetCondition:
    """Add or remove a condition, or a level of exhaustion. One that is added may have a source and a duration."""

    target: str
    condition: Condition
    present: bool
    source: str | None = None
    rounds: int | None = None
    do: Literal["condition"] = "condition"


@dataclass(frozen=True, slots=True, kw_only=True)
class Correct:
    """Set whatever is given, past every rule. `left` is by pool, and `end` has the ids of lasting effects."""

    target: str
    reason: str = ""
    hp: int | None = None
    temp_hp: int | None = None
    status: Status | None = None
    exhaustion: int | None = None
    at: Square | None = None
    left: Mapping[str, int] = field(default_factory=dict, hash=False)
    end: tuple[str, ...] = ()
    do: Literal["correct"] = "correct"


@dataclass(frozen=True, slots=True)
class PlaceToken:
    """Put a creature's counter on a square."""

    target: str
    at: Square
    do: Literal["place"] = "place"


@dataclass(frozen=True, slots=True)
class SetInitiative:
    """Give a creature the place in the order that this number earns."""

    target: str
    initiative: int
    do: Literal["initiative"] = "initiative"


@dataclass(frozen=True, slots=True)
class Conceal:
    """Hide a monster from the players, or show it to them."""

    target: str
    hidden: bool
    do: Literal["conceal"] = "conceal"


@dataclass(frozen=True, slots=True)
class Rebuild:
    """Replace a character's build, as after a level-up. Hit points rise and fall with their maximum."""

    target: str
    build: CharacterBuild
    do: Literal["rebuild"] = "rebuild"


@dataclass(frozen=True, slots=True)
class Rest:
    """Those named rest together. `hit_dice` says how many each spends on a short one."""

    actors: tuple[str, ...]
    length: Literal["short", "long"]
    hit_dice: Mapping[str, int] = field(default_factory=dict, hash=False)
    do: Literal["rest"] = "rest"


@dataclass(frozen=True, slots=True)
class Wait:
    """Time passes outside a fight. A round is six seconds."""

    rounds: int
    do: Literal["wait"] = "wait"


@dataclass(frozen=True, slots=True)
class StartEncounter:
    """Begin a fight. With no initiative, the order is as listed and the first turn has already begun."""

    positions: tuple[tuple[str, Square], ...]
    battlefield: Battlefield = field(default_factory=Battlefield)
    roll_initiative: bool = True
    surprised: tuple[str, ...] = ()
    initiative: Mapping[str, int] = field(default_factory=dict, hash=False)
    """Fixed initiatives by creature id, for those who do not roll."""
    do: Literal["start_encounter"] = "start_encounter"


@dataclass(frozen=True, slots=True)
class JoinEncounter:
    """Someone arrives in a fight that is on, and rolls for their place in the order unless it is given."""

    actor: str
    at: Square
    initiative: int | None = None
    do: Literal["join_encounter"] = "join_encounter"


@dataclass(frozen=True, slots=True)
class EndEncounter:
    """Close the fight. If the party has won, it earns the experience of the foes that it overcame."""

    winner: Side | None
    do: Literal["end_encounter"] = "end_encounter"


GmMove = (
    Check | DeathSave | Hurt | Heal | Hazard | RolledHeal | SetCondition | Correct | Rebuild | Rest | Wait
    | StartEncounter | JoinEncounter | EndEncounter | PlaceToken | SetInitiative | Conceal
)  # fmt: skip
"""A move that the GM calls for, at any time."""

Move = Annotated[TurnMove | GmMove, Field(discriminator="do")]
