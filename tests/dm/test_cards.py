"""The cards under a turn: what changed, and the rule for each roll."""

import pytest

from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.fold import fold
from lanthorn.campaign.play.change_cards import ChangeCard, change_cards
from lanthorn.campaign.play.roll_cards import RULES, TEMPORARY_HIT_POINTS
from lanthorn.campaign.state import State
from lanthorn.rules.dice import asked_for

pytestmark = pytest.mark.integration


def changes(turn):
    return [(card["subject"], card["text"], card["turning"]) for card in turn["change_cards"]]


def test_a_turn_has_a_card_for_a_clue_and_a_new_place_and_none_for_a_free_roll(demo):
    assert "clue" in [card["kind"] for card in demo.press("ask-barge")["change_cards"]]
    assert changes(demo.press("go:causeway"))[0] == ("Now at", demo.state.place.name, None)
    assert changes(demo.say("/roll 1d6")) == []


def test_a_heros_wounds_and_winnings_have_cards_and_a_foes_wounds_have_none(demo):
    demo.start_the_fight()
    foe = next(it["id"] for it in demo.get("scene")["creatures"] if it["side"] == "foes")
    assert changes(demo.post_turn(move={"do": "damage", "target": foe, "amount": 1, "type": "fire"}).json()) == []
    hurt = demo.post_turn(move={"do": "damage", "target": "jory", "amount": 4, "type": "fire"}).json()
    assert changes(hurt) == [("Jory Pell", "\N{MINUS SIGN}4 hp, now 9/13", "worse")]

    before = demo.state.leader.build.xp
    won = demo.post_turn(move={"do": "end_encounter", "winner": "party"}).json()
    assert ("Jory Pell", f"+{demo.state.leader.build.xp - before} XP", "better") in changes(won)


@pytest.mark.parametrize(("secret", "cards"), [(False, [ChangeCard("quest", "New quest", "Eels")]), (True, [])])
def test_a_new_quest_has_a_card_unless_it_is_secret(secret, cards):
    event = StoryEvent("quest.upserted", {"quest_id": "eels", "name": "Eels", "secret": secret})
    assert change_cards(State(), fold(State(), event, 1), [event]) == cards


@pytest.mark.parametrize("rule", [*RULES.values(), TEMPORARY_HIT_POINTS])
def test_each_rule_that_a_roll_card_names_can_be_opened(demo, rule):
    assert demo.client.get(f"/api/rules/passages/{rule}").status_code == 200


def test_the_story_can_be_listed_without_its_audit(demo):
    demo.press("ask-lamp")
    (whole,), (light,) = (demo.get("turns", include_audit=wanted)["items"] for wanted in (True, False))
    assert whole["audit"]["events"]
    assert light == whole | {"audit": {part: [] for part in whole["audit"]}}


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("1d20ro<2", "roll 1d20 for it. Roll any 1 again, and give the new face after the others."),
        ("2d6ro<3 + 3", "roll 2d6 for it. Roll any 1 or 2 again, and give the new face after the others."),
        ("2d20min10kh1", "roll 2d20 for it."),
        ("{2d10, 2d10}kl1", "roll 2d10 and 2d10 for it."),
    ],
)
def test_typed_dice_are_asked_for_without_notation(expression, words):
    assert asked_for(expression, "it") == words
