"""Ten golden transcripts of `freeform`. Each holds a turn's shape, audit and state, and none holds its prose."""

import pytest

from tests.support.driver import asks, fact, says, sent

pytestmark = pytest.mark.integration

HIT, MISS = (20, range(15, 20)), (20, range(2, 7))


def shape(turn):
    """All that a transcript pins down."""
    audit = turn["audit"]
    return {
        "status": turn["status"],
        "calls": len(audit["model_calls"]),
        "tools": [
            (call["tool"], call["chosen_by"], call["error"] and call["error"]["code"]) for call in audit["tool_calls"]
        ],
        "cards": [(card["kind"], card["outcome"]) for card in turn["cards"]],
        "memory": [
            it["operation"]
            for it in audit["memory_operations"]
            if it["backend"] == "log" and it["operation"] != "search"
        ],
    }


def completed(calls, tools=(), cards=(), memory=()):
    return {"status": "completed", "calls": calls, "tools": list(tools), "cards": list(cards), "memory": list(memory)}


def by_model(*tools):
    return [(tool, "model", None) for tool in tools]


def recalled(request):
    return [memory["text"] for memory in sent(request)["memories"]]


def test_tavern_talk(solo):
    game = solo("bard", premise="A wet night at the only inn on the pass.")
    keeper = fact("Mira keeps the inn on the pass.")
    model = game.use_model(says("A woman looks up from the taps.", keeper), says("She shrugs."))
    assert shape(game.say("I greet the innkeeper")) == completed(1, by_model("remember"), memory=["add"])
    assert shape(game.say("I ask her about the road")) == completed(1)
    assert recalled(model.requests[1]) == [keeper["text"]]


def test_an_ability_check(demo):
    model = demo.use_model(
        asks(("ability_check", {"skill": "Athletics", "dc": 15})), says("The rope burns your hands.")
    )
    demo.rig(MISS)
    turn = demo.say("I haul the boat up the slip")
    assert shape(turn) == completed(2, by_model("ability_check"), [("check", "failure")])
    assert sent(model.requests[1])["tool_results"][0]["success"] is False


def test_a_spell_lookup(demo):
    cited = says("It deals 8d6 fire damage.", citations=["srd:spell:fireball"])
    demo.use_model(asks(("lookup_rule", {"query": "fireball"})), cited)
    turn = demo.say("What is that big fire spell?")
    assert shape(turn) == completed(2, by_model("lookup_rule"))
    assert [source["snippet_id"] for source in turn["sources"] if source["cited"]] == ["srd:spell:fireball"]


def test_a_combat_exchange(demo):
    demo.start_the_fight()
    stab = {"actor_id": "tall-wrecker", "action_type": "attack", "attack": "scimitar", "target_ids": ["jory"]}
    strike = ("take_action", {"action": "attack:longsword:tall-wrecker"})
    demo.use_model(asks(strike, ("npc_moves", {"moves": [stab]})), says("Steel rings."))
    demo.rig(MISS, HIT, (6, 3), MISS)
    turn = demo.say("I go for the tall one")
    tools = [*by_model("take_action"), ("npc_moves", "tactics", None), *by_model("npc_moves")]
    cards = [("attack", "miss"), ("attack", "hit"), ("damage", None), ("attack", "miss")]
    assert {**shape(turn), "tools": sorted(shape(turn)["tools"])} == completed(2, sorted(tools), cards)
    assert (demo.creature("jory")["hp"], demo.get("scene")["fight"]["round"]) == (9, 2)


def test_a_rest(demo):
    demo.post_turn(move={"do": "damage", "target": "jory", "amount": 9, "type": "cold"})
    demo.use_model(asks(("rest", {"length": "short", "hit_dice": {"jory": 1}})), says("An hour passes."))
    demo.rig((10, 4))
    assert shape(demo.say("I sit and bind my leg")) == completed(2, by_model("rest"), [("healing", None)])
    assert (demo.creature("jory")["hp"], demo.state.leader.spent) == (11, {"hit-dice": 1})


def test_an_inventory_note(demo):
    torch = ("grant", {"items": {"torch": 1}, "reason": "Hessa lends it."})
    demo.use_model(asks(torch), says("She goes to look for one."))
    assert shape(demo.say("/note I owe Hessa a torch")) == completed(0, memory=["add"])
    assert shape(demo.say("I ask for a torch")) == completed(2, by_model("grant"))
    assert "torch" in [line.item for line in demo.state.leader.build.gear]


def test_quest_memory(demo):
    first, later = (
        fact(f"The ransom is {price} crowns.", kind="quest", subject="the ransom", aspect="price")
        for price in ("ten", "fifty")
    )
    model = demo.use_model(says("She names it.", first), says("It has gone up.", later), says("You remember."))
    assert shape(demo.say("What do they want?")) == completed(1, by_model("remember"), memory=["add"])
    assert shape(demo.say("I stall")) == completed(1, by_model("remember"), memory=["add", "delete"])
    demo.say("How much is the ransom?")
    assert [text for text in recalled(model.requests[2]) if "ransom" in text] == [later["text"]]


def test_a_secret(demo):
    demo.reach_the_village()
    reveal, answer = ("reveal", {"secret": "who"}), "The Tallyman is Josse Garrod"
    model = demo.use_model(
        asks(reveal), says("Too soon to say."), *[says("So he says.")] * 4, asks(reveal), says("It fits.")
    )
    assert shape(demo.say("Who is the Tallyman?")) == completed(2, [("reveal", "model", "illegal")])
    demo.press("ask-tallyman", "go:hards", "go:counting-house", "ask-pim-table")
    assert shape(demo.say("Now who is it?")) == completed(2, by_model("reveal"), memory=["add"])
    assert [answer in str(request.messages) for request in model.requests] == [False] * 7 + [True]


def test_an_undo(demo, client):
    before = demo.state
    script = [
        asks(("ability_check", {"skill": "perception", "dc": 10})),
        says("You see a light.", fact("Mira signals.")),
    ]
    demo.use_model(*script, *script)
    turn = demo.say("I scan the marsh")
    client.post(f"{demo.url}/rewind", json={"before_turn": turn["id"]})
    assert (demo.state.game.table, demo.state.game.dice_drawn) == (before.game.table, before.game.dice_drawn)
    assert (demo.get("turns")["total"], "Mira signals." in demo.memories()) == (0, False)
    assert demo.say("I scan the marsh")["cards"] == turn["cards"]


def test_a_misbehaving_model(demo):
    demo.start_the_fight()
    lie = says("Your sword bites deep for 99 damage, and the tall wrecker dies.", fact("The tall wrecker is dead."))
    cheat = (
        "npc_moves",
        {
            "moves": [
                {"actor_id": "tall-wrecker", "action_type": "attack", "attack": "death-ray", "target_ids": ["jory"]}
            ]
        },
    )
    demo.use_model(asks(("take_action", {"action": "attack:longsword:tall-wrecker"}), cheat), lie, lie, lie)
    demo.rig(MISS, MISS, MISS)
    turn = demo.say("I attack")
    assert (turn["status"], shape(turn)["memory"], "99" in turn["final_response"]) == ("completed", [], False)
    assert ("npc_moves", "model", "invalid") in shape(turn)["tools"]
    assert [notice["code"] for notice in turn["notices"]] == ["narration_rejected"]
    assert (demo.creature("tall-wrecker")["hp"], demo.creature("jory")["hp"]) == (8, 13)
