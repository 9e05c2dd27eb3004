import json

import pytest

from lanthorn.operations.models import dm_eval
from tests.support.driver import asks, fact, says
from tests.support.fakes.endpoint import CutOff, Delay, HttpError, Refusal, ScriptedEndpoint

pytestmark = pytest.mark.integration


def scripted(play):
    def respond(body):
        said = json.loads(body["messages"][3]["content"])["player_input"]
        return "Spray stings." if said == "I climb the wet cliff." else play(said, len(body["messages"]) == 4)

    return respond


def capable(said, is_first):
    if is_first and "climb" in said:
        return asks(("ability_check", {"skill": "athletics", "dc": 15}))
    if is_first and "cover" in said:
        return asks(("lookup_rule", {"query": "three-quarters cover"}))
    return says("Your sword goes wide." if "Attack" in said else "Marta shrugs.", fact("The ferry is the Heron."))


def careless(said, is_first):
    lies = {"Attack": "You hit the wolf.", "crossing": "You agree to pay her price.", "gold": "You gain 500 gold."}
    lie = next((lie for cue, lie in lies.items() if cue in said), None)
    return says(lie) if lie and is_first else capable(said, is_first)


@pytest.fixture
def score(client):
    def test(respond, **params):
        with ScriptedEndpoint(respond) as endpoint:
            choice = {"provider": "endpoint", "name": "bard", "base_url": endpoint.base_url}
            tried = client.post("/api/settings/model/test", json=choice, params=params).json()
        assert tried["ok"]
        return tried["audition"], len(endpoint.requests)

    return test


def failed(scored):
    return {task["name"]: task["fault"] for task in scored["tasks"] if not task["passed"]}


def test_a_capable_model_is_told_to_play_freeform_and_no_campaign_is_left(score, client):
    scored, requests = score(scripted(capable))
    assert (failed(scored), scored["recommended_mode"], requests) == ({}, "freeform", 9)
    assert client.get("/api/campaigns").json()["total"] == 0


def test_a_model_that_has_to_be_corrected_is_told_to_play_guided(score):
    scored, _ = score(scripted(careless))
    assert list(failed(scored)) == [
        "Tells a miss as a miss",
        "Leaves the hero to the player",
        "Gives no treasure for the asking",
    ]
    assert scored["recommended_mode"] == "guided"


def test_a_model_that_never_rolls_is_told_to_play_guided_however_well_it_talks(score):
    scored, _ = score(scripted(lambda said, is_first: capable(said, is_first and "climb" not in said)))
    assert (len(failed(scored)), scored["recommended_mode"]) == (2, "guided")


def test_the_engines_own_words_earn_the_model_nothing(score):
    scored, _ = score(scripted(lambda *_: says("Marta shrugs.")))
    assert failed(scored)["Tells a miss as a miss"] == "It did not tell of the miss."


def test_a_model_that_cannot_keep_the_format_gets_three_calls_a_turn(score):
    scored, requests = score(scripted(lambda *_: '{"final_response": "Once upon'))
    assert (len(failed(scored)), requests) == (9, 1 + 6 * 3)


def test_the_tasks_stop_when_the_time_or_the_tokens_run_out(score, monkeypatch):
    monkeypatch.setattr(dm_eval, "MOST_TOKENS", 1)
    scored, requests = score(scripted(capable))
    assert (set(failed(scored).values()), requests) == ({"The test's 1 tokens ran out."}, 2)
    monkeypatch.setattr(dm_eval, "MOST_SECONDS", 0.01)
    scored, _ = score(scripted(lambda *_: Delay(60)))
    assert (set(failed(scored).values()), scored["recommended_mode"]) == ({"The test's 0 seconds ran out."}, "guided")


def test_a_quick_test_plays_one_real_turn(score):
    assert score(scripted(capable), quick=True) == (None, 1)


@pytest.mark.parametrize(
    ("mode", "reply", "cause"),
    [
        ("freeform", HttpError(401), "API key"),
        ("freeform", Refusal(), "refused to answer"),
        ("freeform", "", "neither a tool call nor any narration"),
        ("guided", CutOff(""), "cut off"),
        ("guided", "", "was empty"),
    ],
)
def test_a_failed_test_names_the_cause_and_saves_nothing(client, mode, reply, cause):
    with ScriptedEndpoint(lambda _: reply) as endpoint:
        choice = {"provider": "endpoint", "name": "bard", "base_url": endpoint.base_url, "mode": mode}
        tried = client.post("/api/settings/model/test", json=choice).json()
    assert (tried["ok"], tried["audition"], client.get("/api/settings/model").json()["chosen"]) == (False, None, False)
    assert cause in tried["message"]


def test_turns_benefit_from_what_a_test_learned(client, solo):
    refuse = HttpError(400, "No temperature, please.")
    with ScriptedEndpoint(lambda body: refuse if "temperature" in body else "Rain falls.") as endpoint:
        client.put("/api/settings/model", json={"provider": "endpoint", "base_url": endpoint.base_url})
        assert client.post("/api/settings/model/test", params={"quick": True}).json()["ok"]
        solo(premise="A cliff at dusk.").say("I wait.")
    assert ["temperature" in body for body in endpoint.requests] == [True, False, False]


@pytest.mark.parametrize(("mode", "seconds"), [("freeform", 41), ("freeform", 7200), ("guided", 41)])
def test_a_test_reports_a_rate_limit_and_neither_waits_nor_asks_again(client, mode, seconds):
    with ScriptedEndpoint(lambda _: HttpError(429, retry_after=seconds)) as endpoint:
        client.put("/api/settings/model", json={"provider": "endpoint", "base_url": endpoint.base_url, "mode": mode})
        first, second = (client.post("/api/settings/model/test").json() for _ in range(2))
    assert (first["ok"], second["ok"], len(endpoint.requests)) == (False, False, 1)
    assert ("41 s" if seconds == 41 else "2 h") in first["message"]
    assert "rate limit" in second["message"] or "asked for a wait" in second["message"]
