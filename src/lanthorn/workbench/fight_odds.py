"""Estimates an encounter's odds by simulating it many times in subprocesses. Run as a module, it is one worker."""

import math
import os
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from pydantic import BaseModel, TypeAdapter

from lanthorn.errors import UnavailableError
from lanthorn.rules.dice import SeededDice
from lanthorn.rules.dnd5e.simulation import SimulatedFight, simulate_fight
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.moves import Side, StartEncounter

SECONDS = 3

_PATIENCE_SECONDS = 60
_MOST_WORKERS = 4
_FEWEST_FOR_A_WORKER = 25
_Z = 1.96


@dataclass(frozen=True, slots=True)
class Simulation:
    """A fight to play until the time is up, or it has been played `most` times."""

    table: EngineState
    start: StartEncounter
    seed: int
    most: int
    first: int = 0
    step: int = 1
    """With `first`, which of the fights are one worker's share."""

    @property
    def party(self) -> list[str]:
        """The ids of the creatures on the party's side."""
        return [key for key, _ in self.start.positions if self.table.creatures[key].side == "party"]


@dataclass(frozen=True, slots=True)
class HeroResult:
    """What one fight did to one of the party."""

    dropped: bool
    died: bool
    hit_points_lost: int
    spent: dict[str, int]


@dataclass(frozen=True, slots=True)
class FightResult:
    """How one fight went."""

    winner: Side | None
    rounds: int
    fates: dict[str, HeroResult]


class Estimate(BaseModel, frozen=True):
    """A figure, and the range that holds the true one nineteen times in twenty."""

    value: float
    low: float
    high: float


class Spending(BaseModel, frozen=True):
    """What a fight costs one of the party, on average."""

    name: str
    drops: Estimate
    hit_points_lost: Estimate
    max_hp: int
    spent: dict[str, Estimate]
    """By the name of each resource, such as a level of spell slots."""


class EncounterOdds(BaseModel, frozen=True):
    """Chances are from 0 to 1. `rounds_chart` has how many fights lasted each number of rounds."""

    fights: int
    win: Estimate
    someone_drops: Estimate
    someone_dies: Estimate
    undecided: int
    rounds: Estimate
    rounds_chart: dict[int, int]
    party: list[Spending]


def estimate_odds(trial: Simulation) -> EncounterOdds:
    """Simulate a fight in one worker process for each core, so that the server's threads are not kept waiting."""
    workers = max(1, min(_MOST_WORKERS, os.cpu_count() or 1, trial.most // _FEWEST_FOR_A_WORKER))
    with ThreadPoolExecutor(workers) as pool:
        shares = pool.map(_in_a_worker, (replace(trial, first=first, step=workers) for first in range(workers)))
        return summarise_fights(trial, [fight for share in shares for fight in share])


def run_fights(trial: Simulation, seconds: float = SECONDS) -> list[FightResult]:
    """Simulate the fights in this process. Fight number n of a seed always goes the same way."""
    deadline, fights = math.inf, list[FightResult]()
    for number in range(trial.first, trial.most, trial.step):
        after = simulate_fight(trial.table, trial.start, SeededDice(b"%d/%d" % (trial.seed, number)))
        fates = {key: _hero_result(trial.table.creatures[key], after) for key in trial.party}
        fights.append(FightResult(after.winner, after.table.fight.round, fates))
        # A new process reads the SRD during its first fight, which would take half of the time.
        deadline = min(deadline, time.monotonic() + seconds)
        if time.monotonic() > deadline:
            break
    return fights


def summarise_fights(trial: Simulation, fights: Sequence[FightResult]) -> EncounterOdds:
    """Summarise the results of simulated fights as odds."""
    rounds = [fight.rounds for fight in fights]
    return EncounterOdds(
        fights=len(fights),
        win=estimate_chance([fight.winner == "party" for fight in fights]),
        someone_drops=estimate_chance([any(fate.dropped for fate in fight.fates.values()) for fight in fights]),
        someone_dies=estimate_chance([any(fate.died for fate in fight.fates.values()) for fight in fights]),
        undecided=sum(fight.winner is None for fight in fights),
        rounds=estimate_mean(rounds),
        rounds_chart=dict(sorted(Counter(rounds).items())),
        party=[_spending(trial.table.creatures[key], [fight.fates[key] for fight in fights]) for key in trial.party],
    )


def estimate_chance(happened: Sequence[bool]) -> Estimate:
    """Estimate a chance with Wilson's interval, which holds even when something never or always happened."""
    count, share = len(happened), sum(happened) / len(happened)
    pull = _Z**2 / count
    middle = (share + pull / 2) / (1 + pull)
    spread = _Z * math.sqrt((share * (1 - share) + pull / 4) / count) / (1 + pull)
    low, high = max(0, middle - spread), min(1, middle + spread)
    return Estimate(value=round(share, 3), low=round(low, 3), high=round(high, 3))


def estimate_mean(figures: Sequence[int]) -> Estimate:
    """Estimate a mean by its standard error. The range stays at or above zero if no figure was negative."""
    middle = statistics.fmean(figures)
    spread = _Z * statistics.stdev(figures) / math.sqrt(len(figures)) if len(figures) > 1 else 0
    low = middle - spread if min(figures) < 0 else max(0, middle - spread)
    return Estimate(value=round(middle, 2), low=round(low, 2), high=round(middle + spread, 2))


def _in_a_worker(trial: Simulation) -> list[FightResult]:
    command, sent = [sys.executable, "-m", __name__], TypeAdapter(Simulation).dump_json(trial)
    try:
        done = subprocess.run(command, input=sent, capture_output=True, timeout=_PATIENCE_SECONDS, check=True)  # noqa: S603
    except (OSError, subprocess.SubprocessError) as error:
        message = f"The fight could not be simulated ({type(error).__name__})."
        raise UnavailableError(message, code="simulation_failed") from error
    return TypeAdapter(list[FightResult]).validate_json(done.stdout)


def _hero_result(before: Creature, fight: SimulatedFight) -> HeroResult:
    after = fight.table.creatures[before.id]
    pools = (pool for pool in before.sheet.pools.values() if not pool.is_endless)
    spent = {pool.name: after.spent.get(pool.id, 0) - before.spent.get(pool.id, 0) for pool in pools}
    return HeroResult(before.id in fight.dropped, after.status == "dead", before.hp - after.hp, spent)


def _spending(hero: Creature, fates: Sequence[HeroResult]) -> Spending:
    used = {name: [fate.spent[name] for fate in fates] for name in fates[0].spent}
    return Spending(
        name=hero.name,
        drops=estimate_chance([fate.dropped for fate in fates]),
        hit_points_lost=estimate_mean([fate.hit_points_lost for fate in fates]),
        max_hp=hero.sheet.max_hp,
        spent={name: estimate_mean(counts) for name, counts in used.items() if any(counts)},
    )


if __name__ == "__main__":
    _fights = run_fights(TypeAdapter(Simulation).validate_json(sys.stdin.buffer.read()))
    sys.stdout.buffer.write(TypeAdapter(list[FightResult]).dump_json(_fights))
