"""The end of one turn and the start of the next."""

from lanthorn.rules.dnd5e.durations import expire
from lanthorn.rules.dnd5e.dying import death_save
from lanthorn.rules.dnd5e.economy import require_turn
from lanthorn.rules.dnd5e.events import ChanceRolled, Noted, PoolChanged, TurnStarted
from lanthorn.rules.dnd5e.moves import EndTurn
from lanthorn.rules.dnd5e.play import Play
from lanthorn.rules.dnd5e.table import Creature


def end_turn(play: Play, move: EndTurn) -> None:
    """Repeat saves, end what lasted until now, and hand the turn on."""
    fight, actor = play.table.fight, play.table.find(move.actor)
    require_turn(play.table, actor)
    if takes_turns(actor):
        play.fire("turn-end", actor.id)
    expire(play, "end", actor.id)
    start_next_turn(play, fight.order.index(actor.id))


def takes_turns(creature: Creature) -> bool:
    """The dead are passed over, and so are those who have fled or given in."""
    return creature.status != "dead" and not creature.out


def start_next_turn(play: Play, last: int) -> None:
    """Begin the turn of the first creature after that place in the order who can have one."""
    order, round_number = play.table.fight.order, play.table.fight.round
    for place in range(last + 1, last + 1 + len(order)):
        actor = order[place % len(order)]
        if takes_turns(play[actor]):
            _start_turn(play, actor, round_number + place // len(order))
            if takes_turns(play[actor]):
                return
        expire(play, "start", actor)
        expire(play, "end", actor)


def _start_turn(play: Play, actor: str, round_number: int) -> None:
    play.record(TurnStarted(actor, round_number))
    expire(play, "start", actor)
    if play[actor].status == "dying" and play[actor].makes_death_saves:
        death_save(play, actor)
    if play[actor].status != "dead":
        _recharge(play, play[actor])
        play.fire("turn-start", actor)


def _recharge(play: Play, creature: Creature) -> None:
    for pool in filter(None, map(creature.sheet.pools.get, creature.spent)):
        if isinstance(pool.recharge, int):
            rolled = play.roll("1d6", creature.id, f"{pool.name} to recharge")
            play.record(ChanceRolled(creature.id, f"Recharge of {pool.name}", rolled))
            if rolled.total >= pool.recharge:
                play.record(
                    PoolChanged(creature.id, pool.id, 0),
                    Noted(f"{creature.name}'s {pool.name} is ready again.", creature.id),
                )
        elif pool.recharge == "turn":
            play.record(PoolChanged(creature.id, pool.id, 0))
