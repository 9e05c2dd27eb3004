"""Finding entries by name, however it is spelled or ordered."""

from collections import ChainMap, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, pairwise, product

from lanthorn.library.passages import Passage
from lanthorn.library.search_terms import is_filler, replace_phrases, rule_stem, rule_words, terms

_SHORTEST_IN_A_NAME = 3
_SHORTEST_ALONE = 6  # shorter words that the SRD lacks are more often English than slips
_SHORTEST_WITH_TWO_TYPOS = 9


class Names:
    """The names of the passages, which are known by their place in the list."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self._by_first_term: defaultdict[str, list[tuple[frozenset[str], int]]] = defaultdict(list)
        self._by_spelling: defaultdict[tuple[str, ...], set[int]] = defaultdict(set)
        self.spellings: dict[str, str] = {}
        for place, passage in enumerate(passages):
            for name in passage.names or (passage.title,):
                self._add(rule_words(name), place)

    def _add(self, name: list[str], place: int) -> None:
        if stems := terms(name):
            self._by_first_term[stems[0]].append((frozenset(stems), place))
            self._by_spelling[_spelling(name)].add(place)
            self.spellings.setdefault("".join(name), " ".join(name))
            self.spellings.update(zip(name, name, strict=True))

    def spelled_as(self, said: list[str]) -> set[int]:
        """The passages whose name is these very words, filler aside."""
        return self._by_spelling.get(_spelling(said), set())

    def within(self, stems: frozenset[str]) -> Iterator[tuple[frozenset[str], int]]:
        """Each name that has all its terms among these, and its passage."""
        candidates = (entry for term in stems for entry in self._by_first_term.get(term, ()))
        return ((name, place) for name, place in candidates if name <= stems)


def fix_name_typos(said: list[str], names: Sequence[Names], is_known: Callable[[str], bool]) -> list[str]:
    """Correct near misses of names among the words: `firebal`, `fire ball`, `firebolt`, `bardic insp`."""
    spellings = ChainMap(*(each.spellings for each in names))
    pairs = (pair for pair in pairwise(said) if not any(map(is_filler, pair)))
    joined = {" ".join(pair): whole for pair in pairs if spellings.get(whole := "".join(pair)) == whole}
    mended = {}
    for place, word in enumerate(said):
        if len(word) >= _SHORTEST_IN_A_NAME and not is_filler(word) and not is_known(rule_stem(word)):
            candidates = _near_misses(word, spellings)
            longer = (spelling for spelling in spellings if spelling.startswith(word))
            before, after = _spelling(said[:place]), _spelling(said[place + 1 :])
            fitting = (each for each in chain(candidates, longer) if _completes_a_name(each, before, after, names))
            alone = candidates[0] if candidates and len(word) >= _SHORTEST_ALONE else word
            mended[word] = next(fitting, alone)
    return replace_phrases(said, joined | mended)


def _near_misses(word: str, spellings: Mapping[str, str]) -> list[str]:
    from rapidfuzz import distance, process  # late, since most questions are spelled right

    # A slip is seldom in the first letter, and allowing one there turns France into Trance.
    candidates = [spelling for spelling in spellings if spelling[0] == word[0]]
    slips = 2 if len(word) >= _SHORTEST_WITH_TWO_TYPOS else 1
    found = process.extract(word, candidates, scorer=distance.OSA.distance, score_cutoff=slips, limit=None)
    return [spellings[spelling] for spelling, _, _ in found]


def _completes_a_name(word: str, before: Sequence[str], after: Sequence[str], names: Sequence[Names]) -> bool:
    """Whether the word and its neighbours make a name, as `weapon` does after `spiritual`."""
    reaches = product(range(3), repeat=2)
    phrases = ([*before[max(len(before) - left, 0) :], word, *after[:right]] for left, right in reaches)
    return any(each.spelled_as(phrase) for phrase in phrases if len(phrase) > 1 for each in names)


def _spelling(said: list[str]) -> tuple[str, ...]:
    return tuple(word for word in said if not is_filler(word))
