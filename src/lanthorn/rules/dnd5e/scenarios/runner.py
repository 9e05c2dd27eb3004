"""Playing scenarios. What is reported here is judged in `expectations.py`."""

from dataclasses import dataclass, field
from typing import Any

from lanthorn.documents import read_document
from lanthorn.errors import InvalidError, RefusedError, ScenarioError
from lanthorn.rules.dnd5e.core.auras import conditions_in, sheet_in
from lanthorn.rules.dnd5e.core.costs import SLOT_LEVELS
from lanthorn.rules.dnd5e.events import CheckRolled, EngineEvent, RulingRequested
from lanthorn.rules.dnd5e.referee import resolve_now
from lanthorn.rules.dnd5e.scenarios.format import Scenario, ScenarioStep
from lanthorn.rules.dnd5e.scenarios.setup import set_up
from lanthorn.rules.dnd5e.scenarios.steps import StepDice, answer_in, moves_of
from lanthorn.rules.dnd5e.sheets.usable_powers import HIT_DICE, slot_id
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.moves import Check
from lanthorn.rules.terms import CONDITIONS
from lanthorn.schema import validate_as

Creatures = dict[str, dict[str, Any]]


@dataclass(kw_only=True)
class StepResult:
    """What one step came to. `reason` explains a refusal, and `rulings` names what the engine left to a person."""

    refused: str | None = None
    reason: str | None = None
    total: int | None = None
    success: bool | None = None
    unused_dice: dict[str, list[int]]
    rulings: list[str] = field(default_factory=list)
    creatures: Creatures


@dataclass(kw_only=True)
class ScenarioResult:
    """What a scenario came to. With an `error`, it could not be played to the end."""

    name: str
    error: str | None = None
    start: Creatures = field(default_factory=dict)
    steps: list[StepResult] = field(default_factory=list)


def read_scenarios(data: bytes) -> list[Any]:
    """The entries of a scenario file, not yet checked, so that one bad entry cannot stop the others."""
    document = read_document(data)
    entries = [document] if isinstance(document, dict) and "creatures" in document else document
    if not isinstance(entries, list) or not entries:
        raise InvalidError("A scenario file holds a list of scenarios, each with a `name` and `creatures`.")
    return entries


def play_scenario(entry: Any) -> ScenarioResult:
    """Play one entry of a scenario file."""
    result = ScenarioResult(name=str(entry.get("name", "unnamed")) if isinstance(entry, dict) else "unnamed")
    try:
        scenario = validate_as(Scenario, entry)
        table = set_up(scenario)
    except (RefusedError, ScenarioError) as error:
        result.error = str(error)
        return result
    result.start = _report(table)
    for number, step in enumerate(scenario.steps, 1):
        try:
            table, outcome = _play_step(table, step)
        except ScenarioError as error:
            result.error = f"Step {number}: {error}"
            break
        result.steps.append(outcome)
    return result


def _play_step(before: EngineState, step: ScenarioStep) -> tuple[EngineState, StepResult]:
    dice, table, events = StepDice(step.dice), before, list[EngineEvent]()
    try:
        for move in moves_of(step, before):
            outcome = resolve_now(table, move, dice, lambda _, question: answer_in(step, question))
            table, events = outcome.table, events + outcome.events
    except RefusedError as error:
        refusal = StepResult(refused=error.kind, reason=str(error), unused_dice=dice.unused, creatures=_report(before))
        return before, refusal
    rulings = [event.name for event in events if isinstance(event, RulingRequested)]
    result = StepResult(unused_dice=dice.unused, rulings=rulings, creatures=_report(table))
    if isinstance(move, Check):
        check = [event for event in events if isinstance(event, CheckRolled)][-1]
        result.total, result.success = check.test.total if check.test else None, check.success
    return table, result


def _report(table: EngineState) -> Creatures:
    return {name: _fields(table, creature) for name, creature in table.creatures.items()}


def _fields(table: EngineState, creature: Creature) -> dict[str, Any]:
    sheet, hold = sheet_in(table, creature), creature.concentration
    slots = [creature.left(slot_id(level)) for level in SLOT_LEVELS]
    while slots and not slots[-1]:
        slots.pop()
    return {
        "hp": creature.hp,
        "max_hp": sheet.max_hp,
        "temp_hp": creature.temp_hp,
        "ac": sheet.armor_class,
        "speed": sheet.speed,
        "level": sheet.level,
        "at": list(creature.at) if creature.at else None,
        "exhaustion": creature.exhaustion,
        "hit_dice": creature.left(HIT_DICE),
        "slots": slots,
        "concentration": hold.id.partition(":")[0] if hold else None,
        "status": creature.status,
        "conditions": sorted(conditions_in(table, creature)),
        "death_successes": creature.death_successes,
        "death_failures": creature.death_failures,
        "effects": sorted({it.id for it in creature.effects if not it.concentration and it.id not in CONDITIONS}),
        "left": {pool: creature.left(pool) for pool in sheet.pools},
        "out": creature.out,
    }
