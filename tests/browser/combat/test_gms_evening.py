"""A game master's evening with no model: a book, a house rule, loot, a fight with players watching, and the spoils."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import findings
from tests.support.pictures import picture

pytestmark = pytest.mark.browser

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True, "color_scheme": "dark"}
BOOK = b"# Ford Tolls\nWhoever crosses the ford by night owes the goblins one boot.\n"


def test_a_game_masters_evening(server, program, open_view, visit):
    gm = open_view(server.address)
    open_a_table(gm)
    server.fix_the_dice()
    attach_a_book_and_set_a_house_rule(gm)
    prepare_loot(gm)
    screen_link, bos_link = invite(gm, "The player screen", "Bo")
    prepare_the_fight(gm)

    # The screen is a second window of the game master's own browser.
    screen, bo = gm.another_window(screen_link), visit(bos_link, **PHONE)
    expect(screen.region("The party")).to_contain_text("Cass")
    gm.button("Start the fight").click()
    bo_acts_on_a_phone(bo, screen)
    rule_on_the_blow(gm, screen)
    play_the_monsters(gm, screen)
    assert [findings(each.page) for each in (gm, screen, bo)] == [[], [], []]
    finish(gm, screen)
    split_the_treasure(gm)

    gm.go_to("Invite players")
    gm.card("Bo").get_by_role("button", name="Revoke").click()
    expect(bo.page.get_by_role("heading", name="This link no longer works")).to_be_visible()


def open_a_table(gm):
    gm.page.get_by_role("link", name="Run a table").click()
    gm.button("Open the table").click()
    for name, armour, hit_points in (("Bo", "15", "20"), ("Cass", "13", "16")):
        gm.page.get_by_label("Name", exact=True).fill(name)
        gm.page.get_by_label("Armour class").fill(armour)
        gm.page.get_by_label("Most hit points").fill(hit_points)
        gm.page.keyboard.press("Enter")
        expect(gm.region("The party")).to_contain_text(f"{hit_points}/{hit_points} hp, AC\N{NO-BREAK SPACE}{armour}")
        expect(gm.page.get_by_label("Name", exact=True)).to_be_empty()


def attach_a_book_and_set_a_house_rule(gm):
    gm.go_to("Library")
    gm.page.get_by_label("Add books").set_input_files({"name": "Fords.md", "mimeType": "text/plain", "buffer": BOOK})
    expect(gm.card("Fords")).to_contain_text("Ready")
    gm.button("Attach a book").click()
    gm.dialog.get_by_label("Book or collection").select_option(label="Fords")
    gm.dialog.get_by_role("button", name="Attach").click()
    expect(gm.region("New sessions")).to_contain_text("Fords")

    gm.go_to("House rules")
    gm.button("New house rule").click()
    gm.dialog.get_by_label("What it is about").fill("Sure footing")
    gm.dialog.get_by_label("Lasts for").select_option("The whole campaign")
    gm.dialog.get_by_label("Effect").select_option("A bonus or a penalty")
    gm.dialog.get_by_role("button", name="Save").click()
    expect(gm.card("Sure footing")).to_be_visible()


def prepare_loot(gm):
    gm.go_to("Workbench")
    gm.page.get_by_label("Source").fill("goblin camp")
    gm.button("Generate loot").click()
    line = gm.region("Parcel").get_by_role("article").first
    line.get_by_role("button", name="Add to ledger").click()
    expect(line.get_by_role("button", name="In the ledger")).to_be_visible()


def invite(gm, *names):
    gm.go_to("Invite players")
    expect(gm.region("The network")).to_contain_text("lanthorn serve --host 0.0.0.0")
    for name in names:
        gm.card(name).get_by_role("button", name="Make a link").click()
        expect(gm.card(name).get_by_role("img", name=f"The code for {name}")).to_be_visible()
    assert findings(gm.page) == []
    return [gm.card(name).get_by_role("textbox").input_value() for name in names]


def prepare_the_fight(gm):
    page = gm.page
    gm.go_to("Workbench")
    page.get_by_role("link", name="Encounter").click()
    for monster in ("Goblin", "Ogre"):
        page.get_by_label("Find a monster").fill(monster)
        gm.button(f"Add {monster} CR").click()
    gm.button("Take it to the table").click()

    goblins, ogre = (gm.region("The next fight").get_by_role("group", name=it, exact=True) for it in ("Goblin", "Ogre"))
    goblins.get_by_label("How many").fill("2")
    ogre.get_by_label("Hidden").check()
    for field, number in ((goblins, "12"), (ogre, "3")):
        field.get_by_label("Initiative").fill(number)
    for hero, number in (("Bo", "19"), ("Cass", "8")):
        page.get_by_role("spinbutton", name=hero).fill(number)
    page.get_by_label("I roll their dice").check()
    page.locator("[type=file]").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": picture(size=(280, 180))}
    )
    expect(gm.button("Change the picture")).to_be_visible()
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    gm.button("9,3, Goblin 1").drag_to(gm.square(5, 3))
    expect(gm.square(5, 3)).to_have_accessible_name(re.compile("Goblin 1"))
    page.get_by_role("radio", name="Wall").check()
    gm.square(7, 0).drag_to(gm.square(7, 2))
    page.reload()
    expect(gm.square(7, 1)).to_have_accessible_name("Square 7,1, Wall")
    assert findings(page) == []


def bo_acts_on_a_phone(bo, screen):
    expect(screen.region("Fight").get_by_role("listitem").get_by_role("strong")).to_have_text(
        ["Bo", "Goblin 1", "Goblin 2", "Cass"]
    )
    expect(screen.page.locator(".battle-grid img")).to_have_js_property("naturalWidth", 280)
    bo.square(4, 3).tap()
    expect(bo.page.get_by_text("Tap it again")).to_be_visible()
    bo.square(4, 3).tap()
    expect(screen.square(4, 3)).to_have_accessible_name("Square 4,3, Bo")

    bo.button("All moves").tap()
    bo.button("Improvise").tap()
    bo.button("Roll Athletics").tap()
    expect(screen.happenings.first).to_contain_text("House rule: Sure footing")
    bo.page.get_by_label("Dice to roll").fill("d20+5")
    bo.page.get_by_label("Real dice show").fill("14")
    bo.page.keyboard.press("Enter")
    expect(screen.happenings.first).to_contain_text(re.compile("Bo.*typed in.*19"))
    bo.button("End turn").tap()
    expect(bo.region("Fight")).to_contain_text(re.compile("Goblin 1.s turn"))
    expect(bo.actions).to_have_count(0)


def rule_on_the_blow(gm, screen):
    rulings = gm.region("Rulings on Goblin 1")
    rulings.get_by_label("Hit points").fill("40")
    gm.page.keyboard.press("Enter")
    expect(screen.fighter("Goblin 1")).to_contain_text("dead")
    expect(gm.button("Undo")).to_have_accessible_description(re.compile("40 damage"))
    gm.button("Undo").click()
    rulings.get_by_label("Hit points").fill("4")
    gm.button("Damage").click()
    expect(gm.fighter("Goblin 1")).to_contain_text("3/7 hp")
    expect(screen.fighter("Goblin 1")).to_contain_text("bloodied")

    gm.fighter("Cass").click()
    gm.region("Rulings on Cass").get_by_label("Rounds").fill("1")
    gm.button("Add the condition").click()
    expect(screen.fighter("Cass")).to_contain_text("poisoned")
    gm.page.get_by_label("In secret").check()
    gm.button("Roll a d100").click()
    expect(gm.happenings.first).to_contain_text("Only you see this")


def play_the_monsters(gm, screen):
    gm.button("Attack Bo with scimitar").click()
    for roll, faces in (("1d20", "18"), ("1d6", "5")):
        expect(gm.region("Question")).to_contain_text(roll)
        gm.page.get_by_label("Faces rolled").fill(faces)
        gm.button("Enter dice").click()
    expect(screen.fighter("Bo")).to_contain_text("13/20 hp")
    for whose in ("Goblin 2", "Cass", "Ogre"):
        gm.button("End turn").click()
        expect(gm.fighter(whose)).to_have_attribute("aria-current", "true")
    expect(screen.region("Fight")).to_contain_text(re.compile("The game master.s turn"))
    assert not re.search("Ogre|d100|3/7", screen.page.content())

    gm.button("Reveal").click()
    expect(screen.fighter("Ogre")).to_contain_text("unhurt")
    for whose in ("Bo", "Goblin 1"):
        gm.button("End turn").click()
        expect(gm.fighter(whose)).to_have_attribute("aria-current", "true")
    expect(screen.happenings.first).to_contain_text("Cass is no longer poisoned.")


def finish(gm, screen):
    gm.page.reload()
    gm.button("End the fight").click()
    gm.dialog.get_by_label("The party", exact=False).first.check()
    gm.dialog.get_by_role("button", name="End the fight").click()
    expect(screen.happenings.first).to_contain_text("The fight is won.")
    expect(gm.region("The next fight")).to_contain_text("Add a monster first.")


def split_the_treasure(gm):
    gm.go_to("Ledger")
    gm.button("Add money").click()
    gm.dialog.get_by_label("Amount").fill("30")
    gm.dialog.get_by_role("button", name="Add", exact=True).click()
    expect(gm.dialog).to_have_count(0)
    gm.button("Split the fund").click()
    expect(gm.dialog.get_by_role("checkbox")).to_have_count(2)
    gm.dialog.get_by_role("button", name="Split", exact=True).click()
    expect(gm.card("Split")).to_contain_text(re.compile("Bo.*15.*Cass.*15"))


def test_a_fight_with_no_grid_is_aimed_by_name(program, open_view):
    program.call("POST", f"{program.path}/characters", class_id="wizard", level=5, seed=1, name="Mirel")
    gm = open_view(f"{program.address}/run", **PHONE)
    gm.page.get_by_label("Find a monster").fill("ogre")
    gm.button("Add Ogre CR").tap()
    gm.page.get_by_label("No grid").check()
    gm.page.get_by_role("spinbutton", name="Mirel").fill("30")
    gm.button("Start the fight").tap()

    gm.button("Fire Bolt").tap()
    ogre = gm.page.get_by_role("group", name="The foes").get_by_role("button")
    expect(ogre).to_contain_text("85%")
    assert findings(gm.page) == []
    ogre.tap()
    expect(gm.happenings.first).to_contain_text("Mirel casts Fire Bolt on Ogre.")
