"""Timestamps."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from lanthorn.storage.core import ids

pytestmark = pytest.mark.unit

NOON = datetime(2020, 1, 1, 12, tzinfo=UTC)


@pytest.fixture
def set_clock(monkeypatch):
    return lambda time: monkeypatch.setattr(ids, "datetime", SimpleNamespace(now=lambda _zone: time))


def test_timestamps_keep_their_order_within_one_tick_of_the_clock(set_clock):
    set_clock(NOON)
    stamps = [ids.timestamp() for _ in range(5)]
    assert stamps == sorted(set(stamps))


def test_timestamps_follow_a_clock_that_is_put_back(set_clock):
    set_clock(NOON + timedelta(hours=1))
    ids.timestamp()
    set_clock(NOON)
    assert datetime.fromisoformat(ids.timestamp()) == NOON
