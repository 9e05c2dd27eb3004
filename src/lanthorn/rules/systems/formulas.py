"""Formulas with names in them, such as `1d20 + modifier` or `(score - 10) / 2`. Only the dice parser reads them."""

import re
from collections.abc import Collection, Mapping

from lanthorn.errors import DiceError
from lanthorn.rules.dice import Expression, GivenDice, parse, roll
from lanthorn.rules.dice.arithmetic import FUNCTIONS_OF_MANY, FUNCTIONS_OF_ONE
from lanthorn.rules.dice.syntax import throws
from lanthorn.rules.systems.mechanics import BONUS_NAMES

# A name before dice is how many to roll, as in `Nd10`, `pool d6` or `(pool + 1)d6`.
_COUNTED = re.compile(r"(?:(?<![\w)])\(([^()]*)\)|\{(\w+)\}|\b([^\W\d]\w*?))\s?(?=d(?:\d|%|F\b|\[))")
_WORD = re.compile(r"(?<![\w\[])\{?([^\W\d]\w*)\}?(?![\w\]])")
_DICE_WORD = re.compile(rf"d(?:\d\w*|f)?|k[hl]\d*|{'|'.join(FUNCTIONS_OF_ONE | FUNCTIONS_OF_MANY)}", re.IGNORECASE)
CUSTOM_THROW = re.compile(r"(\d*)d\[([^\[\]]+)\]")
"""Custom dice, as in `2d[boost]`."""


def key_of(name: str) -> str:
    """How a name is written in a formula and on a sheet: `Sleight of Hand` is `sleight_of_hand`."""
    return "_".join(re.findall(r"[^\W_]+", name.casefold()))


def join_names(formula: str, names: Collection[str]) -> str:
    """`CON modifier` becomes `CON_modifier`, if that is one of the names. Every position stays as it was."""
    for name in sorted((name for name in names if "_" in name and " " in formula), key=len, reverse=True):
        if name in formula.casefold().replace(" ", "_"):
            spaced = rf"\b{re.escape(name).replace('_', '[ _]')}\b"
            formula = re.sub(spaced, lambda found: found[0].replace(" ", "_"), formula, flags=re.IGNORECASE)
    return formula


def fill_formula(formula: str, values: Mapping[str, int]) -> str:
    """The formula with a number for each name. A fault is a `DiceError` with its position in the formula."""
    return "".join(text for _, text in _pieces(formula, values))


def names_in(formula: str, known: Collection[str]) -> set[str]:
    """Return those of the known names that a formula uses."""
    counts = (group for found in _COUNTED.finditer(formula) for group in found.groups() if group)
    return {word.casefold() for text in (formula, *counts) for word in _WORD.findall(text)} & set(known)


def parse_formula(formula: str, values: Mapping[str, int], custom_dice: Collection[str] = ()) -> Expression:
    """Check a formula, with each throw of custom dice standing as 0. Words after it are a fault here, not a label."""
    for found in CUSTOM_THROW.finditer(formula):
        if key_of(found[2]) not in custom_dice:
            raise _fault(f"There is no custom die {found[2]!r}.", found.start(2))
    pieces = _pieces(formula, values)
    text = CUSTOM_THROW.sub(lambda found: "0".ljust(len(found[0])), "".join(text for _, text in pieces))
    try:
        expression = parse(text)
    except DiceError as error:
        raise _fault(str(error), _origin(pieces, error.position or 0)) from error
    if expression.label or "#" in text:
        stray = max(0, text.rfind((expression.label or "#").split()[0]))
        raise _fault("Only dice, numbers and names belong in a formula.", _origin(pieces, stray))
    return expression


def evaluate_formula(formula: str, values: Mapping[str, int]) -> int:
    """Evaluate a formula that has no dice. Division rounds down."""
    expression = parse_formula(formula, values)
    if any(throws(expression.root)):
        raise _fault("This formula is worked out, and cannot roll dice.", max(0, formula.casefold().find("d")))
    return roll(expression, GivenDice(())).total


def _pieces(formula: str, values: Mapping[str, int]) -> list[tuple[int, str]]:
    """Each stretch of the filled formula, with where in the formula it began."""
    formula, pieces, at = join_names(formula, values), [], 0
    while at < len(formula):
        if (found := _COUNTED.match(formula, at)) and (found[3] is None or found[3].casefold() in values):
            try:
                text = str(max(0, evaluate_formula(next(filter(None, found.groups()), "0"), values)))
            except DiceError as error:
                inside = found.start(found.lastindex or 0) + (error.position or 0)
                raise _fault(f"This is no number of dice. {error}", inside) from error
        elif (found := _WORD.match(formula, at)) and _is_a_name(found[1], values):
            text = _value_of(found[1], values, at)
        else:
            found, text = None, formula[at]
        pieces.append((at, text))
        at = found.end() if found else at + 1
    return pieces


def _is_a_name(word: str, values: Mapping[str, int]) -> bool:
    return word.casefold() in values or not _DICE_WORD.fullmatch(word)


def _value_of(name: str, values: Mapping[str, int], at: int) -> str:
    if name.casefold() not in values:
        raise _fault(f"{name[:40]!r} is not a name that this formula can use. It can use: {_list_names(values)}.", at)
    value = values[name.casefold()]
    return str(value) if value >= 0 else f"({value})"


def _list_names(names: Collection[str]) -> str:
    """List the known names for an error message, without other spellings of the same thing."""
    modifiers = {f"{name}{ending}" for name in names for ending in ("_mod", "_modifier")}.intersection(names)
    listed = ", ".join(name for name in names if name not in BONUS_NAMES[1:] and name not in modifiers)
    return f"{listed}, and an attribute with _mod after it" if modifiers else listed or "none"


def _origin(pieces: list[tuple[int, str]], position: int) -> int:
    for origin, text in pieces:
        if (position := position - len(text)) < 0:
            return origin
    return pieces[-1][0] + 1 if pieces else 0


def _fault(message: str, position: int) -> DiceError:
    return DiceError(message, position=position)
