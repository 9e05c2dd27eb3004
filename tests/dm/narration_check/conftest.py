"""Turns to judge narration against. Maud Harrow is a 1st-level fighter with 12 hit points, AC 18 and 15 gp."""

import threading
from types import SimpleNamespace

import pytest

from lanthorn.commands.draft import Draft
from lanthorn.operations.models.sandbox import TestTurn, open_sandbox
from lanthorn.rules.dnd5e.events import CreatureJoined
from lanthorn.rules.dnd5e.state.builds import MonsterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.settings import Settings

BYSTANDERS = [
    ("marta", "Marta", "commoner", "foes"),
    ("guard", "Guard", "guard", "foes"),
    ("voss", "Captain Voss", "veteran", "foes"),
    ("ember", "Ember", "scout", "party"),
    ("brann", "Brann", "guard", "party"),
]
EARLIER = [
    ["Goblin 1's scimitar hits Maud Harrow.", "Maud Harrow takes 7 slashing damage.", "Goblin 1 dies."],
    ["Maud Harrow gains 20 gp.", "Maud Harrow earns 50 XP.", "Maud Harrow regains 7 hit points."],
]


@pytest.fixture(scope="package")
def stage(empty_cache):
    with open_sandbox(Settings(cache=empty_cache)) as stage:
        yield stage


@pytest.fixture(scope="package")
def turn_of(stage):
    """Makes a turn among the bystanders. With a foe and no input, both sides have made their first attack."""

    def make(said=None, *, foe=None, d20=10, intent="do", before=()):
        turn = stage.turn(TestTurn(input=said, foe=foe, d20=d20), None, 1, threading.Event())
        for key, name, monster, side in BYSTANDERS:
            turn.draft.stage(CreatureJoined(Creature.fresh(key, name, MonsterBuild(monster_id=monster), side)))
        for event in before:
            turn.draft.stage(event)
        turn.draft = Draft(turn.draft.database, turn.draft.campaign, turn.draft.state, turn.draft.session_id)
        turn.draft.turn_id = turn.id
        turn.intent, turn.recent = intent, [SimpleNamespace(changes=changes, cards=[]) for changes in EARLIER]
        if turn.pressed:
            turn.take(turn.pressed)
            turn.play_npc_turns()
        return turn

    return make


@pytest.fixture(scope="package")
def scenes(turn_of):
    """Turns that no test changes. In `both hit` the ogre takes 9 damage, and Maud takes 11."""
    return {
        "peace": turn_of("I look around the landing."),
        "both miss": turn_of(foe="wolf", d20=3),
        "both hit": turn_of(foe="ogre", d20=15),
        "kill": turn_of(foe="giant-rat", d20=18),
        "standoff": turn_of("I watch it closely.", foe="goblin"),
        "question": turn_of("Where do I stand, and what can I do?", intent="ask"),
    }
