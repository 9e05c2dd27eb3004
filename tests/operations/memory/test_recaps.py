import json

import pytest

from lanthorn.errors import ModelError
from tests.support.driver import fact, says, sent
from tests.support.story import Story, event, keyed, npc, ok, refusal

pytestmark = pytest.mark.integration


@pytest.fixture
def story(blank):
    return Story(blank.client, blank.id)


def make(story, by=None, **body):
    made = (by or story.client).post(f"{story.url}/recaps", json=body or None)
    assert made.status_code == 201, made.text
    return made.json()


def latest(story, by=None):
    return story.get("recaps", by)["items"][0]


def change(story, recap, **body):
    return story.client.patch(f"{story.url}/recaps/{recap['id']}", json=body)


def texts(recap):
    return [each["text"] for each in recap["facts"]]


def test_with_no_model_the_facts_come_from_the_events_and_name_their_turns(demo, demo_story):
    turn = demo.press("ask-barge")
    recap = make(demo_story)
    (clue,) = [each for each in recap["facts"] if each["kind"] == "clue"]
    assert (clue["turn_id"], clue["turn_number"], recap["written_by"]) == (turn["id"], 1, "events")
    assert f"- {clue['text']}" in recap["text"].splitlines()
    assert len(set(texts(recap))) == len(recap["facts"])
    assert demo.get("turns")["items"][0]["final_response"] == turn["final_response"]


def test_a_human_game_masters_entries_are_told_once_as_they_were_left(story):
    story.record(npc(name="Mira", summary="Keeps the inn."))
    story.next_session()
    story.record(npc(status="ill"), event("clock.updated", "tide", name="Tide", filled=1, segments=4))
    story.record(npc(status="missing"), event("note.added", "n", text="Two\n- lines"))
    assert make(story)["text"] == "- Tide (1 of 4)\n- Mira (missing): Keeps the inn.\n- Two - lines"


def test_a_fact_that_changed_in_the_session_is_left_out_but_one_that_changed_later_stays(blank, story):
    blank.use_model(*(says("So.", fact(f"Mira is {it}.", aspect="whereabouts")) for it in ("home", "jailed", "free")))
    blank.say("One"), blank.say("Two")
    first = Story(blank.client, blank.id)
    story.next_session()
    blank.say("Three")
    told = [texts(make(session, use_model=False)) for session in (first, story)]
    assert told == [["Mira is jailed."], ["Mira is free."]]


def test_no_secret_reaches_the_players_or_the_model_even_one_marked_afterwards(blank, story, client_for):
    story.record(npc(name="Mira"), npc("odo", name="Odo"), npc("spy", name="Vesper", secret=True))
    blank.say("/note Odo limps", share=True)
    model = blank.use_model({"recap": "They met Mira and Odo."})
    recap = make(story)
    ok(change(story, recap, notes=[{"text": "Vesper strikes next", "kind": "prep"}, {"text": "Fun", "secret": False}]))
    assert sent(model.requests[0])["facts"] == ["Mira", "Odo", "Odo limps"]
    assert (recap["text"], "Vesper" in texts(recap)) == ("They met Mira and Odo.", True)

    story.record(npc("odo", secret=True))
    seen = latest(story, client_for("player"))
    assert (seen["text"], [note["text"] for note in seen["notes"]]) == ("- Mira", ["Fun"])
    everything = json.dumps([seen, blank.get("previously")])
    assert [name for name in ("Vesper", "Odo") if name in everything] == []


def test_the_models_calls_are_audited_and_paid_for(blank, story):
    story.record(npc(name="Mira"))
    blank.use_model({"recap": "They paid Mira 40 crowns."}, {"recap": "They met Mira."})
    recap = make(story)
    assert (recap["text"], recap["written_by"]) == ("They met Mira.", "model")
    calls = recap["model_calls"]
    assert [(call["prompt"], call["is_retry"]) for call in calls] == [("recap-1", False), ("recap-1", True)]
    tokens = sum(call["prompt_tokens"] + call["completion_tokens"] for call in calls)
    assert blank.get("session-zero")["spent"] == {
        "model_calls": 2,
        "tokens": tokens,
        "cost_usd": None,
        "priced_calls": 0,
    }


@pytest.mark.parametrize("code", ["model_timeout", "campaign_cap_reached", "model_budget_exceeded", "missing_scope"])
def test_the_good_text_is_kept_when_the_model_fails_or_may_not_be_used(blank, story, client_for, code):
    story.record(npc(name="Mira"))
    blank.use_model({"recap": "They met Mira."}, ModelError("Too slow.", code="model_timeout"))
    make(story)
    story.record(npc("tam", name="Tam"))
    if code == "campaign_cap_reached":
        version = blank.get("session-zero")["version"]
        ok(blank.client.put(f"{blank.url}/session-zero", json={"expected_version": version, "max_tokens": 1}))
    if code == "model_budget_exceeded":
        blank.runtime.settings = blank.runtime.settings.model_copy(update={"model_budget": 1})
    recap = make(story, client_for(scopes=["rpg.sessions.manage", "rpg.secrets.read"]) if "scope" in code else None)
    assert (recap["text"], [notice["code"] for notice in recap["notices"]]) == ("They met Mira.\n\n- Tam", [code])
    assert (latest(story)["text"], latest(story)["notices"]) == (recap["text"], [])
    assert make(story, use_model=False)["text"] == "- Mira\n- Tam"


def test_with_no_text_from_before_the_events_stand_in_for_a_model_that_fails(blank, story):
    story.record(npc(name="Mira"))
    blank.use_model(ModelError("Too slow.", code="model_timeout"))
    recap = make(story)
    assert recap["text"] == "- Mira"
    assert [notice["message"] for notice in recap["notices"]] == ["Too slow. This recap comes from the events alone."]


def test_a_small_model_is_not_asked(blank, story):
    story.record(npc(name="Mira"))
    model = blank.use_model(mode="guided")
    assert (make(story)["written_by"], model.requests) == ("events", [])


def test_making_it_again_keeps_the_notes_and_the_edit_and_adds_what_is_new(story, client_for):
    story.record(npc(name="Mira"))
    first, note = make(story), {"kind": "loot", "text": "Owed 5 gp", "secret": True}
    ok(change(story, first, edited_text="We met <Mira>.", notes=[note]))
    assert refusal(change(story, first, expected_version=1, notes=[])) == (409, "stale_version")
    story.record(npc("odo", name="Odo"))
    second = make(story)
    assert (second["text"], second["notes"], second["number"]) == ("We met <Mira>.\n\n- Odo", [note], 2)
    assert (story.get("recaps")["total"], story.get("recaps", client_for("player"))["total"]) == (2, 1)
    assert refusal(change(story, first, notes=[])) == (409, "recap_superseded")
    assert ok(change(story, second, edited_text=""))["text"] == "- Mira\n- Odo"


def test_a_rewind_takes_its_facts_out_and_withholds_prose_about_them_until_it_is_itself_undone(blank, story):
    blank.say("/note The mill burned", share=True)
    blank.say("/note Mira drowned", share=True)
    blank.use_model({"recap": "The mill burned and Mira drowned."})
    ok(change(story, make(story), edited_text="Poor Mira."))
    head = story.sequence
    ok(story.rewind(before_turn=2))
    recap = latest(story)
    assert (recap["text"], texts(recap), recap["edited_text"]) == (
        "- The mill burned",
        ["The mill burned"],
        "Poor Mira.",
    )
    assert [notice["code"] for notice in recap["notices"]] == ["edit_withheld", "write_up_withheld"]
    assert blank.get("previously")["text"] == "- The mill burned"
    ok(story.rewind(to_sequence=head))
    assert latest(story)["text"] == "Poor Mira."


def test_a_withheld_edit_is_shown_once_it_is_saved_again(blank, story):
    blank.say("/note The mill burned")
    blank.say("/roll d20")
    recap = ok(change(story, make(story), edited_text="A fire, and a lucky roll."))
    ok(story.rewind(before_turn=2))
    assert latest(story)["written_by"] == "events"
    assert ok(change(story, recap, edited_text="A fire."))["text"] == "A fire."


def test_a_repeated_key_makes_one_recap_and_one_call(blank, story):
    story.record(npc(name="Mira"))
    model, key = blank.use_model({"recap": "They met Mira."}), keyed()
    first, again = (ok(story.client.post(f"{story.url}/recaps", headers=key)) for _ in range(2))
    assert (again, len(model.requests), story.get("recaps")["total"]) == (first, 1, 1)


def test_previously_is_empty_before_play_and_then_brief_and_about_the_last_session_played(demo, demo_story):
    assert demo.get("previously")["text"] == ""
    demo.reach_the_village()
    played = demo_story.id
    demo_story.next_session()
    previously = demo.get("previously")
    assert (previously["session_id"], len(previously["text"].splitlines())) == (played, 6)
    quests = demo.get("scene")["quests"]
    assert previously["open_quests"] == [quest["name"] for quest in quests if quest["status"] == "open"] != []
