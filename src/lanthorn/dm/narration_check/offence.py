"""What the check reports."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Offence:
    """A sentence that cannot stand, exactly as it was written, and a reason that tells the model how to mend it."""

    sentence: str
    reason: str
