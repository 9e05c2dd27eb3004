import random
from contextlib import suppress

import pytest

from lanthorn import limits
from lanthorn.errors import TooLargeError, UnreadableError
from lanthorn.library.books import check_limits
from tests.library.books.sample_files import Text, archive, docx, paragraph, pdf, rulebook

pytestmark = pytest.mark.unit

PDF = rulebook(2).data
DOCX = docx(paragraph("Tolls", style="Heading1"), paragraph("The toll is three pence."))
LOCKED = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>/ID[<00><00>]"
ENTITIES = '<!DOCTYPE d [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><document><body>&b;</body></document>'
UNREADABLE = {
    "scanned": ("a.pdf", pdf([[], []], picture=True), "OCR"),
    "scanned, with a shop's stamp": ("a.pdf", pdf([[Text(50, 400, "Sold to Ada")]] * 2, picture=True), "OCR"),
    "scrambled": ("a.pdf", pdf([[Text(50, 400, "!#$ %&' ()* +,! #$%")]]), "scrambled"),
    "encrypted PDF": ("a.pdf", pdf([[Text(50, 400, "Tolls")]], trailer=LOCKED), "password"),
    "encrypted DOCX": ("a.docx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "password"),
    "truncated PDF": ("a.pdf", PDF[: len(PDF) // 2], "truncated"),
    "truncated DOCX": ("a.docx", DOCX[:-30], "truncated"),
    "an error page": ("a.pdf", b"<!DOCTYPE html><h1>404</h1>", "not a PDF but a web page"),
    "text as PDF": ("a.pdf", b"Just some notes.", "not a PDF but plain text"),
    "PDF as text": ("a.txt", PDF, "not text but a PDF"),
    "PDF as DOCX": ("a.docx", PDF, "not a DOCX but a PDF"),
    "a picture": ("a.md", b"\x89PNG\r\n\x1a\n" + bytes(50), "an image"),
    "a WebP picture": ("a.txt", b"RIFF\x10\0\0\0WEBPVP8 " + bytes(50), "an image"),
    "RTF": ("a.docx", rb"{\rtf1 Tolls}", "RTF"),
    "tables within tables": ("a.html", "<table><tr><td>Toll" * 2000, "nested too deeply"),
    "another archive": ("a.docx", archive({"notes.txt": "Tolls"}), "not a Word document"),
    "noise": ("a.txt", random.Random(0).randbytes(3000), "binary"),
    "entities": ("a.docx", archive({"word/document.xml": ENTITIES}), "entities"),
    "no bytes": ("a.md", b"", "empty"),
    "no words": ("a.html", b"<html><script>go()</script></html>", "no text"),
    "another kind": ("a.epub", DOCX, "Use PDF"),
}


@pytest.mark.parametrize("case", UNREADABLE)
def test_a_file_that_cannot_be_read_passes_the_door_and_fails_with_its_reason(saved, read, case):
    name, content, reason = UNREADABLE[case]
    check_limits(saved(content), name)
    with pytest.raises(UnreadableError, match=reason):
        read(content, name)


def test_a_book_with_a_picture_behind_each_page_is_no_scan(rules):
    words = "The toll at the ferry is three pence for each traveller, and it is paid before anyone may board."
    assert rules(pdf([[Text(50, 400, words)]], picture=True)) == [("Rules", words)]


@pytest.mark.parametrize(
    ("name", "make", "reason"),
    [
        ("a.pdf", lambda: pdf([[]] * (limits.BOOK_PAGES + 1)), "2,001 pages"),
        ("a.txt", lambda: "Toll.\f" * (limits.BOOK_PAGES + 1), "2,001 pages"),
        ("a.txt", lambda: "a\n" * (limits.BOOK_BLOCKS + 1), "lines or paragraphs"),
        ("a.docx", lambda: docx(" " * 20_000_000), "swells"),
        ("a.docx", lambda: archive({f"word/media/{n}.png": bytes(1_000_000) for n in range(20)}), "swells"),
    ],
)
def test_a_file_past_the_limits_is_refused_before_it_is_read(saved, read, name, make, reason):
    content = make()
    with pytest.raises(TooLargeError, match=reason):
        check_limits(saved(content), name)
    with pytest.raises(TooLargeError, match=reason):
        read(content, name)


def test_an_archive_that_understates_its_size_is_not_unpacked_past_it(read):
    content = bytearray(docx(" " * 20_000_000))
    stated_size = content.rindex(b"PK\x01\x02") + 24
    content[stated_size : stated_size + 4] = (500).to_bytes(4, "little")
    with pytest.raises(UnreadableError, match="damaged"):
        read(bytes(content), "a.docx")


@pytest.mark.parametrize(("name", "content"), [("a.pdf", PDF), ("a.docx", DOCX)], ids=["pdf", "docx"])
def test_a_file_with_bytes_changed_at_random_is_read_or_refused_and_nothing_else(read, name, content):
    dice = random.Random(0)
    for _ in range(40):
        damaged = bytearray(content)
        for _ in range(3):
            damaged[dice.randrange(len(damaged))] = dice.randrange(256)
        with suppress(UnreadableError, TooLargeError):
            assert read(bytes(damaged), name).passages
