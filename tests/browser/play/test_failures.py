"""Failures, dropped connections, reloads and impatience lose nothing and repeat nothing."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tests.support.fakes.endpoint import Delay, HttpError

pytestmark = pytest.mark.browser


def test_a_failed_turn_keeps_the_input_and_a_retry_adds_one_turn(begin, endpoint):
    player = begin("freeform")
    plays, endpoint.respond = endpoint.respond, lambda _: HttpError(401)
    player.send("I hail the tower.")

    expect(player.live_turn.get_by_role("alert")).to_contain_text("key")
    expect(player.composer).to_have_value("I hail the tower.")
    player.open_audit(player.live_turn)
    expect(player.region("Asked")).to_contain_text("key")
    player.close_dialog()

    endpoint.respond = plays
    player.button("Retry").click()
    expect(player.turns).to_contain_text(["This turn failed", "The tide creeps in."])
    expect(player.turns).to_have_count(2)
    expect(player.composer).to_have_value("")
    first, retry = player.keys_sent
    assert retry == first


def test_a_refused_input_is_kept_and_gets_a_new_key_once_edited(begin):
    player = begin()
    player.send("/rool 2d6")
    expect(player.live_turn.get_by_role("alert")).to_contain_text("There is no /rool")
    expect(player.composer).to_have_value("/rool 2d6")

    player.say("/roll 2d6")
    refused, edited = player.keys_sent
    assert edited != refused


def test_a_retry_after_a_dropped_connection_duplicates_nothing(begin):
    player = begin()

    def lose_the_answer(route):
        if route.request.method == "POST":
            route.fetch()
        route.abort()

    player.page.route("**/api/**", lose_the_answer)
    player.send("/note The boat is holed.")
    expect(player.live_turn.get_by_role("alert")).to_contain_text("connection")
    expect(player.composer).to_have_value("/note The boat is holed.")

    # Only the retry gets through, so the page cannot learn of the turn in any other way.
    player.page.route("**/turns", lambda route: route.continue_())
    with player.one_more_turn():
        player.button("Retry").click()

    player.page.unroute_all(behavior="wait")
    player.page.reload()
    expect(player.turns).to_have_count(1)


def test_a_reload_keeps_the_draft_and_picks_up_the_running_turn(begin, endpoint):
    player, may_answer = begin("freeform"), threading.Event()
    endpoint.respond = lambda _: may_answer.wait(60) and "A curlew answers."
    player.send("I hail the tower.")
    expect(player.live_turn).to_contain_text("The DM is thinking")
    player.composer.fill("Then I")

    player.page.reload()
    expect(player.live_turn).to_contain_text("Catching up with this turn")
    expect(player.composer).to_have_value("Then I")

    with player.one_more_turn():
        may_answer.set()
    expect(player.turns).to_contain_text(["A curlew answers."])
    assert len(player.keys_sent) == 1


def test_stop_ends_the_wait_and_hands_back_what_was_asked(begin, endpoint):
    player = begin("freeform")
    endpoint.respond = lambda _: Delay(60)
    player.page.get_by_label("Ask the DM").check()
    player.send("How deep is the mud?")
    player.button("Stop").click()

    expect(player.live_turn.get_by_role("alert")).to_contain_text("stopped")
    expect(player.page.get_by_role("textbox", name="What do you ask?")).to_have_value("How deep is the mud?")


def test_a_rate_limits_wait_counts_down_and_can_be_stopped(begin, endpoint):
    player = begin("freeform")
    endpoint.respond = lambda _: HttpError(429, retry_after=90)
    player.send("I hail the tower.")

    expect(player.live_turn.get_by_role("status")).to_have_text("The model's provider asked for a wait of 90 s…")
    expect(player.page.get_by_text(re.compile(r"Asking the model again in [6-8]\d\ss"))).to_be_visible()
    player.button("Stop").click()
    expect(player.live_turn.get_by_role("alert")).to_contain_text("stopped")


def test_a_table_follows_another_players_turn_and_outlasts_a_lost_connection(begin):
    player = begin()
    turns = player.page.url.replace("/campaigns/", "/api/campaigns/") + "/turns"
    player.page.route("**/scene", lambda route: route.abort())
    expect(player.page.request.post(turns, data={"action": "go:causeway"})).to_be_ok()
    expect(player.turns).to_contain_text(["Walk out along the causeway"])
    expect(player.page.get_by_text("Reconnecting")).to_be_visible()

    player.page.unroute_all(behavior="wait")
    expect(player.region("Place")).to_contain_text("The Causeway")
    expect(player.page.get_by_text("Your move")).to_be_visible()


def test_the_next_action_cuts_a_slow_guided_reply_short_and_both_turns_stay_in_order(begin, endpoint):
    player = begin("guided")
    endpoint.respond = lambda _: Delay(60)
    player.send('"My aunt keeps bees."')
    expect(player.live_turn).to_contain_text("Hessa Crake is thinking")

    player.send("/roll 1d6")
    expect(player.turns).to_contain_text(["My aunt keeps bees.", "You roll 1d6"])
    expect(player.live_turn).to_have_count(0)


def test_a_double_click_sends_one_turn_even_if_the_turn_ends_between_its_halves(begin):
    player = begin()
    with player.one_more_turn():
        player.actions.first.dblclick()

    player.actions.first.hover()
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)

    player.say("/roll 1d6")
    assert len(player.keys_sent) == 2
