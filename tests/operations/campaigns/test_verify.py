"""`lanthorn verify`."""

import json
import zlib
from dataclasses import replace

import pytest
from sqlalchemy import delete, insert, select, update

from lanthorn.campaign.audit.dice_audit import DiceAudit
from lanthorn.campaign.fold import fold
from lanthorn.campaign.state import dump_state
from lanthorn.commands.adventuring.expeditions import start_expedition
from lanthorn.operations.campaigns.verify import mend_campaign, verify_campaign
from lanthorn.operations.core.access import owner
from lanthorn.storage.campaigns.campaigns import update_campaign
from lanthorn.storage.core import schema
from lanthorn.storage.event_log.events import event_hash, events_between
from tests.operations.campaigns.played_campaign import homebrew
from tests.support.random_player import draft_of, play_to_the_end
from tests.support.story import Story, event, ok, refusal

pytestmark = pytest.mark.integration


def verified(game):
    return verify_campaign(game.runtime, owner(game.runtime), game.id)


def faults(game):
    return [fault.text for fault in verified(game).faults]


def tamper(game, *statements):
    with game.runtime.database.write() as connection:
        for statement in statements:
            connection.execute(statement)


def forge(game, event_type, old, new):
    """Change the last event of a type, and make the chain anew as a careful cheat would."""
    head, link = game.row.last_sequence, b""
    with game.runtime.database.write() as connection:
        rows = events_between(connection, game.id, 1, head, None)
        target = [row for row in rows if row.type == event_type][-1]
        assert old in target.payload
        for row in rows:
            payload = row.payload.replace(old, new) if row is target else row.payload
            link = event_hash(link, row.sequence, row.type, row.version, row.source, row.created_at, payload)
            where = {"campaign_id": game.id, "sequence": row.sequence}
            connection.execute(update(schema.events).filter_by(**where).values(payload=payload, hash=link))
        update_campaign(connection, game.id, last_hash=link)


@pytest.mark.both_databases
def test_a_played_campaign_is_sound_and_its_typed_and_rerolled_dice_are_listed(played_demo):
    story = Story(played_demo.client, played_demo.id)
    story.record(event("roll.recorded", "luck", expression="1d6", total=4))
    ok(played_demo.post(f"turns/{played_demo.say('/roll 10d4ro<4')['id']}/undo"))
    found = verified(played_demo)
    assert (found.faults, found.ok, found.events) == ([], True, played_demo.row.last_sequence)
    assert (found.state_hash, found.last_hash) == (story.get("snapshot")["state_hash"], played_demo.row.last_hash.hex())
    assert [it.text for it in found.typed] == [
        "Climb: 1d20 [17] = 17 against 12, success",
        "Roll: 1d8 [8] = 8, typed in",
        "Recorded from the table: 1d6 4",
    ]
    assert [(it.text[:15], it.undone) for it in found.rerolled] == [("Roll: 10d4ro<4 ", True)]
    assert (found.dice_derived > 20, found.rolls_undone) == (True, 2)


def test_dice_typed_in_a_fight_are_listed_and_fate_dice_are_derived(demo, client, runtime):
    ok(client.put(f"{demo.url}/session-zero", json={"expected_version": 1, "dice_rolled_by": "players"}))
    demo.press("ask-causeway", "go:causeway", "use-plank", "go:oil-store")
    demo.say("20")
    demo.press(next(it["id"] for it in demo.get("scene")["actions"] if it["kind"] == "attack"))
    demo.say("19")
    demo.say("roll")
    found = verified(demo)
    assert (found.faults, [it.text.rpartition(". ")[2] for it in found.typed]) == ([], ["Typed: 20", "Typed: 19"])
    assert (verified(fate := homebrew(client, runtime)).dice_derived, faults(fate)) == (4, [])


@pytest.mark.parametrize(("class_id", "level"), [("sorcerer", 9), ("fighter", 11)])
def test_every_roll_of_a_long_random_game_is_traced_to_the_seed(solo, class_id, level):
    draft = draft_of(solo(premise="Onward.", hero={"class_id": class_id, "level": level}))
    state, audit = draft.state, DiceAudit(draft.campaign.seed)
    start_expedition(draft)
    play_to_the_end(draft, 1)
    for sequence, staged in enumerate(draft.staged, draft.campaign.last_sequence + 1):
        audit.follow(sequence, staged.event, state)
        state = fold(state, staged.event, sequence)
    assert (audit.faults, audit.derived) == ([], state.game.dice_drawn)
    assert audit.rolls


@pytest.mark.parametrize(
    ("event_type", "old", "new", "fault"),
    [
        ("dice.drawn", "[20,3]", "[20,20]", "A d20 shows 20, where the seed gives 3"),
        ("dice.drawn", '"first":0', '"first":7', "draws die number 7, where 0 was next"),
        ("dice.rolled", '"face":3', '"face":20', "neither drawn nor typed in"),
        ("dice.rolled", '"roll"', '"hush"', "cannot be replayed"),
    ],
)
def test_a_forged_die_is_found_though_the_chain_was_made_anew(blank, event_type, old, new, fault):
    blank.rig((20, 3))
    blank.say("/roll d20")
    forge(blank, event_type, old, new)
    assert [fault in text for text in faults(blank)] == [True]


@pytest.mark.parametrize(
    ("statement", "fault"),
    [
        (update(schema.events).filter_by(sequence=3).values(payload="{}"), "event 3 does not match its hash"),
        (delete(schema.events).filter_by(sequence=4), "event 4 is missing"),
        (update(schema.campaigns).values(last_hash=b"x"), "does not end in the event"),
        (update(schema.events).filter_by(type="npc.upserted").values(subject=None), "another subject"),
        (delete(schema.turns), "is missing"),
        (update(schema.turns).values(turn="{"), "Turn 1 cannot be read"),
    ],
)
def test_damage_is_named(demo, statement, fault):
    demo.press("ask-lamp")
    tamper(demo, statement)
    assert fault in faults(demo)[0]


def test_a_damaged_event_is_a_clear_error_in_play_too(demo, open_runtime):
    tamper(demo, update(schema.events).filter_by(sequence=2).values(payload="{"))
    demo.client.app.state.runtime = open_runtime()
    assert refusal(demo.post_turn(action="ask-lamp")) == (503, "broken_log")


@pytest.mark.both_databases
def test_what_is_derived_from_the_log_can_be_mended(demo):
    earlier = demo.state
    demo.press("ask-lamp")
    state, memories = demo.state, demo.memories()

    def snapshot(sequence, saved):
        row = {"campaign_id": demo.id, "sequence": sequence, "state": zlib.compress(dump_state(saved))}
        return insert(schema.checkpoints).values(row)

    tamper(demo, snapshot(demo.get("turns")["items"][0]["first_sequence"] - 1, earlier))
    assert (verified(demo).snapshots, faults(demo)) == (1, [])
    richer = replace(state, game=replace(state.game, marks=("lamp-lit",)))
    tamper(demo, snapshot(demo.row.last_sequence, richer), update(schema.memories).values(memory="{"))
    assert [fault.is_mendable for fault in verified(demo).faults] == [True, True]
    mend_campaign(demo.runtime, owner(demo.runtime), demo.id)
    assert (faults(demo), demo.memories()) == ([], memories)
    with demo.runtime.database.read() as connection:
        assert connection.scalars(select(schema.checkpoints.c.sequence)).all() == []


def test_the_command_exits_with_1_until_the_fault_is_mended(demo, lanthorn):
    demo.press("ask-lamp")
    assert json.loads(lanthorn("verify", demo.id, "--json").stdout)["ok"]
    tamper(demo, delete(schema.memories))
    assert "--mend" in lanthorn("verify", demo.id, status=1).stdout
    assert "is sound" in lanthorn("verify", demo.id, "--mend").stdout
