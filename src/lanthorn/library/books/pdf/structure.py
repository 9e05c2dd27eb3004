"""Making the lines of a PDF into paragraphs, and telling which of those are headings."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from lanthorn.library.books.dehyphenation import unwrap
from lanthorn.library.books.layout_cues import (
    could_be_heading,
    ends_sentence,
    heading_level,
    is_item,
    may_run_on,
    plain_bullet,
)
from lanthorn.library.books.manuscript import Block, Heading, Paragraph, TableBlock
from lanthorn.library.books.pdf.runs import Row, Run, Style
from lanthorn.library.books.pdf.tables import lines_and_tables

_LARGER = 1.12
_SPACED = 1.25
"""How much more than the usual step between lines shows a new paragraph."""
_LONGEST_HEADING = 120
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){5,} *\d+$")
_BARE_LABEL = re.compile(r"(?:chapter|part|appendix) \w+[.:]?", re.IGNORECASE)


@dataclass(slots=True)
class _Line:
    """A line of text. `space` is its step from the line above over the usual step.

    It is None at the top of a column or after a table.
    """

    run: Run
    page: int
    space: float | None
    indent: float
    fill: float
    """The share of its column's width that it reaches to."""
    level: float | None = None

    @property
    def text(self) -> str:
        return self.run.text


def blocks_of(pages: list[tuple[int, list[list[Row]]]], body: Style) -> list[Block]:
    """The blocks of numbered pages, each a list of regions in reading order."""
    leading = _leading(pages, body)
    items = [item for page, regions in pages for region in regions for item in _items(region, page, leading)]
    _mark_styled_headings(items, body)
    styled = sum(isinstance(item, _Line) and item.level is not None for item in items)
    _mark_worded_headings(items, only_capitals=styled > max(1, len(pages) // 4))
    return _group_lines(items)


def _leading(pages: list[tuple[int, list[list[Row]]]], body: Style) -> float:
    """The usual step between the lines of a paragraph, in ems."""
    steps = Counter(
        round((below[0].y - above[0].y) / body.size, 1)
        for _, regions in pages
        for region in regions
        for above, below in pairwise(region)
        if above[0].style == body == below[0].style and below[0].text[0].islower()
    )
    return max(1.0, steps.most_common(1)[0][0]) if steps else 1.3


def _items(region: list[Row], page: int, leading: float) -> list[_Line | TableBlock]:
    left, right = min(row[0].left for row in region), max(row[-1].right for row in region)
    items: list[_Line | TableBlock] = []
    for found in lines_and_tables(region):
        if not isinstance(found, Run):
            items.append(TableBlock.of(found, page))
        elif not _CONTENTS_ENTRY.search(found.text[-30:]):
            em, above = found.style.size, items[-1] if items else None
            space = (found.y - above.run.y) / (leading * em) if isinstance(above, _Line) else None
            indent, fill = (found.left - left) / em, (found.right - left) / (right - left or 1)
            items.append(_Line(found, page, space, indent, fill))
    return items


def _neighbours(items: list[_Line | TableBlock]) -> list[tuple[_Line | None, _Line, _Line | None]]:
    lines = [None, *(item if isinstance(item, _Line) else None for item in items), None]
    return [(before, line, after) for before, line, after in zip(lines, lines[1:], lines[2:], strict=False) if line]


def _opens(before: _Line | None, line: _Line) -> bool:
    """Whether a line starts afresh, with no sentence running on into it."""
    if before is None or before.level is not None or ends_sentence(before.text):
        return True
    return before.page != line.page if line.space is None else line.space > _SPACED


def _mark_styled_headings(items: list[_Line | TableBlock], body: Style) -> None:
    """Mark headings by their type: the larger, the lower the level. Whole sentences in large type are not headings."""
    for before, line, after in _neighbours(items):
        style, text = line.run.style, line.text
        goes_on = after is not None and after.text[0].islower()
        if style.size >= _LARGER * body.size:
            follows_prose = before is not None and before.run.style == style and before.level is None
            is_prose = text.endswith(".") and text.count(" ") > 3
            is_heading = not is_prose and not (follows_prose and not _opens(before, line))
        else:
            differs = style.is_bold > body.is_bold or style.family != body.family or style.size > 1.04 * body.size
            stands_out = differs and line.run.lead == style and (after is None or after.run.style != style)
            is_heading = stands_out and not goes_on and could_be_heading(text) and _opens(before, line)
        if is_heading and style.size > 0.85 * body.size and sum(map(str.isalpha, text)) > 1:
            is_in_capitals = text.isupper() and style.size < _LARGER * body.size
            line.level = -round(style.size) - style.is_bold / 2 - is_in_capitals / 4


def _mark_worded_headings(items: list[_Line | TableBlock], *, only_capitals: bool) -> None:
    """Mark headings that are set in the body's type. A book that styles its headings has few of these."""
    for before, line, after in _neighbours(items):
        if line.level is not None or (only_capitals and not line.text.isupper()) or not _opens(before, line):
            continue
        if after and (after.text[0].islower() or (is_item(line.text) and is_item(after.text))):
            continue
        is_spaced = line.space is None or line.space > _SPACED
        if line.run.lead == line.run.style and (line.fill < 0.8 or is_spaced):
            line.level = heading_level(line.text, is_set_apart=is_spaced and line.fill < 0.6)


def _group_lines(items: list[_Line | TableBlock]) -> list[Block]:
    groups: list[list[_Line] | TableBlock] = []
    for item in items:
        last = groups[-1] if groups else None
        if isinstance(item, TableBlock):
            groups.append(_repeat_header(last, item) if isinstance(last, TableBlock) else item)
        elif isinstance(last, list) and last[-1].page == item.page and _wraps(last, item):
            last.append(item)
        else:
            groups.append([item])
    return [group if isinstance(group, TableBlock) else _block(group) for group in groups]


def _repeat_header(before: TableBlock, table: TableBlock) -> TableBlock:
    """Repeat a table's header on the part of it that continues on the next page."""
    header, first = before.text.partition("\n")[0], table.text.partition("\n")[0]
    goes_on = before.page != table.page and header.count("|") == first.count("|") and any(map(str.isdigit, first))
    return TableBlock(f"{header}\n{table.text}", table.page) if goes_on and first != header else table


def _wraps(group: list[_Line], line: _Line) -> bool:
    """Whether the line goes on with the paragraph or the heading before it."""
    last = group[-1]
    if group[0].level is not None:
        if line.level is not None and _BARE_LABEL.fullmatch(last.text):
            return True
        is_next = line.space is not None and line.space < _SPACED and line.run.style == last.run.style
        is_display = group[0].level < 0
        runs_on = line.level is not None or line.text[0].islower() or not could_be_heading(last.text)
        return is_next and is_display and runs_on
    if line.level is not None:
        return False
    if is_item(line.text):
        return may_run_on(line.text) and last.fill > 0.8 and not ends_sentence(last.text) and not is_item(group[0].text)
    if _is_unmarked_item(last, line):
        return False
    is_spaced = line.space is not None and line.space > _SPACED
    has_lead = line.run.lead != last.run.style and line.run.lead.is_bold
    if ends_sentence(last.text):
        is_indented = line.indent - last.indent > 0.5 and not is_item(last.text)
        return line.text[0].islower() or not (is_spaced or has_lead or is_indented or last.fill < 0.75)
    if line.text[0].islower() or last.text.endswith((",", "-")):
        return True
    is_cut_short = last.fill < 0.7 and not (len(group) > 1 and last.text.rpartition(" ")[2].islower())
    return not (is_spaced or is_cut_short or (has_lead and group[0].run.lead.is_bold))


def _is_unmarked_item(last: _Line, line: _Line) -> bool:
    """Whether a line is a list item whose bullet a browser drew as a shape: indented, after a short line."""
    return line.space is not None and line.indent > 1.5 and last.fill < 0.8 and not last.text.endswith("-")


def _block(lines: list[_Line]) -> Block:
    text, first = unwrap(line.text for line in lines), lines[0]
    if first.level is None or len(text) > _LONGEST_HEADING:
        return Paragraph(plain_bullet(text), first.page)
    return Heading(text, min(line.level for line in lines if line.level is not None), first.page)
