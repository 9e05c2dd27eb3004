"""What the state remembers of undos: the changes that they kept, and what a redo would bring back."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class KeptChange:
    """A later change that an undo kept. It was first logged from `first` to `last`, and again at `copy`."""

    first: int
    last: int
    copy: tuple[int, int]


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
