"""Escapes people's and models' text for a Markdown document, so that it cannot become markup."""

import re
from collections.abc import Iterable

from lanthorn.printable import printable

_MARKS = re.compile(r"[\\`*<~|]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|\](?=[(:])|#(?=#*\s*$)")
_BEYOND_EMPHASIS = re.compile(r"[\\`<~]|\](?=[(:])")
_OPENS_A_BLOCK = re.compile(r"^(?:(?=[#>+=-])|\d+(?=[.)](?:\s|$)))")
_HEADING = re.compile(r"^((?:[ \t>*+-]|\d+[.)])*?)(#|[=-]+[ \t]*$)", re.MULTILINE)


def escape_line(text: str) -> str:
    """Escape text as one line of Markdown that reads as it was typed, without any control character."""
    return _OPENS_A_BLOCK.sub(r"\g<0>\\", _MARKS.sub(r"\\\g<0>", " ".join(printable(text).split())))


def escape_prose(text: str) -> str:
    """Escape paragraphs so that they keep emphasis and lists, but hold no heading, link, image, code or HTML."""
    return _HEADING.sub(r"\1\\\2", _BEYOND_EMPHASIS.sub(r"\\\g<0>", "\n".join(printable(text).strip().splitlines())))


def blockquote(text: str) -> str:
    """What someone said, as a block quotation."""
    return "\n>\n".join(f"> {escape_line(line)}" for line in printable(text).splitlines() if line.strip())


def bullets(items: Iterable[str]) -> str:
    """Make a bulleted list from lines that are already Markdown."""
    return "\n".join(f"- {item}" for item in items)
