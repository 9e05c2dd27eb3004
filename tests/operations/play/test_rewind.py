import pytest

from tests.support.driver import fact, says
from tests.support.story import npc, ok, refusal

pytestmark = [pytest.mark.integration, pytest.mark.both_databases]


def abandoned(story):
    return [logged["sequence"] for logged in story.get("events")["items"] if logged["abandoned"]]


def test_a_rewind_is_one_event_and_can_itself_be_undone(story):
    story.record(npc(), npc("tam"), npc("pip"))
    hashes = [story.get("snapshot", sequence=sequence)["state_hash"] for sequence in range(4)]
    assert ok(story.rewind(to_sequence=1)) == {"to_sequence": 1, "last_event_sequence": 4}
    assert (story.get("snapshot")["state_hash"], abandoned(story)) == (hashes[1], [2, 3])
    story.record(npc("new"))
    ok(story.rewind(to_sequence=3))
    assert (story.get("snapshot")["state_hash"], abandoned(story)) == (hashes[3], [4, 5])


@pytest.mark.parametrize("named_by", ["id", "number"])
def test_a_turn_that_is_taken_back_stays_listed_and_flagged(demo, demo_story, named_by):
    demo.press("ask-causeway")
    before, turn = demo.get("scene"), demo.press("go:causeway")
    ok(demo_story.rewind(before_turn=turn[named_by]))
    assert (demo.get("scene"), demo.get("turns")["total"]) == (before, 1)
    assert [each["abandoned"] for each in demo.get("turns", include_abandoned=True)["items"]] == [False, True]
    ok(demo_story.rewind(to_sequence=turn["last_sequence"]))
    assert (demo.get("scene")["place"]["id"], demo.get("turns")["total"]) == ("causeway", 2)


def test_the_same_dice_fall_after_a_rewind(demo_story):
    start = demo_story.sequence
    first = [ok(demo_story.check())["total"] for _ in range(5)]
    ok(demo_story.rewind(to_sequence=start))
    assert [ok(demo_story.check())["total"] for _ in range(5)] == first
    assert len(set(first)) > 1


def test_memories_and_their_index_go_back_and_come_forward_again(demo, demo_story):
    def known():
        indexed = demo.runtime.recall.index._memories[demo.id].values()
        colours = {word for words, _ in indexed for word in words} & {"grey", "green"}
        return [text for text in demo.memories(query="parrot") if "parrot" in text], colours

    demo.use_model(*(says("Hm.", fact(f"The parrot is {colour}.", aspect="pet")) for colour in ("grey", "green")))
    first, second = demo.say("Hello"), demo.say("Again")
    ok(demo_story.rewind(before_turn=second["id"]))
    assert known() == (["The parrot is grey."], {"grey"})
    ok(demo_story.rewind(before_turn=first["id"]))
    assert (known(), demo.memories(status="inactive")) == (([], set()), [])
    ok(demo_story.rewind(to_sequence=second["last_sequence"]))
    assert known() == (["The parrot is green."], {"green"})


def test_only_proposals_made_after_the_target_conflict(story):
    early = story.propose(npc("early"))
    story.record(npc())
    late = story.propose(npc("late"))
    ok(story.rewind(to_sequence=0))
    assert (story.status_of(early), story.status_of(late)) == ("pending", "conflicted")
    assert refusal(story.review(late, "apply")) == (409, "proposal_conflicted")
    ok(story.rewind(to_sequence=1))
    assert story.status_of(late) == "pending"


def test_a_target_that_is_absent_or_inside_a_turn_is_refused(demo, demo_story):
    turn = demo.press("ask-lamp")
    targets = [{}, {"before_turn": 9}, {"before_turn": 1, "to_sequence": 0}, {"to_sequence": 999}]
    targets.append({"to_sequence": turn["first_sequence"]})
    assert [demo_story.rewind(**target).status_code for target in targets] == [422] * 5
    assert refusal(demo_story.rewind(to_sequence=0, expected_last_event_sequence=1)) == (409, "stale_event_sequence")
    assert demo_story.sequence == turn["last_sequence"]
