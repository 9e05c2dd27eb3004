"""The scanner for dice notation, which ignores case, odd spaces and typographic signs."""

import re
import string
import unicodedata

from lanthorn.errors import DiceError
from lanthorn.rules.dice.arithmetic import LARGEST

LONGEST_TEXT = 1_000

# One character for one, so that a position in the plain text is the same position in what was typed.
_PLAIN = str.maketrans(
    dict(zip(string.ascii_uppercase, string.ascii_lowercase, strict=True))
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\N{MINUS SIGN}\N{FULLWIDTH HYPHEN-MINUS}", "-")
    | dict.fromkeys("\N{ZERO WIDTH SPACE}\N{WORD JOINER}\N{ZERO WIDTH NO-BREAK SPACE}", " ")
    | {"\N{MULTIPLICATION SIGN}": "*", "\N{DIVISION SIGN}": "/", "\N{FULLWIDTH PLUS SIGN}": "+"}
)
_SPACE = re.compile(r"\s*")
_WORD = re.compile(r"\w{1,20}|.")


class Scanner:
    """Reads patterns off the front of a roll. Patterns are matched in lower case, after any spaces."""

    def __init__(self, typed: str) -> None:
        _check_text(typed)
        self.typed = typed
        self.position = 0
        self._plain = typed.translate(_PLAIN)

    @property
    def ahead(self) -> int:
        """The position of the next thing that is not a space."""
        spaces = _SPACE.match(self._plain, self.position)
        return spaces.end() if spaces else self.position

    @property
    def is_spaced(self) -> bool:
        """Whether a space comes next."""
        return self.ahead > self.position

    def peek(self, pattern: str) -> re.Match[str] | None:
        """Match what comes next, without moving."""
        return re.compile(pattern).match(self._plain, self.ahead)

    def take(self, pattern: str) -> re.Match[str] | None:
        """Match what comes next, and move past it."""
        if found := self.peek(pattern):
            self.position = found.end()
        return found

    def take_integer(self) -> int | None:
        """Read a whole number, if one comes next."""
        if not (found := self.take("[0-9]+")):
            return None
        if len(found[0].lstrip("0")) >= len(str(LARGEST)):
            raise DiceError(f"A number in a roll must be less than {LARGEST:,}.", position=found.start())
        return int(found[0].lstrip("0") or "0")

    def expected(self, wanted: str) -> DiceError:
        """Make the error for finding something other than `wanted` at this position."""
        word = _WORD.match(self.typed, self.ahead)
        found = f'found "{word[0]}"' if word else "the roll ends there"
        return DiceError(f"Expected {wanted}, but {found}.", position=self.ahead)


def _check_text(typed: str) -> None:
    if len(typed) > LONGEST_TEXT:
        raise DiceError(f"A roll can be at most {LONGEST_TEXT:,} characters long.", position=LONGEST_TEXT)
    for position, character in enumerate(typed):
        if unicodedata.category(character) in ("Cc", "Cs") and not character.isspace():
            raise DiceError("A roll cannot hold control characters.", position=position)
