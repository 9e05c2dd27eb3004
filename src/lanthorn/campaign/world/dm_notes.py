"""What the AI DM keeps for itself: its notes, the secrets that it made, and its summary of the story so far."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace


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
