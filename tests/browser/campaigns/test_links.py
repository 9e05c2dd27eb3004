"""Invitations in a browser."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_a_friend_invited_to_a_solo_game_is_shown_the_way_to_the_story(server, program, visit):
    campaign_id = program.call("POST", "/campaigns/demo")["campaign_id"]
    token = program.call("POST", f"/campaigns/{campaign_id}/invites", hero_id="jory")["token"]
    friend = visit(f"{server.address}/campaigns/{campaign_id}/seat#key={token}")
    expect(friend.page.get_by_text("You play Jory Pell.")).to_be_visible()
    friend.page.get_by_role("link", name="Go to the story").click()
    expect(friend.say("/roll 1d4")).to_contain_text("You roll 1d4")


def test_two_links_in_one_browser_keep_their_seats_until_a_hero_leaves(program, visit):
    links = {}
    for name in ("Ada", "Bo"):
        program.call("POST", f"{program.path}/party", name=name, armor_class=15, hit_points=20)
        token = program.call("POST", f"{program.path}/invites", hero_id=name.lower())["token"]
        links[name] = f"{program.address}/seat#key={token}"
    ada = visit(links["Ada"])
    ada.go_to("Journal")
    bo = ada.another_window(links["Bo"])
    expect(bo.page.get_by_text("You play Bo")).to_be_visible()

    ada.page.reload()
    with ada.page.expect_download() as download:
        ada.page.get_by_role("link", name="Download the story").click()
    assert program.title in download.value.path().read_text()
    ada.page.go_back()
    ada.page.goto(f"{program.address}/seat")
    expect(ada.page.get_by_text("You play Ada")).to_be_visible()

    program.call("DELETE", f"{program.path}/party/ada")
    expect(ada.page.get_by_text("Your hero has left the party. Ask the game master for a new link.")).to_be_visible()
    expect(bo.page.get_by_text("You play Bo")).to_be_visible()
