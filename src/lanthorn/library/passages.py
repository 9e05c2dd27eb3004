"""`Passage`, the unit of rules search, and splitting long text into passages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

SUMMARY_LENGTH = 400

_TABLE = re.compile(r"^(\|.*)(?:\n\|.*)+", re.MULTILINE)
_BREAKS = (re.compile(r"(?<=\n)"), re.compile(r"(?<=[.!?] )"), re.compile(r"(?<= )"), re.compile(""))


@dataclass(frozen=True, slots=True, kw_only=True)
class Passage:
    """One rule, or one part of a long entry.

    `names` are what players call it, and `section` is the headings above it. `part` counts from 1. Passages of one
    `family` say nearly the same thing, so a lookup returns only the best of them.
    """

    id: str
    kind: str
    title: str
    names: tuple[str, ...]
    section: str
    text: str
    summary: str
    part: int
    family: str
    page: int | None = None
    is_free_of_comments: bool = False
    """Whether it is from a Markdown note whose comments were left out as it was read."""


def split_text(text: str, length: int) -> list[str]:
    """Split text into even pieces of at most `length`: between lines if possible, then sentences, then words."""
    even = len(text) / ceil(len(text) / length) if text else length
    pieces = [""]
    for unit in _units(text, length):
        if len(pieces[-1]) + len(unit) > length or len(pieces[-1]) > even:
            pieces.append("")
        pieces[-1] += unit
    return [piece.strip() for piece in pieces if piece.strip()]


def split_with_tables(text: str, length: int) -> list[str]:
    """Split like `split_text`, but repeat the header row in a piece that starts inside a table."""
    tables = list(_TABLE.finditer(text))
    if len(text) <= length or not tables:
        return split_text(text, length)
    pieces, start = [], 0
    for piece in split_text(text, length - max(len(table[1]) + 1 for table in tables)):
        start = text.index(piece, start)
        headers = [table[1] for table in tables if table.start() < start < table.end()]
        pieces.append("\n".join([*headers, piece]))
        start += len(piece)
    return pieces


def with_markdown_tables(text: str) -> str:
    """Set each table apart and rule off its header row, as Markdown needs. A passage is stored without that row."""

    def rule_off(table: re.Match[str]) -> str:
        header, rows = table[1], table[0].removeprefix(table[1])
        is_ruled = rows.replace(" ", "").startswith(("\n|-", "\n|:"))
        return table[0] if is_ruled else f"\n{header}\n{'|---' * (header.count('|') - 1)}|{rows}\n"

    return _TABLE.sub(rule_off, text).strip()


def _units(text: str, length: int, depth: int = 0) -> Iterator[str]:
    if len(text) <= length:
        yield text
    else:
        for smaller in _BREAKS[depth].split(text):
            yield from _units(smaller, length, depth + 1)
