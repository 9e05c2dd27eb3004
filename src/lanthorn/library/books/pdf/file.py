"""Opening a PDF with PDFium, which only one thread may be inside at a time."""

import re
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Self

import pypdfium2 as pdfium

from lanthorn.errors import UnreadableError
from lanthorn.library.books.manuscript import check_text
from lanthorn.library.books.pdf.letters import Letters
from lanthorn.library.books.pdf.runs import PdfPage

_PDFIUM = threading.Lock()
"""The lock on PDFium. It is held for a page at a time, so that a long book does not block others."""

_TAIL = 1024 * 1024
_MOST_BOOKMARKS = 20_000
_DAMAGED = "The PDF is damaged or truncated. Download or export it again."
_FAULTS = {
    pdfium.raw.FPDF_ERR_PASSWORD: "The PDF is encrypted and needs a password. Save a copy without one, and add that.",
    pdfium.raw.FPDF_ERR_SECURITY: "The PDF is encrypted or locked to one reader (DRM). Add a copy that is not locked.",
}
_NOT_A_TITLE = re.compile(r"^(?:untitled|unknown|about:blank|microsoft word)\b|\.[a-z]{3,4}$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Bookmark:
    """An entry in the outline."""

    title: str
    depth: int
    page: int


class PdfFile:
    """A PDF that is open until its `with` block ends."""

    def __init__(self, path: Path) -> None:
        if _is_truncated(path):
            raise UnreadableError("The PDF is truncated or damaged: its end is missing. Download or export it again.")
        with _PDFIUM:
            # `PdfDocument(path)` would leave a file with no pages open.
            handle = pdfium.raw.FPDF_LoadDocument(bytes(path) + b"\0", None)
            if not handle:
                raise UnreadableError(_FAULTS.get(pdfium.raw.FPDF_GetLastError(), _DAMAGED))
            self._document = pdfium.PdfDocument(handle)
            self.pages = len(self._document)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        with _PDFIUM:
            self._document.close()

    def page(self, number: int) -> PdfPage:
        """The text of a page, counting from 1."""
        with _inside_pdfium(), closing(self._document[number - 1]) as page, closing(page.get_textpage()) as text:
            check_text(text.count_chars())
            return Letters(text.raw).page(number, page.get_bbox())

    def has_picture(self, number: int) -> bool:
        """Whether an image is drawn on a page."""
        with _inside_pdfium(), closing(self._document[number - 1]) as page:
            return any(True for _ in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))

    def title(self) -> str | None:
        """The title in its properties, unless a program made that up."""
        with _PDFIUM:
            try:
                title: str = self._document.get_metadata_value("Title").strip()
            except UnicodeError:
                return None
        return None if _NOT_A_TITLE.search(title) else title

    def outline(self) -> list[Bookmark]:
        """Return the bookmarks that lead to a page. A damaged outline does not make the book unreadable."""
        with _PDFIUM:
            try:
                return [
                    Bookmark(mark.get_title(), mark.level, index + 1)
                    for mark in islice(self._document.get_toc(), _MOST_BOOKMARKS)
                    if (destination := mark.get_dest()) and (index := destination.get_index()) is not None
                ]
            except (UnicodeError, pdfium.PdfiumError):
                return []


@contextmanager
def _inside_pdfium() -> Iterator[None]:
    with _PDFIUM:
        try:
            yield
        except pdfium.PdfiumError as error:
            raise UnreadableError(_DAMAGED) from error


def _is_truncated(path: Path) -> bool:
    """Whether the file is cut short. PDFium opens some such files without reporting the missing pages."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _TAIL))
        tail = file.read()
    end = max(tail.rfind(b"%%EOF"), tail.rfind(b"trailer"))
    return end < 0 or b" obj" in tail[end:]
