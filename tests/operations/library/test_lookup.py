import json
from hashlib import sha256

import pytest

from lanthorn.library.lookup import RulesLibrary
from lanthorn.operations.book_services.book_cache import BookCache
from lanthorn.storage.campaigns.campaigns import update_session
from lanthorn.storage.core.schema import media_passages
from tests.library.books.sample_files import rulebook
from tests.support.driver import asks, says, sent
from tests.support.library import QUESTION, TOLLS, Table, book, reasons, ref, sources
from tests.support.story import ok

pytestmark = pytest.mark.integration


def play_as(demo, table, adapter_key):
    with demo.runtime.database.write() as connection:
        update_session(connection, table.id, adapter_key=adapter_key)


def test_a_rule_comes_with_its_page_in_a_lookup_and_in_play(demo, table):
    made = rulebook(5)
    fact, item = made.facts[3], book(demo.client, made.data, "Tolls.pdf")
    table.attach(ref(item))
    found = table.look_up(fact.question)
    best = found["results"][0]
    assert (found["answer"], found["answer_status"], found["answer_citation_ids"]) == (None, "not_requested", [])
    assert (fact.sentence in best["text"], best["origin"]) == (True, "rules_pack")
    assert best["citation"].items() >= {**ref(item), "source_title": "Tolls", "page": fact.page}.items()
    assert best["citation"]["content_hash"] == sha256(best["text"].encode()).hexdigest()
    turn = demo.say(f"/rule {fact.question}")
    assert f"(Tolls, page {fact.page})" in turn["final_response"]
    assert turn["audit"]["sources"][0].items() >= {"page": fact.page, "cited": True}.items()


def test_the_srd_is_searched_beside_the_books(table, law):
    assert table.look_up("grappled")["results"][0]["origin"] == "srd"


def test_a_citation_follows_its_books_title(table, law):
    table.look_up()
    ok(table.client.patch(f"/api/media/{law['id']}", json={"title": "Dues"}))
    assert table.look_up()["results"][0]["citation"]["source_title"] == "Dues"


def test_a_citation_opens_with_the_text_around_it(table, law):
    best = table.look_up("night crossings")["results"][0]
    opened = ok(table.open(best["citation"]["snippet_id"], around=1))
    assert opened["text"] == best["text"]
    assert [rule["title"] for rule in opened["before"] + opened["after"]] == ["Ferry Tolls", "Eel Rights"]
    assert table.open(f"{law['id']}:99").status_code == 404


def test_an_srd_citation_opens_with_the_rest_of_its_entry(table):
    opened = ok(table.open("srd:spell:wish:2"))
    assert [rule["citation"]["snippet_id"] for rule in opened["before"]] == ["srd:spell:wish"]


@pytest.mark.parametrize("adapter_key", ["pf2e", "fate", "pbta"])
def test_another_system_gets_its_books_and_a_link_but_never_the_srd(demo, table, law, adapter_key):
    play_as(demo, table, adapter_key)
    (link,) = table.look_up("grappled")["results"]
    reference = ok(table.client.get(f"/api/rules/adapters/{adapter_key}"))["reference"]
    assert (link["origin"], link["citation"]["source_url"]) == ("citation_link", reference)
    assert sources(table.look_up()) == {law["id"], adapter_key}
    assert table.look_up("grappled", mode="answer")["answer_status"] == "no_evidence"
    assert table.open("srd:condition:grappled").status_code == 404
    assert ok(table.context(query="grappled"))["diagnostics"]["citations"] == []
    missed = demo.say("/rule grappled")
    assert (missed["sources"], reference in missed["final_response"]) == ([], True)
    assert "zorkmids" in demo.say(f"/rule {QUESTION}")["final_response"]


def home_made(client, **more):
    mechanic = {"type": "d20", "formula": "1d20", "success_type": "meet_or_beat"}
    definition = {"name": "Mudlarks", "description": "On the river.", "core_mechanic": mechanic, **more}
    key = ok(client.post("/api/game-systems", json=definition))["adapter_key"]
    return Table.new(client, default_adapter_key=key)


def test_a_users_own_system_is_cited_by_its_own_link_and_licence(client):
    told = {"license": "CC0-1.0", "attribution": "By Ada."}
    (link,) = home_made(client, reference="https://example.org/mud", **told).look_up()["results"]
    assert link["citation"].items() >= {"source_url": "https://example.org/mud", **told}.items()


def test_a_system_with_no_link_and_no_books_finds_nothing_and_says_so(client):
    found = home_made(client).look_up("grappled")
    assert (found["results"], bool(found["diagnostics"]["message"])) == ([], True)


@pytest.mark.parametrize("mode", ["lookup", "answer"])
def test_a_search_that_fails_returns_nothing_and_asks_no_model(demo, table, law, monkeypatch, mode):
    model = demo.use_model()
    monkeypatch.setattr(RulesLibrary, "lookup", lambda *_, **__: 1 / 0)
    found = table.look_up(mode=mode)
    assert (found["results"], found["answer_status"], model.requests) == ([], "retrieval_error", [])


def test_a_book_whose_stored_passages_are_damaged_is_skipped(runtime, table, law):
    with runtime.database.write() as connection:
        connection.exec_driver_sql("UPDATE media_passages SET passage = '{'")
    runtime.book_cache = BookCache(runtime.database)
    found = table.look_up("grappled")
    assert (sources(found), reasons(found["diagnostics"])) == ({"srd-5.1"}, [("River Law", "unreadable")])


@pytest.mark.parametrize("body", [{"query": " "}, {"query": "x" * 501}, {"mode": "guess"}, {"limit": 9}, {"x": 1}])
def test_a_bad_question_is_refused(table, body):
    assert table.ask(**body).status_code == 422


def test_the_dm_and_the_context_quote_the_same_passage(demo, table, law):
    snippet_id = table.look_up()["results"][0]["citation"]["snippet_id"]
    model = demo.use_model(asks(("lookup_rule", {"query": QUESTION})), says("The toll is three zorkmids."))
    turn = demo.say("What does the crossing cost?")
    assert sent(model.requests[1])["tool_results"][0]["results"][0]["id"] == snippet_id
    assert [source["snippet_id"] for source in turn["audit"]["sources"] if source["cited"]] == [snippet_id]
    context = ok(table.context(query=QUESTION))
    assert ("zorkmids" in context["text"], context["diagnostics"]["citations"][0]["snippet_id"]) == (True, snippet_id)


def test_a_rules_question_with_no_model_is_answered_from_the_books(demo, law):
    assert "zorkmids" in demo.say("What is the rule for ferry tolls?")["final_response"]


@pytest.mark.parametrize("was_stored_with_them", [False, True])
def test_a_notes_comments_reach_no_lookup_or_passage(table, client, runtime, was_stored_with_them):
    comment = " %% The ferryman is a vampire. %%"
    item = book(client, TOLLS.replace("boarding.", f"boarding.{comment} `%% is a mark`"))
    if was_stored_with_them:
        with runtime.database.write() as connection:
            for row in connection.execute(media_passages.select()).all():
                passage = json.loads(
                    row.passage.replace("%% is a mark", "").replace("boarding.", f"boarding.{comment}")
                )
                del passage["is_free_of_comments"]
                stored = media_passages.update().filter_by(item_id=row.item_id, position=row.position)
                connection.execute(stored.values(passage=json.dumps(passage)))
        runtime.book_cache.discard(item["id"])
    table.attach(ref(item))

    found = table.look_up()
    opened = table.open(found["results"][0]["citation"]["snippet_id"], around=2).text

    assert ("zorkmids" in opened, "%% is a mark" in opened) == (True, not was_stored_with_them)
    assert "vampire" not in json.dumps([found, opened, table.look_up("is the ferryman undead?")])
