import hashlib
import json

import pytest

from tests.support.story import KINDS, Story, event, keyed, npc, ok, refusal, removal

pytestmark = pytest.mark.integration


def sequences(page):
    return [logged["sequence"] for logged in page["items"]]


def test_every_kind_merges_into_its_section_and_can_be_removed(story):
    empty = story.get("snapshot")
    assert [empty["state"][section] for section, _ in KINDS.values()] == [{}] * 12
    story.record(*(event(kind, "x", name="One", extra={"kept": [1, None]}) for kind in KINDS))
    story.record(*(event(kind, "x", name="Two") for kind in KINDS))
    state = story.state
    for section, id_field in KINDS.values():
        entry = {id_field: "x", "name": "Two", "extra": {"kept": [1, None]}}
        assert state[section] == (entry if section == "scene" else {"x": entry})
    story.record(*(removal(kind, "x") for kind in KINDS))
    assert story.get("snapshot")["state_hash"] == empty["state_hash"]


def test_a_new_scene_id_replaces_the_scene(story):
    story.record(event("scene.updated", "inn", name="Inn"), event("scene.updated", "road"))
    assert story.state["scene"] == {"scene_id": "road"}
    assert story.post(removal("scene.updated", "inn")).status_code == 422


def test_a_ruling_is_resolved_only_once_it_exists(story):
    resolved = {"event_type": "ruling.resolved", "event_payload": {"ruling_id": "r"}}
    assert "ruling_id" in story.post(resolved).json()["detail"]
    story.record(event("ruling.added", "r", text="Rope holds"), resolved)
    assert story.state["rulings"]["r"] == {"ruling_id": "r", "text": "Rope holds", "status": "resolved"}


@pytest.mark.parametrize("source", ["user", "model"])
def test_one_bad_event_refuses_its_whole_batch(story, source):
    refused = story.post(npc(), removal("quest.upserted", "absent"), source_type=source)
    assert (refused.status_code, refused.json()["detail"].split(":")[0]) == (422, "events.1.event_payload.quest_id")
    assert (story.sequence, story.state["npcs"], story.get("proposals")["total"]) == (0, {}, 0)


def test_a_sequence_that_is_behind_or_ahead_is_stale(story):
    story.record(npc())
    answers = {refusal(story.post(npc(), expected_last_event_sequence=expected)) for expected in (0, 2)}
    assert (answers, story.sequence) == ({(409, "stale_event_sequence")}, 1)


def test_a_recorded_roll_stays_possible_when_it_is_changed(story):
    assert story.post(event("roll.recorded", "r", expression="1d20", total=21)).status_code == 422
    story.record(event("roll.recorded", "r", expression="1d20", total=20))
    for change in ({"expression": "1d4"}, {"total": 99}):
        assert story.post(event("roll.recorded", "r", **change)).status_code == 422
    story.record(event("roll.recorded", "r", expression="1d4", total=3), event("roll.recorded", "r", name="Luck"))
    assert story.state["rolls"]["r"]["total"] == 3


def test_a_cursor_reads_each_event_once(story):
    story.record(*(npc(f"n{number}") for number in range(5)))
    pages = [story.get("events", limit=2)]
    while pages[-1]["has_more"]:
        pages.append(story.get("events", limit=2, after=pages[-1]["next_cursor"]))
    assert [sequences(page) for page in pages] == [[1, 2], [3, 4], [5]]
    assert story.get("events", after=5)["next_cursor"] == 5


def test_events_are_filtered_by_type_source_and_session(client):
    story = Story.new(client, solo=True)
    story.record(npc(), event("note.added", "n"), event("clock.updated", "c"))
    story.record(npc(), source_type="model")
    assert sequences(story.get("events", event_type=["npc.upserted", "note.added"])) == [1, 2, 4]
    assert sequences(story.get("events", event_type="npc.upserted", source_type="model")) == [4]
    story.next_session()
    story.record(npc())
    assert sequences(story.get("events")) == [5]
    assert sequences(ok(client.get(f"{story.campaign}/events?after=3"))) == [4, 5]


def test_a_key_is_matched_on_the_canonical_request_after_a_restart_and_before_staleness(story, open_runtime):
    first = story.record(npc(name="Mira", age=40), key="k")
    story.record(npc("tam"))
    story.client.app.state.runtime = open_runtime()
    reordered = {
        "source_type": None,
        "events": [{"event_payload": {"age": 40, "name": "Mira", "npc_id": "mira"}, "event_type": "npc.upserted"}],
        "expected_last_event_sequence": 0,
    }
    headers = keyed("k") | {"Content-Type": "application/json"}
    assert (
        ok(story.client.post(f"{story.url}/events", content=json.dumps(reordered, indent=3), headers=headers)) == first
    )
    other = story.post(npc(name="Mira", age=41), key="k", expected_last_event_sequence=0)
    assert (refusal(other), story.sequence) == ((409, "idempotency_key_conflict"), 2)


def test_a_key_belongs_to_one_user_and_one_route(story, client_for):
    story.record(npc(), key="k")
    story.record(npc("tam"), key="k", by=client_for(user="Ada", campaign_id=story.campaign_id))
    story.next_session()
    assert story.record(npc("pip"), key="k")["last_event_sequence"] == 3


def test_a_refusal_does_not_spend_its_key(story):
    assert story.post(npc(), key="k", expected_last_event_sequence=9).status_code == 409
    assert story.post(npc(), key="k").status_code == 200


def test_events_and_reviews_need_a_key(story):
    review, body = f"proposals/{story.propose(npc())['id']}", {"expected_last_event_sequence": 0}
    asked = {"events": body | {"events": [npc()]}, f"{review}/apply": body, f"{review}/reject": body}
    answers = {refusal(story.client.post(f"{story.url}/{path}", json=sent)) for path, sent in asked.items()}
    assert answers == {(422, "idempotency_key_required")}


def test_the_hash_is_of_canonical_json_and_is_the_same_in_another_campaign(story, client):
    twin = Story.new(client)
    story.record(npc(name="Mírá", age=4), npc("tam"))
    twin.record(npc("tam"), npc(age=4, name="Mírá"))
    canonical = json.dumps(story.state, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    hashes = {each.get("snapshot")["state_hash"] for each in (story, twin)}
    assert hashes == {hashlib.sha256(canonical.encode()).hexdigest()}


def test_an_ended_session_keeps_the_snapshot_that_it_ended_with(story):
    story.record(npc())
    ended, then = story.url, story.get("snapshot")
    story.next_session()
    story.record(npc("tam"))
    assert ok(story.client.get(f"{ended}/snapshot")) == then == story.get("snapshot", sequence=1)
    assert story.client.get(f"{ended}/snapshot?sequence=2").json()["detail"].startswith("sequence")


def test_a_fight_rebuilds_to_the_same_snapshot(demo, demo_story):
    demo.start_the_fight()
    assert demo_story.get("snapshot") == demo_story.get("snapshot", rebuild=True)
    assert demo_story.state["encounter"]


def test_a_game_can_be_played_on_whatever_a_bot_has_recorded(demo, demo_story):
    odd = {"pronoun": ["she"], "description": 7, "location": [], "id": {}}
    demo_story.record(*(event(kind, "x", **odd) for kind in KINDS))
    assert demo.get("scene")["place"]["name"] == "x"
    assert {demo.say(text)["status"] for text in ("look", "talk to her", "/note The tide is out")} == {"completed"}
    assert demo_story.context(query="x").status_code == 200
