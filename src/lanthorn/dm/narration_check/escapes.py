"""Stopping escapes, surrenders and ends of a fight that the engine does not have."""

import re

from lanthorn.dm.narration_check.facts import Facts
from lanthorn.dm.narration_check.reader import Clause

_AWAY = r"(?=\W*$| (?:into|through|down|up|over|across|out|safely|clean|for good|the (?:fight|battle))\b)"
_ESCAPES = re.compile(
    rf"\b(?:(?:escapes?|gets? (?:clean )?away|makes? (?:good )?(?:your|its|his|her|their) escape){_AWAY}"
    r"|(?:lose|shake off|outrun) your pursuers)"
)
_GETS_CLEAR_OF = re.compile(r"\b(?:escapes?(?: from)?|outruns?|gets? away from)(?= )")
_FLEES = re.compile(rf"\b(?:flees?|(?:runs?|scurr(?:y|ies)|bolts?) (?:away|off)){_AWAY}")
_SURRENDERS = re.compile(r"\bsurrenders?(?=\W*$| to you)")
_BREAKS_FREE = re.compile(
    r"\b(?:(?:breaks?|wrench(?:es)?|twists?|wriggles?|tears?|pulls?|slips?) (?:\w+self )?(?:free|loose)"
    r"(?=\W*$| of| from)|(?:escapes?|breaks?) (?:the|its|his|her) (?:\w+'s )?(?:grapple|grip|grasp|hold|web|net)\b)"
)
_IS_OVER = re.compile(r"^(?:the )?(?:fight|battle|combat) (?:is (?:over|won|done)|ends)\W*$")
_TAKEN_BACK = re.compile(r"\b(?:but|only|until|before|for (?:a|an|1) (?:moment|instant|heartbeat)|follow\w*|heels)\b")


def wrong_escapes(clause: Clause, facts: Facts) -> str | None:
    """Give the reason if a clause takes someone out of a fight or a hold that they are still in."""
    if _TAKEN_BACK.search(clause.rest):
        return None
    if facts.held and (verb := clause.asserts(_BREAKS_FREE)) and (who := clause.doer(verb)) and who <= facts.held:
        return "they are still held, since no tool has freed them"
    if not facts.roster.fighters:
        return None
    if facts.is_fighting and _IS_OVER.match(clause.text):
        return "the fight is still on, since no tool has ended it"
    if facts.is_fighting and (verb := clause.asserts(_SURRENDERS)):
        who = clause.doer(verb) & facts.roster.foes
        return "they have not surrendered, and are still in the fight" if who and not who & facts.withdrawn else None
    return _wrong_flight(clause, facts)


def _wrong_flight(clause: Clause, facts: Facts) -> str | None:
    escape = clause.asserts(_ESCAPES) or _escape_from_a_creature(clause)
    verb = escape or clause.asserts(_FLEES)
    who = clause.doer(verb) & facts.roster.fighters if verb else None
    # Someone who has moved may be running without having got away.
    if not who or who & facts.withdrawn or (not escape and who & facts.moved):
        return None
    was_missed = any(attack.target in who and attack.outcome == "miss" for attack in facts.attacks)
    if verb and was_missed and clause.text.endswith(verb[0]) and clause.rest.startswith(","):
        return None  # In `it escapes, twisting aside`, what it escapes is the blow.
    if who <= facts.dead:
        return "it tells of someone who is dead as getting away"
    if facts.is_fighting:
        return "nobody has escaped: they are still in the fight until a tool takes them out of it"
    return "the party was captured, and did not escape" if facts.was_captured and who <= facts.roster.players else None


def _escape_from_a_creature(clause: Clause) -> re.Match[str] | None:
    verb = clause.asserts(_GETS_CLEAR_OF)
    pursuer = clause.target(verb) if verb else None
    return verb if pursuer and pursuer.kind == "creature" and not clause.roster.foes.isdisjoint(pursuer.ids) else None
