"""Puts a table of the official pages back together from its lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from lanthorn.rules.srd.outline import TableLayout
from lanthorn.rules.srd.page_lines import PageLine

_WORDS = re.compile(r"[A-Za-z]{3}")

_Row = list[str]


def build_table(layout: TableLayout, lines: Sequence[PageLine]) -> str:
    """The header and the rows, each on one line with bars between its cells. `lines` start at the header."""
    header = list(layout.columns) or lines[0].cells
    body = lines[layout.header_lines :]
    rows = list(_grouped_rows(body, layout.groups)) if layout.groups else _wrapped_rows(body, len(header))
    half = len(header) // 2
    if header[:half] == header[half:]:  # one long table, printed as two side by side
        header, rows = header[:half], [row[:half] for row in rows] + [row[half:] for row in rows]
    return "\n".join(f"| {' | '.join(_fit(row, len(header)))} |" for row in (header, *rows))


def _grouped_rows(lines: Sequence[PageLine], sizes: Sequence[int]) -> Iterator[_Row]:
    """Rows of one line each. A subheading goes into each of its rows, as nothing else shows where its group ends."""
    rows, remaining = (line.cells for line in lines), iter(sizes)
    for row in rows:
        if len(row) > 1:
            yield row
        else:
            yield from ([f"{row[0]}: {first}", *rest] for first, *rest in islice(rows, next(remaining)))


def _wrapped_rows(lines: Sequence[PageLine], width: int) -> list[_Row]:
    """Rows in which a cell of words may run over several lines."""
    rows: list[_Row] = []
    for line in lines:
        cells, is_mid_sentence = line.cells, line.text[0].islower()
        if not rows or (len(rows[-1]) >= width and len(cells) > 1 and not is_mid_sentence):
            rows.append(cells)
        elif is_mid_sentence or (len(cells) == 1 and len(rows[-1]) != width - 1):
            wrapped = max(place for place, cell in enumerate(rows[-1]) if _WORDS.search(cell))
            rows[-1][wrapped] += f" {line.text}"
        else:
            rows[-1] += cells
    return rows


def _fit(row: _Row, width: int) -> _Row:
    """Merge any cells beyond the width into the last, where a change of font looks like a further cell."""
    return [*row[: width - 1], " ".join(row[width - 1 :])]
