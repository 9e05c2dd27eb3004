import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from lanthorn.errors import ModelError
from lanthorn.llm.choice import ModelChoice
from lanthorn.operations.core.access import owner
from lanthorn.operations.play.new_turn import TurnRequest
from lanthorn.operations.play.turns import take_turn
from lanthorn.storage.play import leases
from tests.support.driver import asks, fact, says
from tests.support.fakes.endpoint import CutOff, Delay, HttpError, Refusal, ScriptedEndpoint

pytestmark = pytest.mark.integration

CHECK = asks(("ability_check", {"skill": "athletics", "dc": 10}))
DOWN = ModelError("The endpoint is down.", code="model_unreachable")


def set_up(game, **settings):
    game.runtime.settings = game.runtime.settings.model_copy(update=settings)


@pytest.mark.parametrize(
    ("reply", "code", "words", "calls"),
    [
        (Delay(2, says("Late.")), "model_timeout", "LANTHORN_MODEL_TIMEOUT", 1),
        (HttpError(401, "Incorrect API key"), "model_unauthorized", "key", 1),
        (HttpError(429, "Slow down", retry_after=3600), "model_rate_limited", "wait of 1 h does not fit", 1),
        (Refusal("Not that."), "model_refusal", "refused to answer: Not that.", 1),
        (CutOff('{"tool_requests": [], "final_response": "And th'), "model_cut_off", "cut off", 3),
        ('{"final_response": "Once upon', "model_malformed_reply", "JSON", 3),
        ('<tool_call>{"name": "damage"}</tool_call>', "model_malformed_reply", "as text", 3),
        ({"tool_requests": "none"}, "model_malformed_reply", "tool_requests", 3),
        ({}, "model_malformed_reply", "neither", 3),
    ],
)
def test_an_endpoints_failure_is_named_and_changes_nothing(open_runtime, demo, reply, code, words, calls):
    settings = {"model_timeout": 0.3} if code == "model_timeout" else {}
    runtime, before = open_runtime(**settings), demo.row.last_sequence
    with ScriptedEndpoint(lambda _: reply) as endpoint:
        runtime.models.choose(ModelChoice(provider="endpoint", name="bard", base_url=endpoint.base_url))
        turn = take_turn(runtime, owner(runtime), demo.id, TurnRequest(input="I promise to sing"))
    assert (turn.status, turn.error.code, turn.input, turn.final_response) == (
        "failed",
        code,
        "I promise to sing",
        None,
    )
    assert words in turn.error.message
    assert [call.error.code for call in turn.audit.model_calls] == [code] * calls
    assert (len(endpoint.requests), turn.usage.retries) == (calls, calls - 1)
    assert demo.row.last_sequence == before


def test_a_reply_that_was_cut_off_is_asked_for_again_with_more_room(open_runtime, demo):
    runtime, replies = open_runtime(), iter([CutOff('{"final_response": "And'), says("And so.")])
    with ScriptedEndpoint(lambda _: next(replies)) as endpoint:
        runtime.models.choose(ModelChoice(provider="endpoint", name="bard", base_url=endpoint.base_url))
        turn = take_turn(runtime, owner(runtime), demo.id, TurnRequest(input="Go on"))
    assert (turn.final_response, turn.usage.retries) == ("And so.", 1)
    assert endpoint.requests[1]["max_tokens"] > endpoint.requests[0]["max_tokens"]


def test_an_unknown_tool_fails_the_turn_closed_even_after_a_roll(demo):
    before = demo.row.last_sequence
    demo.use_model(CHECK, asks(("take_action", {"action": "ask-lamp"}), ("grant_wish", {})))
    turn = demo.say("I wish")
    assert (turn["status"], turn["error"]["code"], turn["cards"]) == ("failed", "unknown_tool", [])
    assert "grant_wish" in turn["error"]["message"]
    assert [call["tool"] for call in turn["audit"]["tool_calls"]] == ["ability_check", "grant_wish"]
    assert (turn["audit"]["events"], demo.row.last_sequence) == ([], before)


@pytest.mark.parametrize("cap", [6, 2])
def test_a_model_that_never_stops_calling_tools_hits_the_cap(demo, cap):
    assert demo.runtime.settings.max_model_calls == 6
    set_up(demo, max_model_calls=cap)
    model = demo.use_model(*[asks(("lookup_rule", {"query": "prone"}))] * 20)
    turn = demo.say("Well?")
    assert (turn["status"], turn["error"]["code"]) == ("failed", "model_call_cap")
    assert f"after {cap} calls" in turn["error"]["message"]
    assert len(model.requests) == len(turn["audit"]["model_calls"]) == cap


def test_a_retried_turn_gets_the_same_dice(demo):
    demo.use_model(CHECK, asks(("cheat", {})), CHECK, says("Up you go."))
    failed, retried = demo.say("I climb"), demo.say("I climb")
    assert failed["audit"]["tool_calls"][0]["result"] == retried["audit"]["tool_calls"][0]["result"]


def test_a_failure_after_a_roll_commits_the_engines_account(demo):
    demo.rig((20, 18))
    demo.use_model(CHECK, ('{"tool_requests": [], "final_response": "You start up. And', DOWN))
    turn = demo.say("I climb")
    assert turn["final_response"] == "Jory Pell succeeds on the Strength (Athletics) check, with 23 against DC 10."
    assert (turn["status"], turn["notices"][0]["code"]) == ("completed", "model_unreachable")


def test_a_button_works_while_the_model_is_down(demo):
    demo.use_model(DOWN)
    turn = demo.press("ask-lamp")
    assert turn["final_response"].startswith('"My brother Tam')
    assert "The endpoint is down." in turn["notices"][0]["message"]


def test_a_failed_turn_can_be_retried_under_its_key_and_a_completed_one_is_not_played_twice(demo):
    model, key = demo.use_model(DOWN, says("Mira waves.", fact("Mira keeps the inn."))), {"Idempotency-Key": "k"}
    failed, first, again = (demo.post_turn(key, input="Hello").json() for _ in range(3))
    assert (failed["status"], first["status"], again) == ("failed", "completed", first)
    assert (len(model.requests), demo.memories().count("Mira keeps the inn.")) == (2, 1)
    assert (demo.get("turns")["total"], demo.get("turns", include_failed=True)["total"]) == (1, 2)
    assert demo.get(f"turns/{failed['id']}")["audit"]["model_calls"][0]["error"]["code"] == "model_unreachable"
    assert demo.post_turn(key, input="Goodbye").json()["code"] == "idempotency_key_conflict"


def slowly(reply):
    return lambda _request: time.sleep(0.15) or reply


def test_two_turns_sent_at_once_are_played_one_after_the_other(demo):
    model = demo.use_model(slowly(CHECK), slowly(says("First.")), slowly(CHECK), slowly(says("Second.")))
    with ThreadPoolExecutor() as pool:
        first, second = sorted(pool.map(demo.say, ["I climb", "I swim"]), key=lambda turn: turn["number"])
    assert (first["final_response"], second["final_response"]) == ("First.", "Second.")
    assert first["last_sequence"] + 1 == second["first_sequence"]
    assert "First." in model.requests[2].messages[-2].content


def test_the_same_turn_sent_twice_at_once_is_played_once(demo):
    demo.use_model(slowly(says("Once.")))
    with ThreadPoolExecutor() as pool:
        one, two = pool.map(lambda _: demo.post_turn({"Idempotency-Key": "k"}, input="Hi").json(), range(2))
    assert one["id"] == two["id"]


def test_a_writer_that_waits_too_long_is_told_that_the_campaign_is_busy(open_runtime, demo, monkeypatch):
    monkeypatch.setattr(leases, "WAIT_SECONDS", 0.1)
    with leases.Lease(open_runtime().database, demo.id):
        refused = demo.post_turn(action="ask-lamp")
        assert demo.get("scene")["is_busy"]
    assert (refused.status_code, refused.json()["code"]) == (409, "campaign_busy")
    assert demo.press("ask-lamp")["number"] == 1


def test_stopping_after_a_roll_keeps_the_roll(demo):
    stop = threading.Event()
    demo.use_model(CHECK, lambda _: stop.set() or says("Too late."))
    turn = take_turn(demo.runtime, owner(demo.runtime), demo.id, TurnRequest(input="I climb"), stop=stop)
    assert (turn.status, len(turn.cards)) == ("completed", 1)
    assert "Strength (Athletics) check" in turn.final_response


def test_past_the_days_budget_typing_is_refused_and_buttons_still_work(demo):
    set_up(demo, model_budget=10)
    demo.use_model(says("That was costly."))
    demo.say("Hello")
    refused = demo.post_turn(input="Hello again")
    assert (refused.status_code, refused.json()["code"]) == (429, "model_budget_exceeded")
    assert 0 < int(refused.headers["Retry-After"]) <= 86400
    assert demo.press("ask-lamp")["notices"][0]["code"] == "model_budget_exceeded"
