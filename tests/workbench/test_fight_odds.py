from itertools import chain, repeat
from types import SimpleNamespace

import pytest

from lanthorn.rules.srd import SRD
from lanthorn.workbench import fight_odds
from lanthorn.workbench.generators import balance_encounter
from tests.support.driver import asks, says, sent

pytestmark = pytest.mark.integration

GOBLINS = [{"monster": "goblin", "count": 4}]


@pytest.fixture
def in_process(monkeypatch):
    """Starting a worker takes a second, and a busy machine would cut its fights short."""
    monkeypatch.setattr(
        balance_encounter,
        "estimate_odds",
        lambda trial: fight_odds.summarise_fights(trial, fight_odds.run_fights(trial, seconds=60)),
    )


def test_a_worker_plays_the_party_and_one_click_starts_that_fight(party):
    game, ids = party
    before = game.row.last_sequence
    result = game.generate("balance_encounter", monsters=GOBLINS, fights=5)["output"]
    assert 1 <= result["fights"] == sum(result["rounds_chart"].values()) <= 5
    assert result["win"]["low"] <= result["win"]["value"] <= result["win"]["high"]
    assert (len(result["party"]), game.row.last_sequence) == (len(ids), before)
    assert game.post("encounters", **result["encounter"]).status_code == 201


@pytest.mark.usefixtures("in_process")
def test_the_odds_follow_the_foes_the_partys_wounds_and_its_house_rules(party):
    game, ids = party

    def balance(monsters):
        return game.generate("balance_encounter", monsters=monsters, fights=15, seed=1)["output"]

    assert [balance([{"monster": it}])["verdict"] for it in ("rat", "troll")] == ["easy", "deadly"]
    fresh = balance(GOBLINS)
    effect = {"kind": "check_bonus", "value": -20, "applies_to": ["attack"]}
    game.post("rule-overrides", scope="universe", target="Curse", original="", override="Clumsy", effect=effect)
    cursed = balance(GOBLINS)
    for hero in ids:
        game.post("moves", move={"do": "correct", "target": hero, "hp": 1})
    assert fresh["win"]["value"] > cursed["win"]["value"]
    assert balance(GOBLINS)["someone_drops"]["value"] == 1


@pytest.mark.usefixtures("in_process")
def test_a_hero_known_by_class_and_level_gets_a_labelled_stand_in(blank):
    assert blank.post("workbench/balance_encounter/generate", monsters=GOBLINS).status_code == 409
    stand_ins = [{"class_id": "Wizard", "level": 5, "name": "Ada"}]
    result = blank.generate("balance_encounter", monsters=GOBLINS, stand_ins=stand_ins, fights=4, seed=1)["output"]
    assert result["stand_ins"] == [result["party"][0]["name"]] == ["Ada (stand-in: wizard 5)"]
    assert any("slot" in name.casefold() for name in result["party"][0]["spent"])
    assert blank.state.party == []


@pytest.mark.usefixtures("in_process")
def test_the_dm_has_the_same_tool(demo):
    model = demo.use_model(asks(("balance_encounter", {"foes": [{"monster": "Rat"}]})), says("A rat."))
    demo.say("I look for trouble")
    assert sent(model.requests[1])["tool_results"][0]["verdict"] == "easy"
    assert list(demo.state.game.table.creatures) == ["jory"]


def test_an_interval_is_honest_about_what_never_happened():
    assert fight_odds.estimate_chance([False] * 100) == fight_odds.Estimate(value=0, low=0, high=0.037)
    assert fight_odds.estimate_mean([0, 0, 9]).low == 0


def test_the_three_seconds_are_not_spent_on_starting_up(demo, monkeypatch):
    clock, fight_out, costs = SimpleNamespace(now=0), fight_odds.simulate_fight, chain([10], repeat(1))

    def slowly(*arguments):
        clock.now += next(costs)
        return fight_out(*arguments)

    monkeypatch.setattr(fight_odds, "simulate_fight", slowly)
    monkeypatch.setattr(fight_odds, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(fight_odds, "_in_a_worker", fight_odds.run_fights)
    assert demo.generate("balance_encounter", monsters=[{"monster": "rat"}], fights=9)["output"]["fights"] == 5


def test_an_encounter_keeps_to_its_theme_and_grows_with_its_difficulty(party):
    game, _ = party
    made = [
        game.generate("encounter", theme="undead", difficulty=it, party_level=6, seed=3)["output"]
        for it in ("easy", "deadly")
    ]
    assert {SRD.monsters[it["monster"]].type for each in made for it in each["encounter"]["monsters"]} == {"undead"}
    assert made[0]["xp"] < made[1]["xp"]


def seat_on_paper(game, *names):
    for name in names:
        game.post("party", name=name, armor_class=16, hit_points=28)


@pytest.mark.usefixtures("in_process")
def test_heroes_on_paper_are_asked_for_a_class_and_then_beat_an_ogre_with_their_own_hit_points(blank):
    seat_on_paper(blank, "Ada", "Bo", "Cy", "Di")
    ogre = {"monsters": [{"monster": "ogre"}], "party_at": {"ada": [1, 1]}, "fights": 12, "seed": 1}
    stand_ins = [{"class_id": "rogue", "level": 3, "hero_id": "di"}, {"class_id": "cleric", "level": 3, "name": "bo"}]
    refused = blank.post("workbench/balance_encounter/generate", **ogre, stand_ins=stand_ins)
    assert (refused.status_code, refused.json()["detail"].endswith("for: Ada, Cy.")) == (409, True)

    stand_ins += [{"class_id": "fighter", "level": 3}] * 2
    result = blank.generate("balance_encounter", **ogre, stand_ins=stand_ins)["output"]
    assert [(hero["name"], hero["max_hp"]) for hero in result["party"]] == [
        ("Ada (stand-in: fighter 3)", 28),
        ("Bo (stand-in: cleric 3)", 28),
        ("Cy (stand-in: fighter 3)", 28),
        ("Di (stand-in: rogue 3)", 28),
    ]
    assert (result["win"]["value"], result["verdict"]) == (1, "easy")
    assert [hero.is_on_paper for hero in blank.state.party] == [True] * 4


@pytest.mark.usefixtures("in_process")
@pytest.mark.parametrize("change", ["monster", "deleted monster", "wound", "house rule"])
def test_saved_odds_go_stale_when_what_they_rest_on_changes(party, change):
    game, [hero, *_] = party
    rat = game.client.post("/api/monsters", json={"copy_of": "rat"}).json()
    result = game.generate("balance_encounter", monsters=[{"monster": rat["id"]}], fights=2)

    def staleness():
        return game.get(f"workbench/results/{result['id']}")["stale"], game.get("workbench/results")["items"][0][
            "stale"
        ]

    game.post(f"characters/{hero}/grants", copper=5, xp=5)
    assert staleness() == (False, False)
    url, bigger = f"/api/monsters/{rat['id']}", {"expected_version": 1, "block": rat["block"] | {"hit_points": 400}}
    rule = {"scope": "universe", "target": "Flanks", "original": "", "override": "On", "effect": {"kind": "flanking"}}
    {
        "monster": lambda: game.client.put(url, json=bigger),
        "deleted monster": lambda: game.client.delete(url),
        "wound": lambda: game.post("moves", move={"do": "correct", "target": hero, "hp": 1}),
        "house rule": lambda: game.post("rule-overrides", **rule),
    }[change]()
    assert staleness() == (True, True)
