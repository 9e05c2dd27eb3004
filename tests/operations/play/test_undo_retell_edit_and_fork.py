"""Undo, retell, edit and fork."""

import pytest

from lanthorn.errors import ModelError
from lanthorn.storage.core import schema
from lanthorn.storage.event_log.events import event_hash, events_between
from tests.support.driver import Game, asks, fact, prompt_text, says, sent
from tests.support.story import keyed, npc, ok, refusal

pytestmark = pytest.mark.integration

CLIMB = asks(("ability_check", {"skill": "athletics", "dc": 15}))


def post(game, turn, verb, client=None, headers=None, **body):
    return (client or game.client).post(f"{game.url}/turns/{turn['id']}/{verb}", json=body or None, headers=headers)


def snapshot(game):
    return game.client.get(f"/api/sessions/{game.row.open_session_id}/snapshot").json()["state_hash"]


def standing(game):
    return snapshot(game), game.state.game.dice_drawn, sorted(game.memories())


def inputs(game):
    return [turn["input"] for turn in game.get("turns")["items"]]


def fork(game, **body):
    made = game.client.post(f"{game.url}/fork", json=body)
    assert made.status_code == 201, made.text
    return Game(game.client, game.runtime, made.json()["id"])


def test_a_solo_player_undoes_state_dice_and_memory_together(demo, client_for):
    before, player = standing(demo), client_for("player")
    trade = ("trade", {"buy": {"torch": 1}})
    demo.use_model(asks(("ability_check", {"ability": "cha", "dc": 5}), trade), says("So.", fact("Mira haggles.")))
    turn = demo.say("I haggle")
    assert all(now != then for now, then in zip(standing(demo), before, strict=True))
    ok(post(demo, turn, "undo", player))
    assert (standing(demo), inputs(demo)) == (before, [])
    assert refusal(post(demo, turn, "undo", player)) == (409, "turn_undone")


@pytest.mark.parametrize(("verb", "body"), [("undo", {}), ("retell", {}), ("edit", {"input": "/roll 1d4"})])
def test_only_a_game_master_changes_a_groups_past(blank, client_for, verb, body):
    assert refusal(post(blank, blank.say("/roll 1d6"), verb, client_for("player"), **body)) == (403, "missing_scope")


def test_a_retelling_changes_only_the_words_and_is_checked_audited_and_counted(demo):
    demo.rig((20, 3))
    model = demo.use_model(CLIMB, says("You slip."), "You succeed on the check.", "The stone sheds you.")
    turn, key = demo.say("I climb"), keyed()
    before = standing(demo), demo.row.last_sequence
    retold = ok(post(demo, turn, "retell", headers=key, wish="grimmer"))
    assert (retold["final_response"], retold["earlier_tellings"]) == ("The stone sheds you.", ["You slip."])
    assert (retold["cards"], (standing(demo), demo.row.last_sequence)) == (turn["cards"], before)
    assert (sent(model.requests[2])["wish"], sent(model.requests[2])["happened"]) == ("grimmer", turn["changes"])
    assert [call["purpose"] for call in retold["audit"]["model_calls"]] == ["turn", "turn", "retell", "retell"]
    assert demo.get("session-zero")["spent"]["model_calls"] == 4
    assert ok(post(demo, turn, "retell", headers=key, wish="grimmer")) == retold == demo.get("turns")["items"][0]


def test_a_retelling_that_fails_leaves_the_last_one_and_its_own_audit(demo):
    demo.use_model(says("Gulls cry."), "You take 99 damage.", "You take 98 damage.")
    turn = demo.say("I listen")
    assert refusal(post(demo, turn, "retell")) == (424, "narration_rejected")
    kept = demo.get(f"turns/{turn['id']}")
    assert (kept["final_response"], kept["earlier_tellings"], len(kept["audit"]["model_calls"])) == (
        "Gulls cry.",
        [],
        3,
    )


def test_with_no_model_a_retelling_is_the_books_own_words_once(demo):
    demo.use_model(says("She talks."))
    turn = demo.press("ask-lamp")
    del demo.runtime.models.status, demo.runtime.models.current
    assert "My brother Tam" in ok(post(demo, turn, "retell"))["final_response"]
    assert refusal(post(demo, turn, "retell")) == (409, "nothing_to_retell")


def test_a_small_model_retells_the_blows_of_a_past_fight(demo):
    demo.start_the_fight()
    demo.rig((20, 1))
    turn = demo.press(next(action["id"] for action in demo.get("scene")["actions"] if action["kind"] == "attack"))
    demo.use_model(lambda request: request.messages[-1].content.replace("You miss", "You narrowly miss"), mode="guided")
    assert "You narrowly miss" in ok(post(demo, turn, "retell"))["final_response"]


def test_an_edit_plays_the_new_words_with_the_same_dice_and_none_of_the_old_memories(demo):
    model = demo.use_model(CLIMB, says("Up.", fact("The parrot is grey.")), says("Hm."), CLIMB, says("Over."))
    first, key = demo.say("I climb to the parrot"), keyed()
    demo.say("I wait")
    edited = post(demo, first, "edit", headers=key, input="I vault to the parrot").json()
    assert (inputs(demo), edited["cards"]) == (["I vault to the parrot"], first["cards"])
    assert "parrot is grey" not in prompt_text(model.requests[3])
    assert post(demo, first, "edit", headers=key, input="I vault to the parrot").json() == edited


@pytest.mark.parametrize(("body", "status"), [({"input": "I sing"}, 201), ({"action": "fly"}, 409)])
def test_an_edit_that_fails_or_is_refused_loses_nothing(demo, body, status):
    demo.use_model(CLIMB, says("Up.", fact("The parrot is grey.")), ModelError("Down.", code="model_timeout"))
    turn = demo.say("I climb")
    before = standing(demo)
    assert post(demo, turn, "edit", **body).status_code == status
    assert (standing(demo), inputs(demo)) == (before, ["I climb"])


def test_a_fork_is_the_campaign_as_it_was_and_play_in_one_never_touches_the_other(demo):
    demo.client.put(f"{demo.url}/session-zero", json={"expected_version": 1, "tone": "Wry"}).raise_for_status()
    turn, then = demo.press("ask-lamp", "ask-causeway"), standing(demo)
    demo.client.post(f"{demo.url}/sessions", json={"title": "Two"})
    demo.press("go:causeway")
    now, copy = standing(demo), fork(demo, after_turn=turn["id"])

    assert (standing(copy), inputs(copy), copy.get("session-zero")["tone"]) == (then, inputs(demo)[:2], "Wry")
    (session,) = copy.get("sessions")["items"]
    assert (session["id"] != turn["session_id"], session["ended_at"]) == (True, None)
    assert {memory["session_id"] for memory in copy.get("memories")["items"]} == {session["id"]}
    assert len(copy.get(f"turns/{turn['id']}")["audit"]["tool_calls"]) == len(turn["audit"]["tool_calls"])
    assert len(demo.runtime.recall.index._memories[copy.id]) == len(then[2])

    ok(post(copy, turn, "undo"))
    copy.say("/note Only here")
    assert (standing(demo), len(inputs(demo))) == (now, 3)
    assert demo.client.delete(demo.url).status_code == 204
    assert "Only here" in copy.memories()


def test_a_fork_has_a_sound_chain_and_may_start_from_a_turn_that_was_undone(demo):
    turn, then = demo.press("ask-lamp"), standing(demo)
    ok(post(demo, turn, "undo"))
    assert (standing(fork(demo)), inputs(fork(demo))) == (standing(demo), [])
    copy, link = fork(demo, after_turn=turn["number"]), b""
    assert (standing(copy), inputs(copy)) == (then, [turn["input"]])
    with demo.runtime.database.read() as connection:
        for it in events_between(connection, copy.id, 1, copy.row.last_sequence, None):
            link = event_hash(link, it.sequence, it.type, it.version, it.source, it.created_at, it.payload)
            assert it.hash == link
    assert copy.row.last_hash == link


def test_a_fork_keeps_its_own_system_books_recaps_and_waiting_proposals(client, runtime):
    system = client.post("/api/game-systems/fate/copy").json()["adapter_key"]
    made = client.post("/api/campaigns", json={"title": "Heist", "default_adapter_key": system}).json()
    game = Game(client, runtime, made["id"])
    book = client.post("/api/media", files={"file": ("Tolls.txt", b"Two pence.")}).json()["id"]
    refs = [{"source_type": "media_item", "source_id": book}]
    ok(client.put(f"{game.url}/rules-packs", json={"expected_version": 1, "refs": refs}))
    session = f"/api/sessions/{game.say('/roll 1d6')['session_id']}"
    events = {"expected_last_event_sequence": game.row.last_sequence, "events": [npc()], "source_type": "import"}
    proposal = ok(client.post(f"{session}/events", json=events, headers=keyed()))["proposal"]["id"]
    client.post(f"{session}/recaps", json={}).raise_for_status()

    copy = fork(game, title="Other heist")
    its_session = f"/api/sessions/{copy.row.open_session_id}"
    assert (copy.row.title, copy.get("system")) == ("Other heist", game.get("system"))
    assert [ref["source_id"] for ref in ok(client.get(f"{its_session}/rules-packs"))["refs"]] == [book]
    assert ok(client.get(f"{its_session}/recaps"))["total"] == 1
    ok(client.post(f"{its_session}/proposals/{proposal}/reject", json={}, headers=keyed()))
    assert ok(client.get(f"{session}/proposals/{proposal}"))["status"] == "pending"


def test_a_fork_is_refused_at_no_turn_and_to_a_token_for_one_campaign(demo, client_for):
    assert demo.client.post(f"{demo.url}/fork", json={"after_turn": 7}).status_code == 422
    assert client_for(campaign_id=demo.id).post(f"{demo.url}/fork").status_code == 403


def test_every_table_of_a_campaigns_is_copied_or_left_on_purpose():
    """One that is copied needs a part in `storage/campaigns/parts.py`."""
    copied = {"sessions", "events", "turns", "proposals", "recaps", "campaign_systems", "rules_packs", "map_images"}
    copied |= {"workbench_results", "model_calls", "tool_calls", "memory_operations"}
    left = {"checkpoints", "memories", "tokens", "answers", "client_dms"}
    assert {name for name, table in schema.metadata.tables.items() if "campaign_id" in table.c} <= copied | left
