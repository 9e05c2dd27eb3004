"""Events for what players say and ask for at a table that a person runs."""

from dataclasses import dataclass

from typing_extensions import override

from lanthorn.campaign.events.base import CampaignEvent, CampaignRecord
from lanthorn.campaign.state import State
from lanthorn.campaign.table_talk import Intent, RestRequest


@dataclass(frozen=True, slots=True)
class WordsSpoken(CampaignRecord):
    """Someone typed words for the table, or a player pressed an action that is the game master's to allow."""

    type = "words.spoken"
    public = True
    speaker: str
    text: str
    intent: Intent = "do"

    def __str__(self) -> str:
        verb = {"do": "", "say": " says", "ask": " asks"}[self.intent]
        return f"{self.speaker}{verb}: “{self.text}”"


@dataclass(frozen=True, slots=True)
class RestRequested(RestRequest, CampaignEvent):
    """A player asked the game master for a rest."""

    type = "rest.requested"
    public = True

    def __str__(self) -> str:
        count = sum(self.hit_dice.values())
        spending = f", to spend {count} Hit {'Die' if count == 1 else 'Dice'}" if count else ""
        return f"{self.speaker} asks for a {self.length} rest{spending}."

    @override
    def apply(self, state: State, sequence: int) -> State:
        others = (it for it in state.game.rest_requests if it.speaker != self.speaker)
        return state.with_game(rest_requests=(*others, RestRequest(self.speaker, self.length, self.hit_dice)))


@dataclass(frozen=True, slots=True)
class RestDeclined(CampaignEvent):
    """The game master turned down the rests that had been asked for."""

    type = "rest.declined"
    public = True

    def __str__(self) -> str:
        return "The game master says that there is no rest for now."

    @override
    def apply(self, state: State, sequence: int) -> State:
        return state.with_game(rest_requests=())
