"""The schema of a rules scenario file: creatures, steps, dice and expectations."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, StringConstraints, model_validator

from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.battlefield import Battlefield
from lanthorn.rules.terms import Ability, Condition, DamageType, Skill
from lanthorn.schema import StrictModel

Amount = Annotated[int, Field(ge=0)]
DieName = Annotated[str, StringConstraints(pattern=r"^d[1-9][0-9]*$")]


class LenientModel(StrictModel):
    """A model that treats an empty `key:` as left out, and accepts a number such as `1` as a name."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, data: Any) -> Any:
        return {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data


class StartingValues(LenientModel):
    """Starting values laid over a creature."""

    hp: Amount | None = None
    max_hp: Annotated[int, Field(ge=1)] | None = None
    temp_hp: Amount = 0
    ac: Amount | None = None
    conditions: tuple[Condition, ...] = ()
    resistances: tuple[DamageType, ...] = ()
    vulnerabilities: tuple[DamageType, ...] = ()
    immunities: tuple[DamageType, ...] = ()
    exhaustion: Amount | None = None
    hit_dice: Amount | None = None
    slots: tuple[Amount, ...] | None = None


class ScenarioActor(LenientModel):
    """A monster or a character."""

    monster: str | None = None
    class_id: str | None = Field(default=None, alias="class")
    level: int = Field(default=1, ge=1, le=20)
    race: str = "human"
    scores: Mapping[Ability, Annotated[int, Field(ge=1, le=30)]] = {}
    equipment: tuple[str, ...] = ()
    skills: tuple[Skill, ...] = ()
    expertise: tuple[Skill, ...] = ()
    spells: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    feats: tuple[str, ...] = ()
    start: StartingValues = Field(default=StartingValues(), alias="set")
    at: Square | None = None
    side: Literal["party", "foes"] | None = None
    surprised: bool = False


class ScenarioStep(LenientModel):
    """One step of a scenario. Which keys it needs depends on `do`."""

    do: Literal[
        "attack", "multiattack", "cast", "use", "move", "dash", "disengage", "dodge", "stand", "escape", "grapple",
        "shove", "end_turn", "short_rest", "long_rest", "level_up", "check", "save", "death_save", "damage", "heal",
        "temp_hp", "condition", "wait",
    ]  # fmt: skip
    actor: str | None = None
    target: str | None = None
    targets: tuple[str, ...] = ()
    weapon: str | None = Field(default=None, alias="with")
    using: tuple[str, ...] = ()
    feature: str | None = None
    spell: str | None = None
    slot: int | None = None
    form: str | None = None
    at: Square | None = None
    to: Square | None = None
    ritual: bool = False
    rounds: Amount | None = None
    hit_dice: Amount | None = None
    increase: Mapping[Ability, int] = {}
    dc: int | None = None
    skill: Skill | None = None
    ability: Ability | None = None
    advantage: int = Field(default=0, ge=0, le=100)
    disadvantage: int = Field(default=0, ge=0, le=100)
    amount: Amount | None = None
    type: DamageType | None = None
    magical: bool = False
    add: Condition | None = None
    remove: Condition | None = None
    dice: Mapping[DieName, int | tuple[int, ...]] = {}
    reactions: Mapping[str, str | tuple[str, ...]] = {}
    expect: Mapping[str, Any] = {}


class Scenario(LenientModel):
    """Creatures, what they do, and what should come of it."""

    name: str
    creatures: Mapping[str, ScenarioActor]
    battlefield: Battlefield | None = None
    steps: tuple[ScenarioStep, ...] = ()
    expect: Mapping[str, Any] = {}
