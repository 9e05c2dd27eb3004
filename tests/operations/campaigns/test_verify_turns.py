"""`verify` holds what each turn shows to the events of that turn."""

import random
from dataclasses import replace

import pytest

from lanthorn.operations.campaigns.verify import verify_campaign
from lanthorn.operations.core.access import owner
from lanthorn.rules.number_parts import Part
from lanthorn.storage.campaigns.campaign_file import write_file
from lanthorn.storage.campaigns.export_parts import read_copy
from lanthorn.storage.campaigns.parts import TurnPart
from lanthorn.storage.play.turns import Ruling
from tests.support.story import ok

pytestmark = pytest.mark.integration


def first_card(**changes):
    return lambda turn: {"cards": [replace(turn.cards[0], **changes), *turn.cards[1:]]}


def other_face(turn):
    [die] = turn.cards[0].dice
    return first_card(dice=(replace(die, face=die.face % 20 + 1),))(turn)


def faults_of_import(game, tmp_path, edit):
    """Export the campaign with its last turn edited and the file sealed again, and verify what an import makes."""
    with game.runtime.database.read() as connection:
        parts = list(read_copy(connection, game.row))
    last = [part for part in parts if isinstance(part, TurnPart)][-1]
    with (path := tmp_path / "edited.lanthorn").open("wb") as file:
        write_file((part.model_copy(update=edit(part)) if part is last else part for part in parts), file)
    copy = ok(game.client.post("/api/campaigns/import", content=path.read_bytes()))["campaign_id"]
    return [fault.text for fault in verify_campaign(game.runtime, owner(game.runtime), copy).faults]


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (first_card(total=99), "has a roll card that"),
        (first_card(outcome="critical"), "has a roll card that"),
        (first_card(against=3), "has a roll card that"),
        (first_card(actor="Somebody"), "has a roll card that"),
        (first_card(modifiers=(Part(9, "luck"),)), "has a roll card that"),
        (other_face, "has a roll card that"),
        (lambda turn: {"cards": [*turn.cards, turn.cards[0]]}, "has a roll card that"),
        (lambda turn: {"cards": turn.cards[:-1]}, "lacks the card of a roll"),
        (lambda _: {"rulings": [Ruling(name="Wish", text="Anything.")]}, "has a ruling that"),
    ],
)
def test_a_roll_card_that_was_changed_in_the_export_is_a_fault(demo, tmp_path, edit, fault):
    number = demo.start_the_fight()["number"]
    [found] = faults_of_import(demo, tmp_path, edit)
    assert found.startswith(f"Turn {number} {fault}")


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (lambda turn: {"changes": [line.replace("3", "1") for line in turn.changes]}, "tells of figures"),
        (
            lambda turn: {"change_cards": [replace(it, text=f"9{it.text[1:]}") for it in turn.change_cards]},
            "change card",
        ),
    ],
)
def test_a_wound_that_was_changed_in_the_export_is_a_fault(demo, tmp_path, edit, fault):
    ok(demo.post_turn(move={"do": "damage", "target": "jory", "amount": 3}))
    [found] = faults_of_import(demo, tmp_path, edit)
    assert fault in found


def test_other_wording_is_no_fault(demo, tmp_path):
    demo.start_the_fight()
    assert faults_of_import(demo, tmp_path, first_card(title="Who goes first", notes=("in the dark",))) == []


def test_a_turn_may_leave_out_the_rolls_made_behind_the_screen(demo, tmp_path):
    ok(demo.post("encounters", monsters=[{"monster": "goblin", "initiative": 99}], by_hand=True, feet_apart=5))
    ok(demo.post_turn(move={"do": "attack", "actor": "goblin-1", "attack": "scimitar", "target": "jory"}))
    assert faults_of_import(demo, tmp_path, lambda _: {"cards": []}) == []


def test_an_archived_campaign_is_exported_and_verified_from_the_command_line(demo, lanthorn, tmp_path):
    ok(demo.client.patch(demo.url, json={"expected_version": demo.row.version, "archived": True}))
    assert "is sound" in lanthorn("verify", demo.row.title).output
    lanthorn("export", demo.id, tmp_path / "journal.md")
    lanthorn("export", demo.id, tmp_path / "campaign.lanthorn")
    assert demo.row.title in (tmp_path / "journal.md").read_text(encoding="utf-8")
    assert ok(demo.client.post("/api/campaigns/import", content=(tmp_path / "campaign.lanthorn").read_bytes()))


@pytest.mark.parametrize("foe", ["ghast", "fire-elemental", "mage"])
def test_turns_played_among_hidden_and_veiled_foes_are_sound(blank, foe):
    for class_id in ("paladin", "cleric"):
        ok(blank.post("characters", class_id=class_id, level=5))
    monsters = [{"monster": foe, "hidden": True, "initiative": -9}, {"monster": "wolf", "count": 2}]
    ok(blank.post("encounters", monsters=monsters, by_hand=True, feet_apart=5))
    chance, cards = random.Random(foe), 0
    for _ in range(20):
        if offered := blank.offered:
            cards += len(blank.post_turn(action=chance.choice(offered[:3])).json().get("cards", []))
    assert (cards > 5, verify_campaign(blank.runtime, owner(blank.runtime), blank.id).faults) == (True, [])
