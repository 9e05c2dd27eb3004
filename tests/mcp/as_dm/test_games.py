"""Opening a game as its DM, and the size of what a client is told."""

import json

import pytest
from mcp import MCPError

from lanthorn.dm.freeform.token_budget import tokens_in
from lanthorn.dm.tools.toolbox import FIFTH_EDITION_TOOLS, OTHER_TOOLS
from lanthorn.operations.core.access import create_token, revoke_token

pytestmark = pytest.mark.integration

CLIMB = ("ability_check", {"skill": "athletics", "dc": 10})


def test_the_tools_are_the_built_in_dms_and_none_asks_for_a_key_or_a_sequence(connect_dm):
    tools = connect_dm().tools()

    assert {*FIFTH_EDITION_TOOLS, *OTHER_TOOLS, "narrate"} < tools.keys()
    assert not any(word in json.dumps(it.input_schema) for it in tools.values() for word in ("idempotency", "sequence"))


@pytest.mark.parametrize("game", [{}, {"premise": "A heist on a glacier. " * 180, "class_id": "wizard", "level": 20}])
def test_the_tools_and_the_briefing_take_under_9000_tokens(connect_dm, game):
    dm = connect_dm()
    tools = [it.model_dump(include={"name", "description", "input_schema"}) for it in dm.tools().values()]

    assert tokens_in([tools, dm.prompt(), dm.call("start_game", **game)]) < 9_000


def test_the_prompt_starts_or_resumes_a_game(connect_dm):
    dm = connect_dm()

    assert "`list_games`" in dm.prompt()
    assert '`start_game` with this premise, and any hero in it: "A heist"' in dm.prompt(premise="A heist")
    assert '`resume_game` for my game "Salt"' in dm.prompt(game="Salt")
    with pytest.raises(MCPError, match="no prompt"):
        dm._portal.call(dm.client.get_prompt, "other")


def test_a_new_game_is_the_bundled_adventure_unless_it_has_a_premise(connect_dm, game_of):
    dm = connect_dm()
    bundled = dm.call("start_game")
    own = dm.call(
        "start_game",
        premise="A heist.",
        class_id="Rogue",
        race_id="Dwarf",
        hero_name="Wren",
        content_limits=["spiders"],
    )

    assert bundled["opening"] == game_of(bundled).get("scene")["opening"]
    assert "`narrate`" in bundled["how_to_run"]
    assert (own["heroes"][0]["name"], own["table"]["content_limits"]) == ("Wren", ["spiders"])
    assert "hill dwarf rogue 1" in own["heroes"][0]["sheet"].casefold()
    assert [it["campaign_id"] for it in dm.call("list_games")["games"]] == [own["campaign_id"], bundled["campaign_id"]]
    assert [it["title"] for it in dm.call("list_games", title="HEIST")["games"]] == ["A heist."]


def test_a_hero_that_cannot_be_built_leaves_no_game_behind(connect_dm):
    dm = connect_dm()

    assert "artificer" in dm.refusal("start_game", class_id="artificer")["message"]
    assert dm.call("list_games")["games"] == []


def test_a_story_from_a_premise_is_opened_by_the_client_and_not_by_lanthorns_model(connect_dm, game_of):
    dm = connect_dm()
    dm.game = game = game_of(dm.call("start_game", premise="A heist on a glacier."))
    game.use_model()
    assert "begin" not in game.offered

    present = dm.play(None, ("update_notes", {"notes": {"truth": "The guide is the thief."}}), text="The ice groans.")

    assert "Plan first" in present["task"]
    assert [(it["action"], it["final_response"]) for it in game.get("turns")["items"]] == [("begin", "The ice groans.")]
    assert game.get("dm-notes")["notes"] == {"truth": "The guide is the thief."}


def test_a_table_with_a_human_game_master_is_refused(connect_dm, blank):
    dm = connect_dm()

    assert dm.refusal("resume_game", campaign_id=blank.id)["code"] == "not_solo"
    assert dm.call("list_games")["games"] == []


def test_a_game_that_a_person_takes_on_is_no_longer_the_clients(dm, demo):
    dm.start("I wait.")
    demo.client.patch(demo.url, json={"solo": False, "expected_version": demo.row.version}).raise_for_status()

    assert dm.refusal("grant", copper=100)["code"] == "not_solo"
    assert not demo.get("scene")["has_client_dm"]


def test_another_users_game_is_not_found_and_a_player_gets_no_tools(connect_dm, demo, runtime):
    stranger = connect_dm(create_token(runtime, "gm", user="ada"))
    player = connect_dm(create_token(runtime, "player"))

    for tool in ("resume_game", "start_turn", "undo_turn", "wait_for_players"):
        assert stranger.refusal(tool, campaign_id=demo.id)["code"] == "not_found"
        assert player.refusal(tool, campaign_id=demo.id)["code"] == "missing_scope"
    assert player.tools() == {}


def test_what_a_person_marked_secret_never_reaches_the_client(connect_dm, demo, demo_story):
    secret = {"npc_id": "vex", "name": "Vexley", "summary": "The smuggler.", "secret": True}
    demo_story.record({"event_type": "npc.upserted", "event_payload": secret})
    dm = connect_dm()

    told = [dm.open(demo), dm.start("Who is the smuggler?"), dm.call("recall", query="smuggler")]

    assert "Vexley" not in json.dumps(told)


def test_only_the_client_that_opened_a_game_last_can_run_it(dm, connect_dm, demo):
    other = connect_dm()
    assert other.refusal("start_turn", campaign_id=demo.id)["code"] == "not_the_dm"

    other.open(demo)

    assert dm.refusal("start_turn", campaign_id=demo.id)["code"] == "not_the_dm"
    assert dm.refusal("recall", query="lamp")["code"] == "not_the_dm"


def test_one_token_cannot_play_turns_of_two_games_at_once(dm, solo, monkeypatch):
    second = solo()
    dm.start("I climb.")
    assert dm.refusal("resume_game", campaign_id=second.id)["code"] == "campaign_busy"

    monkeypatch.setattr("lanthorn.operations.client_dm.games._SECONDS_TO_FINISH_A_TURN", 0)
    dm.open(second)
    dm.play("I wait.", CLIMB)

    assert len(second.get("turns")["items"][0]["cards"]) == 1


def test_calls_for_a_game_that_was_taken_away_never_land_in_an_earlier_one(dm, solo, monkeypatch):
    monkeypatch.setattr("lanthorn.operations.client_dm.games._SECONDS_TO_FINISH_A_TURN", 0)
    dm.start("I climb.")
    dm.open(second := solo())

    second.client.delete(f"{second.url}/client-dm").raise_for_status()

    assert dm.refusal("narrate", text="This is of the second game.")["code"] == "not_the_dm"


def test_taking_a_game_back_keeps_what_the_client_rolled(dm, demo):
    dm.start("I climb the mast.")
    [roll] = dm.call(CLIMB[0], **CLIMB[1])["rolls"]

    assert demo.client.delete(f"{demo.url}/client-dm").json() == {"had_client_dm": True}

    [turn] = demo.get("turns")["items"]
    assert (turn["input"], turn["notices"][0]["code"]) == ("I climb the mast.", "not_narrated")
    assert str(turn["cards"][0]["total"]) in roll
    assert demo.say("I ask Hessa about the lamp")["final_response"]
    assert dm.refusal("start_turn", campaign_id=demo.id)["code"] == "not_the_dm"


def test_the_terminal_says_who_the_dm_is_and_can_take_the_game_back(dm, demo, lanthorn):
    shown = lanthorn("play", typed="I wave\n/takeover\n").output

    assert "An AI client is the DM" in shown
    assert "Lanthorn's own DM runs this game now" in shown
    assert not demo.get("scene")["has_client_dm"]


def test_revoking_its_token_ends_a_clients_part(dm, demo, runtime):
    revoke_token(runtime, dm.token)

    assert not demo.get("scene")["has_client_dm"]


def test_a_game_of_another_system_has_its_own_tools_and_advice(connect_dm, client, game_of):
    created = client.post("/api/campaigns", json={"title": "Fate", "default_adapter_key": "fate", "solo": True}).json()
    dm = connect_dm()

    assert "Use only the game described" in dm.open(game_of({"campaign_id": created["id"]}))["how_to_run"]
    dm.start("I leap the gap.")
    assert "another game system" in dm.refusal("ability_check", dc=10)["message"]
    assert dm.call("check", label="Leap", target=2)["rolls"]
    assert dm.call("narrate", text="The gap yawns.")["stored_as_turn"] == 1
