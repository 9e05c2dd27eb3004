"""Dehyphenation, and removing ligatures and invisible characters, so that a book's phrases can be searched."""

import re
import unicodedata
from collections.abc import Iterable

_SOFT_HYPHEN = "\xad"
_BREAK = "\ufffe"
"""Stands for a hyphen at a line's end until the whole book can say whether it belongs to the word."""

_LIGATURE = re.compile("[\ufb00-\ufb06]")
_UNSEEN = re.compile("[\0-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u2060\ufeff\uffff\ud800-\udfff\ue000-\uf8ff]")
_ODD_HYPHEN = re.compile("[\u2010\u2011]")
_WORD = re.compile(rf"[\w{_BREAK}-]+")
_LONG_BOOK = 1_000
"""The number of distinct words from which a book counts as long."""
_FEW = 0.2
_COMPOUNDING = frozenset({"half", "self", "non", "well", "ill", "one", "two", "three", "four", "five", "off", "quasi"})
_AFFIXES = frozenset("able age ally con counter dis for ing less out over pro some under with".split())  # noqa: SIM905


def tidy(text: str) -> str:
    """Remove ligatures, invisible characters, extra spaces and empty lines."""
    if not (text.isascii() and text.isprintable()):
        text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        text = unicodedata.normalize("NFC", _ODD_HYPHEN.sub("-", _UNSEEN.sub("", text)))
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.split("\n"))))


def unwrap(lines: Iterable[str]) -> str:
    """Join wrapped lines. The hyphens at their ends are left for `Dehyphenator.mend`."""
    joined: list[str] = []
    for line in filter(None, map(str.strip, lines)):
        if joined:
            joined[-1] = _leading_into(joined[-1], line)
        joined.append(line)
    return "".join(joined)


def _leading_into(line: str, following: str) -> str:
    if line.endswith(_SOFT_HYPHEN):
        return line[:-1]
    if line[-1] in "-\u2010" and line[-2:-1].isalnum() and not following.startswith(("and ", "or ")):
        return line[:-1] + _BREAK
    if line[-1] in "\u2013\u2014/" and line[-2:-1].strip():
        return line
    return line + " "


class Dehyphenator:
    """Uses a book's own vocabulary to tell a real hyphen (`half-orc`) from a line break (`dam-age`)."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._words = {word for token in set(" ".join(texts).lower().split()) for word in _WORD.findall(token)}
        broken = [word.replace(_BREAK, "") for word in self._words if _BREAK in word]
        # A long book that hyphenates has most of its broken words whole somewhere else.
        found_whole = sum(word in self._words for word in broken)
        self._never_hyphenates = len(self._words) > _LONG_BOOK and found_whole <= _FEW * len(broken)

    def mend(self, text: str) -> str:
        """Keep or drop each line-end hyphen that `unwrap` marked."""
        if _BREAK not in text:
            return text
        first, *others = text.split(_BREAK)
        mended = [first]
        for piece in others:
            head, tail = re.split(r"\W", mended[-1][-40:])[-1], re.split(r"\W", piece[:40])[0]
            mended += ["-" if self._is_compound(head, tail) else "", piece]
        return "".join(mended)

    def _is_compound(self, head: str, tail: str) -> bool:
        if not (head.isalpha() and tail.isalpha()) or (tail[0].isupper() and not head.isupper()):
            return True
        head, tail = head.lower(), tail.lower()
        if f"{head}-{tail}" in self._words:
            return True
        if head + tail in self._words:
            return False
        are_words = all(len(half) > 2 and half in self._words and half not in _AFFIXES for half in (head, tail))
        return self._never_hyphenates or head in _COMPOUNDING or are_words
