"""A campaign's house rules, story arc and card deck: their events, and their part of the fold."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from lanthorn.rules.dnd5e.events import HouseRuleApplied
from lanthorn.rules.systems.house_rules import HouseRule, Scope


@dataclass(frozen=True, slots=True)
class Arc:
    """A named run of sessions."""

    id: str
    name: str


@dataclass(frozen=True, slots=True)
class HouseRuleSaved:
    """A house rule was made or changed, and now reads like this."""

    type: ClassVar[str] = "rule_override.saved"
    rule: HouseRule


@dataclass(frozen=True, slots=True)
class HouseRuleRemoved:
    """A house rule was deleted."""

    type: ClassVar[str] = "rule_override.removed"
    id: str


@dataclass(frozen=True, slots=True)
class ArcChanged:
    """The current story arc ended, and `arc` began if there is one."""

    type: ClassVar[str] = "story.changed"
    arc: Arc | None


@dataclass(frozen=True, slots=True)
class SceneRulesEnded:
    """The house rules that were made for this scene ended, though no other scene began."""

    type: ClassVar[str] = "rule_override.scene_ended"
    scene_id: str | None


@dataclass(frozen=True, slots=True)
class CardsDrawn:
    """Cards left the deck, which was first shuffled again if it had run out."""

    type: ClassVar[str] = "cards.drawn"
    cards: tuple[str, ...]
    reshuffled: bool


HouseEvent = HouseRuleSaved | HouseRuleRemoved | ArcChanged | SceneRulesEnded | CardsDrawn


@dataclass(frozen=True, slots=True)
class House:
    """The campaign's house rules, current story arc and discarded cards."""

    rules: Mapping[str, HouseRule] = field(default_factory=dict)
    arc: Arc | None = None
    discarded: tuple[str, ...] = ()

    def in_force(self, scene_id: str | None) -> tuple[HouseRule, ...]:
        """Return the house rules that apply now. One for a scene or story that has not begun waits for it."""
        now = {"scene": (scene_id,), "story": self._story_ids}
        return tuple(it for it in self.rules.values() if it.active and it.scope_id in now.get(it.scope, [it.scope_id]))

    def after(self, event: HouseEvent | HouseRuleApplied) -> "House":
        """Return a copy with an event applied."""
        match event:
            case HouseRuleSaved():
                return replace(self, rules={**self.rules, event.rule.id: event.rule})
            case HouseRuleRemoved():
                return replace(self, rules={key: rule for key, rule in self.rules.items() if key != event.id})
            case ArcChanged():
                return replace(self.ended("story", *self._story_ids), arc=event.arc)
            case SceneRulesEnded():
                return self.ended("scene", event.scene_id)
            case CardsDrawn():
                return replace(self, discarded=(*(() if event.reshuffled else self.discarded), *event.cards))
            case HouseRuleApplied():
                return replace(self, rules={**self.rules, event.id: self.rules[event.id].used()})

    def ended(self, scope: Scope, *scope_ids: str | None) -> "House":
        """Return a copy in which the house rules of a finished scene or story are inactive."""
        over = (it for it in self.rules.values() if it.scope == scope and it.scope_id in scope_ids)
        return replace(self, rules={**self.rules, **{it.id: it.model_copy(update={"active": False}) for it in over}})

    @property
    def _story_ids(self) -> tuple[str | None, ...]:
        """A story has no id until it begins, so a rule that is made ahead of it gives its name."""
        return (self.arc.id, self.arc.name) if self.arc else (None,)
