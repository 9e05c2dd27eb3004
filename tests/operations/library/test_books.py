import asyncio

import pytest

from lanthorn import limits
from tests.library.books.sample_files import pdf, rulebook
from tests.support.library import TOLLS, book, collection, settled, tolls, upload
from tests.support.story import keyed, ok, refusal

pytestmark = [pytest.mark.integration, pytest.mark.usefixtures("quick_reading")]

FORM = {"Content-Type": "multipart/form-data; boundary=cut"}
FILE_PART = b'--cut\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\nTwo pence.\r\n'


def waiting_files(runtime):
    return list(runtime.indexer.folder.glob("*"))


def test_an_upload_is_processing_and_then_ready_with_its_pages(client):
    accepted = upload(client, rulebook(3).data, "TOLLS.PDF")
    assert (accepted.status_code, accepted.json()["status"]) == (201, "processing")
    item = settled(client, accepted.json())
    assert (item["status"], item["title"], item["kind"], item["pages"]) == ("ready", "TOLLS", "pdf", 3)
    assert item["passage_count"] >= 18
    assert item["progress"] == {"reading": 1, "embedding": 0}


def test_a_file_may_be_larger_than_any_other_request(client):
    content = TOLLS + " " * limits.REQUEST_BYTES
    assert ok(upload(client, content))["size"] == len(content)


@pytest.mark.parametrize(
    ("given", "filename"),
    [("../../lanthorn.db.md", "lanthorn.db.md"), ("Règles du gué.md", "Règles du gué.md"), ("x" * 900 + ".md", None)],
)
def test_a_files_name_is_only_text(client, runtime, given, filename):
    item = book(client, name=given)
    assert item["filename"] == (filename or "x" * 197 + ".md")
    assert not list(runtime.settings.home.parent.rglob("*.md"))


def test_a_kind_that_cannot_be_read_is_refused_with_those_that_can(client, runtime):
    refused = upload(client, b"PK", "map.png")
    assert refusal(refused) == (422, "unsupported_file")
    assert ".docx" in refused.json()["detail"]
    assert (ok(client.get("/api/media"))["total"], waiting_files(runtime)) == (0, [])


@pytest.mark.parametrize(
    ("body", "headers", "named"),
    [
        (b"{}", {"Content-Type": "application/json"}, "multipart"),
        (b"not a form", FORM, "multipart"),
        (b"--cut--\r\n", FORM, "`file`"),
        (FILE_PART, FORM, "cut off"),
        (FILE_PART * 2 + b"--cut--\r\n", FORM, "one file"),
        (FILE_PART.replace(b'name="file";', b'name="book";') + b"--cut--\r\n", FORM, "`file`"),
        (FILE_PART + b'--cut\r\nContent-Disposition: form-data; name="x"\r\n\r\n1\r\n--cut--\r\n', FORM, "x: unknown"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_form_is_refused_and_leaves_nothing(client, runtime, body, headers, named):
    refused = client.post("/api/media", content=body, headers=headers)
    assert (refused.status_code, waiting_files(runtime)) == (422, [])
    assert named in refused.json()["detail"]


@pytest.mark.parametrize(("signed_in", "status"), [(True, 413), (False, 401)])
def test_a_body_that_is_known_to_be_refused_is_never_read(client, signed_in, status):
    headers = {**FORM, "Content-Length": str(2 * limits.UPLOAD_BYTES)}
    headers |= {"Authorization": client.headers["Authorization"]} if signed_in else {}
    encoded = [(name.lower().encode(), value.encode()) for name, value in headers.items()]
    scope = {"type": "http", "method": "POST", "path": "/api/media", "query_string": b"", "headers": encoded}
    sent = []

    async def send(message):
        sent.append(message)

    asyncio.run(client.app(scope, lambda: pytest.fail("The body was read."), send))
    assert sent[0]["status"] == status


def test_a_file_of_no_stated_length_is_refused_as_it_passes_the_limit(client, runtime, monkeypatch):
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 1000)
    refused = client.post("/api/media", content=iter([FILE_PART, b"x" * 2000]), headers=FORM)
    assert (refusal(refused), waiting_files(runtime)) == ((413, "too_large"), [])


def test_a_book_of_too_many_pages_is_refused(client, runtime):
    refused = upload(client, pdf([[]] * (limits.BOOK_PAGES + 1)), "Endless.pdf")
    assert (refusal(refused), waiting_files(runtime)) == ((413, "too_large"), [])


def test_a_key_stands_for_the_files_content_and_not_the_forms_bytes(client, runtime):
    first, again = (ok(upload(client, headers=keyed("k"))) for _ in range(2))
    assert first == again
    assert refusal(upload(client, tolls("groats"), headers=keyed("k"))) == (409, "idempotency_key_conflict")
    assert ok(client.get("/api/media"))["total"] == 1
    assert {file.name for file in waiting_files(runtime)} <= {first["id"]}


def test_a_book_is_named_renamed_listed_and_deleted(client):
    item, other = settled(client, ok(upload(client, title="Tolls"))), book(client)
    url = f"/api/media/{item['id']}"
    assert item["title"] == "Tolls"
    assert ok(client.patch(url, json={"title": "Dues", "expected_version": 1}))["version"] == 2
    assert refusal(client.patch(url, json={"title": "Fees", "expected_version": 1})) == (409, "stale_version")
    assert [each["title"] for each in ok(client.get("/api/media"))["items"]] == ["River Law", "Dues"]
    assert client.delete(url).status_code == 204
    assert [each["id"] for each in ok(client.get("/api/media", params={"status": "ready"}))["items"]] == [other["id"]]


def test_another_users_book_and_collection_are_absent(client, client_for, blank):
    item = book(client)
    group = collection(client, item)
    for outsider in (client_for(user="Ada"), client_for(campaign_id=blank.id)):
        for url in (f"/api/media/{item['id']}", f"/api/media-collections/{group['id']}"):
            answers = outsider.get(url), outsider.patch(url, json={"title": "Mine"}), outsider.delete(url)
            assert [answer.status_code for answer in answers] == [404] * 3
    ada = client_for(user="Ada")
    assert (ok(ada.get("/api/media"))["total"], ok(ada.get("/api/media-collections"))["total"]) == (0, 0)
    assert ada.post("/api/media-collections", json={"name": "Mine", "item_ids": [item["id"]]}).status_code == 404


def test_a_token_for_one_campaign_has_no_library(client_for, blank):
    guest = client_for(campaign_id=blank.id)
    assert (guest.get("/api/media").status_code, upload(guest).status_code) == (403, 403)


@pytest.mark.parametrize(("name", "members"), [("name", "item_ids"), ("title", "media_ids"), ("name", "items")])
def test_a_collection_takes_the_usual_names_for_its_fields(client, name, members):
    item = book(client)
    made = client.post("/api/media-collections", json={name: "House", members: [item["id"]] * 2})
    assert made.status_code == 201
    assert (made.json()["name"], made.json()["item_ids"], made.json()["status"]) == ("House", [item["id"]], "ready")


def test_a_collections_books_are_replaced_added_and_removed(client):
    one, two, three = (book(client)["id"] for _ in range(3))
    url = f"/api/media-collections/{collection(client)['id']}"
    assert ok(client.patch(url, json={"item_ids": [two, one]}))["item_ids"] == [two, one]
    changed = ok(client.patch(url, json={"add_item_ids": [three], "remove_item_ids": [two], "name": "Ours"}))
    assert (changed["item_ids"], changed["name"], changed["version"]) == ([one, three], "Ours", 3)
    assert refusal(client.patch(url, json={"add_item_ids": ["med_0"]})) == (404, "source_not_found")
    client.delete(f"/api/media/{one}")
    assert ok(client.get(url))["item_ids"] == [three]
    assert client.delete(url).status_code == 204
    assert ok(client.get("/api/media"))["total"] == 2
