"""A human game master's table: heroes on paper, monsters run by hand, the map, and what players may know of it."""

import json

import pytest

from lanthorn.operations.play import live_table
from tests.support.story import ok, refusal

pytestmark = pytest.mark.integration

NO_GRID = {"has_grid": False}


class Evening:
    """Bo, on paper, goes first. Mirel has a sheet. Two goblins follow, and a hidden ogre comes last."""

    def __init__(self, game):
        self.game, self.url = game, game.url
        ok(game.post("party", name="Bo", armor_class=15, hit_points=20))
        self.mirel = ok(game.post("characters", class_id="wizard", level=5, seed=1, name="Mirel"))["id"]

    def start(self, **more):
        monsters = [
            {"monster": "goblin", "count": 2, "at": [[4, 3], [8, 3]], "initiative": 10},
            {"monster": "ogre", "name": "Lurker", "at": [[3, 5]], "initiative": 5, "hidden": True},
        ]
        party = {"party_at": {"bo": [3, 3], self.mirel: [3, 4]}, "party_initiative": {"bo": 20, self.mirel: 15}}
        started = ok(self.game.post("encounters", monsters=monsters, by_hand=True, **party, **more))
        self.lurker = started["fight"]["order"][-1]
        return started

    def move(self, client=None, **move):
        return (client or self.game.client).post(f"{self.url}/moves", json={"move": move})

    def pass_to(self, creature):
        assert creature in self.table()["fight"]["order"]
        while (turn := self.table()["fight"]["turn"]) != creature:
            ok(self.move(do="end_turn", actor=turn))

    def table(self, client=None, **params):
        return ok((client or self.game.client).get(f"{self.url}/table", params=params))

    def told(self, client=None, **params):
        return [line for happening in self.table(client, **params)["log"] for line in happening["lines"]]

    def undo(self):
        undo = self.table()["undo"]
        ok(self.game.post("undo", expected_last_event_sequence=undo["last_event_sequence"]))
        return undo["what"]


@pytest.fixture
def evening(blank):
    return Evening(blank)


@pytest.fixture
def player(evening, client_for):
    return client_for(role="player", user="Ada", campaign_id=evening.game.id)


def all_that_is_read(client, evening):
    session = evening.game.get("sessions")["items"][0]["id"]
    paths = ("table", "scene", "encounters/current", "events?limit=1000", "turns", "memories", "previously")
    answers = [client.get(f"{evening.url}/{path}") for path in (*paths, f"choices?actor_id={evening.mirel}")]
    answers += [
        client.get(f"/api/sessions/{session}/snapshot"),
        client.post(f"/api/sessions/{session}/context", json={}),
    ]
    return json.dumps([ok(answer) for answer in answers])


def test_typed_initiative_sets_the_order_with_no_die_and_can_be_changed(evening):
    started = evening.start()

    assert started["fight"]["order"] == ["bo", evening.mirel, "goblin-1", "goblin-2", evening.lurker]
    assert started["rolls"] == []
    fight = ok(evening.move(do="initiative", target=evening.lurker, initiative=18))["fight"]
    assert (fight["order"][:2], fight["turn"]) == (["bo", evening.lurker], "bo")


def test_a_hero_on_paper_makes_death_saves_outlasts_the_fight_and_shares_the_treasure(evening):
    evening.start()
    ok(evening.move(do="damage", target="bo", amount=22))
    assert evening.game.creature("bo")["status"] == "dying"
    ok(evening.move(do="heal", target="bo", amount=3))
    ended = ok(evening.move(do="end_encounter", winner="party"))

    assert evening.game.creature("bo")["hp"] == 3
    assert "Mirel earns 50 XP." in ended["happened"]
    ok(evening.game.post("rests", length="long"))
    assert evening.game.creature("bo")["hp"] == 20
    ok(evening.game.post("ledger/gold", amount=10))
    assert "Bo" in evening.game.post("ledger/split").text
    assert ok(evening.game.post_turn(input="look around"))["status"] == "completed"


def test_a_hero_on_paper_keeps_their_wounds_through_a_level_and_can_leave(evening):
    client = evening.game.client
    ok(evening.move(do="damage", target="bo", amount=5))
    ok(client.put(f"{evening.url}/party/bo", json={"armor_class": 16, "hit_points": 28, "saves": {"dex": 4}}))

    bo = evening.game.creature("bo")
    assert (bo["hp"], bo["max_hp"], bo["armor_class"], bo["saves"]["dex"]) == (23, 28, 16, 4)
    assert refusal(evening.game.post("party", name="bo", armor_class=1, hit_points=1))[0] == 409
    assert client.delete(f"{evening.url}/party/{evening.mirel}").status_code == 404
    assert [each["name"] for each in ok(client.delete(f"{evening.url}/party/bo"))["creatures"]] == ["Mirel"]


def test_a_hero_who_comes_late_joins_the_fight(evening):
    evening.start()
    assert "cass" in ok(evening.game.post("party", name="Cass", armor_class=12, hit_points=9))["fight"]["order"]


def test_damage_with_no_type_passes_every_defense(evening):
    ok(evening.game.post("encounters", monsters=[{"monster": "skeleton"}], by_hand=True))

    assert ok(evening.move(do="damage", target="Skeleton", amount=3))["happened"] == ["Skeleton takes 3 damage."]
    assert "6 bludgeoning" in evening.move(do="damage", target="Skeleton", amount=3, type="bludgeoning").text


def test_players_read_nothing_of_a_hidden_foe_a_foes_numbers_or_a_secret_roll(evening, player):
    ok(evening.game.post("sessions", title="One"))
    evening.start()
    ok(evening.move(do="correct", target="goblin-1", hp=3, reason="An old wound"))
    ok(evening.move(do="condition", target=evening.lurker, condition="poisoned", present=True, rounds=3))
    ok(evening.game.post("rolls", expression="1d20 # Ambush", secret=True))
    ok(evening.game.post_turn(input="how does the fight stand?"))
    evening.pass_to(evening.lurker)
    ok(evening.move(do="move", actor=evening.lurker, to=[3, 7]))

    secrets = ("Lurker", "lurker", "ogre", "Ambush", "old wound", '"monster_id": "goblin"')
    by_a_player, by_the_master = (all_that_is_read(client, evening) for client in (player, evening.game.client))
    assert [it for it in (*secrets, "3/7", "3 of 7") if it in by_a_player] == []
    assert [it for it in secrets if it not in by_the_master] == []
    seen = evening.table(player)
    assert [(it["name"], it["health"]) for it in seen["fight"]["glimpsed"]] == [
        ("Goblin 1", "bloodied"),
        ("Goblin 2", "unhurt"),
    ]
    assert (seen["fight"]["turn"], seen["actions"], seen["undo"]) == (None, [], None)
    assert [each["name"] for each in seen["creatures"]] == ["Bo", "Mirel"]
    assert evening.table(screen=True) == evening.table(player, screen=True)


def test_a_turn_that_moves_a_hidden_foe_does_not_tell_what_it_did(evening, player):
    evening.start()
    evening.pass_to(evening.lurker)
    ok(evening.game.post_turn(move={"do": "move", "actor": "Lurker", "to": [3, 7]}))
    ok(evening.game.post_turn(action="dodge"))

    turns = ok(player.get(f"{evening.url}/turns"))["items"]
    assert [(it["input"], it["action"]) for it in turns] == 2 * [
        ("The game master acts behind the screen", "behind-the-screen")
    ]
    assert [it for it in ("Lurker", "ogre", "3,7") if it in json.dumps(turns)] == []


def test_the_screen_has_no_foes_numbers_even_in_a_fight_that_is_rolled_in_the_open(evening):
    ok(evening.game.post("encounters", monsters=[{"monster": "goblin"}]))
    screen = evening.table(screen=True)

    assert [each["side"] for each in screen["creatures"]] == ["party", "party"]
    assert [each["name"] for each in screen["fight"]["glimpsed"]] == ["Goblin"]


def test_a_guess_at_a_hidden_foe_is_refused_as_any_other_name_is(evening, player):
    evening.start()

    def tried(name):
        shove = {"move": {"do": "use", "actor": "bo", "feature": "shove", "targets": [name]}}
        answers = [player.post(f"{evening.url}/{path}", json=shove) for path in ("moves", "moves/preview")]
        return [it.text.replace(name, "") for it in (*answers, player.get(f"{evening.url}/choices?actor_id={name}"))]

    assert tried("Lurker") == tried("Nobody")
    assert refusal(player.get(f"{evening.url}/choices?actor_id=goblin-1")) == (403, "missing_scope")
    assert [3, 5] in evening.table(player)["fight"]["reachable"]
    assert [3, 5] not in evening.table()["fight"]["reachable"]


def test_a_hidden_foe_comes_into_view_when_it_strikes_and_its_dice_stay_behind_the_screen(evening, player):
    evening.start()
    evening.pass_to(evening.lurker)
    ok(
        evening.game.client.put(
            f"{evening.url}/preferences", json={"actor_id": evening.mirel, "habits": {"shield": "never"}}
        )
    )
    evening.game.rig((20, 1))
    ok(evening.move(do="attack", actor=evening.lurker, attack="greatclub", target=evening.mirel))

    heard = evening.table(player)["log"][-1]
    assert (heard["lines"], heard["rolls"]) == (["Lurker comes into view.", "Lurker's greatclub misses Mirel."], [])
    assert evening.table()["log"][-1]["rolls"][0]["total"] == 7


def test_a_player_gets_neither_the_armour_class_nor_the_chance_that_would_give_it_away(evening, player):
    evening.start()
    evening.pass_to(evening.mirel)
    blow = {"move": {"do": "attack", "actor": evening.mirel, "attack": "unarmed-strike", "target": "goblin-1"}}

    def marks(client):
        return {it["target"]: it for it in ok(client.post(f"{evening.url}/moves/marks", json=blow))["marks"]}

    assert marks(evening.game.client)["goblin-1"]["prospect"]["chance"] > 0
    assert marks(player)["goblin-1"] == {"target": "goblin-1", "refusal": None, "prospect": None, "approach": None}
    assert marks(player)["goblin-2"]["approach"] == "attack:unarmed-strike:goblin-2"
    assert "%" not in json.dumps(evening.table(player)["actions"])
    assert ok(player.post(f"{evening.url}/moves", json=blow))["rolls"][0]["against"] is None


def test_a_player_cannot_play_a_monster_that_is_run_by_hand_or_rule_on_their_own_attack(evening, player):
    evening.start()
    evening.pass_to(evening.mirel)
    ruled = {
        "do": "attack",
        "actor": evening.mirel,
        "attack": "unarmed-strike",
        "target": "goblin-1",
        "edge": "advantage",
    }
    assert evening.move(player, **ruled).status_code == 403
    assert ok(evening.move(**ruled))["rolls"][0]["notes"] == ["advantage: the game master's ruling"]

    assert ok(player.post(f"{evening.url}/actions", json={"action": "end-turn"}))["fight"]["turn"] == "goblin-1"
    for path, body in (
        ("actions", {"action": "end-turn"}),
        ("turns", {"action": "end-turn"}),
    ):
        assert player.post(f"{evening.url}/{path}", json=body).status_code == 403
    assert player.post(f"{evening.url}/rolls", json={"expression": "d20", "secret": True}).status_code == 403


def test_the_game_master_may_hand_one_turn_to_the_tactics(evening):
    evening.start()
    evening.pass_to("goblin-1")
    evening.game.rig((20, 1))

    played = ok(evening.game.post("actions", action="tactics"))
    assert "Goblin 1's scimitar misses" in " ".join(played["happened"])
    assert played["fight"]["turn"] == "goblin-2"


def test_undo_takes_back_one_change_at_a_time_and_says_which(evening):
    evening.start()
    ok(evening.move(do="damage", target="bo", amount=4))
    ok(evening.move(do="place", target="bo", at=[1, 1]))
    ok(evening.game.post("rolls", expression="2d6", faces=[3, 4]))
    assert evening.table()["log"][-1]["rolls"][0]["notes"] == ["typed in"]

    assert [evening.undo() for _ in range(3)] == [
        "Roll: 2d6 [3, 4] = 7, typed in",
        "Bo is moved.",
        "Bo takes 4 damage.",
    ]
    assert (evening.game.creature("bo")["hp"], evening.game.creature("bo")["at"]) == (20, [3, 3])
    assert evening.told()[-1].startswith("A fight begins")


def test_the_log_of_a_long_evening_shows_its_end_through_any_undo(evening, monkeypatch):
    monkeypatch.setattr(live_table, "_EVENTS_READ", 6)
    monkeypatch.setattr(live_table, "_STRIDE", 2)
    evening.start()
    for amount in range(1, 21):
        ok(evening.move(do="heal", target="bo", amount=amount, temporary=True))
    for _ in range(3):
        evening.undo()

    assert evening.told()[-5:] == [f"Bo has {amount} temporary hit points." for amount in range(13, 18)]
    assert len(evening.told()) < 10


def test_the_map_is_redrawn_in_a_fight_but_never_over_anyone(evening):
    evening.start(ground={"size": [12, 9]})

    def redraw(**ground):
        return evening.game.client.put(f"{evening.url}/encounters/current/ground", json=ground)

    fight = ok(redraw(walls=[[2, 3]], light="dim"))["fight"]
    assert (fight["size"], fight["battlefield"]["light"], [2, 3] in fight["reachable"]) == ([12, 9], "dim", False)
    assert "no room for Bo" in redraw(walls=[[3, 3]]).json()["detail"]
    assert "no room for Goblin 2" in redraw(size=[6, 9]).json()["detail"]
    assert "no such map" in redraw(image="0" * 32).json()["detail"]
    assert refusal(redraw(**NO_GRID))[0] == 409


def test_a_layout_shows_where_everyone_would_stand_and_starts_nothing(evening):
    layout = ok(evening.game.post("encounters/preview", monsters=[{"monster": "ogre"}], party_at={"bo": [0, 0]}))

    assert [(it["name"], it["at"], it["span"]) for it in layout["creatures"]] == [
        ("Bo", [0, 0], 1),
        ("Mirel", [3, 3], 1),
        ("Ogre", [9, 3], 2),
    ]
    assert evening.table()["fight"] is None


def test_with_no_grid_all_are_in_reach_nobody_walks_and_an_area_falls_on_those_named(evening):
    evening.start(ground=NO_GRID)
    assert "no grid" in evening.move(do="move", actor="bo", to=[1, 1]).json()["detail"]
    evening.pass_to(evening.mirel)
    fireball = {"do": "cast", "actor": evening.mirel, "spell": "fireball", "targets": ["goblin-2", evening.lurker]}
    assert [it["actor"] for it in ok(evening.move(**fireball))["rolls"] if it["kind"] == "save"] == [
        "Goblin 2",
        "Lurker",
    ]

    evening.pass_to("goblin-1")
    shot = ok(evening.move(do="attack", actor="goblin-1", attack="shortbow", target="bo"))
    assert (shot["rolls"][0]["expression"], shot["fight"]["reachable"]) == ("1d20", [])


def test_a_won_fight_is_remembered_with_its_foes_in_a_plain_list(blank):
    ok(blank.post("party", name="Bo", armor_class=12, hit_points=9))
    ok(blank.post("encounters", monsters=[{"monster": "goblin", "count": 3, "initiative": 9}], by_hand=True))
    ok(blank.post("moves", move={"do": "end_encounter", "winner": "party"}))
    assert "Bo won a fight against Goblin 1, Goblin 2 and Goblin 3." in blank.memories()
