"""The SRD as a shelf, with its index and vectors kept in the cache."""

from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

import lanthorn
from lanthorn.downloads import Progress
from lanthorn.library.cache_file import CacheFile
from lanthorn.library.keywords import KeywordIndex
from lanthorn.library.mentions import Mentions
from lanthorn.library.passages import Passage
from lanthorn.library.shelves import CitedSource, Shelf
from lanthorn.library.srd_passages import srd_passages
from lanthorn.rules.srd import ATTRIBUTION, LICENSE

if TYPE_CHECKING:
    from lanthorn.embedding.embedder import Embedder
    from lanthorn.library.lexicon import Lexicon

_SOURCE = CitedSource("srd", "srd-5.1", "System Reference Document 5.1", LICENSE, ATTRIBUTION)


class SrdShelf(Shelf):
    """The bundled rules."""

    origin = "srd"

    def __init__(self, folder: Path) -> None:
        super().__init__(_SOURCE, _keyword_index(folder))
        self.lexicon: Lexicon | None = None
        self._folder = folder

    @cached_property
    def mentions(self) -> Mentions:
        """Its entries, as a player's sentence might name them."""
        return Mentions(self.passages)

    def snippet_id(self, passage: Passage) -> str:
        """The passage's own id, which already names the SRD."""
        return passage.id

    def has_cached_vectors(self, embedder: "Embedder") -> bool:
        """Whether `open_vectors` would only have to read."""
        return all(self._vector_file(name, embedder).read() is not None for name in self._windows)

    def open_vectors(self, embedder: "Embedder", progress: Progress | None = None) -> None:
        """Read the vectors of the words and of the passages, or make and cache them."""
        from lanthorn.library.lexicon import Lexicon
        from lanthorn.library.passage_vectors import PassageVectors

        vocabulary = [word for _, word in self._windows["words"]]
        self.lexicon = Lexicon(vocabulary, embedder, self._vectors("words", embedder, progress))
        self.meanings = PassageVectors(embedder.name, self._vectors("rules", embedder, progress), len(self.passages))

    @cached_property
    def _windows(self) -> dict[str, list[tuple[int, str]]]:
        from lanthorn.library.lexicon import vocabulary_of
        from lanthorn.library.passage_vectors import windows_of

        return {"words": list(enumerate(vocabulary_of(self.passages))), "rules": windows_of(self.passages)}

    def _vectors(self, name: str, embedder: "Embedder", progress: Progress | None) -> bytes:
        from lanthorn.library.passage_vectors import embed_windows

        file = self._vector_file(name, embedder)
        if (content := file.read()) is None:
            content = embed_windows(self._windows[name], embedder, progress, task=f"Indexing the {name}")
            file.write(content)
        return content

    def _vector_file(self, name: str, embedder: "Embedder") -> CacheFile:
        from lanthorn.library.passage_vectors import fingerprint

        key = fingerprint(embedder.name, self._windows[name]).hex()
        return CacheFile(self._folder / f"{name}-{sha256(embedder.name.encode()).hexdigest()[:12]}", key)


def _keyword_index(folder: Path) -> KeywordIndex:
    file = CacheFile(folder / "keywords", _recipe_hash())
    if content := file.read():
        return KeywordIndex.from_bytes(content)
    index = KeywordIndex.build(srd_passages())
    file.write(index.to_bytes())
    return index


def _recipe_hash() -> str:
    """Hash the code and corrections that make the index. Hashing the passages would mean building them."""
    root = Path(lanthorn.__file__).parent
    files = sorted([*root.glob("library/*.py"), *root.glob("rules/srd/*.*"), root / "limits.py", root / "text.py"])
    return sha256(lanthorn.__version__.encode() + b"".join(file.read_bytes() for file in files)).hexdigest()
