"""What waits for review, or was turned down, is the game master's."""

import pytest

from tests.support.driver import fact, says
from tests.support.story import Story, npc, ok

pytestmark = pytest.mark.integration

HOARD = ("grant", {"copper": 5_000_000, "reason": "A dragon's hoard."})


def test_a_player_sees_only_applied_proposals_and_no_review_notes(story, client_for):
    player = client_for("player", user="Ada", campaign_id=story.campaign_id)
    pending, rejected, applied, conflicted = (story.propose(npc(it)) for it in ("heir", "ghost", "odo", "odo"))
    ok(story.review(rejected, "reject", review_notes="Too soon."))
    ok(story.review(applied, "apply", review_notes="He is the mayor's man."))

    page = story.get("proposals", player)

    assert (page["total"], [(it["id"], it["review_notes"]) for it in page["items"]]) == (1, [(applied["id"], None)])
    for proposal in (pending, rejected, conflicted):
        assert player.get(f"{story.url}/proposals/{proposal['id']}").status_code == 404
    assert [it["status"] for it in story.get("proposals")["items"]] == ["pending", "rejected", "applied", "conflicted"]


def test_a_solo_player_sees_a_reward_past_the_bounds_wait_and_be_declined(solo, client_for):
    game = solo("fighter", premise="A toll bridge.")
    story, player = Story(game.client, game.id), client_for("player", user="Ada", campaign_id=game.id)
    game.call(HOARD)
    story.propose(npc("heir"))

    [reward] = story.get("proposals", player)["items"]
    assert (reward["status"], game.last_turn["change_cards"][0]["proposal_id"]) == ("pending", reward["id"])
    ok(story.review(reward, "reject", review_notes="Too much."))
    assert [(it["status"], it["review_notes"]) for it in story.get("proposals", player)["items"]] == [
        ("rejected", None)
    ]


def test_a_reward_that_waits_for_a_human_game_master_is_in_no_shared_turn(blank, client_for):
    player = client_for("player", user="Ada", campaign_id=blank.id)
    ok(blank.post("characters", class_id="fighter", seed=1, name="Jory"))
    blank.use_model({"tool_requests": [{"tool": HOARD[0], "arguments": HOARD[1]}]}, says("The cave is dark."))
    ok(blank.post_turn(input="What is in the cave?", share=True))

    assert blank.get("proposals")["total"] == 1
    assert ["hoard" in player.get(f"{blank.url}/{path}").text for path in ("turns", "proposals")] == [False, False]


def test_a_memory_that_waits_for_review_or_was_turned_down_is_kept_from_players(demo, client_for):
    player = client_for("player", user="Ada", campaign_id=demo.id)
    demo.use_model(says("Hm.", fact("Mira may be a wyvern.", confidence=0.5)))
    demo.say("Hello")

    def is_told():
        paths = (
            "memories?status=pending",
            "memories?status=inactive",
            "memories?status=any",
            "events?limit=1000",
            "turns",
        )
        return any("wyvern" in player.get(f"{demo.url}/{path}").text for path in paths)

    [memory] = demo.get("memories", status="pending")["items"]
    assert (is_told(), ok(player.get(f"{demo.url}/scene"))["memories_waiting"]) == (False, 0)
    ok(demo.client.patch(f"{demo.url}/memories/{memory['id']}", json={"active": False}))
    assert not is_told()
    ok(demo.client.patch(f"{demo.url}/memories/{memory['id']}", json={"active": True}))
    assert is_told()
