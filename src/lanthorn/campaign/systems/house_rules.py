"""A campaign's house rules, its story arc and its deck of cards, as the state keeps them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from lanthorn.rules.systems.house_rules import HouseRule, Scope


@dataclass(frozen=True, slots=True)
class Arc:
    """A named run of sessions."""

    id: str
    name: str


@dataclass(frozen=True, slots=True)
class House:
    """The campaign's house rules, current story arc and discarded cards."""

    rules: Mapping[str, HouseRule] = field(default_factory=dict)
    arc: Arc | None = None
    discarded: tuple[str, ...] = ()

    def in_force(self, scene_id: str | None) -> tuple[HouseRule, ...]:
        """Return the house rules that apply now. One for a scene or story that has not begun waits for it."""
        now = {"scene": (scene_id,), "story": self.story_ids}
        return tuple(it for it in self.rules.values() if it.active and it.scope_id in now.get(it.scope, [it.scope_id]))

    def with_rule(self, rule: HouseRule) -> "House":
        """Return these house rules with one added or replaced."""
        return replace(self, rules={**self.rules, rule.id: rule})

    def end_scope(self, scope: Scope, *scope_ids: str | None) -> "House":
        """Return a copy in which the house rules of a finished scene or story are inactive."""
        over = (it for it in self.rules.values() if it.scope == scope and it.scope_id in scope_ids)
        return replace(self, rules={**self.rules, **{it.id: it.model_copy(update={"active": False}) for it in over}})

    @property
    def story_ids(self) -> tuple[str | None, ...]:
        """A story has no id until it begins, so a rule that is made ahead of it gives its name."""
        return (self.arc.id, self.arc.name) if self.arc else (None,)
