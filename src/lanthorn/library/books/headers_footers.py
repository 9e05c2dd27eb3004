"""Finds page headers, footers and page numbers among the lines at the edges of pages."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

_NUMBER_ALONE = re.compile(r"\W*(?:(?:page|p\.) ?)?(?:\d{1,4}|x{0,3}(?:ix|iv|v?i{0,3}))(?: ?(?:of|/) ?\d+)?\W*")
_PAGE_NUMBER = re.compile(r"(?:^|(?<=page )|(?<=p\. ))\d{1,4}\b|\b\d{1,4}(?=\W*$|(?: of | ?/ ?)\d+$)")
_NUMBERED_HEADING = re.compile(r"(?:chapter|section|rule|part|article|table|room|area|level) \d+")
_REPEATS = 3


@dataclass(frozen=True, slots=True)
class EdgeLine:
    """A line that stands apart at the top or the foot of a page. Lines of one `place` are set alike."""

    page: int
    place: Hashable
    text: str


def find_running_lines(lines: Sequence[EdgeLine], pages: int) -> set[EdgeLine]:
    """Return the lines that are page numbers, or that recur in one place with only that number changed."""
    alike: defaultdict[Hashable, set[EdgeLine]] = defaultdict(set)
    for line in lines:
        for wording in _wordings(line):
            alike[line.place, wording].add(line)
    needed = max(2, min(_REPEATS, pages))
    recurring = (group for group in alike.values() if len({line.page for line in group}) >= needed)
    return {line for line in lines if _NUMBER_ALONE.fullmatch(line.text.lower())}.union(*recurring)


def _wordings(line: EdgeLine) -> Iterator[Hashable]:
    """Its text, and its text around each number that might count the pages, with how far ahead that number runs."""
    text = " ".join(line.text.lower().split())
    yield text
    if not _NUMBERED_HEADING.fullmatch(text):
        for number in _PAGE_NUMBER.finditer(text):
            rest = text[: number.start()] + text[number.end() :]
            yield frozenset(re.findall(r"\w+", rest)), int(number[0]) - line.page
