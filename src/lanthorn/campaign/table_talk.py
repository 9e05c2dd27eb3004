"""Events for players' chat and rest requests when a human GM runs the game. No model or rule acts on them."""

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
