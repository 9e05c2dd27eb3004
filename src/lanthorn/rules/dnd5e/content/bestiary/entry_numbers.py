"""The numbers in a stat block's sentences, which fill the blanks of a rule written in `monsters/`.

One rule thus serves every dragon, and no DC or damage roll is ever typed twice. Where a sentence has several of a
kind, the later ones are `$dc2`, `$dice3` and so on, up to `$last_dc`. A blank with no figure is an error.
"""

import re
from collections.abc import Callable, Mapping
from string import Template
from typing import Any, get_args

from lanthorn.rules.terms import ABILITY_NAMES, Condition, DamageType

Figures = Mapping[str, Any]

_ABILITIES = {name: ability for ability, name in ABILITY_NAMES.items()}
_CONDITIONS = "|".join(get_args(Condition))

_COUNTED: dict[str, tuple[str, Callable[[str], Any]]] = {
    "dc": (r"(?<!escape )DC (\d+)", int),
    "escape": (r"escape DC (\d+)", int),
    "save": (rf"DC \d+ ({'|'.join(_ABILITIES)})", _ABILITIES.__getitem__),
    "dice": (r"\((\d+d\d+(?: [+-] \d+)?)\)", lambda dice: dice.replace(" ", "")),
    "count": (r"\((\d+)d\d", int),
    "die": (r"\(\d+d(\d+)", int),
    "type": (rf"\) ({'|'.join(get_args(DamageType))}) damage", str),
    "feet": (r"(\d+)[ -](?:ft|feet|foot)", int),
    "amount": (r"(?:adds|takes|regains|with|has) (\d+) (?:to its AC|damage or|hit points)", int),
    "size": (r"(Small|Medium|Large|Huge) or smaller", str.lower),
    "condition": (rf"or (?:be|become) (?:magically |knocked )?({_CONDITIONS})", str),
    "attack": (r"(?:hits it with|makes?) (?:an?|one|another|its) (?:attack with its )?(\w+)", str),
}
_TURNS = {
    r"until the end of (?:its|the creature's) next turn": "target-end",
    r"until the start of its next turn": "target-start",
    r"until the end of the [\w ]+'s next turn": "source-end",
}
_CONE = re.compile(r"(\d+)-foot cone")
_LINE = re.compile(r"(\d+)(?:-foot line that is| (?:ft\.|feet) long and) (\d+) (?:ft\.|feet) wide")


def figures_in(text: str) -> dict[str, Any]:
    """Extract the DCs, dice, areas, durations and other figures from a stat block's text."""
    found: dict[str, Any] = {}
    for name, (pattern, read) in _COUNTED.items():
        for place, words in enumerate(re.findall(pattern, text), 1):
            found[f"{name}{place}" if place > 1 else name] = found[f"last_{name}"] = read(words)
    return found | {
        **_area(text),
        "time": _time(text),
        "half": "half as much" in text,
        "repeat": found.get("save") if "repeat the saving throw" in text else None,
        "magic": ["magical"] if re.search(r"magically|magical (?!darkness)|this magic", text) else [],
        "held": ["grappled", "restrained"] if "restrained" in text else ["grappled"],
    }


def fill_blanks(rule: Any, figures: Figures) -> Any:
    """The rule with its blanks filled. A blank that stands alone keeps its figure's type.

    A `roll` of one die with `each_face` is written out as a band for every `$face`.
    """
    if isinstance(rule, dict) and "each_face" in rule:
        faces = range(1, int(str(die := fill_blanks(rule["roll"], figures)).removeprefix("1d")) + 1)
        bands = {face: fill_blanks(rule["each_face"], {**figures, "face": face}) for face in faces}
        return {"roll": die, "bands": bands}
    if isinstance(rule, dict):
        return {fill_blanks(key, figures): fill_blanks(value, figures) for key, value in rule.items()}
    if isinstance(rule, list):
        return [fill_blanks(each, figures) for each in rule]
    if isinstance(rule, str) and "$" in rule:
        return figures[rule[1:]] if re.fullmatch(r"\$\w+", rule) else Template(rule).substitute(figures)
    return rule


def _area(text: str) -> dict[str, Any]:
    if cone := _CONE.search(text):
        return {"area": {"shape": "cone", "size": int(cone[1])}}
    if line := _LINE.search(text):
        return {"area": {"shape": "line", "size": int(line[1]), "width": int(line[2])}}
    return {}


def _time(text: str) -> str | None:
    if span := re.search(r"for (\d+ (?:minute|hour|day)s?)", text):
        return span[1]
    return next((lasts for words, lasts in _TURNS.items() if re.search(words, text)), None)
