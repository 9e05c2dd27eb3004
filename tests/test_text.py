# ruff: noqa: RUF001 - the samples are in other alphabets on purpose

import pytest

from lanthorn.library.search_terms import rule_stem
from lanthorn.text import decode

pytestmark = pytest.mark.unit

RUSSIAN = "# Паром\n\nПлата за паром составляет три пенса с путника.\n"
JAPANESE = "# 渡し舟\n\n渡し舟の料金は旅人一人につき三ペンスです。\n"
PLAIN = "The toll at the ferry is three pence.\n" * 20_000


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (RUSSIAN, "cp1251"),
        (RUSSIAN, "koi8-r"),
        ("Opłata za przeprawę wynosi trzy grosze od każdego podróżnego.", "cp1250"),
        ("Přívoz stojí tři groše za každého poutníka.", "cp1250"),
        ("A révész először három fillért kér minden utazótól, és hűvös időben kettővel többet.", "cp1250"),
        ("Brodar računa tri novčića za svakog putnika, a noću još više.", "cp1250"),
        ("Geçiş ücreti yolcu başına üç kuruştur.", "cp1254"),
        (JAPANESE, "shift_jis"),
        ("\x1b[1mcafé\x1b[0m", "cp1252"),
        ("渡船的费用是每位旅客三便士。", "gbk"),
        ('<meta charset="iso-8859-2"><p>ąś', "iso-8859-2"),
        ('<meta charset="iso-8859-1"><p>It’s dark.', "cp1252"),
        *((RUSSIAN, encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
    ],
)
def test_text_is_read_in_the_encoding_that_it_was_saved_in(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("value", ["Zoë", "Faerûn", "Lumière", "naïve", "Éowyn", "Þórr", "½ lb", "£3", "it’s", "café"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_one_western_accent_is_enough(value, encoding):
    assert decode(f"name: {value}".encode(encoding)) == f"name: {value}"


@pytest.mark.parametrize(
    "text",
    ["", "é", "1d6+AGE-2", "+/v8 ", "~{ab~}", "GIF89a é", "<meta charset=windows-1251>Паром", "# coding: latin-1\nZoë"],
)
def test_valid_utf8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize(
    ("ending", "encoding"),
    [("é", "utf-8"), ("A café.", "cp1252"), (RUSSIAN * 5, "cp1251"), (JAPANESE * 5, "shift_jis"), ("é", "utf-16-le")],
    ids=["utf-8", "windows-1252", "windows-1251", "shift-jis", "utf-16"],
)
def test_what_comes_late_in_a_long_plain_file_is_still_read_rightly(ending, encoding):
    assert decode((PLAIN + ending).encode(encoding))[len(PLAIN) :] == ending


@pytest.mark.parametrize("copies", [1, 3_000])
def test_a_stray_byte_in_utf8_spoils_only_itself(copies):
    text = "Le café près du château était fermé.\n" * copies
    assert decode(text.encode() + b"\x92" + text.encode()) == f"{text}\ufffd{text}"


@pytest.mark.parametrize("forms", ["rob robbed robbing", "grapple grappled grappling", "hide hid hidden", "3 3rd"])
def test_the_forms_of_a_word_share_a_stem(forms):
    assert len(set(map(rule_stem, forms.split()))) == 1


def test_a_note_is_not_taken_for_not():
    assert rule_stem("note") != rule_stem("not")
