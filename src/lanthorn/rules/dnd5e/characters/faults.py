"""`Fault`, a broken character-building rule, and the error that reports a list of them."""

from collections.abc import Iterable
from dataclasses import dataclass

from lanthorn.errors import InvalidError


@dataclass(frozen=True, slots=True)
class Fault:
    """One broken rule. `key` is the choice or field at fault, and `owed` means only that it is not finished."""

    rule: str
    message: str
    key: str
    level: int | None = None
    owed: bool = False

    def __str__(self) -> str:
        where = f", level {self.level}" if self.level else ""
        return f"{self.message} ({self.rule}{where}: {self.key})"


def raise_faults(faults: Iterable[Fault]) -> None:
    """Raise one error that names every fault, if there is any."""
    if found := list(faults):
        raise InvalidError(" ".join(map(str, found)), code="illegal_build")
