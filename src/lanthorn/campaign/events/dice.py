"""Events for the campaign's dice, and for rolls and checks outside the 5e engine."""

from dataclasses import dataclass

from typing_extensions import override

from lanthorn.campaign.events.base import CampaignEvent, CampaignRecord
from lanthorn.campaign.state import State
from lanthorn.rules.dice import Roll
from lanthorn.rules.systems.checks import ResolvedCheck


@dataclass(frozen=True, slots=True)
class DiceDrawn(CampaignEvent):
    """The campaign's dice from number `first` on were drawn, each as its number of sides and the face shown."""

    type = "dice.drawn"
    first: int
    dice: tuple[tuple[int, int], ...]

    @override
    def apply(self, state: State, sequence: int) -> State:
        return state.with_game(dice_drawn=self.first + len(self.dice))


@dataclass(frozen=True, slots=True)
class DiceRolled(CampaignRecord):
    """Someone rolled dice that no rule called for. `typed` says that its faces were typed in."""

    type = "dice.rolled"
    roll: Roll
    roller: str | None = None
    typed: bool = False
    secret: bool = False

    @override
    def is_public(self, after: State) -> bool:
        return not self.secret


@dataclass(frozen=True, slots=True)
class CheckResolved(CampaignRecord):
    """A check asked for by itself, or a question for the oracle. `typed` says that its faces were typed in."""

    type = "check.resolved"
    label: str
    actor: str | None
    actor_name: str | None
    result: ResolvedCheck
    typed: bool
    is_oracle: bool = False
    secret: bool = False

    def __str__(self) -> str:
        result, outcome = self.result, (self.result.outcome or "").replace("_", " ")
        if self.is_oracle:
            return f"{self.label} The oracle says {outcome.replace(' ', ', ')}{'…' if ' ' in outcome else '.'}"
        against = "" if result.target is None else f" against {result.target}"
        who = f"{self.actor_name}, " if self.actor_name else ""
        return f"{who}{self.label}: {result.total}{against}{outcome and ', '}{outcome}."

    @override
    def is_public(self, after: State) -> bool:
        return not self.secret and all(it.veil == "none" for it in after.game.table.those_of(self.actor))
