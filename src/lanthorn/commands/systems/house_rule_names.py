"""Checking the names in a house rule's `applies_to` against those that the game system's rolls go by."""

from difflib import get_close_matches
from typing import get_args

from lanthorn.errors import InvalidError
from lanthorn.rules.dnd5e.vocabulary.terms import Tag
from lanthorn.rules.systems.definitions import Attribute, Definition, Skill
from lanthorn.rules.systems.formulas import key_of
from lanthorn.rules.systems.house_rules import OnChecks, Wording
from lanthorn.rules.terms import Condition, DamageType, School

_NEARLY = 0.8
_FIFTH_EDITION_TAGS = {key_of(tag) for kind in (Tag, Condition, DamageType, School) for tag in get_args(kind)}
_FIFTH_EDITION_TAGS -= {"initiative", "death"}  # No house rule reaches an initiative roll or a death save.


def labels_in(rule: Wording, system: Definition, *, is_fifth_edition: bool) -> list[str]:
    """The rule's names that are no skill, attribute or kind of roll. Each reaches only a check with that label."""
    known = {*_spellings(system, is_fifth_edition=is_fifth_edition), *(_FIFTH_EDITION_TAGS if is_fifth_edition else ())}
    names = rule.effect.applies_to if isinstance(rule.effect, OnChecks) else ()
    return [name for name in names if key_of(name) not in known]


def require_spelling(rule: Wording, system: Definition, *, is_fifth_edition: bool) -> None:
    """Refuse a name that is nearly a skill's or an attribute's, since the rule would never reach that roll."""
    spellings = _spellings(system, is_fifth_edition=is_fifth_edition)
    for label in labels_in(rule, system, is_fifth_edition=is_fifth_edition):
        for near in get_close_matches(key_of(label), spellings, 1, _NEARLY):
            message = f"{system.name} has no skill or attribute called {label!r}. Did you mean {spellings[near]}?"
            raise InvalidError(f"effect.applies_to: {message}", code="unknown_skill")


def _spellings(system: Definition, *, is_fifth_edition: bool) -> dict[str, str]:
    traits: list[Skill | Attribute] = [*system.skills, *system.attributes]
    names = [name for trait in traits for name in (trait.name, trait.abbreviation) if name]
    return {key_of(name): name for name in (*names, "check", *(("save", "attack") if is_fifth_edition else ()))}
