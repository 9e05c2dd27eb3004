"""A full disk, a locked or damaged database, an upgrade, and an edit that is cut short."""

import random
import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import inspect, text

from lanthorn.errors import StorageError
from lanthorn.operations.play import turns
from lanthorn.storage import migrations
from lanthorn.storage.campaigns.campaigns import update_campaign
from lanthorn.storage.core import sqlite
from lanthorn.storage.play import leases
from tests.operations.campaigns.played_campaign import account_of
from tests.support.driver import Game, fact, says
from tests.support.story import Story, keyed, npc, ok, refusal

pytestmark = pytest.mark.integration

NEXT_REVISION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9999", "{after}"

def upgrade():
    with op.batch_alter_table("campaigns", recreate="{recreate}") as table:
        table.add_column(sa.Column("motto", sa.Text))
    {then}
"""


def database_file(runtime):
    return runtime.settings.home / "lanthorn.db"


def test_a_full_disk_refuses_a_write_whole_and_play_goes_on_once_there_is_room(demo, monkeypatch):
    monkeypatch.setattr(leases, "_LIFE_SECONDS", 0)  # Even giving one up may need room, so it has to lapse.

    def allow(pages):
        with demo.runtime.database.write() as connection:
            connection.exec_driver_sql(f"PRAGMA max_page_count = {pages}")

    story, before, key = Story(demo.client, demo.id), account_of(demo.client, demo.id), keyed()["Idempotency-Key"]
    file, long = demo.client.get(f"{demo.url}/export").content, npc(summary=random.Random(1).randbytes(30_000).hex())
    allow(1)
    refused = [story.post(npc("odo"), long, key=key), demo.client.post("/api/campaigns/import", content=file)]
    refused.append(demo.post_turn(input="/roll 999d6"))
    assert [refusal(answer) for answer in refused] == [(503, "disk_full")] * 3
    assert account_of(demo.client, demo.id) == before
    assert demo.client.get(f"{demo.url}/export").content == file
    allow(2**30)
    assert len(story.record(npc("odo"), long, key=key)["committed_events"]) == 2


def test_a_locked_database_can_be_opened_and_read_and_says_why_it_cannot_be_written(demo, open_runtime, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_WAIT_SECONDS", 0.05)
    with closing(sqlite3.connect(database_file(demo.runtime))) as other:
        other.execute("BEGIN IMMEDIATE")
        demo.client.app.state.runtime = open_runtime()
        assert refusal(demo.post_turn(action="ask-lamp")) == (503, "database_locked")
        assert demo.get("turns")["total"] == 0
    assert demo.press("ask-lamp")["number"] == 1


@pytest.mark.parametrize("damage", [lambda data: data[: len(data) // 2], lambda data: data[:100] + bytes(len(data))])
def test_a_damaged_database_is_named_and_left_as_it_is(demo, open_runtime, damage):
    demo.runtime.close()
    file = database_file(demo.runtime)
    file.write_bytes(damaged := damage(file.read_bytes()))
    with pytest.raises(StorageError, match=r"lanthorn\.db is damaged .* Put back a backup"):
        open_runtime()
    assert file.read_bytes() == damaged


def test_a_folder_from_a_newer_version_is_left_as_it_is(demo, open_runtime):
    with demo.runtime.database.write() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    demo.runtime.close()
    before = {file: file.read_bytes() for file in demo.runtime.settings.home.iterdir()}
    with pytest.raises(StorageError, match="newer Lanthorn"):
        open_runtime()
    assert {file: file.read_bytes() for file in demo.runtime.settings.home.iterdir()} == before


@pytest.fixture
def next_release(tmp_path, monkeypatch, database_url):
    """Adds a migration that makes SQLite copy and drop the table that all the others hang on."""

    def release(then="pass"):
        folder = shutil.copytree(migrations._HERE, tmp_path / "migrations")
        after, recreate = migrations._revisions()[-1], "auto" if database_url else "always"
        (folder / "versions" / "9999_next.py").write_text(
            NEXT_REVISION.format(after=after, recreate=recreate, then=then)
        )
        monkeypatch.setattr(migrations, "_HERE", folder)
        return after

    return release


def is_migrated(runtime):
    with runtime.database.read() as connection:
        return "motto" in {column["name"] for column in inspect(connection).get_columns("campaigns")}


@pytest.mark.both_databases
def test_a_migration_backs_up_first_and_keeps_every_row(demo, open_runtime, next_release, database_url):
    demo.press("ask-lamp")
    before, events, revision = account_of(demo.client, demo.id), demo.row.last_sequence, next_release()
    runtime = demo.client.app.state.runtime = open_runtime()
    assert (is_migrated(runtime), account_of(demo.client, demo.id)) == (True, before)
    if database_url:
        with runtime.database.read() as connection:
            kept = connection.scalar(text(f"SELECT count(*) FROM backup_{revision}_events"))  # noqa: S608
    else:
        with closing(sqlite3.connect(runtime.settings.home / "backups" / f"lanthorn-{revision}.db")) as backup:
            (kept,) = backup.execute("SELECT count(*) FROM events, alembic_version WHERE version_num < '9'").fetchone()
    assert kept == events
    assert demo.client.delete(demo.url).status_code == 204
    with runtime.database.read() as connection:
        assert connection.scalar(text("SELECT count(*) FROM events")) == 0


@pytest.mark.parametrize(
    ("then", "error"),
    [("op.execute('nonsense')", "syntax error"), ("op.execute('DELETE FROM users')", "not been upgr")],
)
def test_a_migration_that_goes_wrong_changes_nothing(demo, open_runtime, next_release, then, error):
    next_release(then)
    with pytest.raises(StorageError, match=error):
        open_runtime()
    assert (is_migrated(demo.runtime), demo.press("ask-lamp")["number"]) == (False, 1)


def test_with_no_backup_there_is_no_migration(runtime, open_runtime, next_release):
    next_release()
    (runtime.settings.home / "backups").write_text("in the way")
    with pytest.raises(StorageError, match="cannot be backed up"):
        open_runtime()
    assert not is_migrated(runtime)


@pytest.fixture
def mid_edit(demo):
    """Plays two turns, and gives an edit of the first that can be stopped while the model is thinking."""
    demo.use_model(says("Up.", fact("The parrot is grey.")), says("Hm."))
    first, _ = demo.say("I climb"), demo.say("I wait")
    return lambda: demo.post(f"turns/{first['id']}/edit", input="I vault")


def stands(game):
    return [turn["input"] for turn in game.get("turns")["items"]], "The parrot is grey." in game.memories()


@pytest.mark.both_databases
@pytest.mark.parametrize("next_comes", ["a start", "a write", "a turn"])
def test_an_edit_whose_process_died_is_taken_back(demo, mid_edit, open_runtime, monkeypatch, next_comes):
    def die(*_):
        dying.setattr(turns, "_take_back_any_edit", lambda *_: None)
        raise StorageError("The process is gone.")

    with monkeypatch.context() as dying:
        dying.setattr(turns, "run_turn", die)
        mid_edit()
    with demo.runtime.database.write() as connection:
        update_campaign(connection, demo.id, lease_expires=1)
    assert stands(demo) == ([], False)
    if next_comes == "a start":
        open_runtime()
    elif next_comes == "a write":
        ok(demo.post("lore", title="Eels"))
    else:
        assert demo.post_turn(action="fly").status_code == 409
    assert stands(demo) == (["I climb", "I wait"], True)


def test_an_edit_that_is_going_on_is_left_alone_by_a_start_and_left_out_of_a_copy(demo, mid_edit, open_runtime):
    asked, may_answer = threading.Event(), threading.Event()
    demo.use_model(lambda _: (asked.set(), may_answer.wait(60), says("Over."))[-1])
    with ThreadPoolExecutor() as pool:
        edit = pool.submit(mid_edit)
        assert asked.wait(60)
        open_runtime()
        copy = Game(demo.client, demo.runtime, ok(demo.post("fork"))["id"])
        may_answer.set()
    assert (ok(edit.result())["status"], stands(demo)) == ("completed", (["I vault"], False))
    assert stands(copy) == (["I climb", "I wait"], True)
