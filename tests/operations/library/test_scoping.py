"""A book that a table may not use appears in no result, answer or prompt."""

import json

import pytest

from lanthorn.mcp.catalog import TOOLS
from lanthorn.operations.core.access import owner
from lanthorn.storage.core.schema import media_items
from lanthorn.storage.library.rules_packs import save_refs
from tests.support.driver import asks, says
from tests.support.library import QUESTION, Table, book, collection, put, ref, sources, tolls
from tests.support.story import ok, refusal

pytestmark = pytest.mark.integration

WORD, NAME = "wormwoods", "Tallyman's Ledger"


def ledger(client):
    return book(client, tolls(WORD), f"{NAME}.md")


def unattached(table, law, _client_for):
    return ledger(table.client)


def attached_elsewhere(table, law, _client_for):
    item, other = ledger(table.client), Table.new(table.client)
    other.attach(ref(item))
    ok(put(table.client, table.campaign, ref(item)))
    assert item["id"] in sources(other.look_up())
    return item


def once_searched(table, law):
    item = ledger(table.client)
    table.attach(ref(law), ref(item))
    assert item["id"] in sources(table.look_up())
    return item


def detached(table, law, _client_for):
    item = once_searched(table, law)
    table.attach(ref(law))
    return item


def disabled(table, law, _client_for):
    item = once_searched(table, law)
    table.attach(ref(law), ref(item, enabled=False))
    return item


def deleted(table, law, _client_for):
    item = once_searched(table, law)
    with table.client.app.state.runtime.database.write() as connection:  # as another process would
        connection.execute(media_items.delete().filter_by(id=item["id"]))
    return item


def another_users(table, law, client_for):
    ada = client_for(user="Ada")
    item = ledger(ada)
    refs = [ref(law), ref(item), ref(collection(ada, item))]
    with table.client.app.state.runtime.database.write() as connection:  # no request could store these
        save_refs(connection, table.campaign_id, table.id, json.dumps(refs))
    return item


def secret(table, law, _client_for):
    item = once_searched(table, law)
    table.attach(ref(law), ref(item, secret=True))
    return item


def in_a_secret_collection(table, law, _client_for):
    item = ledger(table.client)
    table.attach(ref(law), ref(item), ref(collection(table.client, item, name=NAME), secret=True, enabled=False))
    return item


def secret_in_a_public_collection(table, law, _client_for):
    item = ledger(table.client)
    table.attach(ref(collection(table.client, law, item)), ref(item, secret=True))
    return item


SECRETS = [secret, in_a_secret_collection, secret_in_a_public_collection]
OUT_OF_REACH = [unattached, attached_elsewhere, detached, disabled, deleted, another_users]


def over_mcp(demo, tool, **arguments):
    return TOOLS[tool].call(demo.runtime, owner(demo.runtime), arguments)


def all_that_is_told(demo, table, item, player):
    """Every answer that a player or a narrator gets, and every prompt, even when the game master is asking."""
    cited = {"answer": "So it says.", "citation_ids": [f"{item['id']}:1"]}
    model = demo.use_model(cited, asks(("lookup_rule", {"query": QUESTION})), says("You pay."))
    told = [
        table.look_up(by=player, limit=8),
        table.look_up(mode="answer"),
        ok(table.context(query=QUESTION, include_secrets=True)),
        over_mcp(demo, "lookup_rules", session_id=table.id, query=QUESTION),
        demo.say("/rule ferry toll"),
        demo.say("What does the crossing cost?"),
    ]
    assert told[1]["answer_status"] == "not_generated"
    assert table.open(f"{item['id']}:1", by=player).status_code == 404
    prompts = [message.content for request in model.requests for message in request.messages]
    assert all("zorkmids" in json.dumps(each) for each in [*told, prompts])
    return json.dumps([told, prompts, ok(player.get("/api/rules/search", params={"query": QUESTION}))])


@pytest.mark.parametrize("arrange", OUT_OF_REACH)
def test_a_book_out_of_reach_is_never_quoted(demo, table, law, client_for, arrange):
    item = arrange(table, law, client_for)
    told = all_that_is_told(demo, table, item, client_for("player"))
    assert WORD not in told + json.dumps(table.look_up(limit=8))
    assert (NAME in told) == (arrange is disabled)
    assert table.open(f"{item['id']}:1").status_code == 404


@pytest.mark.parametrize("arrange", SECRETS)
def test_a_secret_book_is_the_human_game_masters_alone_even_by_name(demo, table, law, client_for, arrange):
    item, player = arrange(table, law, client_for), client_for("player")
    lists = [ok(player.get(url)) for url in ("/api/media", "/api/media-collections", f"{table.url}/rules-packs")]
    lists += [over_mcp(demo, "list_library"), over_mcp(demo, "get_session_rules_packs", session_id=table.id)]
    told = all_that_is_told(demo, table, item, player) + json.dumps(lists)
    assert [trace for trace in (WORD, NAME, item["id"]) if trace in told] == []
    assert player.get(f"/api/media/{item['id']}").status_code == 404
    assert item["id"] in sources(table.look_up())
    assert WORD in ok(table.open(f"{item['id']}:1"))["text"]


def test_a_writer_who_cannot_see_a_secret_can_neither_drop_nor_reveal_it(table, law, client_for):
    item = secret(table, law, client_for)
    deputy = client_for(
        scopes=["rpg.campaigns.read", "rpg.campaigns.manage", "rpg.sessions.read", "rpg.sessions.manage", "media.read"]
    )
    assert ok(put(deputy, table.url))["refs"] == []
    assert [(each["source_id"], each["secret"]) for each in table.get("rules-packs")["refs"]] == [(item["id"], True)]
    assert refusal(put(deputy, table.url, ref(item))) == (404, "source_not_found")
    assert refusal(put(deputy, table.campaign, ref(item))) == (404, "source_not_found")
    assert refusal(put(deputy, table.url, ref(law, secret=True))) == (403, "missing_scope")


def test_an_mcp_client_attaches_a_book_finds_a_rule_and_opens_it(demo, table):
    book(demo.client)
    (item,), session = over_mcp(demo, "list_library")["books"]["items"], {"session_id": table.id}
    over_mcp(demo, "set_session_rules_packs", expected_version=1, refs=[ref(item)], idempotency_key="k", **session)
    found = over_mcp(demo, "lookup_rules", query=QUESTION, **session)
    assert found == table.look_up()
    cited = found["results"][0]["citation"]["snippet_id"]
    assert "zorkmids" in over_mcp(demo, "get_rule_passage", snippet_id=cited, **session)["text"]
