"""Every error that Lanthorn raises on purpose. A message is a sentence for the user, and `code` is for programs."""

from collections.abc import Sequence
from dataclasses import dataclass

_CHANGES_NAMED = 5


class LanthornError(Exception):
    """The base of all expected failures."""

    code = "error"

    def __init__(self, message: str, *, code: str | None = None) -> None:
        super().__init__(message)
        self.code = code or self.code


class RefusedError(LanthornError):
    """A request that was turned down before it changed anything."""

    kind = "invalid"


class InvalidError(RefusedError):
    """The request is malformed, or names something that does not exist."""

    code = "invalid"


class IllegalError(RefusedError):
    """The rules forbid it now."""

    code = kind = "illegal"


class AmbiguousError(RefusedError):
    """A name fits more than one thing."""

    code = kind = "ambiguous"


class DiceError(InvalidError):
    """Notation or faces that cannot be rolled. `position` is the index of the fault in the text, if it has one."""

    code = "invalid_dice"

    def __init__(self, message: str, *, position: int | None = None) -> None:
        super().__init__(message)
        self.position = position


class UnreadableError(InvalidError):
    """A file from which no text can be extracted."""

    code = "unreadable"


class DamagedError(InvalidError):
    """A campaign file that is not as it was written."""

    code = "damaged_file"

    def __init__(self, fault: str) -> None:
        super().__init__(f"This campaign file is damaged, so none of it was imported: {fault.rstrip('.')}.")


class ScenarioError(LanthornError):
    """A scenario that cannot be played as written."""

    code = "invalid_scenario"


class UnauthenticatedError(LanthornError):
    """The caller has no valid token."""

    code = "unauthenticated"


class ForbiddenError(LanthornError):
    """The caller's token does not allow this."""

    code = "forbidden"


class NotFoundError(LanthornError):
    """The thing is absent, or belongs to someone else."""

    code = "not_found"


class ConflictError(LanthornError):
    """The request is stale, or clashes with another."""

    code = "conflict"


@dataclass(frozen=True, slots=True)
class LaterChange:
    """A change that an undo or a redo cannot keep: where it is in the log, what it was, and why it cannot stay."""

    sequence: int
    what: str
    why: str


class LaterChangesError(ConflictError):
    """An undo or a redo would lose changes that the caller has not agreed to lose."""

    code = "later_changes"

    def __init__(self, changes: Sequence[LaterChange]) -> None:
        self.changes = list(changes)
        listed = " ".join(f"{change.what} ({change.why.rstrip('.')}.)" for change in self.changes[:_CHANGES_NAMED])
        more = f" There are {len(changes)} in all." if len(changes) > _CHANGES_NAMED else ""
        super().__init__(f"That would also take back what was done since, so nothing was changed: {listed}{more}")


class TooLargeError(LanthornError):
    """The request is past a size limit."""

    code = "too_large"


class OverLimitError(LanthornError):
    """An allowance is spent for the next `retry_after` seconds."""

    def __init__(self, message: str, *, code: str, retry_after: int) -> None:
        super().__init__(message, code=code)
        self.retry_after = retry_after


class StorageError(LanthornError):
    """The data folder or its database cannot be used."""

    code = "storage_error"


class BrokenLogError(StorageError):
    """A log that is not sound from one event on. `fault` says which and how."""

    code = "broken_log"

    def __init__(self, sequence: int, how: str) -> None:
        self.sequence, self.fault = sequence, f"event {sequence} {how}"
        super().__init__(f"This campaign's log is damaged: {self.fault}. Restore it from a backup or an export.")


class UnavailableError(LanthornError):
    """An optional download, index or library is not available right now."""

    code = "unavailable"


class ModelError(LanthornError):
    """A model call gave nothing usable. `retry_after` is the seconds to wait, or None where a retry cannot help."""

    code = "model_error"

    def __init__(self, message: str, *, code: str | None = None, retry_after: float | None = None) -> None:
        super().__init__(message, code=code)
        self.retry_after = retry_after


class TurnError(LanthornError):
    """The model broke the rules of the turn, which then commits nothing but its audit."""

    code = "turn_failed"
