"""Seeded random fights, checked after every move. For a long run: `python -m tests.rules.dnd5e.soak FIGHTS [FIRST]`."""

import random
import sys
import time
import traceback
from collections import Counter
from functools import cache
from itertools import combinations

from pydantic import TypeAdapter

from lanthorn.campaign.events.codec import decode, encode
from lanthorn.rules.dice import SeededDice
from lanthorn.rules.dnd5e import tactics
from lanthorn.rules.dnd5e.characters.blueprints import finish_build
from lanthorn.rules.dnd5e.characters.quick_build import quick_build
from lanthorn.rules.dnd5e.combat.encounters import find_winner
from lanthorn.rules.dnd5e.event_text import describe_event
from lanthorn.rules.dnd5e.legal_moves import legal_moves
from lanthorn.rules.dnd5e.referee import resolve_now
from lanthorn.rules.dnd5e.state.battlefield import Battlefield
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import can_share_space, distance
from lanthorn.rules.dnd5e.state.moves import EndEncounter, StartEncounter, Use, Walk
from lanthorn.rules.srd import SRD
from tests.rules.dnd5e.engine_states import folded, monster, seated

MONSTERS, CLASSES = list(SRD.monsters), list(SRD.classes)
GRID = (20, 14)
MOST_MOVES_IN_A_TURN = 40
MOST_ROUNDS = 80
# Tactics never provoke, grapple or waste a spell, so a few moves are picked at random from those listed.
SHARE_OF_RANDOM_MOVES = 0.03
LISTED_MOVES_TRIED = 4
BUILDS_OF_EACH_KIND = 4
TABLE = TypeAdapter(EngineState)


@cache
def build_of(class_id, level, variant):
    return finish_build(quick_build(class_id, level=level, seed=variant))


def line_up(rng, seed):
    """The seed picks the first monster and class, so that any 334 seeds in a row field them all."""
    first = SRD.monsters[MONSTERS[seed % len(MONSTERS)]]
    peers = [each for each in MONSTERS if SRD.monsters[each].challenge_rating <= first.challenge_rating]
    kinds = [first.id, *rng.choices(peers, k=rng.randint(0, 2))]
    level = max(1, min(20, round(first.challenge_rating) + rng.randint(0, 4)))
    classes = [CLASSES[(seed + seed // len(MONSTERS)) % len(CLASSES)], *rng.choices(CLASSES, k=rng.randint(0, 2))]
    builds = [build_of(each, level, rng.randrange(BUILDS_OF_EACH_KIND)) for each in classes]
    placed = [
        (Creature.fresh(f"hero-{row}", f"Hero {row}", it), (rng.randint(0, 4), 4 * row))
        for row, it in enumerate(builds)
    ]
    placed += [(monster(kind, f"foe-{row}"), (rng.randint(9, 16), 4 * row)) for row, kind in enumerate(kinds)]
    positions = tuple((creature.id, square) for creature, square in placed)
    surprised = tuple(name for name, _ in positions if rng.random() < 0.05)
    return seated(*(creature for creature, _ in placed)), StartEncounter(positions, ground(rng), surprised=surprised)


def ground(rng):
    def scattered():
        return tuple((rng.randint(6, 7), rng.randrange(GRID[1])) for _ in range(2))

    if rng.random() < 0.7:
        return Battlefield(size=GRID)
    features = {name: scattered() for name in ("walls", "difficult", "low_obstacles", "high_obstacles")}
    return Battlefield(size=GRID, light=rng.choice(["sunlight", "bright", "dim", "dark"]), **features)


def play_fight(seed, *, has_grid=True):
    """Who won one fight, and its events. A refusal, a broken invariant or a stall raises."""
    rng, dice, log = random.Random(seed), SeededDice(str(seed).encode()), []
    start, move = line_up(rng, seed)
    if not has_grid:
        move = StartEncounter(tuple((name, (0, 0)) for name, _ in move.positions), Battlefield(has_grid=False))
    table, moves_in_turn = start, Counter()
    while not isinstance(move, EndEncounter):
        outcome = resolve_now(table, move, dice, tactics.answer)
        log += outcome.events
        table = outcome.table
        check_invariants(table)
        moves_in_turn[turn := (table.fight.round, table.fight.turn.actor)] += 1
        assert moves_in_turn[turn] <= MOST_MOVES_IN_A_TURN, "a turn has stalled"
        assert table.fight.round <= MOST_ROUNDS, "the fight has stalled"
        move = EndEncounter(side) if (side := find_winner(table)) else choose(table, rng)
    outcome = resolve_now(table, move, dice)
    check_replay(start, log := log + outcome.events, outcome.table)
    return move.winner, log


def choose(table, rng):
    if rng.random() >= SHARE_OF_RANDOM_MOVES:
        return tactics.next_move(table)
    listed = [move for move in legal_moves(table, table.fight.turn.actor) if move != Use(move.actor, "surrender")]
    walks = [move for move in listed if isinstance(move, Walk)]
    tried = rng.choices([move for move in listed if move not in walks], k=LISTED_MOVES_TRIED) + rng.sample(
        walks, bool(walks)
    )
    for move in tried:
        check_invariants(resolve_now(table, move, SeededDice(b"trial"), lambda *_: "yes").table)
    return rng.choice(tried)


def check_replay(start, log, end):
    """Through the stored form of each event, as a campaign is opened."""
    table = start
    for event in log:
        assert describe_event(event, table) != ""
        table = folded(table, [decode(event.type, event.version, encode(event))])
    assert TABLE.dump_json(table) == TABLE.dump_json(end)


def check_invariants(table):
    for creature in table.creatures.values():
        assert 0 <= creature.hp <= creature.sheet.max_hp
        assert (creature.hp > 0) == (creature.status == "up")
        assert all(
            spent <= pool.size for key, spent in creature.spent.items() if (pool := creature.sheet.pools.get(key))
        )
        assert sum(active.concentration for active in creature.effects) <= ("concentration" not in creature.sheet.stops)
        assert all(table.creatures[active.source].concentration for active in creature.effects if active.sustained)
        if creature.status in ("dying", "stable"):
            assert "unconscious" in creature.sheet.states | creature.sheet.condition_immunities
            assert max(creature.death_successes, creature.death_failures) < 3
    for creature in table.fighters():
        assert table.fight.battlefield.has_room(creature.square, 1)
    # One who is raised where they fell, or whose body changes size, may find another in their space.
    unchanged = [it for it in table.fighters() if "prone" not in it.sheet.states and not it.is_character]
    for one, other in combinations(unchanged if table.has_grid else (), 2):
        assert distance(one, other) or can_share_space(one, other) or one.effects or other.effects
    assert table.fight.turn.attacks == () or table.fight.turn.actions


def soak(seeds):
    endings = Counter()
    for seed in seeds:
        try:
            endings[play_fight(seed)[0]] += 1
        except Exception:
            endings["fault"] += 1
            print(f"Seed {seed}: {traceback.format_exc(limit=-2)}", flush=True)
    return endings


if __name__ == "__main__":
    fights, first, began = int(sys.argv[1]), int([*sys.argv, 0][2]), time.process_time()
    endings = soak(range(first, first + fights))
    print(f"{fights} fights in {time.process_time() - began:.0f} s of CPU time: {dict(endings)}")
    sys.exit(bool(endings["fault"]))
