"""The numbers that the web app shows before a change are those that the change then makes."""

import pytest
from playwright.sync_api import expect

from tests.support.pictures import picture

pytestmark = pytest.mark.browser


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def test_a_game_master_edits_a_monster_and_weighs_it_against_heroes_on_paper(program, open_view):
    program.call("POST", f"{program.path}/party", name="Adda", armor_class=16, hit_points=28)
    gm = open_view(f"{program.server.address}/characters/bestiary/bugbear/copy")
    page = gm.page
    javelin = page.get_by_role("group", name="Attack: Javelin")
    javelin.get_by_label("Damage dice").fill("6d6+10")
    expect(javelin.get_by_label("Dice at range")).to_have_value("6d6+10")
    page.get_by_label("Challenge rating").fill("5")
    expect(page.get_by_label("XP", exact=True)).to_have_value("1800")
    press(page, "Save monster")
    expect(gm.card("Stat block")).to_contain_text("6d6+10 piercing, or 6d6+10 piercing at range")
    monster = program.call("GET", f"/monsters/{page.url.rpartition('/')[2]}")

    fight = program.call("POST", f"{program.path}/workbench/encounter/generate", seed=1)
    fight["output"]["encounter"]["monsters"] = [{"monster": monster["id"]}]
    program.call("PATCH", f"{program.path}/workbench/results/{fight['id']}", output=fight["output"])
    page.goto(f"{program.address}/workbench/encounter/{fight['id']}")
    page.get_by_role("group", name="Stand-in for Adda").get_by_label("Class").select_option("fighter")
    press(page, "Get the odds")
    expect(gm.card("Adda (stand-in: fighter 1)")).to_contain_text("of 28", timeout=60_000)
    expect(gm.region("Odds")).to_contain_text("Verdict")
    program.call("PUT", f"/monsters/{monster['id']}", expected_version=1, block=monster["block"] | {"hit_points": 1})
    page.reload()
    expect(gm.region("Odds")).to_contain_text("Out of date")

    page.request.post(f"{program.server.address}/api{program.path}/maps", data=picture())
    page.goto(f"{program.address}/run")
    press(page, "Edit Adda")
    gm.dialog.get_by_label("Name").fill("Ada")
    press(gm.dialog, "Save")
    expect(page.get_by_role("log")).to_contain_text("Adda is now called Ada.")
    expect(gm.dialog).to_have_count(0)
    page.get_by_role("searchbox").fill("goblin")
    page.get_by_role("button", name="Add Goblin").first.click()
    press(page, "Stored pictures")
    expect(gm.card("Picture 1").locator("img")).to_be_visible()
    press(gm.card("Picture 1"), "Delete")
    press(page, "Delete it")
    expect(gm.card("Picture 1")).to_have_count(0)


def test_a_sale_an_award_and_a_restoration_say_what_they_will_do(program, open_view):
    for name in ("Ada", "Bo"):
        program.call("POST", f"{program.path}/characters", class_id="fighter", name=name)
    program.call("POST", f"{program.path}/moves", move={"do": "damage", "target": "bo", "amount": 99})
    idol = {"name": "Jade idol", "value_copper": 25_000}
    program.call("POST", f"{program.path}/characters/ada/grants", copper=88_200, story_items=[idol])
    gm = open_view(f"{program.address}/ledger")
    page = gm.page
    press(page, "Award XP")
    expect(gm.dialog.get_by_role("group", name="Among").get_by_role("checkbox")).to_have_count(1)
    gm.close_dialog()
    press(page, "Add loot")
    for label, typed in {"Name": "Silver pieces", "How many": "300", "Value of one": "1"}.items():
        gm.dialog.get_by_label(label, exact=True).fill(typed)
    press(gm.dialog, "Add")
    press(gm.card("Silver pieces"), "Sell or bank")
    expect(gm.dialog).to_contain_text("The fund gets 30 gp.")
    gm.dialog.get_by_label("How many").fill("105")
    expect(gm.dialog).to_contain_text("The fund gets 10.5 gp.")
    press(gm.dialog, "Put it in the fund")
    expect(gm.region("Totals")).to_contain_text("10.5 gp")

    page.goto(f"{program.address}/heroes/ada/gear")
    press(page, "Sell Jade idol")
    expect(gm.dialog.get_by_role("button", name="Sell for 250 gp")).to_be_visible()
    page.goto(f"{program.address}/heroes/ada/history")
    press(page, "Restore version 1")
    expect(gm.dialog).to_contain_text("Nothing on the sheet would change.")
    gm.dialog.get_by_label("Keep the present gear").uncheck()
    expect(gm.dialog.get_by_role("row", name="Purse")).to_contain_text("897 gp")
    expect(gm.dialog.get_by_role("row", name="Jade idol")).to_be_visible()
