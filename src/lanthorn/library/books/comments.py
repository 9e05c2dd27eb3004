"""Leaving out a Markdown note's comments, which its author did not mean to be read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from lanthorn.library.books.cutting import SUMMARY_LENGTH
from lanthorn.library.passages import Passage
from lanthorn.rules.srd.digests import condense

_MARK = "%%"
_CLOSERS = {_MARK: _MARK, "<!--": "-->"}
_CODE_OR_COMMENT = re.compile(
    r"^[ \t>]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})(?s:.*?)(?:\n[ \t>]*(?P=fence)[`~]*[ \t]*$|\Z)"
    r"|\\[`<]"
    r"|(?<!`)(?P<ticks>`++)(?:(?!\n[ \t]*\n)[\s\S]){1,1000}?(?<!`)(?P=ticks)(?!`)"
    r"|(?P<opener>%%|<!--)",
    re.MULTILINE,
)
_END_OF_PARAGRAPH = re.compile(r"\n[ \t]*\n|\Z")
_IN_A_TITLE = re.compile(r"\s*%%.*?(?:%%|$)")


def without_comments(text: str) -> str:
    """Remove Obsidian's comments and HTML's from some Markdown. Code is left as it is.

    A comment that is never closed runs to the end of the note if it begins a line, and otherwise of its paragraph.

    >>> without_comments("The mayor%% is a vampire%% smiles. `a %% b`")
    'The mayor smiles. `a %% b`'
    """
    kept, position, unclosed = list[str](), 0, set[str]()
    while found := _CODE_OR_COMMENT.search(text, position):
        if not (opener := found["opener"]):
            kept.append(text[position : found.end()])
            position = found.end()
            continue
        kept.append(text[position : found.start()])
        if opener not in unclosed and (end := text.find(_CLOSERS[opener], found.end())) >= 0:
            position = end + len(_CLOSERS[opener])
            continue
        unclosed.add(opener)
        begins_a_line = not text[text.rfind("\n", 0, found.start()) + 1 : found.start()].strip()
        paragraph_end = None if begins_a_line else _END_OF_PARAGRAPH.search(text, found.end())
        position = paragraph_end.start() if paragraph_end else len(text)
    return "".join([*kept, text[position:]])


def title_without_comments(title: str) -> str:
    """Remove Obsidian's comments from a heading that has already been read."""
    return _IN_A_TITLE.sub("", title).strip()


def passages_without_comments(passages: Sequence[Passage], untitled: str) -> Iterator[Passage]:
    """Remove Obsidian's comments from the stored passages of a note that was read with them in.

    The file is gone by then, so the marks that are left in the passages are all that there is to go by. Where those
    do not pair up, each passage with an odd number of them is left out whole.
    """
    pairs_up = sum(passage.text.count(_MARK) for passage in passages) % 2 == 0
    is_inside, public_headings, secret_headings = False, set[str](), set[str]()
    for passage in passages:
        trail = [*filter(None, passage.section.split(" > ")), passage.title]
        (secret_headings if is_inside else public_headings).update(set(trail) - public_headings - secret_headings)
        pieces = passage.text.split(_MARK)
        if not pairs_up and len(pieces) % 2 == 0:
            continue
        text = "".join(pieces[is_inside::2]).strip()
        is_inside ^= len(pieces) % 2 == 0
        headings = list(filter(None, (title_without_comments(it) for it in trail if it not in secret_headings)))
        if (text, headings) == (passage.text, trail):
            yield passage
        elif text:
            *above, title = headings or [untitled]
            summary = condense(title, text, SUMMARY_LENGTH)
            yield replace(passage, title=title, names=(title,), section=" > ".join(above), text=text, summary=summary)
