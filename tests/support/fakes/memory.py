"""Campaign memory in a dictionary."""

import math
import re
from collections import defaultdict
from dataclasses import astuple

from lanthorn.memory.boundary import Candidate, Tags


class InMemoryMemory:
    """Scores a memory by the words that it shares with the query."""

    def __init__(self) -> None:
        self._memories: defaultdict[str, dict[str, tuple[set[str], Tags]]] = defaultdict(dict)
        self._cursors: dict[str, int] = {}

    def put(self, campaign_id: str, memory_id: str, text: str, tags: Tags) -> None:
        self._memories[campaign_id][memory_id] = (_words(text), tags)

    def delete(self, campaign_id: str, memory_id: str) -> None:
        self._memories[campaign_id].pop(memory_id, None)

    def clear(self, campaign_id: str) -> None:
        self._memories.pop(campaign_id, None)
        self._cursors.pop(campaign_id, None)

    def search(self, campaign_id: str, query: str, tags: Tags, limit: int) -> list[Candidate]:
        asked = _words(query)
        found = [
            Candidate(memory_id, len(asked & words) / math.sqrt(len(asked) * len(words)))
            for memory_id, (words, held) in self._memories[campaign_id].copy().items()
            if asked & words and _fits(held, tags)
        ]
        return sorted(found, key=lambda candidate: -candidate.score)[: max(limit, 0)]

    def cursor(self, campaign_id: str) -> int:
        return self._cursors.get(campaign_id, 0)

    def cursors(self) -> dict[str, int]:
        return {campaign_id: 0 for campaign_id, held in self._memories.items() if held} | self._cursors

    def advance(self, campaign_id: str, sequence: int) -> None:
        self._cursors[campaign_id] = max(sequence, self.cursor(campaign_id))

    def close(self) -> None:
        """There are no files to release."""


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _fits(held: Tags, wanted: Tags) -> bool:
    return all(want in (None, have) for have, want in zip(astuple(held), astuple(wanted), strict=True))
