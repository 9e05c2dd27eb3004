"""Confidence thresholds for a reading of typed input: clear enough to act on, worth a button, or neither."""

import re
from typing import NamedTuple

from lanthorn.commands.offers import Offer
from lanthorn.dm.guided.phrases import verb_stems
from lanthorn.dm.guided.ranking import Ranked
from lanthorn.dm.guided.readings import DOING, ClauseContext
from lanthorn.text import words_in

# The least chances at which an action gets a button, gets one beside a reply, is asked about, is likely, and is clear.
OFFERED, OFFERED_BESIDE_A_REPLY, POSSIBLE, LIKELY, CLEAR = 0.08, 0.2, 0.4, 0.5, 0.7
# How alike the words must be to one of an action's examples, where no verb or name speaks for it.
FAINT, ALIKE, _VERY_ALIKE, _ALL_BUT_THE_SAME = 0.3, 0.45, 0.6, 0.75
_SURE, _VERY_SURE = 0.9, 0.98
_TERSE = 4
_NAMES_IT = ("verb", "named", "skill named", "certain")
FLAVOUR_ROLES = ("gesture", "remark", "chatter", "none")


class RankedClause(NamedTuple):
    """A clause in its context, with the likeliest of its readings, and all of them in order."""

    at: ClauseContext
    best: Ranked
    ranked: list[Ranked]


def _wants_to_act(step: RankedClause) -> float:
    """Give the chance that the line as a whole is meant to do something."""
    return step.at.purposes["action"] + step.at.purposes["attempt"]


def is_an_unknown_deed(step: RankedClause, least: float) -> bool:
    """Say whether the line has a chance over `least` of meaning a deed, though no reading of it is good."""
    role, is_known = step.best.reading.role, step.best.evidence.get("verb") and step.best.likeness > ALIKE
    return _wants_to_act(step) > least and (role in DOING or (role in FLAVOUR_ROLES and not is_known))


def is_fit_reply(step: RankedClause, ranked: Ranked) -> bool:
    """Whether a reply suits the clause. A stock remark must resemble it, and no answer replaces a long shot."""
    role, has_its_verb = ranked.reading.role, ranked.evidence.get("verb") or ranked.evidence.get("spoken verb")
    if role == "rule" and ranked is step.best:
        has_a_sign = any(map(ranked.evidence.get, ("no place", "rule named", "asks for a rule")))
        return has_a_sign or step.at.purposes["rules"] > LIKELY
    if role in FLAVOUR_ROLES and step.at.table.waiting:
        return role == "none"
    if role == "chatter":
        return step.at.purposes["chatter"] > OFFERED_BESIDE_A_REPLY or ranked.likeness > _VERY_ALIKE
    if role == "remark":
        return bool(has_its_verb) or ranked.likeness > _VERY_ALIKE
    return role in FLAVOUR_ROLES or (ranked is step.best and role not in DOING)


def is_a_long_shot(step: RankedClause) -> bool:
    """Say whether an action is the likeliest reading only for want of a better one."""
    supports = (*_NAMES_IT, "mentioned", "later verb", "weapon named", "item named")
    has_support = any(map(step.best.evidence.get, supports)) and not _is_vague(step.best)
    if _wants_to_act(step) > CLEAR and step.best.chance > POSSIBLE:
        return False
    if step.best.reading.role == "topic" and step.at.turn.input.endswith("?") and step.best.likeness > FAINT:
        return False  # A shrug, and then an offer to ask that very thing, would read absurdly.
    if step.at.purposes["chatter"] + step.at.purposes["gesture"] > CLEAR and step.best.likeness < _ALL_BUT_THE_SAME:
        return not step.best.evidence.get("named")
    is_faint = step.best.chance < POSSIBLE or step.best.likeness < ALIKE
    is_a_comment = step.at.clause.kind == "comment" and step.best.likeness < _ALL_BUT_THE_SAME
    return is_a_comment or (is_faint and not has_support)


def _is_vague(ranked: Ranked) -> bool:
    """Say whether a clause shares only its verb with an action. Going to the moon is not taking the only exit."""
    lacks_the_thing = ranked.reading.phrases.words and ranked.evidence[f"{ranked.reading.role} lacks the thing"]
    is_named = ranked.evidence.get("mentioned") or ranked.evidence.get("foe named")
    return bool(lacks_the_thing and not is_named and ranked.likeness < _ALL_BUT_THE_SAME)


def is_clear(step: RankedClause) -> bool:
    """Whether the best reading is clear. Being likeliest is not enough: the words must support it."""
    clause, (reading, evidence, _, chance), alike = step.at.clause, step.best, step.best.likeness
    is_a_set_phrase = any(it.evidence["same words"] for it in step.ranked if it.reading.role == "action")
    if chance < CLEAR or _is_vague(step.best) or (is_a_set_phrase and alike < _VERY_ALIKE):
        return False
    if reading.key == "end-turn" and evidence["same words"]:
        return True
    if clause.kind != "deed" and (clause.kind, reading.role) != ("reported", "topic"):
        return alike > (ALIKE if chance > _VERY_SURE else _VERY_ALIKE) and reading.role != "action"
    if (reading.role == "attempt" and not clause.is_whole) or clause.denied & verb_stems(reading.phrases.verbs):
        return bool(evidence.get("named"))
    if not clause.is_whole and alike < FAINT and not step.at.can_fight:
        return False
    is_armed = evidence.get("weapon named") and (evidence.get("foe named") or len(clause.stems) <= 2)
    is_explained = evidence["all explained"] and (clause.is_whole or alike > _VERY_ALIKE)
    is_implied = (alike > ALIKE and is_explained) or is_armed
    has_another_verb = evidence.get("other verb") or (evidence.get("later verb") and step.at.can_fight)
    return any(map(evidence.get, _NAMES_IT)) or bool(is_implied and not has_another_verb) or _is_beyond_doubt(step)


def _is_beyond_doubt(step: RankedClause) -> bool:
    """Say whether all else agrees so well that no verb need speak for it. Looking at a bridge is not crossing it."""
    at, best = step.at, step.best
    only_looks = at.clause.has_verb("look") and {"search", "examine"}.isdisjoint(best.reading.phrases.verbs.split())
    is_sure = best.chance > _SURE and at.purposes["action"] > _SURE and best.likeness > _VERY_ALIKE
    return is_sure and not only_looks and not at.can_fight and at.clause.is_whole


def may_act(step: RankedClause, offer: Offer) -> bool:
    """Whether a clause may take an offer. Any may ask; speech may raise a topic or threaten; the rest need a deed."""
    turn, clause, reading = step.at.turn, step.at.clause, step.best.reading
    if turn.intent == "ask" or not _is_meant(step, offer):
        return False
    if clause.kind in ("deed", "reported") or (offer.choice and offer.choice.is_question):
        return True
    if offer.id == "end-turn" and clause.kind == "comment":
        return True
    is_a_threat = reading.key == "intimidate" and not step.at.can_fight  # In a fight it would take the action.
    is_talk = is_a_threat or (reading.role == "topic" and offer.kind == "talk")
    is_plain = step.best.likeness > _VERY_ALIKE and clause.denied.isdisjoint(clause.stems)
    return clause.kind == "speech" and is_talk and is_plain and "?" not in turn.input


def _is_meant(step: RankedClause, offer: Offer) -> bool:
    """Whether the line means the offer. A clause may sound like an order while the line only muses or asks."""
    clause, line, wants = step.at.clause, step.at.turn.input.casefold(), _wants_to_act(step)
    if offer.kind == "talk" or step.best.reading.role == "topic" or clause.kind in ("speech", "reported"):
        return wants + step.at.purposes["talk"] > OFFERED_BESIDE_A_REPLY or bool(step.best.evidence["same words"])
    is_one_statement = clause.is_whole and "?" not in line
    if is_one_statement and len(words_in(line)) <= _TERSE:
        return True
    if step.at.purposes["rules"] + step.at.purposes["chatter"] > POSSIBLE:
        return False
    if is_one_statement:
        return wants > OFFERED_BESIDE_A_REPLY
    wants += step.at.purposes["talk"] * (step.best.likeness > _ALL_BUT_THE_SAME)
    is_leading_up = not clause.is_whole and re.match(r"\w+ing ", line) and line.startswith(clause.text)
    return wants > (CLEAR if "?" in line else POSSIBLE) and not is_leading_up
