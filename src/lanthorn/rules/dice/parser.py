"""Turns what a player typed into an expression: a formula, advantage or disadvantage, and a label."""

import re
from dataclasses import replace
from functools import lru_cache

from lanthorn.errors import DiceError
from lanthorn.rules.dice.grammar import EDGE, Grammar
from lanthorn.rules.dice.modifiers import KeepByRank
from lanthorn.rules.dice.scanner import LONGEST_TEXT, Scanner
from lanthorn.rules.dice.syntax import Expression, Node, Throw, format_node, rewrite, throws

_INLINE = re.compile(r"(\s*)\[\[((?:(?!\[\[).)*)\]\]\s*", re.DOTALL)
_EDGE_IN_LABEL = re.compile(rf"(?<!\S)\(?(?:(?:with|at)\s+)?({EDGE})[),]?(?!\S)", re.IGNORECASE)
# These would pass for a label, and the player would get another roll than the one they meant.
_MORE_FORMULA = r"[0-9]*\s*d[0-9%]|\d+(?!\w|\s+[^\W\d])|\((?!\s*[^\W\d]{2})|[)\[\]{}<>=!%^,.@\u2264\u2265]"
_TERM_IN_LABEL = re.compile(r"[-+]\s*[0-9]*d[0-9]|[-+]\s+[0-9]+\s*$", re.IGNORECASE)


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    """Read dice notation. A fault raises `DiceError` with its position in the text."""
    scanner = Scanner(_unwrap(text))
    grammar = Grammar(scanner)
    root = grammar.formula()
    words, comment = _remainder(scanner)
    edges = [edge[0] for edge in grammar.edges]
    if d20 := next(filter(_is_lone_d20, throws(root)), None):
        root = _with_edge(root, d20, edges + _EDGE_IN_LABEL.findall(words))
        words = _EDGE_IN_LABEL.sub("", words)
    elif edges:
        raise DiceError("Advantage and disadvantage need a single d20.", position=grammar.edges[0].start())
    expression = Expression(root, format_node(root), " ".join(f"{words} {comment}".split()) or None)
    if len(str(expression)) > LONGEST_TEXT:
        raise DiceError(f"Written in full, this roll is longer than {LONGEST_TEXT:,} characters.", position=0)
    return expression


def _unwrap(text: str) -> str:
    """Blank out `[[ ]]` around the whole text, so that a label may be inside and positions stay true."""
    inline = _INLINE.fullmatch(text) if len(text) <= LONGEST_TEXT else None
    return f"{inline[1]}  {inline[2]}" if inline else text


def _remainder(scanner: Scanner) -> tuple[str, str]:
    """The words after the formula, and the comment after a `#`."""
    words, _, comment = scanner.typed[scanner.ahead :].partition("#")
    if words and not scanner.is_spaced:
        raise scanner.expected("a modifier, an operator, or a space before a label")
    if scanner.peek(_MORE_FORMULA):
        raise scanner.expected("an operator such as +, or a label")
    if stray := _TERM_IN_LABEL.search(words):
        raise DiceError(
            "What follows a label would not be counted. Put words in brackets, as in 1d8[slashing] + 2d6[fire].",
            position=scanner.ahead + stray.start(),
        )
    return words, comment


def _is_lone_d20(throw: Throw) -> bool:
    return throw.count == 1 and throw.faces == range(1, 21)


def _with_edge(root: Node, d20: Throw, edges: list[str]) -> Node:
    """Apply advantage or disadvantage by rolling that d20 twice, unless they cancel."""
    upward = {edge.lower().startswith("adv") for edge in edges}
    if len(upward) != 1:
        return root
    twice = replace(d20, count=2, modifiers=(*d20.modifiers, KeepByRank(keeps=True, highest=upward.pop(), count=1)))
    changed = rewrite(root, lambda throw: twice if throw is d20 else throw)
    # Read again, so that the second die and its modifier count against the limits.
    return Grammar(Scanner(format_node(changed))).formula()
