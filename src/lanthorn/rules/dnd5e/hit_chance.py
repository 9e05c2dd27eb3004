"""Computes the chance to hit, or that a save fails, by a trial run in the referee so that all modifiers count."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from lanthorn.errors import DiceError, RefusedError
from lanthorn.rules.dice import odds
from lanthorn.rules.dnd5e.events import AttackRolled, CheckRolled, D20Test, PowerUsed
from lanthorn.rules.dnd5e.referee import resolve_now
from lanthorn.rules.dnd5e.state.engine_state import EngineState
from lanthorn.rules.dnd5e.state.moves import TurnMove

_Edge = Literal["advantage", "disadvantage"]
_odds = lru_cache(maxsize=64)(odds)
# How `roll_d20` names a die that it has added, such as Bless's.
_ADDED_DIE = re.compile(r"\((-?\d*d\d+)\)$")


@dataclass(frozen=True, slots=True, kw_only=True)
class HitChance:
    """The chance that an attack hits a target, or that the target fails its save. No reaction is counted on."""

    target: str
    test: Literal["attack", "save"]
    chance: float
    edge: _Edge | None

    def __str__(self) -> str:
        return f"{self.chance:.0%} {'to hit' if self.test == 'attack' else 'to fail the save'}"


class _MiddlingDice:
    def draw(self, faces: range) -> int:
        return faces[len(faces) // 2]


def hit_chances(table: EngineState, move: TurnMove) -> dict[str, HitChance]:
    """Return the chance for the first roll that a move makes against each target. A refused move has none."""
    try:
        events = resolve_now(table, move, _MiddlingDice()).events
        power = next((event.name for event in events if isinstance(event, PowerUsed)), None)
        actor, found = table.find(move.actor).id, dict[str, HitChance]()
        for event in reversed(events):
            if isinstance(event, AttackRolled) and event.actor == actor:
                found[event.target] = _hit_chance(event.target, "attack", event.test)
            elif isinstance(event, CheckRolled) and event.kind == "save" and event.test and event.cause == power:
                found[event.actor] = _hit_chance(event.actor, "save", event.test)
    except (RefusedError, DiceError):
        return {}
    return found


def _hit_chance(target: str, kind: Literal["attack", "save"], test: D20Test) -> HitChance:
    added = [(part.amount, found[1]) for part in test.modifiers if (found := _ADDED_DIE.search(part.reason))]
    needed = (test.against or 0) - (test.total - test.roll.total - sum(amount for amount, _ in added))
    extra = _odds("+".join(["0", *(f"({dice})" for _, dice in added)]))
    certain = {1: Fraction(0), 20: Fraction(1)} if kind == "attack" else {}
    faces = _odds(test.roll.expression).outcomes
    met = sum(share * certain.get(face, extra.at_least(needed - face)) for face, share in faces)
    is_even = bool(test.advantage) == bool(test.disadvantage)
    edge: _Edge | None = None if is_even else "advantage" if test.advantage else "disadvantage"
    return HitChance(target=target, test=kind, chance=float(met if kind == "attack" else 1 - met), edge=edge)
