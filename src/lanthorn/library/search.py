"""Ranking the passages of some shelves for a question."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import nlargest
from operator import itemgetter
from typing import TYPE_CHECKING

from lanthorn.library.match_signals import Evidence, gather_evidence
from lanthorn.library.query import Likeness, ParsedQuery, read_question
from lanthorn.library.relevance import is_answer
from lanthorn.library.results import RuleResult
from lanthorn.library.search_terms import rule_stem, rule_words
from lanthorn.library.shelves import Shelf

if TYPE_CHECKING:
    from lanthorn.embedding.embedder import Embedder

# A passage's keyword score runs from 0 to 1, and these weigh the rest against it.
_MEANING_WEIGHT = 1.0
_NAME_WEIGHT = 0.2
_EXACT_NAME_WEIGHT = 0.5
_CONTINUATION_PENALTY = 0.25
_WANTED_KIND_WEIGHT = 0.22
# Stat blocks and items restate the general rules, but a question that does not name one is seldom about it.
_GENERAL_KINDS = ("rule", "condition", "action", "weapon-property", "book")
_KIND_WEIGHTS = dict.fromkeys(_GENERAL_KINDS, 0.12) | {"magic-item": -0.06, "monster": -0.08}
_REPEATED_TITLE = 0.9
_TITLE_WEIGHT = 0.08

_RANKED = 200
_VOUCHING = 5
_SHARE_OF_BEST = 0.55

_Scored = tuple[float, Evidence]


class Search:
    """Ranks passages by name, keyword and, where there is an embedder, meaning."""

    def __init__(self, shelves: Sequence[Shelf], embedder: "Embedder | None", likeness: Likeness | None) -> None:
        self._shelves = shelves
        self._embedded = [shelf for shelf in shelves if embedder and shelf.embedder_name == embedder.name]
        self._embedder = embedder if self._embedded else None
        self._likeness = likeness
        self.uses_meanings = bool(self._embedded)

    def rank(self, query: str) -> Iterator[RuleResult]:
        """The passages that answer the query, best first, each with a score from 0 to 1."""
        question = read_question(query, self._shelves, self._likeness)
        if not question.shares:
            return
        vector = self._embedder.embed([" ".join(question.words)])[0] if self._embedder else None
        scored = (
            (self._score(question, found), found)
            for shelf in self._shelves
            for found in gather_evidence(question, shelf, vector if shelf in self._embedded else None)
        )
        answers = _answers(question, _diversify(nlargest(_RANKED, scored, key=itemgetter(0))))
        for score, found in answers:
            if score >= _SHARE_OF_BEST * answers[0][0]:
                yield found.shelf.quote(found.passage, round(score / (score + 0.5), 3))

    def _score(self, question: ParsedQuery, evidence: Evidence) -> float:
        passage = evidence.passage
        # A book that still awaits its vectors is given the cosine that is usual for its keyword score.
        guess = self.uses_meanings * (0.25 + 0.5 * evidence.keywords)
        name_share = question.share(evidence.name)
        is_only_named = evidence.name.issuperset(question.topics or question.shares)
        score = (
            evidence.keywords
            + _MEANING_WEIGHT * (guess if evidence.meaning is None else evidence.meaning)
            + _NAME_WEIGHT * name_share**3
            + _TITLE_WEIGHT * _share_asked_for(passage.title, question)
            + _EXACT_NAME_WEIGHT * evidence.is_exact_name
            + _WANTED_KIND_WEIGHT * (passage.kind == question.wanted_kind)
            + _KIND_WEIGHTS.get(passage.kind, 0) * (1 - name_share)
            - _CONTINUATION_PENALTY * (is_only_named and passage.part > 1)  # an entry asked for starts at its start
        )
        return max(score, 0.001)


def _share_asked_for(title: str, question: ParsedQuery) -> float:
    """How many of a title's words the question has, from 0 to 1. Filler counts, so that Prone beats Being Prone."""
    own = _stems(title)
    return len(own & question.stems) / max(len(own), 1)


@lru_cache(maxsize=16_384)
def _stems(title: str) -> frozenset[str]:
    return frozenset(map(rule_stem, rule_words(title)))


def _diversify(ranked: list[_Scored]) -> list[_Scored]:
    """Keep the best of each family, and demote repeated titles so that they do not crowd out others."""
    families = set()
    titles: Counter[tuple[str, str, int]] = Counter()
    varied = []
    for score, found in ranked:
        source, passage = found.shelf.source.id, found.passage
        if (source, passage.family) not in families:
            families.add((source, passage.family))
            title = source, passage.names[-1] if passage.names else passage.title, passage.part
            varied.append((score * _REPEATED_TITLE ** titles[title], found))
            titles[title] += 1
    return sorted(varied, key=itemgetter(0), reverse=True)


def _answers(question: ParsedQuery, ranked: list[_Scored]) -> list[_Scored]:
    """Keep the answers. For a name each passage must match; for a situation one top match admits them all."""
    if not question.is_one_thing and any(is_answer(question, found) for _, found in ranked[:_VOUCHING]):
        return ranked
    return [(score, found) for score, found in ranked if is_answer(question, found)]
