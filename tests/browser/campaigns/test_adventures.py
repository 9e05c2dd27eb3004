from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

GOAT = Path(__file__).parents[3] / "docs" / "adventures" / "the-bell-goat.yaml"


def test_an_adventure_of_ones_own_is_checked_and_played_with_a_chosen_hero(server, begin):
    player = begin()
    page = player.page
    page.goto(server.address)
    page.get_by_role("link", name="Play solo").click()
    page.get_by_label("An adventure of your own").check()
    broken = GOAT.read_bytes().replace(b"to: crag", b"to: crags")
    page.get_by_label("Adventure file").set_input_files(
        {"name": "goat.yaml", "mimeType": "text/yaml", "buffer": broken}
    )
    expect(page.get_by_role("main")).to_contain_text("there is no place 'crags'")
    page.get_by_label("Adventure file").set_input_files(GOAT)
    expect(page.get_by_role("main")).to_contain_text("is for level 1")
    page.get_by_label("Hero", exact=True).select_option("ranger")
    page.get_by_text("Session zero:").click()
    page.get_by_label("Gentle").check()
    player.button("Begin").click()

    expect(player.story).to_contain_text("colour of a knife")
    expect(player.region("Open questions")).to_contain_text("Who took the goat?")
    player.take("Climb to the crag")
    expect(player.region("Time")).to_contain_text("1 of 6")

    player.region("This table").get_by_role("link", name="Session zero").click()
    expect(page.get_by_label("Gentle")).to_be_checked()
    page.get_by_label("Keep out of the story").fill("spiders\nwolves")
    player.button("Save").click()
    expect(page.get_by_role("main")).to_contain_text("Saved.")
    page.reload()
    expect(page.get_by_label("Keep out of the story")).to_have_value("spiders\nwolves")
