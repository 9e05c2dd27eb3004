"""Story events: scenes, NPCs, quests and the other facts of any game, whatever its rules."""

from dataclasses import dataclass, replace

from typing_extensions import override

from lanthorn.campaign.events.base import CampaignEvent
from lanthorn.campaign.state import State
from lanthorn.campaign.world.story import STORY_KINDS, Entry, StoryKind, subject_key


@dataclass(frozen=True, slots=True)
class StoryEvent(CampaignEvent):
    """A change to one entry of a section. The scene is a section with room for one."""

    type: str  # type: ignore[misc]  # One class serves every type of story event.
    payload: Entry

    @property
    def kind(self) -> StoryKind:
        """The section, id field and effect of this event's type."""
        return STORY_KINDS[self.type]

    @property
    def entry_id(self) -> str:
        """The id of the entry that this event changes."""
        return str(self.payload[self.kind.id_field])

    def apply_to(self, entry: Entry | None) -> Entry | None:
        """Return the entry with this event applied, or None if the event removes it."""
        if self.kind.effect == "remove":
            return None
        return (entry or {}) | self.payload | ({"status": "resolved"} if self.kind.effect == "resolve" else {})

    @override
    def apply(self, state: State, sequence: int) -> State:
        section, name = self.kind.section, self.about()
        if entry := self.apply_to(state.entry(section, self.entry_id)):
            state = state.with_secrecy(name, is_secret=bool(entry.get("secret")))
        if "secret" in self.payload and name in state.game.dm.secrets:
            state = state.with_game(dm=state.game.dm.without_secret(name))
        if name in state.game.undone_secrets:
            state = state.with_game(undone_secrets=tuple(it for it in state.game.undone_secrets if it != name))
        if section == "scene":
            return _with_scene(state, entry or {})
        filed = state.sections[section].with_entry(self.entry_id, entry, sequence)
        return State(state.scene, {**state.sections, section: filed}, state.secrets, state.game)

    @override
    def about(self) -> str:
        return subject_key(self.kind.section, self.entry_id)

    @override
    def is_public(self, after: State) -> bool:
        return not self.payload.get("secret") and self.about() not in after.secrets


def _with_scene(state: State, scene: Entry) -> State:
    """Set the scene. A new one ends the house rules that were made for the last."""
    game, before, scene_id = state.game, state.scene.get("scene_id"), scene.get("scene_id")
    state = replace(state, scene=scene)
    if scene and game.adventure and str(scene_id) in game.adventure.places:
        state = state.with_game(bookmark=str(scene_id))
    return state.with_house(game.house.end_scope("scene", before)) if game.house.rules and before != scene_id else state
