"""Following the quotation marks, brackets and Markdown emphasis that are open at each point of a paragraph."""

import re

Marks = tuple[str, ...]
"""The opening marks that have not been closed, outermost first."""

CLOSERS = {'"': '"', "\u201c": "\u201d", "'": "'", "\u2018": "\u2019", "(": ")", "*": "*", "_": "_"}
LINE_MARKER = re.compile(r"\s*(?:(?:[-*+]|\d{1,2}[.)]|#{1,6})\s+|>\s*)*")
"""Matches what makes a line a list item, a heading or a block quotation, or else nothing."""

_DOUBLE = ('"', "\u201c")
_SINGLE = ("'", "\u2018")
_QUOTES = frozenset(_DOUBLE + _SINGLE)
_MARK = re.compile(r"""["\u201c\u201d()]|\*+|_+|(?<!\w)['\u2018\u2019]|['\u2019](?!\w)""")
_ELISION = re.compile(r"(?:tis|twas|em|til|cause|round|bout|ere|im)\b", re.IGNORECASE)
_APOSTROPHE = re.compile(r"(?:s|in|\bo|\ban)$")


def follow_marks(text: str, marks: Marks) -> tuple[str, str, Marks]:
    """Return the narrator's part of a text, with `"` in place of speech; the speech; and the marks left open."""
    told, speech, start = "", "", 0
    for found in _MARK.finditer(text):
        was_speech, piece = not _QUOTES.isdisjoint(marks), text[start : found.start()]
        marks, start = _after(found, marks), found.end()
        is_speech = not _QUOTES.isdisjoint(marks)
        if was_speech:
            speech += piece if is_speech else f"{piece} "
        else:
            told += piece
        if was_speech != is_speech:
            told += '"'
        elif not is_speech and found[0][0] not in "*_":
            told += found[0]
    if _QUOTES.isdisjoint(marks):
        return told + text[start:], speech, marks
    return told, speech + text[start:], marks


def _after(found: re.Match[str], marks: Marks) -> Marks:
    mark, before, after = found[0][0], found.string[: found.start()], found.string[found.end() :]
    if mark in "*_":
        return _after_emphasis(found[0], before[-1:], after[:1], marks)
    if mark in "()":
        return (*marks, mark) if mark == "(" else _close(marks, ("(",))
    if mark in "'\u2018\u2019":
        if not set(_SINGLE).isdisjoint(marks):
            return marks if after[:1].isalnum() or _APOSTROPHE.search(before[-3:]) else _close(marks, _SINGLE)
        opens = mark in _SINGLE and after[:1].isalpha() and _QUOTES.isdisjoint(marks) and not _ELISION.match(after)
        return (*marks, mark) if opens else marks
    if mark != "\u201c" and not set(_DOUBLE).isdisjoint(marks):
        return _close(marks, _DOUBLE)
    return marks if mark == "\u201d" or before[-1:].isdigit() else (*marks, mark)


def _after_emphasis(run: str, before: str, after: str, marks: Marks) -> Marks:
    if run[0] in marks and before.strip() and not after.isalnum():
        for mark in run:
            marks = _close(marks, (mark,))
        return marks
    return (*marks, *run) if after.strip() and not before.isalnum() else marks


def _close(marks: Marks, openers: Marks) -> Marks:
    at = max((index for index, mark in enumerate(marks) if mark in openers), default=len(marks))
    return marks[:at] + marks[at + 1 :]
