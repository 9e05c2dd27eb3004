"""The kinds of chat and the rest requests that players send to a human GM. No model or rule acts on them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Intent = Literal["do", "say", "ask"]
"""How typed text is meant: as an action, as the hero's speech, or as a question that changes nothing."""
THE_GM = "The game master"


@dataclass(frozen=True, slots=True)
class RestRequest:
    """A player asked for a rest, with the Hit Dice that they would spend, by hero."""

    speaker: str
    length: Literal["short", "long"]
    hit_dice: Mapping[str, int]
