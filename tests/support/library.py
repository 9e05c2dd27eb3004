"""Uploads, attaches and asks through the REST API."""

import time

from tests.support.story import Story, ok

TOLLS = """\
# River Law

## Ferry Tolls
The ferry toll is three zorkmids for each traveller, paid before boarding.

## Night Crossings
No barge may cross after dusk without a green lantern.

## Eel Rights
A villager may take six eels a day from the weir.
"""
QUESTION = "how much is the ferry toll?"


def tolls(word):
    """A book that answers the question with a word of its own."""
    return TOLLS.replace("zorkmids", word)


def upload(client, content=TOLLS, name="River Law.md", headers=None, **fields):
    data = content.encode() if isinstance(content, str) else content
    return client.post("/api/media", files={"file": (name, data)}, data=fields, headers=headers)


def until(find, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return found


def settled(client, item):
    return until(lambda: (now := ok(client.get(f"/api/media/{item['id']}")))["status"] != "processing" and now)


def book(client, content=TOLLS, name="River Law.md"):
    item = settled(client, ok(upload(client, content, name)))
    assert item["status"] == "ready", item
    return item


def collection(client, *items, name="House rules"):
    return ok(client.post("/api/media-collections", json={"name": name, "item_ids": [item["id"] for item in items]}))


def ref(source, **more):
    kind = "media_collection" if "item_ids" in source else "media_item"
    return {"source_type": kind, "source_id": source["id"], **more}


def put(client, url, *refs, headers=None, **body):
    version = ok(client.get(f"{url}/rules-packs"))["version"]
    return client.put(f"{url}/rules-packs", json={"expected_version": version, "refs": refs, **body}, headers=headers)


def sources(found):
    return {result["citation"]["source_id"] for result in found["results"]}


def reasons(listing):
    return [(skipped["display_name"], skipped["reason"]) for skipped in listing["skipped"]]


class Table(Story):
    def attach(self, *refs):
        return ok(put(self.client, self.url, *refs))

    def ask(self, query=QUESTION, by=None, headers=None, **body):
        return (by or self.client).post(f"{self.url}/rules/lookup", json={"query": query, **body}, headers=headers)

    def look_up(self, query=QUESTION, **more):
        return ok(self.ask(query, **more))

    def open(self, snippet_id, by=None, **params):
        return (by or self.client).get(f"{self.url}/rules/passages/{snippet_id}", params=params)
