"""Players in the web app, while an AI client is the DM."""

import pytest

from tests.mcp.clients import keyed
from tests.mcp.crowded import call
from tests.support.driver import Game

pytestmark = pytest.mark.integration

CLIMB = {"skill": "athletics", "dc": 10}


@pytest.fixture
def friend(demo, client_for):
    """Another player, with a hero of their own."""
    demo.post("characters", class_id="rogue", name="Wren", player="ada").raise_for_status()
    return Game(client_for("player", user="ada", campaign_id=demo.id), demo.runtime, demo.id)


def test_the_client_reads_once_what_was_pressed_and_no_model_of_lanthorns_is_asked(dm, demo):
    model = demo.use_model()
    pressed = demo.press("ask-lamp")

    [missed] = dm.play("I nod.")["turns_you_missed"]

    assert (missed["player_input"], missed["dm"]) == ("Ask Hessa about the lamp", pressed["final_response"])
    assert "turns_you_missed" not in dm.start("I wait.")
    assert model.requests == []


def test_typed_words_wait_for_the_client_and_are_shown_once(dm, demo):
    words = demo.say("I walk out along the causeway.")
    assert (words["final_response"], words["cards"], demo.get("scene")["place"]["id"]) == ("", [], "staithe")

    present = dm.play(None, ("take_action", {"action": "go:causeway"}), text="The mud shines.")

    assert (present["player_input"], "turns_you_missed" in present) == ("I walk out along the causeway.", False)
    answer = demo.get("turns")["items"][-1]
    assert (answer["input"], answer["answers"], answer["final_response"]) == ("", [1], "The mud shines.")
    assert "player_input" not in dm.start()


def undo_the_last_turn(game):
    game.post(f"turns/{game.get('turns')['items'][-1]['id']}/undo").raise_for_status()


def start_a_fight(game, first, second):
    ogre = {"monster": "ogre", "initiative": 1}
    game.post("encounters", monsters=[ogre], party_initiative={first: 20, second: 10}).raise_for_status()


def test_an_answer_is_undone_with_its_words_and_redone_with_them(dm, demo):
    demo.press("ask-lamp")
    demo.say("I whistle.")
    demo.say("Loudly.")
    dm.play(None)

    undo_the_last_turn(demo)
    assert [it["number"] for it in demo.get("turns")["items"]] == [1]

    demo.post("redo").raise_for_status()
    assert [it["number"] for it in demo.get("turns")["items"]] == [1, 2, 3, 4]


def test_undoing_an_answer_spares_what_another_player_wrote_meanwhile(dm, demo, friend):
    demo.say("I whistle.")
    friend.say("I hum.", character_ids=["wren"])
    dm.play(None)

    undo_the_last_turn(demo)

    assert [it["input"] for it in demo.get("turns")["items"]] == ["I whistle.", "I hum."]
    assert dm.start()["player_input"] == "I whistle."


def test_each_players_words_are_answered_for_their_own_hero(dm, demo, friend):
    friend.say("I climb the mast.", character_ids=["wren"])
    demo.say("How far is the tower?", intent="ask")

    assert dm.start()["speaker"] == "Wren"
    assert dm.call("ability_check", **CLIMB)["rolls"][0].startswith("Wren")
    assert "start_turn" in dm.call("narrate", text="The mast sways.")["next"]
    second = dm.start()
    assert (second["speaker"], second["player_input"]) == ("Jory Pell", "How far is the tower?")
    assert "out of character" in second["input_is"]


def test_a_friends_words_cannot_spend_or_move_another_players_hero(dm, demo, friend):
    friend.say("I spend Jory's money.", character_ids=["wren"])
    dm.start()
    assert "Jory Pell's own player" in dm.refusal("trade", actor_id="jory", pay=100)["message"]
    dm.call("narrate", text="Jory holds on to his purse.")
    friend.say("I duck.", character_ids=["wren"])
    start_a_fight(demo, "jory", "wren")

    assert dm.start()["speaker"] == "Wren"
    assert "Jory Pell's own player" in dm.refusal("take_action", action="dodge")["message"]


def test_the_chat_does_not_use_up_a_friends_words_on_their_turn_in_a_fight(dm, demo, friend):
    start_a_fight(demo, "wren", "jory")
    friend.say("I dodge.")

    assert dm.play("Hurry up.")["player_input"] == "Hurry up."

    assert dm.start()["player_input"] == "I dodge."
    assert dm.call("take_action", action="dodge")["happened"]


def test_a_friend_can_undo_the_answer_to_their_own_words_and_no_other(dm, demo, friend):
    dm.play("I wait.")
    friend.say("I hum.")
    dm.play(None)

    undo_the_last_turn(friend)

    [owners] = demo.get("turns")["items"]
    assert friend.post(f"turns/{owners['id']}/undo").status_code == 403


def test_an_undo_that_is_asked_for_in_the_web_app_takes_back_the_turn_before(dm, demo):
    demo.say("I whistle.")
    dm.play(None)
    demo.say("Please undo that.")
    dm.start()

    assert dm.call("undo_turn", campaign_id=demo.id)["undone"] == "Turn 2: The DM's narration"
    assert demo.get("turns")["items"] == []


def test_words_that_have_waited_too_long_are_told_as_a_past_turn(dm, demo, monkeypatch):
    monkeypatch.setattr("lanthorn.dm.client.briefing.TURNS_READ", 1)
    demo.say("I whistle.")
    demo.press("ask-lamp")

    assert dm.start()["turns_you_missed"][0]["player_input"] == "I whistle."


def test_the_client_is_told_how_to_pass_on_a_players_own_die_and_waiting_words_do_not_spoil_it(dm, demo):
    call(demo.runtime, "set_preferences", **keyed(campaign_id=demo.id, actor_id="jory", rolls_own_dice=True))
    dm.start("I climb.")
    dm.call("ability_check", **CLIMB)
    assert "only the faces" in dm.call("narrate", text="Roll it.")["next"]
    demo.say("Wish me luck.")

    assert "[14]" in dm.start("14")["rolls"][0]


def test_words_that_arrive_during_a_turn_neither_spoil_it_nor_get_lost(dm, demo, friend):
    dm.start("I climb.")
    total = dm.call("ability_check", **CLIMB)["total"]
    friend.say("I hold the ladder.")

    dm.call("narrate", text="The mast sways.")

    assert demo.get("turns")["items"][-1]["cards"][0]["total"] == total
    assert dm.start()["player_input"] == "I hold the ladder."


def test_a_turn_that_the_game_has_moved_past_is_dropped_whole(dm, demo):
    dm.start("I beg for a coin.")
    dm.call("grant", copper=1)
    demo.press("go:causeway")

    assert dm.refusal("narrate", text="Hessa pays.")["code"] == "turn_overtaken"

    present = dm.start("I beg for a coin.")
    assert (present["scene"]["scene_id"], present["creatures"][0]["purse"]) == ("causeway", "10 gp")


def test_a_roll_elsewhere_drops_the_turn_and_does_not_change_its_dice_in_silence(dm, demo):
    demo.rig((20, 3), (20, 17))
    dm.start("I climb.")
    dm.call("ability_check", **CLIMB)
    check = {"check_label": "Luck", "modifier": 0}
    demo.client.post(f"/api/sessions/{demo.row.open_session_id}/checks", json=check).raise_for_status()

    assert dm.refusal("narrate", text="You slip.")["code"] == "turn_overtaken"


def test_waiting_ends_when_a_player_has_written_and_otherwise_says_so(dm, demo, monkeypatch):
    monkeypatch.setattr("lanthorn.mcp.dm_server.WAIT_SECONDS", 0)
    assert "Nobody" in dm.call("wait_for_players", campaign_id=demo.id)["next"]

    demo.say("I wave.")
    assert "start_turn" in dm.call("wait_for_players", campaign_id=demo.id)["next"]

    dm.play(None)
    assert "Nobody" in dm.call("wait_for_players", campaign_id=demo.id)["next"]


def test_a_button_ends_the_wait_once_and_not_in_a_fight(dm, demo, monkeypatch):
    monkeypatch.setattr("lanthorn.mcp.dm_server.WAIT_SECONDS", 0)

    def is_woken():
        return "start_turn" in dm.call("wait_for_players", campaign_id=demo.id)["next"]

    demo.press("ask-lamp")
    assert is_woken()
    dm.play(None)
    undo_the_last_turn(demo)
    assert not is_woken()
    demo.start_the_fight()
    assert not is_woken()


def test_a_clients_narration_is_not_replaced_by_a_retelling(dm, demo):
    dm.play("I climb.", ("ability_check", CLIMB))

    refused = demo.post(f"turns/{demo.get('turns')['items'][0]['id']}/retell")

    assert (refused.status_code, refused.json()["code"]) == (409, "nothing_to_retell")


def test_the_words_of_a_friend_whose_hero_has_left_cannot_act_for_another(dm, demo, friend):
    friend.say("I buy a round for everyone.", character_ids=["wren"])
    demo.client.delete(f"{demo.url}/characters/wren").raise_for_status()

    assert dm.start()["player_input"] == "I buy a round for everyone."
    assert dm.refusal("trade", price_copper=100, story_items=[{"name": "A round"}])["code"] == "illegal"
