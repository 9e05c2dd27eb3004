"""The fixtures that any test may use. `tests/conftest.py` loads them."""

import shutil
import socket
import sys
import threading
from pathlib import Path

import pytest
import uvicorn
from anyio.from_thread import start_blocking_portal
from click.testing import CliRunner
from fastapi.testclient import TestClient

from lanthorn import cli
from lanthorn.api.app import create_app
from lanthorn.documents import read_document
from lanthorn.library.lookup import RulesLibrary
from lanthorn.operations.core.access import create_token
from lanthorn.operations.core.runtime import Runtime
from lanthorn.settings import Settings
from lanthorn.storage.core.sqlite import SqliteDatabase
from tests.operations.campaigns.played_campaign import play_campaign
from tests.support.driver import Game
from tests.support.fakes.memory import InMemoryMemory
from tests.support.postgres import Postgres
from tests.support.programs import lacking, program
from tests.support.statement_cache import share_compiled_statements
from tests.support.story import Story

GOAT = Path(__file__).parents[2] / "docs" / "adventures" / "the-bell-goat.yaml"


def pytest_configure():
    share_compiled_statements()


@pytest.fixture(scope="session")
def empty_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(scope="session")
def keyword_library(empty_cache):
    return RulesLibrary(empty_cache)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying it is many times quicker than migrating a new one."""
    SqliteDatabase(path := tmp_path_factory.mktemp("database") / "lanthorn.db").close()
    return path


@pytest.fixture(scope="session")
def postgres():
    if sys.platform == "win32":
        pytest.skip("The tests start and stop PostgreSQL with POSIX users and signals.")
    program("initdb")
    with Postgres() as server:
        yield server


@pytest.fixture
def pgvector(postgres):
    """The address of a database that can hold vectors."""
    if not postgres.has_pgvector:
        lacking("The PostgreSQL on the PATH has no pgvector.")
    with postgres.database() as url:
        yield url


@pytest.fixture
def database_url(request, monkeypatch):
    """None for SQLite. Any other is set in the environment too, for the commands and processes that a test starts."""
    if getattr(request, "param", None) == "postgres" or request.config.getoption("--postgres"):
        with request.getfixturevalue("postgres").database() as url:
            monkeypatch.setenv("LANTHORN_DATABASE_URL", url)
            yield url
    else:
        yield None


@pytest.fixture
def open_runtime(tmp_path, empty_cache, keyword_library, empty_database, database_url):
    """Opens the one data folder, as often as a test wants to restart or to be a second process."""
    opened = []

    def open_(**settings):
        if not (home := tmp_path / "home").exists():
            home.mkdir(mode=0o700)
            shutil.copy(empty_database, home)
        usual = {"home": home, "cache": empty_cache, "rate_limit": "off", "database_url": database_url}
        runtime = Runtime(Settings(**usual | settings))
        runtime.library, runtime.recall.index = keyword_library, InMemoryMemory()
        opened.append(runtime)
        return runtime

    yield open_
    for runtime in opened:
        runtime.close()


@pytest.fixture
def runtime(open_runtime):
    return open_runtime()


@pytest.fixture(scope="session")
def app():
    return create_app(None)


@pytest.fixture(scope="session")
def portal():
    """An event loop in a thread. A test client that is given none starts one for each request."""
    with start_blocking_portal() as portal:
        yield portal


@pytest.fixture
def client_for(app, runtime, portal):
    """Makes a client with a new token of that role."""
    app.state.runtime = runtime

    def make(role="gm", **narrowed):
        token = create_token(runtime, role, **narrowed)
        client = TestClient(app, base_url="http://127.0.0.1", headers={"Authorization": f"Bearer {token}"})
        client.portal = portal
        return client

    return make


@pytest.fixture
def client(client_for):
    return client_for()


@pytest.fixture
def demo(client, runtime):
    return Game(client, runtime, client.post("/api/campaigns/demo").json()["campaign_id"])


@pytest.fixture
def blank(client, runtime):
    created = client.post("/api/campaigns", json={"title": "Blank", "default_adapter_key": "dnd5e_srd"})
    return Game(client, runtime, created.json()["id"])


@pytest.fixture
def solo(client, runtime):
    """Starts a solo game."""

    def start(class_id=None, **body):
        created = client.post("/api/campaigns/solo", json=body | ({"hero": {"class_id": class_id}} if class_id else {}))
        assert created.status_code == 201, created.text
        return Game(client, runtime, created.json()["campaign_id"])

    return start


@pytest.fixture
def story(client):
    return Story.new(client)


@pytest.fixture
def demo_story(demo):
    return Story(demo.client, demo.id)


@pytest.fixture
def address(client):
    """The same app on a real loopback socket, since the test client cannot read a stream that has not ended."""
    server = uvicorn.Server(uvicorn.Config(client.app, log_config=None, ws="none", timeout_graceful_shutdown=2))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join(10)


@pytest.fixture
def played_demo(demo):
    return play_campaign(demo)


@pytest.fixture
def lanthorn(tmp_path, empty_cache, database_url, monkeypatch):
    """Runs a command on the data folder that `runtime` has open."""
    monkeypatch.setenv("LANTHORN_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANTHORN_CACHE", str(empty_cache))
    monkeypatch.setenv("LANTHORN_MODEL", "none")
    monkeypatch.setenv("LANTHORN_DATABASE_URL", database_url or "")

    def run(*args, typed=None, status=0):
        result = CliRunner().invoke(cli.app, list(map(str, args)), input=typed, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def goat():
    """The adventure in the docs, as a document that a test may change."""
    return read_document(GOAT.read_bytes())


@pytest.fixture
def goat_file():
    return GOAT
