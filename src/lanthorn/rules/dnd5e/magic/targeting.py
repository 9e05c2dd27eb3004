"""Targeting: checks a power's range and targets, and finds the creatures in its area."""

from dataclasses import dataclass
from itertools import combinations

from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.combat.weapon_attacks import check_target
from lanthorn.rules.dnd5e.core.areas import squares_in
from lanthorn.rules.dnd5e.core.auras import matches_whose
from lanthorn.rules.dnd5e.core.guards import passes_filter
from lanthorn.rules.dnd5e.core.senses import can_see
from lanthorn.rules.dnd5e.sheets import UsablePower
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.battlefield import squares_around
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import FEET, feet_between, has_room, is_within, nearest_square, space_of
from lanthorn.rules.dnd5e.state.moves import Cast, Use
from lanthorn.rules.dnd5e.vocabulary.effects import Area, Power
from lanthorn.rules.dnd5e.vocabulary.formulas import Values, evaluate_int
from lanthorn.rules.dnd5e.vocabulary.steps import StrikeStep

_ANY_RANGE = 10_000


@dataclass(frozen=True, slots=True)
class Aim:
    """The creatures reached, the square aimed at, and the squares of an area."""

    targets: tuple[str, ...]
    at: Square | None = None
    place: tuple[Square, ...] = ()


def aim_of(table: EngineState, actor: Creature, usable: UsablePower, move: Use | Cast, values: Values) -> Aim:
    """Refuse a target or a square that the power cannot be aimed at. An area passes over those it cannot affect."""
    power, named = usable.power, [table.find(name) for name in move.targets]
    if power.area:
        return _aim_area(table, actor, usable, power.area, named, move.at, values)
    if power.conjures:
        return _aim_conjuring(table, actor, usable, named, move.at, values)
    if power.point:
        return Aim((actor.id,), _empty_square(table, actor, usable, move.at, values))
    if not power.steps and not power.options:
        return _aim_for_ruling(table, actor, usable, named, move.at, values)
    if power.range is None:
        if any(target.id != actor.id for target in named):
            raise IllegalError(f"{usable.name} affects only {actor.name}.")
        return Aim((actor.id,), move.at)
    if not named and not power.needs_target:
        if move.at and table.has_grid:
            _check_square(table, actor, usable, move.at, values)
        return Aim((), move.at)
    return Aim(_check_targets(table, actor, usable, named, values), move.at)


def is_affected(actor: Creature, power: Power, target: Creature, values: Values) -> bool:
    """Whether the target is of the side and kind that the power is for. The dead are only if it asks for them."""
    if target.status == "dead" and not (power.only and "dead" in power.only.status):
        return False
    if "presence" in target.sheet.stops and target.id != actor.id:
        return False
    is_on_that_side = matches_whose(power.whose or "anyone", actor, target)
    return is_on_that_side and (not power.only or passes_filter(target, power.only, actor, values))


def in_area(table: EngineState, place: tuple[Square, ...]) -> list[Creature]:
    """Return the creatures with any part of their space on those squares, in the order they came into play."""
    squares = set(place)
    return [each for each in table.creatures.values() if each.at and not squares.isdisjoint(space_of(each))]


def _aim_for_ruling(
    table: EngineState, actor: Creature, usable: UsablePower, named: list[Creature], at: Square | None, values: Values
) -> Aim:
    """Aim a power that is not automated. Only its range can be checked."""
    if (feet := usable.power.range) is not None:
        for target in named:
            check_target(table, actor, target, evaluate_int(feet, values), usable.name, is_harmful=False)
        if at and table.has_grid:
            _check_square(table, actor, usable, at, values)
    return Aim(tuple(target.id for target in named) or (actor.id,), at)


def _check_targets(
    table: EngineState, actor: Creature, usable: UsablePower, named: list[Creature], values: Values
) -> tuple[str, ...]:
    power = usable.power
    most = 1 if power.targets is None else evaluate_int(power.targets, values)
    strikes = [step for step in power.steps if isinstance(step, StrikeStep)]
    if not named and strikes and table.encounter and table.is_turn_of(actor):
        return ()
    if not named and (power.is_harmful or power.whose in ("foe", "other")):
        raise InvalidError(f"{usable.name} needs a target.")
    if len(named) > most:
        raise IllegalError(f"{usable.name} takes at most {most} target{'s' * (most != 1)}, not {len(named)}.")
    if not power.repeat and len({target.id for target in named}) < len(named):
        raise IllegalError(f"{usable.name} cannot have the same target twice.")
    for target in (named := named or [actor]):
        has_leapt = power.leaps is not None and target is not named[0]
        feet = _ANY_RANGE if has_leapt else evaluate_int(power.range or 0, values)
        _check_named(table, actor, usable, target, feet, values)
    _check_spread(usable, named)
    return tuple(target.id for target in named) * (most if power.repeat and len(named) == 1 and not strikes else 1)


def _check_named(
    table: EngineState, actor: Creature, usable: UsablePower, target: Creature, feet: int, values: Values
) -> None:
    power = usable.power
    check_target(table, actor, target, feet, usable.name, is_harmful=power.is_harmful)
    if not is_affected(actor, power, target, values):
        raise IllegalError(f"{target.name} cannot be the target of {usable.name}.")
    if power.sight and not can_see(table, actor, target):
        raise IllegalError(f"{actor.name} cannot see {target.name}.")


def _check_spread(usable: UsablePower, named: list[Creature]) -> None:
    power = usable.power
    for one, other in combinations(named, 2):
        feet = power.leaps if power.leaps is not None and one is named[0] else power.apart
        if feet is not None and not is_within(one, other, feet):
            raise IllegalError(f"{usable.name} needs {one.name} and {other.name} within {feet} feet of each other.")


def _aim_conjuring(
    table: EngineState, actor: Creature, usable: UsablePower, named: list[Creature], at: Square | None, values: Values
) -> Aim:
    """Aim a conjuring power. With no square given, the thing goes to the nearest one beside its target."""
    if len(named) > 1:
        raise IllegalError(f"{usable.name} takes at most 1 target, not {len(named)}.")
    for target in named:
        _check_named(table, actor, usable, target, _ANY_RANGE, values)
    targets = tuple(target.id for target in named)
    if not table.has_grid:
        return Aim(targets)
    for target in named:
        beside = squares_around(target.square, target.sheet.span, 1)
        beside = [each for each in beside if each not in space_of(target) and table.fight.battlefield.has_room(each, 1)]
        column, row = _last_aimed_at(usable) or actor.square
        at = at or min(beside, key=lambda it: (it[0] - column) ** 2 + (it[1] - row) ** 2, default=target.square)
        if feet_between(at, 1, target.square, target.sheet.span) > FEET:
            raise IllegalError(f"{target.name} is more than {FEET} feet from {list(at)}.")
    if at is None:
        raise InvalidError(f"{usable.name} needs a target or `at`, the square that it is aimed at.")
    _check_square(table, actor, usable, at, values)
    return Aim(targets, at)


def _last_aimed_at(usable: UsablePower) -> Square | None:
    return usable.borne.active.at if usable.borne and usable.borne.active else None


def _aim_area(
    table: EngineState,
    actor: Creature,
    usable: UsablePower,
    area: Area,
    named: list[Creature],
    at: Square | None,
    values: Values,
) -> Aim:
    power, place = usable.power, tuple[Square, ...]()
    inside = named
    if not (named or table.has_grid) and power.only and power.only.types and area.shape == "around":
        inside = [each for each in table.creatures.values() if each.id != actor.id]  # With no grid, all are near.
    if table.has_grid:
        is_centred = area.shape == "around" or (area.shape == "sphere" and power.range is None)
        at = actor.square if is_centred else at or (nearest_square(named[0], actor.square) if named else None)
        if at is None:
            raise InvalidError(f"{usable.name} needs `at`, the square that it is aimed at.")
        if power.range is not None and not is_centred:
            _check_square(table, actor, usable, at, values)
        feet = evaluate_int(area.size, values)
        place = squares_in(area, feet, actor, at, table.fight.battlefield, from_actor=power.range is None)
        inside = in_area(table, place)
        if is_centred and power.whose in ("ally", "anyone"):
            inside.insert(0, actor)
        if named and (power.targets is not None or power.whose in ("ally", "foe")):
            if outside := [each.name for each in named if all(each.id != other.id for other in inside)]:
                raise IllegalError(f"{outside[0]} is outside the area of {usable.name}.")
            inside = named
    most = None if power.targets is None else evaluate_int(power.targets, values)
    if most is not None and len(named) > most:
        raise IllegalError(f"{usable.name} takes at most {most} targets, not {len(named)}.")
    is_present = "presence" not in actor.sheet.stops
    targets = [each.id for each in inside if is_present and is_affected(actor, power, each, values)]
    return Aim(tuple(dict.fromkeys(targets))[:most], at, place)


def _empty_square(
    table: EngineState, actor: Creature, usable: UsablePower, at: Square | None, values: Values
) -> Square | None:
    if not table.has_grid:
        return None
    if at is None:
        raise InvalidError(f"{usable.name} needs `at`, the square that it is aimed at.")
    _check_square(table, actor, usable, at, values)
    if at == actor.at or not has_room(table, actor, at):
        raise IllegalError(f"There is no room for {actor.name} at {list(at)}.")
    return at


def _check_square(table: EngineState, actor: Creature, usable: UsablePower, at: Square, values: Values) -> None:
    ground, feet = table.fight.battlefield, evaluate_int(usable.power.range or 0, values)
    origin = _last_aimed_at(usable) or nearest_square(actor, at)
    if (away := feet_between(origin, 1, at, 1)) > feet:
        raise IllegalError(f"That square is {away} feet away, and {usable.name} reaches {feet}.")
    if not ground.has_room(at, 1) or ground.cover(origin, at) == "total":
        raise IllegalError(f"There is no clear path to {list(at)}.")
