"""Small helpers that truncate text, redact names and fit a name into a sentence."""

import re


def lower_article(name: str) -> str:
    """A place's name with its article in lower case."""
    return f"the {name.removeprefix('The ')}" if name.startswith("The ") else name


def redact_name(text: str, name: str) -> str:
    """The text with `someone` for a proper name, whole or only its first word. A description is left as it is."""
    if not name.istitle() or name.startswith("The "):
        return text
    return re.sub(rf"\b(?:{re.escape(name)}|{re.escape(name.split()[0])})\b", "someone", text)


def truncate(text: str, length: int) -> str:
    """Truncate text at a word boundary, with an ellipsis, if it is longer than `length`."""
    return text if len(text) <= length else text[: length - 1].rsplit(" ", 1)[0] + "…"
