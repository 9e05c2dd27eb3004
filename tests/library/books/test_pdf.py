import random
from itertools import product

import pytest

from lanthorn.library.books import read_book
from tests.library.books.sample_files import LEFT, RIGHT, TOP, Text, column, grid, pdf, rulebook

pytestmark = pytest.mark.unit

WADING = (
    "A traveller who wades through deep water moves at half speed and cannot keep a lantern dry unless it is held "
    "above the head with one free hand for the whole of the crossing."
)
CLIMBING = (
    "Anyone who climbs a wet wall must test their grip at every tenth foot, and on a failure slides back to the last "
    "ledge that they passed and loses whatever they were holding."
)
RESTING = (
    "A night spent under a roof restores all of the lost stamina, but a night in the open restores only half of it "
    "unless somebody in the company has kept a fire alight."
)
PRICES = [("Item", "Cost", "Weight"), ("Rope", "1 gp", "10 lb."), ("Chalk", "1 cp", ""), ("Tent", "2 gp", "20 lb.")]
PRICES_READ = "Item | Cost | Weight\nRope | 1 gp | 10 lb.\nChalk | 1 cp\nTent | 2 gp | 20 lb."


def rule(heading, prose, x=LEFT, y=TOP):
    return [Text(x, y, heading, 13, "bold"), *column(x, y - 16, prose)]


@pytest.mark.parametrize("order", ["by column", "across the page", "at random"])
def test_two_columns_read_one_after_the_other_in_whatever_order_they_were_drawn(rules, order):
    texts = rule("Wading", WADING) + rule("Climbing", CLIMBING, y=630) + rule("Resting", RESTING, RIGHT)
    if order == "across the page":
        texts.sort(key=lambda text: (-text.y, text.x))
    elif order == "at random":
        random.Random(1).shuffle(texts)
    assert rules(pdf([texts])) == [("Wading", WADING), ("Climbing", CLIMBING), ("Resting", RESTING)]


def test_a_sentence_runs_on_from_the_foot_of_one_column_to_the_top_of_the_next(rules):
    lines = [text.words for text in column(0, 0, f"{WADING} {CLIMBING}")]
    page = rule("Hazards", lines[:3]) + column(RIGHT, TOP, lines[3:])
    assert rules(pdf([page])) == [("Hazards", f"{WADING} {CLIMBING}")]


def test_a_heading_across_both_columns_ends_them_both(read):
    banner = Text(LEFT, 590, "Chapter 2: The Long Road Through the Northern Marshes", 18, "bold")
    above = rule("Wading", WADING) + rule("Climbing", CLIMBING, RIGHT)
    below = rule("Resting", RESTING, y=560) + rule("Fording", WADING, RIGHT, 560)
    found = [(passage.section, passage.title) for passage in read(pdf([[*below, banner, *above]])).passages]
    assert found == [("", "Wading"), ("", "Climbing"), (banner.words, "Resting"), (banner.words, "Fording")]


def test_every_rule_of_a_book_keeps_its_heading_and_page_and_loses_the_running_lines(saved):
    made, reports = rulebook(6), []
    book = read_book(saved(made.data), "BOOK.PDF", lambda _task, done, total: reports.append((done, total)))
    assert (book.title, book.kind, book.pages, len(book.passages)) == (made.title, "pdf", 6, 36)
    assert reports == [(page, 6) for page in range(1, 7)]
    for fact in made.facts:
        (passage,) = [passage for passage in book.passages if fact.sentence in passage.text]
        assert (passage.title, passage.page) == (fact.heading, fact.page)
    assert [passage for passage in book.passages if "COMPANION" in str(passage) or passage.text[-1] != "."] == []


def test_running_lines_go_though_they_change_sides_and_carry_the_page_number(rules):
    def margins(page):
        head = "Marsh Lore" if page % 2 else "Part One: Travel"
        return [Text(LEFT if page % 2 else 470, 760, head, 8), Text(LEFT, 30, f"Not for resale. Page {page + 10}", 8)]

    found = rules(pdf([rule(f"Ford {name}", WADING) + margins(page) for page, name in enumerate("ABCDEF")]))
    assert found == [(f"Ford {name}", WADING) for name in "ABCDEF"]


def test_a_sentence_that_crosses_pages_is_cited_whole_where_it_starts(read):
    first, second = rule("Wading", WADING[:60]), column(LEFT, TOP, f"{WADING[60:]} {RESTING}")
    found = [(passage.title, passage.page, passage.text) for passage in read(pdf([first, second])).passages]
    assert found == [("Wading", 1, WADING), ("Wading", 2, RESTING)]


def test_a_table_in_a_column_keeps_its_rows_beside_the_other_columns_prose(rules):
    table = [Text(LEFT, TOP, "Prices", 13, "bold"), *grid((LEFT, 150, 220), 704, PRICES)]
    page = table + rule("Wading", WADING, y=620) + rule("Climbing", f"{CLIMBING} {RESTING} {WADING}", RIGHT)
    assert rules(pdf([page]))[:2] == [("Prices", PRICES_READ), ("Wading", WADING)]


def test_a_table_across_the_page_is_not_taken_for_columns(rules):
    table = [Text(LEFT, 620, "Prices", 13, "bold"), *grid((LEFT, RIGHT, 480), 600, PRICES)]
    page = rule("Wading", WADING) + rule("Climbing", CLIMBING, RIGHT) + table
    assert rules(pdf([page])) == [("Wading", WADING), ("Climbing", CLIMBING), ("Prices", PRICES_READ)]


def test_a_wrapped_cell_stays_in_its_row_and_a_table_takes_its_header_to_the_next_page(rules):
    rows = [("d4", "Weather"), ("1", "Fog lies on the marsh"), ("", "until noon"), ("2", "Rain")]
    first = [*rule("Wading", WADING), Text(LEFT, 620, "Skies", 13, "bold"), *grid((LEFT, 100), 600, rows)]
    found = rules(pdf([first, grid((LEFT, 100), TOP, [("3", "Hail"), ("4", "Clear")])]))
    assert [text for _, text in found[1:]] == [
        "d4 | Weather\n1 | Fog lies on the marsh until noon\n2 | Rain",
        "d4 | Weather\n3 | Hail\n4 | Clear",
    ]


def test_a_word_broken_at_a_lines_end_is_mended_and_a_compound_keeps_its_hyphen(rules):
    lines = [
        "A fall from the high wall deals bludgeoning dam-",
        "age to any creature, but only a little to a half-",
        "orc.",
    ]
    ((_, text),) = rules(pdf([rule("Falling", lines)]))
    assert ("bludgeoning damage to" in text, text.endswith("half-orc.")) == (True, True)


def test_a_long_book_that_never_hyphenates_keeps_every_hyphen(rules):
    words = " ".join("".join(letters) for letters in product("bdfgklmnprs", repeat=3))
    lines = ["The fever is ended by rest or by another disease-", "curing spell."]
    pages = [rule("Fever", lines), rule("Words", words[:2700]), column(LEFT, TOP, words[2700:])]
    assert rules(pdf(pages))[0][1].endswith("disease-curing spell.")


@pytest.mark.parametrize("sign", ["+", "-", "\N{EN DASH}"])
def test_a_sign_that_wraps_to_the_start_of_a_line_is_no_bullet(rules, sign):
    lines = ["An unarmed strike deals damage that is equal to 10", f"{sign} your Strength modifier."]
    assert rules(pdf([rule("Fists", lines)])) == [("Fists", " ".join(lines))]


@pytest.mark.parametrize(("bullet", "marker"), [("\N{BULLET} ", "- "), ("", "")])
def test_a_list_keeps_an_item_to_a_line_even_where_its_bullets_are_only_drawn(rules, bullet, marker):
    items = ["draw a sword", "open a door"]
    page = rule("Wading", WADING) + column(LEFT + 25, 650, [bullet + item for item in items])
    assert rules(pdf([page]))[0][1].split("\n") == [WADING, *(marker + item for item in items)]


def test_a_watermark_and_a_shadow_are_left_out(rules):
    watermark = Text(150, 300, "SAMPLE COPY", 40, turn="0.7 0.7 -0.7 0.7")
    shadow = Text(LEFT + 0.3, TOP - 0.3, "Wading", 13, "bold")
    assert rules(pdf([[watermark, shadow, *rule("Wading", WADING)]])) == [("Wading", WADING)]


def test_a_page_set_on_its_side_reads_like_any_other(rules):
    turned = [
        Text(792 - text.y, text.x, text.words, text.size, text.font, "0 1 -1 0") for text in rule("Fords", WADING)
    ]
    assert rules(pdf([turned], page_extras="/Rotate 90")) == [("Fords", WADING)]


def test_the_outline_names_a_chapter_whose_title_is_a_picture(read):
    book = read(pdf([rule("Wading", WADING), rule("Resting", RESTING)], outline=[("Travel", 1), ("Camp", 2)]))
    assert [(passage.section, passage.title) for passage in book.passages] == [
        ("Travel", "Wading"),
        ("Camp", "Resting"),
    ]


def test_a_title_that_a_program_made_up_is_not_the_books(read):
    page = rule("Wading", WADING) + rule("Resting", RESTING, y=600)
    assert read(pdf([page], title="Microsoft Word - draft3.docx")).title is None


def test_a_table_of_sentences_keeps_its_rows_with_each_roll_centred_beside_them(rules):
    page = [Text(x, TOP, label, font="bold") for x, label in ((LEFT, "d100"), (100, "By day"), (340, "By night"))]
    rows = [("01-50", WADING, CLIMBING), ("51-00", RESTING, WADING)]
    for y, (roll, day, night) in zip((704, 652), rows, strict=True):
        page += [Text(LEFT, y - 18, roll), *column(100, y, day, 48), *column(340, y, night, 48)]
    assert rules(pdf([page]))[0][1].split("\n") == ["d100 | By day | By night", *map(" | ".join, rows)]
