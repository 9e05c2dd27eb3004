"""What lookup is compared with: textbook BM25, and one MiniLM vector for each passage."""

import re
from collections import Counter
from collections.abc import Sequence
from heapq import nlargest
from math import log

import numpy as np
from numpy.typing import NDArray

from lanthorn.embedding.embedder import Embedder

_K1, _B = 1.5, 0.75


class PlainBm25:
    """Lower-case words, with no stemming and no stop list."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = texts
        self._counts = [Counter(_words(text)) for text in texts]
        holders = Counter(word for count in self._counts for word in count)
        self._rarity = {word: log(1 + (len(texts) - n + 0.5) / (n + 0.5)) for word, n in holders.items()}
        usual = sum(count.total() for count in self._counts) / len(texts)
        self._damping = [_K1 * (1 - _B + _B * count.total() / usual) for count in self._counts]

    def first_three(self, query: str) -> list[str]:
        """The texts that score highest."""
        words = _words(query)

        def score(place: int) -> float:
            count, damping = self._counts[place], self._damping[place]
            return sum(self._rarity[word] * count[word] / (count[word] + damping) for word in words if word in count)

        return [self._texts[place] for place in nlargest(3, range(len(self._texts)), key=score)]


class PlainVectors:
    """The cosine of the question and the whole text."""

    def __init__(self, texts: Sequence[str], vectors: NDArray[np.float32], embedder: Embedder) -> None:
        self._texts = texts
        self._vectors = vectors
        self._embedder = embedder

    def first_three(self, query: str) -> list[str]:
        """The texts that are nearest."""
        cosines = self._vectors @ self._embedder.embed([query])[0]
        return [self._texts[place] for place in np.argsort(-cosines)[:3]]


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())
