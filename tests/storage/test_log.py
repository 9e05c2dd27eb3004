import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select, text, update

from lanthorn.campaign.state import dump_state, load_state
from lanthorn.errors import ConflictError, StorageError
from lanthorn.rules.dice import SeededDice
from lanthorn.storage.campaigns.campaigns import update_campaign
from lanthorn.storage.core import schema
from lanthorn.storage.core.sqlite import SqliteDatabase
from lanthorn.storage.event_log import states
from lanthorn.storage.event_log.events import event_hash, events_between, replay
from lanthorn.storage.play.leases import Lease

pytestmark = [pytest.mark.integration, pytest.mark.both_databases]


def state_in(runtime, game):
    with runtime.database.read() as connection:
        return runtime.states.current(connection, game.row)


def test_the_migrations_build_exactly_the_schema(runtime):
    with runtime.database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_commit_is_durable_even_after_one_that_is_not(runtime):
    with runtime.database.write(durable=False):
        pass
    with runtime.database.write() as connection:
        if runtime.database.postgres:
            assert connection.scalar(text("SHOW synchronous_commit")) == "on"
        else:
            assert [connection.scalar(text(f"PRAGMA {name}")) for name in ("journal_mode", "synchronous")] == ["wal", 2]


def test_events_are_numbered_without_gaps_and_chained_over_their_stored_bytes(demo):
    demo.start_the_fight()
    with demo.runtime.database.read() as connection:
        rows = events_between(connection, demo.id, 1, 10_000, hidden=None)
    link = b""
    for sequence, row in enumerate(rows, 1):
        link = event_hash(link, sequence, row.type, row.version, row.source, row.created_at, row.payload)
        assert (row.sequence, row.hash) == (sequence, link)
    assert demo.row.last_hash == link


def test_every_die_is_logged_and_follows_from_the_seed(demo):
    demo.say("/roll 4d6kh3")
    demo.say("roll perception")
    with demo.runtime.database.read() as connection:
        events = [event for _, event in replay(connection, demo.id, 0, demo.row.last_sequence)]
    logged = [die for event in events if event.type == "dice.drawn" for die in event.dice]
    dice = SeededDice(demo.row.seed)
    assert logged == [(sides, dice.draw(range(1, sides + 1))) for sides in (6, 6, 6, 6, 20)]


def test_another_process_catches_up_from_the_log(demo, open_runtime):
    other = open_runtime()
    assert state_in(other, demo) == demo.state
    demo.start_the_fight()
    assert state_in(other, demo) == demo.state


def test_a_checkpoint_holds_the_whole_state_and_a_damaged_one_is_passed_over(demo, open_runtime, monkeypatch):
    monkeypatch.setattr(states, "_CHECKPOINT_EVERY", 10)
    demo.start_the_fight()
    assert load_state(dump_state(demo.state)) == state_in(open_runtime(), demo) == demo.state
    with demo.runtime.database.write() as connection:
        assert 0 < len(connection.execute(select(schema.checkpoints)).all()) <= demo.row.last_sequence // 10
        connection.execute(update(schema.checkpoints).values(state=b"torn"))
    assert state_in(open_runtime(), demo) == demo.state


def test_an_event_from_a_newer_version_is_refused_clearly(demo, open_runtime):
    with demo.runtime.database.write() as connection:
        connection.execute(update(schema.events).values(version=99))
    with pytest.raises(StorageError, match="newer Lanthorn"):
        state_in(open_runtime(), demo)


def test_a_database_from_a_newer_version_is_refused_clearly(tmp_path):
    SqliteDatabase(tmp_path / "a.db").close()
    with closing(sqlite3.connect(tmp_path / "a.db")) as raw, raw:
        raw.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer Lanthorn"):
        SqliteDatabase(tmp_path / "a.db")


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (file := tmp_path / "a.db").write_bytes(b"not a database" * 100)
    with pytest.raises(StorageError, match=r"a\.db is damaged"):
        SqliteDatabase(file)
    assert file.read_bytes() == b"not a database" * 100


def test_the_lease_of_a_dead_process_expires(demo):
    with demo.runtime.database.write() as connection:
        update_campaign(connection, demo.id, lease_holder="dead", lease_expires=1)
    assert demo.press("ask-lamp")["status"] == "completed"


def test_a_holder_whose_lease_was_taken_cannot_commit(demo):
    before = demo.row
    with Lease(demo.runtime.database, demo.id) as lease, demo.runtime.database.write() as connection:
        update_campaign(connection, demo.id, lease_holder="another")
        with pytest.raises(ConflictError):
            lease.confirm(connection, before)


def test_campaigns_of_one_adventure_share_it_in_memory(solo, open_runtime):
    games, other = [solo(), solo()], open_runtime()
    first, second = (state_in(other, game).game.adventure for game in games)
    assert first is second
    assert first == games[0].state.game.adventure
