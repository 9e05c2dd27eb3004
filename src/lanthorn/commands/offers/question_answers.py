"""Offers (buttons) that answer the question for which a move is waiting."""

from collections.abc import Iterator
from functools import partial

from lanthorn.commands.combat.fight_loop import settle_move
from lanthorn.commands.combat.resolve import answer_waiting
from lanthorn.commands.draft import Draft
from lanthorn.commands.offers.offer import Offer
from lanthorn.rules.dnd5e.combat.opportunity_attacks import OPPORTUNITY_ATTACK
from lanthorn.rules.dnd5e.state.engine_state import NO, YES, MoveQuestion
from lanthorn.rules.srd.prose import ordinal


def answer_offers(question: MoveQuestion) -> Iterator[Offer]:
    """Yield an offer for each yes, and one for no. A request for dice has only the offer to roll them."""
    if question.kind == "dice":
        yield answer_offer(NO, "Roll it for me")
    elif question.offer == OPPORTUNITY_ATTACK:
        yield answer_offer(YES, "Make the opportunity attack")
        yield answer_offer(NO, "Let them go")
    else:
        first, *others = [_how(option) for option in question.options] if len(question.options) > 1 else [""]
        yield answer_offer(YES, f"Use {question.name}{first}")
        for option, how in zip(question.options[1:], others, strict=True):
            yield answer_offer(option, f"Use {question.name}{how}")
        yield answer_offer(NO, "Not this time")


def answer_offer(given: str, label: str) -> Offer:
    """Return the offer that gives one answer."""
    return Offer(id=f"answer:{given}", label=label, kind="answer", perform=partial(_reply, given=given))


def _how(option: str) -> str:
    return f" with a {ordinal(int(option))}-level slot" if option.isdigit() else f": {option.replace('-', ' ')}"


def _reply(draft: Draft, given: str) -> None:
    answer_waiting(draft, given)
    settle_move(draft)
