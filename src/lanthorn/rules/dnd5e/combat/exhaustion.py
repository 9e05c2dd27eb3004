"""Gaining and losing levels of exhaustion, and dying of the sixth. `content/exhaustion.yaml` has their effects."""

from lanthorn.rules.dnd5e.combat.death_saves import kill_creature
from lanthorn.rules.dnd5e.core.conditions import end_stale_effects
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import ExhaustionChanged

DEADLY_EXHAUSTION = 6


def exhaust(resolution: Resolution, target: str, levels: int) -> None:
    """Add levels of exhaustion, or take them away."""
    creature = resolution[target]
    if levels < 0 or "exhaustion" not in creature.sheet.condition_immunities:
        set_exhaustion(resolution, target, max(0, min(DEADLY_EXHAUSTION, creature.exhaustion + levels)))


def set_exhaustion(resolution: Resolution, target: str, level: int) -> None:
    """Set a creature's level of exhaustion. The sixth level is death."""
    if level != resolution[target].exhaustion:
        resolution.record(ExhaustionChanged(target, level))
        end_stale_effects(resolution)
        check_fatal_state(resolution, target)


def check_fatal_state(resolution: Resolution, target: str) -> None:
    """Kill a creature whose hit point maximum is 0, or who is at the last level of exhaustion."""
    creature = resolution[target]
    if creature.status != "dead" and (creature.exhaustion >= DEADLY_EXHAUSTION or not creature.sheet.max_hp):
        kill_creature(resolution, target)
