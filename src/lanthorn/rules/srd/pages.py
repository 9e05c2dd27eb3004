"""Reads the official pages as headings, paragraphs and tables."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import Literal

from lanthorn.rules.srd.outline import TableLayout, read_outline
from lanthorn.rules.srd.page_lines import PageLine, read_lines
from lanthorn.rules.srd.page_tables import build_table

_SHORT_LINE = 34  # in characters, where a full line has about 50
_LABEL = re.compile(r"[A-Z][a-z]+(?: \w+){0,4}: ")
_ONE_LINE_LABELS = ("Duration: ", "Prerequisite: ")
_SENTENCE_END = re.compile(r"[.!?:][\")]?$")


@dataclass(frozen=True, slots=True)
class Block:
    """A heading, a paragraph or a table, with the page on which it starts. Only a table has a `title`."""

    kind: Literal["heading", "paragraph", "table"]
    page: int
    text: str
    title: str = ""


def read_blocks(pages: Iterable[int]) -> list[Block]:
    """What these pages hold, in order. Only the tables that the outline lists are read as tables."""
    lines = [line for page in pages for line in read_lines(page)]
    layouts = _find_tables(lines)
    blocks: list[Block] = []
    starts = sorted({0, *layouts})
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        rest = lines[start:end]
        if layout := layouts.get(start):
            table, rest = _take_table(layout, rest)
            blocks.append(table)
        blocks += _prose(rest)
    return blocks


def _find_tables(lines: Sequence[PageLine]) -> dict[int, TableLayout]:
    """Each listed table, by the place of its first line."""
    found = {}
    for page, places in groupby(range(len(lines)), key=lambda place: lines[place].page):
        body = [place for place in places if not lines[place].is_heading]
        for layout in (layout for layout in read_outline().tables if layout.page == page):
            found[next(place for place in body if _starts(layout, lines[place]))] = layout
    return found


def _starts(layout: TableLayout, line: PageLine) -> bool:
    return line.text == layout.caption if layout.caption else line.text.startswith(layout.header)


def _take_table(layout: TableLayout, lines: list[PageLine]) -> tuple[Block, list[PageLine]]:
    """The table at the start of these lines, and the lines that come after it."""

    def is_in_table(line: PageLine) -> bool:
        return not (line.is_heading or line.opens_paragraph or (layout.until and line.text.startswith(layout.until)))

    rest = lines[1:] if layout.caption else lines
    taken = list(takewhile(is_in_table, rest))
    return Block("table", lines[0].page, build_table(layout, taken), layout.title or layout.caption), rest[len(taken) :]


def _prose(lines: Sequence[PageLine]) -> Iterator[Block]:
    runs: list[list[PageLine]] = []
    for line in lines:
        if runs and _continues(runs[-1], line):
            runs[-1].append(line)
        else:
            runs.append([line])
    for run in runs:
        text = re.sub(r"(?<=\w[-/\u2014\u2013])\n", "", "\n".join(line.text for line in run)).replace("\n", " ")
        yield Block("heading" if run[0].is_heading else "paragraph", run[0].page, text.replace("•", "-"))


def _continues(run: Sequence[PageLine], line: PageLine) -> bool:
    """Whether a line belongs to the heading or the paragraph before it."""
    last = run[-1]
    if last.is_heading or line.is_heading:
        return last.is_heading and line.is_heading and last.text.endswith((" and", ":"))
    if line.opens_paragraph:
        return False
    if not line.text[0].isupper():
        return True
    # The paragraph mark is a run of type of its own, and so has a plain space before it.
    has_ended = last.marked.endswith((" _", " ._")) and _SENTENCE_END.search(last.text)
    is_short = len(last.text) + len(line.text.split()[0]) < _SHORT_LINE
    return not (has_ended or is_short or _LABEL.match(line.text) or last.text.startswith(_ONE_LINE_LABELS))
