import pytest

from lanthorn.operations.core.commit import open_draft
from lanthorn.rules.dice import SeededDice
from lanthorn.workbench.generator import GeneratorContext


@pytest.fixture
def party(blank):
    """A campaign with three heroes, and their ids."""
    ids = [blank.post("characters", class_id=it).json()["id"] for it in ("fighter", "cleric", "rogue")]
    return blank, ids


@pytest.fixture
def bench_with(blank):
    """Makes a bench with seeded dice, for running a generator with no server."""
    with blank.runtime.database.read() as connection:
        draft = open_draft(blank.runtime, connection, blank.row)
    return lambda seed: GeneratorContext(draft, SeededDice(str(seed).encode()), lambda _: None)
