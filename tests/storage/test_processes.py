"""Two real servers on one PostgreSQL, each with a data folder of its own, as on two machines."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import httpx2
import pytest

from lanthorn.operations.core.access import create_token
from lanthorn.operations.core.runtime import Runtime
from lanthorn.settings import Settings
from tests.browser.support.server import Server
from tests.support.driver import says
from tests.support.fakes.endpoint import ScriptedEndpoint
from tests.support.story import Story, keyed, npc, ok, refusal

pytestmark = pytest.mark.integration

RATE, BUDGET = 40, 20_000


@pytest.fixture(scope="module")
def site(postgres, tmp_path_factory, empty_cache):
    with ExitStack() as stack:
        url, endpoint = stack.enter_context(postgres.database()), stack.enter_context(ScriptedEndpoint(None))
        settings = {
            "LANTHORN_DATABASE_URL": url,
            "LANTHORN_CACHE": str(empty_cache),
            "HF_HUB_OFFLINE": "1",
            "LANTHORN_MODEL": "scripted",
            "OPENAI_BASE_URL": endpoint.base_url,
            "LANTHORN_RATE_LIMIT": f"{RATE}/hour",
            "LANTHORN_MODEL_BUDGET": str(BUDGET),
        }
        servers = [Server(tmp_path_factory.mktemp("home"), **settings, LANTHORN_WORKERS=count) for count in "12"]
        with ThreadPoolExecutor() as pool:
            list(pool.map(stack.enter_context, servers))
        runtime = stack.enter_context(Runtime(Settings(home=tmp_path_factory.mktemp("home"), database_url=url)))
        yield SimpleNamespace(servers=servers, endpoint=endpoint, runtime=runtime)


@pytest.fixture
def clients(site, request):
    """One for each server, with one new user's token."""
    site.endpoint.respond = lambda _: says("The tide turns.")
    headers = {"Authorization": f"Bearer {create_token(site.runtime, 'gm', user=request.node.name)}"}
    with ExitStack() as stack:
        yield [
            stack.enter_context(httpx2.Client(base_url=server.address, headers=headers, timeout=60, trust_env=False))
            for server in site.servers
        ]


def demo_turns(client):
    return f"/api/campaigns/{ok(client.post('/api/campaigns/demo'))['campaign_id']}/turns"


def test_a_turn_on_one_server_holds_the_campaign_against_the_other(site, clients):
    asked, may_answer, turns = threading.Event(), threading.Event(), demo_turns(clients[0])
    site.endpoint.respond = lambda _: (asked.set(), may_answer.wait(60), says("At last."))[-1]
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(clients[0].post, turns, json={"input": "I wait."})
        assert asked.wait(60)
        refused = clients[1].post(turns, json={"input": "I barge in."})
        may_answer.set()
    assert (refusal(refused), ok(slow.result())["status"]) == ((409, "campaign_busy"), "completed")
    assert [turn["input"] for turn in ok(clients[1].get(turns))["items"]] == ["I wait."]


def test_one_key_sent_to_both_at_once_plays_one_turn(clients):
    turns, key = demo_turns(clients[0]), keyed()
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(
            lambda client: ok(client.post(turns, json={"input": "/roll d20"}, headers=key)), clients
        )
    assert (first["id"], ok(clients[1].get(turns))["total"]) == (second["id"], 1)


def test_a_budget_spent_on_one_is_spent_on_the_other(clients):
    turns = demo_turns(clients[0])
    for _ in range(RATE // 2):
        if not (last := clients[0].post(turns, json={"input": "I look about."})).is_success:
            break
    assert (
        refusal(last) == refusal(clients[1].post(turns, json={"input": "And here?"})) == (429, "model_budget_exceeded")
    )


def test_a_rate_limit_counts_requests_to_both(clients):
    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(lambda number: clients[number % 2].get("/api/campaigns").status_code, range(RATE + 6)))
    assert sorted(statuses) == [200] * RATE + [429] * 6


def test_a_follower_of_one_hears_what_is_written_to_the_other(clients):
    story = Story.new(clients[0])
    with clients[1].stream("GET", f"{story.url}/events", headers={"Accept": "text/event-stream"}) as stream:
        story.record(npc(name="Mira"))
        assert "Mira" in next(line for line in stream.iter_lines() if line.startswith("data:"))


def test_servers_that_start_together_seed_one_demo(site):
    server = site.servers[0]
    listed = httpx2.get(f"{server.address}/api/campaigns", headers={"Authorization": f"Bearer {server.token}"})
    assert ok(listed)["total"] == 1


def test_the_built_in_model_is_refused_with_several_workers(tmp_path):
    command = [sys.executable, "-m", "lanthorn", "serve", "--workers", "2", "--port", "0", "--no-browser"]
    environment = os.environ | {"LANTHORN_HOME": str(tmp_path), "LANTHORN_MODEL": "local"}
    ended = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120, check=False)
    assert (ended.returncode, ended.stdout, "more than one worker" in ended.stderr) == (1, "", True)
