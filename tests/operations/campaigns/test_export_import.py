"""A campaign file comes back whole, or not at all."""

import codecs
import gzip
import json
import random
from typing import get_args

import pytest
from sqlalchemy import func, select, update

from lanthorn import limits
from lanthorn.errors import LanthornError
from lanthorn.storage.campaigns import parts
from lanthorn.storage.combat.map_images import map_images_of
from lanthorn.storage.core import schema
from lanthorn.storage.memory.recaps import RecapRow
from lanthorn.storage.play.turns import TurnRow
from lanthorn.storage.workbench import ResultRow
from lanthorn.storage.world.proposals import Proposal
from tests.api.test_docs import rows
from tests.operations.campaigns.played_campaign import MAP, account_of, homebrew, parts_of, sealed
from tests.support.driver import Game, asks, says
from tests.support.library import QUESTION, book, put, ref
from tests.support.story import keyed, ok, refusal

pytestmark = pytest.mark.integration


def export(game):
    answer = game.client.get(f"{game.url}/export")
    assert answer.status_code == 200, answer.text
    return answer.content


def bring_in(client, file, headers=None):
    return client.post("/api/campaigns/import", content=file, headers=headers)


def rows_in(runtime):
    with runtime.database.read() as connection:
        tables = schema.metadata.tables.items()
        return {name: connection.scalar(select(func.count()).select_from(table)) for name, table in tables}


def test_an_import_and_a_fork_both_read_as_the_original_does(played_demo, client_for):
    ada, original = client_for(user="Ada"), account_of(played_demo.client, played_demo.id)
    imported, fork = ok(bring_in(ada, export(played_demo))), ok(played_demo.post("fork", title=played_demo.row.title))
    assert account_of(ada, imported["campaign_id"]) == account_of(played_demo.client, fork["id"]) == original
    assert imported["session_id"] == ok(ada.get(f"/api/campaigns/{imported['campaign_id']}"))["open_session_id"]
    assert played_demo.client.get(f"/api/campaigns/{imported['campaign_id']}").status_code == 404
    with played_demo.runtime.database.read() as connection:
        assert list(map_images_of(connection, imported["campaign_id"])) == [MAP]
    assert played_demo.runtime.recall.index.cursor(imported["campaign_id"]) == played_demo.runtime.recall.index.cursor(
        played_demo.id
    )

    rolled = ok(ada.post(f"/api/campaigns/{imported['campaign_id']}/turns", json={"input": "/roll 20d20"}))
    assert rolled["cards"] == played_demo.say("/roll 20d20")["cards"]


def test_a_campaign_brings_its_own_system(client, client_for, runtime):
    game, ada = homebrew(client, runtime), client_for(user="Ada")
    copy = Game(ada, runtime, ok(bring_in(ada, export(game)))["campaign_id"])
    assert copy.say("/check Sneaky")["cards"] == game.say("/check Sneaky")["cards"] != []


def test_an_empty_campaign_comes_back_with_no_session(blank):
    assert ok(bring_in(blank.client, export(blank)))["session_id"] is None


@pytest.mark.parametrize(
    ("stored", "part", "left"),
    [
        (TurnRow, parts.TurnPart, {"abandoned"}),
        (Proposal, parts.ProposalPart, {"conflicts", "reviewer_token_id"}),
        (RecapRow, parts.RecapPart, {"id", "version", "cost_usd", "priced_calls"}),
        (ResultRow, parts.ResultPart, set()),
    ],
)
def test_every_stored_field_is_in_the_file_or_left_on_purpose(stored, part, left):
    assert stored.model_fields.keys() - part.model_fields.keys() - {"campaign_id"} == left


def test_no_word_of_a_users_book_is_exported(demo):
    ok(put(demo.client, f"/api/sessions/{demo.row.open_session_id}", ref(book(demo.client))))
    assert "zorkmids" in demo.say(f"/rule {QUESTION}")["final_response"]
    demo.use_model(asks(("lookup_rule", {"query": QUESTION})), says("There is a toll."), says("Gulls cry."))
    for said in ("I ask about the ferry", "I wait"):
        assert "zorkmids" in json.dumps(demo.say(said)["audit"]["model_calls"])
    text = gzip.decompress(export(demo)).decode()
    assert ("zorkmids" in text, "Ferry Tolls" in text, "There is a toll." in text) == (False, True, True)


def test_a_file_reads_the_same_unpacked_saved_by_windows_or_sent_as_a_form(demo):
    file, original = export(demo), account_of(demo.client, demo.id)
    windows = codecs.BOM_UTF8 + gzip.decompress(file).replace(b"\n", b"\r\n") + b"\r\n"
    for sent in ({"content": windows}, {"files": {"file": ("a.lanthorn", file)}}):
        assert account_of(demo.client, ok(demo.client.post("/api/campaigns/import", **sent))["campaign_id"]) == original


def test_a_file_that_is_cut_or_has_a_bit_flipped_is_refused_whole(demo):
    file, chance, before = export(demo), random.Random(1), rows_in(demo.runtime)
    for whole in (file, gzip.decompress(file).strip()):
        for at in (*chance.sample(range(10, len(whole)), 12), len(whole) - 1):
            for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
                assert refusal(bring_in(demo.client, damaged)) in {(422, "damaged_file"), (422, "not_a_campaign_file")}
    assert rows_in(demo.runtime) == before


def changed(parts, kind, index=0, **fields):
    target = [part for part in parts if part.get("part") == kind][index]
    return [part | fields if part is target else part for part in parts]


def test_a_sealed_file_that_does_not_hold_together_is_refused_with_its_fault(played_demo):
    parts, before = parts_of(export(played_demo)), rows_in(played_demo.runtime)
    events = [part for part in parts if part.get("part") == "event"]
    faults = {
        "event 3 does not match its hash": changed(parts, "event", 2, payload="{}"),
        "event 2 is missing": [part for part in parts if part is not events[1]],
        f"event {len(events)} is missing": [part for part in parts if part is not events[-1]],
        "line 2: campaign.seed": changed(parts, "campaign", seed="dice"),
        "lacks its game system 'gone'": changed(parts, "campaign", default_adapter_key="gone"),
        "more than one of its sessions is open": changed(parts, "session", final_sequence=None),
        "a part is there twice": changed(parts, "turn", 1, number=1),
        "a session that is not there": changed(parts, "proposal", session_id="ses_gone"),
        "not a WebP": changed(parts, "map_image", content="PHN2Zz4="),
        "does not begin with": [parts[0], *parts[2:]],
        "two campaigns": [*parts, parts[1]],
        "newer Lanthorn": [parts[0] | {"format": 2}, *parts[1:]],
    }
    for fault, damaged in faults.items():
        answer = bring_in(played_demo.client, sealed(damaged))
        assert (answer.status_code, fault in answer.json()["detail"]) == (422, True), (fault, answer.text)
    assert rows_in(played_demo.runtime) == before


@pytest.mark.parametrize("file", [b"", b"# A journal\n", b"[1]", gzip.compress(b"{}", mtime=0), b"PK\x03\x04"])
def test_another_kind_of_file_is_named_as_such(client, file):
    assert refusal(bring_in(client, file)) == (422, "not_a_campaign_file")


@pytest.mark.parametrize("limit", ["UPLOAD_BYTES", "CAMPAIGN_BYTES", "CAMPAIGN_PART_BYTES", "CAMPAIGN_PARTS"])
def test_a_file_past_a_limit_is_refused(demo, monkeypatch, limit):
    file = export(demo)
    monkeypatch.setattr(limits, limit, 5)
    assert refusal(bring_in(demo.client, iter([file]))) == (413, "too_large")


def test_an_import_that_is_sent_again_makes_one_campaign(demo, blank, client_for):
    file, key = export(demo), keyed()
    assert ok(bring_in(demo.client, file, key)) == ok(bring_in(demo.client, file, key))
    assert refusal(bring_in(demo.client, export(blank), key)) == (409, "idempotency_key_conflict")
    assert bring_in(client_for(campaign_id=demo.id), file).status_code == 403
    assert ok(demo.client.get("/api/campaigns"))["total"] == 3


def test_a_damaged_log_is_neither_exported_nor_forked(demo):
    with demo.runtime.database.write() as connection:
        connection.execute(update(schema.events).filter_by(sequence=2).values(source="mcp"))
    assert refusal(demo.client.get(f"{demo.url}/export")) == refusal(demo.post("fork")) == (503, "broken_log")


def test_the_commands_carry_a_campaign_to_another_data_folder(demo, lanthorn, tmp_path, monkeypatch):
    lanthorn("export", demo.row.title.upper(), file := tmp_path / "my game.lanthorn")
    assert file.read_bytes() == export(demo) == lanthorn("export", demo.id, "-").stdout_bytes
    with pytest.raises(LanthornError, match="cannot be written: No such file"):
        lanthorn("export", demo.id, tmp_path / "nowhere" / "game")

    monkeypatch.setenv("LANTHORN_HOME", str(tmp_path / "elsewhere"))
    imported = json.loads(lanthorn("import", file, "--json").stdout)
    assert list(imported) == ["campaign_id", "session_id"]
    lanthorn("export", imported["campaign_id"], journal := tmp_path / "journal.md")
    assert journal.read_text(encoding="utf-8") == demo.client.get(f"{demo.url}/journal").text


def test_an_export_that_fails_leaves_the_earlier_file(demo, lanthorn, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    (file := folder / "game.lanthorn").write_text("last week's")
    with demo.runtime.database.write() as connection:
        connection.execute(update(schema.events).filter_by(sequence=2).values(source="mcp"))
    with pytest.raises(LanthornError, match="event 2 does not match"):
        lanthorn("export", demo.id, file)
    assert [each.read_text() for each in folder.iterdir()] == ["last week's"]


def test_the_docs_name_every_field_of_every_part():
    fields = {
        kind.model_fields["part"].default: ", ".join(list(kind.model_fields)[1:]) for kind in get_args(parts.Part)
    }
    assert dict(rows("campaign_file.md")[1:]) == fields
