"""Ends one combat turn and starts the next, with their triggers, expiring effects and recharges."""

from lanthorn.rules.dnd5e.combat.death_saves import roll_death_save
from lanthorn.rules.dnd5e.core.action_economy import require_turn
from lanthorn.rules.dnd5e.core.durations import expire_effects
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import ChanceRolled, Noted, PoolChanged, TurnStarted
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.moves import EndTurn


def end_turn(resolution: Resolution, move: EndTurn) -> None:
    """Repeat saves, end what lasted until now, and hand the turn on."""
    fight, actor = resolution.table.fight, resolution.table.find(move.actor)
    require_turn(resolution.table, actor)
    if takes_turns(actor):
        resolution.fire("turn-end", actor.id)
    expire_effects(resolution, "end", actor.id)
    start_next_turn(resolution, fight.order.index(actor.id))


def takes_turns(creature: Creature) -> bool:
    """Whether a creature still gets turns. The dead do not, nor those who have fled or surrendered."""
    return creature.status != "dead" and not creature.out


def start_next_turn(resolution: Resolution, last: int) -> None:
    """Begin the turn of the first creature after that place in the order who can have one."""
    order, round_number = resolution.table.fight.order, resolution.table.fight.round
    for place in range(last + 1, last + 1 + len(order)):
        actor = order[place % len(order)]
        if takes_turns(resolution[actor]):
            _start_turn(resolution, actor, round_number + place // len(order))
            if takes_turns(resolution[actor]):
                return
        expire_effects(resolution, "start", actor)
        expire_effects(resolution, "end", actor)


def _start_turn(resolution: Resolution, actor: str, round_number: int) -> None:
    resolution.record(TurnStarted(actor, round_number))
    expire_effects(resolution, "start", actor)
    if resolution[actor].status == "dying" and resolution[actor].makes_death_saves:
        roll_death_save(resolution, actor)
    if resolution[actor].status != "dead":
        _recharge(resolution, resolution[actor])
        resolution.fire("turn-start", actor)


def _recharge(resolution: Resolution, creature: Creature) -> None:
    for pool in filter(None, map(creature.sheet.pools.get, creature.spent)):
        if isinstance(pool.recharge, int):
            rolled = resolution.roll("1d6", creature.id, f"{pool.name} to recharge")
            resolution.record(ChanceRolled(creature.id, f"Recharge of {pool.name}", rolled))
            if rolled.total >= pool.recharge:
                resolution.record(PoolChanged(creature.id, pool.id, 0))
                resolution.record(Noted(f"{creature.name}'s {pool.name} is ready again.", creature.id))
        elif pool.recharge == "turn":
            resolution.record(PoolChanged(creature.id, pool.id, 0))
