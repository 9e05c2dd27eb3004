"""One player's evening with no model: build a hero, talk, undo, fight, quit, resume, loot, rest and level."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_a_solo_evening(server, program, open_view):
    player = open_view(server.address)
    build_a_hero(player)
    begin_with_her(player, server)
    talk_and_think_better_of_it(player)
    for action in ("how to cross", "Walk out along the causeway", "hidden plank", "Go on to the tower"):
        player.take(action)
    player.fight_on()
    player.composer.fill("I shout for Tam")
    played, browser = player.turns.count(), player.page.context.storage_state()
    player.page.context.close()

    player = open_view(server.address, storage_state=browser)
    expect(player.region("Where you left off")).to_contain_text("of a fight")
    player.page.get_by_role("link", name="Continue").click()
    expect(player.battle).to_be_visible()
    expect(player.turns).to_have_count(played)
    expect(player.composer).to_have_value("I shout for Tam")
    player.fight_to_the_end()

    loot_and_rest(player)
    for action in ("Climb the ladder", "Cut Tam free", "Light the lamp", "Take Tam home", "Tell Hessa"):
        player.take(action)
    reach_second_level(player)


def changes(turn):
    return turn.get_by_role("list", name="What changed")


def build_a_hero(player):
    player.go_to("Characters")
    player.button("Build a character").click()
    player.pick("Race", "Half-Orc")
    player.button("Next: Class").click()
    player.pick("Class", "Fighter")
    steps = player.page.get_by_role("navigation", name="Steps")
    steps.get_by_role("button", name="Choices").click()
    player.pick("Fighter skills", "Athletics", "Perception")
    player.pick("Fighting Style", "Defense")
    player.pick("Languages (background)", "Dwarvish", "Giant")
    steps.get_by_role("button", name="Finish").click()
    player.page.get_by_label("Name", exact=True).fill("Orla Venn")
    player.button("Create character").click()
    expect(player.page.get_by_role("heading", name="Orla Venn")).to_be_visible()


def begin_with_her(player, server):
    player.go_to("Campaigns")
    player.page.get_by_role("link", name="Play solo").click()
    player.page.get_by_label("Hero", exact=True).select_option(label="Orla Venn, your own")
    player.button("Begin").click()
    expect(player.region("Party")).to_contain_text("Orla Venn")
    server.fix_the_dice()


def talk_and_think_better_of_it(player):
    player.page.get_by_role("radio", name="Say").check()
    expect(player.say("What happened to the lamp?")).to_contain_text("My brother Tam keeps it")
    expect(changes(player.say("I promise to eat every eel you own."))).to_contain_text("Promise")
    expect(player.region("Memories")).to_contain_text("every eel")

    player.button("Undo turn 2").click()
    expect(player.turns).to_have_count(1)
    expect(player.region("Memories")).not_to_contain_text("every eel")

    player.composer.press("Alt+3")
    expect(player.say("How does cover work?")).to_contain_text("To the DM")
    expect(player.page.get_by_role("radio", name="Do", exact=True)).to_be_checked()


def loot_and_rest(player):
    expect(changes(player.take("Search the wreckers"))).to_contain_text("+2 gp 4 sp")
    player.page.get_by_role("link", name=re.compile("Orla Venn.s sheet")).click()
    player.button("Rest").click()
    player.dialog.get_by_role("button", name="Rest").click()
    expect(player.dialog).to_contain_text("Orla Venn finishes a short rest.")
    player.close_dialog()
    player.go_to("Play")
    expect(player.region("Place")).to_contain_text("Oil Store")


def reach_second_level(player):
    expect(player.region("Party")).to_contain_text("a level is earned")
    player.button("Reach level 2").click()
    player.button("Level up to 2").click()
    expect(player.page.get_by_role("main")).to_contain_text("Orla Venn is now level 2")
    player.page.get_by_role("link", name="Back to the story").click()
    expect(player.region("Party")).to_contain_text("fighter 2")
