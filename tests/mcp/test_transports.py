"""What the official client would never send, written straight to the wire."""

import json
import os
import subprocess
import sys

import httpx2
import pytest
from click.testing import CliRunner
from fastapi.testclient import TestClient

from lanthorn.api.app import create_app
from lanthorn.api.auth import COOKIE
from lanthorn.cli import app as cli
from lanthorn.errors import UnauthenticatedError
from lanthorn.operations.core.access import create_token
from tests.mcp.clients import npc

pytestmark = pytest.mark.integration

on_http = pytest.mark.parametrize("transport", ["http"])
on_stdio = pytest.mark.parametrize("transport", ["stdio"])

JSON = {"Accept": "application/json, text/event-stream", "Content-Type": "application/json"}
HELLO = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
UNFIT = ["NaN", "1e999", r'"\ud800"', r'{"\udc00": 1}', "[" * 5_000 + "]" * 5_000, "9" * 5_000]


def message(method, **params):
    return json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def recording(table, value, meta=None):
    """A call whose payload holds this JSON text."""
    call = message("tools/call", name="record_events", arguments=table.batch(npc(odd="VALUE")), _meta=meta or {})
    return call.replace('"VALUE"', value)


def is_refusal(reply):
    return "error" in reply or (reply["result"]["isError"] and "internal_error" not in str(reply))


@pytest.fixture
def post(address):
    with httpx2.Client(base_url=address, headers=JSON, trust_env=False, timeout=30) as http:
        yield lambda headers, body=None: http.post("/mcp", headers=headers, content=body or message("tools/list"))


@on_http
def test_only_a_bearer_token_opens_the_endpoint(post, installation):
    token = installation.token()

    for headers in ({}, bearer("wrong"), {"Cookie": f"{COOKIE}={token}"}, {"Authorization": f"Basic {token}"}):
        response = post(headers)
        assert (response.status_code, response.json()["code"]) == (401, "unauthenticated")
        assert response.headers["Content-Type"] == "application/problem+json"
        assert response.headers["WWW-Authenticate"] == "Bearer"
    assert post(bearer(token)).status_code == 200


@on_http
def test_another_sites_page_is_refused(post, installation, address):
    signed = bearer(installation.token())

    assert post(signed | {"Origin": address}).status_code == 200
    assert post(signed | {"Origin": "https://other.example"}).json()["code"] == "cross_site"
    assert post(signed | {"Origin": "http://other.example", "Host": "other.example"}).json()["code"] == "unknown_host"


@on_http
@pytest.mark.parametrize("version", ["2025-06-18", "2026-07-28"])
def test_http_refuses_unfit_json_and_goes_on(post, installation, table, version):
    table.trust_mcp()
    routing = {"MCP-Protocol-Version": version, "Mcp-Method": "tools/call", "Mcp-Name": "record_events"}
    headers, before = bearer(installation.token()) | routing, table.sequence
    envelope = {"io.modelcontextprotocol/protocolVersion": version, "io.modelcontextprotocol/clientCapabilities": {}}
    meta = envelope if version >= "2026" else {}

    for value in UNFIT:
        response = post(headers, recording(table, value, meta))
        assert response.status_code < 500
        assert is_refusal(response.json())
    assert post(headers, " " * 3_000_000).status_code == 413
    assert table.sequence == before
    assert not is_refusal(post(headers, recording(table, "1", meta)).json())


@on_stdio
def test_stdio_refuses_unfit_json_and_writes_nothing_but_protocol(installation, table):
    table.trust_mcp()
    before, command = table.sequence, [sys.executable, "-m", "lanthorn", "mcp"]
    environment = os.environ | installation.environment | {"LANTHORN_TOKEN": installation.token()}

    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:

        def ask(line):
            print(line, file=server.stdin, flush=True)
            return json.loads(server.stdout.readline())

        assert ask(message("initialize", **HELLO))["result"]["serverInfo"]["name"] == "lanthorn"
        assert all(is_refusal(ask(recording(table, value))) for value in UNFIT)
        assert ask(message("tools/list"))["result"]["tools"]
        assert server.communicate(timeout=15)[0] == ""

    assert server.returncode == 0
    assert table.sequence == before


@on_stdio
@pytest.mark.parametrize("token", [None, "wrong"])
def test_stdio_does_not_start_without_a_good_token(installation, token, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)  # the command would change how this process takes Ctrl-C

    result = CliRunner().invoke(cli, ["mcp"], env=installation.environment | {"LANTHORN_TOKEN": token})

    assert isinstance(result.exception, UnauthenticatedError)
    assert "lanthorn token create" in str(result.exception)
    assert result.stdout == ""


def test_each_request_counts_once_against_the_rate_limit(open_runtime):
    runtime = open_runtime(rate_limit="2/minute")
    roll = message("tools/call", name="roll_dice", arguments={"expression": "d6"})

    with TestClient(create_app(runtime, with_mcp=True), headers=JSON | bearer(create_token(runtime, "gm"))) as http:
        assert [http.post("/mcp", content=roll).status_code for _ in range(3)] == [200, 200, 429]


def test_mcp_is_absent_unless_asked_for(client):
    script = "import sys, lanthorn.cli, lanthorn.api.app as api; api.create_app(None); sys.exit('mcp' in sys.modules)"

    assert client.post("/mcp", content=message("tools/list")).status_code == 404
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
