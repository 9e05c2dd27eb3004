"""The retrieval policy, on the fake index and on real Mem0."""

import pytest
from sqlalchemy import update

from lanthorn.dm.freeform.token_budget import tokens_in
from lanthorn.dm.memory.retrieval import MEMORY_TOKENS, MOST_MEMORIES
from lanthorn.memory.boundary import Tags
from lanthorn.memory.mem0 import Mem0Memory
from lanthorn.storage.core.schema import memories
from tests.support.driver import Game, fact, says, sent
from tests.support.fakes.embedder import HashingEmbedder
from tests.support.story import Story, event, ok, refusal

pytestmark = pytest.mark.integration


@pytest.fixture(params=["fake", "mem0"])
def index(request, runtime, tmp_path):
    if request.param == "mem0":
        runtime.recall.index = Mem0Memory(tmp_path / "memory", HashingEmbedder())
    return runtime.recall.index


def tell(game, *facts, **body):
    game.use_model(says("So it is.", *facts))
    return ok(game.post_turn(input="Go on", **body))


def recalled(game, typed):
    model = game.use_model(says("So it is."))
    game.say(typed)
    return sent(model.requests[0]).get("memories", [])


def indexed(index, game, query, **tags):
    return {candidate.memory_id for candidate in index.search(game.id, query, Tags(**tags), 100)}


def test_each_filter_narrows_the_index_and_the_answer(index, demo):
    demo_story = Story(demo.client, demo.id)
    wizard = ok(demo.client.post(f"{demo.url}/characters", json={"class_id": "wizard"}))["id"]
    rows = [("dawn", "mill", "jory", "Mira"), ("dusk", "mill", wizard, "Mira"), ("dusk", "ford", "jory", "Odo")]
    for number, (scene, place, hero, person) in enumerate(rows):
        demo_story.record(event("scene.updated", scene, location_id=place))
        tell(demo, fact(f"heron {number}", subject=person), character_ids=[hero])
    expected = [
        ({}, "012"),
        ({"scene_id": "dusk"}, "12"),
        ({"location_id": "mill"}, "01"),
        ({"character_id": "jory"}, "02"),
        ({"npc_id": "odo"}, "2"),
        ({"scene_id": "dusk", "npc_id": "mira"}, "1"),
        ({"scene_id": "dawn", "npc_id": "odo"}, ""),
    ]
    for tags, numbers in expected:
        found = demo.get("memories", query="heron", **tags)["items"]
        assert sorted(memory["text"] for memory in found) == [f"heron {number}" for number in numbers]
        assert indexed(index, demo, "heron", **tags) == {memory["id"] for memory in found}


def test_two_campaigns_with_an_npc_of_the_same_name_never_bleed(index, blank, client, runtime):
    other = Game(client, runtime, Story.new(client).campaign_id)
    tell(blank, fact("Mira keeps the inn.", aspect="trade"))
    tell(other, fact("Mira robs the coaches.", aspect="trade"))
    ok(client.post(f"{other.url}/memories/rebuild"))
    for game, own in ((blank, "Mira keeps the inn."), (other, "Mira robs the coaches.")):
        assert [memory["text"] for memory in recalled(game, "Is it Mira of the inn or the coaches?")] == [own]
        assert len(indexed(index, game, "the")) == 1
    assert (indexed(index, blank, "robs coaches"), indexed(index, other, "keeps inn")) == (set(), set())


def test_a_rebuild_mends_the_table_and_the_index_from_the_log(index, blank):
    tell(blank, fact("Mira is home.", aspect="where"))
    tell(blank, fact("Mira is jailed.", aspect="where"))
    undone = tell(blank, fact("Mira is free.", aspect="where"))
    ok(blank.client.post(f"{blank.url}/rewind", json={"before_turn": undone["id"]}))
    (true,) = blank.get("memories")["items"]
    index.delete(blank.id, true["id"])
    index.put(blank.id, "stray", "Mira is a goose.", Tags())
    with blank.runtime.database.write() as connection:
        connection.execute(update(memories).filter_by(id=true["id"]).values(status="rewound"))
    assert ok(blank.client.post(f"{blank.url}/memories/rebuild")) == {"indexed": 1, "repaired": 1}
    assert (indexed(index, blank, "is"), blank.get("memories")["items"]) == ({true["id"]}, [true])


def test_a_rebuild_with_no_index_says_why(blank):
    blank.runtime.recall.index = None
    refused = blank.client.post(f"{blank.url}/memories/rebuild")
    assert (refusal(refused)[0], "embedding model" in refused.json()["detail"]) == (503, True)


def test_the_index_catches_up_after_a_crash_between_the_commit_and_its_update(index, blank, monkeypatch):
    with monkeypatch.context() as crashed:
        crashed.setattr(blank.runtime, "index_memories", lambda *_: False)
        for batch in "ab":
            tell(blank, *(fact(f"heron {batch}{number}") for number in range(20)))
    assert (indexed(index, blank, "heron"), len(blank.memories(query="heron"))) == (set(), 40)
    while blank.runtime.index_memories(blank.id):
        pass
    assert len(indexed(index, blank, "heron")) == 40


@pytest.mark.parametrize("padding", [0, 150])
def test_a_prompt_has_pinned_facts_first_and_keeps_to_its_count_and_tokens(demo, padding):
    for subject, kind in (("Mira", "npc"), ("The marsh", "fact"), ("An oath", "promise")):
        tell(demo, *(fact(f"{subject} {n} heron{' mud' * padding}", subject=subject, kind=kind) for n in range(15)))
    pinned = [memory["id"] for memory in demo.get("memories", kind="fact")["items"][-10:]]
    for memory_id in pinned:
        ok(demo.client.patch(f"{demo.url}/memories/{memory_id}", json={"pinned": True}))
    given = recalled(demo, "Has Mira seen a heron?")
    assert len(given) <= MOST_MEMORIES
    assert MEMORY_TOKENS / 5 < sum(map(tokens_in, given)) <= MEMORY_TOKENS
    assert given[0]["id"] in pinned
    assert any(memory["text"].startswith("Mira") for memory in given)


def test_an_old_fact_about_someone_is_found_behind_many_newer_ones(blank):
    tell(blank, fact("Mira fears wolves."))
    tell(blank, *(fact(f"Mira sold eel {number}.") for number in range(20)))
    assert recalled(blank, "I ask Mira about wolves")[0]["text"] == "Mira fears wolves."


def test_someone_long_unmentioned_is_still_known_by_name(blank):
    tell(blank, fact("She fears wolves.", subject="Orla Crake"))
    for batch in "abc":
        tell(blank, *(fact(f"Mira sold eel {batch}{number}.") for number in range(15)))
    assert recalled(blank, "What scares Orla Crake?")[0]["text"] == "She fears wolves."
