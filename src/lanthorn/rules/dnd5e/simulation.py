"""Simulates a whole fight with no players: the built-in tactics play both sides."""

from dataclasses import dataclass

from lanthorn.rules.dice import Dice
from lanthorn.rules.dnd5e import tactics
from lanthorn.rules.dnd5e.combat.encounters import find_winner
from lanthorn.rules.dnd5e.referee import resolve_now
from lanthorn.rules.dnd5e.state.engine_state import EngineState
from lanthorn.rules.dnd5e.state.moves import EndTurn, Move, Side, StartEncounter

MAX_ROUNDS = 30

MAX_MOVES_PER_TURN = 60


@dataclass(frozen=True, slots=True)
class SimulatedFight:
    """The result of a simulated fight. It has no `winner` if it was still going after `MAX_ROUNDS`."""

    table: EngineState
    winner: Side | None
    dropped: frozenset[str]
    """Those of the party who were brought to 0 hit points at any time."""


def simulate_fight(table: EngineState, start: StartEncounter, dice: Dice) -> SimulatedFight:
    """Play from initiative until one side has won."""
    party = [creature.id for creature in table.creatures.values() if creature.side == "party" and creature.hp]
    dropped, turn, moves_made = set[str](), None, 0
    table = resolve_now(table, start, dice, tactics.answer).table
    while (side := find_winner(table)) is None and table.fight.round <= MAX_ROUNDS:
        now = (table.fight.round, table.fight.turn.actor)
        turn, moves_made = now, moves_made + 1 if now == turn else 0
        table = resolve_now(table, _next(table, is_stuck=moves_made > MAX_MOVES_PER_TURN), dice, tactics.answer).table
        dropped.update(hero for hero in party if not table.creatures[hero].hp)
    return SimulatedFight(table, side, frozenset(dropped))


def _next(table: EngineState, *, is_stuck: bool) -> Move:
    if is_stuck:
        return EndTurn(table.fight.turn.actor)
    move = tactics.next_move(table)
    return (isinstance(move, EndTurn) and tactics.legendary_move(table)) or move
