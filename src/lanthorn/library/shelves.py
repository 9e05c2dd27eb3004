"""`Shelf`: one book or the SRD, held in memory with its search indexes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import TYPE_CHECKING

from lanthorn.downloads import Progress
from lanthorn.errors import InvalidError, NotFoundError
from lanthorn.library.keywords import KeywordIndex
from lanthorn.library.names import Names
from lanthorn.library.passages import Passage
from lanthorn.library.results import Citation, RuleResult

if TYPE_CHECKING:  # these bring numpy, which a lookup by keyword does without
    from lanthorn.embedding.embedder import Embedder
    from lanthorn.library.passage_vectors import PassageVectors


@dataclass(frozen=True, slots=True)
class CitedSource:
    """What a citation says of the book that a passage is from."""

    type: str
    id: str
    title: str
    license: str
    attribution: str


class Shelf:
    """A book, searchable by name and keyword at once and by meaning once it has vectors. Safe among threads."""

    origin = "rules_pack"

    def __init__(self, source: CitedSource, passages: Iterable[Passage] | KeywordIndex) -> None:
        self.source = source
        self.keywords = passages if isinstance(passages, KeywordIndex) else KeywordIndex.build(passages)
        self.passages = self.keywords.passages
        self.names = Names(self.passages)
        self.meanings: PassageVectors | None = None
        self._by_snippet_id = {self.snippet_id(passage): passage for passage in self.passages}

    @property
    def embedder_name(self) -> str | None:
        """The embedder whose vectors the shelf has, if it has any."""
        return self.meanings.embedder_name if self.meanings else None

    def use_vectors(self, embedder_name: str, data: bytes) -> None:
        """Take what `embed_passages` made of these passages. Raises `InvalidError` if it does not fit them."""
        from lanthorn.library.passage_vectors import PassageVectors, fingerprint, windows_of

        if not data.startswith(expected := fingerprint(embedder_name, windows_of(self.passages))):
            raise InvalidError("The stored vectors are of other passages, or of these cut up in another way.")
        self.meanings = PassageVectors(embedder_name, data[len(expected) :], len(self.passages))

    def snippet_id(self, passage: Passage) -> str:
        """The id by which one of these passages is cited."""
        return f"{self.source.id}:{passage.id}"

    def passage(self, snippet_id: str) -> RuleResult:
        """The passage that a citation names. Raises `NotFoundError`."""
        if (passage := self._by_snippet_id.get(snippet_id)) is None:
            raise NotFoundError(f"{self.source.title} has no passage with that id.")
        return self.quote(passage)

    def quote(self, passage: Passage, score: float = 1.0) -> RuleResult:
        """One of these passages, with its citation."""
        citation = Citation(
            snippet_id=self.snippet_id(passage),
            source_type=self.source.type,
            source_id=self.source.id,
            source_title=self.source.title,
            section=passage.section,
            page=passage.page,
            content_hash=sha256(passage.text.encode()).hexdigest(),
            license=self.source.license,
            attribution=self.source.attribution,
        )
        return RuleResult(passage.title, passage.text, passage.summary, score, self.origin, citation)


def embed_passages(passages: Sequence[Passage], embedder: "Embedder", progress: Progress | None = None) -> bytes:
    """The vectors of some passages, to keep and to give to their shelf. `progress` may raise to stop the work."""
    from lanthorn.library.passage_vectors import embed_windows, fingerprint, windows_of

    windows = windows_of(passages)
    return fingerprint(embedder.name, windows) + embed_windows(windows, embedder, progress, task="Indexing a book")
