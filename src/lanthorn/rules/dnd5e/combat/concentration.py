"""The Constitution save that keeps concentration after damage. `core/conditions.py` ends the spell."""

from lanthorn.rules.dnd5e.combat.checks_and_saves import make_check
from lanthorn.rules.dnd5e.core.conditions import end_effect
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.state.moves import Check


def check_concentration(resolution: Resolution, target: str, amount: int) -> None:
    """Roll the save of a creature that took damage while concentrating, and end its spell if it fails."""
    if resolution[target].effects and (hold := resolution[target].concentration):
        check = Check(actor=target, kind="save", ability="con", dc=max(10, amount // 2), against=("concentration",))
        if not make_check(resolution, check, cause=f"concentration on {hold.name}").success:
            end_effect(resolution, target, hold)
