"""Whom an invitation plays, for how long, and at whose expense."""

import base64
import hmac
import sqlite3
import sys
from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from lanthorn.operations.core.access import create_token
from tests.operations.characters.test_characters import create
from tests.support.driver import says
from tests.support.story import ok, refusal

pytestmark = pytest.mark.integration


def invite(game, hero_id=None):
    return {"Authorization": f"Bearer {ok(game.post('invites', hero_id=hero_id))['token']}"}


def seat_on_paper(game):
    ok(game.post("party", name="Bo", armor_class=15, hit_points=20))
    return "party/bo"


def seat_with_a_sheet(game):
    made = create(game.client, "fighter", name="Bo").rpartition("/")[2]
    return f"characters/{ok(game.post('characters', character_id=made))['id']}"


def rewind(game, sequence):
    ok(game.post("rewind", to_sequence=sequence, expected_last_event_sequence=game.row.last_sequence))


def who(game, headers):
    return game.client.get("/api/me", headers=headers)


each_kind_of_hero = pytest.mark.parametrize("seat", [seat_on_paper, seat_with_a_sheet])


@each_kind_of_hero
def test_a_removed_heros_link_stops_and_does_not_play_the_next_hero_of_that_name(blank, seat):
    path, link = seat(blank), invite(blank, "bo")
    assert blank.client.delete(f"{blank.url}/{path}").is_success
    assert who(blank, link).json()["detail"] == "Your hero has left the party. Ask the game master for a new link."

    newcomer = seat(blank).partition("/")[2]
    assert refusal(blank.post("rolls", link, expression="d20")) == (401, "invite_ended")
    assert blank.get("invites")["items"] == []
    assert ok(who(blank, invite(blank, newcomer)))["hero_id"] == newcomer


@each_kind_of_hero
def test_undoing_a_removal_brings_back_that_heros_link_and_no_later_heros(blank, seat):
    path, first = seat(blank), invite(blank, "bo")
    before = blank.row.last_sequence
    assert blank.client.delete(f"{blank.url}/{path}").is_success
    second = invite(blank, seat(blank).partition("/")[2])

    rewind(blank, before)
    assert (who(blank, first).status_code, who(blank, second).status_code) == (200, 401)


@each_kind_of_hero
def test_the_link_of_a_hero_whose_joining_was_undone_does_not_play_the_next_with_that_id(blank, seat):
    ok(blank.post("rolls", expression="d4"))
    before = blank.row.last_sequence
    seat(blank)
    link = invite(blank, "bo")
    rewind(blank, before)

    assert seat(blank).endswith("/bo")
    assert refusal(who(blank, link)) == (401, "invite_ended")


def test_a_link_goes_on_working_when_a_turn_before_its_hero_joined_is_undone(blank):
    turn = blank.say("/roll d20")
    seat_on_paper(blank)
    link = invite(blank, "bo")
    ok(blank.client.post(f"{blank.url}/turns/{turn['id']}/undo"))
    assert ok(who(blank, link))["hero_id"] == "bo"


def test_a_browser_that_an_invitation_signed_in_ends_with_it_and_is_told_whom_to_ask(blank):
    seat_on_paper(blank)
    made, browser = ok(blank.post("invites", hero_id="bo")), TestClient(blank.client.app, base_url="http://127.0.0.1")
    browser.get("/", params={"token": made["token"]})
    assert ok(browser.get("/api/me"))["hero_id"] == "bo"

    ok(blank.client.delete(f"{blank.url}/invites/{made['id']}"))
    for refused in (browser.get("/api/me"), who(blank, {"Authorization": f"Bearer {made['token']}"})):
        assert refusal(refused) == (401, "invite_ended")
        assert refused.json()["detail"].endswith("Ask the game master for a new link.")


def test_a_copy_of_the_database_cannot_show_a_link(blank, open_runtime, tmp_path):
    made = ok(blank.post("invites"))
    from_the_seed = hmac.digest(blank.row.seed, f"invite {made['id']}".encode(), "sha256")
    assert base64.urlsafe_b64encode(from_the_seed).decode().rstrip("=") not in made["token"]
    if sys.platform != "win32":  # It has no file modes.
        assert (blank.runtime.settings.home / "invites.key").stat().st_mode & 0o077 == 0

    (elsewhere := tmp_path / "copy").mkdir()
    with (
        closing(sqlite3.connect(blank.runtime.settings.home / "lanthorn.db")) as original,
        closing(sqlite3.connect(elsewhere / "lanthorn.db")) as copy,
    ):
        original.backup(copy)
    blank.client.app.state.runtime = open_runtime(home=elsewhere)
    assert blank.get("invites")["items"] == [made | {"token": None}]

    seat_on_paper(blank)
    invite(blank, "bo")  # The copy now has a key of its own.
    assert [it["token"] is None for it in blank.get("invites")["items"]] == [True, False]


def test_everyone_at_a_table_spends_its_owners_daily_budget(demo):
    demo.runtime.settings = demo.runtime.settings.model_copy(update={"model_budget": 10})
    hero_id = demo.state.leader.id
    guest = {"Authorization": f"Bearer {create_token(demo.runtime, 'player', user='Ada', campaign_id=demo.id)}"}
    demo.use_model(says("That was costly."))
    ok(demo.post_turn(invite(demo, hero_id), input="Hello"))
    ok(demo.post("characters", class_id="rogue", seed=1, name="Unclaimed"))

    for headers in (None, guest, invite(demo, hero_id)):
        assert refusal(demo.post_turn(headers, input="Hello again")) == (429, "model_budget_exceeded")
