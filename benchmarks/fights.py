"""Whole fights beside `dnd5e-engine` 0.7, which needs Python 3.12: a fighter with a longsword against two goblins.

In both engines the fighter attacks the first goblin left standing, and the engine's own tactics play the goblins.
Lanthorn's side goes through `resolve` and `next_move` on HMAC dice, as a campaign does.
"""

import asyncio
import statistics
import time
from collections.abc import Callable
from functools import cache
from typing import Any

import dnd5e_engine as peer
from dnd5e_engine.lib_loader import configure_lib_loader, get_lib_loader
from dnd5e_engine.orchestrator import get_live

from benchmarks.support.harness import report
from lanthorn.rules.dice import SeededDice
from lanthorn.rules.dnd5e import tactics
from lanthorn.rules.dnd5e.core.action_economy import has_action
from lanthorn.rules.dnd5e.events import AttackRolled
from lanthorn.rules.dnd5e.referee import ResolvedMove, resolve
from lanthorn.rules.dnd5e.state.battlefield import Battlefield
from lanthorn.rules.dnd5e.state.builds import CharacterBuild, MonsterBuild, Scores
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.moves import EndEncounter, EndTurn, Move, StartEncounter, Strike

ROUNDS, IN_A_ROUND = 15, 100
SQUARES = {"hero": (4, 4), "one": (5, 4), "two": (5, 5)}
FIGHTER = CharacterBuild.freehand(
    "fighter", level=3, scores=Scores(str=16, con=14), equipment=("longsword", "chain-mail")
)
GOBLIN = MonsterBuild(monster_id="goblin")


def our_fight(seed: int) -> int:
    """Play one fight, and count its attacks."""
    dice, attacks = SeededDice(seed.to_bytes(8)), 0
    table = EngineState({name: Creature.fresh(name, name, FIGHTER if name == "hero" else GOBLIN) for name in SQUARES})
    move: Move = StartEncounter(tuple(SQUARES.items()), Battlefield(size=(10, 10)))
    while isinstance(outcome := resolve(table, move, dice, tactics.answer), ResolvedMove) and outcome.table.encounter:
        table, attacks = outcome.table, attacks + sum(type(event) is AttackRolled for event in outcome.events)
        move = our_next_move(table)
    return attacks


def our_next_move(table: EngineState) -> Move:
    """The fight ends when either side is down, as the peer's does."""
    hero = table.creatures["hero"]
    foes = table.foes_of(hero)
    if not foes or hero.status != "up":
        return EndEncounter("foes" if foes else "party")
    if table.fight.turn.actor != "hero":
        return tactics.next_move(table)
    return Strike("hero", "longsword", foes[0].id) if has_action(table.fight.turn) else EndTurn("hero")


class Remembering:
    """The peer's loader, which would otherwise read and validate a file at each call."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, remembered := cache(getattr(self._loader, name)))
        return remembered

    def __contains__(self, key: object) -> bool:
        return key in self._loader


async def peer_fight(seed: int) -> int:
    """The same fight, with the same hit points and armour classes."""
    cells = {name: peer.cell_id(*square) for name, square in SQUARES.items()}
    hero = peer.PartyMemberSpec(
        entity_id="char:hero", name="hero", initiative=None, hp_current=28, hp_max=28, ac=16, attack_bonus=5,
        strength=16, constitution=14, character_level=3, zone_id=cells["hero"],
    )  # fmt: skip
    goblins = [
        peer.EncounterMemberSpec(
            entity_id=f"mon:{name}", entity_type="Monster", name=name, initiative=None, hp_current=7, hp_max=7, ac=15,
            attack_bonus=4, dexterity=14, zone_id=cells[name], monster_template_slug="goblin-warrior",
        )
        for name in ("one", "two")
    ]  # fmt: skip
    scene = peer.GridScene(width=10, height=10)
    start = await peer.start_combat(
        session_id="bench", party=[hero], encounter=goblins, grid_scene=scene, rng_seed=seed
    )
    turns = 0
    while (live := get_live(start.handle)).tracked_hp["char:hero"] > 0 and live.encounter_ids - live.dead_ids:
        if live.initiative[live.current_turn_index].entity_id == "char:hero":
            attack = peer.PlayerIntent(
                intent_type="attack", target_id=min(live.encounter_ids - live.dead_ids), weapon_id="longsword"
            )
            await peer.submit_player_intent(start.handle, actor_id="char:hero", intent=attack)
        else:
            await peer.advance_monster_turn(start.handle)
        turns += 1
    await peer.end_combat(start.handle)
    return turns


async def peer_fights(seeds: range) -> int:
    """Many in one run of the event loop, so that its start is not counted against them."""
    return sum([await peer_fight(seed) for seed in seeds])


def timed(play: Callable[[range], int], seeds: range) -> tuple[float, float]:
    """Fights in a second of processor time, and attacks in each."""
    began = time.process_time()
    attacks = play(seeds)
    return len(seeds) / (time.process_time() - began), attacks / len(seeds)


def main() -> None:
    """The two take turns, so that a busy machine slows both alike. The first round only warms them up."""
    configure_lib_loader(Remembering(get_lib_loader()))
    engines = {
        "Lanthorn": lambda seeds: sum(map(our_fight, seeds)),
        "dnd5e-engine": lambda seeds: asyncio.run(peer_fights(seeds)),
    }
    batches = [range(first, first + IN_A_ROUND) for first in range(0, (ROUNDS + 1) * IN_A_ROUND, IN_A_ROUND)]
    rounds = [{name: timed(play, seeds) for name, play in engines.items()} for seeds in batches][1:]
    for name in engines:
        rate, attacks = statistics.median(it[name][0] for it in rounds), statistics.mean(it[name][1] for it in rounds)
        report(f"Fights a second, {name}", f"{rate:,.0f}", f"of {attacks:.1f} attacks each")
    ratio = statistics.median(it["Lanthorn"][0] / it["dnd5e-engine"][0] for it in rounds)
    report("Fights a second, beside the peer", f"{ratio:.1f} times as many", "target 3", met=ratio >= 3)


if __name__ == "__main__":
    main()
