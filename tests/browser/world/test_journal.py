import pytest
from playwright.sync_api import expect

from tests.browser.support.dungeon_master import calling

pytestmark = pytest.mark.browser


def press(card, name):
    card.get_by_role("button", name=name, exact=True).click()


def save(player, title):
    dialog = player.page.get_by_role("dialog", name=title)
    press(dialog, "Save")
    expect(dialog).to_have_count(0)


def test_memories_are_approved_pinned_corrected_and_deactivated_in_the_audit(begin, endpoint):
    player = begin("freeform")
    told = [("Mira keeps the inn.", 0.9), ("Mira has <b>sold</b> the inn.", 0.5)]
    updates = [{"text": text, "subject": "Mira", "aspect": "trade", "confidence": sure} for text, sure in told]
    endpoint.respond = lambda _: calling("remember", "So they say.", facts=updates)
    turn = player.say("I listen to the gossip")
    expect(player.page.get_by_role("link", name="1 waits for review")).to_be_visible()
    player.open_audit(turn)
    player.dialog.get_by_text("Correct or pin").click()
    old, new = (player.card(text) for text, _ in told)
    expect(new).to_contain_text("Would replace: Mira keeps the inn.")
    press(new, "Approve")
    expect(old).to_contain_text("superseded")
    press(new, "Pin")
    expect(new).to_contain_text("pinned")
    press(new, "Correct")
    player.page.get_by_label("What is true").fill("Mira has let the inn.")
    save(player, "Correct this memory")
    press(player.card("Mira has let the inn."), "Deactivate")
    expect(player.card("Mira has let the inn.")).to_contain_text("deactivated")


def test_a_recap_keeps_its_edit_and_notes_and_greets_a_player_with_no_secret(begin, open_view, server):
    gm = begin()
    address = gm.page.url
    gm.say("/note The key is under the heron")
    gm.go_to("Journal")
    gm.button("Make a recap").click()
    expect(gm.card("The players' recap")).to_contain_text("under the heron")
    gm.button("Edit the text").click()
    gm.dialog.get_by_label("What the players read").fill("You found a <i>key</i>.")
    save(gm, "Edit the players' recap")
    gm.button("Show spoilers").click()
    gm.button("Add a note").click()
    gm.dialog.get_by_label("Text").fill("The heron is a spy")
    gm.dialog.get_by_label("Type").select_option("For next time")
    save(gm, "Add a note")
    with gm.page.expect_response(lambda answer: answer.request.method == "POST"):
        gm.button("Make it again").click()
    gm.page.reload()
    expect(gm.card("For next time")).to_contain_text("The heron is a spy")
    gm.button("Hide spoilers").click()
    expect(gm.page.get_by_role("main")).not_to_contain_text("a spy")

    player = open_view(address, server.new_token("player"))
    expect(player.region("Previously")).to_contain_text("You found a <i>key</i>.")
    player.page.get_by_role("link", name="Open the journal").click()
    expect(player.card("The players' recap")).to_contain_text("You found")
    expect(player.page.get_by_role("main")).not_to_contain_text("a spy")
    expect(player.page.get_by_role("main").get_by_role("button")).to_have_count(0)
