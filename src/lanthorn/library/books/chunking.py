"""Chunks a book's manuscript into passages: by its headings, then its pages, then its paragraphs."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from hashlib import sha256
from itertools import groupby

from lanthorn import limits
from lanthorn.library.books.dehyphenation import Dehyphenator, tidy, unwrap
from lanthorn.library.books.layout_cues import ends_sentence, is_item, is_title_case, without_numbering
from lanthorn.library.books.manuscript import Block, Heading, Paragraph, TableBlock, check_text
from lanthorn.library.passages import SUMMARY_LENGTH, Passage, split_text
from lanthorn.rules.srd.digests import condense

_Body = list[Paragraph | TableBlock]
_Trail = tuple[str, ...]

_DEEPEST = 6
_FRAGMENT = 120
_PIECE = 900
"""What to aim for where the text under a heading is too long to be one rule."""
_UNHEADED_PIECE = 400
_LONGEST_CARRY = 500

_SENTENCE_END = re.compile(r"[.!?][\"'\u201d\u2019)]*(?=\s+[^a-z\s]|$)")
_RUN_IN = re.compile(r"(?:- |\d+\. )?([A-Z][\w'\u2019 -]{2,40}?)(?: \([^()]{1,40}\))?[.:] (?=[A-Z])")
_ASIDES = frozenset({"example", "note", "tip", "exception", "special", "at higher levels", "hit", "components"})


def cut_into_passages(blocks: list[Block], *, untitled: str) -> tuple[Passage, ...]:
    """The passages, numbered from 1. Those before any heading take `untitled` as their title."""
    check_text(sum(len(block.text) for block in blocks), len(blocks))
    passages: list[Passage] = []
    for headings, section in _sections(_clean_blocks(blocks)):
        for trail, body in _split_rules(headings, section):
            for part, (page, text) in enumerate(_pieces(body, is_headed=bool(trail)), start=1):
                passages.append(_passage(len(passages) + 1, trail or (untitled,), text, part, page))
    return tuple(passages)


def _passage(number: int, trail: _Trail, text: str, part: int, page: int | None) -> Passage:
    title = trail[-1][: limits.TITLE]
    return Passage(
        id=str(number),
        kind="book",
        title=title,
        names=tuple(dict.fromkeys((title, without_numbering(title)))),
        section=" > ".join(trail[-_DEEPEST:-1]),
        text=text,
        summary=condense(title, text, SUMMARY_LENGTH),
        part=part,
        family=sha256(f"{title}\n{text}".encode()).hexdigest()[:16],
        page=page,
    )


def _clean_blocks(blocks: list[Block]) -> Iterator[Block]:
    whole = [replace(block, text=tidy(block.text)) for block in _with_sentences_finished(blocks)]
    spelling = Dehyphenator(block.text for block in whole)
    for block in whole:
        text = spelling.mend(block.text)
        if isinstance(block, Heading) and len(text) <= limits.TITLE:
            if any(map(str.isalnum, text)):
                yield replace(block, text=" ".join(text.split()).rstrip(":"))
        elif any(map(str.isalnum, text)):
            yield (TableBlock if isinstance(block, TableBlock) else Paragraph)(text, block.page)


def _with_sentences_finished(blocks: list[Block]) -> list[Block]:
    """Move the end of a sentence that runs over a page break back to the page on which it starts."""
    finished: list[Block] = []
    for block in blocks:
        last = finished[-1] if finished else None
        if isinstance(last, Paragraph) and isinstance(block, Paragraph) and (length := _overrun(last, block)):
            finished[-1] = replace(last, text=unwrap((last.text, block.text[:length])))
            block = replace(block, text=block.text[length:])
        if block.text.strip():
            finished.append(block)
    return finished


def _overrun(last: Paragraph, following: Paragraph) -> int:
    if last.page is None or following.page != last.page + 1:
        return 0
    if ends_sentence(last.text.rstrip()) or is_item(following.text):
        return 0
    opening = following.text.lstrip()
    if not opening[:1].islower() and is_item(last.text) and last.text[-1] not in ",-":
        return 0
    if end := _SENTENCE_END.search(following.text):
        return end.end() if end.end() <= _LONGEST_CARRY else 0
    return len(following.text) if opening[:1].islower() and len(opening) <= _LONGEST_CARRY else 0


def _sections(blocks: Iterable[Block]) -> Iterator[tuple[_Trail, _Body]]:
    """Yield the text under each heading. A heading with nothing under it is kept as text."""
    above: list[Heading] = []
    body: _Body = []
    bare: _Body = []
    for block in (*blocks, Heading("", float("-inf"))):
        if not isinstance(block, Heading):
            body.append(block)
            continue
        if above and not body and block.level <= above[-1].level:
            empty = above.pop()
            bare.append(Paragraph(empty.text, empty.page))
            if not above or block.level > above[-1].level:
                above += [block] if block.text else []
                continue
        if bare:
            yield tuple(heading.text for heading in (above[:-1] if body else above)), bare
        if body:
            yield tuple(heading.text for heading in above), body
        above, body, bare = [*(heading for heading in above if heading.level < block.level), block], [], []
    if bare:
        yield (), bare


def _split_rules(trail: _Trail, body: _Body) -> Iterator[tuple[_Trail, _Body]]:
    """Split a section at its run-in headings, where each paragraph opens with a rule's name."""
    names = [_run_in_heading(block) for block in body]
    if len(set(names) - {None}) < 2 or _length(body) < _UNHEADED_PIECE:
        yield trail, body
        return
    starts = [place for place, name in enumerate(names) if name or place == 0]
    for start, end in zip(starts, [*starts[1:], len(body)], strict=True):
        yield (*trail, name) if (name := names[start]) else trail, body[start:end]


def _run_in_heading(block: Paragraph | TableBlock) -> str | None:
    found = _RUN_IN.match(block.text) if isinstance(block, Paragraph) and ends_sentence(block.text) else None
    return found[1] if found and is_title_case(found[1]) and found[1].lower() not in _ASIDES else None


def _pieces(body: _Body, *, is_headed: bool) -> Iterator[tuple[int | None, str]]:
    for page, group in groupby(body, key=lambda block: block.page):
        blocks = list(group)
        fits = _length(blocks) <= limits.SNIPPET_TEXT
        aim = _UNHEADED_PIECE if not is_headed else limits.SNIPPET_TEXT if fits else _PIECE
        yield from ((page, text) for text in _pack_units([unit for block in blocks for unit in _units(block)], aim))


def _length(body: _Body) -> int:
    return sum(len(block.text) + 1 for block in body) - 1


def _units(block: Paragraph | TableBlock) -> list[str]:
    """The block in pieces that each fit a passage. Each piece of a table has its header."""
    if len(block.text) <= limits.SNIPPET_TEXT:
        return [block.text]
    header, _, rows = block.text.partition("\n")
    if isinstance(block, TableBlock) and len(header) < _UNHEADED_PIECE:
        return [f"{header}\n{piece}" for piece in split_text(rows, limits.SNIPPET_TEXT - _FRAGMENT - len(header))]
    return split_text(block.text, _PIECE)


def _pack_units(units: list[str], aim: int) -> list[str]:
    """Join neighbours up to `aim` characters, or past it so that no fragment or list opening stands alone."""
    pieces: list[str] = []
    for place, unit in enumerate(units, start=1):
        last = pieces[-1] if pieces else ""
        clings = len(last) < _FRAGMENT or last.endswith(":") or (place == len(units) and len(unit) < _FRAGMENT)
        if last and len(last) + 1 + len(unit) <= (limits.SNIPPET_TEXT if clings else aim):
            pieces[-1] = f"{last}\n{unit}"
        else:
            pieces.append(unit)
    return pieces
