"""Deleting a campaign's map pictures, and keeping them within its quota."""

import pytest

from lanthorn import limits
from tests.support.pictures import picture
from tests.support.story import ok, refusal

pytestmark = [pytest.mark.integration, pytest.mark.both_databases]


def upload(game, colour):
    return game.client.post(f"{game.url}/maps", content=picture(colour=colour))


def uses(game):
    return {it["id"]: it["use"] for it in game.get("maps")["items"]}


def fight_on(game, image_id):
    ok(game.post("party", name="Bo", armor_class=15, hit_points=20))
    ok(game.post("encounters", monsters=[{"monster": "rat"}], ground={"image": image_id}, by_hand=True))
    return game.row.last_sequence


def test_an_unused_picture_is_deleted_and_a_used_one_only_when_the_caller_agrees(blank):
    spare, used = (ok(upload(blank, colour))["id"] for colour in ("red", "blue"))
    during, url = fight_on(blank, used), f"{blank.url}/maps"
    assert uses(blank) == {spare: "unused", used: "in_play"}
    ok(blank.client.delete(f"{url}/{spare}"))
    assert refusal(blank.client.delete(f"{url}/{spare}"))[0] == 404
    assert refusal(blank.client.delete(f"{url}/{used}?even_if_used=true")) == (409, "map_in_play")

    ok(blank.post("rewind", to_sequence=0))
    assert refusal(blank.client.delete(f"{url}/{used}")) == (409, "map_used")
    ok(blank.client.delete(f"{url}/{used}?even_if_used=true"))
    assert uses(blank) == {}

    ok(blank.post("rewind", to_sequence=during))
    ok(blank.client.put(f"{blank.url}/encounters/current/ground", json={"image": used, "light": "dim"}))
    assert ok(upload(blank, "blue"))["id"] == used


def test_pictures_that_no_fight_has_used_make_way_for_a_new_one(blank, monkeypatch):
    used, spare = (ok(upload(blank, colour))["id"] for colour in ("red", "blue"))
    fight_on(blank, used)
    ok(blank.post("moves", move={"do": "end_encounter", "winner": "party"}))
    size = blank.get("maps")["size"]
    monkeypatch.setattr(limits, "MAP_BYTES_IN_CAMPAIGN", size * 3 // 4)
    assert (upload(blank, "green").status_code, uses(blank)) == (413, {used: "used", spare: "unused"})
    monkeypatch.setattr(limits, "MAP_BYTES_IN_CAMPAIGN", size * 5 // 4)
    new = ok(upload(blank, "green"))["id"]
    assert uses(blank) == {used: "used", new: "unused"}
