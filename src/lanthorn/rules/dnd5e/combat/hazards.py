"""Traps, falls, improvised blows and healing that the game master gives as dice."""

from dataclasses import replace

from lanthorn.rules.dnd5e.combat.checks_and_saves import make_check
from lanthorn.rules.dnd5e.combat.damage import deal_damage
from lanthorn.rules.dnd5e.combat.gm_corrections import require_living, set_condition
from lanthorn.rules.dnd5e.combat.healing import heal
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import Wound
from lanthorn.rules.dnd5e.state.moves import Check, Hazard, RolledHeal, SetCondition


def resolve_hazard(resolution: Resolution, move: Hazard) -> None:
    """Resolve a trap or other hazard. Everyone saves first, and the damage is then rolled once for all."""
    targets = list(dict.fromkeys(require_living(resolution.table, name).id for name in move.targets))
    saved = [target for target in targets if _saves(resolution, move, target)]
    halves_taken = {target: _halves_taken(resolution, move, target, has_saved=target in saved) for target in targets}
    if move.dice and any(halves_taken.values()):
        rolled = resolution.roll_for_nobody(move.dice)
        amount = max(0, rolled.total)
        whole = Wound(type=move.type, rolled=amount, amount=amount, roll=rolled, reason=move.reason)
        half = replace(whole, amount=amount // 2, defenses=("halved",))
        for target in (target for target in targets if halves_taken[target]):
            deal_damage(resolution, target, [half if halves_taken[target] == 1 else whole], frozenset())
    for target in targets:
        if move.condition and target not in saved and resolution[target].status != "dead":
            set_condition(resolution, SetCondition(target, move.condition, present=True, rounds=move.rounds))


def resolve_rolled_heal(resolution: Resolution, move: RolledHeal) -> None:
    """Roll once, and heal each target by that much."""
    targets = dict.fromkeys(require_living(resolution.table, name).id for name in move.targets)
    rolled = resolution.roll_for_nobody(move.dice)
    for target in targets:
        heal(resolution, target, max(0, rolled.total), rolled)


def _saves(resolution: Resolution, move: Hazard, target: str) -> bool:
    if move.save is None:
        return False
    threats = (move.type, move.condition, "poison" if move.condition == "poisoned" else None)
    check = Check(actor=target, kind="save", ability=move.save, dc=move.dc, against=tuple(filter(None, threats)))
    return bool(make_check(resolution, check, cause=move.reason).success)


def _halves_taken(resolution: Resolution, move: Hazard, target: str, *, has_saved: bool) -> int:
    """Return how many halves of the damage are taken. A save for half removes one, and so does Evasion."""
    if not move.half_on_save:
        return 0 if has_saved else 2
    return 2 - has_saved - (move.save == "dex" and "evasion" in resolution[target].sheet.allows)
