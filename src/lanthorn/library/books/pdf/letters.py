"""Gathering a page's letters into runs.

This is where a book's time goes, so it calls PDFium directly, twice for a word and not once for each letter.
"""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from pypdfium2 import raw

from lanthorn.library.books.pdf.runs import PdfPage, Run, Style

_WORD = re.compile(r"[^\s\0\x02\ufffe]+[\x02\ufffe]?")
_LINE_END_HYPHEN = re.compile("[\x02\ufffe]")
_BOLD = re.compile("bold|black|heavy|demi|-medi$|-mediital|cmbx|sfbx", re.IGNORECASE)
_FAMILY = re.compile(r"(?:[A-Z]{6}\+)?([^-,]*)")
_FORCE_BOLD = 1 << 18
_NAME_BYTES = ctypes.c_ulong(256)

_WIDE_GAP = 0.75
"""The widest space between the words of a run, as a share of the height of their type."""
_TILT = 0.25
_DROP_CAP = 1.8
_SAMPLES = 15

_Box = tuple[float, float, float, float]


def _keep_gil(function: Any) -> Any:
    """Rebind a PDFium function so that it keeps the GIL and does not check its arguments.

    Releasing the GIL for a microsecond's work would mean waiting for it again whenever another thread is busy.
    """
    quick = ctypes.cast(function, ctypes.PYFUNCTYPE(function.restype))
    quick.argtypes = None  # type: ignore[assignment]
    return quick


_get_box = _keep_gil(raw.FPDFText_GetLooseCharBox)
_get_font = _keep_gil(raw.FPDFText_GetFontInfo)
_get_matrix = _keep_gil(raw.FPDFText_GetMatrix)
_get_origin = _keep_gil(raw.FPDFText_GetCharOrigin)
_get_size = _keep_gil(raw.FPDFText_GetFontSize)
_get_unicode = _keep_gil(raw.FPDFText_GetUnicode)


class Letters:
    """The letters of one page, turned so that most of them read from left to right."""

    def __init__(self, text_page: Any) -> None:
        self._page = text_page
        self._text = self._read_text()
        self._matrix = raw.FS_MATRIX()
        self._name = ctypes.create_string_buffer(_NAME_BYTES.value)
        self._flags = ctypes.c_int()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        step = len(self._text) // _SAMPLES + 1
        turns = Counter(self._turn(at) for at in range(0, len(self._text), step) if not self._text[at].isspace())
        self._quarters = round(turns.most_common(1)[0][0]) % 4 if turns else 0

    def page(self, number: int, edges: _Box) -> PdfPage:
        """The page within those edges. Text that runs another way, as a watermark or a thumb tab does, is left out."""
        _, top, _, foot = self._upright(*edges)
        runs: dict[tuple[str, int, int], Run] = {}
        for start, end, left, right in self._spans():
            if abs((self._turn(start) - self._quarters + 2) % 4 - 2) < _TILT:
                run = self._run(start, end, left, right)
                # A shadow or an outline is the same text drawn again.
                runs.setdefault((run.text, round(run.left / 3), round(run.y / 3)), run)
        return PdfPage(number, _join_drop_caps(list(runs.values())), top, foot)

    def _read_text(self) -> str:
        """Return the page's text with one character for each of PDFium's, so that their indexes agree."""
        count = max(0, raw.FPDFText_CountChars(self._page))
        units = (ctypes.c_ushort * (2 * count + 1))()
        written = raw.FPDFText_GetText(self._page, 0, count, units) - 1
        text = bytes(units)[: 2 * max(0, written)].decode("utf-16-le", errors="replace")
        if len(text) == count:
            return text
        return "".join(chr(min(_get_unicode(self._page, at), 0x10FFFF)) for at in range(count))

    def _upright(self, left: float, bottom: float, right: float, top: float) -> _Box:
        """Convert a box from the file's coordinates to left, top, right and foot as a reader sees the page."""
        match self._quarters:
            case 0:
                return left, -top, right, -bottom
            case 1:
                return bottom, left, top, right
            case 2:
                return -right, bottom, -left, top
        return -top, -right, -bottom, -left

    def _spans(self) -> Iterator[tuple[int, int, float, float]]:
        """Where each run starts and ends in the text, and on its line."""
        box, page, measure, upright = raw.FS_RECTF(), self._page, _get_box, self._upright
        pointer = ctypes.byref(box)
        start = end = 0
        left = right = middle = 0.0
        for word in _WORD.finditer(self._text):
            first, after = word.span()
            measure(page, first, pointer)
            word_left, top, word_right, foot = upright(box.left, box.bottom, box.right, box.top)
            height = foot - top
            if not (end and top < middle < foot and -height < word_left - right < _WIDE_GAP * height):
                if end:
                    yield start, end, left, right
                start, left = first, word_left
            if after - first > 1:
                measure(page, after - 1, pointer)
                _, top, word_right, foot = upright(box.left, box.bottom, box.right, box.top)
            end, right, middle = after, word_right, (top + foot) / 2
        if end:
            yield start, end, left, right

    def _run(self, start: int, end: int, left: float, right: float) -> Run:
        text = self._text[start:end]
        # The last letter, and not the last character, which may be a footnote's mark or a symbol.
        last = next((at for at in range(end - 1, start, -1) if self._text[at].isalpha()), start)
        lead, style = self._style(start), self._style(last)
        if style != lead:
            inner = self._style((start + last) // 2 - self._text[(start + last) // 2].isspace())
            is_small_capitals = text.isupper() and lead[1:] == style[1:] and style.size < lead.size < 1.5 * style.size
            style = lead if is_small_capitals or (inner == lead and not lead.is_bold) else style
        _get_origin(self._page, last, ctypes.byref(self._x), ctypes.byref(self._y))
        y = self._upright(self._x.value, self._y.value, self._x.value, self._y.value)[1]
        return Run(" ".join(_LINE_END_HYPHEN.sub("-", text).split()), left, max(left, right), y, style, lead)

    def _turn(self, at: int) -> float:
        """How many quarter turns anticlockwise a letter is set at."""
        _get_matrix(self._page, at, ctypes.byref(self._matrix))
        return math.atan2(self._matrix.b, self._matrix.a) / (math.pi / 2)

    def _style(self, at: int) -> Style:
        _get_matrix(self._page, at, ctypes.byref(self._matrix))
        size = abs(_get_size(self._page, at)) * math.hypot(self._matrix.c, self._matrix.d)
        is_named = _get_font(self._page, at, self._name, _NAME_BYTES, ctypes.byref(self._flags))
        return _style(round(size, 1), self._name.value if is_named else b"", self._flags.value)


@lru_cache(maxsize=1024)
def _style(size: float, font: bytes, flags: int) -> Style:
    name = font.decode("latin-1")
    family = found[1] if (found := _FAMILY.match(name)) else name
    return Style(max(size, 1.0), family, bool(flags & _FORCE_BOLD or _BOLD.search(name)))


def _join_drop_caps(runs: list[Run]) -> list[Run]:
    """Join each drop cap to the front of the first line beside it."""
    capitals = [run for run in runs if len(run.text) == 1 and run.text.isupper()]
    for capital in sorted(capitals, key=lambda run: -run.style.size)[:_SAMPLES]:
        size = capital.style.size
        beside = [
            run
            for run in runs
            if size > _DROP_CAP * run.style.size
            and -size / 4 < run.left - capital.right < size / 2
            and -size < run.y - capital.y < size / 4
        ]
        if beside:
            first = min(beside, key=lambda run: run.y)
            first.text, first.left = capital.text + first.text, capital.left
            runs.remove(capital)
    return runs
