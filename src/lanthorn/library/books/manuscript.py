"""The manuscript that each book reader produces (headings, paragraphs and tables), and its size limits."""

from collections.abc import Iterable
from dataclasses import dataclass

from lanthorn import limits
from lanthorn.errors import TooLargeError
from lanthorn.library.books.dehyphenation import unwrap

_SPLIT_IT = "Split it into smaller files."


@dataclass(frozen=True, slots=True)
class Heading:
    """A heading stands under the nearest earlier one of a lower `level`."""

    text: str
    level: float
    page: int | None = None


@dataclass(frozen=True, slots=True)
class Paragraph:
    """A paragraph or a list item, or as much of it as is on one page."""

    text: str
    page: int | None = None


@dataclass(frozen=True, slots=True)
class TableBlock:
    """A table as text, with a row on each line and the header first."""

    text: str
    page: int | None = None

    @classmethod
    def of(cls, rows: Iterable[Iterable[str]], page: int | None = None) -> "TableBlock":
        """The table with these cells. An empty cell keeps its place, and an empty row does not."""
        lines = (" | ".join(" ".join(cell.split()) for cell in row) for row in rows)
        return cls("\n".join(line.rstrip(" |") for line in lines if line.strip(" |")), page)


Block = Heading | Paragraph | TableBlock


@dataclass(frozen=True, slots=True)
class Manuscript:
    """A file's blocks in reading order."""

    blocks: list[Block]
    title: str | None = None
    pages: int | None = None


def paragraphs_of(text: str, page: int | None = None) -> list[Block]:
    """A paragraph for each line, except that a break in the middle of a sentence is closed."""
    paragraphs: list[list[str]] = []
    for line in text.split("\n"):
        if not (paragraphs and line[:1].islower()):
            paragraphs.append([])
        paragraphs[-1].append(line)
    return [Paragraph(unwrap(lines), page) for lines in paragraphs]


def table_blocks(rows: list[list[list[Block]]]) -> list[Block]:
    """A table of these cells for each page it is on, or just their contents where the table only lays a page out."""
    cells = [cell for row in rows for cell in row]
    contents = [block for cell in cells for block in cell]
    is_layout = any(len(cell) > 1 and not all(isinstance(block, Paragraph) for block in cell) for cell in cells)
    if is_layout or all(len(row) < 2 for row in rows):
        return contents
    pages: dict[int | None, list[list[str]]] = {}
    for row in filter(any, rows):
        page = next(block.page for cell in row for block in cell)
        header = next(iter(pages.values()), [])[:1]
        pages.setdefault(page, header).append([" ".join(block.text for block in cell) for cell in row])
    return [TableBlock.of(lines, page) for page, lines in pages.items()]


def opening_title(blocks: list[Block]) -> str | None:
    """The heading that the blocks open with, if all other headings stand under it."""
    if not blocks or not isinstance(first := blocks[0], Heading):
        return None
    has_peer = any(isinstance(block, Heading) and block.level <= first.level for block in blocks[1:])
    return None if has_peer else first.text


def check_pages(pages: int) -> None:
    """Refuse a book of too many pages."""
    if pages > limits.BOOK_PAGES:
        raise TooLargeError(f"The file has {pages:,} pages, and the limit is {limits.BOOK_PAGES:,}. {_SPLIT_IT}")


def check_text(characters: int, blocks: int = 0) -> None:
    """Refuse a book of too much text."""
    if characters > limits.BOOK_TEXT:
        raise TooLargeError(f"The file has more than {limits.BOOK_TEXT:,} characters of text. {_SPLIT_IT}")
    if blocks > limits.BOOK_BLOCKS:
        raise TooLargeError(f"The file has more than {limits.BOOK_BLOCKS:,} lines or paragraphs. {_SPLIT_IT}")
