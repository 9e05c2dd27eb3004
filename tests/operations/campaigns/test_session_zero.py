import pytest

from tests.support.driver import asks, says, sent

pytestmark = pytest.mark.integration


def agree(game, **agreed):
    return game.client.put(f"{game.url}/session-zero", json={"expected_version": game.row.version, **agreed})


def test_the_agreement_is_replaced_under_a_version_check(demo):
    assert agree(demo, tone="Grim").json()["tone"] == "Grim"
    assert agree(demo, expected_version=1).json()["code"] == "stale_version"
    assert agree(demo, difficulty="brutal").status_code == 422


def test_tone_limits_and_length_reach_the_model(demo):
    agree(demo, tone="Dry", content_limits=["spiders"], reply_length="short")
    model = demo.use_model(says("Wind."))
    demo.say("I wait")
    assert sent(model.requests[0])["table"] == {
        "tone": "Dry",
        "content_limits": ["spiders"],
        "reply_length": "two or three sentences",
    }


@pytest.mark.parametrize(("difficulty", "dc", "hp"), [("gentle", 10, 6), ("standard", 12, 8), ("hard", 14, 10)])
def test_difficulty_moves_the_books_dcs_and_hit_points(demo, difficulty, dc, hp):
    agree(demo, difficulty=difficulty)
    assert demo.press("ask-lamp", "read-hessa")["cards"][0]["against"] == dc
    demo.start_the_fight()
    assert demo.creature("tall-wrecker")["hp"] == hp


def test_nobody_dies_for_good_in_a_gentle_game(demo):
    agree(demo, difficulty="gentle")
    demo.start_the_fight()
    demo.post_turn(move={"do": "damage", "target": "jory", "amount": 99, "type": "cold"})
    assert (demo.creature("jory")["hp"], "go:lamp-room" in demo.offered) == (1, True)


@pytest.mark.parametrize(("face", "words"), [("19", "town boots"), ("2", "wading birds")])
def test_a_player_who_rolls_their_own_dice_decides_the_books_check(demo, client_for, face, words):
    agree(demo, dice_rolled_by="players")
    asked = demo.press("go:causeway", "search-mud")
    assert asked["cards"] == []
    assert "boots" not in client_for("player").get(f"/api/sessions/{demo.row.open_session_id}/events").text
    assert words in demo.say(face)["final_response"]


def test_the_models_check_waits_for_that_players_die_too(solo):
    game = solo(session_zero={"dice_rolled_by": "players"})
    model = game.use_model(
        asks(("ability_check", {"skill": "athletics", "dc": 10})), says("Roll it."), says("Up you go.")
    )
    assert game.say("I climb the mast")["cards"] == []
    assert game.say("15")["cards"][0]["outcome"] == "success"
    assert "succeeds" in sent(model.requests[-1])["already_done"][-1]


def test_the_cap_on_calls_ends_a_turn_early(demo):
    agree(demo, max_calls=2)
    demo.use_model(*[asks(("belongings", {}))] * 3)
    turn = demo.say("What do I have?")
    assert (turn["error"]["code"], turn["usage"]["model_calls"]) == ("model_call_cap", 2)


def test_past_the_cap_on_tokens_play_goes_on_without_the_model(demo):
    agree(demo, max_tokens=10)
    demo.use_model(says("Wind."))
    first, second = demo.say("I wait"), demo.say("ask about the lamp")
    spent = first["usage"]["prompt_tokens"] + first["usage"]["completion_tokens"]
    assert demo.get("session-zero")["spent"] == {"model_calls": 1, "tokens": spent, "cost_usd": None, "priced_calls": 0}
    assert (second["mode"], second["notices"][0]["code"]) == ("guided", "campaign_cap_reached")
    assert "My brother Tam" in second["final_response"]
