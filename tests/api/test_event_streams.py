import json
from contextlib import ExitStack

import httpx2
import pytest

from lanthorn.operations.core.access import revoke_token
from tests.support.story import event, npc

pytestmark = pytest.mark.integration


def messages(response):
    fields = {}
    for line in response.iter_lines():
        if line:
            name, _, value = line.partition(": ")
            fields[name] = value
        elif "data" in fields:
            yield fields.get("event") or int(fields["id"]), json.loads(fields["data"])
            fields = {}


@pytest.fixture
def follow(address, client):
    with ExitStack() as stack:
        http = stack.enter_context(httpx2.Client(base_url=address, trust_env=False, timeout=10))

        def open_(url, by=client, **headers):
            headers |= {"Authorization": by.headers["Authorization"], "Accept": "text/event-stream"}
            return messages(stack.enter_context(http.stream("GET", url, headers=headers)).raise_for_status())

        yield open_


def test_a_follower_catches_up_and_then_hears_each_event_until_the_session_ends(story, follow):
    story.record(npc(), npc("tam"), npc("pip"))
    session, campaign = follow(f"{story.url}/events?limit=2"), follow(f"{story.campaign}/events?after=3")
    assert [next(session)[0] for _ in range(3)] == [1, 2, 3]
    live = story.record(npc(name="Mira\n\ndata: no"))["committed_events"][0]
    assert next(session) == next(campaign) == (4, live)
    story.next_session()
    story.record(npc())
    assert (list(session), next(campaign)[0]) == ([("ended", {})], 5)


def test_last_event_id_resumes_a_filtered_stream_with_nothing_skipped(story, follow):
    story.record(npc(), npc(), event("note.added", "n"), npc(), npc())
    resumed = follow(f"{story.url}/events?event_type=npc.upserted&offset=1", **{"Last-Event-ID": "2"})
    assert [next(resumed)[0] for _ in range(2)] == [4, 5]


def test_a_malformed_last_event_id_is_named(story):
    refused = story.client.get(f"{story.url}/events", headers={"Accept": "text/event-stream", "Last-Event-ID": "x"})
    assert (refused.status_code, refused.json()["detail"].split(":")[0]) == (422, "Last-Event-ID")


def test_a_player_hears_no_secret_and_is_cut_off_when_revoked(story, follow, client_for, runtime):
    player = client_for("player")
    stream = follow(f"{story.url}/events", player)
    story.record(npc(secret=True), npc(name="Still secret"), npc("tam"))
    assert next(stream)[0] == 3
    revoke_token(runtime, player.headers["Authorization"].removeprefix("Bearer "))
    story.record(npc("pip"))
    assert [(name, data["code"]) for name, data in stream] == [("error", "unauthenticated")]
