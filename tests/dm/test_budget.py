import json

import pytest
from lanthorn.dm.budget import PROMPT_TOKENS, tokens_in, within_budget, without_tools

from lanthorn.llm.gateway import Message
from tests.api.story import Story, event, ok
from tests.driver import asks, fact, says, sent

pytestmark = pytest.mark.integration

LONG = "The tide ticks over the mud, and the herons wait. " * 19
SECTIONS = ("npc.upserted", "quest.upserted", "location.upserted", "faction.upserted", "clock.updated", "ruling.added")


def sizes(model):
    return [sum(map(tokens_in, without_tools(request.messages))) for request in model.requests]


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
    for number in range(6):
        game.use_model(says(LONG, *(fact(f"{LONG}{number} {n}", kind="promise") for n in range(4))))
        game.say(LONG)
    return story


def test_every_scene_of_the_bundled_adventure_fits_in_an_overfull_campaign_and_keeps_what_matters(demo):
    story = overfill(demo)
    for place_id, place in demo.state.game.adventure.places.items():
        story.record(event("scene.updated", place_id, location_id=place_id, name=place.name, summary=place.summary))
        model = demo.use_model(says("You wait."))
        demo.say("I watch the herons, and think of casting fire bolt")
        context = sent(model.requests[0])
        assert PROMPT_TOKENS * 0.9 < sizes(model)[0] < PROMPT_TOKENS
        assert (context["table"]["content_limits"], context["scene"]["name"]) == (["spiders", "drowning"], place.name)
        assert list(context.get("actions", [])) == demo.offered
        assert {"heroes", "memories", "recent_turns", "rules"} <= set(context)


def test_every_call_of_a_turn_fits_in_a_crowded_fight_after_the_longest_input(demo):
    overfill(demo)
    horde = {"monsters": [{"monster": "goblin", "count": 12}, {"monster": "mage", "count": 2}], "feet_apart": 300}
    ok(demo.client.post(f"{demo.url}/encounters", json=horde))
    rule = asks(("lookup_rule", {"query": "grappling"}))
    for typed in ("I look about", (LONG * 9)[:7999] + "!"):
        model = demo.use_model(*[rule] * (len(typed) < 100), says("You wait."))
        demo.say(typed)
        assert max(sizes(model)) < PROMPT_TOKENS
        assert sent(model.requests[-1], 1)["player_input"] == typed


def test_an_ordinary_turn_loses_nothing(demo):
    demo.reach_the_village()
    model = demo.use_model(says("You wait."))
    demo.say("I ask Hessa about the barge")
    assert len(sent(model.requests[0])["recent_turns"]) > 1
    assert sent(model.requests[0])["heroes"]


def test_the_least_useful_goes_first_and_no_more_than_must():
    context = {"factions": [LONG] * 5, "recent_turns": [f"{n} {LONG}" for n in range(6)], "creatures": [LONG] * 5}
    later = {"tool_results": [LONG * 2], "creatures": [LONG]}
    messages = [Message("system", "Rules"), *(Message("user", json.dumps(part)) for part in (context, later))]
    first, second = (json.loads(message.content) for message in within_budget(messages)[1:])
    assert (first, second) == ({"factions": [LONG] * 3, "recent_turns": context["recent_turns"]}, later)
