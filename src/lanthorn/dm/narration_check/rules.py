"""Stopping rules that are stated with no source."""

import re
from collections.abc import Iterator

from lanthorn.dm.narration_check.facts import Facts
from lanthorn.dm.narration_check.known_texts import entries_named
from lanthorn.dm.narration_check.reader import Sentence

# In both patterns, each group is the part that a source must have too.
_DICE_AND_BONUSES = re.compile(r"\b(\d+d\d+)\b|(?<![\w+-])([-+]\d+) (?:bonus|penalty|to)\b")
_TERMS = re.compile(
    r"\b((?:dis)?advantage) on (?:\w+ ){0,4}(?:rolls?|checks?|saves?|throws?|attacks?)\b"
    r"|\b(?:attacks?|rolls?|checks?)(?: \w+){0,3} (?:with|at|ha(?:s|ve)) ((?:dis)?advantage)\b"
    r"|\b(?:as|is|takes|costs) a (bonus action|free action)|\bmakes? an? \w+ (sav)(?:e|ing throw)"
    r"|\b(speed) (?:becomes|drops to|is (?:reduced|halved|0))|\b(half)(?: as much)? damage"
    r"|\b(?:requires?|needs?) (concentration)\b(?! to)|\b(resistan)(?:ce|t) to \w+ damage"
    r"|\b(\d+)-foot[ -](?:radius|cone|cube|line|sphere)|\brange (?:of|is) (\d+)"
)
_APPEAL = re.compile(
    r"\b(?:(?:according to|under|by|per) the (?:rules?|srd|rulebook)\b(?! of)|rules as written"
    r"|the (?:rules?|srd|rulebook)(?: for(?: \w+){1,2})? (?:says?|states?|allows?|requires?))"
)
_NO_CLAIM = re.compile(
    r"\b(?:no|not|nothing|cannot|would|could|might|probably|perhaps|maybe|likely|critical|crit|higher|upcast"
    r"|\d(?:st|nd|rd|th)[ -]level|level \d+)\b|n't\b|'d\b"
)
_ASKS_FOR_A_RULE = re.compile(
    r"^\W*(?:how|what|can|could|do|does|is|are)\b[^\"]*\?\W*$|\b(?:rules?|ooc)\b", re.IGNORECASE
)


def unsourced_rules(sentence: Sentence, facts: Facts) -> Iterator[str]:
    """Yield a reason for each rule that is not called a ruling and is in no passage, sheet, roll or SRD entry it names.

    Dice and bonuses are always held to a source. The rules' other terms are the DM's everyday words, and are held to
    one only in the answer to a question.
    """
    told, is_an_answer = sentence.told, facts.is_out_of_character or _ASKS_FOR_A_RULE.search(facts.said)
    claims = [*_DICE_AND_BONUSES.finditer(told), *(_TERMS.finditer(told) if is_an_answer else ())]
    appeal = _APPEAL.search(told) if is_an_answer and not facts.sources.has_passages else None
    if not (claims or appeal) or sentence.is_a_ruling or _NO_CLAIM.search(told):
        return
    if appeal and not any(_has(facts.sources.standing, claim) for claim in claims):
        yield _reason(appeal)
    for claim in claims:
        if not _has(facts.sources.standing, claim):
            entries = entries_named(f"{facts.said} {sentence.previous} {told}")
            if not _has((*entries, facts.sources.history), claim):
                yield _reason(claim)


def _has(texts: tuple[str, ...], claim: re.Match[str]) -> bool:
    term = re.escape(next(filter(None, claim.groups())))
    # The term comes before the look behind, which makes the search many times quicker.
    pattern = re.compile(rf"{term}(?<!\w{term})(?!\d)")
    return any(map(pattern.search, texts))


def _reason(claim: re.Match[str]) -> str:
    return f"{claim[0]!r} states a rule that no source has: look it up, or call it your ruling"
