"""Two campaigns that differ only in what is hidden look the same to a player, to the screen and to the AI DM."""

import json

import pytest

from tests.operations.secrecy.twins import Twin
from tests.operations.secrecy.watching import (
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
def twins(client_for, runtime):
    def make(seed, *, solo=False):
        made = [Twin(client_for, runtime, seed=seed, solo=solo, has_secrets=it) for it in (False, True)]
        for twin in made:
            twin.start_the_fight()
        return made

    return make


def alike(twins, look):
    """Look at each twin in the same way, and give what was seen of the one with secrets."""
    plain, secretive = (look(twin) for twin in twins)
    assert_alike(plain, secretive)
    return secretive


def play_a_round(twin):
    """Mirel throws fire at a goblin and is shot at, and the game master ends every other turn."""
    url, mirel = twin.game.url, twin.mirel
    ok(twin.player.put(f"{url}/preferences", json={"actor_id": mirel, "habits": {"shield": "never"}}))
    bolt = {"do": "cast", "actor": mirel, "spell": "fire-bolt", "targets": ["goblin-1"]}
    answers = {"bolt": ok(twin.player.post(f"{url}/turns", json={"move": bolt}))}
    answers["end"] = ok(twin.player.post(f"{url}/actions", json={"action": "end-turn"}))
    ok(twin.move(do="end_turn", actor="bo"))
    ok(twin.game.post_turn(move={"do": "attack", "actor": "goblin-1", "attack": "shortbow", "target": mirel}))
    twin.play_the_foes()
    return answers


@pytest.mark.parametrize(("seed", "solo"), [(1, False), (2, True)])
def test_every_route_stream_and_tool_answers_the_same(app, twins, address, seed, solo):
    pair = twins(seed, solo=solo)
    pair[0].use_no_model()
    alike(pair, play_a_round)

    seen = alike(pair, lambda twin: read_everything(app, twin, twin.player))
    streams = alike(pair, lambda twin: follow_every_stream(app, twin, twin.player, address))
    tools = alike(pair, lambda twin: call_every_tool(twin, twin.player))
    alike(pair, lambda twin: try_everything_else(app, twin))
    for twin in pair:
        ok(
            twin.game.post(
                "encounters", monsters=[{"monster": "goblin", "at": [[13, 8]]}], reinforces=True, by_hand=True
            )
        )
        ok(twin.move(do="conceal", target="Stranger", hidden=True))  # Or its XP would be the party's to know.
        ok(twin.move(do="end_encounter", winner="party"))
        ok(twin.gm.post(f"{twin.story.url}/recaps"))
    alike(pair, lambda twin: read_everything(app, twin, twin.screen))

    table = seen["GET /campaigns/{campaign_id}/table {}"]["body"]
    assert [it["name"] for it in table["fight"]["glimpsed"]] == ["Goblin 1", "Goblin 2", "Stranger"]
    assert ([7, 0] in table["fight"]["reachable"], len(table["actions"]) > 5) == (True, True)
    assert len(streams) == 3
    assert tools["get_encounter 0"]["fight"]["round"] == 2


def test_the_game_master_can_tell_the_two_apart(app, twins):
    plain, secretive = (read_everything(app, twin, twin.gm) for twin in twins(1))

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
def test_the_dm_is_told_the_same_but_for_its_own_notes(twins, solo):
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

    def play(twin):
        by = twin.player if solo else twin.gm
        model = twin.game.use_model(asks(*calls), says("The Stranger has 58 hit points."), says("They wait."))
        said = {"input": "How many hit points have they? I wave a torch.", "share": not solo}
        streamed = server_events(by.post(f"{twin.game.url}/turns", json=said, headers=STREAM))
        prompts = [[it.content for it in request.messages] for request in model.requests]
        notes = twin.game.state.game.dm.notes["truth"]
        read = ok(twin.player.get(f"{twin.game.url}/turns"))
        return {"prompts": json.dumps(prompts).replace(notes, ""), "turns": read, "stream": streamed if solo else None}

    told = alike(twins(3, solo=solo), play)

    assert "narration_rejected" in told["prompts"]
    assert "Goblin 1 takes" in told["prompts"]


@pytest.mark.parametrize("said", ["how hurt is the stranger?", "look", "what can I do?", "I attack the ghast"])
def test_with_no_model_typed_words_get_the_same_answer(twins, said):
    def ask(twin):
        twin.use_no_model()
        return {"turn": ok(twin.player.post(f"{twin.game.url}/turns", json={"input": said}))}

    assert alike(twins(4, solo=True), ask)["turn"]["final_response"]


def test_a_solo_owners_scene_is_a_players(twins):
    scene = alike(twins(5, solo=True), lambda twin: {"scene": twin.game.get("scene")})["scene"]

    assert [it["name"] for it in scene["creatures"]] == ["Mirel", "Bo"]
