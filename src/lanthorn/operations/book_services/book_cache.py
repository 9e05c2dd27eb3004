"""An in-memory cache of books' search indexes. The database is the truth, and access is not checked here."""

from collections import OrderedDict
from threading import Lock

from pydantic import TypeAdapter, ValidationError

from lanthorn.errors import InvalidError, UnavailableError
from lanthorn.library.books.comments import passages_without_comments, title_without_comments
from lanthorn.library.passages import Passage
from lanthorn.library.shelves import CitedSource, Shelf
from lanthorn.storage.core.database import Database
from lanthorn.storage.library import books
from lanthorn.storage.library.books import MediaRow

# About forty books of 400 pages. A session with more than this attached fetches some of them for every search.
_PASSAGES_HELD = 100_000
_LICENSE = "user-provided"
_ATTRIBUTION = "From a book in the campaign owner's own library. Its rights are its publisher's."
_PASSAGE = TypeAdapter(Passage)


class BookCache:
    """Keeps the books that were searched last, up to a number of passages. Safe to share among threads."""

    def __init__(self, database: Database, room: int = _PASSAGES_HELD) -> None:
        self._database = database
        self._room = room
        self._shelves: OrderedDict[str, Shelf] = OrderedDict()
        # Two locks, so that indexing one book does not hold up a search of the others.
        self._arranging = Lock()
        self._indexing = Lock()

    def fetch(self, book: MediaRow, embedder_name: str | None = None) -> Shelf:
        """Return a parsed book's shelf, with that embedder's vectors if it has them. Raises `UnavailableError`."""
        if (shelf := self._find_held(book.id)) is None:
            with self._indexing:
                shelf = self._find_held(book.id) or self._hold(self._index(book))
        if embedder_name and book.embedded and shelf.embedder_name != embedder_name:
            self._give_vectors(shelf, embedder_name)
        return shelf

    def discard(self, item_id: str) -> None:
        """Free the memory of a book that is gone."""
        with self._arranging:
            self._shelves.pop(item_id, None)

    def _find_held(self, item_id: str) -> Shelf | None:
        with self._arranging:
            if item_id in self._shelves:
                self._shelves.move_to_end(item_id)
            return self._shelves.get(item_id)

    def _hold(self, shelf: Shelf) -> Shelf:
        with self._arranging:
            self._shelves[shelf.source.id] = shelf
            while len(self._shelves) > 1 and sum(len(held.passages) for held in self._shelves.values()) > self._room:
                self._shelves.popitem(last=False)
        return shelf

    def _index(self, book: MediaRow) -> Shelf:
        with self._database.read() as connection:
            stored = books.passages_of(connection, book.id)
        try:
            passages = [_PASSAGE.validate_json(passage) for passage in stored]
        except ValidationError:
            passages = []
        if not passages:
            raise UnavailableError("The passages of this book are gone or damaged. Add its file again.")
        title = book.title
        if book.kind == "markdown" and not passages[0].is_free_of_comments:
            title = title_without_comments(title) or "Untitled"
            passages = list(passages_without_comments(passages, title))
        return Shelf(CitedSource("media_item", book.id, title, _LICENSE, _ATTRIBUTION), passages)

    def _give_vectors(self, shelf: Shelf, embedder_name: str) -> None:
        with self._database.read() as connection:
            vectors = books.vectors_of(connection, shelf.source.id, embedder_name)
        try:
            if vectors is not None:
                shelf.use_vectors(embedder_name, vectors)
        except InvalidError:
            with self._database.write() as connection:
                books.delete_vectors(connection, shelf.source.id, embedder_name)
