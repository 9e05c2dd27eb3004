"""A player has a player's rights by every road, and what a human game master types is their own."""

import pytest

from lanthorn.commands.characters.heroes import heroes_of
from lanthorn.operations.core.access import list_tokens
from lanthorn.storage.play.leases import Lease
from tests.operations.play.test_undo import faults
from tests.support.driver import Game, asks, fact, prompt_text, says, sent
from tests.support.story import Story, ok, refusal

pytestmark = pytest.mark.integration

DRAGON = ("start_fight", {"foes": [{"monster": "adult-red-dragon"}]})


class Table:
    """Bo the wizard joined first, and then Ada the fighter. Each has a link."""

    def __init__(self, game):
        self.game = game
        for name, class_id in (("Bo", "wizard"), ("Ada", "fighter")):
            ok(game.post("characters", class_id=class_id, seed=1, name=name))
        ok(game.post("characters/bo/grants", copper=5000))
        self.story = Story(game.client, game.id)
        self.bo, self.ada, self.screen = (self.invite(hero_id) for hero_id in ("bo", "ada", None))

    def invite(self, hero_id):
        return {"Authorization": f"Bearer {ok(self.game.post('invites', hero_id=hero_id))['token']}"}

    def read(self, link, path, **params):
        url = f"{self.story.url if path in ('snapshot', 'recaps') else self.game.url}/{path}"
        response = self.game.client.get(url, headers=link, params=params)
        assert response.status_code == 200, response.text
        return response.text if path == "journal" else response.json()

    def log(self, link=None):
        return [line for happening in self.read(link, "table")["log"] for line in happening["lines"]]

    def hurt(self, *hero_ids):
        for hero_id in hero_ids:
            ok(self.game.post("moves", move={"do": "damage", "target": hero_id, "amount": 6}))

    def wounds(self):
        return {hero.id: hero.sheet.max_hp - hero.hp for hero in self.game.state.party}

    def make_solo(self):
        ok(self.game.client.patch(self.game.url, json={"expected_version": self.game.row.version, "solo": True}))
        return self


@pytest.fixture
def table(blank):
    return Table(blank)


@pytest.fixture
def ai_table(table):
    return table.make_solo()


class TestAnotherPlayersHero:
    @pytest.mark.parametrize("by", ["ada", "the owner"])
    @pytest.mark.parametrize(
        "call",
        [
            ("outfit", {"actor_id": "bo", "drop": {"spellbook": 1}}),
            ("trade", {"actor_id": "bo", "buy": {"crowbar": 1}}),
            ("trade", {"actor_id": "bo", "buy": {"crowbar": 1}, "price_copper": 150}),
            ("grant", {"actor_id": "bo", "copper": -100}),
            ("grant", {"actor_id": "bo", "items": {"spellbook": -1}}),
            ("rest", {"length": "short", "hit_dice": {"bo": 1}}),
        ],
    )
    def test_the_dm_spends_nothing_of_it(self, ai_table, by, call):
        game, before = ai_table.game, heroes_of(ai_table.game.state)["bo"]
        model = game.use_model(asks(call), says("So."))
        ok(game.post_turn(ai_table.ada if by == "ada" else None, input="I rob Bo", character_ids=["ada"]))
        assert sent(model.requests[1])["tool_results"][0]["error"] == "That is for Bo's own player to say."
        assert heroes_of(game.state)["bo"] == before

    def test_the_dm_does_not_play_its_first_turn_of_a_fight(self, ai_table):
        game = ai_table.game
        game.rig((20, 20), (20, 1), (20, 1))
        start, dodge = ("start_fight", {"foes": [{"monster": "rat"}]}), ("take_action", {"action": "dodge"})
        model = game.use_model(asks(start, dodge), says("So."))
        ok(game.post_turn(ai_table.ada, input="I attack"))
        assert "Bo's own player" in sent(model.requests[1])["tool_results"][1]["error"]
        assert (game.state.game.table.fight.turn.actor, game.state.game.table.fight.turn.actions) == ("bo", ())

    def test_the_offered_rest_spends_none_of_its_hit_dice(self, ai_table):
        ai_table.hurt("bo", "ada")
        ok(ai_table.game.post_turn(ai_table.ada, action="rest:short"))
        assert [hero.left("hit-dice") for hero in ai_table.game.state.party] == [1, 0]

    def test_a_dead_heros_link_is_offered_nothing_of_it(self, ai_table):
        ok(ai_table.game.post("moves", move={"do": "damage", "target": "ada", "amount": 500}))
        assert ai_table.read(ai_table.ada, "scene")["actions"] == []
        assert refusal(ai_table.game.post_turn(ai_table.ada, action="equip:spellbook")) == (409, "action_not_offered")

    def test_a_players_token_with_no_link_cannot_play_it(self, ai_table, client_for):
        guest = client_for("player", user="Cy", campaign_id=ai_table.game.id)
        dropped = guest.post(f"{ai_table.game.url}/characters/bo/outfit", json={"drop": {"spellbook": 1}})
        assert refusal(dropped) == (403, "not_your_character")


class TestASimpleSheet:
    @pytest.fixture
    def fate(self, client, runtime, client_for):
        story = Story.new(client, default_adapter_key="fate")
        for name in ("Al", "Bo"):
            sheet = {"name": name, "player": name, "aspects": ["Owes"], "resources": {"Fate Points": 2}}
            ok(client.put(f"{story.campaign}/sheets/{name.lower()}", json=sheet))
        return Game(client, runtime, story.campaign_id), client_for("player", user="Bo", campaign_id=story.campaign_id)

    @staticmethod
    def points(game):
        return {it["name"]: it["resources"]["Fate Points"]["value"] for it in game.get("system")["sheets"]}

    def test_a_player_spends_from_their_own_and_gains_nothing_unasked(self, fate):
        game, bo = fate
        for typed in ("/spend Al: 1 Fate Points", "/check Al: Sneaky invoke Owes", "/gain 9 Fate Points"):
            assert bo.post(f"{game.url}/turns", json={"input": typed}).status_code == 403
        check = {"check_label": "Hide", "actor_id": "al", "skill": "Sneaky", "invokes": ["Owes"]}
        assert refusal(bo.post(f"/api/sessions/{game.row.open_session_id}/checks", json=check))[0] == 403
        ok(bo.post(f"{game.url}/turns", json={"input": "/spend 1 Fate Points"}))
        assert self.points(game) == {"Al": 2, "Bo": 1}

    def test_the_dm_spends_nothing_of_another_players(self, fate):
        game, bo = fate
        ok(game.client.patch(game.url, json={"expected_version": game.row.version, "solo": True}))
        model = game.use_model(
            asks(("resource", {"actor_id": "al", "resource": "Fate Points", "change": -1})), says("So.")
        )
        ok(bo.post(f"{game.url}/turns", json={"input": "Al pays"}))
        assert sent(model.requests[1])["tool_results"][0]["error"] == "That is for Al's own player to say."
        assert self.points(game) == {"Al": 2, "Bo": 2}


def test_a_link_has_its_own_heros_scene_and_the_credit_for_its_deeds(demo):
    first = demo.state.leader.name
    ok(demo.post("characters", class_id="rogue", seed=1, name="Ada"))
    ada = {"Authorization": f"Bearer {ok(demo.post('invites', hero_id='ada'))['token']}"}
    assert ok(demo.client.get(f"{demo.url}/scene", headers=ada))["own_hero_ids"] == ["ada"]
    known = set(demo.memories())
    for action in ("ask-lamp", "promise-tam"):
        assert ok(demo.post_turn(ada, action=action))["speaker"] == "Ada"
    learned = " ".join(set(demo.memories()) - known)
    assert ("Ada" in learned, first in learned) == (True, False)
    assert "> Ada: " in demo.client.get(f"{demo.url}/journal").text


def test_only_its_player_or_the_game_master_stops_a_turn(ai_table):
    game = ai_table.game
    ada_id = next(it for it in list_tokens(game.runtime) if it.hero_id == "ada").user_id
    with Lease(game.runtime.database, game.id, ada_id):
        assert [ai_table.read(link, "scene")["can_stop"] for link in (ai_table.bo, ai_table.ada)] == [False, True]
        assert refusal(game.post("turns/stop", ai_table.bo)) == (403, "not_your_turn")
        assert [ok(game.post("turns/stop", link))["was_playing"] for link in (ai_table.ada, None)] == [True, True]


class TestAHumanGameMastersTable:
    @pytest.mark.parametrize("with_a_model", [True, False])
    @pytest.mark.parametrize(
        "typed",
        [
            "I attack the dragon",
            "take a long rest",
            "I search the room",
            "drop my shield",
            "I remember that he owes me",
        ],
    )
    def test_a_players_words_go_to_the_log_and_nothing_rules_on_them(self, table, typed, with_a_model):
        game = table.game
        table.hurt("ada")
        model = game.use_model(asks(DRAGON), says("Roar.")) if with_a_model else None
        before = table.read(None, "snapshot")["state_hash"], game.state.game.dice_drawn, game.memories()
        turn = ok(game.post_turn(table.ada, input=typed))
        assert (turn["status"], turn["speaker"], turn["final_response"]) == ("completed", "Ada", "")
        assert (table.read(None, "snapshot")["state_hash"], game.state.game.dice_drawn, game.memories()) == before
        assert table.log()[-1] == table.log(table.bo)[-1] == f"Ada: “{typed}”"
        assert not (model and model.requests)

    def test_a_player_may_speak_and_roll_during_anothers_turn_but_not_move(self, table):
        game, order = table.game, {"bo": 20, "ada": 10}
        ok(game.post("encounters", monsters=[{"monster": "rat", "initiative": 1}], party_initiative=order))
        ok(game.post_turn(table.ada, input="Can I see its tail?", intent="ask"))
        assert table.log()[-1] == "Ada asks: “Can I see its tail?”"
        assert len(ok(game.post_turn(table.ada, input="/roll 1d20"))["cards"]) == 1
        assert game.post_turn(table.ada, action="end-turn").status_code == 403

    def test_a_players_own_action_is_refereed_with_no_model(self, table):
        game, order = table.game, {"bo": 10, "ada": 20}
        ok(game.post("encounters", monsters=[{"monster": "rat", "initiative": 1}], party_initiative=order))
        model = game.use_model(asks(DRAGON), says("Roar."))
        assert "Dodge" in ok(game.post_turn(table.ada, action="dodge"))["final_response"]
        assert model.requests == []

    def test_an_action_that_moves_the_story_is_only_asked_for(self, demo, client_for):
        ok(demo.client.patch(demo.url, json={"expected_version": 1, "solo": False}))
        marks = demo.state.game.marks
        asked = ok(client_for("player").post(f"{demo.url}/turns", json={"action": "ask-lamp"}))
        assert (demo.state.game.marks, asked["final_response"]) == (marks, "The game master has your request.")
        assert demo.get("table")["log"][-1]["lines"] == [f"{demo.state.leader.name}: “{asked['input']}”"]

    @pytest.mark.parametrize("road", ["rests", "turns"])
    def test_a_rest_waits_for_the_game_master(self, table, road):
        table.hurt("bo", "ada")
        ok(table.game.post(road, table.ada, **({"length": "long"} if road == "rests" else {"action": "rest:long"})))
        assert (table.wounds(), table.log()[-1]) == ({"bo": 6, "ada": 6}, "Ada asks for a long rest.")
        assert [it["speaker"] for it in table.read(None, "table")["rest_requests"]] == ["Ada"]
        assert table.read(None, "table")["undo"]["what"] == "Ada takes 6 damage."
        ok(table.game.post("rests", length="long"))
        assert (table.wounds(), table.read(None, "table")["rest_requests"]) == ({"bo": 0, "ada": 0}, [])

    def test_an_allowed_short_rest_spends_the_hit_dice_that_were_asked_for(self, table):
        table.hurt("bo", "ada")
        assert ok(table.game.post("rests", table.ada, length="short", hit_dice={"ada": 1}))["is_requested"]
        ok(table.game.post("rests", length="short"))
        assert (table.wounds()["bo"], table.wounds()["ada"] < 6) == (6, True)

    def test_the_game_master_can_turn_a_rest_down(self, table):
        url = f"{table.game.url}/rest-requests"
        ok(table.game.post("rests", table.ada, length="long"))
        assert table.game.client.delete(url, headers=table.bo).status_code == 403
        ok(table.game.client.delete(url))
        assert (table.read(table.ada, "table")["rest_requests"], "no rest" in table.log(table.ada)[-1]) == ([], True)

    def test_the_game_masters_undo_passes_over_what_players_have_said(self, table):
        table.hurt("ada")
        ok(table.game.post_turn(table.ada, input="Ouch"))
        assert table.read(None, "table")["undo"]["what"] == "Ada takes 6 damage."
        assert [it["is_for_the_gm"] for it in table.read(None, "table")["log"][-2:]] == [False, True]
        ok(table.game.post("undo"))
        assert (table.wounds()["ada"], table.log()[-1]) == (0, "Ada: “Ouch”")
        ok(table.game.post_turn(table.bo, input="Ha"))
        assert table.read(None, "table")["can_redo"]
        ok(table.game.post("redo"))
        turns = table.read(table.bo, "turns")["items"]
        assert (table.wounds()["ada"], [turn["input"] for turn in turns]) == (6, ["Ouch", "Ha"])
        ok(table.game.post(f"turns/{turns[1]['id']}/undo"))
        assert (table.wounds()["ada"], table.log()[-1]) == (6, "Ada: “Ouch”")

    def test_the_dms_changes_wait_for_review_once_a_person_takes_over(self, ai_table):
        game = ai_table.game
        assert game.get("authority-settings")["model_auto_commit"]
        ok(game.client.patch(game.url, json={"expected_version": game.row.version, "solo": False}))
        assert not game.get("authority-settings")["model_auto_commit"]


class TestWhatTheGameMasterTypes:
    PATHS = ("turns", "events", "table", "scene", "memories", "previously", "journal", "snapshot", "recaps")

    def all_that_is_read(self, table):
        ok(table.game.client.post(f"{table.story.url}/recaps", json={"use_model": False}))
        read = [table.read(table.ada, path) for path in self.PATHS]
        ok(table.game.post("sessions", title="Two"))
        return str([*read, table.read(table.ada, "previously"), table.read(table.screen, "table", screen=True)])

    @pytest.mark.parametrize(
        "typed",
        [
            "/note the mayor did it",
            "Note: the mayor did it",
            "/oracle Is the mayor behind the curtain?",
            "Is there a mayor behind the curtain?",
            "/check Mayor's stealth +3 vs 12",
            "I promise to unmask the mayor",
            "I search for the mayor",
            "I whittle a mayor",
        ],
    )
    def test_it_reaches_no_player(self, table, typed):
        table.game.say("/scene The hall")
        table.story.record({"event_type": "scene.updated", "event_payload": {"scene_id": "h", "location_id": "hall"}})
        turn = table.game.say(typed)
        assert turn["is_private"]
        assert "mayor" not in self.all_that_is_read(table).casefold()
        assert table.game.client.get(f"{table.game.url}/turns/{turn['id']}", headers=table.ada).status_code == 404
        assert typed in [it["input"] for it in table.game.get("turns")["items"]]

    def test_its_rolls_are_secret_but_shown_to_the_game_master(self, table):
        assert len(table.game.say("/roll 1d20")["cards"]) == 1
        assert table.read(None, "table")["log"][-1]["is_secret"]
        assert not any(it["rolls"] for it in table.read(table.ada, "table")["log"])

    @pytest.mark.parametrize(
        "call",
        [
            ("ability_check", {"actor_id": "bo", "skill": "insight", "dc": 15}),
            ("saving_throw", {"actor_id": "bo", "ability": "wis", "dc": 15}),
        ],
    )
    def test_a_check_that_the_model_rolls_for_it_is_secret(self, table, call):
        heard = table.log(table.ada)
        table.game.call(call, said="Does Bo see through the mayor?")
        assert (len(table.game.last_turn["cards"]), table.log(table.ada), faults(table.game)) == (1, heard, [])
        assert "check.rolled" not in str(table.read(table.ada, "events"))

    @pytest.mark.parametrize("in_a_fight", [False, True])
    def test_players_learn_of_a_wound_and_not_the_reason_for_it(self, table, in_a_fight):
        if in_a_fight:
            ok(table.game.post("encounters", monsters=[{"monster": "rat", "initiative": 1}], by_hand=True))
        save = {"ability": "dex", "dc": 20, "on_success": "half"}
        trap = {"targets": ["bo"], "dice": "1d4+1", "type": "fire", "reason": "The mayor's trap", "save": save}
        table.game.call(("damage", trap))
        assert "Bo takes" in " ".join(table.log(table.ada))
        assert "mayor" not in self.all_that_is_read(table)

    def test_the_owners_player_token_cannot_undo_or_list_it(self, table, client_for):
        game, player = table.game, client_for("player")
        shared = game.say("/roll 1d4", share=True)
        ok(game.post(f"turns/{game.say('/roll 1d6', share=True)['id']}/undo"))
        game.say("/oracle Is it the mayor?")
        table.make_solo()
        for path in ("redo", f"turns/{shared['id']}/undo"):
            assert refusal(player.post(f"{game.url}/{path}")) == (403, "missing_scope")

    def test_it_reaches_them_when_shared(self, table):
        table.game.say("/note the mayor has fled", share=True)
        table.game.say("The bell tolls", share=True, intent="say")
        assert "The game master says: “The bell tolls”" in table.log(table.ada)
        assert "the mayor has fled" in self.all_that_is_read(table)

    @pytest.mark.parametrize("hidden", [False, True])
    def test_shared_narration_is_no_heros_deed(self, table, hidden):
        ogre = {"monster": "ogre", "hidden": hidden, "initiative": 30 if hidden else 1}
        ok(table.game.post("encounters", monsters=[ogre], by_hand=True, party_initiative={"bo": 20, "ada": 10}))
        before = table.game.state.game.table
        turn = table.game.say("The ogre roars and charges at you.", share=True)
        assert (turn["final_response"], turn["cards"], table.game.state.game.table) == ("", [], before)
        assert table.log(table.ada)[-1] == "The game master: “The ogre roars and charges at you.”"

    @pytest.mark.parametrize("is_fighting", [False, True])
    def test_private_words_are_no_deed_of_a_players_hero(self, table, is_fighting):
        if is_fighting:
            ogre = {"monster": "ogre", "initiative": 1}
            ok(table.game.post("encounters", monsters=[ogre], by_hand=True, party_initiative={"bo": 20, "ada": 10}))
        before = table.game.state.game.table, table.log(table.ada)
        turn = table.game.say("The ogre roars and charges at you." if is_fighting else "I climb the wall")
        assert "Bo is a player's hero" in turn["final_response"]
        assert (table.game.state.game.table, table.log(table.ada)) == before

    def test_words_on_a_hidden_creatures_turn_get_a_plain_answer(self, table):
        ok(table.game.post("encounters", monsters=[{"monster": "ogre", "hidden": True, "initiative": 30}]))
        assert "Typed words do not play a hidden creature." in table.game.say("The water runs red.")["final_response"]

    def test_only_later_private_turns_recall_it(self, table):
        game = table.game
        game.use_model(says("He hides.", fact("The mayor hides in the attic.", subject="Mayor")))
        game.say("Where might the mayor hide?")
        assert "attic" in game.say("/recall mayor")["final_response"]
        assert "attic" not in ok(game.post_turn(table.ada, input="/recall mayor"))["final_response"]
        model = game.use_model(says("Quiet."), says("Still."))
        game.say("What of the mayor?"), game.say("Describe the hall and the mayor", share=True)
        assert [word in prompt_text(it) for it in model.requests for word in ("attic", "He hides")] == [
            *(True, True),
            *(False, False),
        ]

    def test_it_stays_private_in_a_fork(self, table, client_for):
        table.game.say("/note the mayor did it")
        fork = ok(table.game.post("fork"))["id"]
        assert ok(client_for("player").get(f"/api/campaigns/{fork}/turns"))["total"] == 0

    def test_a_solo_owners_words_are_a_players(self, ai_table):
        assert not ai_table.game.say("/note the mayor did it")["is_private"]
        assert "the mayor did it" in str(ai_table.read(ai_table.ada, "memories"))
