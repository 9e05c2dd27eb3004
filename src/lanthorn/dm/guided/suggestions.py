"""Putting the likeliest readings to the player, and reading their yes, no or number."""

from collections.abc import Sequence

from lanthorn.commands.offers import Offer
from lanthorn.dm.turn import Turn
from lanthorn.storage.play.turns import TurnRow
from lanthorn.text import words_in

_MOST = 3
_YES = frozenset(words_in("y yes yeah yea yep yup ok okay sure aye ahead do exactly correct"))
_NO = frozenset(words_in("n no nope nah neither none cancel never don t not"))
_POLITE = frozenset(words_in("please thanks it that the one go let s i will am number option of those"))
_ORDINALS = (("1", "first"), ("2", "second"), ("3", "third"))


def suggest(turn: Turn, offers: Sequence[Offer], remark: str = "", guesses: Sequence[Offer] = ()) -> None:
    """Say a remark, and offer up to three actions as buttons: those that it concerns, and then mere guesses."""
    turn.suggested = list({offer.id: offer for offer in (*offers, *guesses)}.values())[:_MOST]
    *others, last = [f"*{offer.label}*" for offer in turn.suggested] or [""]
    labels, which = f"{', '.join(others)}{' or ' * bool(others)}{last}", " for the first" * bool(others)
    if not offers:
        question = f"If you meant {labels}, say yes{which}."
    elif remark:
        question = f"Say yes for {[*others, last][0]}{', or pick another' * bool(others)}."
    else:
        question = f"Do you mean {labels}? Say yes{which}."
    for paragraph in filter(None, (remark, last and question)):
        turn.draft.say(paragraph)


def is_yes(text: str) -> bool:
    """Say whether the text only agrees."""
    words = set(words_in(text))
    return bool(words & _YES) and words <= _YES | _POLITE


def is_no(text: str) -> bool:
    """Say whether the text only declines."""
    words = set(words_in(text))
    return bool(words & _NO) and words <= _NO | _POLITE | {"do", "wait", "mind"}


def find_chosen(text: str, past: TurnRow) -> str | None:
    """Give the id of the suggestion that the text takes: by a yes, its number, its label, or by attacking again."""
    words = words_in(text)
    number = "" if "one second" in text else " ".join(word for word in words if word not in _POLITE | _YES)
    for ordinals, action in zip(_ORDINALS, (it for it in past.actions if it.suggested), strict=False):
        is_agreed = is_yes(text) or (action.kind == "attack" and words == words_in(past.input) and len(words) <= 2)
        if is_agreed or number in ordinals or words == words_in(action.label):
            return action.id
    return None
