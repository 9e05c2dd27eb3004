from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from lanthorn.memory.index import VectorRecord
from lanthorn.memory.local_index import LocalIndex

pytestmark = pytest.mark.integration


def put(index, name, vector, namespace="vale"):
    index.put(
        namespace, name, VectorRecord(f"{namespace}/{name}", {"name": name}), np.array(vector, dtype=np.float32), {}
    )


def scores(index, query, namespace="vale"):
    records = index.search(namespace, np.array(query, dtype=np.float32), {}, 1000)
    return {record.payload["name"]: record.score for record in records}


def test_a_score_is_the_cosine_clipped_at_zero(tmp_path):
    with closing(LocalIndex(tmp_path, "test")) as index:
        for name, vector in {"along": [5, 0], "aslant": [3, 4], "against": [-1, 0], "empty": [0, 0]}.items():
            put(index, name, vector)
        assert scores(index, [2, 0]) == pytest.approx({"along": 1, "aslant": 0.6, "against": 0, "empty": 0})


def test_a_cached_matrix_follows_every_change_by_another_writer(tmp_path):
    chance, held = np.random.default_rng(1), {}
    with closing(LocalIndex(tmp_path, "test")) as reader, closing(LocalIndex(tmp_path, "test")) as writer:
        for step in range(400):
            name = f"m{chance.integers(60)}"
            if chance.random() < 0.3:
                held.pop(name, None)
                writer.delete(f"vale/{name}")
            else:
                held[name] = chance.random(4)
                put(writer, name, held[name])
            if step % 7 == 0:
                cosines = {name: vector[0] / np.linalg.norm(vector) for name, vector in held.items()}
                assert scores(reader, [1, 0, 0, 0]) == pytest.approx(cosines, abs=1e-6)


def test_the_cache_stays_within_its_bound_and_an_evicted_campaign_is_still_found(tmp_path):
    campaigns, vector = [f"campaign{number}" for number in range(20)], np.ones(384)
    with closing(LocalIndex(tmp_path, "test", cache_bytes=100_000)) as index:
        for campaign in campaigns:
            put(index, campaign, vector, campaign)
        for campaign in campaigns * 2:
            assert list(scores(index, vector, campaign)) == [campaign]
            assert 0 < index.cached_bytes <= 100_000


def test_many_that_find_a_corrupt_index_at_once_end_up_sharing_one(tmp_path):
    LocalIndex(tmp_path, "test").close()
    next(tmp_path.glob("*.db")).write_bytes(b"not a database" * 99)
    with ThreadPoolExecutor(6) as pool:
        indexes = list(pool.map(lambda _: LocalIndex(tmp_path, "test"), range(6)))
    indexes[0].advance("vale", 3)
    assert [index.cursor("vale") for index in indexes] == [3] * 6
    for index in indexes:
        index.close()
