"""Letting a PDF's own outline say which lines are headings, and how they nest."""

import re
from collections import defaultdict
from statistics import mode

from lanthorn import limits
from lanthorn.library.books.dehyphenation import tidy
from lanthorn.library.books.layout_cues import without_numbering
from lanthorn.library.books.manuscript import Block, Heading
from lanthorn.library.books.pdf.file import Bookmark

_UNLISTED = 1000
"""Added to the level of a heading that is not in the outline, to put it under those that are."""
_MADE_BY_A_PROGRAM = re.compile(r"^\W*(?:(?:page|p|slide)\W*)?\d*$|\.[a-z]{3,4}$|^_", re.IGNORECASE)


def apply_outline(blocks: list[Block], outline: list[Bookmark]) -> list[Block]:
    """Set headings and their depths from the outline. One that is not in the text goes at the top of its page."""
    outline = [mark for mark in outline if not _MADE_BY_A_PROGRAM.search(mark.title)]
    if not outline:
        return blocks
    printed = _match_bookmarks(blocks, outline)
    has_heading = {mark.page for mark in printed.values()}
    unprinted: dict[int | None, Bookmark] = {it.page: it for it in reversed(outline) if it.page not in has_heading}
    depths = _depths(blocks, printed)
    headed: list[Block] = []
    for place, block in enumerate(blocks):
        if mark := printed.get(place) or unprinted.pop(block.page, None):
            headed.append(Heading(mark.title, mark.depth, block.page))
        if place not in printed:
            headed.append(_nest_heading(block, depths) if isinstance(block, Heading) else block)
    return headed


def _match_bookmarks(blocks: list[Block], outline: list[Bookmark]) -> dict[int, Bookmark]:
    """Map the index of each block to the bookmark that has the same text on the same page."""
    marks: defaultdict[int | None, dict[str, Bookmark]] = defaultdict(dict)
    for bookmark in outline:
        marks[bookmark.page][_key(bookmark.title)] = bookmark
    return {
        place: mark
        for place, block in enumerate(blocks)
        if len(block.text) <= limits.TITLE and (mark := marks[block.page].pop(_key(block.text), None))
    }


def _depths(blocks: list[Block], printed: dict[int, Bookmark]) -> dict[float, int]:
    """The usual depth of the bookmarks to each size of heading."""
    found: defaultdict[float, list[int]] = defaultdict(list)
    for place, mark in printed.items():
        if isinstance(block := blocks[place], Heading) and block.level < 0:
            found[block.level].append(mark.depth)
    return {level: mode(depths) for level, depths in found.items()}


def _nest_heading(heading: Heading, depths: dict[float, int]) -> Heading:
    """Give a heading that the outline omits the depth of the listed headings that are at least as small."""
    smaller = [depth for level, depth in depths.items() if level >= heading.level]
    return Heading(heading.text, min(smaller, default=_UNLISTED + heading.level), heading.page)


def _key(title: str) -> str:
    return "".join(filter(str.isalnum, without_numbering(tidy(title)).casefold()))
