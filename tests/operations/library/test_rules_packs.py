import json

import pytest
from sqlalchemy import event

from lanthorn import limits
from lanthorn.storage.library.rules_packs import save_refs
from tests.support.library import book, collection, put, reasons, ref, settled, sources, tolls, upload
from tests.support.story import keyed, ok, refusal

pytestmark = pytest.mark.integration


@pytest.fixture(params=["campaign", "url"], ids=["campaign", "session"])
def url(request, table):
    return getattr(table, request.param)


def test_a_list_is_normalised_and_can_be_sent_back_as_it_was_read(client, url):
    item = book(client)
    sent = ok(put(client, url, ref(item, source_id=f" {item['id']} ", display_name=" ", metadata=None)))
    assert sent["refs"] == [ref(item, display_name="River Law", enabled=True, secret=False, metadata={})]
    assert ok(client.get(f"{url}/rules-packs")) == sent
    assert ok(put(client, url, *sent["refs"]))["refs"] == sent["refs"]
    assert ok(put(client, url))["refs"] == []


def test_the_version_is_the_campaigns_or_the_sessions_own(client, url):
    version = ok(client.get(url))["version"]
    assert ok(put(client, url, expected_version=version))["version"] == ok(client.get(url))["version"] == version + 1
    assert refusal(put(client, url, expected_version=version)) == (409, "stale_version")


def test_a_key_returns_the_first_answer_though_its_version_is_stale(client, url):
    item = book(client)
    first, again = (ok(put(client, url, ref(item), expected_version=1, headers=keyed("k"))) for _ in range(2))
    assert first == again
    assert refusal(put(client, url, expected_version=1, headers=keyed("k"))) == (409, "idempotency_key_conflict")


def test_a_bad_list_is_refused_with_its_fault_and_changes_nothing(client, client_for, url):
    item, theirs = book(client), book(client_for(user="Ada"))
    before = ok(put(client, url, ref(item)))
    many = [ref(item, source_id=f"med_{n}") for n in range(limits.RULES_PACK_REFS + 1)]
    for refs, status, named in [
        ([ref(item), ref(item, source_id=item["id"] + " ", enabled=False)], 422, "refs.1 is a duplicate"),
        ([ref(item, source_id="../etc")], 422, "refs.0.source_id"),
        ([ref(item, source_id="")], 422, "refs.0.source_id"),
        ([ref(item, source_id=7)], 422, "refs.0.source_id"),
        ([ref(item, source_type="web_page")], 422, "refs.0.source_type"),
        ([ref(item, colour="red")], 422, "unknown field"),
        ([ref(item, metadata={"note": "\0"})], 422, "metadata.note"),
        ([ref(item, metadata={"note": "x" * limits.PAYLOAD_BYTES})], 413, "metadata"),
        (many, 422, "50"),
        ([ref(item), ref(theirs)], 404, "refs.1"),
        ([ref(item, source_type="media_collection")], 404, "no media_collection"),
    ]:
        refused = put(client, url, *refs)
        assert (refused.status_code, named in refused.json()["detail"]) == (status, True), refused.text
    assert ok(client.get(f"{url}/rules-packs")) == before


def test_more_refs_take_no_more_queries(client, runtime, table):
    runtime.indexer.close()
    refs = [ref(source) for _ in range(10) for source in (ok(upload(client)), collection(client))]
    statements = []
    event.listen(
        runtime.database.postgres or runtime.database._writer,
        "before_cursor_execute",
        lambda *call: statements.append(call[2]),
    )
    table.attach(*refs[:2])
    few = len(statements)
    table.attach(*refs)
    assert len(statements) == 2 * few > 0


def test_a_new_session_starts_with_a_copy_of_the_campaigns_list(client, table):
    item = book(client)
    ok(put(client, table.campaign, ref(item)))
    assert table.get("rules-packs")["refs"] == []
    table.next_session()
    ok(put(client, table.campaign))
    assert item["id"] in sources(table.look_up())


def test_a_session_that_a_turn_opens_has_the_campaigns_books_from_that_turn_on(blank, quick_reading):
    item = book(blank.client)
    ok(put(blank.client, blank.url, ref(item)))
    turn = blank.say("/rule ferry toll")
    assert "zorkmids" in turn["final_response"]
    assert ok(blank.client.get(f"/api/sessions/{turn['session_id']}/rules-packs"))["refs"][0]["source_id"] == item["id"]


def test_sources_are_read_as_the_campaigns_owner(client_for, table, law):
    guest = client_for(user="Ada", campaign_id=table.campaign_id)
    hers = book(client_for(user="Ada"), tolls("groats"))
    assert law["id"] in sources(table.look_up(by=guest))
    assert refusal(put(guest, table.url, ref(hers))) == (404, "source_not_found")


def test_a_collection_is_searched_as_it_is_now(client, table):
    first, second = book(client), book(client, tolls("groats"), "Dues.md")
    group = collection(client, first)
    table.attach(ref(group), ref(first))
    assert table.look_up()["diagnostics"]["searched_item_ids"] == [first["id"]]
    ok(client.patch(f"/api/media-collections/{group['id']}", json={"add_item_ids": [second["id"]]}))
    assert sources(table.look_up()) >= {first["id"], second["id"]}


def test_all_that_is_skipped_is_named_with_its_reason(client, table):
    off, gone = book(client, name="Off.md"), book(client)
    failed, empty = settled(client, ok(upload(client, b"", "Blank.txt"))), collection(client)
    table.attach(ref(off, enabled=False), ref(gone, display_name="Gone"), ref(empty), ref(collection(client, failed)))
    client.delete(f"/api/media/{gone['id']}")
    expected = [("Off", "disabled"), ("Gone", "missing"), ("House rules", "empty"), ("Blank", "failed")]
    assert reasons(table.look_up()["diagnostics"]) == expected
    assert reasons(table.get("rules-packs")) == reasons(ok(table.context(query="toll"))["diagnostics"]) == expected


@pytest.mark.parametrize("damage", ['[7, {"source_id": []}, GOOD]', "[GOOD, null", '{"refs": 1}'])
def test_a_malformed_stored_ref_is_skipped_everywhere(demo, table, law, damage):
    with demo.runtime.database.write() as connection:
        save_refs(connection, demo.id, table.id, damage.replace("GOOD", json.dumps(ref(law))))
    found = table.look_up()
    assert {reason for _, reason in reasons(found["diagnostics"])} == {"malformed"}
    assert (law["id"] in sources(found)) == damage.endswith("]")
    assert table.context(query="toll").is_success
    assert demo.say("/rule toll")["status"] == "completed"
    assert table.attach(ref(law))["skipped"] == []


def test_a_list_goes_with_its_session_and_its_campaign(demo, table, law):
    ok(put(demo.client, table.campaign, ref(law)))
    assert (demo.client.delete(table.url).status_code, demo.client.delete(demo.url).status_code) == (204, 204)
    assert ok(demo.client.get(f"/api/media/{law['id']}"))["status"] == "ready"


def test_a_list_that_was_sent_back_still_follows_its_books_title(client, table, law):
    table.attach(*table.get("rules-packs")["refs"])
    ok(client.patch(f"/api/media/{law['id']}", json={"title": "Dues"}))
    assert table.get("rules-packs")["refs"][0]["display_name"] == "Dues"


@pytest.mark.parametrize(("asked", "is_back"), [({}, False), ({"this_session_only": True}, True)])
def test_a_book_detached_from_the_session_is_not_back_in_the_next_unless_asked(client, table, asked, is_back):
    item = book(client)
    ok(put(client, table.campaign, ref(item)))
    table.next_session()
    ok(put(client, table.url, **asked))
    table.next_session()
    assert (item["id"] in sources(table.look_up())) == is_back


def test_a_book_made_secret_in_the_session_is_secret_in_the_next(client, table):
    item = book(client)
    ok(put(client, table.campaign, ref(item)))
    table.next_session()
    table.attach(ref(item, secret=True))
    table.next_session()
    assert [it["secret"] for it in table.get("rules-packs")["refs"]] == [True]


@pytest.mark.usefixtures("quick_reading")
def test_a_new_table_searches_its_books_before_any_session_and_keeps_its_secret_ones(blank, client_for):
    item, hidden = book(blank.client), book(blank.client, tolls("groats"), "Plans.md")
    ok(put(blank.client, blank.url, ref(item), ref(hidden, secret=True)))
    url, question = f"{blank.url}/rules", {"query": "ferry toll"}
    found = ok(client_for("player").post(f"{url}/lookup", json=question))
    assert (sources(found) & {item["id"], hidden["id"]}, blank.row.open_session_id) == ({item["id"]}, None)
    assert "zorkmids" in blank.get(f"rules/passages/{found['results'][0]['citation']['snippet_id']}")["text"]
    assert hidden["id"] in sources(ok(blank.client.post(f"{url}/lookup", json=question)))
