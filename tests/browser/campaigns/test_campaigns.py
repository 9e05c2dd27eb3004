import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_a_campaign_is_exported_and_imported_and_a_damaged_file_is_refused(begin):
    gm = begin()
    gm.say("/note The heron stands on one leg.")
    original = gm.page.url
    gm.go_to("Campaigns")
    gm.button("Export").first.click()
    files = {}
    for name in ("The whole campaign", "The journal The story"):
        with gm.page.expect_download() as download:
            gm.dialog.get_by_role("link", name=name).click()
        files[name] = download.value.path().read_bytes()
    whole, journal = files.values()
    assert b"The heron stands" in journal
    gm.close_dialog()

    chooser = gm.page.locator("[type=file]")
    chooser.set_input_files({"name": "torn.lanthorn", "mimeType": "application/gzip", "buffer": whole[:-40]})
    expect(gm.page.get_by_role("alert")).to_contain_text("torn.lanthorn was not imported")
    chooser.set_input_files({"name": "whole.lanthorn", "mimeType": "application/gzip", "buffer": whole})
    expect(gm.turns).to_contain_text(["The heron stands"])
    assert gm.page.url != original


def test_a_campaign_is_renamed_archived_unarchived_and_deleted(server, program, open_view):
    gm = open_view(server.address)
    gm.page.get_by_role("group", name=program.title).get_by_role("button", name="Rename").click()
    gm.dialog.get_by_label("New title").fill("The Drowned Bell")
    gm.page.keyboard.press("Enter")

    upkeep = gm.page.get_by_role("group", name="The Drowned Bell")
    upkeep.get_by_role("button", name="Archive").click()
    expect(gm.page.get_by_role("list", name="Archived")).to_contain_text("The Drowned Bell")
    upkeep.get_by_role("button", name="Unarchive").click()
    expect(gm.page.get_by_role("list", name="In play")).to_contain_text("The Drowned Bell")

    upkeep.get_by_role("button", name="Delete").click()
    gm.button("Keep it").click()
    upkeep.get_by_role("button", name="Delete").click()
    gm.button("Delete for good").click()
    expect(upkeep).to_have_count(0)
    expect(gm.page.get_by_role("alert")).to_have_count(0)
    listed = program.call("GET", "/campaigns?include_archived=true")["items"]
    assert program.campaign_id not in [campaign["id"] for campaign in listed]
