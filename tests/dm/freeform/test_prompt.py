import json

import pytest

from lanthorn.dm.freeform.prompt import describe_tools
from lanthorn.dm.freeform.token_budget import tokens_in
from lanthorn.errors import ModelError
from lanthorn.llm.gateway import Finish, TokenUsage
from lanthorn.storage.play.spending import spent_today
from tests.support.driver import asks, fact, prompt_text, says, sent
from tests.support.story import Story, event, ok

pytestmark = pytest.mark.integration

LONG = "The tide ticks over the mud, and the herons wait. " * 19
LONGEST_INPUT = (LONG * 9)[:7999] + "!"
SECTIONS = ("npc.upserted", "quest.upserted", "location.upserted", "faction.upserted", "clock.updated", "ruling.added")
PLAN = ("update_notes", {"notes": {"truth": "The reeve did it.", "spent": "A wake."}})


def size_of(request):
    return tokens_in(prompt_text(request)) + tokens_in(describe_tools(request.tools))


def set_up(game, **settings):
    game.runtime.settings = game.runtime.settings.model_copy(update=settings)


def talk(request):
    """A DM that is long-winded, and summarises a chapter by listing its turns."""
    if request.schema and "story_so_far" in request.schema["properties"]:
        given = sent(request)
        inputs = " ".join(turn["player_input"] for turn in given["turns_to_summarise"])
        return {"story_so_far": f"{given['story_so_far']} {inputs}", "notes": {"spent": None, "next": "The weir."}}
    return says(f"{LONG}Of {sent(request)['player_input'][:40]}")


def overfill(game):
    """Every part of the context at its longest, with a party of casters."""
    story = Story(game.client, game.id)
    for kind in SECTIONS:
        story.record(*(event(kind, f"x{n}", name=LONG[:190], summary=LONG, text=LONG) for n in range(6)))
    for number in range(13):
        rule = {"scope": "universe", "target": f"Rule {number}", "original": LONG[:190], "override": LONG[:190]}
        ok(game.client.post(f"{game.url}/rule-overrides", json=rule))
    for class_id in ("wizard", "cleric", "druid", "bard"):
        ok(game.client.post(f"{game.url}/characters", json={"class_id": class_id}))
    agreed = {"expected_version": game.row.version, "tone": LONG[:200], "content_limits": ["spiders", "drowning"]}
    ok(game.client.put(f"{game.url}/session-zero", json=agreed))
    game.call(PLAN)
    for number in range(4):
        game.use_model(says(LONG, *(fact(f"{LONG}{number} {n}", kind="promise") for n in range(4))))
        game.say(LONG)


def test_a_prompt_only_grows_at_its_end_even_when_the_purse_changes(demo):
    first = demo.next_prompt("One")
    demo.call(("trade", {"pay": 100}), said="Two")
    third = demo.next_prompt("Three")
    assert (third.tools, third.messages[: len(first.messages) - 1]) == (first.tools, first.messages[:-1])
    assert json.loads(third.messages[-3].content) == {
        "turn": 2,
        "speaker": "Jory Pell",
        "player_input": "Two",
        "results": ["Jory Pell pays 1 gp."],
    }
    assert list(json.loads(third.messages[-1].content))[-1] == "player_input"


def test_a_sheet_has_its_spellbook_slots_save_dc_purse_and_gear(solo):
    game = solo("wizard", premise="A tower.")
    told = sent(game.next_prompt())
    sheet, now = told["heroes"][0]["sheet"], told["creatures"][0]
    assert ("Spell save DC 13" in sheet, "detect-magic (ritual)" in sheet.partition("Spellbook")[2]) == (True, True)
    assert (now["left"]["slot-1"], now["purse"].endswith("p"), "spellbook" in now["gear"]) == ("2/2", True, True)


def test_the_dm_has_an_adventures_outline_but_not_its_secrets(demo):
    adventure, prompt = demo.state.game.adventure, prompt_text(demo.next_prompt())
    assert [it.name for it in (*adventure.places.values(), *adventure.people.values()) if it.name not in prompt] == []
    assert [it.text for it in adventure.secrets.values() if it.text[:60] in prompt] == []


def test_the_longest_input_pushes_out_nothing(demo):
    overfill(demo)
    short, long = demo.next_prompt("I look about"), demo.next_prompt(LONGEST_INPUT)
    assert long.messages[: len(short.messages) - 1] == short.messages[:-1]
    assert (sent(long)["player_input"], set(sent(short)) - set(sent(long))) == (LONGEST_INPUT, set())


@pytest.mark.parametrize("native", [True, False])
@pytest.mark.parametrize("typed", ["I look about", LONGEST_INPUT], ids=["short", "longest"])
def test_a_crowded_fight_fits_a_small_window_and_keeps_what_matters(demo, native, typed):
    overfill(demo)
    horde = {"monsters": [{"monster": "goblin", "count": 12}], "feet_apart": 300, "party_initiative": {"jory": 99}}
    ok(demo.client.post(f"{demo.url}/encounters", json=horde))
    model = demo.use_model(talk, talk)
    model.window, model.calls_tools = 8_000, native
    assert demo.say(typed)["status"] == "completed"
    request, told = model.requests[0], sent(model.requests[0])
    assert size_of(request) + request.max_tokens <= 8_000
    assert (told["player_input"], told["table"]["content_limits"]) == (typed, ["spiders", "drowning"])
    assert (told["dm_notes"]["truth"], told["fight"]["turn"]) == ("The reeve did it.", "jory")
    assert "shortened" in told


def test_old_turns_become_the_story_so_far_and_can_be_recalled(solo):
    game = solo("fighter", premise="A river town.")
    set_up(game, context_tokens=15_000)
    game.call(PLAN, said="I bury a quince under the gallows.")
    model = game.use_model(*[talk] * 40)
    turns = [game.say(f"Step {number}.") for number in range(24)]
    closings = sum(call["purpose"] == "chapter" for turn in turns for call in turn["audit"]["model_calls"])
    assert 1 <= closings <= 4
    assert max(map(size_of, model.requests)) <= 15_000
    last = game.next_prompt()
    assert [number for number in range(24) if f"Step {number}." not in prompt_text(last)] == []
    assert ("quince" in sent(last)["story_so_far"], list(sent(last)["dm_notes"])) == (True, ["truth", "next"])
    assert game.call(("recall", {"query": "buried quinces"}))[0]["passages"][0]["source"] == "turn 1"


def test_a_chapter_that_cannot_be_written_costs_no_turn_and_is_tried_again(solo):
    game = solo("fighter", premise="A river town.")
    set_up(game, context_tokens=8_000)
    down = ModelError("The endpoint is down.", code="model_unreachable")
    game.use_model(*[lambda request: down if request.schema else talk(request)] * 20)
    turns = [game.say(f"Step {number}.") for number in range(9)]
    assert (turns[-1]["status"], turns[-1]["notices"][0]["code"]) == ("completed", "chapter_not_closed")
    game.use_model(talk, talk)
    game.say("On.")
    assert "Step 0." in game.get("dm-notes")["story_so_far"]


def test_a_second_session_has_the_recap_until_something_in_it_is_made_secret(demo):
    demo.use_model(says("Mira nods.", fact("Mira keeps the inn.")))
    demo.say("Hello")
    session = f"/api/sessions/{demo.row.open_session_id}"
    recap = ok(demo.client.post(f"{session}/recaps", json={"use_model": False}))
    ok(demo.client.patch(f"{session}/recaps/{recap['id']}", json={"edited_text": "A night at Mira's."}))
    ok(demo.post("sessions", title="Session 2"))
    told = sent(demo.next_prompt())
    assert (told["last_recap"], told["new_session"]) == ("A night at Mira's.", True)
    assert "recap of" in demo.call(("recall", {"query": "a night at Mira's"}))[0]["passages"][0]["source"]
    memory = next(it for it in demo.get("memories")["items"] if "Mira" in it["text"])
    ok(demo.client.patch(f"{demo.url}/memories/{memory['id']}", json={"secret": True}))
    assert "Mira" not in sent(demo.next_prompt())["last_recap"]


def test_recall_finds_lore_but_no_secret_page(demo):
    for title, is_secret in (("The Heron Crown", False), ("The Heron Cult", True)):
        ok(demo.post("lore", title=title, body=f"{LONG * 2}It was lost at Wick.", secret=is_secret))
    [found] = demo.call(("recall", {"query": "heron lost at Wick"}))
    assert ("lost at Wick" in found["passages"][0]["text"], "Cult" in str(found)) == (True, False)


def test_the_days_budget_counts_cached_tokens_at_a_tenth(demo):
    demo.use_model((says("Yes."), Finish("stop", TokenUsage(10_000, 100, cached_tokens=9_000))))
    assert demo.say("Well?")["usage"]["cached_tokens"] == 9_000
    with demo.runtime.database.read() as connection:
        assert spent_today(connection, demo.row.owner_id) == 2_000


def test_a_window_that_the_endpoint_states_shrinks_the_prompt_in_the_same_turn(demo):
    def overflow(_):
        model.window = 8_000
        return ModelError("The window is 8,000.", code="model_window_learned")

    model = demo.use_model(overflow, asks(("saving_throw", {"ability": "dex", "dc": 5})), says("You duck."))
    assert len(demo.say("I duck")["cards"]) == 1
    assert len(model.requests[1].tools) < len(model.requests[0].tools)
