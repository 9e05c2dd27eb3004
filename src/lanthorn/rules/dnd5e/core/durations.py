"""Durations: when effects expire, on a game clock that counts rounds."""

from typing import Literal

from lanthorn.rules.dnd5e.core.conditions import end_effects
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import TimePassed
from lanthorn.rules.dnd5e.state.active_effects import Expiry
from lanthorn.rules.dnd5e.state.engine_state import EngineState
from lanthorn.rules.dnd5e.vocabulary.formulas import Values, evaluate_int

ROUNDS_IN = {"round": 1, "minute": 10, "hour": 600, "day": 14_400}


def rounds_in(time: str, values: Values) -> int:
    """The rounds in a time such as `10 minutes` or `{level/2} hours`."""
    count, _, unit = time.rpartition(" ")
    return evaluate_int(count, values) * ROUNDS_IN[unit.removesuffix("s")]


def expiry_of(table: EngineState, lasts: str | None, source: str, target: str, values: Values) -> Expiry | None:
    """Return when an effect that begins now will end, or None if it has no end."""
    if lasts is None or lasts == "forever":
        return None
    now = table.encounter.turn.actor if table.encounter else source
    if lasts == "turn":
        return Expiry("end", now, table.clock)
    if " " in lasts:
        return Expiry("start", now, table.clock + rounds_in(lasts, values))
    whose = source if lasts.startswith("source") else target
    if lasts.endswith("start"):
        return Expiry("start", whose, table.clock)
    return Expiry("end", whose, table.clock + (whose == now))


def expire_effects(resolution: Resolution, edge: Literal["start", "end"], actor: str) -> None:
    """End the effects that last until the start or end of this turn, or until a turn that never came."""
    clock = resolution.table.clock

    def is_due(ends: Expiry | None) -> bool:
        return ends is not None and clock >= ends.round + (0 if (ends.edge, ends.of) == (edge, actor) else 2)

    if resolution.table.effects_begun:
        end_effects(resolution, lambda _, active: is_due(active.expires))


def pass_time(resolution: Resolution, rounds: int) -> None:
    """Move the clock on, outside a fight."""
    resolution.record(TimePassed(rounds))
    clock = resolution.table.clock
    end_effects(resolution, lambda _, active: active.expires is not None and active.expires.round <= clock)
