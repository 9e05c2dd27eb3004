"""Two campaigns that differ only in what is hidden look the same to a player, to the screen and to the AI DM."""

import json

import pytest

from tests.operations.secrecy.paired_campaign import PairedCampaign
from tests.operations.secrecy.player_requests import (
    STREAM,
    assert_alike,
    call_every_tool,
    follow_every_stream,
    read_everything,
    try_everything_else,
    without_noise,
)
from tests.support.driver import asks, says, server_events
from tests.support.story import ok

pytestmark = pytest.mark.integration


@pytest.fixture
def make_pair(client_for, runtime):
    def make(seed, *, solo=False):
        made = [PairedCampaign(client_for, runtime, seed=seed, solo=solo, has_secrets=it) for it in (False, True)]
        for campaign in made:
            campaign.start_the_fight()
        return made

    return make


def alike(pair, look):
    """Look at each campaign in the same way, and give what was seen of the one with secrets."""
    plain, secretive = (look(campaign) for campaign in pair)
    assert_alike(plain, secretive)
    return secretive


def play_a_round(campaign):
    """Mirel throws fire at a goblin and is shot at, and the game master ends every other turn."""
    url, mirel = campaign.game.url, campaign.mirel
    ok(campaign.player.put(f"{url}/preferences", json={"actor_id": mirel, "habits": {"shield": "never"}}))
    bolt = {"do": "cast", "actor": mirel, "spell": "fire-bolt", "targets": ["goblin-1"]}
    answers = {"bolt": ok(campaign.player.post(f"{url}/turns", json={"move": bolt}))}
    answers["end"] = ok(campaign.player.post(f"{url}/actions", json={"action": "end-turn"}))
    ok(campaign.move(do="end_turn", actor="bo"))
    ok(campaign.game.post_turn(move={"do": "attack", "actor": "goblin-1", "attack": "shortbow", "target": mirel}))
    campaign.play_the_foes()
    return answers


@pytest.mark.parametrize(("seed", "solo"), [(1, False), (2, True)])
def test_every_route_stream_and_tool_answers_the_same(app, make_pair, address, seed, solo):
    pair = make_pair(seed, solo=solo)
    pair[0].use_no_model()
    alike(pair, play_a_round)

    seen = alike(pair, lambda campaign: read_everything(app, campaign, campaign.player))
    streams = alike(pair, lambda campaign: follow_every_stream(app, campaign, campaign.player, address))
    tools = alike(pair, lambda campaign: call_every_tool(campaign, campaign.player))
    alike(pair, lambda campaign: try_everything_else(app, campaign))
    for campaign in pair:
        ok(
            campaign.game.post(
                "encounters", monsters=[{"monster": "goblin", "at": [[13, 8]]}], reinforces=True, by_hand=True
            )
        )
        ok(campaign.move(do="conceal", target="Stranger", hidden=True))  # Or its XP would be the party's to know.
        ok(campaign.move(do="end_encounter", winner="party"))
        ok(campaign.gm.post(f"{campaign.story.url}/recaps"))
    alike(pair, lambda campaign: read_everything(app, campaign, campaign.screen))

    table = seen["GET /campaigns/{campaign_id}/table {}"]["body"]
    assert [it["name"] for it in table["fight"]["glimpsed"]] == ["Goblin 1", "Goblin 2", "Stranger"]
    assert ([7, 0] in table["fight"]["reachable"], len(table["actions"]) > 5) == (True, True)
    assert len(streams) == 3
    assert tools["get_encounter 0"]["fight"]["round"] == 2


def test_the_game_master_can_tell_the_two_apart(app, make_pair):
    plain, secretive = (read_everything(app, campaign, campaign.gm) for campaign in make_pair(1))

    differing = {asked.split()[1] for asked in plain if without_noise(plain[asked]) != without_noise(secretive[asked])}
    told = {path.rpartition("/")[2] for path in differing}
    assert told >= {
        "table",
        "scene",
        "snapshot",
        "events",
        "proposals",
        "lore",
        "loot",
        "dm-notes",
        "context",
        "preview",
    }


@pytest.mark.parametrize("solo", [True, False])
def test_the_dm_is_told_the_same_but_for_its_own_notes(make_pair, solo):
    calls = [
        ("damage", {"targets": ["Ghast"], "dice": "1d4", "type": "fire", "reason": "A torch"}),
        ("damage", {"targets": ["Goblin 1"], "dice": "1d4", "type": "fire", "reason": "A torch"}),
        ("hero_move", {"move": {"do": "cast", "spell": "fire-bolt", "targets": ["Assassin"]}}),
        ("hero_move", {"move": {"do": "move", "actor": "Ghast", "to": [4, 4]}}),
        ("npc_moves", {"moves": [{"actor_id": "Ghast", "action_type": "legal_options"}]}),
        ("balance_encounter", {"foes": ["Stranger"]}),
        ("set_npc", {"npc_id": "stranger-3", "name": "Stranger", "hp": 5}),
        ("recall", {"query": "the mayor and the key"}),
    ]

    def play(campaign):
        by = campaign.player if solo else campaign.gm
        model = campaign.game.use_model(asks(*calls), says("The Stranger has 58 hit points."), says("They wait."))
        said = {"input": "How many hit points have they? I wave a torch.", "share": not solo}
        streamed = server_events(by.post(f"{campaign.game.url}/turns", json=said, headers=STREAM))
        prompts = [[it.content for it in request.messages] for request in model.requests]
        notes = campaign.game.state.game.dm.notes["truth"]
        read = ok(campaign.player.get(f"{campaign.game.url}/turns"))
        return {"prompts": json.dumps(prompts).replace(notes, ""), "turns": read, "stream": streamed if solo else None}

    told = alike(make_pair(3, solo=solo), play)

    assert "narration_rejected" in told["prompts"]
    assert "Goblin 1 takes" in told["prompts"]


@pytest.mark.parametrize("said", ["how hurt is the stranger?", "look", "what can I do?", "I attack the ghast"])
def test_with_no_model_typed_words_get_the_same_answer(make_pair, said):
    def ask(campaign):
        campaign.use_no_model()
        return {"turn": ok(campaign.player.post(f"{campaign.game.url}/turns", json={"input": said}))}

    assert alike(make_pair(4, solo=True), ask)["turn"]["final_response"]


def test_a_solo_owners_scene_is_a_players(make_pair):
    scene = alike(make_pair(5, solo=True), lambda campaign: {"scene": campaign.game.get("scene")})["scene"]

    assert [it["name"] for it in scene["creatures"]] == ["Mirel", "Bo"]
