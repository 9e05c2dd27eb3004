import doctest
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import lanthorn
from lanthorn.rules.dice import GivenDice
from lanthorn.rules.srd import SRD

pytestmark = pytest.mark.integration


@pytest.fixture
def games(tmp_path):
    with lanthorn.Lanthorn(tmp_path) as opened:
        yield opened


def test_the_manuals_examples_do_what_they_show(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(Path(__file__).parents[1] / "docs/python.md"), module_relative=False)
    assert (result.failed, result.attempted > 5) == (0, True)


@pytest.mark.parametrize(
    "module",
    ["sdk", "operations.rolls", "rules.dice.rolls", "rules.dice.probabilities", "rules.srd", "rules.srd.digests"],
)
def test_the_docstrings_examples_do_what_they_show(module, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testmod(import_module(f"lanthorn.{module}"), extraglobs={"GivenDice": GivenDice, "SRD": SRD})
    assert (result.failed, result.attempted > 0) == (0, True)


def test_rolling_dice_loads_no_database():
    program = "import lanthorn, sys; lanthorn.roll('d6'); sys.exit('sqlalchemy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_a_named_folder_is_used_whatever_database_is_set(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTHORN_DATABASE_URL", "not a database")
    with lanthorn.Lanthorn(tmp_path) as games:
        assert games.campaign(games.create_campaign("Vale").id).title == "Vale"


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        (lambda _: lanthorn.check("gurps"), "pf2e"),
        (lambda _: lanthorn.check(faces=[21]), "faces"),
        (lambda games: games.campaign("absent"), "no such campaign"),
        (lambda games: games.create_campaign(""), "title"),
        (lambda games: games.create_campaign("Vale").undo(), "no turn"),
        (lambda games: games.create_campaign("Vale").play(), "input"),
        (lambda games: games.create_campaign("Vale").record("npc.upserted", {}), "npc_id"),
    ],
)
def test_a_mistake_is_a_lanthorn_error_that_names_it(games, mistake, named):
    with pytest.raises(lanthorn.LanthornError, match=named):
        mistake(games)


def test_an_undo_keeps_what_was_recorded_since_and_has_a_redo(games):
    vale = games.create_campaign("Vale")
    assert [vale.play("/roll 1d6", share=share).is_private for share in (True, False)] == [False, True]
    vale.record("npc.upserted", {"npc_id": "odo"})
    vale.undo()
    assert (len(vale.turns()), list(vale.snapshot().state["npcs"])) == (1, ["odo"])
    vale.redo()
    assert len(vale.turns()) == 2
