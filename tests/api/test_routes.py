import pytest

from lanthorn import limits
from tests.support.driver import says
from tests.support.fakes.endpoint import ScriptedEndpoint

pytestmark = pytest.mark.integration

CAMPAIGN = {"title": "Salt", "default_adapter_key": "dnd5e_srd"}


@pytest.mark.parametrize("prefix", ["/api", "/api/v1/rpg"])
def test_a_roll_shows_its_canonical_form_and_every_die(client, prefix):
    rolled = client.post(f"{prefix}/rolls", json={"expression": "1D20+2 adv", "faces": [6, 17]}).json()
    assert (rolled["expression"], rolled["total"]) == ("2d20kh1 + 2", 19)
    assert [(die["face"], die["kept"]) for die in rolled["dice"]] == [(6, False), (17, True)]


def test_a_roll_repeated_under_its_key_is_the_same_roll(client):
    first, again = (
        client.post("/api/rolls", json={"expression": "20d100"}, headers={"Idempotency-Key": "k"}) for _ in range(2)
    )
    assert first.json() == again.json()


def test_a_rules_search_cites_a_passage_that_can_be_opened(client):
    best = client.get("/api/rules/search", params={"query": "second wind"}).json()["results"][0]
    assert client.get(f"/api/rules/passages/{best['citation']['snippet_id']}").json()["text"] == best["text"]
    assert "1d10" in best["text"]


def test_a_key_returns_the_first_answer_after_a_restart(client, open_runtime):
    first = client.post("/api/campaigns", json=CAMPAIGN, headers={"Idempotency-Key": "k"})
    client.app.state.runtime = open_runtime()
    again = client.post("/api/campaigns", json=dict(reversed(CAMPAIGN.items())), headers={"Idempotency-Key": "k"})
    assert (again.status_code, again.json()) == (201, first.json())
    assert client.get("/api/campaigns").json()["total"] == 1


def test_a_new_session_ends_the_last_and_the_story_carries_over(demo):
    before = demo.press("ask-lamp")
    session = demo.client.post(f"{demo.url}/sessions", json={"title": "Two"}).json()
    after = demo.press("promise-tam")
    assert (session["last_event_sequence"], after["session_id"]) == (before["last_sequence"], session["id"])
    assert demo.client.get(f"/api/sessions/{before['session_id']}").json()["ended_at"]
    listed = demo.client.get(f"/api/sessions/{session['id']}/events").json()["items"]
    assert listed == after["audit"]["events"]


def test_a_list_takes_a_window(demo):
    demo.press("ask-lamp", "ask-barge", "ask-causeway")
    page = demo.get("turns", limit=1, offset=1, order="newest")
    assert (page["total"], [turn["action"] for turn in page["items"]]) == (3, ["ask-barge"])


@pytest.mark.parametrize(
    ("path", "body", "named"),
    [
        ("/rolls", b'{"expression": "1d6", "faces": [7]}', "1 to 6"),
        ("/rolls", b'{"expression": "1d6", "faces": [1, 2]}', "face"),
        ("/rolls", b'{"expression": "1d6", "faces": [NaN]}', "faces.0"),
        ("/rolls", b'{"expression": ', "JSON"),
        ("/rolls", b"[" * 100_000, "JSON"),
        ("/campaigns", b'{"title": " ", "default_adapter_key": "dnd5e_srd"}', "title"),
        ("/campaigns", b'{"title": "a\\u0000", "default_adapter_key": "dnd5e_srd"}', "title"),
        ("/campaigns", b'{"title": "\\ud800", "default_adapter_key": "dnd5e_srd"}', "title"),
        ("/campaigns", b'{"title": "a", "default_adapter_key": "chess"}', "default_adapter_key"),
        ("/campaigns", b'{"title": "a", "default_adapter_key": "dnd5e_srd", "x": 1}', "x: unknown field"),
        ("{demo}/turns", b"{}", "`input` or `action`"),
        ("{demo}/turns", b'{"input": "  "}', "`input` or `action`"),
        ("{demo}/turns", b'{"input": "%s"}' % (b"a" * (limits.PLAYER_INPUT + 1)), "input"),
        ("{demo}/turns", b'{"input": "Hi", "character_ids": ["nobody"]}', "nobody"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_input_is_a_problem_document_that_names_the_fault(demo, path, body, named):
    url = "/api" + path.format(demo=f"/campaigns/{demo.id}")
    refused = demo.client.post(url, content=body, headers={"Content-Type": "application/json"})
    assert (refused.status_code, refused.headers["Content-Type"]) == (422, "application/problem+json")
    assert named in refused.json()["detail"]


@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_body_is_refused(client, chunked):
    body = b" " * (limits.REQUEST_BYTES + 1)
    assert client.post("/api/rolls", content=iter([body]) if chunked else body).json()["status"] == 413


def test_an_unknown_route_is_a_problem_document_too(client):
    assert client.get("/api/dragons").json()["code"] == "not_found"


def test_a_refusal_is_an_ordinary_error_even_when_a_stream_was_asked_for(demo):
    assert demo.post_turn({"Accept": "text/event-stream"}, action="fly").status_code == 409


def test_model_and_mode_change_in_mid_campaign_and_the_key_is_never_shown(demo):
    with ScriptedEndpoint(lambda _: says("From the endpoint.")) as endpoint:
        choice = {"provider": "endpoint", "name": "bard", "base_url": endpoint.base_url, "api_key": "sk-hush"}
        saved = demo.client.put("/api/settings/model", json=choice)
        freeform = demo.say("Hello")
        demo.client.put("/api/settings/model", json=choice | {"mode": "guided"})
        guided = demo.say("look")
    assert (freeform["final_response"], guided["mode"]) == ("From the endpoint.", "guided")
    assert "sk-hush" not in saved.text + str(freeform)
    assert [preset["label"] for preset in saved.json()["presets"]] == [
        "OpenAI",
        "Anthropic",
        "Gemini",
        "OpenRouter",
        "Ollama",
        "LM Studio",
    ]
