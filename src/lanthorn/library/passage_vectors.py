"""Passages as vectors, for finding a rule by its meaning."""

import json
import re
from collections.abc import Sequence
from hashlib import sha256

import numpy as np
from numpy.typing import NDArray

from lanthorn.downloads import Progress
from lanthorn.embedding.embedder import Embedder
from lanthorn.errors import InvalidError
from lanthorn.library.passages import Passage, split_text

LAYOUT = "dimensions as uint32; then for each window, its passage's place as uint32 and its vector as int8"

_WINDOW = 450
_TRAIT_WINDOW = 240
_TRAIT = re.compile(r"(?!Multiattack|.*Attack:)[A-Z][^.:]{2,50}\. [A-Z]")
_UNDER_A_HEADING = ("rule", "feature", "trait", "book")
_BATCH = 32
_HEADER = 4


class PassageVectors:
    """How near each of `count` passages is to a question. `data` is what `embed_windows` made."""

    def __init__(self, embedder_name: str, data: bytes, count: int) -> None:
        try:
            rows = np.frombuffer(data, dtype=_row(int.from_bytes(data[:_HEADER], "little")), offset=_HEADER)
        except ValueError as error:
            raise InvalidError("The stored vectors are damaged.") from error
        if (rows["place"] >= count).any():
            raise InvalidError("The stored vectors are of other passages.")
        self.embedder_name = embedder_name
        self._count = count
        self._places = rows["place"].astype(np.intp)
        self._vectors = rows["vector"].astype(np.float32)
        self._vectors /= np.linalg.norm(self._vectors, axis=1, keepdims=True).clip(min=1)

    def near(self, question: NDArray[np.float32], most: int) -> tuple[list[float], list[int]]:
        """For each passage the cosine of its nearest window, or 0, and the places of the nearest passages."""
        cosines = np.zeros(self._count, dtype=np.float32)
        if self._places.size:
            # einsum stays on this thread, where a matrix product would wake a pool of them for a millisecond's work.
            np.maximum.at(cosines, self._places, np.einsum("ij,j->i", self._vectors, question))
        return cosines.tolist(), np.argsort(-cosines, kind="stable")[:most].tolist()


def windows_of(passages: Sequence[Passage]) -> list[tuple[int, str]]:
    """The texts to embed, each with its passage's place."""
    return [(place, window) for place, passage in enumerate(passages) for window in _windows(passage)]


def fingerprint(embedder_name: str, windows: Sequence[tuple[int, str]]) -> bytes:
    """A hash of all that some vectors are made from. Stored ones are stale once it changes."""
    return sha256(json.dumps([embedder_name, LAYOUT, windows]).encode()).digest()


def embed_windows(
    windows: Sequence[tuple[int, str]], embedder: Embedder, progress: Progress | None, *, task: str
) -> bytes:
    """The windows' vectors, laid out as `LAYOUT` says."""
    texts = list(dict.fromkeys(window for _, window in windows))
    vectors: dict[str, NDArray[np.float32]] = {}
    for start in range(0, len(texts), _BATCH):
        batch = texts[start : start + _BATCH]
        vectors.update(zip(batch, embedder.embed(batch), strict=True))
        if progress:
            progress(task, len(vectors), len(texts))
    dimensions = len(vectors[texts[0]]) if texts else 1
    rows = np.array([(place, _quantize(vectors[window])) for place, window in windows], dtype=_row(dimensions))
    return dimensions.to_bytes(_HEADER, "little") + rows.tobytes()


def _row(dimensions: int) -> np.dtype[np.void]:
    return np.dtype([("place", "<u4"), ("vector", "i1", (dimensions,))])


def _quantize(vector: NDArray[np.float32]) -> NDArray[np.int8]:
    """Quantize a vector to int8, which keeps its direction in a quarter of the space."""
    return np.rint(vector * 127 / (np.abs(vector).max() or 1)).astype(np.int8)


def _windows(passage: Passage) -> list[str]:
    """Split a passage into windows of a few sentences, since one vector for all of it blurs the details."""
    if passage.kind == "monster":
        # Stat blocks are a third of the book and nearly all numbers, which keywords find better. Traits are prose.
        traits = [split_text(line, _TRAIT_WINDOW)[0] for line in passage.text.splitlines() if _TRAIT.match(line)]
        return [passage.summary, *(f"{passage.names[-1]}: {trait}" for trait in traits)]
    is_spell_heading = passage.kind == "spell" and passage.part == 1
    prose = passage.text.partition("\nClasses: ")[2].partition("\n")[2] if is_spell_heading else passage.text
    return [f"{_label(passage)}: {window}" for window in split_text(prose, _WINDOW)]


def _label(passage: Passage) -> str:
    """Return a window's prefix. `Range` means little without its heading, and `Sleep` without `spell`."""
    name = passage.names[-1] if passage.names else passage.title
    if passage.kind in _UNDER_A_HEADING:
        return ", ".join(filter(None, (passage.section.rpartition(" > ")[2], name)))
    return f"{name} ({passage.kind})"
