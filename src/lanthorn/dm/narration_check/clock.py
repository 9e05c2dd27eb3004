"""Stopping hours and days that pass in the story while the engine's clock stands still."""

import re

from lanthorn.dm.narration_check.facts import Facts
from lanthorn.dm.narration_check.reader import Clause

_TIME_PASSES = re.compile(r"^(?!1 )\d+ (?:\w+ )?(?:hours|days|weeks) (?:pass|(?:go|slip|drag|crawl) by)\W*$")


def invented_time(clause: Clause, facts: Facts) -> str | None:
    """Give the reason if a clause counts out hours or days, in which effects would have ended, and none passed."""
    if facts.is_fifth_edition and not facts.has_time_passed and _TIME_PASSES.match(clause.text):
        return "no tool has moved the clock, so that time has not passed"
    return None
