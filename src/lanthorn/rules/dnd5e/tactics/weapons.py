"""Choosing whom to attack, and with what."""

from collections.abc import Iterator
from functools import lru_cache

from lanthorn.rules.dnd5e.core.action_economy import continues_attack_action, has_action
from lanthorn.rules.dnd5e.core.weapons import can_wield, longest_range
from lanthorn.rules.dnd5e.sheets import Attack, Sheet
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import FEET, distance
from lanthorn.rules.dnd5e.state.moves import Strike, TurnMove, Walk
from lanthorn.rules.dnd5e.tactics.positioning import step_toward, step_within
from lanthorn.rules.dnd5e.tactics.scoring import expected_damage


def best_attacks(actor: Creature, foe: Creature) -> list[Attack]:
    """Rank attacks: those that suit the distance first, then those in a Multiattack, then the most damaging."""
    return _rank(actor.sheet, foe.sheet, distance(actor, foe) <= FEET)


def score_attacking(table: EngineState, actor: Creature, foes: list[Creature]) -> float:
    """What a whole Attack action or Multiattack is likely to deal to the best foe that it could reach this turn."""
    sheet, found = actor.sheet, 0.0
    for foe in foes:
        feet = distance(actor, foe) - max(0, sheet.pace - table.fight.turn.feet_moved)
        hits = {key: expected_damage(it, foe.sheet) for key, it in sheet.attacks.items() if longest_range(it) >= feet}
        routines = (sum(hits.get(each, 0) for each in routine) for routine in sheet.base.multiattack)
        found = max(found, max(hits.values(), default=0) * sheet.attacks_per_action, *routines)
    return found


def can_hurt(actor: Creature, foe: Creature) -> bool:
    """Whether any of a creature's attacks could damage this foe."""
    return any(can_wield(actor, it) for it in _rank(actor.sheet, foe.sheet, False) if expected_damage(it, foe.sheet))


def attacks_left(table: EngineState, actor: Creature) -> list[Attack]:
    """Return the attacks that the Attack action, or something that stands in for it, still has room for."""
    turn, attacks = table.fight.turn, actor.sheet.attacks.values()
    if has_action(turn) or ("hasted-action" in actor.sheet.allows and "hasted" not in turn.marks):
        going_on = [attack for attack in attacks if turn.attacks and continues_attack_action(turn, actor, attack.id)]
        return going_on or list(attacks)
    return [attack for attack in attacks if continues_attack_action(turn, actor, attack.id)]


def attack_moves(table: EngineState, actor: Creature, foes: list[Creature], left: list[Attack]) -> Iterator[TurnMove]:
    """Close in for its best attack if that is a melee one, and otherwise strike from where it stands."""
    best = next((it for it in _rank(actor.sheet, foes[0].sheet, False) if it in left and can_wield(actor, it)), None)
    is_short = best is not None and best.reach is not None and distance(actor, foes[0]) > best.reach
    if best and is_short:
        # Too far to close, it still comes on, and throws what it has from wherever that takes it.
        square = step_within(table, actor, foes[0], best.reach or 0) or step_toward(table, actor, foes[0], FEET)
        yield from [Walk(actor.id, square)] if square and expected_damage(best, foes[0].sheet) else ()
    for foe in foes:
        feet = distance(actor, foe)
        useful = [it for it in best_attacks(actor, foe) if longest_range(it) >= feet and expected_damage(it, foe.sheet)]
        yield from (Strike(actor.id, attack.id, foe.id) for attack in useful if attack in left)
        if table.fight.turn.attacks and not table.fight.turn.bonus_action:
            yield from (Strike(actor.id, it.id, foe.id, off_hand=True) for it in useful if "light" in it.tags)


@lru_cache(maxsize=4096)
def _rank(sheet: Sheet, foe: Sheet, is_close: bool) -> list[Attack]:
    def merit(attack: Attack) -> tuple[bool, bool, bool, float]:
        dealt, is_in_a_routine = expected_damage(attack, foe), any(attack.id in it for it in sheet.base.multiattack)
        return dealt > 0, attack.reach is not None or not is_close, is_in_a_routine, dealt

    return sorted(sheet.attacks.values(), key=merit, reverse=True)
