"""Finding the rule for one entry of a stat block.

A rule in `monsters/` is keyed `wolf/bite`, or just `parry` where the name is enough, and one key may list several.
A rule with `reads` is a family: it serves any entry without a rule of its own in whose text that pattern is found.
"""

import re
from functools import cache
from typing import Any

from lanthorn.rules.dnd5e.content.bestiary.entry_numbers import figures_in, fill_blanks
from lanthorn.rules.dnd5e.content.files import load_entries
from lanthorn.rules.srd.prose import kebab
from lanthorn.rules.srd.records import Monster

RawRule = dict[str, Any]


def entry_key(name: str) -> str:
    """The id of a name without its note: `Wing Attack (Costs 2 Actions)` is `wing-attack`."""
    return kebab(name.partition(" (")[0])


def rule_for(monster: Monster, kind: str, name: str, text: str) -> RawRule | None:
    """The rule for one of a monster's `traits`, `riders`, `actions` or `legendary` actions, with its figures in."""
    key, written = entry_key(name), _written(kind)
    families = (rule for rule in written.values() if "reads" in rule and re.search(rule["reads"], text, re.DOTALL))
    rule = written.get(f"{monster.id}/{key}") or written.get(key) or next(families, None)
    if rule is None:
        return None
    figures: RawRule = figures_in(text) | {"id": key}
    # A charge speaks of "a tusk attack" where the action is Tusks.
    attacks = {entry_key(each.name).removesuffix("s"): each.id for each in monster.actions if each.attack}
    for blank in figures.keys() & {"attack", "attack2"}:
        figures[blank] = attacks.get(figures[blank].removesuffix("s"))
    complete: RawRule = fill_blanks({word: value for word, value in rule.items() if word != "reads"}, figures)
    return complete


@cache
def _written(kind: str) -> dict[str, RawRule]:
    sections = (rules for title, rules in load_entries("monsters").items() if title.partition("/")[0] == kind)
    return {key: rule for rules in sections for keys, rule in rules.items() for key in keys.split(", ")}
