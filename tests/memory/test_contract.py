from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import fields

import pytest

from lanthorn.memory.boundary import Tags
from lanthorn.memory.mem0 import Mem0Memory
from lanthorn.storage.core.postgres import PostgresDatabase
from tests.support.fakes.embedder import HashingEmbedder
from tests.support.fakes.memory import InMemoryMemory

ANY = Tags()


@pytest.fixture(
    params=[
        pytest.param("fake", marks=pytest.mark.unit),
        pytest.param("mem0", marks=pytest.mark.integration),
        pytest.param("pgvector", marks=pytest.mark.integration),
    ]
)
def memory(request, tmp_path):
    with ExitStack() as stack:
        engine = None
        if request.param == "pgvector":
            engine = stack.enter_context(closing(PostgresDatabase(request.getfixturevalue("pgvector")))).postgres
        opened = InMemoryMemory() if request.param == "fake" else Mem0Memory(tmp_path, HashingEmbedder(), engine)
        yield stack.enter_context(closing(opened))


def found(memory, query, tags=ANY, campaign="vale", limit=50):
    return [candidate.memory_id for candidate in memory.search(campaign, query, tags, limit)]


def test_the_nearest_memory_comes_first_and_an_unlike_one_not_at_all(memory):
    memory.put("vale", "debt", "Mira owes the miller", ANY)
    memory.put("vale", "inn", "Mira keeps the inn", ANY)
    memory.put("vale", "wolves", "Wolves hunt at dusk", ANY)
    candidates = memory.search("vale", "Mira keeps the inn", ANY, 5)
    assert [(each.memory_id, each.score) for each in candidates] == [
        ("inn", pytest.approx(1)),
        ("debt", pytest.approx(0.5)),
    ]


def test_a_faint_likeness_is_still_found(memory):
    memory.put("vale", "long", "Mira " + " ".join(f"word{number}" for number in range(150)), ANY)
    assert found(memory, "Mira") == ["long"]


@pytest.mark.parametrize("limit", [-1, 0, 1, 25, 70])
def test_a_search_returns_as_many_as_asked_for(memory, limit):
    for number in range(80):
        memory.put("vale", f"m{number}", f"Rumour {number}", ANY)
    assert len(found(memory, "rumour", limit=limit)) == max(limit, 0)


@pytest.mark.parametrize("query", ["", " \n"])
def test_an_empty_query_finds_nothing(memory, query):
    memory.put("vale", "inn", "Mira keeps the inn", ANY)
    assert found(memory, query) == []


def test_campaigns_never_see_each_other_however_alike_their_ids(memory):
    campaigns = ["vale", "Vale", "vale ", " vale", "va le", "vale2", "val_", "%", "*", "", "v\u00e4le", "' OR 1=1 --"]
    for number, campaign in enumerate(campaigns):
        memory.put(campaign, f"m{number}", "Mira keeps the inn", ANY)
    for number, campaign in enumerate(campaigns):
        assert found(memory, "Mira", campaign=campaign) == [f"m{number}"]
    assert found(memory, "Mira", campaign="unknown") == []


def test_a_memory_id_is_local_to_its_campaign(memory):
    memory.put("vale", "m1", "Mira keeps the inn", ANY)
    memory.put("coast", "m1", "Mira sails", ANY)
    memory.delete("coast", "m1")
    memory.delete("*", "m1")
    memory.delete("vale", "*")
    assert (found(memory, "inn"), found(memory, "Mira", campaign="coast")) == (["m1"], [])


@pytest.mark.parametrize("name", [field.name for field in fields(Tags)])
def test_each_tag_narrows_a_search(memory, name):
    for value in ("one", "two", "*", "", None):
        memory.put("vale", f"is {value}", "Mira keeps the inn", Tags(**{name: value}))
    for value in ("one", "*", ""):
        assert found(memory, "Mira", Tags(**{name: value})) == [f"is {value}"]
    assert len(found(memory, "Mira")) == 5


def test_every_tag_that_is_set_must_match(memory):
    memory.put("vale", "both", "Mira", Tags(kind="npc", npc_id="mira", location_id="inn"))
    memory.put("vale", "one", "Mira", Tags(npc_id="mira", location_id="mill"))
    assert found(memory, "Mira", Tags(npc_id="mira", location_id="inn")) == ["both"]


def test_a_tagged_memory_is_found_behind_many_nearer_ones(memory):
    for number in range(100):
        memory.put("vale", f"m{number}", "Mira", ANY)
    memory.put("vale", "promise", "Mira was promised a lamp", Tags(kind="promise"))
    assert found(memory, "Mira", Tags(kind="promise"), limit=1) == ["promise"]


def test_putting_again_replaces_text_and_tags(memory):
    memory.put("vale", "m1", "Mira keeps the inn", Tags(location_id="inn"))
    assert found(memory, "inn") == ["m1"]
    for _ in range(2):
        memory.put("vale", "m1", "Mira fled north", Tags(kind="npc"))
    assert found(memory, "Mira") == found(memory, "north", Tags(kind="npc")) == ["m1"]
    assert found(memory, "inn") == found(memory, "Mira", Tags(location_id="inn")) == []


def test_a_deleted_memory_is_gone_until_it_is_put_back(memory):
    for name in ("Mira", "Odo", "Wren"):
        memory.put("vale", name, f"{name} lives here", Tags(npc_id=name))
    assert len(found(memory, "lives")) == 3
    for _ in range(2):
        memory.delete("vale", "Mira")
    assert sorted(found(memory, "lives")) == ["Odo", "Wren"]
    assert found(memory, "Wren", Tags(npc_id="Wren")) == ["Wren"]
    memory.put("vale", "Mira", "Mira is back", ANY)
    assert found(memory, "Mira") == ["Mira"]


def test_each_campaign_has_a_cursor_that_only_moves_forward(memory):
    assert memory.cursor("vale") == 0
    for sequence in (4, 9, 7):
        memory.advance("vale", sequence)
    assert (memory.cursor("vale"), memory.cursor("*")) == (9, 0)


def test_threads_lose_and_duplicate_nothing(memory):
    def play(number):
        memory.put("vale", f"m{number % 40}", f"Rumour {number}", ANY)
        memory.put("vale", "fleeting", "Gossip", ANY)
        memory.delete("vale", "fleeting")
        return f"m{number % 40}" in found(memory, "rumour")

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(play, range(120)))
    assert sorted(found(memory, "rumour gossip")) == sorted(f"m{number}" for number in range(40))
