import re
from dataclasses import replace

import pytest

from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.digests import DIGEST_LENGTH, condense, digest

pytestmark = pytest.mark.unit


@pytest.mark.parametrize(
    ("kind", "record_id", "facts"),
    [
        ("spells", "fireball", ["level 3", "150 feet", "20-foot-radius", "8d6", "saving throw"]),
        ("spells", "bless", ["concentration", "d4"]),
        ("features", "second-wind", ["fighter 1", "1d10", "bonus action", "rest"]),
        ("features", "divine-smite", ["paladin 2", "2d8"]),
        ("features", "arcane-recovery", ["Once per day", "half your wizard level", "6th level or higher"]),
        ("features", "natural-recovery", ["short rest", "half your druid level"]),
        ("features", "channel-divinity-preserve-life", ["five times your cleric level", "no more than half"]),
        ("feats", "grappler", ["advantage", "pin"]),
        ("traits", "lucky", ["reroll"]),
        ("monsters", "goblin", ["AC 15", "7 HP", "+4 to hit"]),
    ],
)
def test_a_digest_keeps_the_operative_facts(kind, record_id, facts):
    text = digest(getattr(SRD, kind)[record_id])
    assert [fact for fact in facts if fact not in text] == []


@pytest.mark.parametrize("kind", ["spells", "feats", "features", "traits"])
def test_a_digest_is_short_and_only_quotes(kind):
    for record in getattr(SRD, kind).values():
        text = digest(record)
        quoted = text.removeprefix(record.name).partition(": ")[2].removesuffix("…")
        source = " ".join(record.text.replace("*", "").split())
        assert 0 < len(quoted) < len(text) <= DIGEST_LENGTH
        assert all(piece.strip() in source for piece in re.split("[.…]", " ".join(quoted.split()))), record.id


@pytest.mark.parametrize("kind", ["spells", "feats", "features", "traits"])
def test_no_example_is_quoted_however_much_room_there_is(kind):
    for record in getattr(SRD, kind).values():
        text = condense(record.name, record.text, 100_000)
        examples = [line for line in record.text.splitlines() if line.startswith("For example")]
        assert not re.search("for example|for instance|examples include", text, re.IGNORECASE), record.id
        assert not [it for line in examples for it in line.split(". ") if it in text], record.id


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("You mend pots.\nFor example, a jug takes 1d4 days. You can then pour.\nIt ends at dawn.", "It ends at dawn."),
        ("You mend pots. For instance, a jug. You could also do a cup. It ends at dawn.", "It ends at dawn."),
        ("You mend pots. At 3rd level, for example, two. Similarly, four later.", ""),
        ("You mend pots. For example, a bard mends two. You mend a 2nd-level pot.", ""),
        ('You mend pots. For example, say "Be whole. Hold water."', ""),
        ("You mend pots. A big one (for example, a vat) takes a day.", "A big one… takes a day."),
        ("You mend pots. A lost part--the lid, for instance--stays lost.", "A lost part… stays lost."),
        ("You mend pots. No shape changes; no jug is made a cup, for example.", "No shape changes…"),
    ],
)
def test_an_example_and_what_carries_it_on_are_left_out_and_the_rule_round_it_stays(text, kept):
    assert condense("Tinker", text) == f"Tinker: You mend pots. {kept}".strip()


def test_a_text_that_is_all_example_gives_its_heading_alone():
    assert condense("Tinker", "For example, a jug takes a day. A vat takes two.") == "Tinker"


def test_an_equal_record_is_digested_once():
    digest(SRD.spells["shield"])
    misses = condense.cache_info().misses
    digest(replace(SRD.spells["shield"]))
    assert condense.cache_info().misses == misses


def test_a_changed_record_gets_a_new_digest():
    fireball = SRD.spells["fireball"]
    assert "8d6" in digest(fireball)
    assert "9d6" in digest(replace(fireball, text=fireball.text.replace("8d6", "9d6")))
    assert "300 feet" in digest(replace(fireball, range="300 feet"))


def test_one_long_sentence_is_clipped_at_a_word():
    assert condense("Name", "word " * 20 + "end.", 30) == "Name: word word word word…"
