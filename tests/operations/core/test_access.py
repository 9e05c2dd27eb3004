import pytest
from fastapi.testclient import TestClient

from lanthorn.errors import InvalidError
from lanthorn.operations.core.access import create_token, list_tokens, revoke_token
from lanthorn.operations.core.sign_in import launch_token, sign_in
from lanthorn.storage.core.ids import timestamp
from tests.support.driver import says

pytestmark = pytest.mark.integration


@pytest.fixture
def browser(client):
    return TestClient(client.app, base_url="http://127.0.0.1", follow_redirects=False)


def test_every_route_but_health_needs_a_token(app, browser):
    answers = {
        (method, path): browser.request(method, path.replace("{", "").replace("}", "")).status_code
        for path, methods in app.openapi()["paths"].items()
        for method in methods
    }
    assert {route: status for route, status in answers.items() if status != 401} == {("get", "/health"): 200}
    assert browser.get("/openapi.json").status_code == 401


def test_the_launch_link_signs_a_browser_in_and_leaves_the_address_bar_clean(browser, runtime):
    opened = browser.get("/", params={"token": launch_token(runtime)})
    assert (opened.status_code, opened.headers["Location"]) == (303, "/")
    assert {"HttpOnly", "SameSite=strict"} <= set(opened.headers["Set-Cookie"].split("; "))
    assert browser.get("/api/me").json()["user"] == "owner"


def test_a_wrong_link_signs_nobody_in(browser):
    assert "Set-Cookie" not in browser.get("/", params={"token": "guess"}).headers


@pytest.mark.parametrize(
    "headers", [{"Origin": "http://127.0.0.1:9"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}]
)
def test_the_cookie_counts_for_nothing_on_another_site(browser, runtime, headers):
    browser.get("/", params={"token": launch_token(runtime)})
    assert browser.post("/api/campaigns/demo", headers=headers).status_code == 403
    assert browser.post("/api/campaigns/demo", headers={"Origin": "http://127.0.0.1"}).status_code == 201


def test_a_token_is_stored_only_as_a_hash_and_dies_when_revoked(client, runtime):
    token = client.headers["Authorization"].removeprefix("Bearer ")
    assert not any(token.encode() in file.read_bytes() for file in runtime.settings.home.iterdir())
    revoke_token(runtime, token)
    assert client.get("/api/campaigns").json()["code"] == "unauthenticated"


def test_the_launch_link_is_no_key_and_the_cookie_is_another_token(browser, runtime):
    token = launch_token(runtime)
    for headers in ({"Authorization": f"Bearer {token}"}, {"Cookie": f"lanthorn_token={token}"}):
        assert browser.get("/api/me", headers=headers).status_code == 401
    cookie = browser.get("/", params={"token": token}).cookies["lanthorn_token"]
    assert token not in cookie
    assert "Set-Cookie" not in browser.get("/", params={"token": cookie}).headers


def test_the_launch_link_expires_and_its_browser_stays_signed_in(browser, runtime, monkeypatch):
    link = f"/?token={launch_token(runtime)}"
    browser.get(link)
    monkeypatch.setattr("lanthorn.storage.core.tokens.timestamp", lambda: timestamp(seconds_ago=-11 * 60))

    assert "Set-Cookie" not in browser.get(link).headers
    assert browser.get("/api/me").json()["can_configure"]


def test_signed_in_browsers_do_not_pile_up(browser, runtime):
    def browsers():
        return sum(row.kind == "browser" for row in list_tokens(runtime))

    token = launch_token(runtime)
    for _ in range(3):
        browser.get("/", params={"token": token})
    assert browsers() == 1
    for _ in range(25):
        sign_in(runtime, token)
    assert browsers() == 20


def test_browsers_that_one_token_signed_in_share_its_rate_limit(browser, open_runtime):
    runtime = browser.app.state.runtime = open_runtime(rate_limit="2/minute")
    token = create_token(runtime, "player")
    cookies = [{"Cookie": f"lanthorn_token={sign_in(runtime, token)}"} for _ in range(3)]
    assert [browser.get("/api/me", headers=cookie).status_code for cookie in cookies] == [200, 200, 429]


def test_a_missing_scope_is_named(demo, client_for):
    refused = client_for("viewer").post(f"{demo.url}/turns", json={"input": "Hi"})
    assert (refused.status_code, refused.json()["detail"]) == (403, "This token lacks the scope rpg.play.")
    assert client_for("gm", scopes=["rpg.rules.read"]).get("/api/campaigns").status_code == 403


def test_another_users_campaign_is_absent_unless_the_token_is_for_it(demo, blank, client_for):
    stranger, guest = client_for(user="Ada"), client_for("player", user="Ada", campaign_id=demo.id)
    assert (stranger.get(demo.url).status_code, stranger.get("/api/campaigns").json()["total"]) == (404, 0)
    assert stranger.post(f"{demo.url}/turns", json={"input": "Hi"}).status_code == 404
    assert guest.post(f"{demo.url}/turns", json={"action": "ask-lamp"}).status_code == 201
    assert guest.get(blank.url).status_code == 404


def test_a_player_sees_neither_the_adventure_nor_raw_prompts(demo, client_for):
    demo.use_model(says("Hm."))
    turn = client_for("player").post(f"{demo.url}/turns", json={"input": "Hi"}).json()
    assert turn["audit"]["model_calls"][0]["messages"] == []
    events = f"/api/sessions/{turn['session_id']}/events"
    assert ("Tallyman" in demo.client.get(events).text, "Tallyman" in client_for("player").get(events).text) == (
        True,
        False,
    )


@pytest.mark.parametrize("token", [{"role": "player"}, {"user": "Ada"}])
def test_only_the_owner_reaches_the_model_settings(client_for, token):
    other = client_for(**token)
    assert other.get("/api/settings/model").status_code == 403
    assert other.put("/api/settings/model", json={"provider": "none"}).status_code == 403


@pytest.mark.parametrize(("host", "status"), [("elsewhere.test", 403), ("table.test:8000", 200), ("[::1]:8000", 200)])
def test_the_cookie_counts_only_under_a_known_host_name(browser, open_runtime, host, status):
    runtime = browser.app.state.runtime = open_runtime(allowed_hosts="other.test, Table.test")
    token = create_token(runtime, "gm")
    cookie = f"lanthorn_token={sign_in(runtime, token)}"
    assert browser.get("/api/me", headers={"Host": host, "Cookie": cookie}).status_code == status
    assert browser.get("/api/me", headers={"Host": host, "Authorization": f"Bearer {token}"}).status_code == 200
    assert ("Set-Cookie" in browser.get(f"/?token={token}", headers={"Host": host}).headers) == (status == 200)


def test_each_token_has_a_rate_limit_of_its_own(client_for, open_runtime):
    eager, other = client_for(), client_for()
    eager.app.state.runtime = open_runtime(rate_limit="3/minute")
    assert [eager.get("/api/campaigns").status_code for _ in range(3)] == [200] * 3
    refused = eager.post("/api/campaigns/demo")
    assert (refused.status_code, refused.json()["code"]) == (429, "rate_limited")
    assert 1 <= int(refused.headers["Retry-After"]) <= 60
    assert (other.get("/api/campaigns").json()["total"], eager.get("/health").status_code) == (0, 200)


def test_a_rate_limit_that_cannot_be_read_is_named(open_runtime):
    with pytest.raises(InvalidError, match="LANTHORN_RATE_LIMIT"):
        open_runtime(rate_limit="lots")


def test_scopes_cannot_widen_a_role(runtime):
    with pytest.raises(InvalidError, match="no scope"):
        create_token(runtime, "player", scopes=["rpg.secrets.read"])
