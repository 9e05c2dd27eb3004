"""Each limit can be reached but not passed, and what is far past one is refused before it is read or looked into."""

import asyncio

import pytest

from lanthorn import limits
from lanthorn.documents import read_file
from lanthorn.errors import TooLargeError
from tests.support.library import collection, put, ref
from tests.support.story import Story, keyed, npc, ok, refusal

pytestmark = pytest.mark.integration

PIECE = 64 * 1024


def test_each_limit_can_be_reached_and_not_passed(demo, client):
    story, shelves = Story(client, demo.id), [ref(collection(client)) for _ in range(51)]
    campaign = {"title": "Salt", "default_adapter_key": "fate"}
    requests = {
        "title": (200, lambda n: client.post("/api/campaigns", json=campaign | {"title": "é" * n})),
        "description": (4_000, lambda n: client.post("/api/campaigns", json=campaign | {"description": "é" * n})),
        "batch": (20, lambda n: story.post(*[npc()] * n)),
        "query": (500, lambda n: client.post(f"{story.url}/rules/lookup", json={"query": "é" * n})),
        "search": (500, lambda n: client.get("/api/rules/search", params={"query": "é" * n})),
        "input": (8_000, lambda n: demo.post_turn(input="é" * n)),
        "context": (24_000, lambda n: story.context(max_chars=n)),
        "dice": (1_000, lambda n: client.post("/api/rolls", json={"expression": f"{n}d6", "faces": [1] * n})),
        "sides": (1_000, lambda n: client.post("/api/rolls", json={"expression": f"d{n}"})),
        "refs": (50, lambda n: put(client, story.url, *shelves[:n])),
    }
    answers = {name: (ask(most).is_success, ask(most + 1).status_code) for name, (most, ask) in requests.items()}
    assert answers == dict.fromkeys(requests, (True, 422))


def bytes_read_of_an_endless_body(client, path, headers):
    """The status, and how much of the body the app asked for."""
    read, answered = 0, []
    opening = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n'

    async def receive():
        nonlocal read
        read += PIECE
        return {
            "type": "http.request",
            "body": (opening if read == PIECE else b"").ljust(PIECE, b"a"),
            "more_body": True,
        }

    async def send(message):
        answered.append(message.get("status"))

    sent = {"host": "127.0.0.1", "authorization": client.headers["authorization"], **headers}
    encoded = [(name.encode(), value.encode()) for name, value in sent.items()]
    scope = {"type": "http", "method": "POST", "path": f"/api{path}", "query_string": b"", "headers": encoded}
    asyncio.run(client.app(scope, receive, send))
    return answered[0], read


@pytest.mark.parametrize("path", ["/rolls", "/adventures/check", "/media", "/campaigns/import", "/campaigns/{}/maps"])
def test_a_body_past_its_limit_is_not_read_to_its_end(blank, monkeypatch, path):
    for limit in ("UPLOAD_BYTES", "MAP_BYTES"):
        monkeypatch.setattr(limits, limit, limits.REQUEST_BYTES)
    path, form = path.format(blank.id), {"content-type": "multipart/form-data; boundary=b"}
    assert bytes_read_of_an_endless_body(blank.client, path, form | {"content-length": str(2**40)}) == (413, 0)
    status, read = bytes_read_of_an_endless_body(blank.client, path, form)
    assert (status, read <= limits.REQUEST_BYTES + 2 * PIECE) == (413, True)


@pytest.mark.parametrize("path", ["/media", "/campaigns/import"])
def test_a_large_file_is_not_read_at_all_without_the_right_to_send_it(client_for, path):
    assert bytes_read_of_an_endless_body(client_for("viewer"), path, {}) == (403, 0)


def test_a_flood_of_bad_items_is_refused_before_each_is_described(demo):
    story = Story(demo.client, demo.id)
    floods = [{"events": [{}] * 2_501}, dict.fromkeys(map(str, range(2_501))), {"events": [[{}] * 2_000] * 26}]
    for flood in floods:
        assert refusal(demo.client.post(f"{story.url}/events", json=flood, headers=keyed())) == (413, "too_large")
    ok(story.post(*[npc(tallies=[0] * 30_000)] * 2))


def test_a_file_that_is_too_large_for_its_kind_is_refused(tmp_path):
    (file := tmp_path / "adventure.yaml").write_bytes(b"a: 1\n")
    assert read_file(file, most=5) == b"a: 1\n"
    with pytest.raises(TooLargeError, match="is over"):
        read_file(file, most=4)
