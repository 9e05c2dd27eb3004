"""Traps, falls, improvised blows and healing that the game master gives as dice."""

from dataclasses import replace

from lanthorn.rules.dnd5e.checks import make_check
from lanthorn.rules.dnd5e.damage import deal_damage
from lanthorn.rules.dnd5e.events import Wound
from lanthorn.rules.dnd5e.healing import heal
from lanthorn.rules.dnd5e.moves import Check, Hazard, RolledHeal, SetCondition
from lanthorn.rules.dnd5e.play import Play
from lanthorn.rules.dnd5e.rulings import living, set_condition


def resolve_hazard(play: Play, move: Hazard) -> None:
    """Everyone saves first, and the damage is then rolled once for all of them."""
    targets = list(dict.fromkeys(living(play.table, name).id for name in move.targets))
    saved = [target for target in targets if _saves(play, move, target)]
    halves_taken = {target: _halves_taken(play, move, target, has_saved=target in saved) for target in targets}
    if move.dice and any(halves_taken.values()):
        rolled = play.roll_for_nobody(move.dice)
        amount = max(0, rolled.total)
        whole = Wound(type=move.type, rolled=amount, amount=amount, roll=rolled, reason=move.reason)
        half = replace(whole, amount=amount // 2, defenses=("halved",))
        for target in (target for target in targets if halves_taken[target]):
            deal_damage(play, target, [half if halves_taken[target] == 1 else whole], frozenset())
    for target in targets:
        if move.condition and target not in saved and play[target].status != "dead":
            set_condition(play, SetCondition(target, move.condition, present=True, rounds=move.rounds))


def resolve_rolled_heal(play: Play, move: RolledHeal) -> None:
    """Roll once, and heal each target by that much."""
    targets = dict.fromkeys(living(play.table, name).id for name in move.targets)
    rolled = play.roll_for_nobody(move.dice)
    for target in targets:
        heal(play, target, max(0, rolled.total), rolled)


def _saves(play: Play, move: Hazard, target: str) -> bool:
    if move.save is None:
        return False
    threats = (move.type, move.condition, "poison" if move.condition == "poisoned" else None)
    check = Check(actor=target, kind="save", ability=move.save, dc=move.dc, against=tuple(filter(None, threats)))
    return bool(make_check(play, check, cause=move.reason).success)


def _halves_taken(play: Play, move: Hazard, target: str, *, has_saved: bool) -> int:
    """A save for half takes one half off, and so does Evasion."""
    if not move.half_on_save:
        return 0 if has_saved else 2
    return 2 - has_saved - (move.save == "dex" and "evasion" in play[target].sheet.allows)
