"""Telling what a file is, by its name and by its first bytes, and decoding one that is text."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Literal

import puremagic

from lanthorn import limits
from lanthorn.errors import TooLargeError, UnreadableError
from lanthorn.text import decode

Kind = Literal["pdf", "markdown", "text", "html", "docx"]

_KINDS: dict[str, Kind] = {
    ".pdf": "pdf",
    ".md": "markdown",
    ".markdown": "markdown",
    ".txt": "text",
    ".text": "text",
    ".html": "html",
    ".htm": "html",
    ".xhtml": "html",
    ".docx": "docx",
}
SUFFIXES = frozenset(_KINDS)

_GLANCE = 4096
_NAMES = {"pdf": "a PDF", "markdown": "Markdown", "text": "text", "html": "HTML", "docx": "a DOCX"}
# Puremagic also goes by marks that a text can hold, so only some of its answers are believed.
_LATEST_MARK, _WORDS = 8, (b"RIFF", b"I I")
_CONTENTS = {
    ".pdf": "a PDF. Rename it to end in .pdf",
    ".zip": "a ZIP archive. Unpack it, or rename it to end in .docx if Word saved it",
    ".doc": "an old .doc, or encrypted. Save it from Word as .docx, with no password",
    ".rtf": "RTF. Save it as .docx",
    **dict.fromkeys((".png", ".jpg", ".gif", ".webp", ".tif"), "an image. Run it through text recognition (OCR) first"),
    **dict.fromkeys((".gz", ".rar", ".7z"), "a compressed archive. Unpack it first"),
}
_WEB_PAGE = re.compile(rb"<!doctype html|<html", re.IGNORECASE)
_CONTROL = re.compile("[\0-\x08\x0e-\x1a\x1c-\x1f\ufffd]")
_MOST_CONTROLS = 0.02
_MOST_TAGS = 3_000_000


def kind_named(filename: str) -> Kind:
    """The kind of book that a name stands for."""
    if kind := _KINDS.get("." + filename.strip().lower().rpartition(".")[2]):
        return kind
    raise UnreadableError("This kind of file cannot be read. Use PDF, Markdown, text, HTML or DOCX.")


def check_contents(path: Path, kind: Kind) -> None:
    """Refuse a file that is empty, or is not what its name says."""
    with path.open("rb") as file:
        start = file.read(_GLANCE)
    if not start:
        raise UnreadableError("The file is empty. Check that it was saved or downloaded in full.")
    if found := _other_contents(start, kind):
        raise UnreadableError(f"The file is mislabelled: it is not {_NAMES[kind]} but {found}.")


def _other_contents(start: bytes, kind: Kind) -> str | None:
    expected = {"pdf": ".pdf", "docx": ".zip"}.get(kind)
    with suppress(puremagic.PureError):
        for match in puremagic.magic_string(start):
            if match.extension in _CONTENTS and match.offset <= _LATEST_MARK and match.byte_match not in _WORDS:
                return None if match.extension == expected else _CONTENTS[match.extension]
    if expected is None or (kind == "pdf" and b"%PDF-" in start[:1024]):
        return None
    if _WEB_PAGE.search(start):
        return "a web page. Download it again, or rename it to end in .html"
    if _is_binary(decode(start)):
        return "unknown binary data, or it is damaged. Save or download it again"
    return "plain text. Rename it to end in .txt"


def check_markup_size(size: int) -> None:
    """Refuse more bytes of text and markup than any book has."""
    if size > limits.BOOK_MARKUP_BYTES:
        megabytes = limits.BOOK_MARKUP_BYTES // 2**20
        raise TooLargeError(f"The file holds more than {megabytes} MB of text and markup. Split it into smaller files.")


def check_tags(count: int) -> None:
    """Refuse more tags than any book has, before they are built into a tree."""
    if count > _MOST_TAGS:
        raise TooLargeError(f"The file has more than {_MOST_TAGS:,} pieces of markup. Split it into smaller files.")


def read_text(path: Path) -> str:
    """The file's text, in whatever encoding it was saved."""
    check_markup_size(path.stat().st_size)
    text = decode(path.read_bytes()).rstrip("\0")
    if _is_binary(text):
        raise UnreadableError("The file is mislabelled or damaged: it holds binary data, not text. Save it as UTF-8.")
    return text


def _is_binary(text: str) -> bool:
    sample = text[: 16 * _GLANCE]
    return len(_CONTROL.findall(sample)) > max(2, _MOST_CONTROLS * len(sample))
