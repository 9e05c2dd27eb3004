"""Finding the tables among the rows of a column, by the white space that runs down between their cells."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from lanthorn.library.books.dehyphenation import unwrap
from lanthorn.library.books.layout_cues import ends_sentence
from lanthorn.library.books.pdf.runs import Row, Run, cells_of, join_runs

Grid = list[list[str]]
_Span = tuple[float, float]

# Lengths are in ems of the table's type.
_CHANNEL = 0.5
_PLAIN_GAP = 1.5
_FARTHEST_ROW = 3.2


def lines_and_tables(region: list[Row]) -> Iterator[Run | Grid]:
    """The region from the top, with each row that is in no table as one run."""
    rows, place = [cells_of(row) for row in region], 0
    while place < len(rows):
        end, columns = _extent(rows, place)
        if _is_table(rows[place:end], columns):
            yield [_cells(record, columns) for record in _records(rows[place:end], columns)]
            place = end
        else:
            yield join_runs(rows[place])
            place += 1


def _extent(rows: list[Row], start: int) -> tuple[int, list[_Span]]:
    """Where a table that starts at a row would end, and its columns."""
    if len(rows[start]) < 2:
        return start, []
    em = rows[start][0].style.size
    columns, end = _widen_columns([], rows[start], em), start + 1
    while end < len(rows) and (step := rows[end][0].y - rows[end - 1][0].y) < _FARTHEST_ROW * em:
        row = rows[end]
        wider = _widen_columns(columns, row, em)
        if len(wider) < max(2, len(columns) - (len(row) > 2)):
            break
        is_first_cell_alone = len(row) == 1 and row[0].left < wider[0][1]
        if is_first_cell_alone and not _belongs(rows, end, step < 1.35 * em, columns):
            break
        columns, end = wider, end + 1
    return end, columns


def _belongs(rows: list[Row], place: int, is_close: bool, columns: list[_Span]) -> bool:
    """Whether a line under the first column is a cell, and not the text or the heading after the table."""
    line = rows[place][0]
    if line.style.size > rows[place - 1][0].style.size * 1.05 or ends_sentence(line.text):
        return False
    following = rows[place + 1] if place + 1 < len(rows) else None
    goes_on = following is not None and following[-1].left > columns[0][1] and not line.style.is_bold
    return goes_on or (is_close and line.text[0].islower())


def _widen_columns(columns: list[_Span], row: Row, em: float) -> list[_Span]:
    merged: list[_Span] = []
    for left, right in sorted([*columns, *((run.left, run.right) for run in row)]):
        if merged and left - merged[-1][1] < _CHANNEL * em:
            merged[-1] = merged[-1][0], max(right, merged[-1][1])
        else:
            merged.append((left, right))
    return merged


def _is_table(rows: list[Row], columns: list[_Span]) -> bool:
    """Whether rows form a table. The spaces of justified prose may line up, but only narrowly and briefly."""
    divided = [row for row in rows if len(row) > 1]
    if len(divided) < 2:
        return len(rows) > 3 and all(run.style.is_bold for run in rows[0])
    widest = max(right[0] - left[1] for left, right in pairwise(columns))
    return len(divided) > 2 or widest > _PLAIN_GAP * rows[0][0].style.size or not rows[1][0].text[0].islower()


def _records(rows: list[Row], columns: list[_Span]) -> Iterator[list[Row]]:
    """The lines of each row of the table. A cell may wrap both above and below the line of the first cell."""
    keyed = [place for place, row in enumerate(rows) if row[0].left <= columns[0][1]]
    steps = [0, *(round(below[0].y - above[0].y) for above, below in pairwise(rows))]
    tight = min(1.35 * rows[0][0].style.size, max(steps) - 2)
    starts = [0]
    for key, following in pairwise(keyed):
        if _is_wrapped_key(rows[key], rows[following], tight):
            continue
        between = range(key + 1, following + 1)
        widest = max(steps[place] for place in between)
        spaced = [place for place in between if steps[place] >= widest - 1]
        afresh = [place for place in spaced if not any(run.text[0].islower() for run in rows[place])]
        starts.append(max(spaced if following in spaced and len(rows[following]) > 1 else afresh or spaced))
    return (rows[start:end] for start, end in pairwise([*starts, len(rows)]))


def _is_wrapped_key(above: Row, row: Row, tight: float) -> bool:
    """Whether a line in the first column goes on with the cell above it."""
    runs_on = row[0].text[0].islower() or len(row) == 1 or above[0].text[1:].endswith(("-", "\u2013"))
    return runs_on and round(row[0].y - above[0].y) <= tight


def _cells(record: list[Row], columns: list[_Span]) -> list[str]:
    lefts = [left for left, _ in columns]
    cells: list[list[str]] = [[] for _ in columns]
    for row in record:
        for run in row:
            cells[bisect_right(lefts, run.left) - 1].append(run.text)
    return [unwrap(cell) for cell in cells]
