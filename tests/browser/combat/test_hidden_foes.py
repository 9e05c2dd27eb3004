"""Setting up one kind of monster both seen and hidden, and a player's wait for the game master."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_a_hidden_goblin_beside_a_seen_one_has_the_screen_wait_for_its_reaction(open_view, program):
    program.call("POST", f"{program.path}/party", name="Bo", armor_class=15, hit_points=20)
    gm = open_view(f"{program.address}/run")

    gm.page.get_by_label("Find a monster").fill("Goblin")
    for _ in range(2):
        gm.button("Add Goblin CR").click()
    second = gm.page.get_by_role("group", name="Goblin, second group")
    expect(second.get_by_label("Hidden")).to_be_checked()
    gm.page.get_by_role("spinbutton", name="Bo").fill("40")
    gm.button("Start the fight").click()
    expect(gm.region("Fight")).to_contain_text("Goblin (hidden 1)")

    screen = gm.another_window(f"{program.address}/screen")
    expect(screen.region("Fight").get_by_role("listitem").get_by_role("strong")).to_have_text(["Bo", "Goblin"])
    for move in (
        {"do": "place", "target": "Goblin (hidden 1)", "at": [4, 3]},
        {"do": "move", "actor": "bo", "to": [1, 3]},
    ):
        program.call("POST", f"{program.path}/moves", move=move)
    expect(screen.region("Fight")).to_contain_text("Waiting for the game master")
    gm.button("Let them go").click()
    expect(screen.square(1, 3)).to_have_accessible_name("Square 1,3, Bo")
