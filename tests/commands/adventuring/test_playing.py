import pytest

from lanthorn.rules.srd import SRD
from tests.support.driver import asks, says, sent
from tests.support.random_player import draft_of, play_to_the_end

pytestmark = pytest.mark.integration

HIGH, LOW = (20, range(18, 21)), (20, 1)


def clock(game, clock_id):
    return game.state.entry("clocks", clock_id)["filled"]


@pytest.mark.parametrize("class_id", list(SRD.classes))
def test_a_random_player_of_any_class_reaches_an_ending(solo, class_id):
    game = solo(class_id)
    game.seed(class_id.encode())
    ending, taken = play_to_the_end(draft_of(game), class_id)
    assert ending.title
    assert "tell-hessa" in taken


def test_a_checked_file_can_be_started_with_any_hero(client, solo, goat_file):
    checked = client.post("/api/adventures/check", content=goat_file.read_bytes()).json()
    game = solo("ranger", adventure=checked["document"])
    assert (checked["faults"], checked["places"]) == ([], 2)
    assert game.get("scene")["opening"].startswith("The sky is the colour of a knife.")
    assert game.offered == ["read-ground", "go:crag"]


def test_an_adventure_with_a_fault_cannot_be_started(client, goat):
    refused = client.post("/api/campaigns/solo", json={"adventure": goat | {"start": "pen"}})
    assert (refused.status_code, "no place 'pen'" in refused.json()["detail"]) == (422, True)


def test_only_the_adventures_own_hero_gets_their_introduction(demo, solo):
    wizard = solo("wizard")
    wizard.press("ask-lamp", "promise-tam")
    assert "toll guard" in demo.get("scene")["opening"]
    assert "toll guard" not in wizard.get("scene")["opening"]
    assert wizard.memories(kind="promise")[0].startswith(f"{wizard.state.leader.name} promised")


def test_an_old_party_can_be_given_an_adventure_which_players_cannot_read(blank, client, client_for, goat_file):
    client.post(f"{blank.url}/characters", json={"class_id": "monk"})
    assert client.put(f"{blank.url}/adventure", content=goat_file.read_bytes()).status_code == 200
    assert blank.offered == ["go:fold"]
    assert "colour of a knife" in blank.press("go:fold")["final_response"]
    assert blank.get("adventure")["marks"] == ["fold"]
    assert client_for("player").get(f"{blank.url}/adventure").status_code == 403


def test_a_secret_is_on_offer_only_with_enough_clues(solo, goat):
    game = solo(adventure=goat)
    game.rig(HIGH)
    game.press("read-ground")
    assert "reveal:who" not in game.offered
    game.press("go:crag")
    assert "to save her from the pot" in game.press("reveal:who")["final_response"]
    assert "reveal:who" not in game.offered


def test_travel_delay_and_rest_tick_a_clock_whose_filling_can_end_the_adventure(solo, goat, client):
    game = solo(adventure=goat)
    game.rig(LOW)
    game.press("read-ground", "go:crag")
    assert clock(game, "snow") == 2
    rested = client.post(f"{game.url}/rests", json={"length": "long"}).json()
    assert rested["lines"][-1] == "**The Bell Goat** ends here: *Snowed in*."


def test_a_spell_or_an_item_that_the_book_allows_needs_no_roll(solo, goat):
    goat["places"]["crag"]["choices"][0]["solved_by"] += ["sleep"]
    ranger, wizard = solo("ranger", adventure=goat), solo("wizard", adventure=goat)
    for game in (ranger, wizard):
        game.press("go:crag")
    for turn in (ranger.say("lure the wolf with my rations"), wizard.say("I cast sleep on the wolf")):
        assert (turn["cards"], "with dignity" in turn["final_response"]) == ([], True)
    assert wizard.state.leader.spent == {"slot-1": 1}


@pytest.mark.parametrize(("level", "foes"), [(1, ["wolf"]), (3, ["wolf", "mate"])])
def test_a_fight_grows_with_the_party(solo, goat, level, foes):
    game = solo(adventure=goat, hero={"class_id": "fighter", "level": level})
    game.press("go:crag")
    game.rig(LOW, HIGH)
    game.press("lure-wolf")
    assert [it["id"] for it in game.get("scene")["creatures"] if it["side"] == "foes"] == foes


def knock_down(game, amount):
    return game.post_turn(move={"do": "damage", "target": "jory", "amount": amount, "type": "cold"}).json()


def test_foes_who_spare_the_fallen_leave_a_way_on(demo):
    demo.start_the_fight()
    assert "left you for dead" in knock_down(demo, 13)["final_response"]
    assert (demo.creature("jory")["hp"], "go:lamp-room" in demo.offered) == (1, True)


def test_after_a_death_another_hero_carries_on(demo):
    demo.start_the_fight()
    assert "story of Jory Pell ends" in knock_down(demo, 99)["final_response"]
    demo.press("carry-on:bard", "go:lamp-room")
    assert [hero.build.class_id for hero in demo.state.party] == ["bard"]


def test_the_morning_brings_a_level_a_shop_and_a_companion_of_that_level(demo):
    demo.reach_the_village()
    demo.press("level-up", "go:staithe", "go:barge", "recruit-marl")
    assert [(hero.id, hero.build.level, hero.is_npc) for hero in demo.state.party] == [
        ("jory", 2, False),
        ("marl", 2, True),
    ]
    demo.say("go to the staithe")
    demo.press("go:hards", "go:chandlery")
    purse = demo.state.leader.build.copper
    assert "Crowbar: 2 gp" in demo.say("what's for sale?")["final_response"]
    demo.say("buy a crowbar")
    assert demo.state.leader.build.copper == purse - 200
    assert [person["id"] for person in demo.get("scene")["people"]] == ["fitch", "marl"]


def test_a_place_that_has_been_visited_can_be_gone_back_to_by_name(demo):
    demo.reach_the_village()
    demo.press("go:staithe", "go:barge", "go:staithe", "go:hards", "go:chapel")
    demo.say("go back to the barge")
    assert demo.get("scene")["place"]["id"] == "barge"


def test_the_dm_may_leave_the_book_and_the_way_back_is_on_offer(demo):
    elsewhere = {"event_type": "scene.updated", "event_payload": {"scene_id": "inland", "name": "The inland road"}}
    demo.use_model(asks(("change_world", {"events": [elsewhere]})), says("You walk."), says("Back again."))
    turn = demo.say("I forget the barge and walk inland")
    assert [action["label"] for action in turn["actions"]] == ["Return to Eelwife's Staithe"]
    demo.press("go:staithe")
    assert "ask-lamp" in demo.offered


def test_a_premise_is_enough_for_a_model_to_run(solo):
    game = solo("rogue", premise="A heist on a moving glacier.")
    model = game.use_model(says("The ice groans."))
    game.say("I look for the vault")
    assert sent(model.requests[0])["premise"] == "A heist on a moving glacier."


def test_a_game_masters_secret_note_comes_out_only_after_its_check(demo, client):
    note = {"note_id": "n1", "text": "The eels can talk.", "secret": True, "cue": "Odd eels", "reveal_dc": 12}
    events = [{"event_type": "note.added", "event_payload": note}]
    body = {"expected_last_event_sequence": demo.row.last_sequence, "events": events}
    client.post(f"/api/sessions/{demo.row.open_session_id}/events", json=body, headers={"Idempotency-Key": "k"})
    reveal, look = ("reveal", {"secret": "n1"}), ("ability_check", {"skill": "nature", "dc": 12})
    model = demo.use_model(asks(reveal), asks(look, reveal), says("They do."))
    demo.rig(HIGH)
    demo.say("I study the eels")
    assert sent(model.requests[0])["secrets"] == {"n1": "Odd eels"}
    assert ["eels can talk" in str(request.messages) for request in model.requests] == [False, False, True]
