"""Stopping attacks that were never rolled, and hits and misses that are told the wrong way round."""

import re

from lanthorn.dm.narration_check.facts import Facts
from lanthorn.dm.narration_check.reader import Clause
from lanthorn.dm.narration_check.roster import NOBODY, Ids, Mention

_HITS = re.compile(
    r"\b(?:(?:bit(?:e|es|ing)|cuts?|sinks?|sinking|slic(?:e|es|ing)|tears?|rips?|slams?|crash(?:es)?|smash(?:es)?"
    r"|plunges?|drives?|bur(?:y|ies)|punch(?:es)?|thuds?)(?: (?:its|his|her|your|their) \w+| itself)?(?: deep)?"
    r" (?:into|through|in|across)|hit(?:s|ting)?|strik(?:e|es|ing)|catch(?:es)?|clubs?|wound(?:s|ing)?"
    r"|pierc(?:e|es|ing)|graz(?:e|es|ing)|gash(?:es)?|bites?|stab(?:s|bing)?|slash(?:es|ing)?|rakes?|cuts?|slices?"
    r"|gores?|impales?|skewers?|mauls?|shoots?)(?= )"
)
_WOUNDS = re.compile(r"stab|slash|gore|impale|maul|shoot|bite|(?:sink|plunge|drive|bur)\w* \w+ \w+ (?:deep )?in")
_LANDS = re.compile(
    r"\b(?:hits?|connects?|lands|(?:draws?|drawing) blood|(?:bites?|cuts?|sinks?) deep|strikes? (?:home|true)"
    r"|finds? (?:its|their) mark)(?= \w+ly\W*$|\W*$| for \d)"
)
_IS_HIT = re.compile(r"\b(?:are|is|gets?) (?:hit|struck|bitten|stabbed|shot)(?=\W*$| (?:in|across) the | by )")
_MISSES = re.compile(
    r"\b(?:miss(?:es)?|(?:go|goes|fl(?:y|ies)|swings?|sails?) wide|falls? short|glances? (?:off )?harmlessly)\b"
)
_NO_OBJECT = re.compile(r"\W*$| (?:by|wide|again|of you|\w+ly)\b")
_EVADES = re.compile(r"\b(?:dodges?|ducks?(?: under| beneath)?|parr(?:y|ies)|sidesteps?|evades?|deflects?)(?= )")
_A_BLOW = re.compile(r" the (?:jaws|blow|bite|swing|strike|thrust|attack|claws)\W*$")
_HARMLESS = re.compile(
    r"\b(?:shield|armou?r|mail|plate|breastplate|helm|hide|scales|harmless\w*|bounc\w+|glanc\w+|skitter\w*|flat|wood"
    r"|links|steel|leather|gorget|bracer|pauldron|greave|skid\w*|clash\w*|noise|sound"
    r"|look|glare|stare|gaze|eyes|grin|smile|question|words?|playful\w*|off guard|by surprise"
    r"|without (?:\w+ ){0,2}(?:harm|blood|effect|breaking|piercing))\b"
    r"|\bbut (?:\w+ ){0,3}(?:not|no|fails?|cannot|can't|doesn't|never|only|nothing)\b"
)
_AS_SOMETHING = re.compile(r" as (?!(?:you|he|she|it|they)\b)")
_IN_PLAY = re.compile(r"\b(?:practice|wooden|blunt\w*|training|padded|toy|spar\w*|mock)\b")
_TAKEN_BACK = re.compile(
    r"\b(?:but|yet|only|too (?:late|slow)\w*|still|before|until|first|second|next|return|back\w+)\b"
)
_NEVER_ROLLED = "no such attack was rolled, so it can only be threatened until a tool has made it"


def wrong_attacks(clause: Clause, facts: Facts) -> str | None:
    """Give the reason if a clause tells of a hit or a miss that the dice did not give."""
    if facts.is_waiting:
        return None
    return _wrong_hit(clause, facts) or _wrong_wound(clause, facts) or _wrong_miss(clause, facts)


def _outcomes(facts: Facts, *, by: Ids | None = None, on: Ids | None = None) -> set[bool]:
    """Say whether the attacks by some creatures, or on some, hit. It is empty if there were none."""
    attacks = (it for it in facts.attacks if (by is None or it.actor in by) and (on is None or it.target in on))
    return {attack.outcome != "miss" for attack in attacks}


def _wrong_hit(clause: Clause, facts: Facts) -> str | None:
    for verb in _HITS.finditer(clause.text):
        attacker = None if clause.is_hedged(verb) else clause.subject(verb)
        victim = attacker and clause.target(verb)
        if attacker and victim and attacker.kind != "body" and victim.kind != "weapon":
            if _HARMLESS.search(clause.after(verb)) or not _is_an_attack(clause, verb, attacker, victim, facts):
                return None
            return _judge_hit(attacker.ids, victim.ids, facts)
    lands = clause.asserts(_LANDS)
    attacker = clause.subject(lands) if lands else None
    if not lands or not attacker or attacker.ids.isdisjoint(facts.roster.fighters) or facts.hurt_otherwise:
        return None
    if (lands[0] == "lands" and attacker.kind != "weapon") or _HARMLESS.search(clause.after(lands)):
        return None
    if (outcomes := _outcomes(facts, by=attacker.ids)) == {False}:
        return "it tells a miss as a hit"
    return None if outcomes or attacker.kind != "weapon" or _tried_something(attacker.ids, facts) else _NEVER_ROLLED


def _is_an_attack(clause: Clause, verb: re.Match[str], attacker: Mention, victim: Mention, facts: Facts) -> bool:
    """Tell an attack from a shove, a slap on the arm, or a brawl between bystanders."""
    if attacker.ids == victim.ids or (attacker.ids.isdisjoint(facts.roster.foes) and _IN_PLAY.search(clause.text)):
        return False
    is_a_touch = verb[0].startswith(("catch", "graz")) and attacker.ids.isdisjoint(facts.roster.fighters)
    if is_a_touch or (verb[0].startswith("strik") and _AS_SOMETHING.match(clause.rest)):
        return False
    is_armed = attacker.kind == "weapon" or bool(_WOUNDS.match(verb[0]))
    if victim.ids.isdisjoint(facts.roster.fighters):
        involves_a_hero = not facts.roster.players.isdisjoint(attacker.ids | victim.ids)
        return is_armed and involves_a_hero
    if is_armed:
        return True
    are_allies = attacker.ids.isdisjoint(facts.roster.foes) == victim.ids.isdisjoint(facts.roster.foes)
    is_a_jostle = verb[0].startswith(("catch", "slam", "crash", "drive"))
    return not (are_allies or is_a_jostle or (_tried_something(attacker.ids, facts) and not facts.attacks))


def _tried_something(attackers: Ids, facts: Facts) -> bool:
    """Say whether they cast a spell, used a feature or made a check, any of which may be told as a blow."""
    checked = (verdict.actor for verdict in facts.verdicts if not verdict.is_a_save)
    return not attackers.isdisjoint([*facts.used_a_power, *checked])


def _judge_hit(attackers: Ids, victims: Ids, facts: Facts) -> str | None:
    outcomes = _outcomes(facts, by=attackers or None, on=victims)
    if True in outcomes or victims & facts.hurt_otherwise:
        return None
    if outcomes:
        return "it tells a miss as a hit"
    return None if victims & facts.affected else _NEVER_ROLLED


def _wrong_wound(clause: Clause, facts: Facts) -> str | None:
    if not (verb := clause.asserts(_IS_HIT)) or _HARMLESS.search(clause.after(verb)):
        return None
    if by := re.compile(" by").match(clause.text, verb.end()):
        cause = clause.target(by)
        if not cause or (cause.kind != "weapon" and cause.ids.isdisjoint(facts.roster.foes)):
            return None
    victims = clause.doer(verb) & (facts.roster.fighters | facts.roster.players)
    return _judge_hit(NOBODY, victims, facts) if victims else None


def _wrong_miss(clause: Clause, facts: Facts) -> str | None:
    if verb := clause.asserts(_MISSES):
        attacker, victim = clause.subject(verb), clause.target(verb)
        has_a_target = victim.kind == "creature" if victim else _NO_OBJECT.match(clause.text, verb.end())
        if not attacker or not has_a_target or attacker.kind == "body":
            return None
        is_at_a_hero = attacker.kind == "weapon" and victim and victim.is_you and not _IN_PLAY.search(clause.text)
        if not attacker.ids or (attacker.ids.isdisjoint(facts.roster.fighters) and not is_at_a_hero):
            return None
        attackers, outcomes = attacker.ids, _outcomes(facts, by=attacker.ids)
    elif verb := clause.asserts(_EVADES):
        defenders, blow = clause.doer(verb) & facts.roster.fighters, clause.target(verb)
        if not defenders or not ((blow and blow.kind == "weapon") or _A_BLOW.match(clause.text, verb.end())):
            return None
        attackers, outcomes = defenders, _outcomes(facts, on=defenders)
    else:
        return None
    if outcomes == {True}:
        return None if _TAKEN_BACK.search(clause.text + clause.rest) else "it tells a hit as a miss"
    has_a_cause = outcomes or _tried_something(attackers, facts) or any(it.is_a_save for it in facts.verdicts)
    return None if has_a_cause else _NEVER_ROLLED
