"""Rebases damage, healing and rests onto a creature whose wounds an undo has changed."""

from collections.abc import Sequence
from dataclasses import replace

from lanthorn.campaign.events.base import Event
from lanthorn.campaign.undo.merge import CannotStayError
from lanthorn.rules.dnd5e.events import DamageTaken, EngineEvent, Healed, PoolChanged, Rested
from lanthorn.rules.dnd5e.sheets.usable_powers import HIT_DICE
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState


def dependency_error(creature: Creature) -> CannotStayError:
    """Make the error for a change that rests on what the undone turns did to a creature."""
    return CannotStayError(f"It builds on something that happened to {creature.name}, which is being taken back.")


def rebase_health(
    event: DamageTaken | Healed | PoolChanged | Rested, change: Sequence[Event], before: EngineState, table: EngineState
) -> EngineEvent | None:
    """Give an event about hit points, slots or uses as it should be logged now, or None if it has nothing to do."""
    key = event.target if isinstance(event, DamageTaken | Healed) else event.actor
    was, now = before.creatures[key], table.creatures[key]
    rest = next((it.length for it in change if isinstance(it, Rested) and it.actor == key), None)
    match event:
        case DamageTaken():
            return _rebase_damage(event, was, now)
        case Healed():
            return _rebase_healing(event, was, now, is_a_long_rest=rest == "long")
        case PoolChanged():
            is_refilled = rest and not event.spent and event.pool != HIT_DICE
            if not is_refilled and was.spent.get(event.pool) != now.spent.get(event.pool):
                raise dependency_error(now)
        case Rested():
            _require_as_rested(event, was, now)
    return event


def _rebase_damage(event: DamageTaken, was: Creature, now: Creature) -> DamageTaken:
    """Take as many hit points as before, unless the blow would have had another effect."""
    defends_alike = all(
        was.sheet.defenses.get(it.type) == now.sheet.defenses.get(it.type) for it in event.wounds if it.type
    )
    owes_a_save = now.concentration and not was.concentration
    if owes_a_save or not defends_alike or (was.temp_hp, was.status) != (now.temp_hp, now.status):
        raise dependency_error(now)
    hp = event.hp + now.hp - was.hp
    if hp != event.hp and min(hp, event.hp) <= 0:
        raise dependency_error(now)
    return replace(event, hp=hp)


def _rebase_healing(event: Healed, was: Creature, now: Creature, *, is_a_long_rest: bool) -> Healed | None:
    """Restore as many hit points as before, up to the maximum. The full amount of capped healing is unknown."""
    missing = now.sheet.max_hp - now.hp
    may_have_been_more = event.hp == was.sheet.max_hp and missing > event.amount
    if was.status != now.status or (may_have_been_more and not is_a_long_rest):
        raise dependency_error(now)
    amount = missing if is_a_long_rest and event.amount else min(event.amount, missing)
    return replace(event, amount=amount, hp=now.hp + amount) if amount or not is_a_long_rest else None


def _require_as_rested(event: Rested, was: Creature, now: Creature) -> None:
    """Refuse a rest that had nothing to restore then, and so would leave the creature unrested now."""
    behind = [now.sheet.pools.get(pool) for pool, spent in now.spent.items() if spent > was.spent.get(pool, 0)]
    if event.length == "short":
        is_rested = all(pool is None or pool.recharge in ("long", "never") for pool in behind)
    else:
        is_healed = now.sheet.max_hp - now.hp <= was.sheet.max_hp - was.hp
        is_refilled = all(it and it.recharge == "never" for it in behind)
        is_rested = is_healed and is_refilled and now.exhaustion <= was.exhaustion
    if not is_rested:
        raise dependency_error(now)
