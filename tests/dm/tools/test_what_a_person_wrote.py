"""The model does not write over a person's words."""

import pytest

from tests.dm.memory.test_memory import tell
from tests.support.driver import Game, fact
from tests.support.story import Story, npc, ok

pytestmark = pytest.mark.integration

WRONG, RIGHT = "Mira keeps the mill.", "Mira keeps the inn."


def correct(game, **about):
    tell(game, fact(WRONG, **about))
    (memory,) = game.get("memories")["items"]
    ok(game.client.patch(f"{game.url}/memories/{memory['id']}", json={"text": RIGHT}))
    return memory["id"]


@pytest.mark.both_databases
@pytest.mark.parametrize("about", [{}, {"aspect": "trade"}])
@pytest.mark.parametrize("is_solo", [True, False])
def test_the_words_that_a_person_corrected_do_not_come_back(client, runtime, about, is_solo):
    game = Game(client, runtime, Story.new(client, solo=is_solo).campaign_id)
    correct(game, **about)
    tell(game, fact(WRONG.upper(), **about))
    assert game.memories(status="any") == [RIGHT]


@pytest.mark.parametrize("by_id", [False, True])
def test_other_words_in_place_of_a_correction_wait_for_a_person(blank, by_id):
    corrected = correct(blank, aspect="trade")
    tell(blank, fact("Mira is the miller.", **({"replaces": corrected} if by_id else {"aspect": "trade"})))
    (waiting,) = blank.get("memories", status="pending")["items"]
    assert (blank.memories(), waiting["held"]) == ([RIGHT], "contradicts_person")

    ok(blank.client.patch(f"{blank.url}/memories/{waiting['id']}", json={"active": True}))
    tell(blank, fact(RIGHT, replaces=waiting["id"]))
    assert blank.memories() == ["Mira is the miller."]


def test_the_model_cannot_replace_a_note(demo):
    demo.say("/note The ferryman lied.")
    (note,) = demo.get("memories", kind="note")["items"]
    tell(demo, fact("The ferryman is honest.", replaces=note["id"]))
    assert demo.memories(kind="note") == ["The ferryman lied."]


def test_what_a_secret_said_before_it_was_corrected_is_not_kept_with_it(blank):
    url = f"{blank.url}/memories/{correct(blank)}"
    for change in ({"secret": True}, {"text": "Mira is a spy."}, {"text": "Mira travels."}):
        ok(blank.client.patch(url, json=change))
    assert ok(blank.client.patch(url, json={"secret": False}))["corrected_from"] == []


def test_the_dm_changes_an_npc_but_for_the_text_that_a_person_wrote(solo):
    game = solo("fighter")
    game.call(("set_npc", {"npc_id": "mira", "name": "Mira", "summary": WRONG}))
    Story(game.client, game.id).record(npc(name="Mira", summary=RIGHT))

    (result,) = game.call(
        ("set_npc", {"npc_id": "mira", "name": "Mira Vale", "summary": WRONG, "attitude": "friendly"})
    )
    mira = game.state.entry("npcs", "mira")
    assert (mira["name"], mira["summary"], mira["attitude"]) == ("Mira Vale", RIGHT, "friendly")
    assert "a person wrote mira.summary" in str(result)
