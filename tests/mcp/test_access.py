import json
from functools import cache
from itertools import product

import pytest
from mcp import MCPError

from lanthorn.auth.scopes import ROLE_SCOPES
from tests.mcp.clients import npc
from tests.mcp.page import tool_needs

pytestmark = pytest.mark.integration

NEEDS = tool_needs()
# Each token would need a process of its own on stdio.
on_http = pytest.mark.parametrize("transport", ["http"])


@pytest.fixture(scope="module")
def holding(connect, installations):
    """A connection whose token has just these scopes."""
    return cache(lambda scopes: connect("http", installations["http"].token(scopes=sorted(scopes))))


def test_the_documented_tools_are_all_the_tools(gm):
    assert sorted(gm.tools()) == list(NEEDS)


def test_there_are_at_most_75_tools_for_a_client_to_put_in_its_prompt():
    assert len(NEEDS) <= 75


@on_http
@pytest.mark.parametrize("tool", NEEDS)
def test_a_tool_is_listed_and_allowed_with_exactly_its_documented_scopes(holding, table, tool):
    for scopes in product(*NEEDS[tool]):
        client = holding(frozenset(scopes))

        assert tool in client.tools()
        assert client.call(tool, **table.good_arguments(tool))


@on_http
@pytest.mark.parametrize("tool", NEEDS)
def test_a_tool_is_hidden_and_denied_with_any_one_missing(holding, table, tool):
    for need in NEEDS[tool]:
        client = holding(ROLE_SCOPES["gm"].difference(need))
        denial = {"code": "missing_scope", "message": f"This token lacks the scope {' or '.join(need)}."}

        assert tool not in client.tools()
        assert client.refusal(tool, **table.good_arguments(tool)) == denial


@on_http
def test_another_users_campaign_is_absent(connect, installation, table):
    stranger = connect("http", installation.token(user="Stranger"))

    assert stranger.call("list_campaigns")["items"] == []
    assert stranger.refusal("get_snapshot", session_id=table.session_id)["code"] == "not_found"


def test_a_player_sees_no_secret_through_any_tool(connect, transport, installation, table, gm):
    table.record(npc("odo", name="Odo"), npc("spy", name="Wormwood", secret=True))
    session, proposal = {"session_id": table.session_id}, table.propose(npc("spy", summary="Wormwood flees."))
    player = connect(transport, installation.token("player", user="Ada", campaign_id=table.campaign_id))
    allowed = player.tools().keys() - {"list_library", "claim_loot"}

    seen = json.dumps(
        [
            *(player.call(tool, **table.good_arguments(tool), show="all") for tool in sorted(allowed)),
            player.refusal("claim_loot", **table.good_arguments("claim_loot")),
            player.refusal("list_library"),
            player.call("build_context", **session, query="spy"),
            player.refusal("build_context", **session, include_secrets=True),
            player.refusal("get_proposal", **session, proposal_id=proposal),
        ]
    )

    assert "Odo" in seen
    assert "Wormwood" not in seen
    assert "Wormwood" in json.dumps(gm.call("get_snapshot", **session))


def test_a_client_of_the_older_handshake_works_until_its_token_is_revoked(connect, transport, installation):
    client = connect(transport, token := installation.token("viewer"), mode="legacy")
    client.call("roll_dice", expression="d6")
    assert client.refusal("start_session")["code"] == "missing_scope"

    installation.revoke(token)

    with pytest.raises(MCPError):
        client.tools()
    if transport == "stdio":
        assert client.refusal("roll_dice", expression="d6")["code"] == "unauthenticated"
    else:
        with pytest.raises(MCPError):
            client.result("roll_dice", expression="d6")
