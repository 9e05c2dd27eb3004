"""Every view meets WCAG AA as far as axe can tell, in both themes, and fits a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import findings

pytestmark = pytest.mark.browser

WINDOWS = {
    "desktop by day": {"viewport": {"width": 1280, "height": 800}, "color_scheme": "light"},
    "phone by night": {"viewport": {"width": 360, "height": 740}, "color_scheme": "dark"},
}
OF_A_CAMPAIGN = ["Heroes", "Journal", "World", "Ledger", "Lore", "Workbench", "House rules", "Library", "Proposals"]
OF_THE_USER = ["Characters", "Bestiary", "Systems", "Settings", "Campaigns"]


@pytest.mark.parametrize("window", WINDOWS.values(), ids=WINDOWS)
def test_no_view_has_an_axe_finding_or_scrolls_sideways(begin, window):
    player, found = begin("freeform", **window), {}
    page = player.page

    def inspect(view):
        expect(page.get_by_role("heading", level=1, include_hidden=True)).to_be_attached()
        expect(page.locator(".unloaded")).to_have_count(0)
        found[view] = findings(page)

    player.say("I ask Hessa whether she has a secret to share.")
    player.take("Walk out along the causeway")
    turn = player.take("Jump the creek")
    player.composer.fill("/")
    inspect("Play")
    player.composer.clear()
    player.open_audit(turn)
    inspect("Audit")
    player.close_dialog()
    player.take("Go on to the tower")
    if player.button("To the battle map").is_visible():
        player.button("To the battle map").click()
    expect(player.battle).to_be_visible()
    inspect("Fight")
    for view in (*OF_A_CAMPAIGN, *OF_THE_USER):
        title = page.title()
        player.go_to(view)
        expect(page).not_to_have_title(title)
        inspect(view)
    page.get_by_role("link", name="Continue").click()
    player.go_to("Heroes")
    page.get_by_role("link", name="Jory Pell").click()
    for part, region in {"Sheet": "Skills", "Gear": "Inventory"}.items():
        page.get_by_role("link", name=part, exact=True).click()
        expect(player.region(region)).to_be_visible()
        inspect(part)

    assert {view: faults for view, faults in found.items() if faults} == {}


def test_a_chosen_theme_outlasts_a_reload_and_reduced_motion_stills_every_animation(begin):
    player = begin(color_scheme="light")
    body = player.page.locator("body")
    by_day = body.evaluate("body => getComputedStyle(body).backgroundColor")
    player.button("More").click()
    player.page.get_by_role("radio", name="Dark").check()
    player.page.reload()
    expect(player.story).to_be_visible()
    expect(body).not_to_have_css("background-color", by_day)

    player.button("Rules").click()
    expect(player.dialog).to_have_css("animation-name", "none")
    player.page.emulate_media(reduced_motion="no-preference")
    expect(player.dialog).to_have_css("animation-name", "arrive")
