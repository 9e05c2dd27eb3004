"""A slice of `python -m benchmarks.kills`."""

import sys
from pathlib import Path

import pytest

from tests.operations.campaigns.offline import hurry

pytestmark = pytest.mark.integration


@pytest.mark.skipif(sys.platform == "win32", reason="The benchmark forks its servers, and sends them SIGKILL.")
def test_nothing_is_lost_split_or_done_twice_when_the_server_is_killed(empty_cache, keyword_library, monkeypatch):
    from benchmarks import kills

    keyword_library.warm()
    monkeypatch.chdir(Path(__file__).parents[3])
    faults, tally = kills.run(2, seed=1, alter=hurry, LANTHORN_CACHE=str(empty_cache))
    assert (faults, tally["kills"], tally["index checks"]) == ([], 2, 2)
    assert min(tally["batches"], tally["imports"], tally["turns"], tally["level-ups"]) > 0
