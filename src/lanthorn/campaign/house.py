"""A campaign's house rules, the story arc and the deck: their events, and their part of the fold."""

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
    """The story so far ended, and this one began if there is one."""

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
    """How this table plays."""

    rules: Mapping[str, HouseRule] = field(default_factory=dict)
    arc: Arc | None = None
    discarded: tuple[str, ...] = ()

    def in_force(self, scene_id: str | None) -> tuple[HouseRule, ...]:
        """Those that apply now. One for a scene or a story that has not begun waits for it."""
        now = {"scene": (scene_id,), "story": self._story_ids}
        return tuple(it for it in self.rules.values() if it.active and it.scope_id in now.get(it.scope, [it.scope_id]))

    def after(self, event: HouseEvent | HouseRuleApplied) -> "House":
        """With that event applied."""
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
        """With the rules of a scene or a story that is over no longer active."""
        over = (it for it in self.rules.values() if it.scope == scope and it.scope_id in scope_ids)
        return replace(self, rules={**self.rules, **{it.id: it.model_copy(update={"active": False}) for it in over}})

    @property
    def _story_ids(self) -> tuple[str | None, ...]:
        """A story has no id until it begins, so a rule that is made ahead of it gives its name."""
        return (self.arc.id, self.arc.name) if self.arc else (None,)
