"""A slice of `python -m benchmarks.kills`."""

from pathlib import Path

import pytest

from benchmarks import kills
from tests.operations.campaigns.offline import hurry

pytestmark = pytest.mark.integration


def test_nothing_is_lost_split_or_done_twice_when_the_server_is_killed(empty_cache, keyword_library, monkeypatch):
    keyword_library.warm()
    monkeypatch.chdir(Path(__file__).parents[3])
    faults, tally = kills.run(2, seed=1, alter=hurry, LANTHORN_CACHE=str(empty_cache))
    assert (faults, tally["kills"], tally["index checks"]) == ([], 2, 2)
    assert min(tally["batches"], tally["imports"], tally["turns"], tally["level-ups"]) > 0
