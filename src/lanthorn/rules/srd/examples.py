"""Telling a rulebook's examples from its rules, so that a worked case is never quoted as the rule itself."""

import re
from collections.abc import Iterator, Sequence

_FOR_EXAMPLE = r"(?:for example|for instance|e\.g\.)"
_INSIDE_A_RULE = re.compile(
    rf" \([^()]*{_FOR_EXAMPLE}[^()]*\)"  # in brackets
    rf"|(?:--|—)[^.]*?{_FOR_EXAMPLE}[^.]*?(?:--|—)"  # between dashes
    rf"|(?:; |--|—|-(?=from ))[^.;]*, {_FOR_EXAMPLE}\.$"  # after a semicolon or a dash, to the end
    rf"|, \w+ing [^.,]*, {_FOR_EXAMPLE}\.$",  # as a last clause
    re.IGNORECASE,
)
_AN_EXAMPLE = re.compile(rf"\b{_FOR_EXAMPLE}|^(?:examples? include|example:|as an example|suppose\b)", re.IGNORECASE)
_CARRIES_ON = re.compile(r"^(?:Similarly|Likewise|In (?:this|that) case)|\b(?:could|would|might|\d+(?:st|nd|rd|th))\b")


def mark_examples(paragraph: Sequence[str]) -> Iterator[tuple[str, bool]]:
    """Give each sentence of a paragraph with whether it is part of an example.

    A paragraph that opens with an example is all example. One that starts later runs on through its quotation, and
    through any sentence that is still supposing. An example inside a rule's own sentence is replaced by an ellipsis.
    """
    is_all_example = has_begun = is_in_quotation = False
    for place, whole in enumerate(paragraph):
        sentence = _INSIDE_A_RULE.sub(lambda found: "… " if found[0].endswith(("--", "—")) else "…", whole)
        if is_example := bool(_AN_EXAMPLE.search(sentence)):
            has_begun, is_all_example = True, is_all_example or place == 0
        elif has_begun:
            is_example = is_all_example or is_in_quotation or bool(_CARRIES_ON.search(sentence))
        is_in_quotation = is_example and is_in_quotation != (sentence.count('"') % 2 == 1)
        yield sentence, is_example
