"""Nobody's text can command a terminal, whether it is printed or read from a file."""

import logging
import re

import pytest
from click.testing import CliRunner

from lanthorn.campaign.markdown import escape_line, escape_prose
from lanthorn.cli import app
from lanthorn.cli.console import sanitize_logs
from lanthorn.operations.core.runtime import Runtime
from lanthorn.printable import printable
from tests.support.driver import says
from tests.support.story import Story, npc, ok

pytestmark = pytest.mark.integration

NOISY = "Salt\x1b]0;title\x07\x1b[2J\x9b\x08\x7f\u202emarsh"
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]")


@pytest.fixture
def noisy(demo):
    ok(demo.client.patch(demo.url, json={"title": NOISY, "description": NOISY, "expected_version": 1}))
    Story(demo.client, demo.id).record(npc(name=NOISY, summary=NOISY))
    ok(demo.post("lore", title=NOISY, body=NOISY))
    ok(demo.post("loot", name=NOISY, notes="\x07=1+1"))
    demo.say(f"/note {NOISY}")
    demo.use_model(says(f"{NOISY} lies still."))
    demo.say(NOISY)
    return demo


def test_words_and_line_breaks_stay():
    assert printable("\x1b[1;31mÉowyn\x1b[0m\r\n\tsaid\r霧 👩‍👧") == "Éowyn\n\tsaid\n霧 👩‍👧"


def test_taking_a_control_character_out_makes_no_markup():
    assert (escape_line("[a]\x07(b)"), escape_prose("\x07# Title")) == ("[a\\](b)", "\\# Title")


@pytest.mark.parametrize("path", ["journal", "journal?secrets=true", "ledger/export"])
def test_a_file_to_be_read_has_no_control_character(noisy, path):
    text = noisy.client.get(f"{noisy.url}/{path}").text.replace("\r\n", "\n")
    assert ("Saltmarsh" in text, CONTROL.findall(text), '"=1+1"' in text) == (True, [], False)


def test_no_command_prints_a_control_character(noisy, monkeypatch, empty_cache, tmp_path):
    monkeypatch.setenv("LANTHORN_HOME", str(noisy.runtime.settings.home))
    monkeypatch.setenv("LANTHORN_CACHE", str(empty_cache))
    monkeypatch.setattr(Runtime, "start", lambda _: None)  # It would download the embedder.
    for command in (["play"], ["recap"], ["verify", noisy.id], ["export", noisy.id, str(tmp_path / "journal.md")]):
        printed = CliRunner().invoke(app, command, input="/recall Salt\n/audit\n", color=True).output
        assert ("Saltmarsh" in printed, CONTROL.findall(printed)) == (True, []), command


def test_a_warning_has_no_control_character(monkeypatch):
    monkeypatch.setattr(logging, "lastResort", logging.Handler())
    sanitize_logs()
    assert logging.lastResort.format(logging.makeLogRecord({"msg": NOISY})) == "Saltmarsh"
