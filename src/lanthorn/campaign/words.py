"""Tokenises and stems what a player types, with small helpers to truncate text and redact names."""

import re
from functools import lru_cache

from Stemmer import Stemmer

_FILLER = frozenset(
    """
    a about across again all along also am an and any anything are around as at be been but by can carefully could d
    did do does for from had has have he her here hers him his how i if in into is it its just know let like ll m man
    me mine my myself now of off on once one onto or our out over please quickly re s shall she should slowly so some
    something t than that the their them then there these they this those through to toward towards try trying us ve
    very want was we were what when where which while who why will with would you your
    """.split()  # noqa: SIM905 - easier to read and keep sorted than 120 quoted strings
)
_WORD = re.compile(r"\d+,\d+|\w+")
_SPACED_SQUARE = re.compile(r", (?<=\d, )(?=\d)")


def words_in(text: str) -> list[str]:
    """Split text into lower-case words. A square such as `3,4` is one word."""
    return _WORD.findall(_SPACED_SQUARE.sub(",", text.casefold()))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """Return a word's lower-case stem, so that `promised` matches `promises`."""
    return str(Stemmer("english").stemWord(word.casefold()))  # A stemmer cannot be shared between threads.


def prefix_of(stemmed: str) -> str:
    """Return the prefix that all words with a stem share: `hoping` does not start `hope`, nor `body` `bodi`."""
    return re.sub(r"(?<=\w{3})[ei]$", "", stemmed)


def content_stems(text: str) -> list[str]:
    """The stems of the words that carry meaning, each once."""
    return list(dict.fromkeys(stem(word) for word in words_in(text) if word not in _FILLER))


def lower_article(name: str) -> str:
    """A place's name with its article in lower case."""
    return f"the {name.removeprefix('The ')}" if name.startswith("The ") else name


def redact_name(text: str, name: str) -> str:
    """The text with `someone` for a proper name, whole or only its first word. A description is left as it is."""
    if not name.istitle() or name.startswith("The "):
        return text
    return re.sub(rf"\b(?:{re.escape(name)}|{re.escape(name.split()[0])})\b", "someone", text)


def truncate(text: str, length: int) -> str:
    """Truncate text at a word boundary, with an ellipsis, if it is longer than `length`."""
    return text if len(text) <= length else text[: length - 1].rsplit(" ", 1)[0] + "…"
