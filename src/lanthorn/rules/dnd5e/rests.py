"""Short and long rests, and waiting."""

from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.conditions import cure, end_effects
from lanthorn.rules.dnd5e.durations import ROUNDS_IN, pass_time
from lanthorn.rules.dnd5e.dying import death_save, exhaust
from lanthorn.rules.dnd5e.economy import spending
from lanthorn.rules.dnd5e.events import PoolChanged, Rested, TemporaryHitPointsGained
from lanthorn.rules.dnd5e.healing import heal
from lanthorn.rules.dnd5e.house_rules import hours_of_rest
from lanthorn.rules.dnd5e.moves import Rest, Wait
from lanthorn.rules.dnd5e.play import Play
from lanthorn.rules.dnd5e.sheets.parts import ability_part
from lanthorn.rules.dnd5e.sheets.talents import HIT_DICE
from lanthorn.rules.dnd5e.steps.harm import DRAINED
from lanthorn.rules.dnd5e.table import Creature, Table

HOURS_TO_COME_ROUND = 4  # The most that 1d4 can be, so that no die is needed.


def rest(play: Play, move: Rest) -> None:
    """The time passes first, so that whatever wears off during a rest is gone when its benefits come."""
    resters = list({creature.id: creature for creature in map(play.table.find, move.actors)})
    dice = {play.table.find(name).id: count for name, count in move.hit_dice.items()}
    _check_rest(play.table, move, [play[each] for each in resters], dice)
    wait(play, Wait(max(1, round(hours_of_rest(play, move.length) * ROUNDS_IN["hour"]))))
    for actor in resters:
        if move.length == "long":
            _sleep(play, actor)
        for _ in range(dice.get(actor, 0)):
            _spend_hit_die(play, play[actor])
        _refill(play, play[actor], move.length)
        play.record(Rested(actor, move.length))
        play.fire("rests", actor, tags=frozenset((f"{move.length}-rest", *(["hit-dice"] if dice.get(actor) else []))))


def wait(play: Play, move: Wait) -> None:
    """Let time pass. The dying make a death save each round, and after some hours a stable creature comes round."""
    if play.table.encounter:
        raise IllegalError("In a fight, time passes only by turns.")
    if move.rounds < 1:
        raise InvalidError("A wait is at least one round long.")
    for creature_id in play.table.creatures:
        for _ in range(move.rounds):
            if play[creature_id].status != "dying":
                break
            death_save(play, creature_id)
    pass_time(play, move.rounds)
    for creature in play.table.creatures.values():
        if creature.status == "stable" and move.rounds >= HOURS_TO_COME_ROUND * ROUNDS_IN["hour"]:
            heal(play, creature.id, 1)


def _check_rest(table: Table, move: Rest, resters: list[Creature], dice: dict[str, int]) -> None:
    if table.encounter:
        raise IllegalError("Nobody can rest during a fight.")
    for creature in resters:
        if creature.status in ("dead", "dying"):
            raise IllegalError(f"{creature.name} is {creature.status}, and cannot rest.")
        if move.length == "long" and not creature.hp:
            raise IllegalError(f"{creature.name} needs at least 1 hit point to gain from a long rest.")
    for actor, count in dice.items():
        if count < 0 or (count and (move.length == "long" or all(actor != each.id for each in resters))):
            raise InvalidError("Hit Dice are spent by those who take a short rest, and never fewer than none.")
        spending(table.creatures[actor], HIT_DICE, count)


def _spend_hit_die(play: Play, creature: Creature) -> None:
    play.record(*spending(creature, HIT_DICE))
    rolled = play.roll(f"1d{creature.sheet.basis.hit_die}", creature.id, "a Hit Die")
    constitution = ability_part(creature.sheet.scores, "con")
    heal(play, creature.id, rolled.total + constitution.amount, rolled, (constitution,))


def _sleep(play: Play, actor: str) -> None:
    end_effects(play, lambda creature, active: creature.id == actor and bool(active.concentration or active.disguise))
    for state in (DRAINED, "prone"):
        cure(play, actor, state)
    exhaust(play, actor, -1)
    creature = play[actor]
    if creature.temp_hp:
        play.record(TemporaryHitPointsGained(actor, 0))
    if creature.hp < creature.sheet.max_hp:
        heal(play, actor, creature.sheet.max_hp)
    if spent := creature.spent.get(HIT_DICE):
        play.record(PoolChanged(actor, HIT_DICE, max(0, spent - max(1, creature.sheet.level // 2))))


def _refill(play: Play, creature: Creature, length: str) -> None:
    for key in creature.spent:
        recharge = pool.recharge if (pool := creature.sheet.pools.get(key)) else "long"
        if recharge != "never" and (length == "long" or recharge != "long"):
            play.record(PoolChanged(creature.id, key, 0))
