"""Memory search and indexing. The index only suggests ids: text, status and visibility come from the database."""

import math
import threading
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, fields

from lanthorn.campaign.memory.memories import Memory
from lanthorn.campaign.wording import redact_name
from lanthorn.dm.stopwatch import Stopwatch
from lanthorn.errors import UnavailableError
from lanthorn.memory.boundary import CampaignMemory, Candidate, Tags
from lanthorn.storage.campaigns.campaigns import find_campaign
from lanthorn.storage.core.database import Database
from lanthorn.storage.memory.memories import MemoryFilter, memories_by_id, memories_changed, stems_found
from lanthorn.storage.play.audit import Backend, Failure, MemoryOperation
from lanthorn.text import content_stems, prefix_of

# With MiniLM, unrelated sentences score up to about this.
_RELATED = 0.25
_STEMS_SEARCHED = 12
_INDEX_BATCH = 32
_LOCKS = 64
_INDEX_WAIT_SECONDS = 10
# Candidates for each memory wanted, since keywords reorder them and the database may rule some out.
_DEPTH = 2
_KEYWORD_WEIGHT = 0.15
_TAGS = {tag.name for tag in fields(Tags)}


@dataclass(frozen=True, slots=True)
class RecallResult:
    """What a search found, best first, and its audit row."""

    memories: list[Memory]
    operation: MemoryOperation


class Recall:
    """Searches by meaning and by keyword together, and by keyword alone while there is no index."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._locks = [threading.Lock() for _ in range(_LOCKS)]
        self.index: CampaignMemory | None = None
        self.without_index = "the embedding model has not loaded yet"
        """Why there is no index, while there is none."""
        self.settled = threading.Event()
        """Cleared while an index is seconds away, when a short wait beats a worse answer."""
        self.settled.set()

    @property
    def notice(self) -> Failure | None:
        """What to tell the player while recall is by keyword alone."""
        return None if self.index or not self.settled.is_set() else _keyword_notice(self.without_index)

    def search(
        self, campaign_id: str, query: str, wanted: MemoryFilter, limit: int, *, loosely: bool = False
    ) -> RecallResult:
        """The memories that bear on a query, or `loosely` the nearest to it, however far they are."""
        watch = Stopwatch()
        suggested, trouble = self._suggest(campaign_id, query, wanted, limit)
        by_meaning = {each.memory_id: each.score for each in suggested if loosely or each.score >= _RELATED}
        stems = sorted(map(prefix_of, content_stems(query)), key=len, reverse=True)[:_STEMS_SEARCHED]
        with self._database.read() as connection:
            by_keyword = _keyword_scores(stems_found(connection, campaign_id, wanted, stems), len(stems))
            best = _merge_rankings(by_meaning, by_keyword)[: _DEPTH * limit]
            found = memories_by_id(connection, campaign_id, wanted, best)[:limit]
        backend: Backend = "keywords" if trouble else "mem0"
        operation = MemoryOperation.on("search", backend, found, query=query, duration_ms=watch.ms, error=trouble)
        return RecallResult(found, operation)

    def catch_up(self, campaign_id: str) -> MemoryOperation | None:
        """Give the index a batch of the changes that it lacks, if there are any. Keywords find the rest meanwhile."""
        index, watch = self.index, Stopwatch()
        if index is None:
            return None
        try:
            with self._indexing(campaign_id):
                ids = [memory.id for _, memory in self._index_batch(index, campaign_id, index.cursor(campaign_id))]
        except UnavailableError as error:
            return MemoryOperation(operation="index", backend="mem0", error=_keyword_notice(str(error)))
        return MemoryOperation(operation="index", backend="mem0", memory_ids=ids, duration_ms=watch.ms) if ids else None

    def rebuild(self, campaign_id: str) -> MemoryOperation:
        """Empty a campaign's part of the index and fill it again. Turns go on between the batches."""
        self.settled.wait(_INDEX_WAIT_SECONDS)
        index, watch, after = self.index, Stopwatch(), 0
        if index is None:
            raise UnavailableError(f"There is no memory index to rebuild: {self.without_index.rstrip('.')}.")
        index.clear(campaign_id)
        ids: list[str] = []
        while True:
            with self._indexing(campaign_id):
                batch = self._index_batch(index, campaign_id, after)
            if not batch:
                return MemoryOperation(operation="index", backend="mem0", memory_ids=ids, duration_ms=watch.ms)
            after = batch[-1][0]
            ids += [memory.id for _, memory in batch if memory.status == "active"]

    def forget(self, campaign_id: str) -> None:
        """Remove a deleted campaign's memories from the index. If there is no index now, the next start does it."""
        self.settled.wait(_INDEX_WAIT_SECONDS)
        self._clear(campaign_id)

    def strays(self) -> list[str]:
        """Return the campaigns in the index that are deleted, or indexed past the end of a restored log."""
        # The index is read first, so whatever it has of a living campaign is in the log by the time that is read.
        cursors = self.index.cursors() if self.index else {}
        with self._database.read() as connection:
            found = {each: find_campaign(connection, each) for each in cursors}
        return [each for each, campaign in found.items() if not campaign or campaign.last_sequence < cursors[each]]

    def forget_strays(self) -> None:
        """Clear those campaigns from the index. Any that still exists is then indexed again."""
        for campaign_id in self.strays():
            self._clear(campaign_id)

    def _clear(self, campaign_id: str) -> None:
        if index := self.index:
            with suppress(UnavailableError), self._indexing(campaign_id):
                index.clear(campaign_id)

    def _indexing(self, campaign_id: str) -> threading.Lock:
        """Return the lock that keeps one campaign's changes in order. Few other campaigns share it."""
        return self._locks[hash(campaign_id) % _LOCKS]

    def _index_batch(self, index: CampaignMemory, campaign_id: str, after: int) -> list[tuple[int, Memory]]:
        with self._database.read() as connection:
            changed = memories_changed(connection, campaign_id, after, _INDEX_BATCH)
        for _, memory in changed:
            if memory.status == "active":
                index.put(campaign_id, memory.id, _text_to_index(memory), Tags(**memory.model_dump(include=_TAGS)))
            else:
                index.delete(campaign_id, memory.id)
        if changed:
            index.advance(campaign_id, changed[-1][0])
        return changed

    def _suggest(
        self, campaign_id: str, query: str, wanted: MemoryFilter, limit: int
    ) -> tuple[list[Candidate], Failure | None]:
        self.settled.wait(_INDEX_WAIT_SECONDS)
        if (index := self.index) is None:
            return [], _keyword_notice(self.without_index)
        try:
            candidates = index.search(campaign_id, query, Tags(**wanted.model_dump(include=_TAGS)), _DEPTH * limit)
        except UnavailableError as error:
            return [], _keyword_notice(str(error))
        return candidates, None


def _text_to_index(memory: Memory) -> str:
    """Return the text to embed, without the NPC's name, which drowns the meaning. Keywords find names."""
    return redact_name(memory.text, memory.subject) if memory.npc_id and memory.subject else memory.text


def _keyword_notice(reason: str) -> Failure:
    return Failure(code="keyword_recall", message=f"Memories are being recalled by keyword: {reason.rstrip('.')}.")


def _keyword_scores(found: list[tuple[str, int]], stems: int) -> dict[str, float]:
    """The share of the query's stems that each memory has, from 0 to 1. A rare stem counts for more."""
    patterns = Counter(bits for _, bits in found)
    counts = (sum(count for bits, count in patterns.items() if bits >> stem & 1) for stem in range(stems))
    weights = [math.log(1 + len(found) / count) if count else 0 for count in counts]
    shares = {bits: sum(it for stem, it in enumerate(weights) if bits >> stem & 1) / sum(weights) for bits in patterns}
    return {memory_id: shares[bits] for memory_id, bits in found}


def _merge_rankings(by_meaning: dict[str, float], by_keyword: dict[str, float]) -> list[str]:
    """Rank by meaning and keywords. A memory that the index missed gets the index's lowest score."""
    least = min(by_meaning.values(), default=0)
    scores = {
        memory_id: by_meaning.get(memory_id, least) + _KEYWORD_WEIGHT * by_keyword.get(memory_id, 0)
        for memory_id in by_keyword | by_meaning
    }
    return sorted(scores, key=scores.__getitem__, reverse=True)
