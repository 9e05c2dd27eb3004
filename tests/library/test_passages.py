import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lanthorn import limits
from lanthorn.library.passages import split_text, split_with_tables
from lanthorn.rules.srd import SRD

pytestmark = pytest.mark.unit


def test_ids_are_unique_and_readable(passages):
    assert len({passage.id for passage in passages}) == len(passages)
    assert all(re.fullmatch(r"srd:[a-z-]+:[a-z0-9-]+(:\d+)?", passage.id) for passage in passages)


def test_passages_and_summaries_keep_to_their_limits(passages):
    assert all(0 < len(passage.text) <= limits.SNIPPET_TEXT for passage in passages)
    assert all(0 < len(passage.summary) <= 400 for passage in passages)


def test_a_long_entry_loses_nothing_to_its_continuations(passages):
    parts = [passage.text for passage in passages if passage.id.startswith("srd:monster:gibbering-mouther")]
    assert len(parts) > 1
    assert " ".join(parts).split() == SRD.monsters["gibbering-mouther"].text.split()


def test_a_section_is_cut_into_single_rules(library):
    falling = library.passage("srd:rule:falling")
    assert falling.citation.section == "Adventuring > The Environment"
    assert "1d6" in falling.text
    assert "breath" not in falling.text


def test_text_is_cut_between_lines_before_sentences():
    assert split_text("One. Two.\nThree. Four.", 16) == ["One. Two.", "Three. Four."]


def test_a_table_that_is_cut_has_its_header_on_each_piece():
    rows = [f"| {level} | +2 |" for level in range(1, 7)]
    pieces = split_with_tables("\n".join(["| Level | Bonus |", *rows]), 60)
    assert len(pieces) > 1
    assert all(piece.startswith("| Level | Bonus |\n") and len(piece) <= 60 for piece in pieces)
    assert [row for piece in pieces for row in piece.splitlines()[1:]] == rows


@settings(derandomize=True, deadline=None)
@given(st.text(alphabet="ab .\n", max_size=200), st.integers(1, 50))
def test_cutting_keeps_every_letter_within_the_length(text, length):
    pieces = split_text(text, length)
    assert all(0 < len(piece) <= length for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())
