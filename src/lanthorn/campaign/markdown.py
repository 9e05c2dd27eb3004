"""Putting people's and models' text into a Markdown document, where it must stay text."""

import re
from collections.abc import Iterable

from lanthorn.printable import printable

_MARKS = re.compile(r"[\\`*<~|]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|\](?=[(:])|#(?=#*\s*$)")
_BEYOND_EMPHASIS = re.compile(r"[\\`<~]|\](?=[(:])")
_OPENS_A_BLOCK = re.compile(r"^(?:(?=[#>+=-])|\d+(?=[.)](?:\s|$)))")
_HEADING = re.compile(r"^((?:[ \t>*+-]|\d+[.)])*?)(#|[=-]+[ \t]*$)", re.MULTILINE)


def inert(text: str) -> str:
    """One line that reads as it was typed, without any control character."""
    return _OPENS_A_BLOCK.sub(r"\g<0>\\", _MARKS.sub(r"\\\g<0>", " ".join(printable(text).split())))


def prose(text: str) -> str:
    """Paragraphs that keep their emphasis and lists, but can hold no heading, link, image, code or HTML."""
    return _HEADING.sub(r"\1\\\2", _BEYOND_EMPHASIS.sub(r"\\\g<0>", "\n".join(printable(text).strip().splitlines())))


def quoted(text: str) -> str:
    """What someone said, as a block quotation."""
    return "\n>\n".join(f"> {inert(line)}" for line in printable(text).splitlines() if line.strip())


def bullets(items: Iterable[str]) -> str:
    """A list of lines that are Markdown already."""
    return "\n".join(f"- {item}" for item in items)
