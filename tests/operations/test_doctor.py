"""`lanthorn doctor`."""

import json
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import update

from lanthorn.embedding.minilm import MiniLM
from lanthorn.library.lookup import RulesLibrary
from lanthorn.storage.core import schema
from tests.support.fakes.embedder import HashingEmbedder
from tests.support.fakes.endpoint import HttpError, ScriptedEndpoint

pytestmark = pytest.mark.integration


@pytest.fixture
def doctor(lanthorn):
    """Its findings by part, the worst of each."""

    def run(status=0):
        findings = json.loads(lanthorn("doctor", "--json", status=status).stdout)["findings"]
        assert all((finding["mend"] is None) == (finding["state"] == "ok") for finding in findings)
        return {finding["part"]: finding for finding in sorted(findings, key=lambda it: it["state"] != "ok")}

    return run


@pytest.fixture
def embedder(monkeypatch):
    monkeypatch.setattr(MiniLM, "is_fetched", lambda _: True)
    monkeypatch.setattr(MiniLM, "load", lambda *_: HashingEmbedder())


def test_a_new_installation_can_play_and_is_told_to_prepare(lanthorn, doctor):
    found = doctor()
    assert [found[part]["state"] for part in ("Data folder", "Database", "Model")] == ["ok"] * 3
    assert all("lanthorn prepare" in found[part]["mend"] for part in ("Embedder", "Rules index", "Memory index"))
    assert "To mend: Run `lanthorn prepare`" in lanthorn("doctor").stdout


@pytest.mark.both_databases
def test_it_names_a_damaged_log(demo, doctor, database_url):
    assert doctor()["Database"]["detail"].startswith("PostgreSQL" if database_url else "SQLite")
    with demo.runtime.database.write() as connection:
        connection.execute(update(schema.events).filter_by(sequence=2).values(source="mcp"))
    assert f"lanthorn verify {demo.id}" in doctor(1)["Campaign logs"]["mend"]


def test_it_tells_whether_the_indexes_have_caught_up(demo, doctor, embedder, monkeypatch):
    monkeypatch.setattr(RulesLibrary, "is_prepared", lambda *_: True)
    demo.press("ask-lamp")
    assert "out of step with 1" in doctor()["Memory index"]["detail"]
    demo.runtime.recall.index = None
    demo.runtime.open_memory()
    demo.runtime.index_memories(demo.id)
    assert [doctor()[part]["state"] for part in ("Embedder", "Rules index", "Memory index")] == ["ok"] * 3


@pytest.mark.parametrize(("reply", "status"), [("Spray stings your face.", 0), (HttpError(401), 1)])
def test_it_tries_the_model(doctor, monkeypatch, reply, status):
    with ScriptedEndpoint(lambda _: reply) as endpoint:
        monkeypatch.setenv("LANTHORN_MODEL", "scripted")
        monkeypatch.setenv("OPENAI_BASE_URL", endpoint.base_url)
        assert (doctor(status)["Model"]["state"], len(endpoint.requests)) == ("fault" if status else "ok", 1)


@pytest.mark.parametrize(
    ("variable", "value", "part", "mend"),
    [
        ("LANTHORN_MODEL", "local", "Model", "lanthorn model get"),
        ("LANTHORN_MODEL_BUDGET", "lots", "Settings", "Correct"),
        ("LANTHORN_RATE_LIMIT", "fast", "Settings", "Correct"),
        ("LANTHORN_DATABASE_URL", "mysql://me:hunter2@db/x", "Settings", "Correct"),
        ("LANTHORN_HOME", __file__, "Data folder", "LANTHORN_HOME"),
    ],
)
def test_a_wrong_setting_is_a_fault(doctor, monkeypatch, variable, value, part, mend):
    monkeypatch.setenv(variable, value)
    assert mend in (found := doctor(1))[part]["mend"]
    assert "hunter2" not in json.dumps(found)


def test_it_finds_damage_in_a_part_of_the_file_that_starting_never_reads(doctor, tmp_path):
    doctor()
    with closing(sqlite3.connect(file := tmp_path / "home" / "lanthorn.db")) as database:
        query = "SELECT (rootpage - 1) * page_size FROM sqlite_master, pragma_page_size WHERE name = 'monsters'"
        (offset,) = database.execute(query).fetchone()
    with file.open("r+b") as damaged:
        damaged.seek(offset)
        damaged.write(b"\xff" * 64)
    assert "backup" in doctor(1)["Database"]["mend"]
