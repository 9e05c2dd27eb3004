"""A story that the AI DM makes from a premise: its opening, its clock, its rewards, its secrets and a new level."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import findings
from tests.browser.support.dungeon_master import calls_then_says
from tests.support.fakes.endpoint import HttpError

pytestmark = pytest.mark.browser

PHONE = {"width": 360, "height": 740}
FOG = "Fog lies on the water."


def event(event_type, **payload):
    return {"event_type": event_type, "event_payload": payload}


WORLD = [
    event("scene.updated", scene_id="jetty", name="The jetty"),
    event("clock.updated", clock_id="hanging", name="The hanging", due={"day": 1, "hour": 12}),
    event("quest.upserted", quest_id="twist", name="Unmask Aldous", secret=True),
]
OPENING = calls_then_says(
    FOG,
    ("update_notes", {"notes": {"truth": "Aldous drowned the <b>ringer</b>.", "beats": ["The wake", "The weir"]}}),
    ("change_world", {"events": WORLD}),
    ("set_npc", {"npc_id": "bryn", "name": "Bryn", "stat_block": "guard", "with_party": True}),
    ("roll_dice", {"expression": "1d37", "reason": "a stalker", "secret": True}),
    ("reveal", {"secret": "Aldous"}),
)


@pytest.fixture
def address(server, program, endpoint):
    """Of a campaign that nobody has opened yet."""
    model = {"name": "scripted", "base_url": endpoint.base_url, "mode": "freeform"}
    program.call("PUT", "/settings/model", provider="endpoint", **model)
    endpoint.respond = OPENING
    started = program.call("POST", "/campaigns/solo", premise="A bell under the lake.", hero={"class_id": "wizard"})
    return f"{server.address}/campaigns/{started['campaign_id']}"


@pytest.fixture
def player(address, open_view):
    opened = open_view(address)
    expect(opened.turns).to_contain_text([FOG])
    return opened


def test_the_dm_opens_the_story_unasked_and_only_once(address, open_view, endpoint):
    may_answer = threading.Event()
    endpoint.respond = lambda body: may_answer.wait(60) and OPENING(body)
    player = open_view(address)
    expect(player.live_turn).to_contain_text("The DM is thinking")
    expect(player.story).not_to_contain_text("Begin the story")
    player.page.reload()
    expect(player.live_turn).to_contain_text("Catching up")
    may_answer.set()
    expect(player.turns).to_contain_text([FOG])
    expect(player.story).not_to_contain_text("Begin the story")
    assert len(player.keys_sent) == 1

    player.button("Undo turn 1").click()
    expect(player.button("Begin the story")).to_be_enabled()
    elsewhere = open_view(address)
    expect(elsewhere.button("Begin the story")).to_be_enabled()
    expect(elsewhere.turns).to_have_count(0)
    assert len(endpoint.requests) == 2


def test_an_opening_that_fails_is_left_to_the_player_to_try_again(address, open_view, endpoint):
    endpoint.respond = lambda _: HttpError(401)
    player = open_view(address)
    player.button("Dismiss").last.click()
    player.page.reload()
    expect(player.button("Begin the story")).to_be_enabled()
    assert len(player.keys_sent) == 1

    endpoint.respond = OPENING
    expect(player.take("Begin the story")).to_contain_text(FOG)


def test_the_time_a_deadline_and_an_ally_are_shown(player, address, endpoint):
    page, clock = player.page, player.page.get_by_role("timer", name="Game time")
    endpoint.respond = calls_then_says("You wait.", ("pass_time", {"minutes": 90, "reason": "waiting"}))
    player.say("I wait.")
    expect(clock).to_have_text("Day 1, 09:30")
    expect(player.region("Time")).to_contain_text("The hanging2 hours 30 minutes left")
    expect(player.region("Party").get_by_role("listitem", name="Bryn")).to_contain_text("ally")
    expect(page.get_by_role("link", name="Bryn")).to_have_count(0)
    expect(page.get_by_label("Acting")).to_have_count(0)

    page.set_viewport_size(PHONE)
    expect(clock).to_be_in_viewport(ratio=1)
    for view in ("run", "screen"):
        page.goto(f"{address}/{view}")
        expect(clock).to_have_text("Day 1, 09:30")


def test_a_waiting_reward_is_settled_on_its_card_which_stays_true(player, endpoint):
    endpoint.respond = calls_then_says("She shows you a chest.", ("grant", {"copper": 50_000}))
    first, second = (player.turns.nth(at).get_by_role("list", name="What changed") for at in (1, 2))
    player.say("I ask for gold.")
    player.say("I ask for more.")
    player.go_to("Proposals")
    expect(player.page.get_by_role("heading", name="Reward for Tamsin Cogwhistle")).to_have_count(2)
    player.go_to("Play")
    first.get_by_role("button", name="Accept").click()
    expect(player.region("Party")).to_contain_text(re.compile(r"5\d\d gp"))
    second.get_by_role("button", name="Decline").click()
    expect(second).to_contain_text("Reward declined")
    player.page.reload()
    expect(first).to_contain_text("Reward accepted")
    expect(second).to_contain_text("Reward declined")
    expect(player.button("Accept")).to_have_count(0)

    player.button("Undo turn 3").click()
    expect(player.turns).to_have_count(2)
    expect(first).to_contain_text("Reward accepted")
    player.go_to("GM")
    player.button("Undo").click()
    expect(player.page.locator("#undone-next")).not_to_contain_text("500 gp")
    player.go_to("Play")
    expect(first).to_contain_text("Reward waiting")


def test_a_solo_player_sees_nothing_of_the_dms_until_they_show_spoilers(player):
    page, fetched = player.page, []
    page.on("request", lambda request: fetched.append(request.url))
    player.open_audit(player.turns.last)
    for part, entry in (("Asked", "to run the turn"), ("Rolled", "wrote in its notes"), ("Rolled", "uncovered")):
        expect(player.unfold(part, entry).locator(".entry-body")).to_be_visible()
    expect(player.dialog).not_to_contain_text(re.compile("Aldous|in the log"))
    player.close_dialog()
    for view, loaded in {"GM": "Bryn", "World": "The hanging", "DM": "hidden as spoilers"}.items():
        player.go_to(view)
        expect(page.get_by_role("main")).to_contain_text(loaded)
        expect(page.get_by_role("main")).not_to_contain_text(re.compile("Aldous|d37"))
    assert not [url for url in fetched if url.endswith("/dm-notes")]

    player.button("Show spoilers").click()
    expect(player.card("Truth")).to_contain_text("Aldous drowned the <b>ringer</b>.")
    expect(player.card("Beats").get_by_role("listitem")).to_have_text(["The wake", "The weir"])
    assert findings(page) == []
    player.go_to("GM")
    expect(page.get_by_role("main")).to_contain_text("d37")
    player.go_to("World")
    page.reload()
    expect(player.card("Unmask Aldous")).to_be_visible()
    expect(player.another_window(page.url).button("Show spoilers")).to_be_visible()

    player.button("Hide spoilers").click()
    player.card("The hanging").get_by_role("button", name="Make secret").click()
    expect(player.card("The hanging")).to_have_count(0)
    expect(player.region("Clocks")).to_contain_text("is kept behind “Show spoilers”")


def test_a_solo_players_lore_ledger_proposals_and_journal_keep_their_secrets_too(player, address, program):
    page, main = player.page, player.page.get_by_role("main")
    program.path = address.removeprefix(program.server.address)
    program.call("POST", f"{program.path}/lore", title="Aldous", body="He did it.", secret=True)
    program.call("POST", f"{program.path}/loot", name="A comb of Aldous", est_value="12", hidden=True)
    program.record("npc.upserted", source="import", npc_id="aldous", name="Aldous", secret=True)
    views = {"Lore": "no lore to read", "Ledger": "Nothing has been entered", "Proposals": "touches a secret"}
    for view, loaded in views.items():
        player.go_to(view)
        expect(main).to_contain_text(loaded)
        expect(main).not_to_contain_text(re.compile("Aldous|Still hidden|Export CSV"))
        player.button("Show spoilers").click()
        expect(main).to_contain_text("Aldous")
        player.button("Hide spoilers").click()

    player.go_to("Campaigns")
    player.button("Export").first.click()
    journals = player.dialog.get_by_role("link", name="The journal")
    expect(journals).to_have_count(1)
    assert "Aldous" not in page.request.get(program.server.address + journals.get_attribute("href")).text()
    player.button("Show spoilers").click()
    expect(journals).to_have_count(2)


def test_a_phone_can_fit_the_whole_of_a_generated_battlefield(player, endpoint):
    fight = {"foes": [{"monster": "zombie"}], "terrain": "ruins", "feet_apart": 90}
    endpoint.respond = calls_then_says("Something stirs.", ("start_fight", fight))
    player.page.set_viewport_size(PHONE)
    player.say("I enter the ruins.")
    player.button("To the battle map").click()
    grid = player.page.get_by_role("group", name="Battle grid")
    player.button("Whole map").click()
    expect(grid).to_be_in_viewport(ratio=0.99)
    player.button("Larger squares").click()
    expect(grid).not_to_be_in_viewport(ratio=0.99)


def test_a_human_game_master_has_the_dms_notes_only_behind_the_same_control(program, open_view):
    gm = open_view(f"{program.address}/dm-notes")
    expect(gm.button("Show spoilers")).to_be_visible()
    expect(gm.page.get_by_role("main")).not_to_contain_text("written no notes")
    gm.button("Show spoilers").click()
    expect(gm.page.get_by_role("main")).to_contain_text("written no notes")


def test_an_earned_level_opens_its_choices_and_leads_back_to_the_story(player, endpoint):
    endpoint.respond = calls_then_says("You have learned much.", ("grant", {"milestone": True}))
    player.say("I study.")
    player.button("Reach level 2").click()
    expect(player.button("Level up to 2")).to_be_disabled()
    player.button("Choose the rest for me").click()
    player.button("Level up to 2").click()
    expect(player.page.get_by_role("main")).to_contain_text("is now level 2")
    player.page.get_by_role("link", name="Back to the story").click()
    expect(player.region("Party")).to_contain_text("wizard 2")
    expect(player.turns).to_have_count(2)
