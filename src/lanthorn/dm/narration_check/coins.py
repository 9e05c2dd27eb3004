"""Stopping money that changes hands in the story and not on a sheet. Anyone may name a price or offer a reward."""

import re
from collections.abc import Iterator

from lanthorn.dm.narration_check.amounts import COINS, in_copper, sum_from
from lanthorn.dm.narration_check.facts import Facts
from lanthorn.dm.narration_check.reader import Clause, Sentence

_PURSE = r"(?:an? (?:\w+ ){0,2}(?:purse|pouch|bag|sack) (?:of|with|holding|containing) )?"
_BY_THE_HERO = re.compile(
    r"\b(?:(?:pay|gain|receive|earn|pocket|collect|lose|spend|hand|give|loot|take)s?"
    rf"(?: (?!for\b)[a-z']+){{0,2}} {_PURSE}|(?:buy|purchase|sell)s? .*\bfor (?:a total of )?)$"
)
_TO_THE_HERO = re.compile(rf"\b(?:hands|gives|pays|tosses|slips|passes|rewards) you (?:with |the |your )?{_PURSE}$")
_INTO_THE_HAND = re.compile(r" (?:in)?to your (?:\w+ )?(?:hand|palm|purse|pouch|pocket)| (?:richer|poorer)\b")
_HAS = re.compile(r"\b(?:you (?:now |still )?(?:have|carry)|your purse (?:now |still )?(?:holds|contains)) (?:only )?$")
_IN_THE_PURSE = re.compile(r"\W*$| (?:left|in your (?:purse|pouch)|to your name|on you\b|and \d)")
_NOT_YET = re.compile(
    r"\b(?:each|apiece|per|an? (?:day|night|week|month|head)|on (?:delivery|completion|your return)|once|when|after"
    r"|change)\b"
)
_DENOMINATIONS = (100, 10, 1)


def invented_coins(sentence: Sentence, facts: Facts) -> Iterator[str]:
    """Yield a reason for each clause that pays a sum that no tool paid, or that misstates the purse."""
    if facts.belongings is not None:
        yield from filter(None, (_wrong_sum(clause, facts) for clause in sentence.clauses if clause.is_real))


def _wrong_sum(clause: Clause, facts: Facts) -> str | None:
    first = clause.asserts(COINS)
    coins = first and COINS.match(clause.text + clause.rest, first.start())
    if not coins:
        return None
    before, after, worth = clause.text[: coins.start()], coins.string[coins.end() :], in_copper(coins) | sum_from(coins)
    if _HAS.search(before) and _IN_THE_PURSE.match(after):
        purses = {purse // unit * unit for purse in facts.levels["coins"] for unit in _DENOMINATIONS}
        is_true = worth & purses or any(facts.sources.stands(each, "coins") for each in worth)
        return None if is_true else f"the purse does not hold {coins[0]!r}"
    deed = _BY_THE_HERO.search(before)
    is_the_heros = deed and not clause.doer(deed).isdisjoint(facts.roster.players)
    is_received = _TO_THE_HERO.search(before) or (_INTO_THE_HAND.match(after) and not clause.is_past)
    if facts.is_out_of_character or not (is_the_heros or is_received) or _NOT_YET.search(after):
        return None
    if worth & (facts.numbers["coins"] | facts.sources.happened("coins")):
        return None
    if before.endswith(("the ", "your ")) and any(facts.sources.was(each, "coins") for each in worth):
        return None
    return f"no tool has had {coins[0]!r} change hands, so it can only be asked for or offered"
