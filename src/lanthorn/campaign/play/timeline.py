"""Rewinds and undos: their event, and what the state remembers of them."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal


@dataclass(frozen=True, slots=True)
class KeptChange:
    """A later change that an undo kept. It was first logged from `first` to `last`, and again at `copy`."""

    first: int
    last: int
    copy: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Rewound:
    """The game went back to how it was just after that event. The events of the `kept` changes follow this one."""

    type: ClassVar[str] = "timeline.rewound"
    to_sequence: int
    undone_secrets: tuple[str, ...] = ()
    """The secret subjects that no longer exist afterwards."""
    for_an_edit: bool = False
    """The rewind is for an edit, and stands only if the replacement turn is committed after it."""
    purpose: Literal["rewind", "undo", "edit", "redo"] = "rewind"
    kept: tuple[KeptChange, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class LastUndo:
    """The undo or edit that a redo would reverse. Its own events run from `sequence` to `until`."""

    sequence: int
    until: int
    awaits_its_turn: bool
    """Whether it is an edit whose new turn has not been committed yet."""
    is_overtaken: bool = False
    """Whether play has gone on since, so that a redo would have to discard some of it."""

    def after_play(self, sequence: int, *, ends_a_turn: bool) -> "LastUndo":
        """Return the record updated for a turn's end, or a move in a fight, at this sequence."""
        if sequence <= self.until:
            return self
        if self.awaits_its_turn:
            return replace(self, until=sequence, awaits_its_turn=False) if ends_a_turn else self
        return replace(self, is_overtaken=True)

    @classmethod
    def of(cls, event: Rewound, sequence: int) -> "LastUndo":
        """Make the record of an undo or an edit that was logged at this sequence."""
        until = event.kept[-1].copy[1] if event.kept else sequence
        return cls(sequence=sequence, until=until, awaits_its_turn=event.purpose == "edit")
