"""Steps that lay zones on the ground and move them."""

from lanthorn.rules.dnd5e.core.action_context import ActionContext
from lanthorn.rules.dnd5e.core.conditions import amend_effect, begin_effect
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.battlefield import squares_around
from lanthorn.rules.dnd5e.state.grid import FEET
from lanthorn.rules.dnd5e.steps.effects import effect_fields, has_lapsed
from lanthorn.rules.dnd5e.steps.registry import Targets, handles
from lanthorn.rules.dnd5e.vocabulary.effects import Effect, ZoneStep
from lanthorn.rules.dnd5e.vocabulary.steps import DriftStep


@handles(ZoneStep)
def _zone(resolution: Resolution, action: ActionContext, step: ZoneStep, _: Targets) -> None:
    if not step.lasts and has_lapsed(resolution, action):
        return
    fields, place = effect_fields(resolution, action, action.actor, step.lasts), action.place
    if action.at and not place and resolution.table.has_grid:
        place = tuple(squares_around(action.at, 1, step.radius // FEET))
    if step.beyond and action.at and place:
        place = _widen(place, resolution[action.actor].square, action.at, step.beyond // FEET)
    own = [each for each in resolution[action.actor].effects if each.place and each.id == action.id]
    if not place:  # With no grid there is nobody for it to catch, but the spell still lasts.
        begin_effect(resolution, action.actor, Effect(quiet=True), **fields | {"id": f"{action.id}:zone"})
    elif own and action.active:
        amend_effect(resolution, action.actor, own[-1].key, place=place)
    else:
        begin_effect(resolution, action.actor, step.zone, place=place, **fields)


def _widen(wall: tuple[Square, ...], maker: Square, aim: Square, depth: int) -> tuple[Square, ...]:
    across, down = aim[0] - maker[0], aim[1] - maker[1]
    step = (_sign(across), 0) if abs(across) >= abs(down) else (0, _sign(down))
    return tuple(dict.fromkeys(square for count in range(depth + 1) for square in _shift(wall, step, count)))


@handles(DriftStep)
def _drift(resolution: Resolution, action: ActionContext, step: DriftStep, _: Targets) -> None:
    if not (action.active and (place := action.active.place) and (maker := resolution[action.actor].at)):
        return
    across, down = (sum(square[axis] for square in place) / len(place) - maker[axis] for axis in (0, 1))
    longer = max(abs(across), abs(down), 1)
    away = (round(across / longer), round(down / longer))
    amend_effect(resolution, action.actor, action.active.key, place=_shift(place, away, step.drift // FEET))


def _shift(place: tuple[Square, ...], step: Square, count: int) -> tuple[Square, ...]:
    return tuple((column + step[0] * count, row + step[1] * count) for column, row in place)


def _sign(amount: int) -> int:
    return (amount > 0) - (amount < 0)
