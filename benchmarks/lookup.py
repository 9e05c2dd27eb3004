"""How often rules lookup finds the right passage, beside two plain searches, and how fast it is with ten books."""

import functools
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from benchmarks.questions import (
    HELD_OUT,
    PLAYER_HELD_OUT,
    PLAYER_TUNING,
    QUESTIONS,
    TUNING,
    UNANSWERABLE,
    UNANSWERABLE_HELD_OUT,
    Question,
)
from benchmarks.support.harness import p95, report
from benchmarks.support.plain_search import PlainBm25, PlainVectors
from lanthorn.embedding.minilm import MiniLM
from lanthorn.library.cache_file import CacheFile
from lanthorn.library.keywords import KeywordIndex
from lanthorn.library.lookup import RulesLibrary
from lanthorn.library.passage_vectors import fingerprint, windows_of
from lanthorn.library.passages import Passage
from lanthorn.library.shelves import CitedSource, Shelf, embed_passages
from lanthorn.library.srd_passages import srd_passages
from lanthorn.settings import Settings

BOOKS = 10
PASSAGES_IN_A_BOOK = 3_200  # 400 pages of 5,000 characters
SETS = (("players' words", PLAYER_HELD_OUT, PLAYER_TUNING, 0.90), ("short questions", HELD_OUT, TUNING, 0.85))

FirstThree = Callable[[str], list[str]]


def first_three(library: RulesLibrary, query: str) -> list[str]:
    """The title and text of a lookup's first three results."""
    return [f"{result.title}\n{result.text}" for result in library.lookup(query, 3).results]


def answered(search: FirstThree, questions: Sequence[Question]) -> int:
    """How many of the questions get a right passage."""
    return sum(question.is_answered_by(search(question.ask)) for question in questions)


def compare(name: str, search: FirstThree) -> None:
    """Print how often a search is right, and how often it finds nothing where there is nothing."""
    search = functools.cache(search)
    for label, kept_back, tuned_on, goal in SETS:
        right, tuning = answered(search, kept_back), _share(answered(search, tuned_on), len(tuned_on))
        target, met = (f"target {goal:.0%}; ", right >= goal * len(kept_back)) if name == "Lanthorn" else ("", None)
        figure = f"{_share(right, len(kept_back))} held out"
        report(f"{name}: {label}, right in three", figure, f"{target}{tuning} tuning", met=met)
        held_out, tuning = (
            _share(answered(lambda query: search(query)[:1], group), len(group)) for group in (kept_back, tuned_on)
        )
        report(f"{name}: {label}, right first", f"{held_out} held out", f"{tuning} tuning")
    held_out, tuning = (
        _share(sum(not search(query) for query in group), len(group)) for group in (UNANSWERABLE_HELD_OUT, UNANSWERABLE)
    )
    report(f"{name}: no answer, no result", f"{held_out} held out", f"{tuning} tuning")


def clock(name: str, library: RulesLibrary, shelves: Sequence[Shelf]) -> None:
    """Print the time of a lookup, over every question."""
    wall, processor = [], []
    for question in (*QUESTIONS, *PLAYER_TUNING, *PLAYER_HELD_OUT):
        started, used = time.perf_counter(), time.process_time()
        library.lookup(question.ask, shelves=shelves)
        wall.append(1000 * (time.perf_counter() - started))
        processor.append(1000 * (time.process_time() - used))
    beside = f"target 250 ms; {p95(processor):.0f} ms of CPU"
    report(f"{name}: {len(shelves)} books attached", f"{p95(wall):.0f} ms at p95", beside, met=p95(wall) < 250)


def long_books(srd: Sequence[Passage], embedder: MiniLM, cache: Path) -> list[Shelf]:
    """Books filled with the SRD's own text, so that every one of them has much to say to every question."""
    filling = enumerate(islice(cycle(srd), PASSAGES_IN_A_BOOK))
    passages = [replace(passage, id=str(place), kind="book", family=str(place)) for place, passage in filling]
    key = fingerprint(embedder.name, windows_of(passages)).hex()
    vectors = _cached(
        CacheFile(cache / "benchmarks" / "book", key), functools.partial(embed_passages, passages, embedder)
    )
    index = KeywordIndex.build(passages).to_bytes()
    shelves = [
        Shelf(CitedSource("media_item", str(n), "A book", "", ""), KeywordIndex.from_bytes(index)) for n in range(BOOKS)
    ]
    for shelf in shelves:
        shelf.use_vectors(embedder.name, vectors)
    return shelves


def _plain_vectors(texts: Sequence[str], embedder: MiniLM, cache: Path) -> PlainVectors:
    file = CacheFile(cache / "benchmarks" / "whole-passages", repr((embedder.name, texts)))
    vectors = np.frombuffer(_cached(file, lambda: embedder.embed(texts).tobytes()), dtype=np.float32)
    return PlainVectors(texts, vectors.reshape(len(texts), -1), embedder)


def _cached(file: CacheFile, make: Callable[[], bytes]) -> bytes:
    if (content := file.read()) is None:
        file.write(content := make())
    return content


def _share(count: int, of: int) -> str:
    return f"{count} of {of} ({count / of:.0%})"


def main() -> None:
    """Measure and print. The first run spends some minutes on embedding."""
    cache = Settings.from_environment().cache
    embedder, srd = MiniLM.load(cache), list(srd_passages())
    texts = [f"{passage.title}\n{passage.text}" for passage in srd]
    compare("Plain BM25", PlainBm25(texts).first_three)
    compare("Plain MiniLM", _plain_vectors(texts, embedder, cache).first_three)
    by_keyword, prepared = RulesLibrary(cache), RulesLibrary(cache)
    prepared.prepare(embedder)
    books = long_books(srd, embedder, cache)
    for name, library in (("Lanthorn with no model", by_keyword), ("Lanthorn", prepared)):
        compare(name, functools.partial(first_three, library))
        clock(name, library, [])
        clock(name, library, books)


if __name__ == "__main__":
    main()
