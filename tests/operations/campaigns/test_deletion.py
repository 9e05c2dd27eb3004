"""A deleted campaign is gone from Mem0 too, and from every file."""

import pytest

from lanthorn.memory.boundary import Tags
from lanthorn.memory.mem0 import Mem0Memory
from tests.support.fakes.embedder import HashingEmbedder

pytestmark = pytest.mark.integration


def with_mem0(runtime):
    runtime.recall.index = Mem0Memory(runtime.settings.home / "memory", HashingEmbedder(), runtime.database.postgres)
    return runtime.recall.index


def files_with(runtime, word):
    return [file.name for file in runtime.settings.home.rglob("*") if file.is_file() and word in file.read_bytes()]


def test_no_file_keeps_a_word_of_a_deleted_campaign(demo, blank, runtime):
    with_mem0(runtime)
    demo.say("/note The password is zorkmid")
    blank.say("/note The ferry is late")
    assert {name[:5] for name in files_with(runtime, b"zorkmid")} == {"index", "lanth"}
    assert demo.client.delete(demo.url).status_code == 204
    assert files_with(runtime, b"zorkmid") == []
    assert blank.memories(query="ferry") == ["The ferry is late"]


@pytest.mark.both_databases
def test_a_start_clears_what_was_deleted_without_the_index_or_is_past_a_restored_log(
    demo, blank, solo, runtime, request
):
    if runtime.database.postgres:
        request.getfixturevalue("pgvector")
    index, kept = with_mem0(runtime), solo()
    for game in (demo, blank, kept):
        game.say("/note The ferry is late")
    index.put("half-indexed", "memory", "The ferry", Tags())
    index.advance(blank.id, blank.row.last_sequence + 1)
    runtime.recall.index = None
    assert demo.client.delete(demo.url).status_code == 204
    runtime.recall.index = index

    runtime.recall.forget_strays()
    assert (list(index.cursors()), index.search(demo.id, "ferry", Tags(), 5)) == ([kept.id], [])
    runtime.index_memories(blank.id)
    assert len(index.search(blank.id, "ferry", Tags(), 5)) == 1
