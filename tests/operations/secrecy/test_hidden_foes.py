"""When a hero notices what a hidden or a veiled foe does, players learn the effect and not its source."""

import json
from random import Random

import pytest
from sqlalchemy import update

from lanthorn.operations.campaigns.verify import verify_campaign
from lanthorn.operations.core.access import owner
from lanthorn.rules.srd import SRD
from lanthorn.storage.core.schema import events
from tests.support.driver import asks, prompt_text, says
from tests.support.story import Story, ok

pytestmark = pytest.mark.integration

GOBLIN = {"monster": "goblin", "at": [[9, 3]], "initiative": 10}


class Ambush:
    """Bo, on paper, goes first, and then Mirel, a wizard. The game master plays the monsters."""

    def __init__(self, game, player):
        self.game, self.player, self.story = game, player, Story(game.client, game.id)
        ok(game.post("party", name="Bo", armor_class=15, hit_points=60))
        ok(game.post("characters", class_id="wizard", level=5, seed=1, name="Mirel"))

    def start(self, *monsters, by_hand=True):
        party = {"party_at": {"bo": [3, 6], "mirel": [3, 3]}, "party_initiative": {"bo": 20, "mirel": 15}}
        started = ok(
            self.game.post("encounters", monsters=monsters, by_hand=by_hand, ground={"size": [14, 12]}, **party)
        )
        self.hidden = [it["id"] for it in started["creatures"] if it["is_hidden"]]
        return started

    def move(self, by=None, **move):
        return (by or self.game.client).post(f"{self.game.url}/moves", json={"move": move})

    def end_turns(self, *actors):
        for actor in actors:
            ok(self.move(do="end_turn", actor=actor))

    def seen(self, path="table", **params):
        return ok(self.player.get(f"{self.game.url}/{path}", params=params))

    def leaks(self, *words):
        """Which of these words are in anything that the player reads."""
        paths = ("table", "scene", "encounters/current", "turns", "characters/mirel", "choices?actor_id=mirel")
        read = [self.player.get(f"{self.game.url}/{path}").text for path in (*paths, "events?limit=1000", "journal")]
        read += [json.dumps(self.story.get("snapshot", self.player)), self.story.context(self.player).text]
        return [word for word in words if word.casefold() in "".join(read).casefold()]


def hidden(monster, at, **more):
    return {"monster": monster, "at": [at], "hidden": True, "initiative": 5, **more}


@pytest.fixture
def ambush(blank, client_for):
    return Ambush(blank, client_for("player", user="Ada", campaign_id=blank.id))


def test_a_hidden_foe_beside_an_archer_gives_disadvantage_for_no_named_reason(ambush):
    ambush.start(GOBLIN, hidden("assassin", [4, 3]))
    ambush.end_turns("bo")
    bolt = {"do": "cast", "actor": "mirel", "spell": "fire-bolt", "targets": ["Goblin"]}

    turn = ok(ambush.game.post_turn(move=bolt))

    assert turn["cards"][0]["notes"] == ["disadvantage: something unseen"]
    assert ambush.game.get("table")["log"][-1]["rolls"][0]["notes"] == ["disadvantage: a foe within 5 feet"]
    assert ambush.leaks('within 5 feet"', "assassin") == []


def test_a_foe_in_sight_is_still_named_as_the_reason(ambush):
    ambush.start(GOBLIN | {"at": [[4, 3]]}, hidden("assassin", [2, 3]))
    ambush.end_turns("bo")

    played = ok(ambush.move(ambush.player, do="cast", actor="mirel", spell="fire-bolt", targets=["Goblin"]))

    assert played["rolls"][0]["notes"] == ["disadvantage: a foe within 5 feet"]


def test_a_hidden_wolf_gives_its_packmate_advantage_for_no_named_reason(ambush):
    ambush.start({"monster": "wolf", "at": [[4, 6]], "initiative": 25}, hidden("wolf", [2, 6]), by_hand=False)

    played = ok(ambush.player.post(f"{ambush.game.url}/actions", json={"action": "continue"}))

    assert played["rolls"][0]["notes"] == ["advantage: something unseen"]
    assert ambush.leaks("Pack Tactics", "hidden 1", *ambush.hidden) == []


@pytest.mark.parametrize(
    ("face", "lines"),
    [
        (1, ["Mirel fails the Constitution saving throw, with 3.", "Mirel is poisoned."]),
        (20, ["Mirel succeeds on the Constitution saving throw, with 22."]),
    ],
)
def test_a_hidden_ghasts_stench_is_a_saving_throw_with_no_cause_even_after_the_fight(ambush, face, lines):
    ambush.start(GOBLIN, hidden("ghast", [4, 3]))
    ambush.game.rig((20, face))

    turn = ok(ambush.game.post_turn(move={"do": "end_turn", "actor": "bo"}))

    assert (turn["account"], turn["cards"][0]["against"]) == (lines, None)
    assert "for Stench" in ambush.game.get("table")["log"][-1]["lines"][0]
    assert ambush.leaks("stench", "ghast") == []
    ok(ambush.move(do="end_encounter", winner="party"))
    assert ambush.leaks("stench", "ghast") == []
    assert verify_campaign(ambush.game.runtime, owner(ambush.game.runtime), ambush.game.id).faults == []


def test_a_condition_from_a_hidden_foe_gets_its_name_once_the_foe_is_revealed(ambush):
    ambush.start(GOBLIN, hidden("ghast", [4, 3]))
    ambush.game.rig((20, 1))
    ambush.end_turns("bo")

    def effects():
        return [(it["name"], it["source"]) for it in ambush.seen()["creatures"][1]["effects"]]

    assert effects() == [("poisoned", None)]
    ok(ambush.move(do="conceal", target="Ghast", hidden=False))
    assert effects() == [("Stench", ambush.hidden[0])]


def test_a_hidden_fire_aura_burns_with_no_dice_and_no_source(ambush):
    ambush.start(GOBLIN, hidden("balor", [4, 2], initiative=12))
    ambush.end_turns("bo", "mirel")

    heard = ambush.seen()["log"][-1]
    assert (heard["lines"][0].startswith("Mirel takes"), heard["rolls"]) == (True, [])
    assert ambush.leaks("balor", "fire aura", "fire-aura", '"expression":"3d6') == []


def test_events_that_an_earlier_release_flagged_public_are_judged_again(ambush):
    ambush.start(GOBLIN | {"initiative": None}, hidden("ghast", [4, 3]))
    ambush.game.rig((20, 1))
    if ambush.seen()["fight"]["turn"] != "bo":
        ambush.end_turns("goblin-1")
    ambush.end_turns("bo")
    ok(ambush.move(do="check", actor="goblin-1", skill="stealth"))
    with ambush.game.runtime.database.write() as connection:
        rolls = events.c.type.in_(["check.rolled", "initiative.rolled"])
        for row in connection.execute(events.select().where(rolls)).all():
            as_it_was = {key: it for key, it in json.loads(row.payload).items() if key != "source"}
            stored = update(events).filter_by(campaign_id=row.campaign_id, sequence=row.sequence)
            connection.execute(stored.values(public=True, payload=json.dumps(as_it_was)))

    page = ambush.seen("events", event_type=["check.rolled", "initiative.rolled"])

    assert [(it["event_payload"]["actor"], it["event_payload"]["cause"]) for it in page["items"]] == [("mirel", None)]
    assert page["total"] == 1


def test_the_rolls_of_a_monster_that_the_game_master_plays_are_in_no_event_or_audit(ambush):
    ambush.start(GOBLIN | {"at": [[4, 6]]})
    ambush.end_turns("bo")
    ok(ambush.game.post_turn(move={"do": "check", "actor": "goblin-1", "kind": "save", "ability": "dex", "dc": 30}))
    ok(ambush.story.check(actor_id="goblin-1", skill="stealth"))
    ambush.end_turns("mirel")
    ambush.game.rig((20, 19))
    ok(ambush.game.post_turn(move={"do": "attack", "actor": "goblin-1", "attack": "scimitar", "target": "bo"}))

    turns = ambush.seen("turns")["items"]
    assert turns[0]["account"] == ["Goblin fails the Dexterity saving throw."]
    assert turns[1]["account"][1].startswith("Bo takes")
    assert [it["cards"] for it in turns] == [[], []]
    assert '"face"' not in json.dumps([turns, ambush.seen("events", limit=1000), ambush.seen()])
    assert '"face"' in json.dumps(ambush.game.get("events", limit=1000))


def test_the_dm_is_told_how_a_veiled_npc_looks_and_not_its_hit_points(solo):
    game = solo("fighter", premise="A toll bridge.")
    game.call(("set_npc", {"npc_id": "brak", "name": "Brak", "stat_block": "veteran", "hp": 137}))
    game.rig((20, 20), (20, 1))
    game.call(("start_fight", {"foes": ["brak"]}))
    for is_hidden in (True, False):
        ok(game.post("moves", move={"do": "conceal", "target": "brak", "hidden": is_hidden}))

    model = game.use_model(asks(("set_npc", {"npc_id": "brak", "attitude": "hostile"})), says("He glares."))
    game.say("How many hit points has Brak?")

    present = prompt_text(model.requests[-1]).rpartition('"people_here"')[2]
    assert ("unhurt" in present, "137" in present, "AC 17" in present) == (True, False, False)


def test_one_kind_is_both_seen_and_hidden_and_each_is_numbered_as_it_comes_into_view(ambush):
    unseen = {"monster": "goblin", "count": 2, "hidden": True}
    started = ambush.start(unseen, {"monster": "goblin", "count": 2})

    names = [it["name"] for it in started["creatures"][2:]]
    assert names == ["Goblin (hidden 1)", "Goblin (hidden 2)", "Goblin 1", "Goblin 2"]
    ok(ambush.move(do="conceal", target="Goblin (hidden 2)", hidden=False))
    glimpsed = {it["name"]: it["id"] for it in ambush.seen()["fight"]["glimpsed"]}
    assert glimpsed == {"Goblin 1": "goblin-1", "Goblin 2": "goblin-2", "Goblin 3": ambush.hidden[1]}
    assert not ambush.hidden[1].rpartition("-")[2].isdigit()
    assert ambush.seen()["log"][-1]["lines"] == ["Goblin 3 comes into view."]


def test_a_hidden_foe_that_strikes_is_seen_before_the_hero_is_asked_about_shield(ambush):
    ambush.start(hidden("goblin", [4, 3], count=2))
    ambush.end_turns("bo", "mirel")
    ambush.game.rig((20, 10))
    ok(ambush.move(do="attack", actor=ambush.hidden[0], attack="scimitar", target="mirel"))

    assert ambush.seen()["question"]["text"].startswith("Goblin is about to hit Mirel")
    assert ambush.story.get("snapshot", ambush.player)["state"]["waiting"]["faces"] == []
    assert ambush.leaks("hidden 1", "hidden 2", ambush.hidden[1]) == []


@pytest.mark.parametrize(
    ("face", "told"),
    [
        (10, "with 14 against armour class 11. Shield would make it 16, and the attack would miss."),
        (12, "with 16 against armour class 11. Shield would make it 16, but the attack would still hit."),
        (20, "with 24 against armour class 11. Shield would make it 16, but the attack would still hit."),
    ],
)
def test_the_shield_question_gives_the_armour_class_and_whether_it_would_turn_the_hit(ambush, face, told):
    ambush.start(GOBLIN | {"at": [[4, 3]]})
    ambush.end_turns("bo", "mirel")
    ambush.game.rig((20, face))
    ok(ambush.move(do="attack", actor="goblin-1", attack="scimitar", target="mirel"))

    assert ambush.seen()["question"]["text"] == f"Goblin is about to hit Mirel, {told} Does Mirel use Shield?"


@pytest.mark.parametrize("is_hidden", [False, True])
def test_players_wait_for_the_game_master_while_a_foes_reaction_is_decided(ambush, is_hidden):
    ambush.start(GOBLIN, {"monster": "ghoul", "at": [[4, 6]], "initiative": 5, "hidden": is_hidden})
    assert ambush.seen()["fight"]["waits_for_gm"] is False

    turn = ok(
        ambush.player.post(f"{ambush.game.url}/turns", json={"move": {"do": "move", "actor": "bo", "to": [0, 6]}})
    )

    for table in (ambush.seen(), ambush.seen(screen=True)):
        assert (table["fight"]["waits_for_gm"], table["question"], table["actions"]) == (True, None, [])
    assert turn["final_response"] == "The game master has something to decide."
    assert ambush.game.get("table")["fight"]["waits_for_gm"] is False
    ok(ambush.game.post_turn(action="answer:no"))
    assert ambush.seen()["fight"]["waits_for_gm"] is False
    assert ambush.leaks("is leaving", "Let them go", *["ghoul"] * is_hidden) == []


def test_a_hero_is_not_offered_a_reaction_to_what_a_hidden_foe_does_out_of_sight(ambush):
    ambush.start(GOBLIN, hidden("mage", [8, 8], initiative=12))
    ambush.end_turns("bo", "mirel")

    assert ok(ambush.move(do="cast", actor="Mage", spell="mage-armor"))["question"] is None
    asked = ok(ambush.move(do="end_turn", actor="Mage"))
    assert (asked["question"], ambush.leaks('"Mage"', "Mage casts", *ambush.hidden)) == (None, [])


def test_a_hidden_foe_is_not_given_away_by_the_dice_that_the_next_hero_must_roll(ambush):
    ambush.start(GOBLIN, hidden("wolf", [9, 9]))
    ok(ambush.game.client.put(f"{ambush.game.url}/preferences", json={"actor_id": "bo", "rolls_own_dice": True}))
    ambush.end_turns("bo", "mirel", "goblin-1")
    ok(ambush.move(do="damage", target="bo", amount=60))
    ambush.end_turns("Wolf")

    assert (ambush.seen()["question"]["kind"], ambush.leaks("wolf")) == ("dice", [])


def test_a_move_that_a_hidden_foe_prevents_is_refused_without_its_name(ambush):
    ambush.start(hidden("ogre", [5, 6]))

    for move in ({"do": "move", "to": [5, 6]}, {"do": "use", "feature": "hide"}):
        refused = ambush.move(ambush.player, actor="bo", **move)
        assert refused.json()["detail"] == "Bo tries, but something prevents it. Ask the game master."
    assert "Ogre sees them" in ambush.move(do="use", actor="bo", feature="hide").json()["detail"]


def test_an_ally_played_by_the_tactics_goes_for_the_foe_in_sight(ambush):
    ally = {"monster": "guard", "side": "party", "at": [[3, 9]], "initiative": 25}
    ambush.start(ally, {"monster": "zombie", "at": [[8, 9]], "initiative": 2}, hidden("rat", [0, 9]), by_hand=False)

    played = ok(ambush.player.post(f"{ambush.game.url}/actions", json={"action": "continue"}))

    assert any(line.endswith("Zombie.") for line in played["happened"])
    assert ambush.leaks('"Rat', *ambush.hidden) == []


def test_a_fight_that_waits_for_a_heros_initiative_does_not_list_the_hidden(ambush):
    ok(ambush.game.client.put(f"{ambush.game.url}/preferences", json={"actor_id": "bo", "rolls_own_dice": True}))
    ok(ambush.game.post("encounters", monsters=[hidden("wolf", [9, 9], surprised=True), GOBLIN]))

    assert (ambush.seen()["question"]["kind"], ambush.leaks("wolf")) == ("dice", [])


@pytest.mark.parametrize("seed", range(3))
def test_a_random_fight_never_names_a_creature_that_is_still_hidden(ambush, seed):
    random, game = Random(seed), ambush.game
    game.seed(f"fight {seed}".encode())
    kinds = random.sample([it.id for it in SRD.monsters.values() if it.size not in ("huge", "gargantuan")], 5)
    places = ([4, 1], [1, 4], [4, 7], [8, 2], [8, 6])
    monsters = [
        {"monster": kind, "name": f"Foe {letter}", "at": [at], "hidden": letter < "D"}
        for kind, letter, at in zip(kinds, "ABCDE", places, strict=True)
    ]
    ambush.start(*monsters)

    for _ in range(25):
        table = game.get("table")
        if table["fight"] is None:
            break
        still_hidden = [it for it in table["creatures"] if it["is_hidden"]]
        read = json.dumps([ambush.seen(), ambush.story.get("snapshot", ambush.player)])
        assert [it["name"] for it in still_hidden if it["id"] in read or it["name"] in read] == []
        offered = [it["id"] for it in table["actions"]]
        is_hidden = table["fight"]["turn"] in (it["id"] for it in still_hidden)
        wanted = "end-turn" if is_hidden and random.random() < 0.7 else "tactics"
        ok(game.post("actions", action=wanted if wanted in offered else random.choice(offered)))
    assert ambush.leaks(*(it["id"] for it in game.get("table")["creatures"] if it["is_hidden"])) == []
