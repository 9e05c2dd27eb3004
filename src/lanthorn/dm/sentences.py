"""Narration as sentences and paragraphs."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from lanthorn.campaign.wording import truncate
from lanthorn.commands.draft import Line

# A quotation ends its sentence only once it is clear that no `you shout` follows.
_SENTENCE_END = re.compile(r"""[.!?…]+['\u2019*_)]*(?:["\u201d][*_)]*(?=\s+[^\sa-z])|(?=\s))|\S(?=\n)""")


def whole_sentences(text: str) -> str:
    """The part of an unfinished text that ends with its last finished sentence."""
    return text[: max((end.end() for end in _SENTENCE_END.finditer(text)), default=0)]


def sentences_in(text: str) -> Iterator[str]:
    """A text's sentences, each with the space before it, so that they join up again."""
    start = 0
    for end in _SENTENCE_END.finditer(text):
        yield text[start : end.end()]
        start = end.end()
    if text[start:].strip():
        yield text[start:]


def first_sentences(text: str, length: int) -> str:
    """As many whole sentences as fit that length. Only a first sentence of over twice the length is cut."""
    if len(text) <= length:
        return text
    return whole_sentences(text[: length + 1]) or truncate(next(sentences_in(text), ""), 2 * length)


def paragraphs_of(lines: Iterable[Line]) -> list[Line]:
    """The lines with each run of the engine's sentences joined into one."""
    runs = groupby(lines, key=lambda line: line.voice)
    return [Line((" " if voice == "engine" else "\n\n").join(line.text for line in run), voice) for voice, run in runs]
