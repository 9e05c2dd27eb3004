"""The registry of step handlers and step checks, and helpers for a step's targets and formulas."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from lanthorn.rules.dice import Roll
from lanthorn.rules.dnd5e.core.action_context import ActionContext
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.state.engine_state import EngineState
from lanthorn.rules.dnd5e.state.grid import space_of
from lanthorn.rules.dnd5e.vocabulary.formulas import Formula, Values, evaluate, evaluate_int
from lanthorn.rules.dnd5e.vocabulary.steps import BaseStep

S = TypeVar("S", bound=BaseStep)
Targets = Sequence[str]
Handler = Callable[[Resolution, ActionContext, S, Targets], None]
Checker = Callable[[EngineState, ActionContext, S, Targets], None]

HANDLERS: dict[type[BaseStep], Handler[Any]] = {}
CHECKS: dict[type[BaseStep], Checker[Any]] = {}


def handles(kind: type[S]) -> Callable[[Handler[S]], Handler[S]]:
    """Register the function that carries out a kind of step."""
    return lambda handler: HANDLERS.setdefault(kind, handler)


def checks(kind: type[S]) -> Callable[[Checker[S]], Checker[S]]:
    """Register the function that may refuse a power with that kind of step."""
    return lambda checker: CHECKS.setdefault(kind, checker)


def step_targets(table: EngineState, action: ActionContext, step: BaseStep, targets: Targets) -> Targets:
    """Return the creatures that a step applies to, by its `to`."""
    if step.to == "target":
        return targets
    if step.to == "zone":
        place = frozenset(action.active.place if action.active and table.encounter else ())
        return [each.id for each in table.creatures.values() if each.at and not place.isdisjoint(space_of(each))]
    return [action.source if step.to == "source" and action.source in table.creatures else action.actor]


def values_of(table: EngineState, action: ActionContext) -> Values:
    """Return the variables for the formulas in an action's steps."""
    actor = table.creatures[action.actor]
    return actor.sheet.values_with(action.potency) | {
        "left": actor.left(action.pool) if action.pool else 0,
        "spent": actor.spent.get(action.pool or "", 0),
        "incoming": action.trigger_event.incoming if action.trigger_event else 0,
        "tally": action.active.tally if action.active else 0,
    }


def number_of(table: EngineState, action: ActionContext, formula: Formula) -> int:
    """Evaluate a formula in an action's steps without rolling."""
    return evaluate_int(formula, values_of(table, action))


def roll_formula(resolution: Resolution, action: ActionContext, formula: Formula) -> tuple[int, Roll | None]:
    """Evaluate a formula. Return its total, and its roll if it has dice."""
    result = evaluate(formula, values_of(resolution.table, action))
    if isinstance(result, int):
        return result, None
    rolled = resolution.roll(result, action.actor, action.name)
    return rolled.total, rolled
