"""A turn's deadline, Stop, and the waits that rate limits ask for. Time passes only when a test or a wait says so."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from lanthorn.cli import app
from lanthorn.dm import model_calls, stopwatch
from lanthorn.errors import ModelError
from lanthorn.llm.choice import ModelChoice
from lanthorn.llm.durations import format_seconds
from lanthorn.llm.models import Models
from lanthorn.operations.core.runtime import Runtime
from lanthorn.storage.play.spending import spent_today
from tests.support.driver import asks, says, server_events
from tests.support.fakes.endpoint import Calls, HttpError, NeverAnswers, ScriptedEndpoint
from tests.support.story import Story, npc, ok

pytestmark = pytest.mark.integration

CLIMB = ("ability_check", {"skill": "athletics", "dc": 10})
STREAM = {"Accept": "text/event-stream"}


class Clock:
    def __init__(self):
        self.now = 0.0
        self.on_sleep = lambda: None

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += max(seconds, 0.001)
        self.on_sleep()


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(stopwatch, "time", clock)
    monkeypatch.setattr(model_calls, "time", clock)
    return clock


def limited(seconds):
    return ModelError("The endpoint's rate limit was reached.", code="model_rate_limited", retry_after=seconds)


def connect(game, endpoint):
    game.runtime.models.choose(ModelChoice(provider="endpoint", name="bard", base_url=endpoint.base_url))


def statuses(events):
    return [data for name, data in events if name == "status"]


@pytest.mark.parametrize("thinks", [True, False], ids=["thinking", "silent"])
@pytest.mark.parametrize("code", ["stopped", "turn_timeout"])
def test_a_stop_or_the_deadline_hangs_up_on_a_model_that_never_answers_and_keeps_the_roll(demo, clock, thinks, code):
    replies = iter([Calls(calls=[CLIMB]), NeverAnswers(thinks)])
    with ScriptedEndpoint(lambda _: next(replies)) as endpoint, ThreadPoolExecutor(1) as pool:
        connect(demo, endpoint)
        playing = pool.submit(demo.say, "I climb")
        assert endpoint.stalled.wait(60)
        clock.now += 600 if code == "turn_timeout" else 599
        if code == "stopped":
            assert demo.post("turns/stop").json() == {"was_playing": True}
        turn = playing.result(60)
        assert endpoint.hung_up.wait(60)

    first, broken_off = turn["audit"]["model_calls"]
    [notice] = [it for it in turn["notices"] if it["code"] == code]
    assert (turn["status"], len(turn["cards"]), demo.row.is_leased) == ("completed", 1, False)
    assert code == "stopped" or "after 10 min" in notice["message"]
    assert code == "stopped" or "LANTHORN_TURN_TIMEOUT" in notice["message"]
    assert (broken_off["error"]["code"], broken_off["tokens_estimated"]) == (code, True)
    assert broken_off["prompt_tokens"] > first["prompt_tokens"] / 2
    assert broken_off["completion_tokens"] == pytest.approx(18_000, rel=0.01)
    with demo.runtime.database.read() as connection:
        assert spent_today(connection, demo.row.owner_id) == demo.get("session-zero")["spent"]["tokens"] > 18_000


def test_the_deadline_is_for_all_of_a_turns_calls_together(demo, clock):
    def slowly(_):
        clock.now += 250
        return asks(("belongings", {}))

    demo.use_model(slowly, slowly, slowly)
    turn = demo.say("What do I have?")

    assert (turn["error"]["code"], turn["usage"]["model_calls"]) == ("turn_timeout", 3)


def test_work_outside_a_turn_has_the_deadline_too(blank, story, clock):
    story.record(npc(name="Mira"))
    blank.use_model(lambda _: clock.sleep(600) or {"recap": "They met Mira."})

    recap = ok(story.client.post(f"{story.url}/recaps"))

    assert (recap["written_by"], recap["notices"][0]["code"]) == ("events", "turn_timeout")


def test_a_rate_limits_wait_is_announced_once_and_sat_through(demo, clock):
    replies = iter([HttpError(429, retry_after=41), "Wind."])
    with ScriptedEndpoint(lambda _: next(replies)) as endpoint:
        connect(demo, endpoint)
        events = server_events(demo.post_turn(STREAM, input="I wait"))

    turn = events[-1][1]
    assert statuses(events)[-2:] == [
        {"text": "The model's provider asked for a wait of 41 s", "wait_seconds": 41},
        {"text": "Asking the model again"},
    ]
    assert (turn["final_response"], round(clock.now), round(turn["usage"]["model_ms"] / 1000)) == ("Wind.", 41, 41)


def test_calls_that_a_rate_limit_refuses_use_up_neither_the_cap_nor_the_retries(demo, clock):
    demo.runtime.settings = demo.runtime.settings.model_copy(update={"max_model_calls": 1})
    demo.use_model(*[limited(1)] * 4, says("Wind."))

    assert demo.say("I wait")["final_response"] == "Wind."
    assert round(clock.now) == 1 + 1 + 2 + 4


def test_an_endpoint_that_refuses_every_time_is_given_up_on(demo, clock):
    model = demo.use_model(*[limited(2)] * 9)

    assert (demo.say("I wait")["error"]["code"], len(model.requests)) == ("model_rate_limited", 5)
    assert clock.now < 15


def test_a_stopped_countdown_goes_on_in_the_next_turn_without_a_new_request(demo, clock):
    model = demo.use_model(limited(100), says("Wind."))
    clock.on_sleep = lambda: clock.now > 30 and demo.post("turns/stop") and time.sleep(0.1)
    assert demo.say("I wait")["error"]["code"] == "stopped"
    clock.on_sleep, left = lambda: None, 100 - clock.now

    events = server_events(demo.post_turn(STREAM, input="I wait"))

    assert statuses(events)[-2]["wait_seconds"] == pytest.approx(left, abs=1)
    assert (events[-1][1]["final_response"], len(model.requests), round(clock.now)) == ("Wind.", 2, 100)


def test_a_wait_past_the_deadline_is_reported_and_the_endpoint_is_left_alone_for_a_minute(demo, clock):
    model = demo.use_model(limited(11_100), says("Wind."))

    assert "A wait of 3 h 5 min does not fit" in demo.say("I wait")["error"]["message"]
    assert "Try again in 3 h 5 min" in demo.say("I wait")["error"]["message"]
    assert (len(model.requests), clock.now) == (1, 0)
    clock.now += 60
    assert demo.say("I wait")["final_response"] == "Wind."


def test_a_guided_turn_never_waits_for_a_rate_limit(demo, clock):
    demo.start_the_fight()
    model = demo.use_model(limited(3), mode="guided")

    turn = demo.press("attack:longsword:tall-wrecker")

    assert (turn["status"], len(model.requests), clock.now) == ("completed", 1, 0)
    assert "model_rate_limited" in [notice["code"] for notice in turn["notices"]]


def test_a_recap_reports_a_wait_that_nobody_could_watch(blank, clock):
    story = Story(blank.client, blank.id)
    story.record(npc(name="Mira"))
    blank.use_model(limited(41))

    assert ok(story.client.post(f"{story.url}/recaps"))["notices"][0]["code"] == "model_rate_limited"
    assert clock.now == 0


def test_a_pipe_gets_one_line_for_a_wait_and_then_the_cost(demo, clock, monkeypatch, empty_cache):
    demo.use_model(limited(41), says("Wind.")).price = 0.0125
    monkeypatch.setenv("LANTHORN_HOME", str(demo.runtime.settings.home))
    monkeypatch.setenv("LANTHORN_CACHE", str(empty_cache))
    monkeypatch.setattr(Runtime, "start", lambda _: None)
    monkeypatch.setattr(Models, "status", staticmethod(demo.runtime.models.status))
    monkeypatch.setattr(Models, "current", staticmethod(demo.runtime.models.current))

    printed = CliRunner().invoke(app, ["play"], input="I wait\n").output

    assert (printed.count("a wait of 41 s"), "s left" in printed, "Cost: $0.0250." in printed) == (1, False, True)
    assert round(clock.now) == 41


def test_a_length_of_time_is_written_in_its_own_units():
    assert [format_seconds(it) for it in (0.2, 41, 601, 7_200)] == ["1 s", "41 s", "11 min", "2 h"]
