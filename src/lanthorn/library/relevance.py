"""Decides whether a passage answers a query. Something always ranks first, so rank alone is not enough."""

from lanthorn.library.match_signals import Evidence
from lanthorn.library.passages import Passage
from lanthorn.library.query import ParsedQuery
from lanthorn.library.search_terms import rule_words, terms

# Shares of the question's terms, a distance in words, and MiniLM's cosines.
_ENOUGH_COVERAGE = 0.55
_ENOUGH_NAME_SHARE = 0.2
_WORDS_APART = 3
_UNRELATED, _RELATED, _SAME_MEANING = 0.31, 0.42, 0.62
_ENOUGH_OF_BOTH = 0.56


def is_answer(question: ParsedQuery, evidence: Evidence) -> bool:
    """Whether the passage is about what was asked."""
    if question.is_one_thing:
        return _is_about_the_thing(question, evidence)
    if evidence.terms.issuperset(question.shares):
        return True
    if evidence.meaning is None:
        is_covered = len(evidence.echoes) > 1 and question.share(evidence.echoes) >= _ENOUGH_COVERAGE
        return is_covered or question.share(evidence.name) >= _ENOUGH_NAME_SHARE
    is_borne_out = evidence.meaning >= _UNRELATED and evidence.meaning + evidence.keywords >= _ENOUGH_OF_BOTH
    return is_borne_out or evidence.meaning >= _RELATED


def _is_about_the_thing(question: ParsedQuery, evidence: Evidence) -> bool:
    # "Troll weakness" asks about trolls, but a thorn whip is not a whip.
    if question.topics[0] in evidence.name and evidence.passage.kind != "rule":
        return True
    if evidence.terms.issuperset(question.topics):
        return len(question.topics) == 1 or _are_together(question.topics, evidence.passage)
    return (evidence.meaning or 0) >= _SAME_MEANING


def _are_together(pair: tuple[str, ...], passage: Passage) -> bool:
    if set(pair) & set(terms(rule_words(f"{passage.title} {passage.section}"))):
        return True
    text = terms(rule_words(passage.text))
    first, second = ([place for place, term in enumerate(text) if term == wanted] for wanted in pair)
    return any(abs(one - other) <= _WORDS_APART for one in first for other in second)
