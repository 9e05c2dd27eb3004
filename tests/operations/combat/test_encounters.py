"""Fights over REST, with no model and no narration."""

import pytest

from tests.support.story import keyed, ok, refusal

pytestmark = pytest.mark.integration

FIRST, LAST = range(18, 21), range(1, 4)


class Arena:
    def __init__(self, game):
        self.game, self.client = game, game.client

    def post(self, path, client=None, **body):
        return (client or self.client).post(f"{self.game.url}/{path}", json=body, headers=keyed())

    def recruit(self, class_id, **more):
        return self.post("characters", class_id=class_id, **more).json()["id"]

    def start(self, monster="ogre", *, hero=FIRST, foe=LAST, at=(4, 3), **more):
        self.game.rig((20, hero), (20, foe))
        started = self.post("encounters", monsters=[{"monster": monster, "at": [at]}], **more)
        assert started.status_code == 201, started.text
        return started.json()

    def move(self, client=None, **move):
        return self.post("moves", client, move=move)

    def prefer(self, actor, **wanted):
        return self.client.put(f"{self.game.url}/preferences", json={"actor_id": actor, **wanted})

    def hp(self, creature):
        return self.game.creature(creature)["hp"]


@pytest.fixture
def arena(blank):
    return Arena(blank)


@pytest.fixture
def wizard(arena):
    return arena.recruit("wizard")


def bitten(arena, wizard):
    """A rat's bite that hits by 1, which Shield would turn."""
    arena.start("giant-rat", hero=LAST, foe=FIRST)
    arena.game.rig((20, arena.game.creature(wizard)["armor_class"] - 3))
    return ok(arena.move(do="attack", actor="giant-rat-1", attack="bite", target=wizard))


def test_monsters_line_up_with_names_and_ids_of_their_own(arena, wizard):
    ground = {"walls": [[9, 3]], "light": "dim"}
    started = arena.post("encounters", monsters=[{"monster": "goblin", "count": 2}, {"monster": "ogre"}], ground=ground)

    foes = [(it["id"], it["name"], it["at"]) for it in started.json()["creatures"][1:]]
    assert foes == [("goblin-1", "Goblin 1", [9, 4]), ("goblin-2", "Goblin 2", [9, 5]), ("ogre-3", "Ogre", [9, 6])]
    assert started.json()["fight"]["battlefield"]["light"] == "dim"


def test_reinforcements_join_the_order(arena, wizard):
    arena.start()

    joined = arena.post("encounters", monsters=[{"monster": "ogre"}], reinforces=True).json()

    assert sorted(joined["fight"]["order"]) == sorted([wizard, "ogre-1", "ogre-2"])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"monsters": [{"monster": "beholder"}]}, "no monster 'beholder'"),
        ({"monsters": [{"monster": "ogre"}], "party_at": {"nobody": [0, 0]}}, "party_at"),
        ({"monsters": [{"monster": "tarrasque"}], "ground": {"size": [3, 3]}}, "no room"),
        ({"monsters": [{"monster": "rat", "at": [[1, 1]]}], "ground": {"walls": [[1, 1]]}}, "does not fit"),
    ],
)
def test_a_fight_that_cannot_be_set_up_changes_nothing(arena, wizard, body, cause):
    refused = arena.post("encounters", **body)

    assert (refused.status_code, cause in refused.json()["detail"]) == (422, True)
    assert [creature["id"] for creature in arena.game.get("encounters/current")["creatures"]] == [wizard]


def test_a_win_awards_experience_once_and_clears_the_field(arena, wizard):
    arena.start("goblin")

    won = ok(arena.move(do="damage", target="goblin-1", amount=7, type="fire"))

    assert (won["fight"], len(won["creatures"])) == (None, 1)
    assert refusal(arena.move(do="end_encounter", winner="party")) == (409, "illegal")
    assert arena.game.state.game.table.creatures[wizard].build.xp == 50


def test_a_reaction_waits_through_a_restart_and_then_turns_the_hit(arena, wizard, open_runtime):
    full, asked = arena.hp(wizard), bitten(arena, wizard)["question"]
    assert (asked["creature"], asked["offer"], asked["margin"]) == (wizard, "shield", 1)

    with (restarted := open_runtime()).database.read() as connection:
        assert restarted.states.current(connection, arena.game.row).game.table == arena.game.state.game.table
    assert refusal(arena.move(do="end_turn", actor="giant-rat-1")) == (409, "illegal")
    answered = ok(arena.post("answers", answer="yes"))

    assert (answered["rolls"][0]["outcome"], arena.hp(wizard)) == ("miss", full)


@pytest.mark.parametrize(("habit", "outcome"), [("always", "miss"), ("never", "hit")])
def test_a_habit_answers_without_asking(arena, wizard, habit, outcome):
    ok(arena.prefer(wizard, habits={"shield": habit}))

    bite = bitten(arena, wizard)

    assert (bite["question"], bite["rolls"][0]["outcome"]) == (None, outcome)


def test_a_habit_for_an_offer_that_never_comes_is_refused(arena, wizard):
    assert "never offered 'sheild'" in arena.prefer(wizard, habits={"sheild": "always"}).json()["detail"]


def test_typed_dice_are_asked_for_one_roll_at_a_time_and_a_wrong_face_is_asked_again(arena):
    fighter = arena.recruit("fighter")
    arena.start()
    ok(arena.prefer(fighter, rolls_own_dice=True))

    asked = ok(arena.move(do="attack", actor=fighter, attack="longsword", target="ogre-1"))["question"]
    assert (asked["kind"], asked["offer"], arena.post("answers", answer="21").status_code) == ("dice", "1d20", 422)
    assert arena.game.say("17")["cards"] == []
    rolled = arena.game.say("5")

    assert (rolled["cards"][0]["dice"][0]["face"], arena.hp("ogre-1") < 59) == (17, True)


def test_a_player_cannot_call_off_a_move_after_seeing_its_die(arena, wizard, client_for):
    bitten(arena, wizard)
    player = client_for(role="player")

    assert arena.post("answers", player, cancel=True).status_code == 403
    assert ok(arena.post("answers", cancel=True))["question"] is None


@pytest.mark.parametrize(
    "move",
    [
        {"do": "end_turn", "actor": "ogre-1"},
        {"do": "damage", "target": "ogre-1", "amount": 99, "type": "fire"},
        {"do": "correct", "target": "ogre-1", "hp": 1},
        {"do": "end_encounter", "winner": "party"},
    ],
)
@pytest.mark.parametrize("path", ["moves", "turns"])
def test_a_player_neither_moves_monsters_nor_makes_rulings(arena, wizard, client_for, move, path):
    arena.start()

    assert refusal(arena.post(path, client_for(role="player"), move=move)) == (403, "missing_scope")


def test_a_correction_is_an_event_with_its_reason(arena, wizard):
    arena.start()

    done = ok(arena.move(do="correct", target=wizard, hp=1, at=[0, 0], left={"slot-1": 0}, reason="Miscounted"))

    creature = done["creatures"][0]
    assert (creature["hp"], creature["at"], creature["pools"][0]["left"]) == (1, [0, 0], 0)
    assert done["happened"][0].endswith(": Miscounted")


def test_an_improvised_action_needs_its_dc_first_and_spends_the_action(arena, wizard):
    arena.start()
    swing = {"do": "check", "actor": wizard, "skill": "acrobatics", "cost": "action"}

    assert "`dc`" in arena.move(**swing).json()["detail"]
    assert ok(arena.move(**swing, dc=12))["fight"]["has_action"] is False


def test_a_preview_shows_whom_an_area_catches_and_spends_nothing(arena):
    wizard = arena.recruit("wizard", level=5)
    arena.start(at=(12, 3))
    before, cast = arena.game.row.last_sequence, {"do": "cast", "actor": wizard, "spell": "fireball"}

    assert ok(arena.post("moves/preview", move=cast | {"at": [12, 3]}))["targets"] == ["ogre-1"]
    assert "needs `at`" in ok(arena.post("moves/preview", move=cast))["refusal"]
    assert arena.game.row.last_sequence == before


@pytest.mark.parametrize("class_id", ["bard", "druid", "monk", "sorcerer", "warlock"])
def test_every_target_in_a_menu_is_accepted(arena, class_id):
    hero = arena.recruit(class_id, level=9)
    arena.start()

    for power in arena.game.get("choices", actor_id=hero)["powers"]:
        move = {"do": power["do"], "actor": hero, "spell" if power["do"] == "cast" else "feature": power["id"]}
        move |= {"form": power["forms"][0]} if power["forms"] else {}
        for target in power["targets"]:
            assert ok(arena.post("moves/preview", move=move | {"targets": [target]}))["refusal"] is None


def test_an_npc_casts_from_the_slot_that_is_requested(arena):
    fighter = arena.recruit("fighter", level=9)
    arena.start("mage", hero=LAST, foe=FIRST, at=(12, 3))
    cast = {"actor_id": "Mage", "action_type": "cast", "spell": "magic-missile", "target_ids": [fighter]}

    done = ok(arena.post("encounters/current/npc-moves", moves=[cast | {"resource_request": {"slot": 2}}]))

    assert (len(done["rolls"]), done["choosers"]) == (4, [{"actor_id": "mage-1", "chosen_by": "caller"}])


def test_every_listed_npc_option_is_accepted(arena):
    arena.recruit("fighter", level=9)
    options = arena.start("adult-red-dragon", hero=LAST, foe=FIRST, at=(8, 3))["npc_options"]["options"]
    before = arena.game.row.last_sequence

    assert {"multiattack", "fire-breath"} <= {it.get("attack") or it.get("feature") for it in options}
    for option in options:
        ok(arena.post("encounters/current/npc-moves", moves=[{"actor_id": "adult-red-dragon-1", **option}]))
        ok(arena.post("rewind", to_sequence=before))


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"mood": "grim"}, "invalid"),
        ({"actor_id": "nobody"}, "invalid"),
        ({"action_type": "sing"}, "invalid"),
        ({"attack": "tickle"}, "invalid"),
        ({"actor_id": "Twin"}, "ambiguous"),
    ],
)
def test_a_wrong_npc_move_is_refused(arena, change, code):
    twins = [arena.recruit("fighter", name="Twin") for _ in range(2)]
    arena.post("encounters", monsters=[{"monster": "ogre"}], party_surprised=True)
    move = {"actor_id": "ogre-1", "action_type": "attack", "attack": "javelin", "target_ids": twins[:1]} | change

    assert refusal(arena.post("encounters/current/npc-moves", moves=[move])) == (422, code)


def test_the_tactics_play_a_companion_and_its_foes_to_the_end(arena):
    ok(arena.prefer(arena.recruit("cleric", level=3), is_npc=True))
    arena.start("goblin")

    done = ok(arena.post("encounters/current/npc-moves", play_rest=True))

    assert (done["fight"], {it["chosen_by"] for it in done["choosers"]}) == (None, {"tactics"})


def test_a_legendary_action_comes_before_a_players_turn_ends(arena):
    fighter = arena.recruit("fighter", level=20)
    arena.start("adult-red-dragon")

    ended = ok(arena.move(do="end_turn", actor=fighter))

    assert ended["happened"][0].startswith("Adult Red Dragon uses")


def test_a_spell_is_cast_by_typing_its_name(arena, wizard):
    arena.start()

    turn = arena.game.say("I cast magic missile at the ogre")

    assert "casts Magic Missile on Ogre" in turn["final_response"]


@pytest.mark.parametrize("move", [{"do": "wait", "rounds": 10**30}, {"do": "correct", "target": "x", "reason": "\0"}])
def test_an_absurd_move_names_its_field(arena, move):
    refused = arena.move(**move)

    assert (refused.status_code, [*move][-1] in refused.json()["detail"]) == (422, True)


def test_an_offer_on_a_hit_says_how_the_attack_went(arena):
    paladin = arena.recruit("paladin", level=2)
    arena.start()
    arena.game.rig((20, 20))

    asked = ok(arena.move(do="attack", actor=paladin, attack="longsword", target="ogre-1"))

    assert "critically hits Ogre, with 2" in asked["question"]["text"]


def test_a_spell_on_several_names_its_caster_among_them(arena, wizard):
    cleric = arena.recruit("cleric")
    names = " and ".join(arena.game.creature(each)["name"] for each in (cleric, wizard))

    cast = ok(arena.move(do="cast", actor=cleric, spell="bless", targets=[cleric, wizard]))

    assert f"casts Bless on {names}" in cast["happened"][0]


def test_a_turn_lists_what_needs_a_ruling_without_the_spells_heading(arena, wizard):
    turn = ok(arena.game.post_turn(move={"do": "cast", "actor": wizard, "spell": "mage-hand"}))

    [ruling] = turn["rulings"]
    assert (ruling["name"], "Casting Time" in ruling["text"], "hand" in ruling["text"]) == ("Mage Hand", False, True)


def test_fleeing_from_a_foes_reach_says_what_it_takes(arena, wizard):
    arena.start()

    assert "out of reach" in arena.move(do="use", actor=wizard, feature="flee").json()["detail"]


def test_the_tactics_do_not_spend_a_turn_on_light(arena, wizard):
    arena.start("acolyte", hero=LAST, foe=FIRST, at=(19, 3))
    ok(arena.move(do="correct", target="acolyte-1", left={"slot-1": 0}))

    played = ok(arena.post("encounters/current/npc-moves", play_rest=True))

    assert not [line for line in played["happened"] if "casts Light" in line]
