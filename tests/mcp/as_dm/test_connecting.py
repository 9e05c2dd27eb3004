"""The settings that Lanthorn gives for a client, and both transports."""

import json

import pytest
from fastapi.testclient import TestClient
from mcp import Client, StdioServerParameters

from lanthorn.api.app import create_app
from lanthorn.operations.core.access import create_token
from tests.mcp.clients import Connection

pytestmark = pytest.mark.integration

LIST = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}


def test_the_settings_page_gives_what_starts_a_game_as_it_is(client, portal, tmp_path, database_url):
    settings = client.post("/api/settings/client-dm").json()
    settings["env"] = {name: database_url if it == "FILL_THIS_IN" else it for name, it in settings["env"].items()}

    with portal.wrap_async_context_manager(Client(StdioServerParameters(**settings, cwd=tmp_path))) as connected:
        dm = Connection(portal, connected)
        campaign_id = dm.call("start_game")["campaign_id"]
        dm.call("start_turn", campaign_id=campaign_id, input="I wave.")
        dm.call("narrate", text="Hessa nods.")
        assert dm.call("undo_turn", campaign_id=campaign_id)["undone"] == "Turn 1: I wave."
        assert len(dm.tools()) == 36

    [turn] = client.get(f"/api/campaigns/{campaign_id}/turns?include_abandoned=true").json()["items"]
    assert turn["final_response"] == "Hessa nods."


def test_only_the_owner_gets_settings_and_never_a_wider_token_than_their_own(client_for):
    narrowed = client_for(scopes=["rpg.campaigns.manage"])

    assert client_for(user="ada").post("/api/settings/client-dm").json()["code"] == "not_owner"
    assert narrowed.post("/api/settings/client-dm").json()["code"] == "missing_scope"


def test_the_command_prints_the_same_settings(lanthorn, runtime):
    server = json.loads(lanthorn("mcp", "--tools", "dm", "--print-config").output)["mcpServers"]["lanthorn"]

    assert (server["args"][-3:], server["env"]["LANTHORN_HOME"]) == (
        ["mcp", "--tools", "dm"],
        str(runtime.settings.home),
    )


def test_over_http_the_query_chooses_the_tools(runtime):
    def listed(http, query, role="gm"):
        headers = {"Accept": "application/json", "Authorization": f"Bearer {create_token(runtime, role)}"}
        answer = http.post(f"/mcp{query}", json=LIST, headers=headers).json()
        return answer.get("code") or {tool["name"] for tool in answer["result"]["tools"]}

    with TestClient(create_app(runtime, with_mcp=True)) as http:
        assert "narrate" in listed(http, "?tools=dm") - listed(http, "")
        assert "record_events" in listed(http, "") - listed(http, "?tools=dm")
        assert listed(http, "?tools=other") == "invalid"
        assert listed(http, "?tools=dm", "player") == "missing_scope"
