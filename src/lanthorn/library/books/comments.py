"""Leaving Obsidian's comments out of a note that was stored with them in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from lanthorn.library.passages import SUMMARY_LENGTH, Passage
from lanthorn.rules.srd.digests import condense

_MARK = "%%"
_IN_A_TITLE = re.compile(r"\s*%%.*?(?:%%|$)")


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
