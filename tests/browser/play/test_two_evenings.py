"""The whole loop: talk, remember, restart, recall, look up a rule, fight, and inspect it all."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.dungeon_master import FACT, this_turn

pytestmark = pytest.mark.browser


def test_a_campaign_is_played_and_remembered_across_a_restart(new_server, endpoint, visit, capfd):
    player = visit(new_server.link)
    choose_the_endpoint(player, endpoint)
    talk_on_the_staithe(player)
    stop_with_the_page_open(new_server, player, capfd)
    new_server.start()

    player = visit(new_server.link)
    player.page.get_by_role("link", name="Continue").click()
    expect(player.turns).to_have_count(9)
    recall_the_password(player, endpoint)
    ask_about_a_rule(player)
    for action in (
        "Walk out along the causeway",
        "Search the mud",
        "Cross by Tam's hidden plank",
        "Go on to the tower",
    ):
        player.take(action)
    fight_to_the_end(player)
    inspect_the_fight(player)

    assert player.turns.count() >= 15
    expect(player.story).not_to_contain_text("This turn failed")
    expect(player.story).not_to_contain_text("engine's own")


def choose_the_endpoint(player, endpoint):
    player.page.get_by_role("link", name="Play solo").click()
    player.button("An endpoint").click()
    player.page.get_by_label("Base URL").fill(endpoint.base_url)
    player.page.get_by_label("Model name").fill("scripted")
    player.button("Save and play").click()
    expect(player.story).to_contain_text("You are Jory Pell")


def talk_on_the_staithe(player):
    expect(player.say("I ask Hessa whether she has a secret to share.")).to_contain_text(FACT)
    for action in ("about the lamp", "about the barge", "how to cross", "is hiding", "Promise", "the holed boat"):
        player.take(action)
    player.say("I watch the water.")
    player.say("I tighten my boots.")
    expect(player.region("Quests")).to_contain_text("Light the marsh lamp")


def stop_with_the_page_open(server, player, capfd):
    """The page follows the log, and its stream must not hold the server up."""
    server.stop()
    assert "ERROR" not in capfd.readouterr().err
    player.page.context.close()


def recall_the_password(player, endpoint):
    turn = player.say("What was the ferryman's password?")
    expect(turn).to_contain_text(f"It comes back to you. {FACT}")
    present, _ = this_turn(endpoint.requests[-1]["messages"])
    assert [part for part, content in present.items() if "heron" in str(content)] == ["memories"]

    player.open_audit(turn)
    expect(player.region("Recalled").get_by_text(FACT)).to_be_visible()
    player.button("Show spoilers").click()
    call = player.unfold("Asked", "Asked scripted to run the turn")
    expect(call).to_contain_text(re.compile(r"Prompt freeform-\d+ · tokens [\d,]+ in, \d+ out · cost not known"))
    call.get_by_text(re.compile(r"^\d+ messages$")).click()
    call.get_by_text("1. system").click()
    expect(call.get_by_role("figure", name="system")).to_contain_text("You are the Dungeon Master")
    expect(call.get_by_role("figure", name="reply")).to_contain_text("It comes back to you")
    player.close_dialog()


def ask_about_a_rule(player):
    turn = player.say("What happens if I am grappled?")
    turn.get_by_role("button", name="Grappled").click()
    expect(player.dialog).to_contain_text("speed becomes 0")
    expect(player.dialog).to_contain_text("Wizards of the Coast")
    player.close_dialog()

    player.open_audit(turn)
    expect(player.unfold("Rolled", "looked up a rule").get_by_role("figure", name="result")).to_contain_text("Grappled")
    expect(player.region("Recalled")).to_contain_text("Read “Grappled”")
    player.close_dialog()


def fight_to_the_end(player):
    expect(player.turns.last.get_by_role("listitem").filter(has_text="Initiative")).to_have_count(3)
    expect(player.battle).to_be_visible()
    player.fight_to_the_end()
    expect(player.actions.filter(has_text="Climb the ladder")).to_be_visible()


def inspect_the_fight(player):
    player.open_audit(player.turns.filter(has_text=re.compile("against Jory Pell")).first)
    proposal = player.unfold("Rolled", "The model played the others")
    expect(proposal.get_by_role("figure", name="arguments")).to_contain_text("action_type")
    expect(proposal.get_by_role("figure", name="result")).to_contain_text("wrecker")
    player.dialog.get_by_text("events in the log").click()
    attack = player.unfold("Events", "attack")
    expect(attack.get_by_role("figure", name="payload")).to_contain_text('"outcome"')
    player.close_dialog()
