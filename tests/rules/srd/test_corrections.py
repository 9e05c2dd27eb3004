import re

import pytest

from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.corrections import corrected_rows, load_corrections
from lanthorn.rules.srd.source import raw_rows

pytestmark = pytest.mark.unit


def raw_row(table, row_id):
    return next(row for row in raw_rows(table) if row["index"] == row_id)


@pytest.mark.parametrize("correction", load_corrections(), ids=lambda correction: f"{correction.id}: {correction.find}")
def test_each_correction_is_still_needed(correction):
    row = raw_row(correction.table, correction.id)
    assert correction.apply(row) != row


def test_correcting_leaves_the_source_alone():
    corrected_rows("monsters")
    assert raw_row("monsters", "cult-fanatic")["hit_points"] == 22


@pytest.mark.parametrize(
    ("kind", "record_id", "words"),
    [
        ("monsters", "kraken", "+17 to hit"),
        ("monsters", "cult-fanatic", "33 (6d8+6)"),
        ("monsters", "ankheg", "450 XP"),
        ("monsters", "basilisk", "Armor Class: 15"),
        ("monsters", "ancient-white-dragon", "(16d8)"),
        ("equipment", "trident", "1d6 piercing"),
        ("spells", "revivify", "necromancy"),
        ("spells", "mass-heal", "evocation"),
        ("spells", "hold-monster", "each of its turns"),
    ],
)
def test_a_correction_shows_in_the_text(kind, record_id, words):
    assert words in getattr(SRD, kind)[record_id].text


def test_a_correction_shows_in_the_fields():
    assert {action.attack.bonus for action in SRD.monsters["kraken"].actions if action.attack} == {17}
    assert SRD.monsters["cult-fanatic"].hit_points == 33
    assert SRD.spells["mass-cure-wounds"].school == "evocation"
    assert SRD.equipment["trident"].damage.type == "piercing"


def test_experience_follows_challenge_rating():
    rated = {(monster.challenge_rating, monster.xp) for monster in SRD.monsters.values() if monster.challenge_rating}
    assert len(rated) == len(dict(rated))


def test_no_scanning_slip_is_left_in_a_number():
    slip = re.compile(r"\b[lS]\d*d\d|\d d\d|\dd[ l]\d|DC l|\dft|\d -foot|\d- foot")
    assert [record.id for record in (*SRD.monsters.values(), *SRD.spells.values()) if slip.search(record.text)] == []
