"""What a campaign remembers. Memories change by events, but are kept out of the folded state."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from lanthorn import limits
from lanthorn.schema import STORABLE, StrictModel

MemoryKind = Literal["place", "npc", "quest", "scene", "promise", "clue", "note", "fact"]
HoldReason = Literal["doubtful", "contradicts_pinned", "contradicts_person"]
MemoryText = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.MEMORY_TEXT), STORABLE
]


class Fact(StrictModel):
    """Something to remember. A later fact with the same `subject` and `aspect` supersedes it."""

    text: MemoryText
    kind: MemoryKind = "fact"
    subject: str | None = None
    aspect: str | None = None
    npc_id: str | None = None
    confidence: float = 1
    reason: str | None = None
    replaces: str | None = None
    """The id of a memory that it supersedes."""


class Memory(Fact):
    """A fact with its place in the campaign. Only an active one is recalled; a pending one waits for a person."""

    id: str
    status: Literal["active", "pending", "inactive"] = "active"
    pinned: bool = False
    secret: bool = False
    session_id: str | None = None
    turn_id: str | None = None
    character_id: str | None = None
    location_id: str | None = None
    scene_id: str | None = None
    held: HoldReason | None = None
    """Why it waits, while it is pending."""
    supersedes: tuple[str, ...] = ()
    """The memories that it took the place of, or would if it were approved."""
    superseded_by: str | None = None
    """The memory that made it inactive, if a person did not."""
    by_person: bool = False
    """Whether a person wrote, corrected or approved it. The model cannot then replace it unasked."""
    corrected_from: tuple[str, ...] = ()
    """What it said before each correction, the latest last."""
