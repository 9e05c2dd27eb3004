"""Stopping saves and checks that were never rolled, or that are told the wrong way round."""

import re

from lanthorn.dm.narration_check.facts import Facts
from lanthorn.dm.narration_check.reader import Clause
from lanthorn.dm.narration_check.roster import Ids

_ROLL = r"(?P<roll>sav(?:e|ing throw)|check)s?\b(?!point|-)"
_ABILITY = r"(?:str|dex|con|int|wis|cha)[a-z]*"
_VERDICT = re.compile(
    r"\b(?P<verb>(?:succeed|pass|fail|make)(?:e?s)?)(?: on| at| in)? (?P<article>the|an?|your|its|his|her|their) "
    rf"(?P<name>(?:dc \d+ )?(?:\w+ ){{0,2}}){_ROLL}(?! of\b)"
)
_OF_THE_ROLL = re.compile(rf"^your (?:\w+ ){{0,2}}{_ROLL} (?P<verb>succeeds|fails|is a (?:success|failure))")
_SAVES_AGAINST = re.compile(r"\bsaves? against\b")
_BARE_VERDICT = re.compile(r"\b(?:succeed|fail)(?=\W*$)")
_RESISTS = re.compile(
    r"\b(?:resists?|(?:shrugs?|shakes?|throws?|fights?) off) the (?:\w+'s )?"
    r"(?:spell|poison|venom|enchantment|curse|paralysis|compulsion)(?=\W*$)"
)
_A_GAME_TERM = re.compile(rf"\b(?:{_ABILITY}|dc|ability|skill|athletics|acrobatics|stealth|per[cs]\w+|deception)\b")


def wrong_saves(clause: Clause, facts: Facts) -> str | None:
    """Give the reason if a clause tells of a save or a check that did not go that way."""
    if facts.is_waiting:
        return None
    if found := clause.asserts(_VERDICT):
        is_a_save, is_made = found["roll"] != "check", found["verb"].startswith("make")
        # To make `a` save is only to attempt it, and a check that has no ability may be a guard's.
        if (is_made and found["article"] in ("a", "an")) or (is_made and not is_a_save):
            return None
        went = _outcomes(clause.doer(found), facts, is_a_save=is_a_save)
        is_of_the_game = (is_a_save and not is_made) or "throw" in found["roll"] or found["article"] == "your"
        if went is None or not (went or is_of_the_game or _A_GAME_TERM.search(found["name"])):
            return None
        return _judge(went, None if is_made and not _is_final(clause, found) else "fail" not in found["verb"])
    if found := _OF_THE_ROLL.match(clause.text):
        went = _outcomes(facts.roster.players, facts, is_a_save=found["roll"] != "check")
        return None if went is None else _judge(went, "succe" in found["verb"])
    if found := clause.asserts(_SAVES_AGAINST):
        went = _outcomes(clause.doer(found) & (facts.roster.players | facts.roster.fighters), facts, is_a_save=True)
        return None if went is None else _judge(went, None)
    return _wrong_in_plain_words(clause, facts)


def _is_final(clause: Clause, found: re.Match[str]) -> bool:
    """Tell `you make your save.` from `you make your save, and fail`."""
    return not re.search(r"\b(?:but|fail\w*|short)\b", clause.after(found))


def _wrong_in_plain_words(clause: Clause, facts: Facts) -> str | None:
    if (found := clause.asserts(_BARE_VERDICT)) and clause.text.startswith(f"you {found[0]}"):
        went = {verdict.success for verdict in facts.verdicts}
        return _judge(went, found[0] == "succeed") if went and not facts.attacks else None
    if (found := clause.asserts(_RESISTS)) and (who := clause.doer(found)):
        went = _outcomes(who, facts, is_a_save=True) or set()
        # Immunity, a cure or a spell that allows no save can be told this way too.
        has_another_cause = facts.used_a_power or facts.has_time_passed or who & {*facts.affected, *facts.damage_to}
        return _judge(went, True) if went or not has_another_cause else None
    return None


def _outcomes(who: Ids, facts: Facts, *, is_a_save: bool) -> set[bool | None] | None:
    """Say how some creatures' saves or checks went. It is None if nobody in play is meant."""
    theirs = (verdict for verdict in facts.verdicts if verdict.actor is None or verdict.actor in who)
    return {verdict.success for verdict in theirs if verdict.is_a_save == is_a_save} if who else None


def _judge(went: set[bool | None], told: bool | None) -> str | None:
    if not went:
        return "no such save or check was rolled, so call the tool for it or leave the outcome open"
    return "that is not how the roll went" if told is not None and went == {not told} else None
