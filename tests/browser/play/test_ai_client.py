import json

import pytest
from mcp import Client, StdioServerParameters
from playwright.sync_api import expect

from tests.browser.support.axe import findings
from tests.mcp.clients import Connection

pytestmark = pytest.mark.browser


def test_the_play_page_follows_a_client_that_was_given_the_settings_pages_text(begin, portal):
    player = begin()
    page, game = player.page, {"campaign_id": player.page.url.rpartition("/")[2]}
    player.go_to("Settings")
    player.button("Show its settings").click()
    settings = json.loads(page.get_by_label("The client\u2019s settings").input_value())["mcpServers"]["lanthorn"]
    assert findings(page) == []
    player.go_to("Play")

    with portal.wrap_async_context_manager(Client(StdioServerParameters(**settings))) as connected:
        dm = Connection(portal, connected)
        dm.call("resume_game", **game)
        dm.call("start_turn", **game, input="I climb a post.")
        dm.call("ability_check", skill="athletics", dc=10)
        dm.call("narrate", text="The post is slick with weed.")
        expect(player.turns.last).to_contain_text("The post is slick with weed.")
        expect(player.turns.last).to_contain_text("Athletics")

        player.say("I kick the rat.")
        expect(page.get_by_text("Waiting for your AI client")).to_be_visible()
        assert dm.call("start_turn", **game)["player_input"] == "I kick the rat."
        dm.call("start_fight", foes=[{"monster": "rat"}], surprised="foes")
        dm.call("npc_moves", moves=[])
        dm.call("narrate", text="The rat bares its teeth.")
        expect(player.battle).to_be_visible()
        expect(page.get_by_text("Waiting for your AI client")).to_have_count(0)

        player.button("Undo turn 3").click()
        expect(player.battle).to_have_count(0)
        expect(player.turns).to_have_count(1)
        assert "undone" in dm.call("start_turn", **game)

    player.button("Use Lanthorn\u2019s DM").click()
    expect(player.button("Use Lanthorn\u2019s DM")).to_have_count(0)
