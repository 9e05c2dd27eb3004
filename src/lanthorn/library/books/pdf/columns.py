"""Putting a page in reading order, by where its text stands and not by the order it was drawn in.

A gutter is tried just left of each place where many lines start. Rows that reach across it cut the page into bands,
and a band with prose on both sides is read one side after the other. Each part is then looked at in the same way.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from lanthorn.library.books.layout_cues import ends_sentence, is_marker
from lanthorn.library.books.pdf.runs import Row, Run, rows_of

# Lengths are in ems of the body type.
_NARROWEST_COLUMN = 8
_INDENT = 2.5
_CLEAR = 1.45

_GUTTERS_TRIED = 5
_DEEPEST = 5


def split_regions(runs: list[Run], em: float, depth: int = 0) -> list[list[Row]]:
    """Split a page into regions in reading order, each of which reads straight down."""
    rows = rows_of(runs)
    for gutter in _gutters(runs, em) if runs and depth < _DEEPEST else ():
        if len(parts := gutter.parts(rows)) > 1:
            return [region for part in parts for region in split_regions(part, em, depth + 1)]
    return [rows] if rows else []


def _is_wordy(run: Run) -> bool:
    return run.text.count(" ") >= 3 or len(run.text) >= 22


def _is_header(row: Row) -> bool:
    """Whether a row is a table's header: exactly three bold labels. Two could head columns, and four two tables."""
    return len(row) == 3 and all(run.style == row[0].style and run.style.is_bold and not _is_wordy(run) for run in row)


@dataclass(frozen=True, slots=True)
class _Gutter:
    """The space before a column that starts at `edge`, within text that reaches from `left` to `right`."""

    left: float
    edge: float
    right: float
    em: float

    def parts(self, rows: list[Row]) -> list[list[Run]]:
        """The runs in reading order: a part for each column of each band, and one for whatever lies between."""
        parts: list[list[Run]] = [[]]
        across = self._rows_across(rows)
        for is_across, places in groupby(range(len(rows)), key=across.__contains__):
            band = [rows[place] for place in places]
            left, right = self._sides([run for row in band for run in row])
            if not is_across and self._are_columns(band, left, right):
                parts += [left, right, []]
            else:
                parts[-1] += left + right
        return [part for part in parts if part]

    def _sides(self, runs: list[Run]) -> tuple[list[Run], list[Run]]:
        line = self.edge - self.em / 2
        return [run for run in runs if run.left < line], [run for run in runs if run.left >= line]

    def _rows_across(self, rows: list[Row]) -> set[int]:
        """Return the indexes of the rows that belong to neither column."""
        line = self.edge - self.em / 2
        across = {place for place, row in enumerate(rows) if any(run.left < line < run.right - 1 for run in row)}
        for is_tabular, group in groupby(range(len(rows)), key=lambda at: at in across or self._is_tabular(rows[at])):
            places = list(group)
            if is_tabular and places[1:] and self._is_clear(rows, places[0]) and self._is_clear(rows, places[-1] + 1):
                across.update(places)
        return across | {place for place in range(1, len(rows) - 1) if self._is_banner(rows, place, across)}

    def _is_tabular(self, row: Row) -> bool:
        """Whether a row has cells on both sides of the gutter, and a column's line of prose on neither."""
        if len(row) < 3:
            return False
        sides = [[run for run in side if not is_marker(run.text)] for side in self._sides(row)]
        return sum(map(len, sides)) > 2 and not any(
            not side or (len(side) == 1 and _is_wordy(side[0]) and side[0].left < start + _INDENT * self.em)
            for side, start in zip(sides, (self.left, self.edge), strict=True)
        )

    def _is_clear(self, rows: list[Row], place: int) -> bool:
        """Whether there is more than a line's space above a row, all the way across."""
        return place in (0, len(rows)) or rows[place][0].y - rows[place - 1][0].y > _CLEAR * self.em

    def _is_banner(self, rows: list[Row], place: int, across: set[int]) -> bool:
        """Whether a row is a full-width heading that is too short to reach the gutter."""
        heading = rows[place][0]
        if rows[place][-1].right > self.edge or not self._is_clear(rows, place):
            return False
        if place + 1 in across:
            return not ends_sentence(heading.text) and not heading.text[0].islower()
        if heading.style.size < 1.25 * self.em:
            return False
        beside = [row[-1].y - heading.y for row in rows if row[-1].left > self.edge - self.em]
        above, below = [-y for y in beside if y < 0], [y for y in beside if y > 0]
        if not above or not below:
            return False
        are_level = below[0] - (rows[place + 1][0].y - heading.y) < self.em
        return are_level and below[0] > self.em and heading.style.size + self.em < above[-1] < 9 * self.em

    def _are_columns(self, band: list[Row], left: list[Run], right: list[Run]) -> bool:
        if not left or not right:
            return False
        wordy = [sum(map(_is_wordy, side)) for side in (left, right)]
        paired = sum(all(self._sides(row)) for row in band)
        is_central = abs((self.edge - self.left) / (self.right - self.left) - 0.55) < 0.15
        if self._is_table(band, left, right, is_central=is_central):
            return False
        if paired <= len(band) / 3:
            return len(band) > 2 and (min(wordy) > 0 or (is_central and max(wordy) > 1))
        if all(count >= len(side) / 3 for count, side in zip(wordy, (left, right), strict=True)):
            return len(band) > 1
        widths = [max(run.right for run in side) - min(run.left for run in side) for side in (left, right)]
        return is_central and max(wordy) > 2 and min(widths) > max(widths) * 0.6

    def _is_table(self, band: list[Row], left: list[Run], right: list[Run], *, is_central: bool) -> bool:
        """Whether a band is a table: its rows start afresh on both sides, where prose runs on between lines."""
        if _is_header(next((row for row in band if all(self._sides(row))), [])):
            return True
        starts = [row for row in band if self._sides(row)[0]]
        if any(row[0].text[0].islower() or ends_sentence(row[0].text) for row in starts):
            return False
        has_header = len(band[0]) > 1 and not any(map(_is_wordy, band[0])) and band[0][0].style.size < 1.1 * self.em
        are_paired = sum(all(self._sides(row)) for row in starts) >= 0.8 * len(starts)
        return (has_header and (are_paired or len(right) > len(left))) or (are_paired and not is_central)


def _gutters(runs: list[Run], em: float) -> list[_Gutter]:
    """Return the possible gutters between columns, the likeliest first."""
    left, right = min(run.left for run in runs), max(run.right for run in runs)
    starts: Counter[int] = Counter()
    for run in runs:
        if left + _NARROWEST_COLUMN * em < run.left < right - _NARROWEST_COLUMN * em / 2:
            starts[round(run.left)] += len(run.text)
    edges: dict[int, None] = {}
    for edge, _ in starts.most_common(_GUTTERS_TRIED):
        # Where indented lines outweigh the others, the column still starts where the others do.
        outer = min(at for at in starts if edge - _INDENT * em <= at <= edge and starts[at] > starts[edge] / 50)
        edges |= dict.fromkeys((outer, edge))
    return [_Gutter(left, edge, right, em) for edge in edges]
