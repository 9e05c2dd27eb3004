"""Game systems and house rules, from a file to a roll card."""

import re
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("program")]

FATHOM = Path(__file__).parents[2] / "docs" / "systems" / "fathom.yaml"


def link(gm, name):
    return gm.page.get_by_role("link", name=name, exact=True)


def odds_of(gm, outcome):
    return gm.page.get_by_role("table", name="Odds of each outcome").get_by_role("row", name=outcome)


def save(gm):
    gm.dialog.get_by_role("button", name="Save").click()
    expect(gm.dialog).to_have_count(0)


def test_an_imported_system_is_played_and_a_house_rule_is_named_on_its_roll(server, open_view):
    gm = open_view(f"{server.address}/systems")
    gm.page.locator("[type=file]").set_input_files(FATHOM)
    gm.region("Try it").get_by_label("Target").fill("70")
    expect(odds_of(gm, "Triumph")).to_contain_text("3/1030.0%")
    gm.button("Roll").click()
    expect(gm.page.get_by_role("list", name="Rolls")).to_contain_text("vs 70")

    link(gm, "Begin a campaign").click()
    gm.page.get_by_label("Title").fill("The Drowned City")
    gm.button("Begin").click()
    gm.button("Add a sheet").click()
    gm.dialog.get_by_label("Name").fill("Ada")
    gm.dialog.get_by_label("Diving").fill("60")
    save(gm)
    expect(gm.page.get_by_role("link", name=re.compile("hero", re.IGNORECASE))).to_have_count(0)

    gm.go_to("House rules")
    gm.button("New house rule").click()
    gm.dialog.get_by_label("What it is about").fill("Slack tide")
    gm.dialog.get_by_label("Lasts for").select_option("One use")
    gm.dialog.get_by_label("Effect").select_option("A bonus or a penalty")
    gm.dialog.get_by_label("Bonus").fill("15")
    gm.dialog.get_by_label("Only for").fill("Diving")
    save(gm)

    gm.go_to("Play")
    with gm.one_more_turn():
        gm.button("Roll Diving").click()
    expect(gm.turns.last.get_by_role("listitem").first).to_contain_text(re.compile("vs 75.*House rule: Slack tide"))
    gm.button("Spend Air").click()
    with gm.one_more_turn():
        gm.page.keyboard.press("Enter")
    expect(gm.card("Ada").get_by_role("group", name="Air")).to_contain_text("4 of 5")
    gm.go_to("House rules")
    expect(gm.card("Slack tide")).to_contain_text(re.compile("Spent.*Used 1 time"))


def test_a_draft_shows_its_fault_outlasts_a_reload_and_keeps_what_was_not_touched(server, program, open_view):
    gm = open_view(f"{server.address}/systems/fate")
    gm.button("Copy and edit").click()
    formula = gm.page.get_by_label("Formula")
    formula.fill("4dF + luck")
    expect(gm.region("Core mechanic")).to_contain_text("At character 7")
    expect(gm.page.locator("mark")).to_have_text("l")

    gm.page.reload()
    expect(formula).to_have_value("4dF + luck")
    formula.fill("2dF + modifier")
    expect(odds_of(gm, "Tie")).to_contain_text("1/333.3%")
    gm.button("Save").click()
    with gm.page.expect_download() as download:
        link(gm, "Export YAML").click()

    copy = yaml.safe_load(Path(download.value.path()).read_text(encoding="utf-8"))
    fate = program.call("GET", "/game-systems/fate/export?format=json")
    mechanic = fate["core_mechanic"] | {"formula": "2dF + modifier"}
    assert copy == fate | {"name": "Fate Core (copy)", "core_mechanic": mechanic}


def test_a_phones_masthead_is_one_line_and_offers_nothing_of_5e_at_another_table(server, program, open_view):
    gm = open_view(program.address, viewport={"width": 360, "height": 740})
    expect(link(gm, "Heroes")).to_be_visible()
    assert link(gm, "Play").bounding_box()["y"] == pytest.approx(gm.button("More").bounding_box()["y"], abs=3)
    gm.go_to("Bestiary")
    expect(link(gm, "Systems")).to_be_hidden()

    fate = program.call("POST", "/campaigns", title="Spirit", default_adapter_key="fate")
    gm.page.goto(f"{server.address}/campaigns/{fate['id']}")
    expect(gm.composer).to_be_visible()
    gm.button("More").click()
    folded = ["Ledger", "Lore", "Workbench", "House rules", "Library", "Session zero", "DM\u2019s notes"]
    rest = ["Proposals", "Invite players", "Campaigns", "Systems", "Settings"]
    expect(gm.page.locator("#more-views a")).to_have_text([*folded, *rest])
