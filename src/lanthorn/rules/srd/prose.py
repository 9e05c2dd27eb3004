"""Small text helpers for the SRD: kebab-case ids, labelled lines, ordinals and capitals."""

import re
from collections.abc import Iterable


def kebab(name: str) -> str:
    """The id of a name: `Claw (Oni Form Only)` is `claw-oni-form-only`."""
    return "-".join(re.findall(r"[a-z0-9]+", re.sub("['\u2019]", "", name.lower())))


def join_lines(parts: Iterable[str]) -> str:
    """The parts that are not empty, one to a line."""
    return "\n".join(part.strip() for part in parts if part.strip())


def label_line(label: str, values: Iterable[str], separator: str = ", ") -> str:
    """A line such as `Skills: Stealth +6`, or nothing where there are no values."""
    joined = separator.join(value for value in values if value)
    return f"{label}: {joined}" if joined else ""


def ordinal(number: int) -> str:
    """Format a number from 1 to 20 as an ordinal, such as `1st`."""
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number, 'th') }"


def upper_first(text: str) -> str:
    """Capitalise the first letter, and leave the rest as it is."""
    return text[:1].upper() + text[1:]
