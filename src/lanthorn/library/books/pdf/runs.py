"""Runs of positioned text on a PDF page. Distances are in points, and `y` is a baseline that grows downward."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from lanthorn.library.books.layout_cues import is_marker

_SAME_LINE = 0.4
"""How far two baselines may differ, as a share of the type's size."""


class Style(NamedTuple):
    """The size, font family and weight of some text."""

    size: float
    family: str
    is_bold: bool


@dataclass(slots=True)
class Run:
    """Words on one line with no wide gap between them. `lead` is the style of the first, and `style` of the rest."""

    text: str
    left: float
    right: float
    y: float
    style: Style
    lead: Style


Row = list[Run]
"""The runs on one baseline, from left to right."""


@dataclass(frozen=True, slots=True)
class PdfPage:
    """A page's runs in no order, and the `y` of its edges."""

    number: int
    runs: list[Run]
    top: float
    foot: float

    @property
    def characters(self) -> int:
        """How much text it has."""
        return sum(len(run.text) for run in self.runs)


def rows_of(runs: Iterable[Run]) -> list[Row]:
    """The runs by baseline, from the top."""
    rows: list[Row] = []
    for run in sorted(runs, key=lambda run: run.y):
        if not rows or run.y - rows[-1][0].y > _SAME_LINE * run.style.size:
            rows.append([])
        rows[-1].append(run)
    return [sorted(row, key=lambda run: run.left) for row in rows]


def join_runs(row: Row) -> Run:
    """Join a row into one run."""
    if len(row) == 1:
        return row[0]
    text, longest = row[0].text, max(row, key=lambda run: len(run.text))
    for before, run in pairwise(row):
        text += run.text if abs(run.left - before.right) < 0.1 * run.style.size else f" {run.text}"
    return Run(text, row[0].left, max(run.right for run in row), longest.y, longest.style, row[0].lead)


def cells_of(row: Row) -> Row:
    """Return a row's cells, joining runs that nearly touch, and a bullet to its item."""
    groups = [[row[0]]]
    for run in row[1:]:
        last = groups[-1][-1]
        if run.left - last.right < 0.7 * run.style.size or (len(row) == 2 and is_marker(last.text)):
            groups[-1].append(run)
        else:
            groups.append([run])
    return [join_runs(group) for group in groups]
