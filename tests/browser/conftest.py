import os
import shutil

import httpx2
import pytest
from playwright.sync_api import expect, sync_playwright

from lanthorn.api.pages import BUNDLE
from tests.browser.support.dungeon_master import dungeon_master
from tests.browser.support.player import Player
from tests.browser.support.program import Program
from tests.browser.support.server import Server
from tests.support.fakes.endpoint import ScriptedEndpoint

# A passing test never waits this long. It is for a machine that is busy with the other tests.
PATIENCE_MS = 30_000
# The headless shell has no windows or profiles to set up, and so takes less time than the whole browser.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")


@pytest.fixture(scope="package")
def browser():
    chromium = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    if chromium is None:
        give_up("The browser tests need chromium on PATH.")
    if not (BUNDLE / "index.html").is_file():
        give_up("The browser tests need the web app. Run `npm ci && npm run build` in web/.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def visit(browser):
    """Opens an address in a browser that has never been there. Any console error then fails the test."""
    players = []

    def open_page(address, **options):
        page = browser.new_context(reduced_motion="reduce", **options).new_page()
        page.set_default_timeout(PATIENCE_MS)
        players.append(Player(page))
        page.goto(address)
        return players[-1]

    yield open_page
    for player in players:
        player.page.context.close()
    assert [complaint for player in players for complaint in player.complaints] == []


@pytest.fixture
def endpoint():
    with ScriptedEndpoint(dungeon_master, models=("scripted", "understudy")) as scripted:
        yield scripted


@pytest.fixture
def new_server(browser, tmp_path):
    """An installation on its very first start."""
    with Server(tmp_path) as server:
        server.fix_the_dice()
        yield server


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    """One installation for the tests that need only a campaign of their own."""
    # They share one token too, and a run of quick tests asks more of it in a minute than any one player does.
    with Server(tmp_path_factory.mktemp("home"), LANTHORN_RATE_LIMIT="6000/minute") as shared:
        yield shared


@pytest.fixture
def begin(server, visit, endpoint):
    """Opens a new demo campaign, with the scripted model in the mode given, or with no model."""

    def open_demo(mode=None, **options):
        player = visit("about:blank", **options)
        api, model = player.page.request, {"name": "scripted", "base_url": endpoint.base_url, "mode": mode}
        api.get(f"{server.address}/?token={server.token}")
        choice = {"provider": "endpoint", **model} if mode else {"provider": "none"}
        expect(api.put(f"{server.address}/api/settings/model", data=choice)).to_be_ok()
        campaign_id = api.post(f"{server.address}/api/campaigns/demo").json()["campaign_id"]
        server.fix_the_dice()
        player.page.goto(f"{server.address}/campaigns/{campaign_id}")
        expect(player.story).to_be_visible()
        return player

    return open_demo


@pytest.fixture
def program(server):
    headers = {"Authorization": f"Bearer {server.token}"}
    with httpx2.Client(base_url=f"{server.address}/api", headers=headers, timeout=30, trust_env=False) as api:
        yield Program(server, api)


@pytest.fixture
def open_view(server, visit):
    """Opens an address as the owner, or with another token."""

    def signed_in(address, token=None, **options):
        player = visit("about:blank", **options)
        player.page.request.get(f"{server.address}/?token={token or server.token}")
        player.page.goto(address)
        return player

    return signed_in
