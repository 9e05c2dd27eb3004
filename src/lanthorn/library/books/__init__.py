"""Reading a user's own books into passages.

Each kind of file has a reader that makes a `Manuscript` of headings, paragraphs and tables, which is then cut up.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from lanthorn import limits
from lanthorn.downloads import Progress
from lanthorn.errors import UnreadableError
from lanthorn.library.books import archive, docx, html, plain
from lanthorn.library.books.chunking import cut_into_passages
from lanthorn.library.books.dehyphenation import tidy
from lanthorn.library.books.files import SUFFIXES, Kind, check_contents, check_markup_size, kind_named, read_text
from lanthorn.library.books.manuscript import Manuscript
from lanthorn.library.passages import Passage

__all__ = ["SUFFIXES", "Book", "check_limits", "kind_named", "read_book"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Book:
    """A file that has been read. `title` is what it calls itself, if anything."""

    title: str | None
    kind: Kind
    pages: int | None
    passages: tuple[Passage, ...]


def read_book(path: Path, filename: str, progress: Progress | None = None) -> Book:
    """Read the file at `path` as the kind that `filename` says. Raises `UnreadableError` or `TooLargeError`."""
    kind = kind_named(filename)
    try:
        check_contents(path, kind)
        manuscript = _read(path, kind, progress)
    except OSError as error:
        raise UnreadableError(f"The file cannot be opened: {error.strerror or 'it is damaged'}.") from error
    title = tidy(manuscript.title or "")[: limits.TITLE] or None
    passages = cut_into_passages(manuscript.blocks, untitled=title or tidy(Path(filename).stem) or "Untitled")
    if not passages:
        raise UnreadableError("The file is empty: it has no text to read.")
    if kind == "markdown":
        passages = tuple(replace(passage, is_free_of_comments=True) for passage in passages)
    return Book(title=title, kind=kind, pages=manuscript.pages, passages=passages)


def check_limits(path: Path, filename: str) -> None:
    """Raise `TooLargeError` for a file that a glance shows to be past the limits. Damage is left to `read_book`."""
    with suppress(UnreadableError, OSError):
        kind = kind_named(filename)
        check_contents(path, kind)
        if kind == "pdf":
            from lanthorn.library.books import pdf

            pdf.check_limits(path)
        elif kind == "docx":
            archive.check_limits(path)
        else:
            check_markup_size(path.stat().st_size)
            if kind == "text":
                plain.check_limits(read_text(path))


def _read(path: Path, kind: Kind, progress: Progress | None) -> Manuscript:
    match kind:
        case "pdf":
            from lanthorn.library.books import pdf

            return pdf.read(path, progress)
        case "markdown":
            from lanthorn.library.books import markdown

            return markdown.read(read_text(path))
        case "docx":
            return docx.read(path)
        case "html":
            return html.read(read_text(path))
        case "text":
            return plain.read(read_text(path))
