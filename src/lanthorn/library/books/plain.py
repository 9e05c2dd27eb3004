"""The reader for plain text, which infers headings, lists and tables from the layout."""

import re
from collections.abc import Iterator
from itertools import groupby

from lanthorn.library.books import manuscript
from lanthorn.library.books.dehyphenation import unwrap
from lanthorn.library.books.headers_footers import EdgeLine, find_running_lines
from lanthorn.library.books.layout_cues import (
    could_be_heading,
    ends_sentence,
    heading_level,
    is_item,
    may_run_on,
    plain_bullet,
)
from lanthorn.library.books.manuscript import Block, Heading, Manuscript, Paragraph, TableBlock

_RULE = re.compile(r"[-=~*_+|:#\u2500-\u257f][-=~*_+|:#\u2500-\u257f ]{2,}")
_MARKED_HEADING = re.compile(r"(#{1,6}) +(.{1,200})|(={2,6}) *([^=]{1,200})=+")
_BARS = re.compile(r"[|\u2502]")
_GAP = re.compile(r"\t|(?<![.!?:] )(?<![.!?:])  +|   +")
_UNDERLINE_LEVELS = {"=": 1, "-": 2}
_NARROWEST_WRAP, _WIDEST_WRAP = 50, 140


def check_limits(text: str) -> None:
    """Refuse too much text, or too many pages of it."""
    manuscript.check_text(len(text), text.count("\n"))
    manuscript.check_pages(text.rstrip().count("\f") + 1)


def read(text: str) -> Manuscript:
    """The manuscript of a text, whose form feeds are the ends of pages."""
    check_limits(text)
    pages = [[line.rstrip() for line in page.strip("\n").splitlines()] for page in text.rstrip().split("\f")]
    is_paged = len(pages) > 1
    blocks = [
        block
        for number, lines in enumerate(_without_running_lines(pages) if is_paged else pages, start=1)
        for block in _blocks(lines, number if is_paged else None)
    ]
    return Manuscript(blocks, manuscript.opening_title(blocks), len(pages) if is_paged else None)


def _without_running_lines(pages: list[list[str]]) -> list[list[str]]:
    edges = {
        (number, place): EdgeLine(number, place == 0, lines[place].strip())
        for number, lines in enumerate(pages)
        if len(lines) > 2
        for place, neighbour in ((0, 1), (len(lines) - 1, -2))
        if not lines[neighbour] and not ends_sentence(lines[place])
    }
    running = find_running_lines(list(edges.values()), len(pages))
    return [
        [line for place, line in enumerate(lines) if edges.get((number, place)) not in running]
        for number, lines in enumerate(pages)
    ]


def _blocks(lines: list[str], page: int | None) -> Iterator[Block]:
    stanzas = [list(stanza) for is_text, stanza in groupby(lines, key=bool) if is_text]
    width = max([_NARROWEST_WRAP, *(len(line) for line in lines if len(line) <= _WIDEST_WRAP)])
    for number, stanza in enumerate(stanzas, start=1):
        place = 0
        while place < len(stanza):
            block, place = (
                _marked_heading(stanza, place, page)
                or _table(stanza, place, page)
                or _worded_heading(stanza, place, page, is_last=number == len(stanzas))
                or _paragraph(stanza, place, page, width)
            )
            yield block


def _is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line.strip()))


def _marked_heading(lines: list[str], place: int, page: int | None) -> tuple[Block, int] | None:
    line, under = lines[place].strip(), "".join(lines[place + 1 : place + 2]).strip()
    if marked := _MARKED_HEADING.fullmatch(line):
        return Heading((marked[2] or marked[4]).strip("# "), len(marked[1] or marked[3]), page), place + 1
    if _is_rule(under) and len(set(under)) == 1 and len(_cells(line)) == 1 and could_be_heading(line.capitalize()):
        return Heading(line, _UNDERLINE_LEVELS.get(under[0], 3), page), place + 2
    return None


def _cells(line: str) -> list[str]:
    if _BARS.search(line):
        return _BARS.split(line.strip().strip("|\u2502"))
    return [line] if is_item(line.strip()) else _GAP.split(line.strip())


def _table(lines: list[str], place: int, page: int | None) -> tuple[Block, int] | None:
    end = place
    while end < len(lines) and (len(_cells(lines[end])) > 1 or (end > place and _is_rule(lines[end]))):
        end += 1
    rows = [_cells(line) for line in lines[place:end] if not _is_rule(line)]
    is_justified_prose = sum(row[0][:1].islower() for row in rows[1:]) > len(rows) / 3 and len(set(map(len, rows))) > 1
    if is_justified_prose:
        return Paragraph(unwrap(lines[place:end]), page), end
    return (TableBlock.of(rows, page), end) if len(rows) > 1 else None


def _worded_heading(lines: list[str], place: int, page: int | None, *, is_last: bool) -> tuple[Block, int] | None:
    line, following = lines[place].strip(), "".join(lines[place + 1 : place + 2]).strip()
    if place and not (ends_sentence(lines[place - 1]) or _is_rule(lines[place - 1]) or lines[place - 1].isupper()):
        return None
    if following[:1].islower() or (is_last and not following) or (is_item(line) and is_item(following)):
        return None
    is_set_apart = place == 0 and (not following or len(following) > 2 * len(line))
    level = heading_level(line, is_set_apart=is_set_apart)
    return None if level is None else (Heading(line, level, page), place + 1)


def _paragraph(lines: list[str], place: int, page: int | None, width: int) -> tuple[Block, int]:
    if _is_rule(lines[place]):
        return Paragraph("", page), place + 1
    end = place + 1
    while end < len(lines) and not _marked_heading(lines, end, page) and _wraps(lines[end - 1], lines[end], width):
        end += 1
    return Paragraph(plain_bullet(unwrap(lines[place:end])), page), end


def _wraps(line: str, following: str, width: int) -> bool:
    """Whether a line ended only because it was full."""
    opening = following.strip()
    if _is_rule(opening) or "\t" in opening or _BARS.search(opening):
        return False
    is_full = len(line) + len(opening.split()[0]) >= 0.75 * width
    if is_item(opening):
        return may_run_on(opening) and is_full and not ends_sentence(line) and not is_item(line.strip())
    if not ends_sentence(line):
        return is_full or opening[0].islower() or line.endswith((",", "-")) or line.rpartition(" ")[2].islower()
    is_indented = following[0].isspace() and not line[0].isspace()
    starts_anew = is_indented or len(_cells(opening)) > 1 or heading_level(opening, is_set_apart=False)
    return is_full and len(line) <= _WIDEST_WRAP and not starts_anew
