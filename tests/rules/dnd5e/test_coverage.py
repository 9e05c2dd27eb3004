import pytest

from lanthorn.rules.dnd5e.content.features import feature_effect, plain_id
from lanthorn.rules.dnd5e.content.files import load_entries
from lanthorn.rules.dnd5e.coverage import coverage
from lanthorn.rules.srd import SRD

pytestmark = pytest.mark.unit


def test_at_least_150_spells_are_automated():
    assert sum(entry.kind == "spell" and entry.standing != "ruling" for entry in coverage()) >= 150


def test_up_to_level_10_only_features_that_need_a_person_are_left_to_a_ruling():
    early = (it for it in coverage() if it.kind in ("class feature", "racial trait") and (it.level or 0) <= 10)

    left = [entry.name for entry in early if entry.standing == "ruling"]

    assert set(left) == {
        "Divine Sense (paladin)",
        "Favored Enemy (ranger)",
        "Natural Explorer (ranger)",
        "Primeval Awareness (ranger)",
        "Artificer's Lore",
        "Stonecunning",
    }


def test_every_written_feature_and_item_is_one_of_the_srds():
    known = {*map(plain_id, SRD.features.values()), *SRD.traits, *SRD.feats}

    assert [
        key for key in load_entries("features") if key.rpartition("/")[2] not in known or not feature_effect(key)
    ] == []
    assert load_entries("items").keys() <= {*SRD.equipment, *SRD.magic_items}
