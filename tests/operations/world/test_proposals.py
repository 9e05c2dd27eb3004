from dataclasses import replace

import pytest

from lanthorn.errors import ForbiddenError
from lanthorn.operations.core.access import owner
from lanthorn.operations.world.story import Approval, NewEvents, apply_proposal, record_events
from tests.support.story import Story, event, npc, ok, refusal

pytestmark = pytest.mark.integration

ROPE = event("inventory.item.upserted", "rope")


def allow(story, version=1, **settings):
    return story.client.put(f"{story.campaign}/authority-settings", json={"expected_version": version, **settings})


@pytest.fixture
def over_mcp(runtime, story):
    """Records an NPC as the owner's MCP client."""
    caller = replace(owner(runtime), source="mcp")

    def record(key, **more):
        request = NewEvents(expected_last_event_sequence=story.sequence, events=[npc()], **more)
        return record_events(runtime, replace(caller, idempotency_key=key), story.id, request)

    record.caller = replace(caller, idempotency_key="review")
    return record


@pytest.mark.parametrize("source", ["model", "import"])
def test_by_default_a_program_only_proposes(story, source):
    answer = story.record(npc(), source_type=source)
    assert (answer["committed_events"], answer["last_event_sequence"], story.state["npcs"]) == ([], 0, {})
    assert (answer["proposal"]["status"], answer["proposal"]["source_type"]) == ("pending", source)


@pytest.mark.parametrize("source", ["system", "mcp"])
def test_a_rest_caller_cannot_claim_another_faces_source(story, source):
    assert refusal(story.post(npc(), source_type=source)) == (403, "source_not_allowed")


def test_a_solo_campaign_lets_the_model_commit_all_but_items(client):
    story = Story.new(client, solo=True)
    assert story.propose(npc(), source_type="model") is None
    assert len(story.propose(npc("tam"), ROPE, source_type="model")["events"]) == 2
    assert story.propose(npc("tam"), source_type="import")
    assert list(story.state["npcs"]) == ["mira"]


def test_the_settings_let_each_source_commit(story, over_mcp):
    assert over_mcp("a").proposal.source_type == "mcp"
    types = ["inventory.item.upserted"]
    settings = {"model_auto_commit": True, "mcp_auto_commit": True, "import_auto_commit": True}
    saved = ok(allow(story, model_auto_commit_event_types=types, **settings))
    assert saved == ok(story.client.get(f"{story.campaign}/authority-settings"))
    assert [over_mcp("b").proposal, story.propose(npc()), story.propose(ROPE, source_type="model")] == [None] * 3
    assert story.propose(npc(), source_type="model")
    assert refusal(allow(story)) == (409, "stale_version")
    ok(allow(story, 2, model_auto_commit_event_types=types))
    assert story.propose(ROPE, source_type="model")


def test_applying_shows_before_and_after_and_records_the_reviewer(story, client_for):
    story.record(npc(name="Mira"))
    proposal = story.propose(npc(status="ill"), source_type="model")
    before = {"npc_id": "mira", "name": "Mira"}
    after = before | {"status": "ill"}
    assert proposal["changes"] == [{"section": "npcs", "entry_id": "mira", "before": before, "after": after}]
    ada = client_for(user="Ada", campaign_id=story.campaign_id)
    answer = ok(story.review(proposal, "apply", ada, review_notes="Fine"))
    stored = story.get(f"proposals/{proposal['id']}")
    assert (answer["reviewed"], answer["proposal"], story.state["npcs"]["mira"]) == (stored, None, after)
    assert [stored[field] for field in ("status", "reviewed_by", "review_notes")] == ["applied", "Ada", "Fine"]
    assert (stored["committed_sequences"], answer["committed_events"][0]["source_type"]) == ([2], "model")


def test_an_edit_commits_in_place_of_the_original_which_is_kept(story):
    proposal = story.propose(npc(name="Myra"))
    assert story.review(proposal, "apply", events=[npc(name=1)]).status_code == 422
    reviewed = ok(story.review(proposal, "apply", events=[npc(name="Mira")]))["reviewed"]
    assert (reviewed["original_events"], story.state["npcs"]["mira"]["name"]) == ([npc(name="Myra")], "Mira")


@pytest.mark.parametrize(("verdict", "status", "events"), [("apply", "applied", 1), ("reject", "rejected", 0)])
def test_a_review_is_final_though_it_can_be_retried(story, verdict, status, events):
    proposal = story.propose(npc())
    first, again = (ok(story.review(proposal, verdict, key="k", expected_last_event_sequence=0)) for _ in range(2))
    assert (first, story.status_of(proposal), story.sequence) == (again, status, events)
    assert {refusal(story.review(proposal, each)) for each in ("apply", "reject")} == {(409, "proposal_reviewed")}


def test_a_proposal_conflicts_only_when_what_it_touches_has_changed(story):
    untouched, touched = story.propose(npc("tam")), story.propose(npc(name="Myra"))
    story.record(npc(name="Mira"))
    assert [found["id"] for found in story.get("proposals", status="conflicted")["items"]] == [touched["id"]]
    assert refusal(story.review(touched, "apply")) == (409, "proposal_conflicted")
    assert refusal(story.review(untouched, "apply", expected_last_event_sequence=0)) == (409, "stale_event_sequence")
    ok(story.review(untouched, "apply"))
    assert ok(story.review(touched, "reject", review_notes="Late"))["proposal"]["status"] == "rejected"
    assert story.get("proposals", status=["pending", "conflicted"])["total"] == 0


def test_a_number_that_becomes_a_boolean_is_a_change(story):
    story.record(npc(debts=[1]))
    overtaken, edited = story.propose(npc(status="ill")), story.propose(npc("tam", armed=0))
    story.record(npc(debts=[True]))
    assert story.status_of(overtaken) == "conflicted"
    assert ok(story.review(edited, "apply", events=[npc("tam", armed=False)]))["reviewed"]["original_events"]


def test_a_proposed_scene_conflicts_with_any_other_new_scene(story):
    proposal = story.propose(event("scene.updated", "inn"))
    story.record(event("scene.updated", "road"))
    assert story.status_of(proposal) == "conflicted"


def test_a_proposal_from_an_ended_session_commits_into_the_open_one(story):
    proposal = story.propose(npc())
    story.next_session()
    assert story.review(proposal | {"session_id": story.id}, "apply").status_code == 404
    assert ok(story.review(proposal, "apply"))["committed_events"][0]["session_id"] == story.id


def test_an_mcp_caller_cannot_raise_its_source_or_approve_its_own_work(story, runtime, over_mcp):
    own, imported = over_mcp("a").proposal.id, story.propose(npc("tam"))["id"]
    with pytest.raises(ForbiddenError, match="source_type"):
        over_mcp("b", source_type="user")
    for proposal_id, edit in ((own, None), (imported, [ROPE])):
        approval = Approval(expected_last_event_sequence=0, events=edit)
        with pytest.raises(ForbiddenError, match="its own"):
            apply_proposal(runtime, over_mcp.caller, story.id, proposal_id, approval)
    assert story.sequence == 0


@pytest.mark.parametrize("verdict", ["apply", "reject"])
def test_neither_proposing_nor_reviewing_reads_the_state_without_the_scope_for_it(story, client_for, verdict):
    story.record(npc(summary="Keeps the inn"))
    blind = client_for(scopes=["rpg.sessions.manage", "rpg.proposals.review"])
    proposal = story.propose(npc(status="ill"), by=blind)
    assert "Keeps the inn" not in str([proposal, ok(story.review(proposal, verdict, blind))])
