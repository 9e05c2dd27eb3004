"""What the story and the scene show."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tests.support.fakes.endpoint import HttpError

pytestmark = pytest.mark.browser

HTML = '<img src="x" onerror="document.title = 1"><script>document.title = 1</script>'


def test_html_from_a_player_or_a_model_stays_text(begin, endpoint):
    player = begin("freeform")
    reply = f"A sign reads {HTML} and [this way](/settings), under ![a crest](/crest.png).\n\n<h1>Beware</h1>"
    endpoint.respond = lambda _: reply
    turn = player.say(f"I write **{HTML}**")

    expect(turn).to_contain_text(f"I write **{HTML}**")
    expect(turn).to_contain_text(f"A sign reads {HTML} and this way, under a crest.")
    expect(turn).to_contain_text("<h1>Beware</h1>")
    expect(turn.locator("img, script, h1, strong")).to_have_count(0)
    expect(turn.get_by_role("link")).to_have_text(["Audit"])


def test_narration_has_emphasis_lists_and_tables(begin, endpoint):
    player = begin("freeform")
    endpoint.respond = lambda _: "*Two* wares:\n\n- eels\n- rope\n\n| Ware | Price |\n|---|---|\n| Eel | 1 cp |"
    turn = player.say("I look over the stall.")

    expect(turn.get_by_role("emphasis")).to_have_text("Two")
    expect(turn.get_by_role("listitem")).to_have_text(["eels", "rope"])
    expect(turn.get_by_role("cell")).to_have_text(["Eel", "1 cp"])


def test_a_roll_card_shows_every_die_each_modifier_the_target_and_the_outcome(begin):
    player = begin()
    turn = player.say("/roll 4d6kh3 + 1")
    expect(turn.get_by_role("img", name="d6")).to_have_count(4)
    expect(turn.get_by_role("img", name="dropped")).to_have_count(1)

    player.take("Walk out along the causeway")
    card = player.take("Jump the creek").get_by_role("list", name="Rolls")
    expect(card).to_contain_text(re.compile(r"1d20 \+3\sStrength \+2\sproficiency.* vs DC 13(success|failure)"))
    card.get_by_role("button", name="The rule for this roll").first.click()
    expect(player.dialog).to_contain_text("An ability check tests")


def test_a_roll_is_shown_while_the_model_is_still_thinking(begin, endpoint):
    player, may_answer = begin("freeform"), threading.Event()
    player.take("Walk out along the causeway")
    endpoint.respond = lambda _: may_answer.wait(60) and "You are across."

    with player.one_more_turn():
        player.button("Jump the creek").click()
        expect(player.live_turn.get_by_role("list", name="Rolls")).to_contain_text("Athletics")
        expect(player.live_turn.get_by_role("status")).to_contain_text("The DM is thinking")
        may_answer.set()


def test_the_engines_account_is_offered_only_under_a_narration_that_differs(begin, endpoint):
    player = begin("freeform")
    player.take("Walk out along the causeway")
    expect(player.take("Search the mud")).not_to_contain_text("account")

    endpoint.respond = lambda _: "You are across, one way or another."
    turn = player.take("Jump the creek")
    turn.get_by_text("The engine\u2019s account").click()
    expect(turn.get_by_text("against DC 13")).to_be_visible()


def test_what_a_line_may_mean_comes_first_among_the_buttons_and_can_be_pressed(begin):
    player = begin()
    player.say("Can I threaten her?")
    expect(player.actions.first).to_contain_text(re.compile("Threaten Hessa Crake.*Suggested"))
    player.actions.first.click()
    expect(player.turns.last).to_contain_text("Intimidation")
    expect(player.actions.filter(has_text="Suggested")).to_have_count(0)


def test_a_repeated_failure_of_the_endpoint_shows_its_cause_each_time(begin, endpoint):
    player = begin("freeform")
    endpoint.respond = lambda _: HttpError(401)
    player.take("Ask Hessa about the lamp")
    player.take("Ask Hessa about the barge")
    expect(player.story.get_by_text("Your action stands")).to_have_count(2)


def test_memories_can_be_searched(begin):
    player = begin()
    player.say("/note The heron stands on one leg.")
    player.take("Walk out along the causeway")
    expect(player.region("Memories")).not_to_contain_text("heron")

    player.page.get_by_role("searchbox").fill("heron")
    player.page.get_by_role("searchbox").press("Enter")
    expect(player.region("Memories")).to_contain_text("The heron stands on one leg.")


def test_a_long_campaign_opens_on_its_latest_turns_and_fetches_the_rest_on_request(begin):
    player = begin()
    turns = player.page.url.replace("/campaigns/", "/api/campaigns/") + "/turns"
    for sides in range(1, 26):
        expect(player.page.request.post(turns, data={"input": f"/roll 1d{sides}"})).to_be_ok()
    player.page.reload()

    expect(player.turns).to_have_count(10)
    expect(player.turns.last).to_be_in_viewport()
    player.say("/roll 1d26")
    player.button("Show earlier turns").click()
    expect(player.turns).to_contain_text([f"/roll 1d{sides}" for sides in range(1, 27)])
    expect(player.story).to_contain_text("You are Jory Pell")


def test_a_table_in_a_quoted_rule_is_drawn_as_a_table(begin):
    answer = begin().say("how long does it take to don armor?")
    expect(answer.get_by_role("row", name="Heavy Armor")).to_contain_text("10 minutes")
