import json

import pytest
from click.testing import CliRunner

from lanthorn.campaign.adventure.validation import bundled_adventure, check_adventure, parse_adventure
from lanthorn.cli import app as lanthorn
from lanthorn.errors import InvalidError

pytestmark = pytest.mark.unit


def findings(document):
    return check_adventure(parse_adventure(document))


def put(document, path, value):
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        document = document[step]
    document[last] = value


def test_the_bundled_adventure_and_the_one_in_the_docs_are_sound(goat):
    for found in (check_adventure(bundled_adventure()), findings(goat)):
        assert (found.faults, found.warnings) == ([], [])


def test_the_bundled_adventure_has_a_clue_to_spare_for_each_conclusion_and_two_fights_that_can_be_avoided():
    book = bundled_adventure()
    fights = [fight for place in book.places.values() for fight in place.fights]
    assert len(book.places) >= 12
    assert [bool(fight.requires) for fight in fights] == [False, True, True]
    assert all(len(secret.clues) >= secret.at_least + 2 for secret in book.secrets.values())


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("start", "pen", "start: there is no place 'pen'."),
        ("places.fold.exits.0.to", "crags", "places.fold.exits.0: there is no place 'crags'. Did you mean 'crag'?"),
        ("places.crag.choices.1.requires", ["way-inn"], "choices.fetch-goat: there is no mark 'way-inn'."),
        ("places.crag.arrival.clues", ["horn"], "places.crag.arrival: there is no clue 'horn'."),
        ("places.crag.arrival.ticks", {"rain": 1}, "there is no clock 'rain'"),
        ("places.crag.arrival.joins", "ewan", "there is no companion 'ewan'"),
        ("places.crag.arrival.gives", {"items": {"moon": 1}}, "no equipment 'moon'"),
        ("places.crag.fights.0.foes.0.monster", "wulf", "no SRD monster 'wulf'"),
        ("places.crag.fights.0.foes.0.at", [30, 2], "no room for 'wolf'"),
        ("places.crag.fights.0.foes.0.at", [7, 4], "'wolf' and 'mate' overlap"),
        ("places.crag.fights.0.foes.0.from_levels", 2, "would have no foe"),
        ("places.crag.shop", {"sells": {"bag-of-holding": None}}, "has no list price"),
        ("places.crag.choices.0.id", "snow", "'snow' is used 2 times"),
        ("people.ewan.at", "inn", "people.ewan.at.0: there is no place 'inn'"),
        ("secrets.who.at_least", 4, "lists only 3"),
    ],
)
def test_a_broken_reference_is_named_with_where_it_is(goat, path, value, fault):
    put(goat, path, value)
    assert fault in " ".join(findings(goat).faults)


def test_a_failure_that_leaves_no_way_on_is_a_dead_end(goat):
    del goat["endings"]["snowed-in"]
    put(goat, "places.crag.fights.0.defeat", {"text": "You wake."})
    assert any("Dead end" in fault and "wolf-fought" in fault for fault in findings(goat).faults)


def test_an_ending_must_not_need_money_or_a_hidden_choice(goat):
    del goat["endings"]["snowed-in"]
    put(goat, "places.crag.choices.1.costs", 5)
    assert "Dead end" in findings(goat).faults[0]


def test_what_nobody_can_reach_is_a_warning(goat):
    goat["places"]["moon"] = {"name": "Moon", "summary": "Far.", "arrival": {}}
    assert findings(goat).warnings == ["The place 'moon' came up in none of 120 play-throughs."]


@pytest.mark.parametrize(
    ("document", "words"),
    [(None, "no adventure"), ([1], "no adventure"), ({"format": 2}, "newer Lanthorn"), ({"title": "T"}, "places")],
)
def test_a_file_of_another_kind_is_refused(document, words):
    with pytest.raises(InvalidError, match=words):
        parse_adventure(document)


def test_the_command_fails_for_an_adventure_with_faults(goat, goat_file, tmp_path):
    put(goat, "start", "pen")
    (broken := tmp_path / "broken.JSON").write_text(json.dumps(goat), encoding="utf-16")
    sound, unsound = (CliRunner().invoke(lanthorn, ["adventure", "check", str(it)]) for it in (goat_file, broken))
    assert (sound.exit_code, sound.output) == (0, "The Bell Goat can be played to an end.\n")
    assert (unsound.exit_code, "no place 'pen'" in unsound.output) == (1, True)
