"""How the passages of a shelf match a question: by keyword, by name and by meaning."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nlargest
from typing import TYPE_CHECKING

from lanthorn.library.keywords import KeywordIndex
from lanthorn.library.passages import Passage
from lanthorn.library.query import ParsedQuery
from lanthorn.library.shelves import Shelf

if TYPE_CHECKING:  # a lookup by keyword does without numpy
    import numpy as np
    from numpy.typing import NDArray

_CANDIDATES = 60


@dataclass(frozen=True, slots=True)
class Evidence:
    """How one passage matches.

    `keywords` runs from 0 to 1. `terms` are the question's that it has, and `echoes` adds those that it has another
    word for. `name` holds the terms of its name if the question has them all. `meaning` is a cosine.
    """

    shelf: Shelf
    passage: Passage
    keywords: float
    terms: frozenset[str]
    echoes: frozenset[str]
    name: frozenset[str]
    is_exact_name: bool
    meaning: float | None


def gather_evidence(question: ParsedQuery, shelf: Shelf, vector: "NDArray[np.float32] | None") -> Iterator[Evidence]:
    """Yield the best candidates by keyword, name and meaning. `vector` must be from the shelf's embedder."""
    own = {term: shelf.keywords.weights(term) for term in question.shares}
    widened = {term: _expand_weights(own[term], term, question, shelf.keywords) for term in own}
    keywords: defaultdict[int, float] = defaultdict(float)
    for term, share in question.shares.items():
        for place, weight in widened[term].items():
            keywords[place] += share * weight
    by_length = sorted(shelf.names.within(frozenset(question.shares)), key=lambda entry: len(entry[0]))
    names = {place: name for name, place in by_length}
    exact = shelf.names.spelled_as(question.words)
    cosines, nearest = shelf.meanings.near(vector, _CANDIDATES) if shelf.meanings and vector is not None else ([], [])
    for place in sorted({*nlargest(_CANDIDATES, keywords, key=keywords.__getitem__), *names, *nearest}):
        yield Evidence(
            shelf=shelf,
            passage=shelf.passages[place],
            keywords=keywords[place],
            terms=frozenset(term for term in own if place in own[term]),
            echoes=frozenset(term for term in own if place in widened[term]),
            name=names.get(place, frozenset()),
            is_exact_name=place in exact,
            meaning=cosines[place] if cosines else None,
        )


def _expand_weights(own: dict[int, float], term: str, question: ParsedQuery, index: KeywordIndex) -> dict[int, float]:
    """Add the weights of a term's synonyms. Each passage counts once, by its best word for the term."""
    best = dict(own)
    for other, likeness in question.stand_ins[term].items():
        if other != term:
            for place, weight in index.weights(other).items():
                if likeness * weight > best.get(place, 0):
                    best[place] = likeness * weight
    return best
