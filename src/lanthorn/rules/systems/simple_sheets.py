"""A simple sheet for any system. It is a story actor, with its numbers under `attributes`, `skills` and `resources`."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import ConfigDict, Field

from lanthorn.errors import DiceError, IllegalError, InvalidError
from lanthorn.rules.number_parts import Part, Parts
from lanthorn.rules.systems.definitions import Attribute, Definition, Number, Resource, Short, Skill
from lanthorn.rules.systems.formulas import evaluate_formula, key_of
from lanthorn.schema import StrictModel, validate_as

N = TypeVar("N", Attribute, Skill, Resource)


class Numbers(StrictModel):
    """What a sheet holds. What is left out has the system's default, and a resource is then fresh."""

    model_config = ConfigDict(extra="ignore")

    level: Number = 1
    attributes: Mapping[Short, Number] = Field(default={}, max_length=50)
    skills: Mapping[Short, Number | Short] = Field(default={}, max_length=200)
    """A number, or one of the system's ranks."""
    resources: Mapping[Short, Number] = Field(default={}, max_length=50)
    maximums: Mapping[Short, Number] = Field(default={}, max_length=50)
    """Of resources, in place of what the system calculates."""
    aspects: tuple[Short, ...] = Field(default=(), max_length=50)


def _find(entries: Iterable[N], name: str, kind: str) -> N:
    for entry in entries:
        if key_of(name) in (key_of(entry.name), key_of(entry.abbreviation or entry.name)):
            return entry
    raise InvalidError(f"There is no {kind} {name[:80]!r}, only: {', '.join(it.name for it in entries) or 'none'}.")


def find_attribute(system: Definition, name: str) -> Attribute:
    """Find an attribute by its name or abbreviation, in any case."""
    return _find(system.attributes, name, "attribute")


def find_resource(system: Definition, name: str) -> Resource:
    """Find a resource by its name or abbreviation, in any case."""
    return _find(system.resources, name, "resource")


def find_trait(system: Definition, name: str) -> Skill | Attribute:
    """Find a skill by name, or else an attribute."""
    with suppress(InvalidError):
        return _find(system.skills, name, "skill")
    with suppress(InvalidError):
        return find_attribute(system, name)
    known = ", ".join(each.name for part in (system.attributes, system.skills) for each in part)
    raise InvalidError(f"{system.name} has no skill or attribute {name[:80]!r}, only: {known or 'none'}.")


def has_trait(system: Definition, name: str) -> bool:
    """Whether that is a skill or an attribute."""
    traits: list[Skill | Attribute] = [*system.skills, *system.attributes]
    return any(key_of(name) in (key_of(it.name), key_of(it.abbreviation or it.name)) for it in traits)


def modifier_of(attribute: Attribute, score: int) -> int:
    """What a score adds to a check."""
    names = ("score", "value", "attribute", "stat", "x", key_of(attribute.name), key_of(attribute.abbreviation))
    formula = attribute.modifier_formula
    return evaluate_formula(formula, dict.fromkeys(names, score)) if formula else score


def blank_values(system: Definition, *, is_lenient: bool = False) -> dict[str, int]:
    """The names that a formula can use, for a character with the defaults."""
    return SystemSheet(system, Numbers()).values(is_lenient=is_lenient)


class SystemSheet:
    """One character's attributes, skills and resources, as a game system interprets them."""

    def __init__(self, system: Definition, numbers: Numbers) -> None:
        self.system, self.level, self.aspects = system, numbers.level, numbers.aspects
        self._scores = {find_attribute(system, name).name: it for name, it in numbers.attributes.items()}
        self._skills = {_find(system.skills, name, "skill").name: it for name, it in numbers.skills.items()}
        self._held = {find_resource(system, name).name: it for name, it in numbers.resources.items()}
        self._maximums = {find_resource(system, name).name: it for name, it in numbers.maximums.items()}

    @classmethod
    def of(cls, system: Definition, entry: Mapping[str, Any]) -> "SystemSheet":
        """Read a story actor's sheet, or raise an error that says what in it the system cannot read."""
        sheet = cls(system, validate_as(Numbers, entry))
        for attribute in system.attributes:
            if not attribute.min_value <= sheet.score(attribute) <= attribute.max_value:
                raise InvalidError(f"{attribute.name} runs from {attribute.min_value} to {attribute.max_value}.")
        for skill in system.skills:
            sheet.rating(skill)
        return sheet

    def __str__(self) -> str:
        system = self.system
        parts = (
            ", ".join(f"{it.name} {self.score(it)}" for it in system.attributes),
            ", ".join(f"{name} {rating}" for name, rating in self._skills.items()),
            ", ".join(f"{it.name} {self.held(it)}{self._out_of(it)}" for it in system.resources),
            "; ".join(self.aspects) and f"Aspects: {'; '.join(self.aspects)}",
        )
        return " ".join(f"{part}." for part in parts if part)

    @property
    def resources(self) -> dict[str, int]:
        """What it holds of each resource that has been spent or gained, by the system's names."""
        return dict(self._held)

    def score(self, attribute: Attribute) -> int:
        """Return the character's score in an attribute, or the system's default."""
        return self._scores.get(attribute.name, attribute.default_value)

    def values(self, *, is_lenient: bool = False) -> dict[str, int]:
        """For formulas: `level`, each attribute's score by either name, and its modifier with `_mod` after that."""
        found = {"level": self.level}
        for attribute in self.system.attributes:
            score = modifier = self.score(attribute)
            with suppress(*[DiceError] * is_lenient):
                modifier = modifier_of(attribute, score)
            for key in (key_of(attribute.abbreviation), key_of(attribute.name)):
                found |= {key: score, f"{key}_mod": modifier, f"{key}_modifier": modifier}
        return found

    def rating(self, skill: Skill) -> Part | None:
        """What the skill itself adds, if the sheet has it."""
        given = self._skills.get(skill.name)
        if given is None or isinstance(given, int):
            return None if given is None else Part(given, skill.name)
        ranks = {key_of(rank): formula for rank, formula in self.system.ranks.items()}
        if key_of(given) not in ranks:
            raise InvalidError(f"{skill.name} takes a number{''.join(f' or {rank}' for rank in ranks)}, not {given!r}.")
        return Part(evaluate_formula(ranks[key_of(given)], {"level": self.level}), f"{given} in {skill.name}")

    def bonus(self, trait: Skill | Attribute, attribute: Attribute | None = None) -> Parts:
        """Return a trait's bonus. A skill adds to its attribute, but a rated skill stands alone in roll-under."""
        if isinstance(trait, Attribute):
            return (Part(modifier_of(trait, self.score(trait)), trait.name),)
        rating = self.rating(trait)
        if rating and self.system.core_mechanic.success_type == "roll_under":
            return (rating,)
        if attribute is None and trait.linked_attribute:
            attribute = find_attribute(self.system, trait.linked_attribute)
        return *(self.bonus(attribute) if attribute else ()), *filter(None, [rating])

    def maximum(self, resource: Resource) -> int | None:
        """Return a resource's maximum, or None if there is no limit."""
        if resource.name in self._maximums or not resource.calculation:
            return self._maximums.get(resource.name)
        return max(resource.min_value, evaluate_formula(resource.calculation, self.values()))

    def fresh(self, resource: Resource) -> int:
        """Return the amount of a resource that a character starts with, and recovers to."""
        return resource.min_value if resource.starts_empty else self.maximum(resource) or resource.min_value

    def held(self, resource: Resource) -> int:
        """Return the amount of a resource that the character has now."""
        return self._held.get(resource.name, self.fresh(resource))

    def after(self, resource: Resource, change: int) -> dict[str, int]:
        """Its `resources` after a change. Spending what is not there is refused, and a gain stops at the maximum.

        Points that are earned in play, and topped up as a session starts, have no ceiling.
        """
        if (now := self.held(resource) + change) < resource.min_value:
            raise IllegalError(f"There is only {self.held(resource) - resource.min_value} of {resource.name} to spend.")
        most = None if self._is_invoked(resource) else self.maximum(resource)
        return {**self._held, resource.name: now if most is None else min(now, most)}

    def recovered(self, occasion: str) -> dict[str, int] | None:
        """Its `resources` once those that recover on that occasion have, or None if that changes nothing."""
        due = (it for it in self.system.resources if it.name in self._held and recovers(it, occasion))
        used = (it for it in due if self.held(it) != self.fresh(it))
        behind = {it.name for it in used if it.starts_empty or self.held(it) < self.fresh(it)}
        return {name: held for name, held in self._held.items() if name not in behind} if behind else None

    def _out_of(self, resource: Resource) -> str:
        return "" if (most := self.maximum(resource)) is None else f" of {most}"

    def _is_invoked(self, resource: Resource) -> bool:
        invoking = self.system.invoking
        return invoking is not None and find_resource(self.system, invoking.resource) == resource


def recovers(resource: Resource, occasion: str) -> bool:
    """Whether a resource recovers on this occasion. What returns with a short rest returns with a long one too."""
    filler = {"end", "start", "of", "the", "a", "new", "each", "per", "every"}
    own, given = ({*key_of(text).split("_")} - filler for text in (resource.recovers_on or "", occasion))
    return bool(resource.recovers_on) and (own <= given or (own == {"short", "rest"} and given == {"long", "rest"}))
