import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_the_first_run_reaches_a_scene_in_two_clicks(new_server, visit):
    player = visit(new_server.link)
    player.page.get_by_role("link", name="Play solo").click()
    expect(player.button("Built-in model")).to_contain_text("on disk")
    player.button("No model").click()

    expect(player.story).to_contain_text("You are Jory Pell")
    expect(player.take("Ask Hessa about the lamp")).to_contain_text("My brother Tam keeps it")
    expect(player.region("People")).to_contain_text("Hessa Crake")
    expect(player.region("Party")).to_contain_text("13/13 hp")
    expect(player.region("Memories")).to_contain_text("holed from the inside")

    player.page.reload()
    expect(player.turns).to_have_count(1)


def test_the_game_is_playable_while_a_download_shows_its_progress_and_then_its_failure(begin):
    player = begin()
    status = {"provider": "local", "state": "downloading", "done": 1_200_000_000, "total": 3_400_000_000}
    # The real download is gigabytes, so only the status that the page reads is played.
    player.page.route("**/settings/model", lambda route: route.fulfill(json=route.fetch().json() | status))
    player.page.reload()

    expect(player.page.get_by_role("progressbar", name="Downloading")).to_have_attribute("value", "1200000000")
    expect(player.page.get_by_text("1.2 GB of 3.4 GB")).to_be_visible()
    player.take("Ask Hessa about the lamp")

    status.update(state="failed", error="The disk is full.")
    expect(player.page.get_by_role("alert")).to_contain_text("The disk is full.")
    player.page.unroute_all(behavior="wait")


def test_the_srd_attribution_can_be_read_without_signing_in(server, visit):
    player = visit(server.address)
    expect(player.page.get_by_role("heading", name="Sign in")).to_be_visible()
    player.button("More").click()
    player.button("About").click()
    expect(player.dialog).to_contain_text("Creative Commons Attribution 4.0")


def test_an_empty_campaign_opens_on_its_premise_and_each_campaign_keeps_its_own_turns(begin):
    player = begin("freeform")
    demo = player.page.url
    player.go_to("Campaigns")
    player.page.get_by_role("link", name="New campaign").click()
    player.page.get_by_label("Title").fill("The Salt Road")
    player.page.get_by_label("Premise").fill("A caravan is a day late.")
    player.page.reload()
    expect(player.page.get_by_label("Title")).to_have_value("The Salt Road")
    player.button("Begin").click()

    expect(player.story).to_contain_text("A caravan is a day late.")
    player.say("I saddle the mule.")

    player.page.goto(demo)
    expect(player.story).to_contain_text("You are Jory Pell")
    expect(player.turns).to_have_count(0)

    player.go_to("Campaigns")
    player.page.get_by_role("link", name="The Salt Road").click()
    expect(player.turns).to_contain_text(["I saddle the mule."])


def test_running_a_table_needs_only_a_title(begin):
    gm = begin()
    gm.go_to("Campaigns")
    gm.page.get_by_role("link", name="Run a table").click()
    gm.button("Open the table").click()
    expect(gm.page).to_have_url(re.compile(r"/campaigns/\w+/run$"))


def test_the_page_takes_all_it_needs_from_its_own_host_compressed_and_under_a_strict_policy(server, visit):
    page, answers = visit("about:blank").page, []
    page.on("response", lambda answer: answers.append(answer))
    policy = page.goto(server.address).headers["content-security-policy"]
    expect(page.get_by_role("heading", name="Sign in with your link")).to_be_visible()

    assert {"default-src 'self'", "require-trusted-types-for 'script'"} <= set(policy.split("; "))
    assert all(answer.url.startswith(server.address) for answer in answers)
    script = next(answer.headers for answer in answers if "/assets/index" in answer.url and answer.url.endswith(".js"))
    assert (script["content-encoding"], "immutable" in script["cache-control"]) == ("gzip", True)
