"""The words of the rules as vectors, for finding the one that a player's word stands for."""

from collections import Counter
from collections.abc import Iterable, Sequence

from lanthorn.embedding.embedder import Embedder
from lanthorn.library.passage_vectors import PassageVectors
from lanthorn.library.passages import Passage
from lanthorn.library.search_terms import is_filler, rule_stem, words

_NEAREST = 8
_UNLIKE, _SAME = 0.45, 0.95  # MiniLM's cosines between single words


class Lexicon:
    """Finds similar words by embedding. `data` is from `embed_windows`, with one word in each window."""

    def __init__(self, vocabulary: Sequence[str], embedder: Embedder, data: bytes) -> None:
        self._vocabulary = vocabulary
        self._embedder = embedder
        self._meanings = PassageVectors(embedder.name, data, len(vocabulary))

    def like(self, word: str) -> dict[str, float]:
        """The terms that are like a word, each with how much, from 0 to 1."""
        cosines, nearest = self._meanings.near(self._embedder.embed([word])[0], _NEAREST)
        likeness = {rule_stem(self._vocabulary[at]): (cosines[at] - _UNLIKE) / (_SAME - _UNLIKE) for at in nearest}
        return {term: min(amount, 1.0) for term, amount in likeness.items() if amount > 0}


def vocabulary_of(passages: Iterable[Passage]) -> list[str]:
    """The commonest form of each word that the passages use."""
    counts = Counter(word for passage in passages for word in words(f"{passage.title} {passage.text}"))
    forms: dict[str, str] = {}
    for word, _ in counts.most_common():
        if len(word) > 2 and word.isalpha() and not is_filler(word):
            forms.setdefault(rule_stem(word), word)
    return sorted(forms.values())
