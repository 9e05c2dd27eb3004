"""What the runner says about a scenario that is wrong, unplayable or right only by luck."""

import json
from dataclasses import asdict

import pytest

from lanthorn.errors import InvalidError
from lanthorn.rules.dnd5e.scenarios.expectations import check_expectations
from lanthorn.rules.dnd5e.scenarios.runner import play_scenario, read_scenarios

pytestmark = pytest.mark.unit

HERO = {"class": "fighter", "equipment": ["longsword"], "at": [0, 0]}
SWING = {"do": "attack", "actor": "hero", "with": "longsword", "target": "foe"}
MISS = SWING | {"dice": {"d20": [2]}}


def scenario(*steps, hero=HERO, monster="berserker"):
    return {"name": "A test", "creatures": {"hero": hero, "foe": {"monster": monster, "at": [1, 0]}}, "steps": steps}


def faults_of(entry):
    return check_expectations(entry, play_scenario(entry))


@pytest.mark.parametrize(
    ("step", "fault"),
    [
        (MISS | {"expect": {"foe.hp": 60}}, "foe.hp should be 60, but is 67"),
        (MISS | {"expect": {"hero.death_failures": False}}, "hero.death_failures should be False, but is 0"),
        (MISS | {"expect": {"foe.has": "prone"}}, "foe.has should be prone, but the conditions are []"),
        (MISS | {"expect": {"foe.lacks": "prnoe"}}, "foe.lacks names 'prnoe', which is no condition"),
        (MISS | {"expect": {"fo.hp": 67}}, "fo.hp is nothing that the engine reports"),
        (MISS | {"expect": {"refused": "illegal"}}, "refused should be illegal, but is None"),
        (MISS | {"advantage": 1}, "`attack` takes no `advantage`."),
        (MISS | {"using": ["sneak-attack"]}, "refused as illegal: hero has no feature 'sneak-attack'."),
        (MISS | {"reactions": {"fo": "opportunity-attack"}}, "`reactions` names 'fo', who is not here."),
        ({"do": "use", "actor": "hero", "feature": "use-object"}, "not automated: Use an Object"),
        (SWING, "the rules roll a d20 that `dice` does not supply."),
        (SWING | {"dice": {"d20": [21]}}, "a d20 cannot show 21."),
        (SWING | {"dice": {"d20": [2, 3]}}, "these dice were never rolled: {'d20': [3]}"),
        ({"do": "dodge", "actor": "foe"}, "refused as illegal: It is hero's turn, not foe's."),
        ({"do": "move", "actor": "hero"}, "it needs `to`."),
        ({"do": "cast", "actor": "hero", "spell": "light"}, "refused as illegal: hero does not have Light."),
        (
            {"do": "condition", "target": "foe", "add": "prone", "remove": "prone"},
            "it takes `add` or `remove`, not both.",
        ),
    ],
)
def test_a_fault_names_its_step_and_its_cause(step, fault):
    assert faults_of(scenario(step)) == [f"Step 1: {fault}"]


@pytest.mark.parametrize(
    ("hero", "cause"),
    [
        (HERO | {"clas": "bard"}, "creatures.hero.clas: unknown field"),
        (HERO | {"monster": "orc"}, "either `class`, or `monster`"),
        (HERO | {"set": {"hp": 11}}, "above the maximum of 10"),
        (HERO | {"at": [1, 0]}, "cannot share a space"),
        (HERO | {"at": None}, "every creature has `at`, or none"),
    ],
)
def test_a_scenario_that_cannot_start_says_why(hero, cause):
    assert cause in play_scenario(scenario(hero=hero)).error


def test_an_expected_number_may_be_in_quotes():
    assert faults_of(scenario(MISS | {"expect": {"foe.hp": "67", "foe.at": ["1", 0.0]}})) == []


def test_a_result_is_plain_json_of_a_fixed_shape():
    check = {"do": "check", "actor": "hero", "ability": "int", "dc": 5, "dice": {"d20": [7, 8], "d6": 1}}
    hero = {
        "hp": 10, "max_hp": 10, "temp_hp": 0, "ac": 10, "speed": 30, "level": 1, "at": [0, 0], "status": "up",
        "conditions": [], "death_successes": 0, "death_failures": 0, "exhaustion": 0, "hit_dice": 1, "slots": [],
        "concentration": None, "effects": [], "left": {"hit-dice": 1, "second-wind": 1}, "out": None,
    }  # fmt: skip

    result = json.loads(json.dumps(asdict(play_scenario(scenario(check)))))

    start = {"hero": hero, "foe": result["start"]["foe"]}
    step = {"refused": None, "reason": None, "total": 7, "success": True, "unused_dice": {"d20": [8]}, "rulings": []}
    assert result == {
        "name": "A test",
        "error": None,
        "start": start,
        "steps": [step | {"creatures": start}],
    }


def test_one_bad_entry_does_not_stop_the_others():
    entries = read_scenarios(json.dumps([7, scenario(MISS)]).encode())

    assert [play_scenario(entry).error is None for entry in entries] == [False, True]


@pytest.mark.parametrize("data", [b"", b"[]", b"just words", b"name: no creatures"])
def test_a_file_without_scenarios_is_refused(data):
    with pytest.raises(InvalidError, match="holds a list of scenarios"):
        read_scenarios(data)
