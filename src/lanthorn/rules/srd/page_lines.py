"""Cleans the lines of the official pages.

In the extracted text, a space between words of the body is written as `_SPACE`, and a plain space marks only where one
run of type ends, which may be in the middle of a word. Headings are the lines that have plain spaces alone.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lanthorn.rules.srd.outline import read_outline
from lanthorn.rules.srd.source import raw_page

_SPACE = "\t\r \xa0"
_CHARACTERS = str.maketrans({
    "\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2212": "-", "\x8a": "\u2014", "\u2028": "",
})  # fmt: skip
_HYPHEN = re.compile("-\xad\u2010\u2011?")
# A plain space is a real one too after a bullet or a bracket, and between sentences.
_REAL_SPACE = re.compile(r"(?<=[•*]) |(?<=[.:)]) (?=\w)")
_CELL_BREAK = re.compile(r"(?<!_and)(?<!_and_)_ +|(?<=\+\d) (?=\S)|(?<=\u2014) (?=\S)|(?<=\d_ft\.) (?=[A-Z])")


@dataclass(frozen=True, slots=True)
class PageLine:
    """One printed line. `marked` has an underscore for each real space, and keeps the plain ones."""

    page: int
    marked: str
    text: str

    @property
    def is_heading(self) -> bool:
        """Whether it is set as a heading."""
        return "_" not in self.marked and self.marked.endswith(" ") and not self.opens_paragraph

    @property
    def opens_paragraph(self) -> bool:
        """Whether it is indented, or is an item of a list or a footnote."""
        return self.marked.startswith(("_", "•", "*"))

    @property
    def cells(self) -> list[str]:
        """The line as part of a table's row."""
        return [text for cell in _CELL_BREAK.split(self.marked) if (text := _unmark(cell))]


def read_lines(page: int) -> Iterator[PageLine]:
    """A page's lines, without its running head."""
    marked = _HYPHEN.sub("-", raw_page(page).replace(_SPACE, "_")).translate(_CHARACTERS)
    for slip in read_outline().slips:
        if slip.page == page:
            marked = marked.replace(slip.find, slip.replace)
    # The last letter of a list's line is sometimes on a line of its own.
    _running_head, *lines = re.sub(r"(?<=[a-z])\n(?=[a-z]\n)", "", marked).split("\n")
    for line in lines:
        if text := (_unmark(line) if "_" in line else line.strip()):
            yield PageLine(page, line, text)


def _unmark(marked: str) -> str:
    return " ".join(_REAL_SPACE.sub("_", marked).replace(" ", "").replace("_,", ",").replace("_", " ").split())
