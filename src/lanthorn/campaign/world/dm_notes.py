"""What the AI DM keeps for itself: its notes, the secrets that it made, and its summary of the story so far."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar


@dataclass(frozen=True, slots=True, kw_only=True)
class DmNotes:
    """The AI DM's part of the state. No player sees any of it."""

    notes: Mapping[str, str] = field(default_factory=dict)
    revealed: tuple[str, ...] = ()
    """The keys of the notes that the players have learned."""
    secrets: tuple[str, ...] = ()
    """The secret subjects that the DM marked itself, and so may still read."""
    story_so_far: str = ""
    summarised_through: int = 0
    """The number of the last turn that the story so far covers."""

    @property
    def unrevealed(self) -> dict[str, str]:
        """The notes that narration must not quote."""
        return {key: text for key, text in self.notes.items() if key not in self.revealed}

    def without_secret(self, subject: str) -> "DmNotes":
        """Return a copy in which a subject is no longer the DM's own secret."""
        return replace(self, secrets=tuple(other for other in self.secrets if other != subject))


@dataclass(frozen=True, slots=True)
class DmNotesUpdated:
    """The DM wrote some notes, by key. A null removed one."""

    type: ClassVar[str] = "dm_notes.updated"
    notes: Mapping[str, str | None]

    def apply(self, before: DmNotes) -> DmNotes:
        """Merge in the notes. One that is rewritten becomes unrevealed again."""
        notes = {key: text for key, text in {**before.notes, **self.notes}.items() if text is not None}
        return replace(before, notes=notes, revealed=tuple(key for key in before.revealed if key not in self.notes))


@dataclass(frozen=True, slots=True)
class DmNoteRevealed:
    """The players learned what one of the DM's notes says."""

    type: ClassVar[str] = "dm_notes.revealed"
    key: str

    def apply(self, before: DmNotes) -> DmNotes:
        """Mark the note as revealed. It stays, and narration may now quote it."""
        return replace(before, revealed=(*before.revealed, self.key))


@dataclass(frozen=True, slots=True)
class DmSecretMarked:
    """It was the DM that marked this subject secret, in the event before."""

    type: ClassVar[str] = "dm_secret.marked"
    subject: str

    def apply(self, before: DmNotes) -> DmNotes:
        """Record the subject as the DM's own secret, which it may read until someone else sets `secret` on it."""
        return replace(before, secrets=(*before.secrets, self.subject))


@dataclass(frozen=True, slots=True)
class ChapterClosed:
    """The turns up to this number were summarised, and left the DM's prompt."""

    type: ClassVar[str] = "chapter.closed"
    story_so_far: str
    through_turn: int

    def apply(self, before: DmNotes) -> DmNotes:
        """Replace the summary, since the new one covers the earlier one too."""
        return replace(before, story_so_far=self.story_so_far, summarised_through=self.through_turn)


DmEvent = DmNotesUpdated | DmNoteRevealed | DmSecretMarked | ChapterClosed
