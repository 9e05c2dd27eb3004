"""Choosing a model either applies and says so, or does not apply."""

import sqlite3

import pytest

from lanthorn.errors import StorageError
from lanthorn.operations.core import idempotency
from tests.support.fakes.endpoint import ScriptedEndpoint
from tests.support.story import keyed, ok

pytestmark = pytest.mark.integration


@pytest.fixture
def choice():
    with ScriptedEndpoint(lambda _: "Hello.", models=("understudy",)) as endpoint:
        yield {"provider": "endpoint", "base_url": endpoint.base_url, "name": "understudy"}


def test_a_choice_that_applied_is_answered_so_even_if_the_database_then_fails(client, choice, monkeypatch):
    def full_disk(*_):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(idempotency, "add_answer", full_disk)
    assert ok(client.put("/api/settings/model", json=choice, headers=keyed()))["name"] == "understudy"
    assert ok(client.get("/api/settings/model"))["name"] == "understudy"


def test_a_choice_that_is_answered_with_503_has_not_applied(client, choice, monkeypatch):
    def unreadable(*_):
        raise StorageError("The database is locked.")

    monkeypatch.setattr(idempotency, "find_answer", unreadable)
    assert client.put("/api/settings/model", json=choice, headers=keyed()).status_code == 503
    assert ok(client.get("/api/settings/model"))["provider"] == "none"
