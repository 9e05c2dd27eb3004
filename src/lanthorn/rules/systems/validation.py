"""Validates a game system's definition, and reports every fault at once."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import pairwise

from lanthorn.errors import DiceError, InvalidError
from lanthorn.rules.dice import SeededDice
from lanthorn.rules.dice.syntax import throws
from lanthorn.rules.systems import formulas
from lanthorn.rules.systems.definitions import Attribute, Band, CustomDie, Definition, Resource, Skill
from lanthorn.rules.systems.dice_and_cards import build_check_dice
from lanthorn.rules.systems.mechanic_parser import normalise_mechanic
from lanthorn.rules.systems.mechanics import BONUS_NAMES, band_starts, cards_drawn, deck_of, parse_critical_range
from lanthorn.rules.systems.simple_sheets import blank_values, find_attribute, find_resource, modifier_of

_SCORES_TRIED = 200


@contextmanager
def formula_errors() -> Iterator[None]:
    """Turn a fault in a formula into a validation error that says where it is."""
    try:
        yield
    except DiceError as error:
        raise ValueError(f"at position {error.position or 0}: {error}") from error


def check_bands(bands: tuple[Band, ...]) -> tuple[Band, ...]:
    """Refuse bands that overlap, leave a gap or share a name."""
    by_name, starts = {band.name: band for band in bands}, band_starts(bands)
    if len(by_name) < len(bands):
        raise ValueError("two outcomes have the same name")
    for band in (band for band in bands if band.min is not None and band.max is not None and band.min > band.max):
        raise ValueError(f"{band.name!r} has a `min` above its `max`")
    for (lower, least), (higher, start) in pairwise(starts):
        end = by_name[lower].max
        if start <= least or (end is not None and end + 1 != start):
            fault = "leave a gap" if end is not None and end + 1 < start else "overlap"
            raise ValueError(f"{lower!r} and {higher!r} {fault}")
    return bands


def check_definition(system: Definition) -> None:
    """Refuse a definition with any fault. The error has the position of the first that is in a formula."""
    faults: list[tuple[str, Exception]] = []
    for place, check in _checks(system):
        try:
            check()
        except (InvalidError, ValueError) as error:
            faults.append((place, error))
    if not faults:
        return
    told = " ".join(f"{place}{_where(error)}: {str(error).rstrip('.')}." for place, error in faults[:10])
    position = next((error.position for _, error in faults if isinstance(error, DiceError)), None)
    raise InvalidError(told) if position is None else DiceError(told, position=position)


def list_unautomated(system: Definition) -> list[str]:
    """List the parts of a definition that are kept only as words, and decide no roll."""
    mechanic = normalise_mechanic(system.core_mechanic)
    found = [
        f"core_mechanic.{name} is only a description. To have it run, write it as 20, 19-20, <=5 or 96+."
        for name in ("critical_success", "critical_failure")
        if getattr(mechanic, name) is not None and parse_critical_range(getattr(mechanic, name)) is None
    ]
    if isinstance(mechanic.success_threshold, str):
        is_counted = mechanic.success_type == "count_successes"
        result = "it does not say which faces are successes" if is_counted else "each check needs its own target"
        found.append(f"core_mechanic.success_threshold is only a description, so {result}.")
    return found


def _where(error: Exception) -> str:
    return f", at position {error.position}" if isinstance(error, DiceError) and error.position is not None else ""


def _checks(system: Definition) -> Iterator[tuple[str, Callable[[], object]]]:
    mechanic = system.core_mechanic
    yield "core_mechanic.formula", partial(_check_formula, system)
    yield "core_mechanic.outcomes", lambda: check_bands(mechanic.outcomes or ())
    for part in ("attributes", "skills", "resources", "custom_dice"):
        yield part, partial(_check_names, getattr(system, part))
    for place, attribute in enumerate(system.attributes):
        yield f"attributes.{place}", partial(_check_range, attribute)
        yield f"attributes.{place}.modifier_formula", partial(_check_modifier, attribute)
    for place, linked in enumerate(skill.linked_attribute for skill in system.skills):
        yield from [(f"skills.{place}.linked_attribute", partial(find_attribute, system, linked))] if linked else ()
    for place, formula in enumerate(resource.calculation for resource in system.resources):
        yield from [(f"resources.{place}.calculation", partial(_check_calculation, system, formula))] if formula else ()
    for rank, formula in system.ranks.items():
        yield f"ranks.{rank}", partial(formulas.evaluate_formula, formula, {"level": 1})
    if system.invoking:
        yield "invoking.resource", partial(find_resource, system, system.invoking.resource)


def _check_formula(system: Definition) -> None:
    sheet_names = blank_values(system, is_lenient=True)
    mechanic = normalise_mechanic(system.core_mechanic, sheet_names)
    values = dict.fromkeys((*BONUS_NAMES, *sheet_names), 1)
    if mechanic.type == "card":
        count, formula = cards_drawn(mechanic)
        formulas.parse_formula(formula, {"card": 1, **values})
        if "card" not in formulas.names_in(formula, ["card"]) or count > len(deck_of(mechanic)):
            raise DiceError("A card mechanic draws from its deck, as in `card + modifier` or `draw 2`.", position=0)
        return
    custom_dice = [formulas.key_of(die.name) for die in system.custom_dice]
    expression = formulas.parse_formula(mechanic.formula, values, custom_dice)
    if not any(throws(expression.root)) and not formulas.CUSTOM_THROW.search(mechanic.formula):
        raise DiceError("It rolls no dice.", position=0)
    is_a_pool = mechanic.type == "dice_pool" or mechanic.success_type == "count_successes"
    if not is_a_pool and any(throw.tally for throw in throws(expression.root)):
        raise DiceError(
            "This comparison would count successes. Leave it out: `success_type` says which way is good, and "
            "`success_threshold` or the check gives the target.",
            position=len(re.split("[<>=\u2264\u2265]", mechanic.formula)[0]),
        )
    dice = build_check_dice(formulas.fill_formula(mechanic.formula, values), mechanic, system.custom_dice, 0, 0)
    dice.fall(SeededDice(b"trial"))


def _check_names(entries: tuple[Attribute | Skill | Resource | CustomDie, ...]) -> None:
    names = ({formulas.key_of(name) for name in (it.name, getattr(it, "abbreviation", None)) if name} for it in entries)
    counts = Counter(key for keys in names for key in keys)
    if "" in counts:
        raise ValueError("a name needs a letter or a digit")
    if repeated := [key for key, count in counts.items() if count > 1]:
        raise ValueError(f"two of them are called {repeated[0]!r}")


def _check_range(attribute: Attribute) -> None:
    if not attribute.min_value <= attribute.default_value <= attribute.max_value:
        raise ValueError("min_value, default_value and max_value must be in that order")


def _check_modifier(attribute: Attribute) -> None:
    lowest = range(attribute.min_value, attribute.max_value)[:_SCORES_TRIED]
    for score in {attribute.default_value, attribute.max_value, *lowest}:
        modifier_of(attribute, score)


def _check_calculation(system: Definition, formula: str) -> None:
    formulas.evaluate_formula(formula, blank_values(system, is_lenient=True))
