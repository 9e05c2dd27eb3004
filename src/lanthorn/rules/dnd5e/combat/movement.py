"""Movement on the grid: walking, pushing and pulling, teleporting and standing up."""

from itertools import pairwise
from typing import Literal

from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.combat.opportunity_attacks import leaves_reach, offer_opportunity_attack, threatening_foes
from lanthorn.rules.dnd5e.core.action_economy import feet_left, pace_of, require_turn
from lanthorn.rules.dnd5e.core.conditions import cure, end_stale_effects
from lanthorn.rules.dnd5e.core.pathfinding import Pathfinder, PathStep, dragged_by
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import Moved
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import FEET, feet_between, has_room, nearest_square, require_grid
from lanthorn.rules.dnd5e.state.moves import Stand, Walk


def walk(resolution: Resolution, move: Walk) -> None:
    """Walk the shortest path, pausing wherever something could trigger. The walk ends if that stops the mover."""
    mover = resolution.table.find(move.actor)
    path = check_walk(resolution.table, move)
    is_watched = resolution.has_triggers_for("moves") or resolution.has_triggers_for("enters")
    is_eventful = is_watched or bool(dragged_by(resolution.table, mover))
    threats = threatening_foes(resolution.table, mover)
    here = PathStep(mover.square, 0)
    paid = 0
    for step in path:
        if foes := [foe.id for foe, reach in threats if leaves_reach(mover, foe, reach, here.square, step.square)]:
            paid = _arrive(resolution, mover.id, here, paid)
            for foe in foes:
                offer_opportunity_attack(resolution, foe, mover.id)
            if _is_stopped(resolution, mover, here, step):
                break
        if is_eventful and here.feet and _is_stopped(resolution, mover, here, step):
            break
        here = step
        if is_eventful:
            paid = _arrive(resolution, mover.id, here, paid)
    else:
        _arrive(resolution, mover.id, here, paid)
        return
    _make_room(resolution, mover.id, [mover.square, *(step.square for step in path if step.feet < here.feet)])


def provoked_by(table: EngineState, move: Walk) -> list[str]:
    """Return the ids of the creatures whose reach a walk would leave, and who can react."""
    mover = table.find(move.actor)
    steps = list(pairwise([mover.square, *(step.square for step in check_walk(table, move))]))
    threats = threatening_foes(table, mover)
    return [foe.id for foe, reach in threats if any(leaves_reach(mover, foe, reach, *step) for step in steps)]


def check_walk(table: EngineState, move: Walk) -> list[PathStep]:
    """Return the path of a walk, or refuse a square that cannot be reached."""
    mover = table.find(move.actor)
    require_grid(table)
    if not (feet := feet_left(table, mover)):
        require_turn(table, mover)
    ground = Pathfinder(table, mover)
    if move.to == mover.square:
        raise IllegalError(f"{mover.name} is already there.")
    if not ground.is_free(move.to):
        raise IllegalError(f"There is no room for {mover.name} at {list(move.to)}.")
    path = ground.path_to(move.to, feet)
    if path is None:
        raise IllegalError(f"{mover.name} cannot reach {list(move.to)} with {feet} feet of movement left.")
    return path


def stand_up(resolution: Resolution, move: Stand) -> None:
    """Stand up from prone, which costs half of the creature's speed."""
    actor = resolution.table.find(move.actor)
    check_stand(resolution.table, move)
    if resolution.table.encounter:
        resolution.record(Moved(actor.id, actor.square, pace_of(resolution.table, actor) // 2))
    cure(resolution, actor.id, "prone")


def check_stand(table: EngineState, move: Stand) -> None:
    """Refuse to stand where the creature cannot."""
    actor = table.find(move.actor)
    require_turn(table, actor)
    if "prone" not in actor.sheet.states:
        raise IllegalError(f"{actor.name} is not prone.")
    if held := [active.name for active in actor.effects if "prone" in active.effect.implies and active.id != "prone"]:
        raise IllegalError(f"{held[0]} keeps {actor.name} from standing up.")
    pace = pace_of(table, actor)
    if not pace or (table.encounter and feet_left(table, actor) < pace // 2):
        raise IllegalError(f"{actor.name} has too little movement left to stand up.")


def force_move(resolution: Resolution, target: str, origin: Creature, feet: int) -> None:
    """Push a creature straight away from another, or pull it if `feet` is negative, until something is in the way."""
    creature = resolution[target]
    if creature.at is None or origin.at is None:
        return
    start = nearest_square(origin, creature.at)
    near = nearest_square(creature, start)
    across, down = near[0] - start[0], near[1] - start[1]
    longer, here = max(abs(across), abs(down)) * (1 if feet > 0 else -1), creature.at
    for count in range(1, abs(feet) // FEET + 1) if longer else ():
        there = (creature.at[0] + round(across * count / longer), creature.at[1] + round(down * count / longer))
        if not has_room(resolution.table, creature, there):
            break
        here = there
        if resolution.has_triggers_for("moves"):  # What hurts a creature as it goes does so whoever moves it.
            came_from = resolution[target].square
            _put(resolution, target, here, "forced")
            resolution.fire("moves", target, came_from=came_from)
            if resolution[target].at != here or resolution[target].status == "dead":
                return
    _put(resolution, target, here, "forced")


def teleport(resolution: Resolution, target: str, to: Square) -> None:
    """Put a creature on a square, if there is room."""
    if resolution.table.has_grid and resolution[target].at and has_room(resolution.table, resolution[target], to):
        _put(resolution, target, to, "teleport")


def _put(resolution: Resolution, target: str, to: Square, how: Literal["forced", "teleport"]) -> None:
    if (came_from := resolution[target].square) != to:
        resolution.record(Moved(target, to, feet_between(came_from, 1, to, 1), how))
        end_stale_effects(resolution)
        resolution.fire("enters", target, came_from=came_from)


def _arrive(resolution: Resolution, mover: str, step: PathStep, paid: int) -> int:
    """Record the path walked so far, drag along anyone grappled, and return the feet now paid for."""
    if step.feet > paid:
        came_from = resolution[mover].square
        held = dragged_by(resolution.table, resolution[mover]) if resolution.table.effects_begun else ()
        resolution.record(Moved(mover, step.square, step.feet - paid))
        for other in held:
            behind = (other.square[0] + step.square[0] - came_from[0], other.square[1] + step.square[1] - came_from[1])
            if room := next((each for each in (behind, came_from) if has_room(resolution.table, other, each)), None):
                resolution.record(Moved(other.id, room, FEET, "forced"))
        if resolution.table.effects_begun:
            end_stale_effects(resolution)
        resolution.fire("enters", mover, came_from=came_from)
        resolution.fire("moves", mover, came_from=came_from)
    return step.feet


def _is_stopped(resolution: Resolution, before: Creature, here: PathStep, step: PathStep) -> bool:
    now = resolution[before.id]
    has_fallen = "prone" in now.sheet.states and "prone" not in before.sheet.states
    is_changed = now.at != here.square or has_fallen or now.sheet.span != before.sheet.span
    return is_changed or feet_left(resolution.table, now) < step.feet - here.feet


def _make_room(resolution: Resolution, mover: str, trail: list[Square]) -> None:
    """Move a creature that was stopped in another's space back to the last free square of its path."""
    creature = resolution[mover]
    if creature.status == "dead" or not creature.at or has_room(resolution.table, creature, creature.at):
        return
    if free := next((square for square in reversed(trail) if has_room(resolution.table, creature, square)), None):
        resolution.record(Moved(mover, free, 0, "placed"))
