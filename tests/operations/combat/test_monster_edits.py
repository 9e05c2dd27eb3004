"""When one of a stat block's numbers is edited, those that depend on it follow."""

import pytest

from tests.support.story import ok

pytestmark = pytest.mark.integration


def edited(client, monster, edit, **more):
    copy = ok(client.post("/api/monsters", json={"copy_of": monster}))
    edit(copy["block"])
    return ok(client.put(f"/api/monsters/{copy['id']}", json={"expected_version": 1, "block": copy["block"], **more}))


def heavier_javelin(block):
    block["attacks"]["javelin"]["damage"][0]["dice"] = "6d6+10"


def test_an_edited_javelin_rolls_its_new_damage_when_thrown(blank, client):
    bugbear = {"monster": edited(client, "bugbear", heavier_javelin)["id"], "initiative": 99}
    ok(blank.post("party", name="Ada", armor_class=0, hit_points=200))
    ok(blank.post("encounters", monsters=[bugbear], by_hand=True, feet_apart=20))
    blank.rig((20, 15))
    thrown = ok(blank.post("moves", move={"do": "attack", "actor": "monster-1", "attack": "javelin", "target": "ada"}))
    assert [card["expression"] for card in thrown["rolls"] if card["kind"] == "damage"] == ["6d6 + 10"]


def test_only_the_edited_part_of_the_damage_follows(client):
    def hotter(block):
        block["attacks"]["warhammer"]["damage"][1]["dice"] = "4d6"

    two_handed = edited(client, "azer", hotter)["block"]["attacks"]["warhammer"]["two_handed_damage"]
    assert [part["dice"] for part in two_handed] == ["1d10+3", "4d6"]


def test_other_damage_stays_if_it_is_edited_too_or_asked_for_exactly(client):
    def both(block):
        heavier_javelin(block)
        block["attacks"]["javelin"]["ranged_damage"][0]["dice"] = "3d6"

    blocks = edited(client, "bugbear", both), edited(client, "bugbear", heavier_javelin, exactly=True)
    assert [it["block"]["attacks"]["javelin"]["ranged_damage"][0]["dice"] for it in blocks] == ["3d6", "1d6+2"]


@pytest.mark.parametrize(
    ("changes", "xp"),
    [({"challenge_rating": 5}, 1800), ({"challenge_rating": 5, "xp": 900}, 900), ({"hit_points": 99}, 200)],
)
def test_xp_follows_a_new_challenge_rating_unless_it_is_given_too(client, changes, xp):
    assert edited(client, "bugbear", lambda block: block.update(changes))["block"]["xp"] == xp


def test_a_new_monster_with_no_xp_is_worth_that_of_its_rating(client):
    block = {"name": "Mudling", "armor_class": 10, "hit_points": 9, "challenge_rating": 0.5}
    assert ok(client.post("/api/monsters", json={"block": block}))["block"]["xp"] == 100
