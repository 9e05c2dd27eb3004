"""What every database promises, and what is PostgreSQL's own."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import func, insert, select, text

from lanthorn.errors import InvalidError, OverLimitError, StorageError
from lanthorn.llm.choice import ModelChoice
from lanthorn.operations.core.access import owner
from lanthorn.storage.core.postgres import PostgresDatabase
from lanthorn.storage.core.request_counts import count_request
from lanthorn.storage.core.schema import users
from lanthorn.storage.core.sqlite import SqliteDatabase
from lanthorn.storage.play.spending import spend, spent_today
from tests.support.driver import fact, says
from tests.support.library import settled, upload
from tests.support.story import ok

pytestmark = pytest.mark.integration


def add_user(connection, name):
    connection.execute(insert(users), {"id": name, "name": name, "has_had_demo": False})


def user_count(connection):
    return connection.scalar(select(func.count()).select_from(users))


@pytest.mark.both_databases
class TestEveryDatabase:
    def test_a_write_that_raises_leaves_nothing(self, runtime):
        def fail():
            with runtime.database.write() as connection:
                add_user(connection, "ada")
                raise InvalidError("No.")

        with pytest.raises(InvalidError):
            fail()
        with runtime.database.read() as connection:
            assert user_count(connection) == 0

    def test_a_reader_keeps_its_view_while_another_writes(self, runtime):
        with runtime.database.read() as before:
            assert user_count(before) == 0
            with runtime.database.write() as connection:
                add_user(connection, "ada")
            with runtime.database.read() as after:
                assert (user_count(before), user_count(after)) == (0, 1)

    def test_writers_in_several_runtimes_never_overlap(self, runtime, open_runtime):
        def add_the_next(each):
            with each.database.write() as connection:
                add_user(connection, str(user_count(connection)))

        with ThreadPoolExecutor(6) as pool:
            list(pool.map(add_the_next, [runtime, open_runtime(), open_runtime()] * 20))
        with runtime.database.read() as connection:
            assert user_count(connection) == 60

    def test_spending_adds_up_past_what_32_bits_hold(self, runtime):
        user_id = owner(runtime).user_id
        with runtime.database.write() as connection:
            for _ in range(3):
                spend(connection, user_id, 2**30)
            assert spent_today(connection, user_id) == 3 * 2**30

    def test_requests_are_counted_for_each_token_until_its_window_ends(self, runtime):
        with runtime.database.quick_write() as connection:
            requests = [("a", 0), ("a", 59), ("b", 59), ("a", 60)]
            counts = [count_request(connection, token, 1e9 + now, 60) for token, now in requests]
        assert counts == [(1, 1e9 + 60), (2, 1e9 + 60), (1, 1e9 + 119), (1, 1e9 + 120)]

    def test_workers_share_a_rate_limit(self, open_runtime):
        open_runtime(rate_limit="1/hour", workers=2).rate_limiter.count("token")
        with pytest.raises(OverLimitError):
            open_runtime(rate_limit="1/hour", workers=2).rate_limiter.count("token")

    def test_the_longest_memories_in_any_script_are_kept_and_told_apart_by_their_ends(self, demo):
        long = "".join(chr(0x4E00 + number * 7) for number in range(990))
        demo.use_model(says("Noted.", fact(f"{long} one"), fact(f"{long} two")))
        demo.say("I listen.")
        assert sorted(text[-3:] for text in demo.memories() if text.startswith(long)) == ["one", "two"]

    def test_an_id_with_a_nul_in_it_is_absent(self, client):
        assert client.get("/api/campaigns/a%00b").status_code == 404


def test_the_built_in_model_cannot_be_chosen_later_with_several_workers(open_runtime):
    models = open_runtime(workers=2).models
    with pytest.raises(InvalidError, match="more than one worker"):
        models.choose(ModelChoice(provider="local"))
    open_runtime().models.choose(ModelChoice(provider="local"), start=False)
    assert (models.current(), models.status().state) == (None, "failed")


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
class TestPostgres:
    def test_connections_that_were_cut_are_replaced_unnoticed(self, demo, database_url):
        demo.press("ask-lamp")
        others = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database()"
        with closing(PostgresDatabase(database_url)) as database, database.read() as connection:
            assert connection.execute(text(f"{others} AND pid <> pg_backend_pid()")).all()
        assert demo.press("ask-causeway")["status"] == "completed"

    def test_an_upload_is_left_for_the_machine_that_has_the_file(self, client, runtime, open_runtime, tmp_path):
        runtime.indexer.close()
        item = ok(upload(client))
        assert open_runtime(home=tmp_path / "elsewhere").indexer._read_next() is False
        open_runtime().indexer.wake()
        assert settled(client, item)["status"] == "ready"

    def test_a_missing_driver_is_named_with_its_extra(self, open_runtime, monkeypatch):
        monkeypatch.setitem(sys.modules, "lanthorn.storage.core.postgres", None)
        with pytest.raises(StorageError, match=r"lanthorn\[postgres\]"):
            open_runtime()


def test_servers_that_find_an_empty_database_together_all_start(postgres):
    with postgres.database(template="template0") as url, ThreadPoolExecutor() as pool:
        for database in list(pool.map(PostgresDatabase, [url] * 3)):
            with closing(database), database.read() as connection:
                assert user_count(connection) == 0


def test_a_database_that_cannot_be_opened_is_named_without_its_password(postgres):
    with pytest.raises(StorageError, match=r"LANTHORN_DATABASE_URL.*absent") as refused:
        PostgresDatabase(postgres.url("absent").replace("@", ":hunter2@"))
    assert "hunter2" not in str(refused.value)


@pytest.mark.parametrize(
    "url", ["hunter2", "mysql://ada:hunter2@127.0.0.1/db", "postgres://ada:hunter2@127.0.0.1:x/db"]
)
def test_an_address_of_another_form_is_refused_without_being_repeated(url):
    with pytest.raises(InvalidError, match="must be like postgresql://") as refused:
        PostgresDatabase(url)
    assert "hunter2" not in str(refused.value)


def test_sqlite_asks_macos_to_flush_the_drives_own_cache(tmp_path):
    with closing(SqliteDatabase(tmp_path / "lanthorn.db")) as database, database.write() as connection:
        assert connection.scalar(text("PRAGMA fullfsync")) == 1
