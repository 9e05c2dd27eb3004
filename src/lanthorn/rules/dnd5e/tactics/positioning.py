"""Positioning for the combat AI: closing in, getting within reach, fleeing and dashing."""

from collections.abc import Iterator

from lanthorn.rules.dnd5e.core.action_economy import feet_left
from lanthorn.rules.dnd5e.core.pathfinding import Pathfinder
from lanthorn.rules.dnd5e.core.weapons import melee_attacks
from lanthorn.rules.dnd5e.legal_moves import reachable_squares
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import FEET, distance, feet_between
from lanthorn.rules.dnd5e.state.moves import TurnMove, Use, Walk

# How much longer than the straight line a path may be before a foe counts as out of reach.
_DETOUR = 16 * FEET


def step_toward(table: EngineState, actor: Creature, target: Creature, reach: int) -> Square | None:
    """The farthest square that the actor can stop on this turn, on its way to within reach of the target.

    One whose own reach is shorter, such as a swarm, goes as near as it needs to.
    """
    if not (feet := feet_left(table, actor)):
        return None
    ground = Pathfinder(table, actor)
    reach = min(reach, max((attack.reach or 0 for attack in melee_attacks(actor)), default=reach))
    path = ground.path_near(target, reach, 2 * distance(actor, target) + _DETOUR)
    stops = [step.square for step in path or () if step.feet <= feet and ground.is_free(step.square)]
    return stops[-1] if stops else None


def step_within(table: EngineState, actor: Creature, target: Creature, reach: int) -> Square | None:
    """Where to stand to have the target within reach, if that takes a move and this turn's is enough."""
    feet = feet_left(table, actor)
    if not feet or distance(actor, target) > reach + feet:
        return None
    path = Pathfinder(table, actor).path_near(target, reach, feet)
    return path[-1].square if path else None


def step_away(table: EngineState, actor: Creature, foes: list[Creature]) -> Square | None:
    """The square that it can reach which is farthest from the nearest foe, if that is any farther than now."""

    def safety(square: Square) -> int:
        return min((feet_between(square, actor.sheet.span, foe.square, foe.sheet.span) for foe in foes), default=0)

    best = max(reachable_squares(table, actor), key=safety, default=actor.square)
    return best if safety(best) > safety(actor.square) else None


def approach_moves(table: EngineState, actor: Creature, foes: list[Creature]) -> Iterator[TurnMove]:
    """Yield moves toward the nearest reachable foe, with a Dash if there is no other way to get nearer."""
    if square := _advance(table, actor, foes):
        yield Walk(actor.id, square)
    elif _advance(table.with_turn(marks=(*table.fight.turn.marks, "dash")), actor, foes):
        yield from dash_moves(actor)


def retreat_moves(table: EngineState, actor: Creature, foes: list[Creature]) -> Iterator[TurnMove]:
    """Yield moves that get as far from the foes as possible."""
    if square := step_away(table, actor, foes):
        yield Walk(actor.id, square)
    elif not feet_left(table, actor) and actor.sheet.pace:
        yield from dash_moves(actor)


def dash_moves(actor: Creature) -> Iterator[Use]:
    """Its ways to Dash that spend nothing, a bonus action first."""
    quick = (usable for usable in actor.sheet.powers.values() if "dash" in usable.power.options and not usable.spend)
    yield from (Use(actor.id, usable.id, form="dash") for usable in quick)
    yield Use(actor.id, "dash")


def _advance(table: EngineState, actor: Creature, foes: list[Creature]) -> Square | None:
    return next(filter(None, (step_toward(table, actor, foe, FEET) for foe in foes)), None)
