"""A BM25 index of passages, which are known to it by their place in the list."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Self

from lanthorn.library.passages import Passage
from lanthorn.library.search_terms import rule_words, terms

_SATURATION = 1.0
_LENGTH_PENALTY = 0.5
_TITLE_WEIGHT = 2
_SHORTEST_NEAR_FORM = 5
_SHARED_START = 6
_USUAL_LENGTH = 80  # in terms, and the same for every book, so that their weights can be compared


@dataclass(frozen=True, slots=True)
class KeywordIndex:
    """`postings` holds, for each term, its passages' places and weights in turn as one string.

    A lookup reads only a few terms, and strings load from disk many times faster than lists of numbers.
    """

    passages: tuple[Passage, ...]
    postings: dict[str, str]

    @classmethod
    def build(cls, passages: Iterable[Passage]) -> Self:
        """Index the title, section and text of each passage."""
        listed = tuple(passages)
        counts = [_term_counts(passage) for passage in listed]
        postings = defaultdict(list)
        for place, count in enumerate(counts):
            damping = _SATURATION * (1 - _LENGTH_PENALTY + _LENGTH_PENALTY * count.total() / _USUAL_LENGTH)
            for term, times in count.items():
                postings[term].append(f"{place} {times / (times + damping):.2f}")
        return cls(listed, {term: " ".join(entries) for term, entries in postings.items()})

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        """The inverse of `to_bytes`."""
        stored = json.loads(content)
        passages = (Passage(**fields | {"names": tuple(fields["names"])}) for fields in stored["passages"])
        return cls(tuple(passages), stored["postings"])

    def to_bytes(self) -> bytes:
        """The index as JSON."""
        return json.dumps(asdict(self), separators=(",", ":")).encode()

    def weights(self, term: str) -> dict[int, float]:
        """How much each passage that has the term is about it, from 0 to 1."""
        numbers = self.postings.get(term, "").split()
        return dict(zip(map(int, numbers[::2]), map(float, numbers[1::2]), strict=True))

    def near_forms(self, term: str) -> list[str]:
        """The terms that are probably this one, misspelled or with another ending: `petrify` for `petrificat`."""
        from rapidfuzz.distance import OSA  # late, since most questions are spelled right

        if len(root := term.removeprefix("un")) < _SHORTEST_NEAR_FORM:
            return []
        alike = (other for other in self.postings if other[0] == root[0])
        return [other for other in alike if other.startswith(root[:_SHARED_START]) or OSA.distance(root, other) <= 1]

    def frequency(self, term: str) -> int:
        """How many passages have the term."""
        return (self.postings.get(term, "").count(" ") + 1) // 2


def _term_counts(passage: Passage) -> Counter[str]:
    title = terms(rule_words(passage.title))
    if passage.text.startswith("|"):  # a table is about its columns, though it names each only once
        title += terms(rule_words(f"table {passage.text.splitlines()[0]}"))
    return Counter(title * _TITLE_WEIGHT + terms(rule_words(f"{passage.section}\n{passage.text}")))
