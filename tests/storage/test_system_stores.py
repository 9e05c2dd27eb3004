"""One contract for every place that game systems are kept."""

import socket
import subprocess
import uuid

import pytest
from pymongo import MongoClient

from lanthorn.errors import UnavailableError
from lanthorn.operations.core.access import create_token
from lanthorn.rules.systems.built_in import built_in_systems
from lanthorn.storage.core.schema import users
from lanthorn.storage.systems.game_systems import SystemRow
from lanthorn.storage.systems.mongo import MongoSystems
from tests.support.programs import program

pytestmark = pytest.mark.integration


@pytest.fixture(scope="module")
def mongod(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folder = tmp_path_factory.mktemp("mongo")
    command = [program("mongod"), "--dbpath", folder, "--port", str(port), "--bind_ip", "127.0.0.1"]
    with subprocess.Popen([*command, "--nounixsocket"], stdout=subprocess.DEVNULL) as server:
        try:
            with MongoClient("127.0.0.1", port, serverSelectionTimeoutMS=60_000) as client:
                client.admin.command("ping")
            yield f"mongodb://127.0.0.1:{port}"
        finally:
            server.kill()


@pytest.fixture(params=["sqlite", "postgres", "mongodb"])
def runtime(request, open_runtime):
    if request.param == "postgres":
        with request.getfixturevalue("postgres").database() as url:
            yield open_runtime(database_url=url)
    elif request.param == "mongodb":
        yield open_runtime(systems_url=f"{request.getfixturevalue('mongod')}/test{uuid.uuid4().hex}")
    else:
        yield open_runtime()


@pytest.fixture
def owners(runtime):
    for name in ("Ada", "Bo"):
        create_token(runtime, "gm", user=name)
    with runtime.database.read() as connection:
        return [user.id for user in connection.execute(users.select())][-2:]


def row(owner_id, system_id="sys_1", created_at="2026-01-01", **changes):
    definition = built_in_systems()["fate"].model_copy(update={"ranks": {"$odd.name": "1"}})
    times = {"created_at": created_at, "updated_at": created_at}
    return SystemRow(
        **{"id": system_id, "owner_id": owner_id, "revision": 1, "definition": definition} | times | changes
    )


def test_a_system_comes_back_as_it_was_kept_and_only_once(runtime, owners):
    kept = row(owners[0])
    assert (runtime.systems.add(kept), runtime.systems.add(row(owners[0], revision=9))) == (True, False)
    assert runtime.systems.find(owners[0], kept.id) == kept


def test_a_list_has_one_owners_oldest_first(runtime, owners):
    for each in (row(owners[0], "a", "2026-02-01"), row(owners[0], "b"), row(owners[1], "c")):
        runtime.systems.add(each)
    assert [each.id for each in runtime.systems.all(owners[0])] == ["b", "a"]


def test_another_owner_can_neither_read_change_nor_delete(runtime, owners):
    store, (own, other) = runtime.systems, owners
    store.add(row(own))
    assert (store.find(other, "sys_1"), store.replace(row(other, revision=2)), store.delete(other, "sys_1")) == (
        None,
        False,
        False,
    )
    assert (store.delete(own, "sys_1"), store.all(own)) == (True, [])


def test_of_two_edits_to_one_revision_only_the_first_is_kept(runtime, owners):
    runtime.systems.add(row(owners[0]))
    edits = [row(owners[0], revision=2, updated_at=day) for day in ("first", "second")]
    assert ([runtime.systems.replace(edit) for edit in edits], runtime.systems.all(owners[0])) == (
        [True, False],
        edits[:1],
    )


def test_a_campaign_plays_a_system_from_the_store(client):
    key = client.post("/api/game-systems/pbta/copy").json()["adapter_key"]
    campaign = client.post("/api/campaigns", json={"title": "Dust", "default_adapter_key": key}).json()
    turn = client.post(f"/api/campaigns/{campaign['id']}/turns", json={"input": "/check +1"}).json()
    assert turn["cards"][0]["expression"] == "2d6"


def test_a_bad_address_is_named_without_its_password():
    with pytest.raises(UnavailableError, match="LANTHORN_SYSTEMS_URL") as refused:
        MongoSystems("mongodb://ada:hunter2@127.0.0.1:not-a-port").all("ada")
    assert "hunter2" not in str(refused.value)
