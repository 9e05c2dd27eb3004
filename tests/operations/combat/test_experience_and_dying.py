"""Who earns experience and is told of it, and what becomes of the dying when a fight is cut short."""

import pytest

from tests.support.story import ok, refusal

pytestmark = pytest.mark.integration


def told(game):
    return [line for happening in game.get("table", screen=True)["log"] for line in happening["lines"]]


def seat(game, name):
    ok(game.post("party", name=name, armor_class=14, hit_points=20))


def drop(game, hero_id):
    ok(game.post("moves", move={"do": "damage", "target": hero_id, "amount": game.creature(hero_id)["hp"]}))
    assert game.creature(hero_id)["status"] == "dying"


def test_heroes_on_paper_are_told_their_share_of_a_fight_an_award_and_a_split(blank):
    seat(blank, "Ada")
    seat(blank, "Bo")
    ok(blank.post("encounters", monsters=[{"monster": "ogre"}], by_hand=True))
    ok(blank.post("moves", move={"do": "end_encounter", "winner": "party"}))
    ok(blank.post("ledger/xp", xp=100))
    ok(blank.post("ledger/gold", amount=9))
    ok(blank.post("ledger/split"))
    assert {"Ada earns 225 XP.", "Bo earns 225 XP.", "Bo earns 50 XP.", "Ada gains 4.5 gp."} <= set(told(blank))


def test_a_hero_on_paper_takes_a_share_of_the_xp_from_a_truce(demo):
    seat(demo, "Ada")
    foes = ok(demo.post("encounters", monsters=[{"monster": "goblin", "count": 2}], party_initiative={"jory": 99}))
    goblin = next(it["id"] for it in foes["creatures"] if it["side"] == "foes")
    ok(demo.post("moves", move={"do": "damage", "target": goblin, "amount": 50}))
    demo.call(("end_fight", {"outcome": "truce"}))
    assert (demo.get("characters/jory")["sheet"]["xp"], "Ada earns 25 XP." in told(demo)) == (25, True)


def test_a_hero_on_paper_can_be_renamed_but_not_to_anothers_name(blank):
    seat(blank, "Adda")
    seat(blank, "Bo")
    url, numbers = f"{blank.url}/party/adda", {"armor_class": 14, "hit_points": 20}
    ok(blank.client.put(url, json=numbers | {"name": "Ada"}))
    assert refusal(blank.client.put(url, json=numbers | {"name": "bo"}))[0] == 409
    ok(blank.client.put(url, json=numbers))
    assert (blank.creature("adda")["name"], "Adda is now called Ada." in told(blank)) == ("Ada", True)


def test_a_hero_levelled_outside_a_campaign_has_the_xp_of_that_level(blank, client):
    hero = ok(blank.post("characters", class_id="fighter"))["id"]
    url = f"/api/characters/{ok(blank.post(f'characters/{hero}/copy'))['id']}"
    wish = {"milestone": True, "suggest": True}
    assert ok(client.post(f"{url}/level-up/preview", json=wish))["after"]["xp"] == 300
    assert [ok(client.post(f"{url}/level-up/apply", json=wish))["sheet"]["xp"] for _ in range(2)] == [300, 900]


def test_a_hero_who_is_short_of_their_levels_xp_joins_a_campaign_with_it(blank):
    hero = ok(blank.post("characters", class_id="fighter"))["id"]
    ok(blank.post(f"characters/{hero}/level-up/apply", milestone=True, suggest=True))
    copy = ok(blank.post(f"characters/{hero}/copy"))
    assert ok(blank.post("characters", character_id=copy["id"]))["sheet"]["xp"] == 300


@pytest.mark.parametrize("winner", ["party", "foes", None])
def test_a_hero_who_is_dying_when_the_fight_is_ended_comes_round_and_can_rest(blank, winner):
    seat(blank, "Ada")
    seat(blank, "Bo")
    ok(blank.post("encounters", monsters=[{"monster": "ogre"}], by_hand=True, party_initiative={"bo": 99}))
    drop(blank, "ada")
    ok(blank.post("moves", move={"do": "end_encounter", "winner": winner}))
    assert (blank.creature("ada")["status"], blank.creature("ada")["hp"]) == ("up", 1)
    ok(blank.post("rests", length="long"))
    assert blank.creature("ada")["hp"] == 20


@pytest.mark.parametrize(("faces", "status"), [(range(10, 20), "up"), (range(2, 10), "dead")])
def test_a_hero_who_is_dying_outside_a_fight_makes_death_saves_while_the_others_rest(blank, faces, status):
    seat(blank, "Ada")
    seat(blank, "Bo")
    drop(blank, "ada")
    blank.rig(*[(20, faces)] * 3)
    ok(blank.post("rests", length="long"))
    assert blank.creature("ada")["status"] == status
