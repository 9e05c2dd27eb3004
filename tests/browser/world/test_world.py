import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def save(gm):
    gm.button("Save").dblclick()
    expect(gm.dialog).to_have_count(0)


def test_an_npc_is_added_edited_and_then_kept_secret_from_a_player(server, program, open_view):
    gm = open_view(f"{program.address}/world")
    gm.button("Add NPC").click()
    gm.dialog.get_by_label("Name").fill("Old Márn")
    gm.dialog.get_by_label("Summary").fill("Mends <b>nets</b>.")
    save(gm)
    player = open_view(f"{program.address}/world", server.new_token("player"))
    expect(player.card("Old Márn")).to_contain_text("Mends <b>nets</b>.")
    expect(player.page.get_by_role("main").get_by_role("button")).to_have_count(0)

    gm.card("Old Márn").get_by_role("button", name="Edit").click()
    gm.dialog.get_by_label("Status").fill("a smuggler")
    gm.dialog.get_by_label("Secret").check()
    save(gm)
    expect(gm.card("Old Márn").get_by_text("Secret", exact=True)).to_be_visible()
    assert program.payloads() == [
        {"npc_id": "old-marn", "name": "Old Márn", "summary": "Mends <b>nets</b>."},
        {"npc_id": "old-marn", "status": "a smuggler", "secret": True},
    ]

    player.page.reload()
    expect(player.region("NPCs")).to_contain_text("None that you know of")


def test_another_programs_entries_appear_live_and_can_be_searched_ticked_and_removed(program, open_view):
    gm = open_view(f"{program.address}/world")
    expect(gm.region("Clocks")).to_contain_text("None yet")
    extras = {"owner": 2**60 + 1, "tags": [None, {"a": 1}], "constructor": False}
    program.record("clock.updated", clock_id="tide", name="Tide", filled=1, segments=4, **extras)
    program.record("clock.updated", clock_id="__proto__", filled="some", segments=[4])
    expect(gm.card("__proto__")).to_contain_text("some", timeout=10_000)
    expect(gm.card("Tide")).to_contain_text(str(2**60 + 1))

    gm.button("Segment 3 of 4").dblclick()
    expect(gm.card("Tide")).to_contain_text("3 of 4")
    assert (
        program.state()["clocks"]["tide"] == {"clock_id": "tide", "name": "Tide", "filled": 3, "segments": 4} | extras
    )

    gm.page.get_by_role("searchbox").fill("SOME")
    expect(gm.page.get_by_role("article")).to_have_count(1)
    gm.button("Remove").click()
    gm.button("Remove it").click()
    expect(gm.page.get_by_text("Nothing matches")).to_be_visible()


def test_a_save_on_a_stale_view_stops_only_if_its_own_entry_has_changed(program, open_view):
    program.record("npc.upserted", npc_id="mira", name="Mira")
    gm = open_view("about:blank")
    # With no live updates, the page learns of each change only from the refusal.
    gm.page.add_init_script("window.EventSource = class { close() {} }")
    gm.page.goto(f"{program.address}/world")

    gm.button("Add NPC").click()
    gm.dialog.get_by_label("Name").fill("Tam")
    program.record("npc.upserted", npc_id="tam", name="Tam the elder")
    save(gm)
    assert {key: npc["name"] for key, npc in program.state()["npcs"].items()} == {
        "mira": "Mira",
        "tam": "Tam the elder",
        "tam-2": "Tam",
    }

    gm.card("Mira").get_by_role("button", name="Edit").click()
    gm.dialog.get_by_label("Summary").fill("Keeps the inn.")
    program.record("npc.upserted", npc_id="mira", status="missing")
    gm.button("Save").click()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("Someone else has just changed this NPC")
    expect(gm.dialog.get_by_label("Summary")).to_have_value("Keeps the inn.")
    assert "summary" not in program.state()["npcs"]["mira"]
    save(gm)
    assert program.state()["npcs"]["mira"].items() >= {"summary": "Keeps the inn.", "status": "missing"}.items()


def test_saving_again_after_a_lost_answer_adds_one_entry(program, open_view):
    gm = open_view(f"{program.address}/world")
    gm.page.route("**/sessions/*/events", lambda route: (route.fetch(), route.abort()), times=1)
    gm.button("Add note").click()
    gm.dialog.get_by_label("Text").fill("The ferry is late.")
    gm.button("Save").click()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("connection")
    save(gm)
    assert list(program.state()["notes"]) == ["the-ferry-is-late"]


def test_flat_lists_and_objects_read_as_words(program, open_view):
    program.record("npc.upserted", npc_id="odo", tags=["ferry", "gossip"], stats={"ac": 11, "hp": 9}, chat=2**60 + 1)
    gm = open_view(f"{program.address}/world")
    expect(gm.card("odo").get_by_role("definition")).to_have_text(["ferry, gossip", "ac 11, hp 9", str(2**60 + 1)])
