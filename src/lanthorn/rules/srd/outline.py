"""Reads `outline.yaml`, which says where the official pages have what the records lack."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path


@dataclass(frozen=True, slots=True, kw_only=True)
class PageFix:
    """Words to swap on one page, where the book or the extraction of its text is at fault."""

    page: int
    find: str
    replace: str


@dataclass(frozen=True, slots=True, kw_only=True)
class TableLayout:
    """How to read one table. It starts at its `caption`, or else at the line that opens with `header`.

    `columns` are given where the header takes up several lines, and `header_lines` says how many. `groups` has the
    number of rows under each subheading. A table ends at a heading, a paragraph, or the line that opens with `until`.
    """

    page: int
    caption: str = ""
    header: str = ""
    title: str = ""
    columns: Sequence[str] = ()
    header_lines: int = 1
    groups: Sequence[int] = ()
    until: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Excerpt:
    """A stretch of the book, from the heading, table or paragraph that `start` names on a page.

    It stops before the one that `until` names, or else at the next heading. A table with no `until` stands alone.
    A paragraph is named by its first words and three dots.
    The excerpt is either a section `under` these headings, or goes into the entry that it `replaces` or `extends`.
    A `prefix` goes before each of a section's titles, where headings such as "Type" would mean little alone.
    """

    page: int
    start: str
    until: str = ""
    title: str = ""
    under: str = ""
    prefix: str = ""
    replaces: str = ""
    extends: str = ""


@dataclass(frozen=True, slots=True)
class Outline:
    """The contents of `outline.yaml`: text fixes, table layouts and excerpts."""

    slips: tuple[PageFix, ...]
    tables: tuple[TableLayout, ...]
    excerpts: tuple[Excerpt, ...]


@cache
def read_outline() -> Outline:
    """The file's entries, in its order."""
    import yaml  # late, so that importing the SRD costs nothing

    lists = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    return Outline(
        tuple(PageFix(**entry) for entry in lists["slips"]),
        tuple(TableLayout(**entry) for entry in lists["tables"]),
        tuple(Excerpt(**entry) for entry in lists["excerpts"]),
    )
