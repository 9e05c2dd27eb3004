import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from lanthorn.errors import UnavailableError
from lanthorn.memory.boundary import Tags
from lanthorn.memory.embedded import start_mem0
from lanthorn.memory.local_index import LocalIndex
from lanthorn.memory.mem0 import Mem0Memory
from lanthorn.memory.plugins import IndexStore, LocalEmbedding
from tests.support.fakes.embedder import HashingEmbedder

pytestmark = pytest.mark.integration

ANY = Tags()
ROOT = Path(__file__).parents[2]
PRELUDE = """
import itertools, pathlib, sys
from lanthorn.memory.boundary import Tags
from lanthorn.memory.mem0 import Mem0Memory
from tests.support.fakes.embedder import HashingEmbedder
folder = pathlib.Path(sys.argv[1])
"""


def opened(folder, name="hashing"):
    return closing(Mem0Memory(folder, HashingEmbedder(name)))


def found(memory, query):
    return sorted(candidate.memory_id for candidate in memory.search("vale", query, ANY, 100))


def remember_the_inn(folder):
    with opened(folder) as memory:
        memory.put("vale", "inn", "Mira keeps the inn", ANY)
        memory.advance("vale", 7)


def another_process(script, folder, **environment):
    return subprocess.Popen(
        [sys.executable, "-B", "-c", PRELUDE + script, folder],
        cwd=ROOT,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def test_memories_and_the_cursor_outlive_a_restart(tmp_path):
    remember_the_inn(tmp_path)
    with opened(tmp_path) as memory:
        assert (found(memory, "Mira"), memory.cursor("vale")) == (["inn"], 7)


def test_another_embedder_starts_a_fresh_index_and_the_old_one_goes(tmp_path):
    remember_the_inn(tmp_path)
    with opened(tmp_path, "newer") as memory:
        assert (found(memory, "Mira"), memory.cursor("vale")) == ([], 0)
    assert len(list(tmp_path.glob("*.db"))) == 1


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"not a database" * 99, lambda data: data[:5000], lambda data: data[:4096].ljust(len(data), b"?")],
    ids=["overwritten", "cut short", "bad pages"],
)
def test_a_corrupt_index_starts_afresh(tmp_path, damage):
    remember_the_inn(tmp_path)
    for file in tmp_path.iterdir():
        file.write_bytes(damage(file.read_bytes()))
    with opened(tmp_path) as memory:
        memory.put("vale", "mill", "Mira owes the miller", ANY)
        assert (found(memory, "Mira"), memory.cursor("vale")) == (["mill"], 0)


def test_a_folder_that_cannot_be_made_is_unavailable(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(UnavailableError):
        opened(tmp_path / "taken")


def test_a_failed_put_is_unavailable_and_keeps_the_old_memory(tmp_path, monkeypatch):
    remember_the_inn(tmp_path)
    with opened(tmp_path) as memory:
        with monkeypatch.context() as patch:
            patch.setattr(HashingEmbedder, "embed", lambda *_: 1 / 0)
            with pytest.raises(UnavailableError):
                memory.put("vale", "inn", "Odo bought it", ANY)
        assert found(memory, "Mira") == ["inn"]


def test_a_closed_memory_is_unavailable(tmp_path):
    with opened(tmp_path) as memory:
        memory.close()
        with pytest.raises(UnavailableError):
            memory.cursor("vale")


def test_a_result_from_another_campaign_is_dropped_even_if_the_store_returns_it(tmp_path, monkeypatch):
    remember_the_inn(tmp_path)
    search, vale = IndexStore.search, {"user_id": f"campaign-{b'vale'.hex()}"}
    monkeypatch.setattr(IndexStore, "search", lambda store, **asked: search(store, **asked | {"filters": vale}))
    with opened(tmp_path) as memory:
        assert (found(memory, "Mira"), memory.search("coast", "Mira", ANY, 5)) == (["inn"], [])


def test_mem0s_factories_still_take_our_plugins(tmp_path):
    with closing(LocalIndex(tmp_path, "hashing")) as index:
        mem0 = start_mem0(tmp_path, HashingEmbedder(), index)
        assert type(mem0).__module__ == "mem0.memory.main"
        assert (type(mem0.embedding_model), type(mem0.vector_store)) == (LocalEmbedding, IndexStore)
        with pytest.raises(UnavailableError, match="never calls"):
            mem0.llm.generate_response(messages=[])


def test_a_process_killed_as_it_writes_beside_another_leaves_each_memory_once(tmp_path):
    script = """
memory = Mem0Memory(folder, HashingEmbedder())
memory.delete("vale", "inn")
for number in itertools.count():
    memory.put("vale", f"m{number % 20}", f"Rumour {number}", Tags())
    if number == 20:
        print("writing", flush=True)
"""
    remember_the_inn(tmp_path)
    with opened(tmp_path) as memory:
        assert found(memory, "Mira") == ["inn"]
        with another_process(script, tmp_path) as writer:
            try:
                assert writer.stdout.readline() == "writing\n"
                for number in range(10, 30):
                    memory.put("vale", f"m{number}", "Another rumour", ANY)
            finally:
                writer.kill()
        assert found(memory, "Mira rumour") == sorted(f"m{number}" for number in range(30))


def test_mem0_loads_late_and_sends_says_and_leaves_nothing(tmp_path):
    script = """
def forbid_the_network(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        print(event, arguments)
        raise OSError(event)

assert "mem0" not in sys.modules
sys.addaudithook(forbid_the_network)
memory = Mem0Memory(folder, HashingEmbedder())
memory.put("vale", "inn", "Mira kept the inn last week", Tags())
assert memory.search("vale", "What did Mira keep last week?", Tags(), 100)
memory.delete("vale", "inn")
memory.close()

from mem0.memory import telemetry
assert not telemetry.MEM0_TELEMETRY and telemetry.client_telemetry.posthog is None
"""
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    places = dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "MEM0_DIR"], str(elsewhere))
    with another_process(script, tmp_path / "memory", MEM0_TELEMETRY="True", **places) as process:
        assert (process.communicate()[0], process.returncode) == ("", 0)
    assert list(elsewhere.iterdir()) == []
