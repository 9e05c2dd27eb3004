"""A change that outlasts an undo has the number that it would have had without the turn, or is listed as lost."""

from pathlib import Path

import pytest

from tests.operations.play.test_undo import build, faults, hero_url, listed, undo
from tests.support.driver import Game
from tests.support.story import ok

pytestmark = pytest.mark.integration

EMBERS = Path(__file__).parents[3] / "docs/systems/embers.yaml"
HERO = "jory"


def rule(game, do, target=HERO, **move):
    """Make a ruling between turns."""
    ok(game.post("moves", move={"do": do, "target": target, **move}))


def rule_in_a_turn(game, do, **move):
    return ok(game.post_turn(move={"do": do, "target": HERO, **move}))


def wounds(game):
    return game.state.leader.sheet.max_hp - game.state.leader.hp


class TestHitPoints:
    def test_a_later_wound_and_a_later_cure_keep_their_amounts(self, demo):
        turn = rule_in_a_turn(demo, "damage", amount=3)
        rule(demo, "damage", amount=5), rule(demo, "heal", amount=1)
        ok(undo(demo, turn))
        assert (wounds(demo), faults(demo)) == (4, [])

    def test_a_wound_that_would_have_dropped_the_hero_cannot_stay(self, demo):
        rule(demo, "damage", amount=10)
        turn = rule_in_a_turn(demo, "heal", amount=8)
        rule(demo, "damage", amount=5)
        assert listed(undo(demo, turn)) == ["Jory Pell takes 5 damage."]

    def test_a_wound_that_temporary_hit_points_would_have_taken_cannot_stay(self, demo):
        rule(demo, "correct", temp_hp=5, reason="A blessing.")
        turn = rule_in_a_turn(demo, "damage", amount=5)
        rule(demo, "damage", amount=2)
        assert listed(undo(demo, turn)) == ["Jory Pell takes 2 damage."]

    def test_a_wound_that_was_resisted_thanks_to_the_turn_cannot_stay(self, demo):
        turn = rule_in_a_turn(demo, "condition", condition="petrified", present=True)
        rule(demo, "damage", amount=6, type="fire")
        assert listed(undo(demo, turn)) == ["Jory Pell takes 3 fire damage (resistant)."]

    def test_a_cure_that_found_nothing_to_heal_does_not_heal_everything(self, demo):
        rule(demo, "damage", amount=5)
        turn = rule_in_a_turn(demo, "heal", amount=9)
        rule(demo, "heal", amount=2)
        assert listed(undo(demo, turn)) == ["Jory Pell regains 0 hit points."]

    def test_a_level_taken_at_no_hit_points_cannot_stay_without_those_that_it_gives(self, demo):
        ok(demo.post(f"{hero_url(demo)}/grants", xp=300))
        turn = rule_in_a_turn(demo, "correct", hp=0, status="stable", reason="A fall.")
        ok(demo.post(f"{hero_url(demo)}/level-up/apply", suggest=True))
        assert "reaches level 2" in listed(undo(demo, turn))[0]


class TestRests:
    def test_a_long_rest_stays_when_the_turn_that_made_it_needed_goes(self, demo):
        rule(demo, "damage", amount=6)
        turn = ok(demo.post_turn(move={"do": "use", "actor": HERO, "feature": "second-wind"}))
        rule_in_a_turn(demo, "damage", amount=6)
        ok(demo.post("rests", length="long"))
        ok(undo(demo, turn))
        assert (wounds(demo), demo.state.leader.spent, demo.state.game.table.clock > 4800) == (0, {}, True)

    def test_a_long_rest_does_not_stay_and_leave_the_hero_wounded(self, demo):
        rule(demo, "damage", amount=5)
        turn = rule_in_a_turn(demo, "heal", amount=9)
        ok(demo.post("rests", length="long"))
        assert listed(undo(demo, turn)) == ["Jory Pell finishes a long rest."]

    def test_a_rest_does_not_stay_and_end_a_condition_early(self, demo):
        demo.call(("set_condition", {"targets": [HERO], "condition": "poisoned", "reason": "Eel", "minutes": 90}))
        demo.call(("pass_time", {"hours": 1, "reason": "A walk"}))
        ok(demo.post("rests", length="short"))
        assert listed(undo(demo, demo.last_turn)) == ["Jory Pell is no longer poisoned."]


def test_a_restored_purse_does_not_lose_the_turns_coins_twice(demo):
    purse = build(demo).copper
    demo.call(("grant", {"copper": 100}))
    ok(demo.post(f"{hero_url(demo)}/restore", version=1, keep_belongings=False))
    assert listed(undo(demo, demo.last_turn)) == ["Jory Pell is restored to version 1."]
    ok(undo(demo, demo.last_turn, discard=True))
    assert build(demo).copper == purse


def test_dice_that_were_typed_in_rest_on_the_turn_that_asked_for_them(demo):
    ok(demo.client.put(f"{demo.url}/preferences", json={"actor_id": HERO, "rolls_own_dice": True}))
    turn = ok(demo.post_turn(move={"do": "check", "actor": HERO, "kind": "check", "skill": "athletics"}))
    ok(demo.post("answers", answer="12"))
    assert undo(demo, turn).json()["later_changes"][0]["why"] == "It answers a question that would not be asked."


class TestInAFight:
    def test_reinforcements_a_new_initiative_and_a_placed_token_outlast_a_dodge(self, demo):
        demo.start_the_fight()
        turn = ok(demo.post_turn(move={"do": "use", "actor": HERO, "feature": "dodge"}))
        ok(demo.post("encounters", monsters=[{"monster": "rat"}], reinforces=True))
        rule(demo, "initiative", "tall-wrecker", initiative=-3), rule(demo, "place", "tall-wrecker", at=[1, 1])
        order = demo.state.game.table.fight.order
        ok(undo(demo, turn))
        table = demo.state.game.table
        assert (table.fight.order, table.creatures["tall-wrecker"].at, table.fight.turn.actions) == (order, (1, 1), ())
        assert (len(order), faults(demo)) == (4, [])

    def test_a_token_cannot_stay_on_the_square_that_the_hero_goes_back_to(self, demo):
        demo.start_the_fight()
        square, turn = demo.state.leader.at, demo.press("approach:tall-wrecker")
        rule(demo, "place", "bald-wrecker", at=square)
        assert "no room" in undo(demo, turn).json()["later_changes"][0]["why"]

    def test_the_end_of_a_turn_is_named(self, blank):
        ok(blank.post("party", name="Bo", armor_class=12, hit_points=9))
        rat = {"monster": "rat", "initiative": 1}
        ok(blank.post("encounters", monsters=[rat], party_initiative={"bo": 9}, by_hand=True))
        ok(blank.post("actions", action="end-turn"))
        assert blank.get("table")["undo"]["what"] == "Rat's turn begins."


class TestAnotherSystem:
    @pytest.fixture
    def game(self, client, runtime):
        """Ada has 4 Oil of 4."""
        key = ok(client.post("/api/game-systems/import", content=EMBERS.read_text()))["adapter_key"]
        created = ok(client.post("/api/campaigns", json={"title": "Embers", "default_adapter_key": key}))
        ok(client.put(f"/api/campaigns/{created['id']}/sheets/ada", json={"name": "Ada"}))
        return Game(client, runtime, created["id"])

    @staticmethod
    def change_oil(game, change):
        ok(game.post("sheets/ada/resources", resource="Oil", change=change))

    @pytest.mark.parametrize(
        ("typed", "later", "left"), [("/spend 1 Oil", 1, 3), ("/spend 1 Oil", -1, 1), ("/gain 1 Oil", -2, 0)]
    )
    def test_a_resource_moves_by_as_much_as_it_did(self, game, typed, later, left):
        self.change_oil(game, -2)
        turn = game.say(typed)
        self.change_oil(game, later)
        ok(undo(game, turn))
        assert game.get("system")["sheets"][0]["resources"]["Oil"]["value"] == left

    def test_a_resource_does_not_stay_above_the_maximum_that_comes_back(self, game):
        turn = game.say("/sheet Ada: Grace 5")
        self.change_oil(game, -1)
        ok(undo(game, turn))
        assert game.get("system")["sheets"][0]["resources"]["Oil"] == {"value": 3, "maximum": 4}

    def test_what_the_turn_gave_cannot_stay_spent(self, game):
        self.change_oil(game, -4)
        turn = game.say("/gain 1 Oil")
        self.change_oil(game, -1)
        assert undo(game, turn).json()["later_changes"][0]["why"] == "Ada would not have had the Oil."

    def test_a_scenes_house_rule_rests_on_the_turn_that_set_the_scene(self, game):
        turn = game.say("/scene The docks")
        ok(game.post("rule-overrides", scope="scene", target="Fog", original="Clear", override="Thick"))
        assert listed(undo(game, turn)) == ["The house rule for “Fog” is saved."]
