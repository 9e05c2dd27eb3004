"""Undo takes back a turn and the turns after it, keeps what else was done since, and has a redo."""

import pytest

from lanthorn.errors import ModelError
from lanthorn.operations.campaigns.verify import verify_campaign
from lanthorn.operations.core.access import authenticate
from lanthorn.storage.event_log.rewinds import take_back_dead_edits
from tests.support.driver import Game, asks, fact, says
from tests.support.story import Story, event, keyed, npc, ok, refusal

pytestmark = pytest.mark.integration


def undo(game, turn, client=None, **body):
    return (client or game.client).post(f"{game.url}/turns/{turn['id']}/undo", json=body or None)


def edit(game, turn, text, **body):
    return game.post(f"turns/{turn['id']}/edit", input=text, **body)


def inputs(game):
    return [turn["input"] for turn in game.get("turns")["items"]]


def state_hash(game):
    return ok(game.client.get(f"/api/sessions/{game.row.open_session_id}/snapshot"))["state_hash"]


def lore(game):
    return sorted(page["title"] for page in game.get("lore")["items"])


def hero_url(game):
    return f"characters/{game.state.leader.id}"


def build(game):
    return game.state.leader.build


def listed(response):
    assert refusal(response) == (409, "later_changes")
    return [change["what"] for change in response.json()["later_changes"]]


def faults(game):
    owner = authenticate(game.runtime, game.client.headers["Authorization"].removeprefix("Bearer "))
    return [fault.text for fault in verify_campaign(game.runtime, owner, game.id).faults]


def test_undoing_a_roll_keeps_the_lore_the_hero_and_the_secret_made_since(demo, demo_story, client_for):
    demo_story.record(npc("spy", name="Vesper"))
    turn = demo.say("/roll 1d20")
    for title in ("Eels", "Salt", "Tides"):
        ok(demo.post("lore", title=title, body=f"All about {title}."))
    ok(demo.post("characters", class_id="rogue", seed=1, name="Newcomer"))
    demo_story.record(npc("spy", secret=True))

    ok(undo(demo, turn, client_for("player")))

    assert (inputs(demo), demo.state.game.dice_drawn, lore(demo)) == ([], 0, ["Eels", "Salt", "Tides"])
    assert "Newcomer" in [hero.name for hero in demo.state.party]
    assert "Vesper" not in str([demo_story.get(path, client_for("player")) for path in ("snapshot", "events")])
    assert sum("All about" in text for text in demo.memories()) == 3
    assert faults(demo) == []


def test_a_secret_made_after_the_turn_can_still_be_revealed(demo, client_for):
    turn = demo.say("/roll 1d4")
    page = ok(demo.post("lore", title="The mayor", secret=True))
    ok(undo(demo, turn))
    player = client_for("player")
    assert ok(player.get(f"{demo.url}/lore"))["items"] == []
    ok(demo.client.patch(f"{demo.url}/lore/{page['id']}", json={"secret": False}))
    assert [it["title"] for it in ok(player.get(f"{demo.url}/lore"))["items"]] == ["The mayor"]


def test_a_level_stays_while_the_wound_and_the_purchase_before_it_go(demo):
    ok(demo.post(f"{hero_url(demo)}/grants", xp=300))
    before = build(demo)
    demo.call(("damage", {"targets": [demo.state.leader.id], "dice": "1d4", "type": "fire", "reason": "Embers"}))
    turn = demo.last_turn
    demo.call(("trade", {"buy": {"crowbar": 1}}))
    ok(demo.post(f"{hero_url(demo)}/level-up/apply", suggest=True, roll_hit_points=True))
    ok(demo.post(f"{hero_url(demo)}/grants", copper=500, items={"torch": 2}))

    ok(undo(demo, turn))

    hero, gear = demo.state.leader, {line.item: line.quantity for line in before.gear}
    assert (hero.build.level, hero.hp, hero.build.copper) == (2, hero.sheet.max_hp, before.copper + 500)
    assert {line.item: line.quantity for line in hero.build.gear} == gear | {"torch": gear.get("torch", 0) + 2}
    assert demo.get(f"{hero_url(demo)}/snapshots")["items"][0]["level"] == 2
    assert faults(demo) == []


@pytest.mark.parametrize(
    ("reward", "path", "body", "named"),
    [
        ({"milestone": True}, "level-up/apply", {"suggest": True}, "reaches level 2"),
        ({"items": {"crowbar": 1}}, "trade", {"sell": {"crowbar": 1}}, "sells"),
        ({"items": {"dagger": 1}}, "outfit", {"drop": {"dagger": 1}}, "parts with"),
    ],
)
def test_what_rests_on_the_turn_is_listed_and_goes_only_when_agreed(demo, reward, path, body, named):
    start = state_hash(demo)
    demo.call(("grant", reward))
    ok(demo.post(f"{hero_url(demo)}/{path}", **body))
    ok(demo.post("lore", title="Eels"))
    head = demo.row.last_sequence, state_hash(demo)

    (what,) = listed(undo(demo, demo.last_turn))
    assert (named in what, (demo.row.last_sequence, state_hash(demo))) == (True, head)

    ok(undo(demo, demo.last_turn, discard=True))
    assert (build(demo).level, lore(demo), inputs(demo)) == (1, ["Eels"], [])
    ok(demo.post("undo"))
    assert state_hash(demo) == start
    ok(demo.post("redo")), ok(demo.post("redo"))
    assert state_hash(demo) == head[1]


def test_coins_that_the_turn_gave_cannot_stay_spent(demo):
    purse = build(demo).copper
    demo.call(("grant", {"copper": 100}))
    ok(demo.post(f"{hero_url(demo)}/trade", pay=purse + 50))
    assert "would not have had the coins" in undo(demo, demo.last_turn).json()["later_changes"][0]["why"]


def test_an_edit_of_a_whole_entry_keeps_only_what_the_person_changed(demo, demo_story):
    demo.call(("set_npc", {"npc_id": "odo", "name": "Odo", "summary": "Poles the ferry."}))
    demo.call(("set_npc", {"npc_id": "odo", "name": "Odo", "summary": "Has sunk the ferry."}))
    demo_story.record(npc("odo", name="Odo the Tall", summary="Has sunk the ferry."))
    ok(undo(demo, demo.last_turn))
    odo = demo_story.state["npcs"]["odo"]
    assert (odo["name"], odo["summary"]) == ("Odo the Tall", "Poles the ferry.")


def test_a_player_can_neither_learn_nor_discard_a_secret_that_rests_on_their_turn(demo, demo_story, client_for):
    demo.call(("set_npc", {"npc_id": "odo", "name": "Odo"}))
    demo_story.record(npc("odo", summary="A spy.", secret=True))
    for body in ({}, {"discard": True}):
        assert refusal(undo(demo, demo.last_turn, client_for("player"), **body)) == (403, "missing_scope")
    assert listed(undo(demo, demo.last_turn)) == ["A change to a secret."]
    ok(undo(demo, demo.last_turn, discard=True))
    assert "Odo" not in str(demo_story.get("events", client_for("player")))


def test_a_player_cannot_undo_or_redo_what_another_did(demo, client_for):
    ada, bo = (client_for("player", user=name, campaign_id=demo.id) for name in ("Ada", "Bo"))
    hers, his = (ok(client.post(f"{demo.url}/turns", json={"input": "/roll 1d6"})) for client in (ada, bo))
    assert [undo(demo, turn, ada).status_code for turn in (hers, his)] == [403, 403]
    ok(undo(demo, his, bo))
    assert [ok(client.get(f"{demo.url}/scene"))["can_redo"] for client in (ada, bo)] == [False, True]
    assert [client.post(f"{demo.url}/redo").status_code for client in (ada, bo)] == [403, 200]


def test_an_edit_keeps_the_correction_of_an_earlier_memory(demo):
    demo.use_model(says("So.", fact("Mira keeps the mill.")), says("Hm."), says("Ah."))
    demo.say("I ask")
    turn = demo.say("I wait")
    wrong = next(it for it in demo.get("memories")["items"] if "mill" in it["text"])
    ok(demo.client.patch(f"{demo.url}/memories/{wrong['id']}", json={"text": "Mira keeps the inn."}))
    ok(edit(demo, turn, "I hum"))
    assert (inputs(demo), [it for it in demo.memories() if "Mira" in it]) == (
        ["I ask", "I hum"],
        ["Mira keeps the inn."],
    )
    assert faults(demo) == []


def test_an_edit_asks_before_it_loses_the_correction_of_its_own_turns_memory(demo):
    demo.use_model(says("So.", fact("Mira keeps the mill.")), says("Ah."))
    turn = demo.say("I ask")
    wrong = next(it for it in demo.get("memories")["items"] if "mill" in it["text"])
    ok(demo.client.patch(f"{demo.url}/memories/{wrong['id']}", json={"text": "Mira keeps the inn."}))
    assert listed(edit(demo, turn, "I hum")) == ["The memory “Mira keeps the inn.” is changed."]
    assert ok(edit(demo, turn, "I hum", discard=True))["status"] == "completed"


@pytest.mark.parametrize("typed", ["a running long-hop", "I go to the moon", "take a long rest"])
def test_an_edit_that_comes_to_nothing_replaces_nothing(demo, typed):
    first = demo.press("ask-lamp")
    demo.press("ask-barge", "ask-causeway")
    ok(demo.post("lore", title="Eels"))
    before = state_hash(demo), inputs(demo), demo.memories()
    answer = ok(edit(demo, first, typed))
    assert (answer["status"], answer["error"]["code"]) == ("failed", "not_understood")
    assert (state_hash(demo), inputs(demo), sorted(demo.memories())) == (*before[:2], sorted(before[2]))
    assert (demo.get("scene")["can_redo"], faults(demo)) == (False, [])


def test_an_edit_that_dies_after_keeping_a_change_is_taken_back_at_the_next_start(demo, monkeypatch):
    turn = demo.say("/roll 1d6")
    ok(demo.post("lore", title="Eels"))
    before = state_hash(demo), inputs(demo)
    demo.use_model(ModelError("Down.", code="model_timeout"))
    monkeypatch.setattr("lanthorn.operations.play.turns._take_back_any_edit", lambda *_: None)
    edit(demo, turn, "I sing")
    assert inputs(demo) == []
    take_back_dead_edits(demo.runtime.database, demo.runtime.states)
    assert (state_hash(demo), inputs(demo)) == before


def test_redo_brings_back_each_undo_in_turn_and_keeps_what_was_made_between(demo):
    turns = [demo.press(action) for action in ("ask-lamp", "ask-barge", "ask-causeway")]
    played, memories = inputs(demo), demo.memories()
    assert refusal(demo.post("redo")) == (409, "nothing_to_redo")
    ok(undo(demo, turns[2])), ok(demo.post("lore", title="Eels", secret=True)), ok(undo(demo, turns[0]))
    ok(demo.post("lore", title="Salt", secret=True))

    key = keyed()
    assert ok(demo.post("redo", key)) == ok(demo.post("redo", key))
    assert (inputs(demo), lore(demo)) == (played[:2], ["Eels", "Salt"])
    ok(demo.post("redo"))
    assert (inputs(demo), lore(demo), sorted(demo.memories())) == (played, ["Eels", "Salt"], sorted(memories))
    assert (demo.get("scene")["can_redo"], faults(demo)) == (False, [])


def test_redo_after_an_edit_brings_back_the_turns_that_it_replaced(demo):
    first, _ = demo.say("/roll 1d6"), demo.press("ask-lamp")
    before = state_hash(demo), inputs(demo)
    ok(edit(demo, first, "/roll 1d8"))
    assert (inputs(demo), demo.get("scene")["can_redo"]) == (["/roll 1d8"], True)
    ok(demo.post("redo"))
    assert (state_hash(demo), inputs(demo)) == before


def test_redo_asks_before_it_takes_back_a_turn_played_since(demo):
    ok(undo(demo, demo.press("ask-lamp")))
    demo.say("/note Eels")
    assert (demo.get("scene")["can_redo"], listed(demo.post("redo"))) == (False, ["Turn 2: /note Eels"])
    ok(demo.post("redo", discard=True))
    assert "Eels" not in demo.memories()


def test_moves_in_a_fight_rest_on_the_turn_before_them_and_a_correction_does_not(demo):
    demo.start_the_fight()
    hero = demo.state.leader.id
    turn = ok(demo.post_turn(move={"do": "use", "actor": hero, "feature": "dodge"}))
    ok(demo.post("moves", move={"do": "correct", "target": hero, "hp": 3, "reason": "A slip."}))
    ok(demo.post("moves", move={"do": "end_turn", "actor": hero}))
    assert len(listed(undo(demo, turn))) == 1
    ok(undo(demo, turn, discard=True))
    assert (demo.creature(hero)["hp"], demo.state.game.table.fight.turn.actions) == (3, ())


def test_a_kept_roll_still_verifies_here_and_in_a_fork(demo):
    turn = demo.say("/roll 3d6")
    total = ok(demo.post("rolls", expression="1d100"))["rolls"][0]["total"]
    ok(undo(demo, turn))
    demo.say("/roll 1d4")
    assert demo.get("table")["log"][-2]["rolls"][0]["total"] == total
    fork = Game.__new__(Game)
    fork.client, fork.runtime, fork.id = demo.client, demo.runtime, ok(demo.post("fork"))["id"]
    assert faults(demo) == faults(fork) == []


def test_a_written_recap_outlasts_the_undo_of_a_turn_that_it_does_not_tell_of(demo, demo_story):
    turn = demo.say("/roll 1d6")
    demo_story.record(npc(name="Mira"))
    recap = ok(demo.client.post(f"{demo_story.url}/recaps"))
    ok(demo.client.patch(f"{demo_story.url}/recaps/{recap['id']}", json={"edited_text": "They met Mira."}))
    ok(undo(demo, turn))
    assert demo_story.get("recaps")["items"][0]["text"] == "They met Mira."


def test_a_change_that_is_kept_stays_in_the_recap_of_its_own_session(demo, demo_story):
    demo.say("/roll 1d4")
    turn = demo.say("/roll 1d6")
    demo_story.record(npc(name="Mira"))
    recap = ok(demo.client.post(f"{demo_story.url}/recaps"))
    ok(demo.client.patch(f"{demo_story.url}/recaps/{recap['id']}", json={"edited_text": "They met Mira."}))
    demo_story.next_session()
    ok(undo(demo, turn))
    assert demo.get("previously")["text"] == "They met Mira."
    demo_story.record(npc("odo", name="Odo"))
    assert ok(demo.client.post(f"{demo_story.url}/recaps"))["text"] == "- Odo"


class TestProposals:
    @pytest.fixture
    def story(self, blank):
        return Story(blank.client, blank.id)

    def test_an_undone_one_waits_again_with_its_edit_and_can_be_applied(self, blank, story):
        proposal = story.propose(npc(name="Mira"))
        ok(story.review(proposal, "apply", events=[npc(name="Myra")]))
        ok(blank.post("undo"))
        (waiting,) = story.get("proposals", status="pending")["items"]
        assert (waiting["reviewed_at"], waiting["events"][0]["event_payload"]["name"]) == (None, "Myra")
        applied = ok(story.review(proposal, "apply"))["reviewed"]
        assert (applied["original_events"], story.state["npcs"]["mira"]["name"]) == (proposal["events"], "Myra")

    def test_a_redo_does_not_apply_one_twice(self, blank, story, client_for):
        ok(blank.post("characters", class_id="rogue", seed=1))
        purse = build(blank).copper
        blank.call(("grant", {"copper": 100}))
        (proposal,) = story.get("proposals")["items"]
        ok(story.review(proposal, "apply")), ok(blank.post("undo")), ok(story.review(proposal, "apply"))
        ok(blank.post("redo"))
        assert (build(blank).copper, story.status_of(proposal)) == (purse + 100, "applied")

    def test_an_accepted_reward_rests_on_the_turn_that_offered_it(self, blank, story):
        ok(blank.post("characters", class_id="rogue", seed=1))
        blank.call(("grant", {"copper": 100}))
        (proposal,) = story.get("proposals")["items"]
        ok(story.review(proposal, "apply"))
        assert "gains 1 gp" in listed(undo(blank, blank.last_turn))[0]
        ok(undo(blank, blank.last_turn, discard=True))
        assert story.status_of(proposal) == "conflicted"

    def test_another_programs_stay_as_they_were(self, blank, story):
        turn = blank.say("/roll 1d6")
        applied, waiting = story.propose(npc(name="Mira")), story.propose(npc("odo", name="Odo"))
        ok(story.review(applied, "apply"))
        ok(undo(blank, turn))
        assert [story.status_of(it) for it in (applied, waiting)] == ["applied", "pending"]


def test_the_game_masters_undo_names_what_it_takes_back(blank):
    story, said = Story(blank.client, blank.id), []
    for change in (
        lambda: story.record(npc(name="Mira")),
        lambda: story.record(npc(secret=True)),
        lambda: story.record(event("quest.upserted", "q", name="Find Tam")),
        lambda: blank.post("lore", title="Eels"),
        lambda: blank.post("loot", name="Silver cup"),
        lambda: blank.post("party", name="Bo", armor_class=12, hit_points=9),
        lambda: blank.post("encounters", monsters=[{"monster": "goblin"}], by_hand=True),
        lambda: blank.say("/note The mayor did it"),
    ):
        change()
        said.append(blank.get("table")["undo"]["what"])
    assert said == [
        "The NPC “Mira” is added.",
        "The NPC “Mira” is marked secret.",
        "The quest “Find Tam” is added.",
        "The lore page “Eels” is written.",
        "The loot “Silver cup” is added.",
        "Bo joins the party.",
        "The fight with Goblin begins.",
        "Turn 1: /note The mayor did it",
    ]


def test_the_undo_of_something_that_touches_everyone_names_it_and_not_one_hero(blank):
    for name in ("Ada", "Bo"):
        ok(blank.post("characters", class_id="fighter", seed=1, name=name))
    ok(blank.post("ledger/gold", amount=30))
    ok(blank.post("encounters", monsters=[{"monster": "goblin"}], by_hand=True))
    ok(blank.post("moves", move={"do": "damage", "target": "bo", "amount": blank.creature("bo")["hp"]}))
    said = []
    for path, body in (
        ("moves", {"move": {"do": "end_encounter", "winner": "party"}}),
        ("ledger/xp", {"xp": 100}),
        ("ledger/split", {}),
    ):
        ok(blank.post(path, **body))
        said.append(blank.get("table")["undo"]["what"])
    assert said == ["The fight is won.", "100 XP is awarded.", "30 gp of the party's fund is split."]


def test_an_archived_campaign_offers_no_undo_or_redo(blank):
    ok(blank.post("lore", title="Eels")), ok(blank.post("lore", title="Salt")), ok(blank.post("undo"))
    ok(blank.client.patch(blank.url, json={"expected_version": 1, "archived": True}))
    table = blank.get("table")
    assert (table["undo"], table["can_redo"]) == (None, False)


def test_a_model_that_is_asked_again_does_not_read_the_undone_turn(demo):
    model = demo.use_model(asks(("grant", {"copper": 7})), says("Coins.", fact("Mira pays well.")), says("No."))
    turn = demo.say("I beg")
    ok(demo.post("lore", title="Eels", body="They bite."))
    ok(edit(demo, turn, "I ask about eels"))
    prompt = "\n".join(message.content for message in model.requests[-1].messages)
    assert ("They bite" in prompt, "pays well" in prompt) == (True, False)
