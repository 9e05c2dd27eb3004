import pytest
from playwright.sync_api import expect

from tests.support.fakes.endpoint import HttpError

pytestmark = pytest.mark.browser


def test_undo_takes_back_one_turn_at_once_and_several_after_asking(begin):
    player = begin()
    player.walk_into_the_fight()
    player.button("Undo turn 3").click()
    expect(player.turns).to_have_count(2)
    expect(player.actions.filter(has_text="Go on to the tower")).to_be_visible()

    player.button("Undo turn 1").click()
    expect(player.dialog).to_contain_text("this turn and the turn after it")
    player.dialog.get_by_role("button", name="Undo").click()
    expect(player.turns).to_have_count(0)
    player.take("Ask Hessa about the lamp")
    expect(player.button("Show earlier turns")).to_have_count(0)


def test_undo_asks_about_what_rests_on_a_turn_and_redo_brings_both_back(begin):
    player = begin()
    player.say("/note The ferry is late")
    url = player.page.url.replace("/campaigns/", "/api/campaigns/")
    note = player.page.request.get(f"{url}/memories?kind=note").json()["items"][0]
    expect(player.page.request.patch(f"{url}/memories/{note['id']}", data={"text": "The ferry has sunk"})).to_be_ok()

    player.button("Edit turn 1").click()
    player.page.get_by_label("What you do instead").fill("/roll 1d6")
    player.button("Play it").click()
    expect(player.live_turn).to_contain_text("The memory “The ferry has sunk” is changed.")
    player.button("Leave it as it is").click()

    player.button("Undo turn 1").click()
    expect(player.dialog).to_contain_text("The memory “The ferry has sunk” is changed.")
    player.button("Undo anyway").click()
    expect(player.turns).to_have_count(0)
    expect(player.button("Redo")).to_be_visible()
    player.button("Redo").click()
    expect(player.turns).to_have_count(1)
    expect(player.say("/recall ferry")).to_contain_text("The ferry has sunk")


def test_a_turn_is_retold_edited_and_forked(begin, endpoint):
    player = begin("freeform")
    page, plays = player.page, endpoint.respond
    turn = player.say("I whistle a tune.")

    endpoint.respond = lambda _: "Grey water fingers the piles."
    player.button("Retell turn 1").click()
    expect(turn).to_contain_text("Grey water fingers the piles.")
    turn.get_by_text("Earlier tellings").click()
    expect(turn.get_by_text("The tide creeps in.")).to_be_visible()

    endpoint.respond = lambda _: HttpError(401)
    player.button("Edit turn 1").click()
    page.get_by_label("What you do instead").fill("I ask for a secret.")
    player.button("Play it").click()
    expect(player.live_turn.get_by_role("alert")).to_be_visible()
    expect(player.turns.first).to_contain_text("Grey water fingers the piles.")
    endpoint.respond = plays
    player.button("Retry").click()
    expect(player.turns.last).to_contain_text("Hessa leans close.")
    expect(player.story).not_to_contain_text("I whistle a tune.")

    player.button("Fork turn 3").click()
    page.get_by_label("Title").fill("The other road")
    player.dialog.get_by_role("button", name="Fork").click()
    expect(page.get_by_role("heading", name="The other road", level=1)).to_be_visible()
    expect(player.say("What was the password?")).to_contain_text("heron at dusk")


def test_the_settings_score_a_model_and_offer_the_mode_that_suits_it(begin, endpoint):
    player = begin("freeform")
    player.go_to("Settings")
    endpoint.respond = lambda _: "You agree to pay her price."
    player.button("Test it as a DM").click()
    expect(player.region("Its score as a DM")).to_contain_text("It passed 0 of")
    player.button("Choose guided").click()
    expect(player.page.get_by_role("radio", name="Guided")).to_be_checked()
