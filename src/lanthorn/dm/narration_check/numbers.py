"""Stopping damage, hit points, DCs, rolls and XP that the engine did not give.

A number is good only for a claim of its own kind: a DC of 13 does not make 13 damage real.
"""

import re
from collections.abc import Iterator

from lanthorn.dm.narration_check.amounts import PHRASES, Kind, in_figures, stated_in
from lanthorn.dm.narration_check.facts import Facts
from lanthorn.dm.narration_check.known_texts import entries_named
from lanthorn.dm.narration_check.reader import Clause, Sentence

_DIGIT = re.compile(r"\d")
_FILLER = r"(?: (?:you|him|her|it|them|an?|another|further|full|total|of|only|just|back|all|by|for|\w+ly))* $"
_ESTIMATE = re.compile(
    r"\b(?:about|around|roughly|some|perhaps|maybe|at (?:least|most)|than|averag\w+(?: of)?|between|\d+ ?(?:to|or|-)"
    r"|m(?:ax|in)imum of|(?:deals?|does|heals?|restores?|for) up to) ?$"
)
_IN_GENERAL = re.compile(
    r"\b(?:on average|at (?:most|best|worst|least)|per|between \d+|short of|away from|at level \d+"
    r"|\d+ or (?:higher|lower|more|less|fewer|better))\b"
)
_TAKES = re.compile(rf"\b(?:takes?|taking|suffers?|suffering){_FILLER}")
_LOSES = re.compile(rf"\b(?:loses?|losing|lost|costs?|costing|drains?|draining){_FILLER}")
_GAINS = re.compile(
    r"\b(?:(?:re)?gain|recover|heal|restor|earn|receiv|award|grant|get|got|giv|add|(?:ris|grow|increas)\w* by)"
    rf"(?:e?s|e?d|e|ing)?{_FILLER}"
)
_DEALT = re.compile(rf"\b(?:takes?|taking|suffers?|suffering|for|dealing|you (?:deal|do|inflict)){_FILLER}")
_WAS_DONE = re.compile(
    r"\b(?:took|taken|dealt|did|lost|got|gave|was|were|had|bit|struck|\w+ed)\b(?: \S+){0,3} $|\b(?:the|those|that) $"
)
_HAS = re.compile(r"\b(?:ha(?:ve|s)|at|to|with|on|is|are)(?: (?:only|just|now|still|a total of))* $")
_A_POOL = re.compile(r"'?s? worth\b| of (?:creatures|sleep|magic|slumber|foes|enemies)\b")
_A_THRESHOLD = re.compile(r"\b(?:level|next|until|needs?)\b")
_SPOKEN: tuple[Kind, ...] = ("damage", "hit points")
_WHAT: dict[Kind, str] = {
    "damage": "no tool dealt that damage",
    "healing": "no tool gave those hit points",
    "hit points": "nobody has those hit points",
    "target": "no roll, sheet or rule has that DC or armour class",
    "roll": "no tool rolled that",
    "xp": "no tool gave that XP",
}


def invented_numbers(sentence: Sentence, facts: Facts) -> Iterator[str]:
    """Yield a reason for each number that is told as fact and has nothing of its kind behind it."""
    if _DIGIT.search(sentence.told) and not sentence.is_dated and not _IN_GENERAL.search(sentence.told):
        for clause in (each for each in sentence.clauses if each.is_real and _DIGIT.search(each.text)):
            for phrase, pattern in PHRASES.items():
                for found in pattern.finditer(clause.text):
                    if kind := _false_claim(phrase, found, clause, sentence, facts):
                        yield f"{_WHAT[kind]}, so the number in {found[0]!r} is invented"
    # Nobody in the story talks in hit points, so a model that has them do so is still held to the engine's numbers.
    if "damage" in sentence.speech or "hit point" in sentence.speech:
        for phrase in _SPOKEN:
            for found in PHRASES[phrase].finditer(in_figures(sentence.speech)):
                if not _is_known(int(found[1]), (phrase, "healing", "damage"), sentence, facts):
                    yield f"{_WHAT[phrase]}, so the number in {found[0]!r} is invented"


def _false_claim(phrase: Kind, found: re.Match[str], clause: Clause, sentence: Sentence, facts: Facts) -> Kind | None:
    """Return the kind of claim that a number makes, if nothing supports that claim."""
    number, before = int(found[1]), clause.text[: found.start()]
    if clause.is_hedged(found) or _ESTIMATE.search(before) or _is_free_choice(phrase, found, clause, sentence, facts):
        return None
    kind, is_an_event = _claim(phrase, before)
    if not facts.is_fifth_edition and re.search(rf"\b{number}\b", facts.sources.account):
        return None  # In another game, no event says what a number counts.
    if _WAS_DONE.search(before) or found[0].startswith("rolled"):
        # With nothing of the kind in this turn, the past tense can only tell of an earlier one.
        is_sound = not facts.numbers.get(kind) or _is_known(number, (kind,), sentence, facts)
    elif is_an_event and not facts.is_out_of_character:
        is_sound = _has_happened(number, kind, clause, before, facts)
    elif kind == "hit points":
        is_a_pool = _A_POOL.match(clause.after(found)) or not _HAS.search(before)
        kinds: tuple[Kind, ...] = (kind, "healing", "damage", "roll") if is_a_pool else (kind,)
        is_sound = _is_known(number, kinds, sentence, facts)
    else:
        is_sound = _is_known(number, (kind,), sentence, facts)
    return None if is_sound else kind


def _is_free_choice(phrase: Kind, found: re.Match[str], clause: Clause, sentence: Sentence, facts: Facts) -> bool:
    """Say whether it is a number that the DM is free to choose: a DC to come, a threshold, or a gambler's throw."""
    before = clause.text[: found.start()]
    if phrase == "target":
        return found[0].startswith("dc") and not facts.numbers["target"] and not re.search(r"\b(?:spell|your)", before)
    if phrase == "xp":
        return not _GAINS.search(before) and (not _HAS.search(before) or bool(_A_THRESHOLD.search(sentence.told)))
    if phrase == "roll" and not found[0].startswith(("natural", "roll of", "roll is")):
        is_a_bystanders = clause.doer(found).isdisjoint(facts.roster.players | facts.roster.fighters)
        return is_a_bystanders and "you" not in before.split()
    return False


def _claim(phrase: Kind, before: str) -> tuple[Kind, bool]:
    """Say what a number counts, and whether it is told as happening now."""
    if phrase == "hit points":
        if _GAINS.search(before):
            return "healing", True
        return ("damage", True) if _LOSES.search(before) or _TAKES.search(before) else (phrase, False)
    if phrase == "damage":
        return phrase, bool(_DEALT.search(before))
    return phrase, phrase == "roll" or (phrase == "xp" and bool(_GAINS.search(before)))


def _has_happened(number: int, kind: Kind, clause: Clause, before: str, facts: Facts) -> bool:
    if number == 0 or (facts.is_waiting and facts.sources.stands(number, kind)):
        return True
    taking = _TAKES.search(before) or _LOSES.search(before)
    is_known_damage = kind == "damage" and number in facts.numbers[kind]
    if is_known_damage and taking and taking[0].startswith(("take", "suffer", "lose")):
        victims = clause.doer(taking)
        return not victims or any(number in facts.damage_to.get(victim, ()) for victim in victims)
    if number in facts.numbers[kind] or number in facts.sources.happened(kind):
        return True
    # `It restores 70 hit points` may say how a thing works, where `you regain 70` says what happens.
    return kind == "healing" and "you" not in before.split() and facts.sources.stands(number, kind)


def _is_known(number: int, kinds: tuple[Kind, ...], sentence: Sentence, facts: Facts) -> bool:
    """Say whether this turn, the state of play, an earlier turn or a rule that is being discussed has the number."""
    sources = facts.sources
    if any(number in facts.numbers.get(kind, ()) or number in facts.levels.get(kind, ()) for kind in kinds):
        return True
    if any(sources.stands(number, kind) or sources.was(number, kind) for kind in kinds):
        return True
    entries = entries_named(f"{facts.said} {sentence.previous} {sentence.told}")
    return any(number in stated_in(entry, kind) for entry in entries for kind in kinds)
