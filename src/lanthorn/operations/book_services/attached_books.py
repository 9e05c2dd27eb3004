"""Decides which books a session may search. Every search goes through here, and none is allowed by default."""

from dataclasses import dataclass, field
from typing import Literal, Self

from sqlalchemy import Connection

from lanthorn.dm.rulebooks import Rulebooks
from lanthorn.operations.book_services.refs import Ref, load_refs, secret_ids
from lanthorn.schema import ResponseModel
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.library import books, rules_packs
from lanthorn.storage.library.books import MediaRow
from lanthorn.storage.library.rules_packs import SourceType

Reason = Literal["disabled", "processing", "failed", "missing", "empty", "malformed", "unreadable"]


class Skipped(ResponseModel):
    """Something attached that is not searched. A `missing` source has been deleted; a `malformed` ref has no names."""

    source_type: SourceType | None = None
    source_id: str | None = None
    display_name: str | None = None
    reason: Reason

    @classmethod
    def book(cls, book: MediaRow, reason: Reason) -> Self:
        """One book, whether it is attached itself or in a collection."""
        return cls(source_type="media_item", source_id=book.id, display_name=book.title, reason=reason)


@dataclass(frozen=True, slots=True)
class Attached:
    """The refs that one reader may see, the books that they resolve to, and the sources that are skipped."""

    refs: list[Ref] = field(default_factory=list)
    books: list[MediaRow] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    def skipped_by(self, rulebooks: Rulebooks) -> list[Skipped]:
        """All that a search of these books left out."""
        return [*self.skipped, *(Skipped.book(book, "unreadable") for book in rulebooks.unreadable)]


def attached_to(connection: Connection, campaign: CampaignRow, session_id: str | None, *, secrets: bool) -> Attached:
    """Resolve a session's refs, or else the campaign's, as its owner. Without `secrets`, those leave no trace."""
    stored = load_refs(connection, session_id or campaign.id)
    hidden = set() if secrets else secret_ids(connection, stored.refs)
    visible = [ref for ref in stored.refs if ref.source_id not in hidden]
    names = rules_packs.source_names(connection, campaign.owner_id, [ref.source_id for ref in visible])
    refs = [ref.model_copy(update={"display_name": ref.display_name or names.get(ref.key)}) for ref in visible]
    contents = _contents(connection, campaign.owner_id, [ref for ref in refs if ref.key in names])

    books: dict[str, MediaRow] = {}
    skipped = [Skipped(reason="malformed")] * stored.malformed
    for ref in refs:
        inside = [book for book in contents.get(ref.source_id, ()) if book.id not in hidden]
        if reason := _why_skipped(ref, exists=ref.key in names, has_books=bool(inside)):
            skipped.append(Skipped(**ref.model_dump(include=set(Skipped.model_fields)), reason=reason))
        else:
            books |= {book.id: book for book in inside}
    skipped += (Skipped.book(book, book.status) for book in books.values() if book.status != "ready")
    return Attached(refs, [book for book in books.values() if book.status == "ready"], skipped)


def _contents(connection: Connection, owner_id: str, refs: list[Ref]) -> dict[str, list[MediaRow]]:
    items = books.find_items(connection, owner_id, [ref.source_id for ref in refs if ref.source_type == "media_item"])
    groups = books.items_in(connection, [ref.source_id for ref in refs if ref.source_type == "media_collection"])
    owned = {group: [book for book in books if book.owner_id == owner_id] for group, books in groups.items()}
    return {book.id: [book] for book in items.values()} | owned


def _why_skipped(ref: Ref, *, exists: bool, has_books: bool) -> Reason | None:
    if not exists:
        return "missing"
    if not ref.enabled:
        return "disabled"
    return None if has_books else "empty"
