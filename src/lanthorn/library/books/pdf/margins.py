"""Removes a PDF's page headers, footers and page numbers."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from lanthorn.library.books.headers_footers import EdgeLine, find_running_lines
from lanthorn.library.books.layout_cues import ends_sentence
from lanthorn.library.books.pdf.runs import PdfPage, Row, Style, rows_of

_MARGIN = 0.15
"""The share of a page's height, at each end, that is searched for headers and footers."""
_RIM = 0.065
"""The outermost share, where body text is not expected, so that a line there need not stand apart."""
_APART = 1.6
_MOST_ROWS = 3
_FEW_PAGES = 3
_SMALLER = 0.95


def without_running_lines(pages: list[PdfPage], body: Style) -> list[PdfPage]:
    """Return the pages without their headers, footers and page numbers."""
    edges = [
        (run, EdgeLine(page.number, (side, round(run.y / 6), run.style), run.text))
        for page in pages
        for side, row in _edge_rows(page, body)
        for run in row
        if len(pages) > _FEW_PAGES or run.style.size < body.size or not ends_sentence(run.text)
    ]
    running = find_running_lines([line for _, line in edges], len(pages))
    # Where most pages have a running line in small type, so has a chapter too short for its own to recur.
    places = Counter(place for place, _ in {(line.place, line.page) for line in running})
    usual = {place for place, count in places.items() if count >= max(_FEW_PAGES, len(pages) / 3)}
    # A large heading that recurs is the heading of the first page that has it.
    firsts = {line.text: line for run, line in reversed(edges) if run.style.size > body.size * 1.15}
    running -= {line for line in firsts.values() if not line.text.isdecimal()}
    small = {id(run) for run, line in edges if line.place in usual and run.style.size < _SMALLER * body.size}
    dropped = small | {id(run) for run, line in edges if line in running}
    kept = [replace(page, runs=[run for run in page.runs if id(run) not in dropped]) for page in pages]
    return kept if any(page.runs for page in kept) else pages


def _edge_rows(page: PdfPage, body: Style) -> Iterator[tuple[str, Row]]:
    rows, height = rows_of(page.runs), page.foot - page.top
    for side, edge, inward in (("top", page.top, rows), ("foot", page.foot, rows[::-1])):
        outer = 0
        for count, row in enumerate(inward[:_MOST_ROWS], start=1):
            depth = abs(row[0].y - edge) / height if height else 1
            if depth > _MARGIN:
                break
            gap = abs(inward[count][0].y - row[0].y) if count < len(inward) else height
            is_small = row[0].style.size < _SMALLER * body.size
            stands_apart = gap > _APART * body.size and (is_small or depth < _RIM or count == 1)
            if stands_apart or (depth < _RIM and row[0].style != body):
                outer = count
        yield from ((side, row) for row in inward[:outer])
