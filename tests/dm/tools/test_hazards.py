import pytest

from tests.support.driver import sent

pytestmark = pytest.mark.integration

PASS, FAIL = (20, range(17, 21)), (20, range(1, 6))


def needle(**more):
    return "damage", {"targets": ["jory"], "dice": "1d6", "type": "poison", "reason": "a needle"} | more


def test_a_fall_costs_hit_points_and_shows_its_dice(demo):
    demo.rig((6, 4), (6, 3))
    demo.call(needle(dice="2d6", type="Bludgeoning", reason="a fall"))
    assert demo.creature("jory")["hp"] == 6
    assert [(card["title"], card["total"]) for card in demo.last_turn["cards"]] == [
        ("Bludgeoning damage to Jory Pell (a fall)", 7)
    ]


@pytest.mark.parametrize(
    ("die", "on_success", "hp", "conditions"),
    [(FAIL, "half", 8, ["poisoned"]), (PASS, "half", 11, []), (PASS, "none", 13, [])],
)
def test_a_save_halves_or_avoids_damage_and_its_condition(demo, die, on_success, hp, conditions):
    demo.rig(die, (6, 5))
    demo.call(needle(save={"ability": "Constitution", "dc": 13, "on_success": on_success}, condition="poisoned"))
    assert [demo.creature("jory")[key] for key in ("hp", "conditions")] == [hp, conditions]


def test_a_dwarf_resists_poison_and_saves_against_it_with_advantage(solo):
    game = solo(premise="A tomb.", hero={"class_id": "cleric", "race_id": "hill-dwarf"})
    hero = game.state.party[0]
    game.rig(FAIL, FAIL, (6, 6))
    game.call(needle(targets=hero.id, save={"ability": "con", "dc": 20}))
    assert (game.creature(hero.id)["hp"], len(game.last_turn["cards"][0]["dice"])) == (hero.hp - 3, 2)


def test_evasion_takes_nothing_from_a_dexterity_save_that_is_made(solo):
    game = solo(premise="A tomb.", hero={"class_id": "rogue", "level": 7})
    hero = game.state.party[0]
    game.rig(PASS)
    game.call(needle(targets=[hero.id], dice="4d6", type="fire", save={"ability": "dex", "dc": 10}))
    assert game.creature(hero.id)["hp"] == hero.hp


def test_damage_can_break_concentration(solo):
    game = solo("cleric", premise="A tomb.")
    hero = game.state.party[0].id
    game.call(("hero_move", {"move": {"do": "cast", "spell": "Guidance"}}))
    assert game.creature(hero)["concentration"] == "Guidance"
    game.rig((6, 2), (20, 1))
    game.call(needle(targets=[hero], type="fire"))
    assert game.creature(hero)["concentration"] is None


@pytest.mark.parametrize("dice", ["5d10", "40", "1d100", "10d10"])
def test_harm_past_a_deadly_trap_is_refused_with_the_bound(demo, dice):
    [result] = demo.call(needle(dice=dice))
    assert ("at most 4d10" in result["error"], demo.creature("jory")["hp"]) == (True, 13)


def test_harm_split_over_several_calls_has_the_same_bound(demo):
    results = demo.call(*[needle(dice="8", type="fire")] * 3)
    assert ["refused" in result for result in results] == [False, False, True]


def test_a_hero_dropped_by_a_trap_makes_death_saves_and_comes_round(demo):
    demo.call(needle(dice="13"))
    assert (demo.creature("jory")["status"], demo.offered) == ("dying", ["death-save"])
    demo.rig(*[(20, range(10, 20))] * 3)
    assert "on a death save" in sent(demo.next_prompt("I cling on"))["already_done"][0]
    demo.call(("pass_time", {"minutes": 1, "reason": "lying there"}))
    assert (demo.creature("jory")["status"], demo.offered) == ("stable", ["come-round"])
    demo.use_model(mode="guided")
    demo.runtime.models.current = lambda: None
    demo.press("come-round")
    assert [demo.creature("jory")[key] for key in ("status", "hp")] == ["up", 1]


def test_in_a_gentle_game_a_trap_kills_nobody(demo):
    demo.client.put(f"{demo.url}/session-zero", json={"expected_version": 1, "difficulty": "gentle"})
    demo.rig((10, range(8, 11)), (10, range(8, 11)), (10, range(8, 11)), (10, range(5, 11)))
    demo.call(needle(dice="4d10"))
    assert demo.creature("jory")["status"] == "up"


def test_a_player_who_rolls_their_own_dice_is_asked_for_the_save(demo):
    demo.client.put(f"{demo.url}/session-zero", json={"expected_version": 1, "dice_rolled_by": "players"})
    demo.call(needle(dice="4", save={"ability": "dex", "dc": 15}))
    assert (demo.creature("jory")["hp"], demo.get("scene")["question"]["kind"]) == (13, "dice")
    demo.next_prompt("19")
    assert demo.creature("jory")["hp"] == 11


def test_healing_is_rolled_and_wakes_the_dying(demo):
    demo.rig((8, 5))
    demo.call(needle(dice="13"), ("heal", {"targets": ["Jory Pell"], "dice": "1d8+1", "reason": "a poultice"}))
    assert [demo.creature("jory")[key] for key in ("status", "hp")] == ["up", 6]


def test_a_condition_can_be_removed(demo):
    blinded = {"targets": ["jory"], "condition": "Blinded", "reason": "lime"}
    demo.call(("set_condition", blinded))
    assert demo.creature("jory")["conditions"] == ["blinded"]
    demo.call(("set_condition", blinded | {"remove": True}))
    assert demo.creature("jory")["conditions"] == []


def test_exhaustion_cannot_be_piled_on(demo):
    tired = ("set_condition", {"targets": ["jory"], "condition": "exhaustion", "reason": "cold"})
    demo.call(*[tired] * 6, ("grant", {"exhaustion": 6}))
    assert demo.creature("jory")["exhaustion"] == 2


def test_a_secret_roll_shows_no_card_and_no_event_to_a_player(demo, client_for):
    demo.rig((20, 7), (6, 2))
    results = demo.call(
        ("roll_dice", {"expression": "1d20", "reason": "the stalker", "secret": True}),
        ("roll_dice", {"expression": "1d6", "reason": "knucklebones"}),
    )
    assert ([it["total"] for it in results], [it["title"] for it in demo.last_turn["cards"]]) == (
        [7, 2],
        ["knucklebones"],
    )
    assert "stalker" not in client_for("player").get(f"{demo.url}/turns").text


def test_an_improvised_blow_hurts_a_foe_and_can_win_the_fight(demo):
    demo.start_the_fight()
    cask = needle(targets=["tall-wrecker", "bald-wrecker"], dice="12", type="bludgeoning", reason="a rolling cask")
    demo.call(("ability_check", {"skill": "athletics", "dc": 5, "cost": "action"}), cask)
    assert (demo.get("scene")["fight"], "The fight is won." in demo.last_turn["changes"]) == (None, True)
