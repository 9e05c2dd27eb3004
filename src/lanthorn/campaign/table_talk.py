"""Events for players' chat and rest requests when a human GM runs the game. No model or rule acts on them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal

Intent = Literal["do", "say", "ask"]
"""How typed text is meant: as an action, as the hero's speech, or as a question that changes nothing."""
THE_GM = "The game master"


@dataclass(frozen=True, slots=True)
class WordsSpoken:
    """Someone typed words for the table, or a player pressed an action that is the game master's to allow."""

    type: ClassVar[str] = "words.spoken"
    speaker: str
    text: str
    intent: Intent = "do"

    def __str__(self) -> str:
        verb = {"do": "", "say": " says", "ask": " asks"}[self.intent]
        return f"{self.speaker}{verb}: “{self.text}”"


@dataclass(frozen=True, slots=True)
class RestRequested:
    """A player asked for a rest, with the Hit Dice that they would spend, by hero."""

    type: ClassVar[str] = "rest.requested"
    speaker: str
    length: Literal["short", "long"]
    hit_dice: Mapping[str, int]

    def __str__(self) -> str:
        count = sum(self.hit_dice.values())
        spending = f", to spend {count} Hit {'Die' if count == 1 else 'Dice'}" if count else ""
        return f"{self.speaker} asks for a {self.length} rest{spending}."


@dataclass(frozen=True, slots=True)
class RestDeclined:
    """The game master turned down the rests that had been asked for."""

    type: ClassVar[str] = "rest.declined"

    def __str__(self) -> str:
        return "The game master says that there is no rest for now."


TableTalk = WordsSpoken | RestRequested | RestDeclined
