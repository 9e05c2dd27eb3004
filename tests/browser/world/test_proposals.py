import pytest
from playwright.sync_api import expect

from lanthorn.campaign.world.story import STORY_KINDS

pytestmark = pytest.mark.browser


def test_proposals_are_applied_edited_or_rejected_and_then_listed_as_reviewed(program, open_view):
    program.record("npc.upserted", npc_id="mira", name="Mira", status="well")
    program.propose("npc.upserted", npc_id="mira", status="ill")
    program.propose("quest.upserted", quest_id="bell", name="The bell", reward=500, giver=2**60 + 1)
    program.propose("faction.upserted", faction_id="guild", name="The guild")
    gm = open_view(f"{program.address}/proposals")
    expect(gm.button("More 3 waiting")).to_be_visible()
    expect(gm.card("Mira")).to_contain_text("The model")
    expect(gm.card("Mira").get_by_role("cell")).to_have_text(["well", "ill"])

    gm.card("Mira").get_by_role("button", name="Apply", exact=True).dblclick(delay=150)
    expect(gm.button("More 2 waiting")).to_be_visible()

    gm.card("The bell").get_by_role("button", name="Edit and apply").click()
    gm.dialog.get_by_label("reward").fill("fifty")
    gm.button("Apply with these edits").click()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("reward must be JSON")
    gm.dialog.get_by_label("reward").fill("50")
    gm.button("Apply with these edits").click()
    expect(gm.card("The bell")).to_have_count(0)

    gm.card("The guild").get_by_label("Review notes").fill("Too soon.")
    gm.button("Reject").click()
    expect(gm.region("Waiting")).to_contain_text("Nothing is waiting")
    assert program.payloads()[1:] == [
        {"npc_id": "mira", "status": "ill"},
        {"quest_id": "bell", "name": "The bell", "reward": 50, "giver": 2**60 + 1},
    ]

    gm.button("Reviewed proposals").click()
    expect(gm.region("Reviewed").get_by_role("article")).to_contain_text(["Too soon.", "Edited and", "Reviewed by"])


def test_a_proposal_that_comes_to_conflict_says_why_and_can_only_be_rejected(program, open_view):
    program.propose("npc.upserted", npc_id="mira", name="Mira")
    gm = open_view(f"{program.address}/proposals")
    expect(gm.button("Edit and apply")).to_be_visible()
    program.record("npc.upserted", npc_id="mira", name="Mira Voss")
    program.propose("note.added", note_id="fog", text="Fog is coming.")

    expect(gm.card("Fog is coming.")).to_contain_text("Fog is coming.")
    expect(gm.card("Mira")).to_contain_text("“Mira” has changed since it was proposed")
    expect(gm.card("Mira").get_by_role("button")).to_have_text(["Reject"])
    gm.card("Mira").get_by_role("button").click()
    expect(gm.card("Mira")).to_have_count(0)


def test_authority_settings_are_saved_under_the_version_check(program, open_view):
    gm = open_view(f"{program.address}/proposals")
    gm.page.get_by_label("Changes by the model").check()
    gm.page.get_by_role("group", name="NPCs").get_by_label("Write").check()
    program.call("PATCH", program.path, expected_version=program.call("GET", program.path)["version"], title="Renamed")
    gm.button("Save").click()
    expect(gm.page.get_by_role("alert")).to_contain_text("Someone else changed this campaign")
    gm.button("Save").dblclick()
    expect(gm.page.get_by_text("Saved.", exact=True)).to_be_visible()

    program.propose("npc.upserted", npc_id="mira")
    program.propose("quest.upserted", quest_id="bell")
    assert program.payloads() == [{"npc_id": "mira"}]


def test_every_kind_can_be_ticked_for_the_model_at_once(program, open_view):
    gm = open_view(f"{program.address}/proposals")
    gm.page.get_by_label("Changes by the model").check()
    gm.button("Tick all").click()
    gm.button("Save").click()
    expect(gm.page.get_by_text("Saved.", exact=True)).to_be_visible()
    saved = program.call("GET", f"{program.path}/authority-settings")
    assert set(saved["model_auto_commit_event_types"]) == {*STORY_KINDS, "character.granted"}


def test_a_proposed_scene_is_headed_by_where_it_goes(program, open_view):
    program.record("scene.updated", scene_id="inn", name="The inn")
    program.propose("scene.updated", scene_id="ford", name="The ford")
    gm = open_view(f"{program.address}/proposals")
    expect(gm.region("Waiting").get_by_role("heading")).to_have_text("New scene: The ford")
