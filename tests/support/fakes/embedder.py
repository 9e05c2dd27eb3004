"""An embedder with no model: texts that share words point the same way."""

import re
import zlib
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray


@cache
def _word_hashes(text: str) -> NDArray[np.int64]:
    return np.array([zlib.crc32(word.encode()) for word in re.findall(r"\w+", text.casefold()) or [""]])


class HashingEmbedder:
    """Hashes each word to one of `size` axes, the same in every process."""

    def __init__(self, name: str = "hashing", size: int = 384) -> None:
        self.name = name
        self._size = size

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        vectors = np.zeros((len(texts), self._size), dtype=np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            vector += np.bincount(_word_hashes(text) % self._size, minlength=self._size)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
