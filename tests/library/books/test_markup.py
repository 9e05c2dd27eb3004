"""Markdown, text, HTML and DOCX."""

import codecs
import unicodedata

import pytest

from lanthorn import limits
from tests.library.books.sample_files import docx, paragraph, run

pytestmark = pytest.mark.unit

TOLL = "The caf\xe9\u2019s toll is \xa33 \u2013 no more."
EELS = "A villager may take six eels a day."
RULES = [("Ferry Tolls", TOLL), ("Eel Rights", EELS)]
SOURCES = {
    "law.md": f"## Ferry Tolls\n\n{TOLL}\n\n## Eel Rights\n\n{EELS}\n",
    "law.txt": f"Ferry Tolls\n\n{TOLL}\n\nEel Rights\n\n{EELS}\n",
    "law.html": f"<meta charset=utf-8>\n<h2>Ferry Tolls</h2>\n<p>{TOLL}</p>\n<h2>Eel Rights</h2>\n<p>{EELS}</p>\n",
}
SAVED = {
    "UTF-8": str.encode,
    "with a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "Windows-1252 with CRLF": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "CR alone": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big end first": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "with its accents apart": lambda text: unicodedata.normalize("NFD", text).encode(),
    "with a DOS end": lambda text: text.encode() + b"\x1a",
}
PRICES = "Item | Cost\nRope | 1 gp\nTent | 2 gp"


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize("name", SOURCES)
def test_a_file_reads_the_same_however_it_was_saved(rules, name, how):
    assert rules(SAVED[how](SOURCES[name]), name.upper()) == RULES


def test_a_web_page_is_read_in_the_encoding_that_it_declares(rules):
    word = "\u041f\u0430\u0440\u043e\u043c"
    assert rules(f'<meta charset="windows-1251"><h1>Ferry</h1>{word}'.encode("cp1251"), "a.htm") == [("Ferry", word)]


@pytest.mark.parametrize("name", ["a.md", "a.txt", "a.html"])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Паром стоит три пенса.", "cp1251"), ("渡し舟の料金は三ペンスです。", "shift_jis")],
)
def test_a_book_in_another_alphabet_needs_no_declaration(rules, name, text, encoding):
    assert rules(text.encode(encoding), name) == [("a", text)]


@pytest.mark.parametrize("text", ["BMW is no mount.", "RIFFS are a bard's business.", "MZ marks the maze."])
def test_text_that_starts_as_another_kind_of_file_does_is_still_text(rules, text):
    assert rules(text, "a.txt") == [("a", text)]


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(f'<head><title/><script src="a.js"/></head><h2>Eel Rights</h2><p>{EELS}</p>', id="XHTML"),
        pytest.param(f"{'<div><font>' * 2000}<h2>Eel Rights</h2>{EELS}", id="tags left open"),
        pytest.param(f"<p><b>Eel Rights<p>{EELS}", id="bold left open"),
    ],
)
def test_loosely_written_html_keeps_its_headings(rules, page):
    assert rules(page, "a.html") == [("Eel Rights", EELS)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", "# Prices\n| Item | Cost |\n|---|--:|\n| Rope | 1 gp |\n| **Tent** | 2 gp |"),
        ("a.txt", "Prices\n======\nItem    Cost\n----    ----\nRope    1 gp\nTent    2 gp"),
        ("a.txt", "PRICES\n\nItem\tCost\nRope\t1 gp\nTent\t2 gp"),
        ("a.html", "<h1>Prices</h1><table><tr><th>Item<th>Cost<tr><td>Rope<td>1 gp<tr><td><p>Tent<td>2 gp</table>"),
    ],
)
def test_a_table_keeps_its_rows(rules, name, content):
    assert [(title.title(), text) for title, text in rules(content, name)] == [("Prices", PRICES)]


def test_each_piece_of_a_long_table_has_its_header(rules):
    rows = [f"{roll} | A trinket of the {roll}th kind" for roll in range(1, 101)]
    pieces = [text.split("\n") for _, text in rules("\n".join(["d100 | Trinket", "-|-", *rows]), "a.md")]
    assert (len(pieces) > 1, {piece[0] for piece in pieces}) == (True, {"d100 | Trinket"})
    assert [row for piece in pieces for row in piece[1:]] == rows


def test_a_long_section_is_cut_between_sentences_and_loses_nothing(read):
    prose = " ".join(f"Rule number {number} is about the river." for number in range(200))
    passages = read(f"# River\n{prose}", "a.md").passages
    assert " ".join(passage.text for passage in passages) == prose
    assert all(len(passage.text) <= limits.SNIPPET_TEXT and passage.text.endswith(".") for passage in passages)
    assert [passage.part for passage in passages] == list(range(1, len(passages) + 1))


def test_rules_that_open_with_their_names_become_a_passage_each(read):
    entries = "\n\n".join(f"**{name}.** {f'{EELS} ' * 6}" for name in ("Blinded", "Deep Water"))
    passages = read(f"# Conditions\n{entries}", "a.md").passages
    assert [(each.section, each.title) for each in passages] == [
        ("Conditions", "Blinded"),
        ("Conditions", "Deep Water"),
    ]


def test_markdown_keeps_its_title_its_nesting_and_words_in_angle_brackets(read):
    book = read("---\ntitle: River Law\n---\n# Travel\n##Ferries\nPay <your level> *silver*.\n\n\\page\n", "a.md")
    (passage,) = book.passages
    assert (book.title, passage.section, passage.title) == ("River Law", "Travel", "Ferries")
    assert passage.text == "Pay <your level> silver."


def test_text_with_no_heading_takes_the_files_name(rules):
    assert rules(EELS, "House rules.txt") == [("House rules", EELS)]


def test_a_statistic_in_plain_text_is_no_heading(rules):
    body = "Range: Self\nComponents: V, S\nDuration: Instantaneous\nYou glow."
    assert rules(f"Glimmer\n\nIt is a cantrip.\n{body}", "a.txt") == [("Glimmer", f"It is a cantrip.\n{body}")]


def test_wrapped_text_is_joined_and_a_minus_at_a_lines_start_stays_one(rules):
    lines = [
        "The number of days that a traveller can go without",
        "any food or water in the marsh is equal to eight",
        "- their age.",
    ]
    assert rules("\n".join(["HUNGER", "", *lines]), "a.txt") == [("HUNGER", " ".join(lines))]


def test_form_feeds_are_pages_whose_running_lines_go(read):
    pages = [f"River Law\n\nFord {name}\n\n{EELS}\n\n- {page} -\n" for page, name in enumerate("ABC", start=1)]
    found = [(passage.title, passage.page, passage.text) for passage in read("\f".join(pages), "a.txt").passages]
    assert found == [("Ford A", 1, EELS), ("Ford B", 2, EELS), ("Ford C", 3, EELS)]


def test_a_saved_web_page_gives_only_its_text(rules):
    page = (
        "<title>Law</title><style>p{}</style><nav><a>Home</a></nav><script>let a = '<h1>x'</script>"
        "<table><tr><td><h2>Eels<a class=headerlink>#</a></h2><p hidden>Sign in<p>Six &amp; no more:"
        "<ol start=3><li>Weir<li>Mill</ol><td></table><footer>Cookies</footer>"
    )
    assert rules(page, "a.html") == [("Eels", "Six & no more:\n3. Weir\n4. Mill")]


def test_a_docx_is_split_by_its_styles_in_any_language_and_by_bold_lines(read):
    styles = '<w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style>'
    bold = paragraph(run("Eel Rights", "<w:rPr><w:b/></w:rPr>"))
    content = docx(paragraph("Ferry Tolls", style="Titre1"), paragraph(TOLL), bold, paragraph(EELS), styles=styles)
    found = [(each.section, each.title, each.text, each.page) for each in read(content, "A.DOCX").passages]
    assert found == [("", "Ferry Tolls", TOLL, None), ("Ferry Tolls", "Eel Rights", EELS, None)]


def test_a_docx_keeps_its_tables_lists_and_footnotes_and_drops_what_was_struck_out(rules):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row.split(" | ")) for row in PRICES.split("\n"))
    numbered = '<w:numPr><w:numId w:val="1"/></w:numPr>'
    content = docx(
        paragraph("Prices", style="Heading1"),
        f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>",
        paragraph("Pay ", f"<w:del>{run('never')}</w:del><w:ins>{run('first.')}</w:ins>", settings=numbered),
        paragraph(run("Board.", '<w:footnoteReference w:id="2"/>'), settings=numbered),
        numbering='<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl>'
        '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>',
        footnotes=f'<w:footnote w:id="2">{paragraph("Dogs ride free.")}</w:footnote>',
    )
    assert rules(content, "a.docx") == [("Prices", f"{PRICES}\n1. Pay first.\n2. Board.\nDogs ride free.")]


def test_a_docx_has_the_pages_that_word_recorded_and_a_typed_break_counts_once(read):
    recorded, typed = "<w:lastRenderedPageBreak/>", '<w:r><w:br w:type="page"/></w:r>'
    content = docx(paragraph(TOLL), paragraph(run(EELS, recorded), typed), paragraph(run("The end.", recorded)))
    assert [(each.page, each.text) for each in read(content, "a.docx").passages] == [
        (1, TOLL),
        (2, EELS),
        (3, "The end."),
    ]
