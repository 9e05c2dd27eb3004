"""Events that change the house rules, the story arc and the deck of cards."""

from dataclasses import dataclass, replace

from typing_extensions import override

from lanthorn.campaign.events.base import CampaignEvent
from lanthorn.campaign.state import State
from lanthorn.campaign.systems.house_rules import Arc
from lanthorn.rules.systems.house_rules import HouseRule


@dataclass(frozen=True, slots=True)
class HouseRuleSaved(CampaignEvent):
    """A house rule was made or changed, and now reads like this."""

    type = "rule_override.saved"
    public = True
    rule: HouseRule

    @override
    def apply(self, state: State, sequence: int) -> State:
        return state.with_house(state.game.house.with_rule(self.rule))


@dataclass(frozen=True, slots=True)
class HouseRuleRemoved(CampaignEvent):
    """A house rule was deleted."""

    type = "rule_override.removed"
    public = True
    id: str

    @override
    def apply(self, state: State, sequence: int) -> State:
        rules = {key: rule for key, rule in state.game.house.rules.items() if key != self.id}
        return state.with_house(replace(state.game.house, rules=rules))


@dataclass(frozen=True, slots=True)
class ArcChanged(CampaignEvent):
    """The current story arc ended, and `arc` began if there is one."""

    type = "story.changed"
    public = True
    arc: Arc | None

    @override
    def apply(self, state: State, sequence: int) -> State:
        return state.with_house(replace(state.game.house.end_scope("story", *state.game.house.story_ids), arc=self.arc))


@dataclass(frozen=True, slots=True)
class SceneRulesEnded(CampaignEvent):
    """The house rules that were made for this scene ended, though no other scene began."""

    type = "rule_override.scene_ended"
    public = True
    scene_id: str | None

    @override
    def apply(self, state: State, sequence: int) -> State:
        return state.with_house(state.game.house.end_scope("scene", self.scene_id))


@dataclass(frozen=True, slots=True)
class CardsDrawn(CampaignEvent):
    """Cards left the deck, which was first shuffled again if it had run out."""

    type = "cards.drawn"
    public = True
    cards: tuple[str, ...]
    reshuffled: bool

    @override
    def apply(self, state: State, sequence: int) -> State:
        discarded = () if self.reshuffled else state.game.house.discarded
        return state.with_house(replace(state.game.house, discarded=(*discarded, *self.cards)))
