"""The PDF reader. A PDF records only where letters go, so columns, tables, paragraphs and headings are inferred."""

from collections import Counter
from pathlib import Path

from lanthorn.downloads import Progress
from lanthorn.errors import UnreadableError
from lanthorn.library.books.manuscript import Manuscript, check_pages, check_text, opening_title
from lanthorn.library.books.pdf.columns import split_regions
from lanthorn.library.books.pdf.file import PdfFile
from lanthorn.library.books.pdf.margins import without_running_lines
from lanthorn.library.books.pdf.outline import apply_outline
from lanthorn.library.books.pdf.runs import PdfPage, Style
from lanthorn.library.books.pdf.structure import blocks_of

_STAMP = 80
"""The most characters that a scanner or a shop stamps on a page that is only an image."""
_SCANNED_SHARE = 0.9
_LEGIBLE_SHARE = 0.4


def check_limits(path: Path) -> None:
    """Refuse a file of too many pages."""
    with PdfFile(path) as file:
        check_pages(file.pages)


def read(path: Path, progress: Progress | None) -> Manuscript:
    """The manuscript of a PDF."""
    pages: list[PdfPage] = []
    characters = runs = 0
    with PdfFile(path) as file:
        check_pages(file.pages)
        for number in range(1, file.pages + 1):
            pages.append(page := file.page(number))
            characters, runs = characters + page.characters, runs + len(page.runs)
            check_text(characters, runs)
            if progress:
                progress("Reading pages", number, file.pages)
        _check_legible(pages, sum(page.characters < _STAMP and file.has_picture(page.number) for page in pages))
        title, outline = file.title(), file.outline()
    body = _body_style(pages)
    laid_out = [(page.number, split_regions(page.runs, body.size)) for page in without_running_lines(pages, body)]
    blocks = apply_outline(blocks_of(laid_out, body), outline)
    return Manuscript(blocks, title or opening_title(blocks), len(pages))


def _check_legible(pages: list[PdfPage], pictures: int) -> None:
    sample = "".join(run.text for page in pages for run in page.runs[:20]).replace(" ", "").replace(".", "")
    if not sample or pictures >= _SCANNED_SHARE * len(pages):
        raise UnreadableError(
            "The PDF has no text to read: its pages are scanned images, or blank. "
            "Run it through text recognition (OCR) and add it again."
        )
    if sum(map(str.isalnum, sample)) < _LEGIBLE_SHARE * len(sample):
        raise UnreadableError(
            "The PDF's text is scrambled, because its fonts do not say which letters they draw. "
            "Run it through text recognition (OCR) and add it again."
        )


def _body_style(pages: list[PdfPage]) -> Style:
    used: Counter[Style] = Counter()
    for page in pages:
        for run in page.runs:
            used[run.style] += len(run.text)
    return used.most_common(1)[0][0]
