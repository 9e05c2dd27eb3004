"""Slips of the hand and of the network, which must lose nothing and do nothing twice."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

LORE = "The eels remember."


def test_typed_text_outlasts_escape_a_click_beside_and_the_back_button(program, open_view):
    gm = open_view(f"{program.address}/ledger")
    page, text = gm.page, gm.dialog.get_by_label("Text, in Markdown")
    gm.go_to("Lore")
    gm.button("Write an entry").click()
    gm.close_dialog()  # With nothing typed, nothing is asked.

    gm.button("Write an entry").click()
    text.fill(LORE)
    for _ in range(3):  # A browser lets a page refuse only the first.
        page.keyboard.press("Escape")
    gm.button("Keep editing").click()
    page.mouse.click(2, 2)
    gm.button("Keep editing").click()
    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => history.back())")
    asked.value.dismiss()
    expect(text).to_have_value(LORE)
    expect(page).to_have_url(f"{program.address}/lore")

    page.reload()
    gm.button("Write an entry").click()
    page.keyboard.press("Escape")
    expect(text).to_have_value(LORE)
    gm.button("Discard it").click()
    gm.button("Write an entry").click()
    expect(text).to_have_value("")


def test_a_retry_counts_once_and_the_same_again_counts_twice(program, open_view):
    gm = open_view(f"{program.address}/ledger")

    def fund():
        return len(program.call("GET", f"{program.path}/ledger")["items"])

    def pay_in():
        gm.button("Add money").click()
        gm.dialog.get_by_label("Amount").fill("5")
        gm.page.keyboard.press("Enter")

    gm.page.route("**/ledger/gold", lambda route: (route.fetch(), route.abort()), times=1)
    pay_in()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("The connection to Lanthorn was lost")
    gm.page.keyboard.press("Enter")
    expect(gm.dialog).to_have_count(0)
    assert fund() == 1

    pay_in()
    expect(gm.dialog).to_have_count(0)
    assert fund() == 2


def test_an_award_made_again_after_seeing_the_first_arrive_is_a_second_award(program, open_view):
    program.call("POST", f"{program.path}/characters", class_id="rogue", seed=1, name="Bo")
    gm = open_view(f"{program.address}/heroes/bo")

    def award():
        gm.button("Award").click()
        gm.dialog.get_by_role("spinbutton", name="Experience").fill("70")
        gm.page.keyboard.press("Enter")

    gm.page.route("**/grants", lambda route: (route.fetch(), route.abort()), times=1)
    award()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("The connection to Lanthorn was lost")
    gm.page.reload()
    award()
    expect(gm.dialog).to_have_count(0)
    assert program.call("GET", f"{program.path}/characters/bo")["sheet"]["xp"] == 140


def test_taking_a_hero_out_of_the_party_does_not_move_on_to_the_next(program, open_view):
    for name in ("Bo", "Cass"):
        program.call("POST", f"{program.path}/party", name=name, armor_class=15, hit_points=20)
    gm = open_view(f"{program.address}/run")
    gm.button("Edit Bo").click()
    gm.button("Take out of the party").press("Enter")
    expect(gm.button("Edit Cass")).to_be_visible()
    expect(gm.dialog).to_have_count(0)


def test_games_of_one_adventure_are_told_apart_on_home(server, program, open_view):
    for name in ("Ada", "Bo"):
        program.call(
            "POST", "/campaigns/solo", title=program.title + " again", hero={"class_id": "rogue", "name": name}
        )
    games = open_view(server.address).page.get_by_role("link", name=program.title + " again")
    expect(games).to_contain_text(["Game 2 · Bo · ", "Game 1 · Ada · "])


def test_ids_and_paths_are_shown_as_names_and_words(program, open_view):
    program.record("location.upserted", location_id="shop-e80cc042", name="The Bent Nail")
    program.record("npc.upserted", npc_id="shop-e80cc042-keeper", location_id="shop-e80cc042")
    gm = open_view(f"{program.address}/world")
    expect(gm.card("shop keeper")).to_contain_text("Place The Bent Nail")
    expect(gm.page.get_by_role("main")).not_to_contain_text("e80cc042")

    gm.go_to("Lore")
    gm.button("Write an entry").click()
    gm.dialog.get_by_label("Title").fill("Eels")
    gm.dialog.get_by_label("Type").fill(" ")
    gm.button("Save").click()
    expect(gm.dialog.get_by_role("alert")).to_have_text("Entry type: must not be empty.")
