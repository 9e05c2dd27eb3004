import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.driver import server_events
from tests.support.fakes.gateway import stay_silent

pytestmark = pytest.mark.integration


def taken(turn):
    return [call["arguments"]["action"] for call in turn["audit"]["tool_calls"] if call["tool"] == "take_action"]


def suggested(turn):
    return [action["id"] for action in turn["actions"] if action["suggested"]]


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("Ask Hessa about the lamp", "ask-lamp"),
        ("ask about the brage", "ask-barge"),
        ("What happened to the light?", "ask-lamp"),
        ("what is the barge carrying", "ask-barge"),
        ("I head for the tower", "go:causeway"),
        ("WALK OUT", "go:causeway"),
        ("go to the cuaseway", "go:causeway"),
    ],
)
def test_plain_words_name_an_action(demo, typed, action):
    assert taken(demo.say(typed)) == [action]


@pytest.mark.parametrize(
    "typed",
    ["Should I walk out along the causeway?", "I don't walk out along the causeway", "I attack Hessa", "I eat mud"],
)
def test_a_question_a_refusal_or_a_stray_word_moves_nobody(demo, typed):
    demo.say(typed)
    assert demo.get("scene")["place"]["id"] == "staithe"


def test_a_choice_with_a_roll_takes_the_outcome_that_the_die_gives_and_is_not_rolled_again(demo):
    demo.press("go:causeway")
    demo.rig((20, 7))
    failed, again = demo.say("search the mud for tracks"), demo.say("search the mud for tracks")
    assert [(card["total"], card["outcome"]) for card in failed["cards"]] == [(11, "failure")]
    assert "wading birds" in failed["final_response"]
    assert again["cards"] == []
    assert demo.memories(kind="clue") == []


def test_the_small_model_is_not_asked_what_a_line_means(demo):
    model = demo.use_model(mode="guided")
    turn = demo.say("qwfp zxcv")
    assert (turn["status"], suggested(turn), model.requests) == ("completed", [], [])


@pytest.mark.parametrize(
    ("typed", "source"),
    [
        ("how does grappled work?", "srd:condition:grappled"),
        ("what does fireball do", "srd:spell:fireball"),
        ("/rule prone", "srd:condition:prone"),
        ("what is a goblin?", "srd:monster:goblin"),
    ],
)
def test_a_rules_question_is_answered_by_quoting_and_citing(demo, keyword_library, typed, source):
    turn = demo.say(typed)
    assert [each["snippet_id"] for each in turn["sources"] if each["cited"]] == [source]
    assert keyword_library.passage(source).text in turn["final_response"]


@pytest.mark.parametrize(
    ("typed", "title", "total"),
    [
        ("roll perception", "Wisdom (Perception) check", 14),
        ("I make a con save", "Constitution saving throw", 15),
        ("roll d20+1", "Roll", 11),
    ],
)
def test_a_roll_can_be_called_for_by_name(demo, typed, title, total):
    demo.rig((20, 10))
    assert [(card["title"], card["total"]) for card in demo.say(typed)["cards"]] == [(title, total)]


@pytest.mark.parametrize(("typed", "words"), [("/roll 1d6zz", "zz"), ("/dance", "no /dance"), ("/note", "something")])
def test_a_wrong_command_is_refused_and_leaves_no_turn(demo, typed, words):
    refused = demo.post_turn(input=typed)
    assert (refused.status_code, words in refused.json()["detail"]) == (422, True)
    assert demo.get("turns", include_failed=True)["total"] == 0


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("look around", "Hessa Crake is here"),
        ("who are you?", "eel-catcher"),
        ("whats going on", "landing stage"),
        ("inventory", "Chain Mail"),
        ("sheet", "13 of 13 hit points"),
        ("what can I do?", "Ask Hessa"),
    ],
)
def test_the_table_can_be_looked_over(demo, typed, words):
    assert words in demo.say(typed)["final_response"]


def test_an_npc_is_voiced_from_what_is_known_of_them(demo):
    demo.press("ask-lamp")
    model = demo.use_model("Since he was young. Every night. And another thing, and another.", mode="guided")
    assert demo.say('"Twenty-two years, never missed?"')["final_response"].endswith('Every night," says Hessa Crake.')
    assert "twenty-two years" in model.requests[0].messages[-1].content


def test_an_npc_may_not_claim_to_know_what_nobody_told_them(demo):
    demo.use_model("There is one in the marsh.", mode="guided")
    assert "Couldn't tell you" in demo.say("Is your cousin a duke?")["final_response"]


def exchange(demo, *replies):
    """The hero hits the tall wrecker for 6, and then both wreckers miss."""
    demo.start_the_fight(foes=[5])
    demo.rig((20, range(12, 20)), (8, 1), (20, range(2, 12)), (20, range(2, 12)))
    return demo.use_model(*replies, mode="guided")


def test_each_blow_is_retold_unless_the_model_gets_it_wrong(demo):
    true, false = "You drive your longsword into the tall wrecker.", "The tall wrecker's scimitar bites deep."
    exchange(demo, f"1. {true}\n2. {false}\n3. The bald wrecker's crossbow bolt flies wide.")
    assert demo.press("attack:longsword:tall-wrecker")["final_response"] == (
        f"{true} The tall wrecker misses you with a scimitar. The bald wrecker's crossbow bolt flies wide."
    )


def test_the_next_action_cuts_a_retelling_short(demo):
    began = threading.Event()
    exchange(demo, lambda request: began.set() or stay_silent(request))
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(demo.press, "attack:longsword:tall-wrecker")
        began.wait(5)
        following = demo.say("/note He is quick.")
    assert "Tall wrecker takes 6 slashing damage." in slow.result()["final_response"]
    assert slow.result()["audit"]["model_calls"][0]["error"]["code"] == "stopped"
    assert following["number"] == slow.result()["number"] + 1


def test_the_next_actions_are_streamed_before_the_retelling(demo):
    exchange(demo, "1. You drive your longsword into the tall wrecker.")
    events = server_events(demo.post_turn({"Accept": "text/event-stream"}, action="attack:longsword:tall-wrecker"))
    names, data = [name for name, _ in events], dict(events)
    assert names.index("scene") < names.index("text")
    assert data["scene"]["actions"] == data["turn"]["actions"]


def test_a_bare_verb_does_not_take_the_only_exit_and_a_light_verb_spoils_no_match(demo):
    demo.press("ask-causeway", "go:causeway")
    assert taken(demo.say("go on")) == []
    assert taken(demo.say("use the plank")) == ["use-plank"]
    assert taken(demo.say("go on")) == ["go:oil-store"]


def test_asking_whether_one_can_is_answered_and_not_done(demo):
    demo.press("go:causeway")
    turn = demo.say("can I jump it?")
    assert (taken(turn), suggested(turn)) == ([], ["jump-creek"])
    assert taken(demo.say("look back at the shore")) == []
