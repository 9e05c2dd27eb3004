"""What the DM says when no reading of a clause fits."""

import re

from lanthorn.dm.guided.npc_dialogue import reply_to_unforeseen
from lanthorn.dm.guided.questions import answer_unforeseen, tell_ways
from lanthorn.dm.guided.readings import ClauseContext, ReadingPlan

_NOT_UNDERSTOOD = "That costs you nothing, and changes nothing yet. If you are after something by it, say what."
_NOT_UNDERSTOOD_IN_FIGHT = "That costs you nothing. Say whom you attack, name a spell, or try a trick."
_CANNOT_TELL = "You cannot tell from here. You could search, ask someone, or ask the dice with /oracle."
_NO_ACTIONS = (
    "There is no action to take here. You can run the story yourself with /scene, /check, /oracle and /clock, "
    "or a model in freeform mode can run it for you."
)
_MAY_BE_TALK = 0.04


def say_not_understood(at: ClauseContext) -> ReadingPlan:
    """Let a person or the DM say that they cannot help, and spend nothing."""
    kind, purpose = at.clause.kind, max(at.purposes, key=at.purposes.__getitem__)
    if at.turn.intent != "ask" and (purpose == "talk" or kind in ("speech", "reported")):
        return reply_to_unforeseen(at)
    if "question" in (kind, purpose):
        answer = answer_unforeseen(at)
        may_be_talk = at.turn.intent != "ask" and at.listener_id and at.purposes["talk"] > _MAY_BE_TALK
        return reply_to_unforeseen(at) if may_be_talk and not answer else ReadingPlan(remark=answer or _CANNOT_TELL)
    if at.table.waiting:
        return ReadingPlan(remark=f"First there is this to settle. {at.table.waiting.question.text}")
    if at.find_offers("carry-on:"):
        return ReadingPlan(remark="First choose who carries on, or undo the death.")
    if at.table.encounter:
        return ReadingPlan(remark=_NOT_UNDERSTOOD_IN_FIGHT)
    if kind == "deed" and not any(offer.listed for offer in at.offers):
        return ReadingPlan(remark=_NO_ACTIONS)
    is_going = kind == "deed" and at.state.place and re.match(r"(?:go|head|walk) ", at.clause.text)
    return ReadingPlan(remark=tell_ways(at) if is_going else _NOT_UNDERSTOOD)
