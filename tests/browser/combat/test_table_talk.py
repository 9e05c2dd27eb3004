"""Two players on their phones, at a table that a person runs."""

import pytest
from playwright.sync_api import expect

from tests.browser.combat.test_gms_evening import PHONE

pytestmark = pytest.mark.browser


def test_words_and_rests_go_to_the_game_master_whose_own_words_and_set_up_are_kept(program, open_view, visit):
    for name, class_id in (("Bo", "wizard"), ("Ada", "fighter")):
        program.call("POST", f"{program.path}/characters", class_id=class_id, seed=1, name=name)
    program.call("POST", f"{program.path}/moves", move={"do": "damage", "target": "ada", "amount": 5})
    key = program.call("POST", f"{program.path}/invites", hero_id="ada")["token"]
    gm, ada = open_view(f"{program.address}/run"), visit(f"{program.address}/seat#key={key}", **PHONE)

    ada.page.get_by_label("Tell the game master").fill("I wake the dragon")
    ada.button("Send").click()
    expect(gm.region("From the players")).to_contain_text("Ada: “I wake the dragon”")
    ada.button("Ask for a long rest").click()
    expect(gm.region("Requests")).to_contain_text("Ada asks for a long rest.")
    gm.button("Allow the long rest").click()
    expect(ada.happenings.first).to_contain_text("finishes a long rest")

    gm.page.get_by_label("Find a monster").fill("Goblin")
    gm.button("Add Goblin CR").click()
    gm.page.get_by_label("How many").fill("3")
    gm.button("Start the fight").click()
    expect(gm.page.locator("#undone-next")).to_contain_text("The fight with Goblin 1, Goblin 2, Goblin 3 begins.")
    gm.button("Undo").click()
    expect(gm.page.get_by_label("How many")).to_have_value("3")
    gm.page.reload()
    gm.button("Redo").click()
    expect(gm.battle).to_be_visible()
    # The side of the table now overflows, which must not squeeze the players' words out of sight.
    expect(gm.region("From the players").get_by_text("I wake the dragon")).to_be_in_viewport(ratio=1)
    gm.button("Undo").click()

    gm.go_to("Play")
    expect(gm.turns).to_have_count(1)
    expect(gm.say("/note the mayor did it")).to_contain_text("Only you see this")
    gm.page.get_by_label("Let the players read what I type").check()
    gm.say("/note the bell has rung")
    ada.go_to("Play")
    expect(ada.turns.last).to_contain_text("the bell has rung")
    expect(ada.story).not_to_contain_text("mayor")
    expect(ada.page.get_by_role("main")).not_to_contain_text("Bo")

    gm.go_to("Journal")
    gm.button("Start the next session").click()
    gm.button("Start it").click()
    expect(gm.region("Recap").get_by_role("option", selected=True)).to_have_text("Session 2")
