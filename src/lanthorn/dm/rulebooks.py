"""Searches the SRD and the books that a campaign may use, for the DM, its prompt and a player's lookup."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from lanthorn.errors import NotFoundError, UnavailableError
from lanthorn.library.lookup import RulesLibrary
from lanthorn.library.results import Lookup, RuleResult
from lanthorn.library.shelves import Shelf
from lanthorn.storage.library.books import MediaRow

_logger = logging.getLogger(__name__)


def source_of(rule: RuleResult) -> str:
    """Where a reader would find a passage: its book, and its page if it has one."""
    citation = rule.citation
    return f"{citation.source_title}, page {citation.page}" if citation.page else citation.source_title


@dataclass
class Rulebooks:
    """The rules sources of one request. A book is loaded only when searched, since most turns look nothing up."""

    library: RulesLibrary
    has_srd: bool
    books: Sequence[MediaRow]
    fetch: Callable[[MediaRow], Shelf]
    unreadable: list[MediaRow] = field(default_factory=list)
    """The books that could not be fetched, which a search goes on without."""

    def lookup(self, query: str, limit: int = 5) -> Lookup:
        """The passages that answer a query, or none and a message."""
        found = self.library.lookup(query, limit, shelves=list(self._shelves.values()), srd=self.has_srd)
        return replace(found, results=tuple(map(self._retitle, found.results)))

    def passage(self, snippet_id: str) -> RuleResult:
        """Return the passage that a citation names. One from a book that is not attached is not found."""
        if shelf := self._shelf_of(snippet_id):
            return self._retitle(shelf.passage(snippet_id))
        if self.has_srd and snippet_id.startswith("srd:"):
            return self.library.passage(snippet_id)
        raise NotFoundError("This session's rules have no passage with that id.")

    def neighbours(self, snippet_id: str, reach: int) -> tuple[list[RuleResult], list[RuleResult]]:
        """What comes before and after a passage: in its book, or among the parts of its SRD entry."""
        if shelf := self._shelf_of(snippet_id):
            ids = [shelf.snippet_id(passage) for passage in shelf.passages]
        else:
            ids = self._srd_parts(":".join(snippet_id.split(":")[:3]))
        at = ids.index(snippet_id)
        before, after = ids[max(0, at - reach) : at], ids[at + 1 : at + 1 + reach]
        return list(map(self.passage, before)), list(map(self.passage, after))

    def mentioned(self, text: str) -> list[RuleResult]:
        """The SRD's spells, conditions and the like that a player's sentence clearly names."""
        return self.library.mentioned(text) if self.has_srd else []

    @cached_property
    def _shelves(self) -> dict[str, Shelf]:
        shelves = {}
        for book in self.books:
            try:
                shelves[book.id] = self.fetch(book)
            except UnavailableError as error:
                _logger.warning("%s", error)
                self.unreadable.append(book)
        return shelves

    def _shelf_of(self, snippet_id: str) -> Shelf | None:
        item_id = snippet_id.partition(":")[0]
        return self._shelves.get(item_id) if any(book.id == item_id for book in self.books) else None

    def _srd_parts(self, entry_id: str) -> list[str]:
        ids = [entry_id]
        while True:
            try:
                ids.append(self.library.passage(f"{entry_id}:{len(ids) + 1}").citation.snippet_id)
            except NotFoundError:
                return ids

    def _retitle(self, rule: RuleResult) -> RuleResult:
        """Give a result its book's current title, since a cached shelf keeps the one that it was loaded with."""
        title = next((book.title for book in self.books if book.id == rule.citation.source_id), None)
        return replace(rule, citation=replace(rule.citation, source_title=title)) if title else rule
