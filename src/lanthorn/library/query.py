"""Parses a rules query: fixes typos, weights its terms by rarity, and finds their synonyms."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest
from itertools import pairwise
from math import log

from lanthorn.library.names import fix_name_typos
from lanthorn.library.search_terms import is_filler, is_slang, rule_stem, rule_words, terms
from lanthorn.library.shelves import Shelf
from lanthorn.library.synonyms import SYNONYMS

Likeness = Callable[[str], Mapping[str, float]]
"""For a word, the terms that are like it, each with how much, from 0 to 1."""

_COMMON_SHARE = 0.1
_FEWEST_PASSAGES = 500  # a page of house rules is too little to tell a common word from a rare one
_SYNONYM_WEIGHT = 0.8
_NEAR_FORM_WEIGHT = 0.9
_MOST_WIDENED = 10  # each term that is widened costs a run of the embedder

_LOWER_CASE_WORD = re.compile(r"\b[a-z]{4,}\b")  # one with a capital may be a name, and Paris is not a slip for pairs
_KINDS = {"spell": "spell", "cantrip": "spell", "monster": "monster", "item": "magic-item", "feature": "feature"}
_KIND_TERMS = frozenset(terms([*_KINDS, "feat"]))
_KIND = f"({'|'.join(_KINDS)})s?"
_ASKING_FOR = re.compile(rf"(?:^|\b(?:an?|any|magic) ){_KIND} (?:that|to|for|which)\b|\b(?:what|which) {_KIND}\b")
_SITUATION_WORDS = frozenset({"i", "im", "u", "my", "me", "we", "you", "can", "if", "when", "while", "to", "for", "in"})


@dataclass(frozen=True)
class ParsedQuery:
    """A parsed rules query.

    `shares` divides 1 among its terms by rarity, and `topics` are the most informative. `stand_ins` maps each term to
    the terms that count toward it, itself included, with their weights.
    """

    words: list[str]
    shares: dict[str, float]
    topics: tuple[str, ...]
    stand_ins: dict[str, dict[str, float]]

    def share(self, found: frozenset[str] | set[str]) -> float:
        """How much of the question these terms account for, from 0 to 1."""
        return sum(share for term, share in self.shares.items() if term in found)

    @cached_property
    def stems(self) -> frozenset[str]:
        """The stems of all its words, filler included."""
        return frozenset(map(rule_stem, self.words))

    @cached_property
    def is_one_thing(self) -> bool:
        """Whether it only names something, in a word or a pair such as `booming blade`, so half a match is no match."""
        is_told = self.wanted_kind or not _SITUATION_WORDS.isdisjoint(self.words)
        if is_told or len(set(self.shares) - _KIND_TERMS) > 2:
            return False
        if len(self.topics) == 2:
            return self.topics in pairwise(rule_stem(word) for word in self.words if word not in ("of", "the"))
        return len(self.topics) == 1

    @cached_property
    def wanted_kind(self) -> str | None:
        """The kind of entry that a question such as `spell to open a door` asks for."""
        found = _ASKING_FOR.search(" ".join(self.words))
        return _KINDS[found[1] or found[2]] if found else None


def read_question(query: str, shelves: Sequence[Shelf], likeness: Likeness | None) -> ParsedQuery:
    """Parse a query against the vocabulary of these shelves."""

    def frequency(term: str) -> int:
        return sum(shelf.keywords.frequency(term) for shelf in shelves)

    def is_known(term: str) -> bool:
        return term in SYNONYMS or frequency(term) > 0

    names = [shelf.names for shelf in shelves]
    typed = _LOWER_CASE_WORD.sub(lambda found: _fix_swapped_letters(found[0], is_known), query)
    said = fix_name_typos(rule_words(typed), names, is_known)
    spoken = {rule_stem(word): word for word in said if not is_filler(word)}
    count = max(sum(len(shelf.passages) for shelf in shelves), _FEWEST_PASSAGES)
    frequencies = {term: frequency(term) for term in spoken}
    rarities = {term: log((count + 1) / (times + 0.5)) for term, times in frequencies.items()}
    total = sum(rarities.values())
    uncommon = tuple(term for term in spoken if frequencies[term] <= _COMMON_SHARE * count)
    widened = nlargest(_MOST_WIDENED, rarities, key=rarities.__getitem__)
    stand_ins = {term: _stand_ins(word, likeness if term in widened else None) for term, word in spoken.items()}
    for term in widened:
        if not is_known(term):
            forms = (form for shelf in shelves for form in shelf.keywords.near_forms(term))
            stand_ins[term] |= dict.fromkeys(forms, _NEAR_FORM_WEIGHT)
    return ParsedQuery(
        words=said,
        shares={term: rarity / total for term, rarity in rarities.items()},
        topics=tuple(term for term in uncommon if term not in _KIND_TERMS) or uncommon,
        stand_ins=stand_ins,
    )


def _fix_swapped_letters(word: str, is_known: Callable[[str], bool]) -> str:
    """Fix two swapped letters, the commonest typo, in an unknown word: `weild`, `waht`."""
    swaps = (f"{word[:at]}{word[at + 1]}{word[at]}{word[at + 2 :]}" for at in range(1, len(word) - 1))
    return next((it for it in (word, *swaps) if is_filler(it) or is_slang(it) or is_known(rule_stem(it))), word)


def _stand_ins(word: str, likeness: Likeness | None) -> dict[str, float]:
    found = dict(likeness(word)) if likeness and word.isalpha() else {}
    for synonym in SYNONYMS.get(rule_stem(word), ()):
        found[synonym] = max(found.get(synonym, 0), _SYNONYM_WEIGHT)
    return found | {rule_stem(word): 1.0}
