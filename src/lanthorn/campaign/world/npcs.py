"""Where the story's NPCs are, and their stat blocks and wounds while they are out of play."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lanthorn.rules.dnd5e.core.durations import ROUNDS_IN
from lanthorn.rules.dnd5e.rests import HOURS_TO_WAKE
from lanthorn.rules.dnd5e.state.active_effects import ActiveEffect
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState

DAYS_TO_RECOVER = 7
_FROM_FALLING = ("unconscious", "prone")


@dataclass(frozen=True, slots=True, kw_only=True)
class Npcs:
    """What is kept about NPCs besides their story entries, by their ids."""

    scenes: Mapping[str, str] = field(default_factory=dict)
    """The id of the scene that each is in. It is empty for one who was met before any scene was set."""
    with_party: tuple[str, ...] = ()
    apart: tuple[str, ...] = ()
    """The allies who are away from the party for now, and rejoin it when they are next in its scene."""
    creatures: Mapping[str, Creature] = field(default_factory=dict)
    """Each NPC's creature, as it was when it last left the engine's state."""
    saved_at: Mapping[str, int] = field(default_factory=dict)
    """The engine's clock when each was saved."""

    @property
    def allies(self) -> tuple[str, ...]:
        """The ids of those who belong to the party, whether they are with it or apart from it."""
        return (*self.with_party, *self.apart)

    def creature(self, npc_id: str, table: EngineState) -> Creature | None:
        """Return an NPC's creature, if it has a stat block, allowing for the time that it spent out of play."""
        if npc_id in table.creatures:
            return table.creatures[npc_id]
        if (saved := self.creatures.get(npc_id)) is None:
            return None
        away, effects = table.clock - self.saved_at[npc_id], [it for it in saved.effects if _still_lasts(it, table)]
        if saved.status == "stable" and away >= HOURS_TO_WAKE * ROUNDS_IN["hour"]:
            saved, effects = saved.replace(status="up", hp=1), [it for it in effects if it.id not in _FROM_FALLING]
        saved = saved.replace(effects=tuple(effects))
        has_recovered = saved.status == "up" and away >= DAYS_TO_RECOVER * ROUNDS_IN["day"]
        return saved.replace(hp=saved.sheet.max_hp, spent={}) if has_recovered else saved


def _still_lasts(active: ActiveEffect, table: EngineState) -> bool:
    if active.concentration or (active.expires and active.expires.round <= table.clock):
        return False
    source = table.creatures.get(active.source or "")
    hold = source.concentration if source else None
    return not active.sustained or (hold is not None and hold.key < active.key)
