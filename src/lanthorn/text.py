"""Turns bytes into text, and text into words and stems."""

import re
from functools import lru_cache

from snowballstemmer import stemmer

STOP_WORDS = frozenset(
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

_HEAD = 1024  # where a web page declares its encoding
_MIDDLE_OF_PLAIN_ASCII = re.compile(rb"(?<=[\t-~]{32})(?:[\t-~]{32})+(?=[\t-~]{32})")
_TERMINAL_CODES = bytes.maketrans(b"\x1a\x1b", b"  ")  # which chardet takes for signs of a binary file
_WESTERN_HEAD_START = 0.03
_NOT_ASCII, _CHARACTERS_TO_A_STRAY_BYTE = re.compile(r"[^\0-\x7f]"), 3


def decode(data: bytes) -> str:
    """Return the text of bytes in any common encoding, with plain line ends and spaces.

    Chardet weighs only the first 16 KB that it is given, so it is not given the long stretches of ASCII. One accent is
    too little for it to go by, and it then takes `Faerûn` for Baltic, so a near tie goes to Windows-1252.
    """
    import chardet  # late, since most commands read no file

    sample = data[:_HEAD] + _MIDDLE_OF_PLAIN_ASCII.sub(b"", data[_HEAD:])
    as_utf8 = sample.decode(errors="replace")
    if len(_NOT_ASCII.findall(as_utf8)) > _CHARACTERS_TO_A_STRAY_BYTE * as_utf8.count("\ufffd") > 0:
        sample = as_utf8.encode()  # One stray byte would make chardet rule UTF-8 out for the whole file.
    guesses = chardet.detect_all(
        sample.translate(_TERMINAL_CODES),
        ignore_threshold=True,
        max_bytes=len(sample) + 1,
        encoding_era=chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_ISO,
        prefer_superset=True,
        compat_names=False,
    )
    best = max(guesses, key=lambda guess: guess["confidence"] + _WESTERN_HEAD_START * (guess["encoding"] == "cp1252"))
    text = data.decode(best["encoding"] or "utf-8", errors="replace")
    return re.sub(r"\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " ").rstrip("\x1a")


def words_in(text: str) -> list[str]:
    """Split text into lower-case words. A square such as `3,4` is one word."""
    return _WORD.findall(_SPACED_SQUARE.sub(",", text.casefold()))


@lru_cache(maxsize=65_536)
def stem(word: str) -> str:
    """Return a word's lower-case stem, so that `promised` matches `promises`."""
    return str(stemmer("english").stemWord(word.casefold()))  # A stemmer cannot be shared between threads.


def prefix_of(stemmed: str) -> str:
    """Return the prefix that all words with a stem share: `hoping` does not start `hope`, nor `body` `bodi`."""
    return re.sub(r"(?<=\w{3})[ei]$", "", stemmed)


def content_stems(text: str) -> list[str]:
    """Return the stems of the words that carry meaning, each once."""
    return list(dict.fromkeys(stem(word) for word in words_in(text) if word not in STOP_WORDS))
