"""Gaining temporary hit points. `damage.py` spends them."""

from lanthorn.rules.dice import Roll
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import EffectEnded, TemporaryHitPointsGained


def grant_temporary_hit_points(resolution: Resolution, target: str, amount: int, rolled: Roll | None = None) -> bool:
    """Grant temporary hit points, which do not stack: the larger amount stays. Return whether it was this one."""
    # The stored words `bolstering` and `bolsters` mean gaining temporary hit points, and lasting as long as they do.
    if amount <= resolution[target].temp_hp or "bolstering" in resolution[target].sheet.stops:
        return False
    resolution.record(*[EffectEnded(target, active.key) for active in resolution[target].effects if active.bolsters])
    resolution.record(TemporaryHitPointsGained(target, amount, rolled))
    return True
