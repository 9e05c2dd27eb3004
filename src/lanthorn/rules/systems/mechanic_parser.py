"""Reading a core mechanic that is worded as a rulebook words it, such as `Roll 1d20 + ability modifier vs DC`.

Words that are taken out leave spaces behind, so a fault is still found at its position in what was written.
"""

import re
from collections.abc import Collection
from typing import Any

from lanthorn.rules.systems.definitions import Mechanic
from lanthorn.rules.systems.formulas import join_names
from lanthorn.rules.systems.mechanics import BONUS_NAMES, ORACLE

_ALSO_ADDED = ("proficiency", "prof", "rank", "ranks", "rating", "trait", "characteristic", "gear", "bonuses", "mods")
_TARGET_NAMES = ("dc", "tn", "ac", "target", "number", "difficulty", "class", "threshold", "opposition", "value")

_PROSE = re.compile(r"(?!dF$)[^\W\d_]+(?:[ ,;:.!?'\u2019/-]+[^\W\d_]+)*[.!?]?", re.IGNORECASE)
_OPENING = re.compile(r"roll\s+", re.IGNORECASE)
_CLOSING = re.compile(
    r"(?:\s(?:vs\.?|versus|against)\s|(?P<low>\sunder\s|<=|\u2264)|(?P<high>>=|\u2265))\s*"
    r"(?P<words>[^\W\d]+(?: [^\W\d]+)*)?\s*(?P<number>-?\d{1,5})?$",
    re.IGNORECASE,
)
_LOWEST_SUCCESS = re.compile(r"(?:>=|\u2265|(?P<above>>))\s*(?P<face>\d+)")
_THRESHOLD = re.compile(r"(?:dc|tn|>=|<=)?\s*(-?\d{1,5})\s*(?:\+|or \w+)?", re.IGNORECASE)


def normalise_mechanic(mechanic: Mechanic, sheet_names: Collection[str] = ()) -> Mechanic:
    """Turn a mechanic's wording into a rollable formula and numbers. A sheet's names keep their meaning."""
    threshold, formula = mechanic.success_threshold, join_names(mechanic.formula, sheet_names)
    if isinstance(threshold, str) and (found := _THRESHOLD.fullmatch(threshold)):
        threshold = int(found[1])
    if mechanic.type == "narrative" and _PROSE.fullmatch(formula):
        threshold = threshold if isinstance(threshold, int) else ORACLE.success_threshold
        oracle = {"formula": ORACLE.formula, "success_type": "roll_under", "success_threshold": threshold}
        return mechanic.model_copy(update=oracle)
    if (closing := _CLOSING.search(formula)) and _names_the_target(closing, mechanic):
        formula = formula[: closing.start()].rstrip()
        threshold = int(closing["number"]) if closing["number"] and not isinstance(threshold, int) else threshold
    if opening := _OPENING.match(formula):
        formula = formula[opening.end() :].rjust(len(formula))
    if mechanic.success_type == "count_successes" and threshold == _lowest_success(formula):
        threshold = None  # It only says again what the formula says.
    changes: dict[str, Any] = {"formula": _with_one_bonus(formula, sheet_names), "success_threshold": threshold}
    if mechanic.type == "percentile":  # The dice show a hundred as 00.
        changes |= {name: 100 for name in ("critical_success", "critical_failure") if getattr(mechanic, name) == 0}
    return mechanic.model_copy(update=changes)


def _names_the_target(closing: re.Match[str], mechanic: Mechanic) -> bool:
    """Whether a comparison at the end says what the total is measured against, and not which dice are successes."""
    words, is_under = re.split("[ _]", (closing["words"] or "").casefold()), mechanic.success_type == "roll_under"
    if closing["high" if is_under else "low"]:
        return False
    if closing["words"]:
        is_counted = mechanic.success_type == "count_successes"
        return set(words) <= {*_TARGET_NAMES, *((*BONUS_NAMES, *_ALSO_ADDED) if is_under and not is_counted else ())}
    is_a_bare_pool = mechanic.type == "dice_pool" and not re.search(r"d\d+\s*[-+]", closing.string)
    counts_dice = mechanic.success_type == "count_successes" or is_a_bare_pool
    return bool(closing["number"]) and not (counts_dice and closing[0][0] in "<>\u2264\u2265")


def _lowest_success(formula: str) -> int | None:
    found = _LOWEST_SUCCESS.search(formula)
    return int(found["face"]) + bool(found["above"]) if found else None


def _with_one_bonus(formula: str, sheet_names: Collection[str]) -> str:
    """Replace a run such as `attribute + skill rank + gear` with the check's single bonus."""
    word = f"(?:{'|'.join((*BONUS_NAMES, *_ALSO_ADDED))})"
    taken = "|".join(re.escape(name) for name in sheet_names if name not in BONUS_NAMES) or "(?!)"
    phrase = rf"(?!(?:{taken})\b){word}(?:[ _]{word})*\b"
    run = re.compile(rf"(?:^|(?<=[+(]))\s*{phrase}(?:\s*\+\s*{phrase}(?!\s*[*/]))*", re.IGNORECASE)
    return run.sub(lambda it: it[0] if it[0].strip().casefold() in BONUS_NAMES else "mod".rjust(len(it[0])), formula)
