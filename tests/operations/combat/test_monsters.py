"""A game master's own monsters."""

import pytest

from tests.support.story import keyed, ok, refusal

pytestmark = pytest.mark.integration


@pytest.fixture
def wolf(client):
    made = client.post("/api/monsters", json={"copy_of": "wolf", "name": "Old Grey"}, headers=keyed())
    assert made.status_code == 201, made.text
    return made.json()


def change(client, monster, **changes):
    body = {"expected_version": monster["version"], "block": monster["block"] | changes}
    return client.put(f"/api/monsters/{monster['id']}", json=body)


def test_own_monsters_are_listed_before_the_srds(client, wolf):
    assert ok(client.get("/api/monsters"))["total"] == 335
    assert ok(client.get("/api/monsters", params={"query": "beast", "limit": 1}))["items"][0]["name"] == "Old Grey"
    assert ok(client.get("/api/monsters", params={"query": "wolf"}))["items"][0]["id"] == "wolf"


def test_a_fight_keeps_its_copy_when_the_monster_is_changed_and_deleted(client, demo, wolf):
    stronger = ok(change(client, wolf, hit_points=40))
    client.post(f"{demo.url}/encounters", json={"monsters": [{"monster": wolf["id"]}]})

    ok(change(client, stronger, hit_points=1))
    assert client.delete(f"/api/monsters/{wolf['id']}").status_code == 204

    assert (demo.creature("monster-1")["name"], demo.creature("monster-1")["max_hp"]) == ("Old Grey", 40)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"multiattack": [["bite", "claw"]]}, "no attack or action 'claw'"),
        ({"features": {"howl": {"use": {"spend": "breath"}}}}, "no pool 'breath'"),
        ({"features": {"howl": {"use": {"steps": [{"damage": "2d6+{luck}"}]}}}}, "is no formula"),
        ({"features": {"howl": {"use": {"steps": [{"explode": 1}]}}}}, "a step needs one of these keys"),
        ({"features": {"howl": {"grants": {"spells": [{"spell": "wsih"}]}}}}, "no spell 'wsih'"),
    ],
)
def test_a_stat_block_that_does_not_hang_together_is_refused_by_its_cause(client, wolf, changes, cause):
    assert cause in change(client, wolf, **changes).json()["detail"]


def test_a_stale_change_is_refused(client, wolf):
    ok(change(client, wolf, hit_points=12))

    assert refusal(change(client, wolf, hit_points=13)) == (409, "stale_version")


def test_neither_a_player_nor_another_user_sees_them(client_for, wolf):
    for outsider in (client_for(role="player"), client_for(user="Ada")):
        assert outsider.get(f"/api/monsters/{wolf['id']}").status_code == 404
        assert ok(outsider.get("/api/monsters"))["total"] == 334
