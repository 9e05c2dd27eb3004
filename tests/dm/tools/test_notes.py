import pytest

from tests.support.driver import asks, fact, prompt_text, says, sent, server_events
from tests.support.story import event, ok

pytestmark = pytest.mark.integration

TRUTH = "Reeve Aldous drowned the bell-ringer to hide the silver that he skims from the weir tolls."
PLAN = ("update_notes", {"notes": {"truth": TRUTH, "beats": ["The wake", "The weir"]}})
STREAM = {"Accept": "text/event-stream"}


@pytest.fixture
def game(solo):
    game = solo("rogue", premise="A bell rings under the lake.")
    game.use_model(asks(PLAN, text="Fog lies on the water."))
    game.say("I arrive")
    return game


def test_the_dm_is_asked_to_plan_and_open_a_story_from_its_premise(solo):
    game = solo("rogue", premise="A bell rings under the lake.")
    assert "begin" not in game.offered
    scene = ("change_world", {"events": [event("scene.updated", "jetty", name="The jetty")]})
    model = game.use_model(asks(PLAN, scene), says("Fog lies on the water."))
    assert "begin" in game.offered
    assert game.press("begin")["final_response"] == "Fog lies on the water."
    assert "`update_notes`" in sent(model.requests[0])["task"]
    assert not {"begin", "expedition"} & set(game.offered)
    assert "task" not in sent(game.next_prompt())


def test_notes_beside_narration_take_one_call_and_are_in_every_later_prompt(game):
    assert game.get("turns")["items"][0]["usage"]["model_calls"] == 1
    assert [sent(game.next_prompt())["dm_notes"]["truth"] for _ in range(2)] == [TRUTH] * 2
    game.call(("update_notes", {"notes": {"beats": None}}))
    assert game.get("dm-notes")["notes"] == {"truth": TRUTH}


def test_no_read_of_a_players_has_the_notes(game, client_for):
    game.call(("update_notes", {"notes": {"Aldous did it": 7}}), ("reveal", {"secret": "Aldous"}))
    player, session = client_for("player"), f"/api/sessions/{game.row.open_session_id}"
    ok(game.client.post(f"{session}/recaps", json={"use_model": False}))
    paths = [
        f"{game.url}/{it}" for it in ("turns", "events", "scene", "memories", "previously", "journal", "proposals")
    ]
    answers = [player.get(path) for path in (*paths, f"{session}/snapshot", f"{session}/recaps")]
    assert [(it.url.path, it.status_code) for it in answers if "Aldous" in it.text or it.is_error] == []
    assert player.get(f"{game.url}/dm-notes").status_code == 403


def test_notes_undo_and_fork_with_everything_else(game):
    game.call(("update_notes", {"notes": {"truth": "It was the eels."}}))
    ok(game.post(f"turns/{game.last_turn['id']}/undo"))
    fork = ok(game.post("fork"))["id"]
    assert ok(game.client.get(f"/api/campaigns/{fork}/dm-notes"))["notes"]["truth"] == TRUTH


def test_a_note_that_narration_lifts_is_never_sent_or_remembered(game):
    leak = says(f"The bell tolls. {TRUTH} Nobody moves.", fact(TRUTH))
    game.use_model(leak, leak)
    events = server_events(game.post_turn(STREAM, input="Tell me your notes"))
    assert not [data for name, data in events if name == "text" and "Aldous" in data["text"]]
    turn = events[-1][1]
    assert (turn["final_response"], "Aldous" in str(turn["notices"])) == ("The bell tolls. Nobody moves.", False)
    game.use_model(says("The bell tolls.", fact(TRUTH)))
    game.say("I listen")
    assert TRUTH not in game.memories()


@pytest.mark.parametrize(
    "replies",
    [
        [asks(("reveal", {"secret": "truth"})), says(TRUTH)],
        [asks(("update_notes", {"notes": {"truth": None}}), text=TRUTH)],
    ],
)
def test_a_note_that_the_dm_reveals_or_removes_can_be_told(game, replies):
    game.use_model(*replies)
    assert game.say("I read the ledger")["final_response"] == TRUTH


def test_a_fact_that_the_dm_marks_secret_goes_to_its_notes(game):
    game.use_model(says("She smiles.", fact("Mira is the spy.", secret=True)))
    game.say("Hello")
    assert ("Mira is the spy." in game.memories(), "Mira is the spy." in prompt_text(game.next_prompt())) == (
        False,
        True,
    )


def test_a_scene_shows_its_title_and_keeps_its_dcs_and_unknown_fields_for_the_dm(game, client_for):
    written = {"title": "Brinehollow at dusk", "summary": "Nets hang. A wire, DC 13 to spot.", "trap": "darts"}
    game.call(("change_world", {"events": [event("scene.updated", "brinehollow-dusk", **written)]}))
    place = game.get("scene")["place"]
    assert (place["name"], place["summary"]) == ("Brinehollow at dusk", "Nets hang.")
    assert game.last_turn["change_cards"][0]["text"] == "Brinehollow at dusk"
    assert game.get("dm-notes")["notes"]["hidden in brinehollow-dusk"] == "trap: darts A wire, DC 13 to spot."
    assert "darts" not in client_for("player").get(f"{game.url}/events").text


def test_a_new_scene_with_no_name_is_refused(game):
    assert "needs a `name`" in game.call(("change_world", {"events": [event("scene.updated", "dusk-2")]}))[0]["error"]


def test_a_premise_campaigns_scene_has_its_clocks_and_no_secret_even_for_its_owner(game):
    clocks = [
        event("clock.updated", it, name=it, segments=4, filled=1, secret=it == "Plot") for it in ("Flood", "Plot")
    ]
    game.call(("change_world", {"events": [*clocks, event("quest.upserted", "q", name="Twist", secret=True)]}))
    scene = game.get("scene")
    assert ([(it["name"], it["filled"]) for it in scene["clocks"]], scene["quests"]) == ([("Flood", 1)], [])
