"""Every scenario in `scenarios/`, and the example in the docs, each as its own case."""

import re
from pathlib import Path

import pytest

from lanthorn.rules.dnd5e.scenarios.expectations import check_expectations
from lanthorn.rules.dnd5e.scenarios.runner import play_scenario, read_scenarios

pytestmark = pytest.mark.unit

HERE = Path(__file__).parent
CASES = [
    pytest.param(entry, id=f"{path.stem}: {entry['name']}")
    for path in sorted(HERE.glob("scenarios/**/*.yaml"))
    for entry in read_scenarios(path.read_bytes())
]


@pytest.mark.parametrize("entry", CASES)
def test_the_ruling_holds(entry):
    assert check_expectations(entry, play_scenario(entry)) == []


def test_the_examples_in_the_docs_hold():
    page = (HERE.parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    entries = [entry for block in blocks for entry in read_scenarios(block.encode())]

    assert [check_expectations(entry, play_scenario(entry)) for entry in entries] == [[], []]
