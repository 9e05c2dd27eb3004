"""Short and long rests, and waiting."""

from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.combat.death_saves import roll_death_save
from lanthorn.rules.dnd5e.combat.exhaustion import exhaust
from lanthorn.rules.dnd5e.combat.healing import heal
from lanthorn.rules.dnd5e.core.action_economy import pool_bill
from lanthorn.rules.dnd5e.core.conditions import cure, end_effects
from lanthorn.rules.dnd5e.core.durations import ROUNDS_IN, pass_time
from lanthorn.rules.dnd5e.core.house_rules import hours_of_rest
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import PoolChanged, Rested, TemporaryHitPointsGained
from lanthorn.rules.dnd5e.sheets.usable_powers import HIT_DICE
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.moves import Rest, Wait
from lanthorn.rules.dnd5e.steps.hit_points import DRAINED
from lanthorn.rules.number_parts import ability_part

HOURS_TO_WAKE = 4  # The most that 1d4 can be, so that no die is needed.


def resolve_rest(resolution: Resolution, move: Rest) -> None:
    """Take a short or long rest. Time passes first, so what wears off is gone before the benefits come."""
    resters = list({creature.id: creature for creature in map(resolution.table.find, move.actors)})
    dice = {resolution.table.find(name).id: count for name, count in move.hit_dice.items()}
    _check_rest(resolution.table, move, [resolution[each] for each in resters], dice)
    wait(resolution, Wait(max(1, round(hours_of_rest(resolution, move.length) * ROUNDS_IN["hour"]))))
    for actor in resters:
        if move.length == "long":
            _finish_long_rest(resolution, actor)
        for _ in range(dice.get(actor, 0)):
            _spend_hit_die(resolution, resolution[actor])
        _refill(resolution, resolution[actor], move.length)
        resolution.record(Rested(actor, move.length))
        tags = frozenset((f"{move.length}-rest", *(["hit-dice"] if dice.get(actor) else [])))
        resolution.fire("rests", actor, tags=tags)


def wait(resolution: Resolution, move: Wait) -> None:
    """Let time pass. The dying make a death save each round, and after some hours a stable creature comes round."""
    if resolution.table.encounter:
        raise IllegalError("In a fight, time passes only by turns.")
    if move.rounds < 1:
        raise InvalidError("A wait is at least one round long.")
    for creature_id in resolution.table.creatures:
        for _ in range(move.rounds):
            if resolution[creature_id].status != "dying":
                break
            roll_death_save(resolution, creature_id)
    pass_time(resolution, move.rounds)
    for creature in resolution.table.creatures.values():
        if creature.status == "stable" and move.rounds >= HOURS_TO_WAKE * ROUNDS_IN["hour"]:
            heal(resolution, creature.id, 1)


def _check_rest(table: EngineState, move: Rest, resters: list[Creature], dice: dict[str, int]) -> None:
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
        pool_bill(table.creatures[actor], HIT_DICE, count)


def _spend_hit_die(resolution: Resolution, creature: Creature) -> None:
    resolution.record(*pool_bill(creature, HIT_DICE))
    rolled = resolution.roll(f"1d{creature.sheet.base.hit_die}", creature.id, "a Hit Die")
    constitution = ability_part(creature.sheet.scores, "con")
    heal(resolution, creature.id, rolled.total + constitution.amount, rolled, (constitution,))


def _finish_long_rest(resolution: Resolution, actor: str) -> None:
    end_effects(resolution, lambda bearer, active: bearer.id == actor and bool(active.concentration or active.disguise))
    for state in (DRAINED, "prone"):
        cure(resolution, actor, state)
    exhaust(resolution, actor, -1)
    creature = resolution[actor]
    if creature.temp_hp:
        resolution.record(TemporaryHitPointsGained(actor, 0))
    if creature.hp < creature.sheet.max_hp:
        heal(resolution, actor, creature.sheet.max_hp)
    if spent := creature.spent.get(HIT_DICE):
        resolution.record(PoolChanged(actor, HIT_DICE, max(0, spent - max(1, creature.sheet.level // 2))))


def _refill(resolution: Resolution, creature: Creature, length: str) -> None:
    for key in creature.spent:
        recharge = pool.recharge if (pool := creature.sheet.pools.get(key)) else "long"
        if recharge != "never" and (length == "long" or recharge != "long"):
            resolution.record(PoolChanged(creature.id, key, 0))
