"""Events that say where an NPC is, and keep its creature while it is out of play."""

from dataclasses import dataclass, replace

from typing_extensions import override

from lanthorn.campaign.events.base import CampaignEvent
from lanthorn.campaign.state import State
from lanthorn.rules.dnd5e.events.stored_creature import CreatureInPayload


@dataclass(frozen=True, slots=True)
class NpcPlaced(CampaignEvent):
    """An NPC is now in this scene, or elsewhere if it is None. One `with_party` goes where the party does."""

    type = "npc.placed"
    npc_id: str
    scene_id: str | None
    with_party: bool = False
    is_apart: bool = False

    @override
    def apply(self, state: State, sequence: int) -> State:
        npcs = state.game.npcs
        scenes = {key: scene_id for key, scene_id in npcs.scenes.items() if key != self.npc_id}
        others = tuple(key for key in npcs.with_party if key != self.npc_id)
        apart = tuple(key for key in npcs.apart if key != self.npc_id)
        npcs = replace(
            npcs,
            apart=(*apart, self.npc_id) if self.is_apart else apart,
            scenes=scenes if self.scene_id is None else {**scenes, self.npc_id: self.scene_id},
            with_party=(*others, self.npc_id) if self.with_party else others,
        )
        return state.with_game(npcs=npcs)


@dataclass(frozen=True, slots=True)
class NpcCreatureSaved(CampaignEvent):
    """An NPC was given a stat block, or left the engine's state as this creature."""

    type = "npc.creature_saved"
    creature: CreatureInPayload
    clock: int

    @override
    def apply(self, state: State, sequence: int) -> State:
        npcs, npc_id = state.game.npcs, self.creature.id
        creatures, saved_at = {**npcs.creatures, npc_id: self.creature}, {**npcs.saved_at, npc_id: self.clock}
        return state.with_game(npcs=replace(npcs, creatures=creatures, saved_at=saved_at))
