"""The schema of a game system: its core mechanic, attributes, skills, resources and custom dice."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field, StrictBool, StringConstraints, model_validator

from lanthorn import limits
from lanthorn.schema import STORABLE, StrictModel, Text, Title


def _no_truth_value(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("a number is needed")
    return value


Number = Annotated[int, BeforeValidator(_no_truth_value), Field(ge=-100_000, le=100_000)]
Formula = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300), STORABLE]
Prose = Annotated[str, StringConstraints(max_length=limits.DESCRIPTION), STORABLE]
Short = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80), STORABLE]


def _as_a_key(value: Any) -> Any:
    return re.sub(r"[\s-]+", "_", value.strip().casefold()) if isinstance(value, str) else value


_ANY_CASE = BeforeValidator(_as_a_key)


class DefinitionModel(StrictModel):
    """The base of a game system's parts. It accepts a version or a formula that YAML read as a number."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {key: it for key, it in data.items() if it is not None or key not in cls.model_fields}


class Band(DefinitionModel):
    """An outcome, and the margins or totals that give it. The lowest needs no `min`, and the highest no `max`."""

    name: Short
    min: Number | None = None
    max: Number | None = None


class Card(DefinitionModel):
    """A card, and how many of it the deck has."""

    name: Short
    value: Number
    count: int = Field(default=1, ge=1, le=100)


class Mechanic(DefinitionModel):
    """How a check is rolled and judged. `modifier` in the formula stands for what the check adds."""

    type: Annotated[Literal["d20", "dice_pool", "percentile", "card", "narrative"], _ANY_CASE]
    formula: Formula
    success_type: Annotated[Literal["meet_or_beat", "roll_under", "count_successes", "highest_wins"], _ANY_CASE]
    success_threshold: Number | Short | None = Field(default=None, union_mode="left_to_right")
    """The usual target. When successes are counted, it is the lowest face that is one."""
    critical_success: Number | Short | None = Field(default=None, union_mode="left_to_right")
    """What the first dice show, such as `20`, `19-20`, `<=5` or `96+`."""
    critical_failure: Number | Short | None = Field(default=None, union_mode="left_to_right")
    criticals_move: Annotated[Literal["all_the_way", "one_step", "nothing"], _ANY_CASE] = "all_the_way"
    outcomes: tuple[Band, ...] | None = Field(default=None, min_length=2, max_length=20)
    outcomes_by: Annotated[Literal["margin", "total"], _ANY_CASE] | None = None
    """What the bands measure. Unless given, the margin if they first change at about zero, or else the total."""
    deck: tuple[Card, ...] | None = Field(default=None, min_length=1, max_length=200)
    """Without one, 52 playing cards worth 2 to 14."""


class Attribute(DefinitionModel):
    """A score that every character has. Its modifier is the score itself, unless a formula of `score` says."""

    name: Short
    abbreviation: Short
    min_value: Number
    max_value: Number
    default_value: Number
    modifier_formula: Formula | None = None
    description: Prose | None = None


class Skill(DefinitionModel):
    """Something that a character can be rated in."""

    name: Short
    abbreviation: Short | None = None
    linked_attribute: Short | None = None
    description: Prose | None = None


class Resource(DefinitionModel):
    """Something spent and regained. `calculation` gives its maximum, from attributes and `level`."""

    name: Short
    abbreviation: Short
    calculation: Formula | None = None
    min_value: Number = 0
    recovers_on: Short | None = None
    """`scene` and `session` come by themselves. Any other word, such as `long_rest`, comes when it is called for."""
    starts_empty: StrictBool = False
    """It fills as things go wrong, as stress does, and recovering empties it."""
    description: Prose | None = None


class Face(DefinitionModel):
    """A side of a custom die."""

    label: Short
    value: Number = 0

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_value(cls, data: Any) -> Any:
        if isinstance(data, dict):
            return data
        signs = {"+": 1, "-": -1}
        is_number = re.fullmatch(r"[-+]?\d{1,6}", text := str(data).strip())
        return {"label": text or "blank", "value": int(text) if is_number else signs.get(text, 0)}


class CustomDie(DefinitionModel):
    """A die with faces of its own, which a formula rolls as in `2d[boost]`."""

    name: Short
    faces: tuple[Face, ...] = Field(min_length=2, max_length=100)
    description: Prose | None = None


class Invoking(DefinitionModel):
    """Spending a point of a resource to have one of a character's or the scene's aspects add to a check."""

    resource: Short
    bonus: Number = 2


def _listed_dice(given: Any) -> Any:
    return [{"name": name, "faces": faces} for name, faces in given.items()] if isinstance(given, dict) else given


class Definition(DefinitionModel):
    """A game system."""

    name: Title
    description: Prose = ""
    version: Short = "1.0"
    core_mechanic: Mechanic
    attributes: tuple[Attribute, ...] = Field(default=(), max_length=50)
    skills: tuple[Skill, ...] = Field(default=(), max_length=200)
    resources: tuple[Resource, ...] = Field(default=(), max_length=50)
    custom_dice: Annotated[tuple[CustomDie, ...], BeforeValidator(_listed_dice)] = Field(default=(), max_length=20)
    ranks: Mapping[Short, Formula] = Field(default={}, max_length=20)
    """Words that a sheet can give for a skill, each a formula of `level`."""
    ladder: Mapping[Number, Short] = Field(default={}, max_length=40)
    """A word for each total."""
    invoking: Invoking | None = None
    license: Short | None = None
    attribution: Prose | None = None
    reference: Annotated[Text, Field(pattern=r"^https?://\S+$", max_length=500)] | None = None
    """Where its rules can be read."""
