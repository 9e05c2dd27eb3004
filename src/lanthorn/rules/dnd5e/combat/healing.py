"""Healing: regaining hit points, and waking a creature that was at 0."""

from lanthorn.rules.dice import Roll
from lanthorn.rules.dnd5e.combat.death_saves import wake
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import Healed
from lanthorn.rules.dnd5e.sheets import Parts


def heal(resolution: Resolution, target: str, amount: int, rolled: Roll | None = None, modifiers: Parts = ()) -> None:
    """Restore hit points, up to the maximum. Any healing wakes a creature that is down."""
    before = resolution[target]
    regained = 0 if "healing" in before.sheet.stops else max(0, min(amount, before.sheet.max_hp - before.hp))
    resolution.record(Healed(target=target, amount=regained, hp=before.hp + regained, roll=rolled, modifiers=modifiers))
    if regained and before.status != "up":
        wake(resolution, target)
