import pytest

from tests.support.story import Story, keyed, npc, ok, refusal

pytestmark = pytest.mark.integration


@pytest.mark.parametrize("resource", ["campaign", "url"])
def test_a_rename_or_a_deletion_needs_the_present_version(story, resource):
    client, url = story.client, getattr(story, resource)
    renamed = ok(client.patch(url, json={"expected_version": 1, "title": "Brine"}))
    assert (renamed["title"], renamed["version"]) == ("Brine", 2)
    assert refusal(client.patch(url, json={"expected_version": 1, "title": "Late"})) == (409, "stale_version")
    assert refusal(client.delete(url, params={"expected_version": 1})) == (409, "stale_version")
    assert ok(client.get(url)) == renamed
    assert client.delete(url, params={"expected_version": 2}).status_code == 204
    assert client.get(url).status_code == 404


def test_an_archived_campaign_is_unlisted_and_read_only_until_it_is_unarchived(story, client):
    story.record(npc())
    proposal = story.propose(npc("tam"))
    ok(client.patch(story.campaign, json={"expected_version": 1, "archived": True}))
    assert [ok(client.get(f"/api/campaigns?include_archived={flag}"))["total"] for flag in (False, True)] == [0, 1]
    writes = [
        story.post(npc()),
        story.check(),
        story.rewind(to_sequence=0),
        story.review(proposal, "apply"),
        client.post(f"{story.campaign}/sessions", json={"title": "Two"}),
        client.post(f"{story.campaign}/turns", json={"input": "Hello"}),
        client.delete(story.url),
    ]
    assert {refusal(write) for write in writes} == {(409, "campaign_archived")}
    assert "mira" in story.state["npcs"]
    ok(client.patch(story.campaign, json={"expected_version": 2, "archived": False}))
    assert story.record(npc())["last_event_sequence"] == 2


def test_archiving_the_open_session_ends_it(story, client):
    assert ok(client.patch(story.url, json={"expected_version": 1, "archived": True}))["ended_at"]
    assert {refusal(story.post(npc())), refusal(story.check())} == {(409, "session_ended")}
    listed = (client.get(f"{story.campaign}/sessions?include_archived={flag}") for flag in (False, True))
    assert [ok(page)["total"] for page in listed] == [0, 1]


def test_a_deleted_session_takes_its_proposals_and_leaves_its_events(story, client):
    story.record(npc())
    story.propose(npc("tam"))
    client.delete(story.url)
    story.next_session()
    assert list(story.state["npcs"]) == ["mira"]
    assert [ok(client.get(f"{story.campaign}/{part}"))["total"] for part in ("events", "proposals")] == [1, 0]


def test_a_deleted_campaign_takes_its_sessions_tokens_and_index_with_it(demo, demo_story, client, client_for):
    other, guest = Story.new(client), client_for("player", user="Ada", campaign_id=demo.id)
    demo.press("ask-lamp")
    assert any(demo.runtime.recall.index._memories[demo.id])
    assert [client.delete(demo.url, headers=keyed("gone")).status_code for _ in range(2)] == [204, 204]
    assert (client.get(demo_story.url).status_code, guest.get("/api/me").status_code) == (404, 401)
    assert not demo.runtime.recall.index._memories[demo.id]
    assert client.get(other.url).status_code == 200


def test_a_guest_game_master_cannot_delete_the_campaign(story, client_for):
    guest = client_for(user="Ada", campaign_id=story.campaign_id)
    assert refusal(guest.delete(story.campaign)) == (403, "not_owner")
