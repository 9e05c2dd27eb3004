"""The background work, with the real reading process."""

import os
import sys
import threading
import time
from functools import partial
from pathlib import Path

import pytest

from lanthorn.library import passage_vectors
from lanthorn.library.books.pdf import file as pdf_file
from lanthorn.library.lookup import RulesLibrary
from lanthorn.operations.book_services import parser_process
from lanthorn.operations.book_services.book_cache import BookCache
from lanthorn.operations.book_services.indexing_claims import BookClaim
from lanthorn.storage.core.schema import media_vectors
from lanthorn.storage.library import books
from tests.library.books.sample_files import Text, pdf, rulebook
from tests.support.fakes.embedder import HashingEmbedder
from tests.support.library import Table, book, reasons, ref, settled, sources, until, upload
from tests.support.story import ok

pytestmark = pytest.mark.integration

STALLS = "import time; print('{\"progress\": [1, 4]}', flush=True); time.sleep(60)"
AS_OFF_LINUX = (
    f"import sys, types, {parser_process.__name__} as reader;"
    "reader.sys = types.SimpleNamespace(platform=sys.platform.replace('linux', 'darwin'), argv=sys.argv);"
    "reader._main()"
)


def row_of(runtime, item):
    with runtime.database.read() as connection:
        return books.find_by_content(connection, _owner_id(connection), item["content_hash"])


def _owner_id(connection):
    return connection.exec_driver_sql("SELECT id FROM users").scalar()


def read_with(monkeypatch, code):
    monkeypatch.setattr(parser_process, "_COMMAND", (sys.executable, "-c", code))


def stalled(client, monkeypatch):
    """A book whose reading has got a quarter of the way, and gets no further."""
    with monkeypatch.context() as patch:
        read_with(patch, STALLS)
        item = ok(upload(client))
        until(lambda: ok(client.get(f"/api/media/{item['id']}"))["progress"]["reading"] == 0.25)
    return item


def restart(client, open_runtime):
    runtime = client.app.state.runtime = open_runtime()
    runtime.indexer.resume()
    return runtime


def is_empty(runtime):
    return not list(runtime.indexer.folder.glob("*"))


@pytest.mark.parametrize(("content", "name"), [(b"", "Empty.txt"), (b"Plain words.", "Not.pdf"), (None, "Half.pdf")])
def test_a_damaged_file_fails_with_its_reason_and_harms_nothing(client, runtime, content, name):
    item = settled(client, ok(upload(client, rulebook(3).data[:2000] if content is None else content, name)))
    assert (item["status"], item["passage_count"]) == ("failed", 0)
    assert item["error"].endswith(".")
    assert book(client)["passage_count"] == 3
    assert until(lambda: is_empty(runtime))


def test_an_import_that_a_shutdown_interrupts_resumes_at_the_next_start(client, runtime, open_runtime, monkeypatch):
    item, started = stalled(client, monkeypatch), time.monotonic()
    runtime.close()
    assert time.monotonic() - started < 3
    assert (row_of(runtime, item).status, row_of(runtime, item).tries) == ("processing", 0)
    restart(client, open_runtime)
    assert settled(client, item)["status"] == "ready"


def test_a_dead_processs_claim_is_respected_until_it_lapses(client, runtime, open_runtime):
    runtime.indexer.close()
    item = ok(upload(client))
    waiting = partial(books.next_to_read, at_hand=[item["id"]], added_by="")
    assert BookClaim.take(runtime.database, waiting).book.id == item["id"]
    assert BookClaim.take(open_runtime().database, waiting) is None
    with runtime.database.write() as connection:
        books.update_item(connection, item["id"], claim_expires=time.time() - 1)
    restart(client, open_runtime)
    assert settled(client, item)["passage_count"] == 3


def test_a_file_that_keeps_ending_its_reader_fails_cleanly(client, runtime, monkeypatch):
    with monkeypatch.context() as patch:
        read_with(patch, "raise SystemExit(1)")
        item = settled(client, ok(upload(client)))
    assert (item["status"], "3 times" in item["error"]) == ("failed", True)
    assert book(client)["status"] == "ready"
    assert until(lambda: is_empty(runtime))


@pytest.mark.parametrize("watches_itself", [False, True])
def test_a_pdf_that_swells_ends_only_its_reader(client, monkeypatch, watches_itself):
    if watches_itself:
        read_with(monkeypatch, AS_OFF_LINUX)
    monkeypatch.setattr(parser_process, "_MOST_MEMORY", 150 * 2**20)
    swelling = pdf([[Text(50, 400, "The toll is three pence.")]], padding=150 * 2**20)
    item = settled(client, ok(upload(client, swelling, "Swelling.pdf")))
    assert (item["status"], "memory" in item["error"]) == ("failed", True)
    assert book(client, rulebook(1).data, "Sound.pdf")["pages"] == 1


def test_deleting_a_book_stops_its_reading_and_frees_the_next(client, runtime, monkeypatch):
    item = stalled(client, monkeypatch)
    table = Table.new(client)
    table.attach(ref(item))
    assert reasons(table.look_up()["diagnostics"]) == [("River Law", "processing")]
    client.delete(f"/api/media/{item['id']}")
    assert book(client)["status"] == "ready"
    assert until(lambda: is_empty(runtime))


def test_two_processes_read_each_book_once(client, open_runtime, quick_reading):
    open_runtime().indexer.resume()
    items = [ok(upload(client)) for _ in range(6)]
    assert [settled(client, item)["passage_count"] for item in items] == [3] * 6


def test_a_start_clears_away_only_the_files_that_were_abandoned(runtime):
    runtime.indexer.folder.mkdir()
    old, arriving = runtime.indexer.folder / "old", runtime.indexer.folder / "arriving"
    old.touch()
    arriving.touch()
    os.utime(old, (0, 0))
    runtime.indexer.resume()
    assert list(runtime.indexer.folder.iterdir()) == [arriving]


class HeldEmbedder(HashingEmbedder):
    def __init__(self):
        super().__init__()
        self.asked, self.freed = threading.Event(), threading.Event()

    def embed(self, texts):
        self.asked.set()
        assert self.freed.wait(30)
        return super().embed(texts)


def embedded(client, item):
    return until(lambda: ok(client.get(f"/api/media/{item['id']}"))["progress"]["embedding"] == 1)


def test_embedding_follows_and_holds_up_neither_a_search_nor_the_next_upload(client, runtime, quick_reading):
    embedder, table = HeldEmbedder(), Table.new(client)
    runtime.indexer.embed_with(embedder)
    first = book(client)
    assert embedder.asked.wait(30)
    second = book(client)
    table.attach(ref(first))
    assert first["id"] in sources(table.look_up())
    embedder.freed.set()
    assert embedded(client, first)
    assert embedded(client, second)


def test_vectors_are_kept_by_embedder_and_made_again_if_they_do_not_fit(client, runtime, quick_reading):
    runtime.indexer.embed_with(HashingEmbedder())
    item = book(client)
    embedded(client, item)
    row = row_of(runtime, item)
    assert BookCache(runtime.database).fetch(row, "hashing").embedder_name == "hashing"
    assert BookCache(runtime.database).fetch(row, "another").embedder_name is None
    with runtime.database.write() as connection:
        connection.execute(media_vectors.update().values(vectors=b"\0"))
    assert BookCache(runtime.database).fetch(row, "hashing").embedder_name is None
    assert until(lambda: BookCache(runtime.database).fetch(row, "hashing").embedder_name) == "hashing"


def test_a_lookup_uses_a_books_vectors_once_it_has_them(client, runtime, quick_reading, empty_cache):
    runtime.library = RulesLibrary(empty_cache)
    runtime.library.embedder = HashingEmbedder()
    table, item = Table.new(client), book(client)
    table.attach(ref(item))
    assert table.look_up()["diagnostics"]["method"] == "keywords"
    runtime.indexer.embed_with(runtime.library.embedder)
    embedded(client, item)
    assert table.look_up()["diagnostics"]["method"] == "hybrid"


def test_the_cache_lets_go_of_the_book_searched_longest_ago(client, runtime, quick_reading):
    one, two, three = (row_of(runtime, book(client, f"# Toll\n{pence} pence.")) for pence in range(3))
    cache = BookCache(runtime.database, room=2)
    first, second = cache.fetch(one), cache.fetch(two)
    cache.fetch(one)
    cache.fetch(three)
    assert (cache.fetch(one) is first, cache.fetch(two) is second) == (True, False)


def test_a_start_indexes_the_books_of_the_campaign_played_last(client, table, law, open_runtime, monkeypatch):
    restart(client, open_runtime).warm_books()
    monkeypatch.setattr(books, "passages_of", lambda *_: [])
    assert law["id"] in sources(table.look_up())


@pytest.mark.skipif(not Path("/proc/self/fd").is_dir(), reason="It counts open files as Linux lists them.")
def test_no_request_leaves_a_file_or_a_connection_open(client, runtime):
    table = Table.new(client)

    def open_after_a_round():
        item = book(client)
        settled(client, ok(upload(client, b"%PDF-1.4", "Half.pdf")))
        upload(client, b"", "map.png")
        upload(client, unknown="field")
        table.attach(ref(item))
        table.open(table.look_up()["results"][0]["citation"]["snippet_id"])
        table.open("nothing")
        client.delete(f"/api/media/{item['id']}")
        table.look_up()
        until(lambda: is_empty(runtime) and runtime.database._engine.pool.checkedout() == 1)  # the one writer
        names = [os.path.realpath(file) for file in Path("/proc/self/fd").iterdir()]
        return [name for name in names if "pipe:" in name or "uploads" in name]

    before = open_after_a_round()
    assert len(open_after_a_round()) == len(before)
    assert not [name for name in before if "uploads" in name]


def test_a_pdf_that_crashes_its_parser_at_a_glance_only_fails(client, monkeypatch):
    monkeypatch.setattr(pdf_file.PdfFile, "__init__", lambda *_: pytest.fail("The server opened the PDF itself."))
    read_with(monkeypatch, "import os; os._exit(139)")
    item = settled(client, ok(upload(client, rulebook(1).data, "Cursed.pdf")))
    assert (item["status"], "cut short" in item["error"]) == ("failed", True)


def test_vectors_are_made_again_once_passages_are_windowed_differently(client, runtime, quick_reading, monkeypatch):
    runtime.indexer.embed_with(HashingEmbedder())
    embedded(client, item := book(client))
    row = row_of(runtime, item)
    monkeypatch.setattr(passage_vectors, "_WINDOW", 20)
    assert BookCache(runtime.database).fetch(row, "hashing").embedder_name is None
    assert until(lambda: BookCache(runtime.database).fetch(row, "hashing").embedder_name) == "hashing"
