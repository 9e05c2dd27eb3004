"""One running Lanthorn: its database, indexes and model."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Self

from lanthorn.dm.guided.ranking import embed_examples
from lanthorn.dm.memory.recall import Recall
from lanthorn.downloads import Progress
from lanthorn.errors import LanthornError, StorageError, UnavailableError
from lanthorn.library.lookup import RulesLibrary
from lanthorn.llm.models import Models
from lanthorn.operations.book_services.attached_books import attached_to
from lanthorn.operations.book_services.book_cache import BookCache
from lanthorn.operations.book_services.indexing import BookIndexer
from lanthorn.operations.core.rate_limit import RateLimiter
from lanthorn.settings import Settings
from lanthorn.storage.campaigns.campaigns import campaign_ids, find_campaign
from lanthorn.storage.core.connect import open_database
from lanthorn.storage.event_log.rewinds import take_back_dead_edits
from lanthorn.storage.event_log.states import StateCache
from lanthorn.storage.play.audit import add_audit
from lanthorn.storage.systems.game_systems import SqlSystems, SystemStore
from lanthorn.storage.systems.mongo import MongoSystems

if TYPE_CHECKING:
    from lanthorn.embedding.embedder import Embedder
    from lanthorn.embedding.minilm import MiniLM

_RETRY_SECONDS = 300
_EMBEDDER_WAIT_SECONDS = 5
_DOWNLOAD_WAIT_SECONDS = 5
_logger = logging.getLogger(__name__)


class Runtime:
    """The running services. Creating one is quick: slow parts load in the background after `start`."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = open_database(settings)
        is_shared = settings.workers > 1 or settings.database_url is not None
        self.rate_limiter = RateLimiter(settings.rate_limit, self.database if is_shared else None)
        self.states = StateCache()
        with suppress(StorageError):  # On a full disk the campaigns can still be read, and a later write sees to this.
            take_back_dead_edits(self.database, self.states)
        url = settings.systems_url
        self.systems: SystemStore = MongoSystems(url.get_secret_value()) if url else SqlSystems(self.database)
        self.library = RulesLibrary(settings.cache)
        self.book_cache = BookCache(self.database)
        self.indexer = BookIndexer(self.database, self.book_cache, settings.home / "uploads")
        self.recall = Recall(self.database)
        self.models = Models(settings)
        self.embedder: Embedder | None = None
        self._embedder_settled = threading.Event()
        self._embedder_settled.set()
        self._closing = threading.Event()
        self._loader: threading.Thread | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self, delay: float = 0, *, with_model: bool = True, then: Callable[[], None] = lambda: None) -> None:
        """Start loading the model, the memory index and the rules index after `delay` seconds, and then call `then`."""
        from lanthorn.embedding.minilm import MiniLM

        if MiniLM.is_fetched(self.settings.cache):
            self.recall.settled.clear()
            self._embedder_settled.clear()
        arguments = delay, with_model, then
        self._loader = threading.Thread(target=self._load_in_background, args=arguments, name="indexes", daemon=True)
        self._loader.start()

    def close(self) -> None:
        """Stop the background work and release every file."""
        self._closing.set()
        self.indexer.close()
        if self._loader:
            from lanthorn.embedding.minilm import MiniLM

            # A process that exits while a thread is inside onnxruntime aborts. Only a stalled download is left behind.
            self._loader.join(timeout=None if MiniLM.is_fetched(self.settings.cache) else _DOWNLOAD_WAIT_SECONDS)
        self.models.close()
        if self.recall.index:
            self.recall.index.close()
        self.systems.close()
        self.database.close()

    def find_embedder(self) -> "Embedder | None":
        """Give the embedding model if it has loaded. One that is on disk and about to load is waited for."""
        self._embedder_settled.wait(_EMBEDDER_WAIT_SECONDS)
        self._embedder_settled.set()  # Nobody waits a second time.
        return self.embedder

    def index_memories(self, campaign_id: str, turn_id: str | None = None) -> bool:
        """Bring the memory index a batch nearer to the log, and say whether there may be more to do."""
        operation = self.recall.catch_up(campaign_id)
        if operation:
            # What led here is committed, and must not be reported as failed for want of an audit row.
            with suppress(StorageError), self.database.write(durable=False) as connection:
                if find_campaign(connection, campaign_id):
                    add_audit(connection, campaign_id, turn_id, [operation])
        return operation is not None and operation.error is None

    def warm_books(self) -> None:
        """Index the books of the campaign played last, so that its first lookup need not."""
        with self.database.read() as connection:
            last = next((find_campaign(connection, each) for each in campaign_ids(connection)), None)
            books = attached_to(connection, last, last.open_session_id, secrets=True).books if last else []
        for book in books:
            if not self._closing.is_set():
                with suppress(UnavailableError):  # A lookup will say so.
                    self.book_cache.fetch(book)

    def open_memory(self, progress: Progress | None = None) -> "MiniLM":
        """Load the embedder and Mem0 now, which takes seconds. Raises `UnavailableError`."""
        from lanthorn.embedding.minilm import MiniLM
        from lanthorn.memory.mem0 import Mem0Memory

        try:
            self.embedder = embedder = MiniLM.load(self.settings.cache, progress)
        finally:
            self._embedder_settled.set()
        if self.recall.index is None:
            self.recall.index = Mem0Memory(self.settings.home / "memory", embedder, self.database.postgres)
        return embedder

    def _load_in_background(self, delay: float, with_model: bool, then: Callable[[], None]) -> None:
        if self._closing.wait(delay):
            return
        self.indexer.resume()
        if with_model:
            self.models.start()
        while not self._closing.is_set():
            try:
                self._load_indexes()
                then()
                return
            except LanthornError as error:
                self.recall.without_index = str(error)
                self.recall.settled.set()
                if not self._closing.is_set():
                    _logger.warning("Search and recall are by keyword for now: %s", error)
                self._closing.wait(_RETRY_SECONDS)

    def _load_indexes(self) -> None:
        self.library.warm()
        self.warm_books()
        self._unless_closing()
        embedder = self.open_memory(self._unless_closing)
        self._unless_closing()
        self.recall.forget_strays()
        with self.database.read() as connection:
            campaigns = campaign_ids(connection)
        for campaign_id in campaigns[:1]:
            self.index_memories(campaign_id)
        self.recall.settled.set()
        if self.models.status().mode == "guided":
            embed_examples(embedder)
        for campaign_id in campaigns:
            while not self._closing.is_set() and self.index_memories(campaign_id):
                pass
        self._unless_closing()
        self.library.prepare(embedder, self._unless_closing)
        self.indexer.embed_with(embedder)

    def _unless_closing(self, *_progress: object) -> None:
        if self._closing.is_set():
            raise UnavailableError("Lanthorn is shutting down.")
