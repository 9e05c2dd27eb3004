import json

import pytest

from lanthorn import limits
from tests.support.story import keyed, npc

pytestmark = pytest.mark.integration

HUGE = 10**30


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


def batch(*events, **more):
    return {"expected_last_event_sequence": 0, "events": events, **more}


def send(story, path, body):
    content = body if isinstance(body, str) else json.dumps(body)
    headers = keyed() | {"Content-Type": "application/json"}
    return story.client.post(path.format(s=story.url, c=story.campaign), content=content, headers=headers)


BAD_EVENTS = [
    (npc(age=float("nan")), "event_payload.age"),
    (npc(ages=[float("-inf")]), "event_payload.ages.0"),
    (npc(age=HUGE), "event_payload.age"),
    (npc(name="\ud800"), "event_payload.name"),
    (npc(more={"a": "\0"}), "event_payload.more.a"),
    (npc(**{"\udc00": 1}), "event_payload"),
    (npc(more={"\0": 1}), "event_payload.more"),
    *((npc(bad), "event_payload.npc_id") for bad in ("", " a", "a\nb", "a" * 201, 7, None, ["a"])),
    *((npc(**{field: 1}), f"event_payload.{field}") for field in ("name", "summary", "text", "status", "secret")),
    (npc(deep=nested(limits.PAYLOAD_DEPTH)), "event_payload"),
    (npc(deep=nested(500)), "event_payload"),
    (npc() | {"event_payload": []}, "event_payload"),
    (npc() | {"mood": 1}, "mood"),
    *((npc() | {"event_type": bad}, "event_type") for bad in ("npc.eaten", "timeline.rewound", "\ud800", 1)),
    ({"event_type": "scene.updated", "event_payload": {"scene_id": "a", "location_id": 7}}, "location_id"),
]
BAD_BODIES = [
    *(("{s}/events", batch(npc("fine"), bad), named) for bad, named in BAD_EVENTS),
    ("{s}/events", batch(), "events"),
    ("{s}/events", batch(*[npc()] * 21), "events"),
    ("{s}/events", batch(npc(), source_type="god"), "source_type"),
    *(("{s}/events", batch(npc(), expected_last_event_sequence=n), "expected_last") for n in (HUGE, -1, "0", False)),
    ("{s}/events", json.dumps(batch(npc(age=1))).replace("1", "1" * 5000), "number"),
    ("{s}/events", batch(npc(), **{"\ud800": 1}), ""),
    ("{s}/checks", {"check_label": "a", "modifier": HUGE}, "modifier"),
    ("{s}/checks", {"check_label": "a", "target": float("nan")}, "target"),
    ("{s}/checks", {"check_label": "\0"}, "check_label"),
    ("{s}/checks", {"check_label": "a", "faces": [HUGE]}, "faces"),
    ("{s}/checks", {"check_label": "a", "actor_id": "nobody", "ability": "str"}, "actor_id"),
    ("{s}/context", {"query": "\ud800"}, "query"),
    ("{s}/proposals/x/reject", {"review_notes": "\0"}, "review_notes"),
    ("{c}/rewind", {"to_sequence": HUGE}, "to_sequence"),
    ("{c}/rewind", {"before_turn": HUGE}, "before_turn"),
    ("{c}/rewind", {"before_turn": "\ud800"}, "before_turn"),
]


def test_a_bad_body_is_refused_by_its_field_and_changes_nothing(story):
    answers = [(named, send(story, path, body)) for path, body, named in BAD_BODIES]
    assert [(named, got.text) for named, got in answers if got.status_code != 422 or named not in got.text] == []
    assert (story.sequence, story.get("proposals")["total"]) == (0, 0)


def test_a_payload_may_reach_its_limits_but_not_pass_them(story):
    room = limits.PAYLOAD_BYTES - len('{"npc_id":"mira","text":""}')
    refused = send(story, "{s}/events", batch(npc(text="a" * (room - 1) + "é")))
    assert (refused.status_code, "event_payload" in refused.text, story.sequence) == (413, True, 0)
    largest = [npc(text="a" * room), *[npc(deep=nested(limits.PAYLOAD_DEPTH - 1))] * 19]
    assert story.review(story.propose(*largest), "apply").json()["last_event_sequence"] == 20


@pytest.mark.parametrize("query", [f"after={HUGE}", f"offset={HUGE}", "limit=nan", "event_type=%00", "colour=red"])
def test_a_bad_query_is_refused_by_its_field(story, query):
    refused = story.client.get(f"{story.url}/events?{query}")
    assert (refused.status_code, query.partition("=")[0] in refused.json()["detail"]) == (422, True)


def test_a_malformed_id_is_simply_absent(story):
    parents = ("/api/campaigns", "/api/sessions", f"{story.url}/proposals", f"{story.campaign}/turns")
    ids = ("%00", "%ED%A0%80", "%FF", "x" * 5000, str(HUGE))
    assert {story.client.get(f"{parent}/{bad}").status_code for parent in parents for bad in ids} == {404}


@pytest.mark.parametrize(
    ("events", "detail"),
    [
        ([npc(name=1)], "events.0: event_payload.name must be text."),
        ([], "events: must not be empty."),
        ("npc", "events: must be a list."),
    ],
)
def test_a_refused_batch_is_told_only_what_is_wrong_with_it(story, events, detail):
    assert send(story, "{s}/events", batch() | {"events": events}).json()["detail"] == detail


def test_a_bad_header_is_named_once(story):
    assert story.post(npc(), key="k" * 1000).json()["detail"].count("idempotency-key") == 1


def test_json_sent_as_a_form_is_told_to_set_its_content_type(story):
    as_curl_does = {"Content-Type": "application/x-www-form-urlencoded"}
    refused = story.client.post(f"{story.url}/checks", content='{"check_label": "Climb"}', headers=as_curl_does)
    assert (refused.status_code, refused.json()["detail"].startswith("Content-Type:")) == (422, True)


def test_a_mistyped_event_filter_is_refused_but_the_engines_types_are_not(story):
    refused = story.client.get(f"{story.url}/events?event_type=npc.upsert")
    assert (refused.status_code, "'npc.upsert'" in refused.json()["detail"]) == (422, True)
    story.record(npc())
    story.rewind(to_sequence=0)
    assert story.get("events", event_type="timeline.rewound")["total"] == 1
