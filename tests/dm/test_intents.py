"""Do, Say and Ask the DM, and stopping a turn."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.driver import asks, fact, says, sent
from tests.support.fakes.gateway import stay_silent

pytestmark = pytest.mark.integration


def meant(game, intent, text):
    answer = game.post_turn(input=text, intent=intent)
    assert answer.status_code == 201, answer.text
    return answer.json()


def event_types(turn):
    return [event["event_type"] for event in turn["audit"]["events"]]


@pytest.mark.parametrize("intent", ["say", "ask"])
@pytest.mark.parametrize("text", ["Walk out along the causeway", "1d20", "I steal her purse", "Is there a ladder?"])
def test_what_is_said_or_asked_is_never_taken_for_a_deed(demo, intent, text):
    turn = meant(demo, intent, text)
    assert (turn["intent"], turn["cards"], demo.state.place_id) == (intent, [], "staithe")
    assert turn["final_response"]


def test_the_same_words_go_to_the_person_when_said_and_to_the_dm_when_asked(demo):
    asked = meant(demo, "ask", "What about the lamp?")
    assert event_types(asked) == ["turn.played"]
    assert "My brother Tam keeps it" not in asked["final_response"]
    assert "My brother Tam keeps it" in meant(demo, "say", "What about the lamp?")["final_response"]


def test_a_promise_is_kept_when_said_and_not_when_asked_about(demo):
    meant(demo, "ask", "I promise to mend your nets")
    assert [card["kind"] for card in meant(demo, "say", "I promise to mend your nets")["change_cards"]] == ["promise"]
    assert len([text for text in demo.memories() if "mend your nets" in text]) == 1


def test_the_dm_answers_from_the_rules_and_the_sheet(demo):
    assert "speed becomes 0" in meant(demo, "ask", "grappled")["final_response"]
    assert "13 of 13 hit points" in meant(demo, "ask", "how hurt am I?")["final_response"]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What does Hessa look like?", "oilskin"),
        ("Do I have a rope?", "You carry"),
        ("Is it raining?", "It is dry"),
        ("Who is the king?", "/oracle"),
    ],
)
def test_a_question_gets_no_rule_or_memory_that_is_only_near_it(demo, question, answer):
    assert answer in meant(demo, "ask", question)["final_response"]


def test_a_threat_is_rolled_for(demo):
    assert "Intimidation" in meant(demo, "say", "Hand it over, or else.")["cards"][0]["title"]


def test_words_in_a_fight_cost_no_action_until_a_threat_is_agreed_to(demo):
    demo.start_the_fight()
    assert event_types(meant(demo, "say", "Grab the tall one!")) == ["turn.played"]
    assert event_types(meant(demo, "say", "Surrender or die!")) == ["turn.played"]
    assert "Intimidation" in meant(demo, "do", "yes")["cards"][0]["title"]


def test_a_model_that_is_asked_a_question_can_look_up_a_rule_and_change_nothing(demo):
    wanted = asks(("take_action", {"action": "go:causeway"}), ("lookup_rule", {"query": "prone"}))
    model = demo.use_model(wanted, says("You could, at low tide.", fact("Mira keeps the inn.")))
    turn = meant(demo, "ask", "Could I walk out there?")

    assert "out of character" in sent(model.requests[0])["input_is"]
    assert [bool(call["error"]) for call in turn["audit"]["tool_calls"]] == [True, False]
    assert (turn["final_response"], event_types(turn)) == ("You could, at low tide.", ["turn.played"])


def test_an_intent_goes_only_with_typed_input(demo):
    refusal = demo.post_turn(action="ask-lamp", intent="say")
    assert (refusal.status_code, "`intent`" in refusal.json()["detail"]) == (422, True)


@pytest.fixture
def stopped(demo):
    """Plays a turn whose model never answers, and stops it from another request."""
    is_asked = threading.Event()

    def play(**body):
        demo.use_model(lambda request: is_asked.set() or stay_silent(request))
        with ThreadPoolExecutor(1) as pool:
            playing = pool.submit(demo.post_turn, **body)
            assert is_asked.wait(30)
            assert demo.post("turns/stop").json() == {"was_playing": True}
            return playing.result(30).json()

    return play


def test_a_stop_before_anything_happened_fails_the_turn(stopped):
    turn = stopped(input="I whistle.")
    assert (turn["status"], turn["error"]["code"]) == ("failed", "stopped")


def test_a_stop_leaves_a_chosen_action_standing_and_spares_the_next_turn(demo, stopped):
    turn = stopped(action="go:causeway")
    assert (turn["status"], demo.state.place_id) == ("completed", "causeway")

    assert demo.post("turns/stop").json() == {"was_playing": False}
    demo.use_model(says("The mud ticks."))
    assert demo.say("I listen.")["final_response"] == "The mud ticks."
