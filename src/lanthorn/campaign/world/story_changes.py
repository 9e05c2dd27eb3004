"""What a batch of story events does to the entries that it touches."""

from collections.abc import Iterable
from dataclasses import dataclass

from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.heroes import GRANTS
from lanthorn.campaign.state import Hidden, State
from lanthorn.campaign.visibility import is_shown
from lanthorn.campaign.world.story import Entry, subject_key


@dataclass(frozen=True, slots=True)
class Change:
    """One entry before and after. None means that it is not there."""

    section: str
    entry_id: str
    before: Entry | None
    after: Entry | None

    def still_fits(self, state: State) -> bool:
        """Whether the entry is as it was before. A grant only adds and subtracts, so it always fits."""
        return self.section == GRANTS or is_same_json(_touched(state, self.section, self.entry_id), self.before)

    def is_secret(self, hidden: Hidden) -> bool:
        """Whether the entry is secret before or after the change, or has become secret since."""
        if self.section == GRANTS:
            return False
        if hidden is not None and subject_key(self.section, self.entry_id) in hidden:
            return True
        return not all(is_shown(self.section, side, hidden) for side in (self.before, self.after) if side)


def changes_between(before: State, after: State, events: Iterable[StoryEvent]) -> list[Change]:
    """A change for each entry that the events touch."""
    touched = dict.fromkeys((event.kind.section, event.entry_id) for event in events)
    return [Change(*key, _touched(before, *key), _touched(after, *key)) for key in touched]


def is_same_json(one: object, other: object) -> bool:
    """Equality as JSON has it. To Python, `true` is 1 and `false` is 0."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(is_same_json(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(is_same_json, one, other))
    return one == other and isinstance(one, bool) == isinstance(other, bool)


def _touched(state: State, section: str, entry_id: str) -> Entry | None:
    """Return the entry that an event would touch. A new scene replaces the old one, whatever their ids."""
    return state.scene or None if section == "scene" else state.entry(section, entry_id)
