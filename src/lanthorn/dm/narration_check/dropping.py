"""Taking sentences out of a narration so that what is left is still well formed."""

import re
from collections.abc import Iterable
from itertools import takewhile

from lanthorn.dm.narration_check.offence import Offence
from lanthorn.dm.narration_check.quotation_marks import CLOSERS, LINE_MARKER, Marks, follow_marks
from lanthorn.dm.sentences import sentences_in


def drop_sentences(text: str, offences: Iterable[Offence]) -> str:
    """Return the text without the offending sentences.

    Quotation marks, brackets and emphasis that a dropped sentence opened or closed are moved to its neighbours. A
    paragraph or a list item that loses every sentence goes with them.
    """
    unwanted = {offence.sentence.strip() for offence in offences}
    if not unwanted:
        return text
    kept, gap = "", ""
    for breaks, line in re.findall(r"((?:[^\S\n]*\n)*)([^\n]+)", text):
        gap = max(gap, breaks, key=lambda it: it.count("\n"))
        if (rest := _without(line, unwanted)).strip():
            kept, gap = kept + gap + rest if kept else rest, ""
    return kept


def _without(line: str, unwanted: set[str]) -> str:
    body = LINE_MARKER.sub("", line, count=1)
    marks: Marks = ()
    left_open: Marks = ()
    kept, is_after_a_gap = "", False
    for sentence in sentences_in(body):
        before, marks = marks, follow_marks(sentence.strip(), marks)[2]
        if sentence.strip() in unwanted:
            is_after_a_gap = True
        elif is_after_a_gap:
            closing, opening = _bridge(left_open, before)
            kept += f"{closing}{' ' if kept else ''}{opening}{sentence.lstrip()}"
            left_open, is_after_a_gap = marks, False
        else:
            kept, left_open = kept + sentence, marks
    ending = _bridge(left_open, ())[0] if is_after_a_gap else body[len(body.rstrip()) :]
    return line.removesuffix(body) + kept + ending if kept else ""


def _bridge(before: Marks, after: Marks) -> tuple[str, str]:
    """Return the marks to close and the marks to open, to get from one set of open marks to another."""
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(before, after, strict=False))))
    return "".join(CLOSERS[mark] for mark in reversed(before[shared:])), "".join(after[shared:])
