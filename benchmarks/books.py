"""How soon a long PDF can be searched, and how fast lookup is with ten of them attached."""

import sqlite3
import statistics
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import httpx2

from benchmarks.support.harness import p95, report, scratch_environment, serving
from tests.library.books.sample_files import Fact, Rulebook, rulebook

PAGES, BOOKS = 400, 10
FACTS_OF_EACH = 10
SRD_QUESTIONS = ["what happens when I am grappled", "temp HP", "can I cast two spells in one turn", "half cover"]
# In the generated books' own words, so that nearly every passage matches.
BROAD_QUESTIONS = ["may a hired guide borrow the spare rope while the fog lies on the marsh", "who must count the mule"]


class Table:
    """The demo's session, over HTTP."""

    def __init__(self, client: httpx2.Client) -> None:
        self.client = client
        seeded = self.call("POST", "/campaigns/demo")
        self.campaign, self.session = f"/campaigns/{seeded['campaign_id']}", f"/sessions/{seeded['session_id']}"

    def call(self, method: str, path: str, **options: Any) -> Any:
        """The answer to a request that must succeed."""
        return self.client.request(method, path, **options).raise_for_status().json()

    def add(self, book: Rulebook) -> float:
        """The seconds from the start of an upload until a lookup finds the rule on the book's last page."""
        started = time.perf_counter()
        item = self.call("POST", "/media", files={"file": (f"{book.title}.pdf", book.data)})
        packs = self.call("GET", f"{self.session}/rules-packs")
        refs = [*packs["refs"], {"source_type": "media_item", "source_id": item["id"]}]
        self.call("PUT", f"{self.session}/rules-packs", json={"expected_version": packs["version"], "refs": refs})
        while self.call("GET", f"/media/{item['id']}")["status"] == "processing":
            time.sleep(0.1)
        if not self.finds(book.facts[-1]):
            raise SystemExit("The rule on the last page was not found.")
        return time.perf_counter() - started

    def look_up(self, question: str) -> Any:
        """One lookup."""
        return self.call("POST", f"{self.session}/rules/lookup", json={"query": question})

    def finds(self, fact: Fact) -> bool:
        """Whether a planted rule is among the first three results, with its page."""
        results = self.look_up(fact.question)["results"][:3]
        return any(fact.sentence in rule["text"] and rule["citation"]["page"] == fact.page for rule in results)

    def roll(self, expression: str) -> Any:
        """One turn of play."""
        return self.call("POST", f"{self.campaign}/turns", json={"input": f"/roll {expression}"})

    def uses_embeddings(self) -> bool:
        """Whether the server has loaded its embedder."""
        return bool(self.look_up("cover")["diagnostics"]["method"] == "hybrid")

    def has_an_embedded_book(self) -> bool:
        """Whether any book has its vectors."""
        return any(item["progress"]["embedding"] == 1 for item in self.call("GET", "/media")["items"])


def clock(what: str, request: Callable[[str], Any], inputs: list[str], target: int | None = None) -> None:
    """Print the median and p95 of a request over some inputs."""
    times = []
    for each in inputs:
        started = time.perf_counter()
        request(each)
        times.append(1000 * (time.perf_counter() - started))
    figure = f"{statistics.median(times):.0f} ms, {p95(times):.0f} ms at p95"
    report(what, figure, f"target {target} ms" if target else "", met=p95(times) < target if target else None)


def report_lookups(when: str, table: Table, questions: list[str]) -> None:
    """Time the usual questions, and apart from them the worst."""
    clock(f"Lookup, {when}", table.look_up, questions, target=250)
    clock("  of a question that nearly every passage matches", table.look_up, BROAD_QUESTIONS * 10)


def share_vectors(home: Path) -> None:
    """Give every book the vectors of the first. They cost a lookup the same, and take no quarter of an hour to make."""
    with closing(sqlite3.connect(home / "lanthorn.db")) as database, database:
        database.execute(
            "INSERT OR IGNORE INTO media_vectors (item_id, embedder, vectors) "
            "SELECT id, embedder, vectors FROM media_items, (SELECT * FROM media_vectors LIMIT 1)"
        )
        database.execute("UPDATE media_items SET embedded = 1")


def wait_until(condition: Callable[[], bool]) -> None:
    """Look again twice a second."""
    while not condition():
        time.sleep(0.5)


def main() -> None:
    """Measure and print. The first run embeds the whole SRD."""
    books = [rulebook(PAGES, seed) for seed in range(BOOKS)]
    facts = [fact for book in books for fact in book.facts[:: PAGES // FACTS_OF_EACH][:FACTS_OF_EACH]]
    questions = [*(fact.question for fact in facts), *SRD_QUESTIONS * 5]
    with scratch_environment() as environment:
        with serving(environment) as client:
            table = Table(client)
            wait_until(table.uses_embeddings)
            seconds, started = [table.add(books[0])], time.perf_counter()
            wait_until(table.has_an_embedded_book)
            report("Embedding one book", f"{time.perf_counter() - started:.0f} s", "")
            seconds += map(table.add, books[1:])
            figure = f"{statistics.median(seconds):.1f} s, at most {max(seconds):.1f} s"
            report(f"A PDF of {PAGES} pages, until it is searchable", figure, "target 10 s", met=max(seconds) < 10)
            report_lookups("while books are being embedded", table, questions)
            clock("A turn, meanwhile", table.roll, ["1d20"] * 50)
            report("Planted rules found, with their pages", f"{sum(map(table.finds, facts))} of {len(facts)}", "")
        share_vectors(Path(environment["LANTHORN_HOME"]))
        with serving(environment) as table.client:
            started = time.perf_counter()
            table.look_up(questions[0])
            report("A lookup in the first moment after a restart", f"{time.perf_counter() - started:.1f} s", "")
            wait_until(table.uses_embeddings)
            report_lookups("with vectors for every book", table, questions)


if __name__ == "__main__":
    main()
