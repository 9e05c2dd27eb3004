"""Judging a played scenario against what it expects."""

from collections.abc import Iterator, Mapping
from typing import Any

from lanthorn.rules.dnd5e.scenarios.format import Scenario
from lanthorn.rules.dnd5e.scenarios.runner import Creatures, ScenarioResult, StepResult
from lanthorn.rules.terms import CONDITIONS
from lanthorn.schema import validate_as


def check_expectations(entry: Any, result: ScenarioResult) -> list[str]:
    """Each expectation that does not hold. No faults means that the scenario passed."""
    if result.error:
        return [result.error]
    scenario = validate_as(Scenario, entry)
    found = [f"At the start: {fault}" for fault in _judge(scenario.expect, result.start, {}, [])]
    for number, (step, outcome) in enumerate(zip(scenario.steps, result.steps, strict=True), 1):
        found += [f"Step {number}: {fault}" for fault in _step_faults(step.expect, outcome)]
    return found


def _step_faults(expect: Mapping[str, Any], outcome: StepResult) -> Iterator[str]:
    if outcome.refused and "refused" not in expect:
        yield f"refused as {outcome.refused}: {outcome.reason}"
        return
    own = {"refused": outcome.refused, "total": outcome.total, "success": outcome.success}
    yield from _judge(expect, outcome.creatures, own, outcome.rulings)
    if outcome.unused_dice:
        yield f"these dice were never rolled: {outcome.unused_dice}"


def _judge(
    expect: Mapping[str, Any], creatures: Creatures, own: Mapping[str, Any], rulings: list[str]
) -> Iterator[str]:
    for key, wanted in expect.items():
        name, _, field = key.rpartition(".")
        values = creatures.get(name, {}) if name else {**own, "rulings": rulings}
        if field in ("has", "lacks") and "conditions" in values:
            yield from _condition_faults(key, wanted, values["conditions"])
        elif field == "left" and isinstance(wanted, dict) and field in values:
            found = {pool: values[field].get(pool) for pool in wanted}
            yield from [] if found == wanted else [f"{key} should be {wanted}, but is {found}"]
        elif field not in values:
            yield f"{key} is nothing that the engine reports"
        elif not _is_same(_trim_slots(wanted) if field == "slots" else wanted, values[field]):
            yield f"{key} should be {wanted}, but is {values[field]}"
    # The numbers may be right by luck, so this is a fault until the scenario says that it knows.
    if rulings and "rulings" not in expect:
        yield f"not automated: {', '.join(rulings)}"


def _condition_faults(key: str, wanted: Any, held: list[str]) -> Iterator[str]:
    for condition in wanted if isinstance(wanted, list) else [wanted]:
        if condition not in CONDITIONS:
            yield f"{key} names {condition!r}, which is no condition"
        elif (condition in held) != key.endswith(".has"):
            yield f"{key} should be {condition}, but the conditions are {held}"


def _trim_slots(slots: Any) -> Any:
    return _trim_slots(slots[:-1]) if isinstance(slots, list) and slots and slots[-1] in (0, "0") else slots


def _is_same(wanted: Any, found: Any) -> bool:
    """Compare values, allowing a number or a boolean to be in quotes, as anywhere else in a scenario."""
    if isinstance(wanted, list) and isinstance(found, list):
        return len(wanted) == len(found) and all(map(_is_same, wanted, found))
    if isinstance(wanted, str) and isinstance(found, int):
        return wanted.strip().lower() == str(found).lower()
    return bool(wanted == found) and isinstance(wanted, bool) == isinstance(found, bool)
