"""House rules: their text, scope and mechanical effects, and which takes precedence."""

from collections.abc import Iterable, Set
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, Field, StrictBool

from lanthorn.errors import DiceError
from lanthorn.rules.dice.syntax import throws
from lanthorn.rules.systems.definitions import Band, Formula, Number, Prose, Short
from lanthorn.rules.systems.formulas import key_of, parse_formula
from lanthorn.rules.systems.mechanics import BONUS_NAMES
from lanthorn.rules.systems.validation import check_bands, formula_errors
from lanthorn.schema import Count, StrictModel, Text

Scope = Literal["one_time", "scene", "story", "universe"]
SCOPES: tuple[Scope, ...] = ("one_time", "scene", "story", "universe")
Hours = Annotated[float, Field(gt=0, le=24 * 365)]


def _rollable(formula: str) -> str:
    with formula_errors():
        if not any(throws(parse_formula(formula, dict.fromkeys(BONUS_NAMES, 1)).root)):
            raise DiceError("It rolls no dice.", position=0)
    return formula


class OnChecks(StrictModel):
    """An effect on the party's checks: all of them, or those with one of these skills, attributes or labels.

    In 5e, `save` and `attack` reach those rolls too.
    """

    applies_to: tuple[Short, ...] = Field(default=(), max_length=30)

    def reaches(self, tags: Set[str]) -> bool:
        """Whether it bears on a roll that has those tags."""
        return not tags.isdisjoint(map(key_of, self.applies_to)) if self.applies_to else "check" in tags


class CheckBonus(OnChecks):
    """Helps by so much: it adds to the total, to a pool's dice, or to the number to roll under."""

    kind: Literal["check_bonus"]
    value: Annotated[Number, Field(ge=-1000, le=1000)]


class EdgeEffect(OnChecks):
    """Roll twice, and keep the better or the worse."""

    kind: Literal["advantage", "disadvantage"]
    value: Literal[True] = True


class OtherDice(OnChecks):
    """Another formula, such as `2d10` or `3d6 + modifier`."""

    kind: Literal["dice_formula"]
    value: Annotated[Formula, AfterValidator(_rollable)]


class MovedBands(OnChecks):
    """A number makes every outcome that much harder to reach. A list replaces the system's outcomes."""

    kind: Literal["outcome_bands"]
    value: Number | Annotated[tuple[Band, ...], Field(min_length=2, max_length=20), AfterValidator(check_bands)]


class MaximumCritical(StrictModel):
    """5e: a critical hit's dice all show their highest, or with `half` only those that a plain hit would roll."""

    kind: Literal["max_critical_damage"]
    value: Literal[True, "half"] = True


class QuickPotions(StrictModel):
    """5e: drinking a potion is a bonus action. Giving one to another still takes an action."""

    kind: Literal["potion_bonus_action"]
    value: Literal[True] = True


class Flanking(StrictModel):
    """5e: a melee attack with an ally on the target's far side has advantage, or this bonus."""

    kind: Literal["flanking"]
    value: Literal["advantage", True] | Annotated[Number, Field(ge=1, le=20)] = "advantage"


class Lengths(StrictModel):
    """In hours."""

    short: Hours = 1
    long: Hours = 8


class RestLengths(StrictModel):
    """5e: how long rests take."""

    kind: Literal["rest_lengths"]
    value: Lengths


HouseEffect = Annotated[
    CheckBonus | EdgeEffect | OtherDice | MovedBands | MaximumCritical | QuickPotions | Flanking | RestLengths,
    Field(discriminator="kind"),
]
E = TypeVar("E", bound=StrictModel)
Said = Annotated[Prose, Field(min_length=1)]


class Wording(StrictModel):
    """A house rule as it is written. One with no `effect` is text that the DM is given as a ruling."""

    scope: Scope
    scope_id: Text | None = Field(default=None, min_length=1, max_length=200)
    """The scene or the story that it is for: the present one unless given. A story can be given by its name."""
    target: Said
    original: Prose
    override: Said
    reason: Prose | None = None
    effect: HouseEffect | None = None


class HouseRule(Wording):
    """A house rule in a campaign."""

    id: str
    times_used: Count = 0
    active: StrictBool = True

    @property
    def name(self) -> str:
        """The rule's name on a roll card."""
        return f"house rule: {' '.join(self.target.split())[:60]}"

    def __str__(self) -> str:
        return f"{self.target}: {self.override}{' (the engine applies it)' if self.effect else ''}"

    def with_one_use(self) -> "HouseRule":
        """Return a copy with one more use counted. A one-time rule becomes inactive."""
        active = self.active and self.scope != "one_time"
        return self.model_copy(update={"times_used": self.times_used + 1, "active": active})


def select_rules(rules: Iterable[HouseRule], kind: type[E], tags: Set[str] = frozenset()) -> list[tuple[HouseRule, E]]:
    """Select the rules that apply for a kind of effect: the narrowest scope, and the latest for each target."""
    found: list[tuple[HouseRule, E]] = [(rule, rule.effect) for rule in rules if isinstance(rule.effect, kind)]
    found = [(rule, effect) for rule, effect in found if not isinstance(effect, OnChecks) or effect.reaches(tags)]
    narrowest = min((SCOPES.index(rule.scope) for rule, _ in found), default=0)
    latest = {key_of(rule.target): (rule, effect) for rule, effect in found if rule.scope == SCOPES[narrowest]}
    return list(latest.values()) if kind in (CheckBonus, EdgeEffect) else list(latest.values())[-1:]
