"""Finding words that were copied from the DM's unrevealed notes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from lanthorn.dm.narration_check.vocabulary import DETERMINERS, PAST_VERBS, PREPOSITIONS, word_set
from lanthorn.text import content_stems

_WORD = re.compile(r"[^\W_]+")
_END_OF_A_STATEMENT = re.compile(r"[.!?;:()\n\u2014]|,(?= (?:and|but|so|though) )| - ")
_CONJUNCTIONS = word_set("and but so though")
_STOCK = PREPOSITIONS | word_set(
    "first last long time times other side end middle edge top bottom far old night day days year years ago way rest "
    "front back more most than no not only ever never much many own same two three nobody knows"
)
_VERBS = word_set(f"is are has have will can must does {PAST_VERBS}")
_SHORTEST_SECRET = 3
_SHORTEST_RUN = 7
_TELLING_WORDS = 4
_TELLING_WORDS_WITH_NO_VERB = 7
_KNOWN_PHRASE = 4
_FEW = 2


class _Note:
    """A note, split into words and indexed by each three in a row."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.written = _WORD.findall(text)
        self.words = _in_lower_case(self.written)
        self.openings = frozenset(_threes(self.words))

    @cached_property
    def statements(self) -> list[tuple[int, int]]:
        """Where each sentence or independent clause starts and ends among the words."""
        spans, start = [], 0
        for part in _END_OF_A_STATEMENT.split(self._text):
            end = start + len(_WORD.findall(part))
            spans.append((start + (start < end and self.words[start] in _CONJUNCTIONS), end))
            start = end
        return spans

    @cached_property
    def places(self) -> dict[tuple[str, ...], list[int]]:
        """Where each three words in a row occur."""
        places: dict[tuple[str, ...], list[int]] = {}
        for at, three in enumerate(_threes(self.words)):
            places.setdefault(three, []).append(at)
        return places


class Secrets:
    """Some notes, with what the player has already seen. The latter is read once, and only if a run matches a note."""

    def __init__(self, notes: Iterable[str], public: Iterable[str]) -> None:
        self._notes = [_note(text) for text in notes]
        self._public = public

    def lifted_from(self, text: str) -> str | None:
        """Return the first run of the text that gives a note away, as the text has it."""
        words = _in_lower_case(_WORD.findall(text)) if self._notes else []
        threes = list(_threes(words))
        for note in (each for each in self._notes if not each.openings.isdisjoint(threes)):
            for at, start, end in _shared_runs(words, threes, note):
                if self._gives_away(note, start, end):
                    spans = [found.span() for found in _WORD.finditer(text)][at : at + end - start]
                    return text[spans[0][0] : spans[-1][1]]
        return None

    def _gives_away(self, note: _Note, start: int, end: int) -> bool:
        for first, last in note.statements:
            is_whole = start <= first and last <= end and _is_a_secret(note, first, last)
            if is_whole and not self._is_public(note.words[first:last]):
                return True
        if end - start < _SHORTEST_RUN or not _is_telling(note.written[start:end]):
            return False
        words = note.words[start:end]
        known = (at for at in range(len(words) - _KNOWN_PHRASE + 1) if self._is_public(words[at : at + _KNOWN_PHRASE]))
        seen = {place for at in known for place in range(at, at + _KNOWN_PHRASE)}
        return sum(_carries_meaning(word) for at, word in enumerate(words) if at not in seen) >= _FEW

    def _is_public(self, words: Sequence[str]) -> bool:
        phrase = f" {' '.join(words)} "
        return any(phrase in text for text in self._public_words)

    @cached_property
    def _public_words(self) -> list[str]:
        return list(map(_words_alone, self._public))


def lifted_run(text: str, notes: Iterable[str], public: Iterable[str]) -> str | None:
    """Return a run of words that the text has copied from a note and that is in nothing public, or None.

    A run counts if it is a whole statement of a note, however short, or at least seven words that say something. Names,
    titles and stock phrases do not count. Case and punctuation are ignored.
    """
    return Secrets(notes, public).lifted_from(text)


@lru_cache(maxsize=256)
def _note(text: str) -> _Note:
    return _Note(text)


@lru_cache(maxsize=512)
def _words_alone(text: str) -> str:
    return f" {' '.join(_WORD.findall(text)).lower()} "


def _in_lower_case(words: list[str]) -> list[str]:
    return " ".join(words).lower().split()


def _threes(words: list[str]) -> Iterator[tuple[str, ...]]:
    return zip(words, words[1:], words[2:], strict=False)


def _shared_runs(words: list[str], threes: list[tuple[str, ...]], note: _Note) -> Iterator[tuple[int, int, int]]:
    """Yield each longest shared run as its start in the text, and its start and end in the note."""
    for at, three in enumerate(threes):
        for start in note.places.get(three, ()):
            if not (at and start and words[at - 1] == note.words[start - 1]):
                pairs = enumerate(zip(words[at:], note.words[start : start + len(words)], strict=False))
                most = min(len(words) - at, len(note.words) - start)
                yield at, start, start + next((length for length, (ours, its) in pairs if ours != its), most)


def _is_a_secret(note: _Note, first: int, last: int) -> bool:
    """Tell a statement such as `the mayor is a vampire` from a title, or from a remark such as `it is raining`."""
    if last - first < _SHORTEST_SECRET:
        return False
    written = note.written[first:last]
    names, plain = _weigh(written)
    is_all_there_is = last - first == len(note.words)
    is_enough = names + plain > _FEW or (names + plain == _FEW and (names or is_all_there_is or len(written) > 4))
    return bool(is_enough) and _has_a_verb(written)


def _is_telling(written: list[str]) -> bool:
    names, plain = _weigh(written)
    return plain >= _FEW and names + plain >= (_TELLING_WORDS if _has_a_verb(written) else _TELLING_WORDS_WITH_NO_VERB)


def _weigh(written: list[str]) -> tuple[int, int]:
    """Count the names, each once however many words it has, and the other words that carry meaning."""
    is_a_name = [word[0].isupper() and _carries_meaning(word.lower()) for word in written]
    names = sum(now and not before for before, now in pairwise([False, *is_a_name]))
    return names, len({word for word in written if not word[0].isupper() and _carries_meaning(word)})


def _has_a_verb(written: list[str]) -> bool:
    for before, word, after in zip(written, written[1:], [*written[2:], ""], strict=False):
        is_inflected = word.endswith("ed") or (word.endswith("s") and len(word) > _FEW and after not in ("", "of"))
        if word in _VERBS or (word.islower() and is_inflected and before.lower() not in DETERMINERS | PREPOSITIONS):
            return True
    return False


@lru_cache(maxsize=4096)
def _carries_meaning(word: str) -> bool:
    return word not in _STOCK and bool(content_stems(word))
