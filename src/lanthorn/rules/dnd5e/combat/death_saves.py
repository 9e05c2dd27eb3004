"""Dropping to 0 hit points, death saving throws, dying and waking up."""

from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.core.conditions import add_condition, end_effects, end_stale_effects
from lanthorn.rules.dnd5e.core.d20_modifiers import D20Modifiers, add_trigger_bonuses, roll_d20
from lanthorn.rules.dnd5e.core.guards import GuardContext
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import CheckRolled, D20Test, DeathSaveMarked, Healed, StatusChanged

DEATH_SAVE_DC = 10

_DEATH_SAVE = frozenset(("save", "death"))


def drop_to_zero(resolution: Resolution, target: str, *, is_killed: bool = False, is_spared: bool = False) -> None:
    """Handle a creature that has reached 0 hit points. A monster dies, unless it is knocked out or lingers."""
    creature = resolution[target]
    if not is_spared and (is_killed or not (creature.makes_death_saves or "lingering" in creature.sheet.allows)):
        kill_creature(resolution, target)
        return
    resolution.record(StatusChanged(target, "stable" if is_spared else "dying"))
    add_condition(resolution, target, "unconscious")
    end_stale_effects(resolution)


def kill_creature(resolution: Resolution, target: str) -> None:
    """Kill a creature: fire its death triggers, then end every effect on it or that depended on it."""
    resolution.record(StatusChanged(target, "dead"))
    resolution.fire("dies", target)
    end_stale_effects(resolution)


def hurt_while_down(resolution: Resolution, target: str, amount: int, *, is_critical: bool) -> None:
    """Damage at 0 hit points is a failed death save, or two from a critical hit."""
    creature = resolution[target]
    if "lingering" in creature.sheet.allows:
        return
    if amount >= creature.sheet.max_hp or not creature.makes_death_saves:
        kill_creature(resolution, target)
        return
    if creature.status == "stable":
        resolution.record(StatusChanged(target, "dying"))
    _mark(resolution, target, None, failures=2 if is_critical else 1)


def roll_death_save(resolution: Resolution, actor: str) -> None:
    """Roll a death saving throw. A 1 counts as two failures, and a 20 restores 1 hit point."""
    if resolution[actor].status != "dying":
        raise IllegalError(f"{resolution[actor].name} is not dying.")
    d20 = D20Modifiers().gather("save", GuardContext(resolution.table, resolution[actor], tags=_DEATH_SAVE))
    test = roll_d20(resolution, actor, "a death save", (), DEATH_SAVE_DC, d20)
    if test.total < DEATH_SAVE_DC and resolution.has_triggers_for("would-fail"):
        test = _offer_second_chance(resolution, actor, test, d20)
    d20.spend(resolution)
    if test.roll.total == 20 and resolution[actor].sheet.max_hp:
        _mark(resolution, actor, test)
        resolution.record(Healed(target=actor, amount=1, hp=1))
        wake(resolution, actor)
    elif test.roll.total == 1:
        _mark(resolution, actor, test, failures=2)
    elif test.total >= DEATH_SAVE_DC:
        _mark(resolution, actor, test, successes=1)
    else:
        _mark(resolution, actor, test, failures=1)


def _offer_second_chance(resolution: Resolution, actor: str, test: D20Test, d20: D20Modifiers) -> D20Test:
    result = resolution.fire("would-fail", actor, None, _DEATH_SAVE, margin=test.total - DEATH_SAVE_DC)
    if "reroll" in result.sways:
        resolution.record(CheckRolled(actor=actor, kind="save", label="death save", test=test, success=None))
        test = roll_d20(resolution, actor, "a death save", (), DEATH_SAVE_DC, d20)
    return add_trigger_bonuses(test, result)


def wake(resolution: Resolution, target: str) -> None:
    """Wake a creature that has regained hit points from 0. It is still prone."""
    end_effects(resolution, lambda creature, active: creature.id == target and active.id == "unconscious")
    resolution.record(StatusChanged(target, "up"))


def _mark(resolution: Resolution, actor: str, test: D20Test | None, *, successes: int = 0, failures: int = 0) -> None:
    successes += resolution[actor].death_successes
    failures = min(3, failures + resolution[actor].death_failures)
    resolution.record(DeathSaveMarked(actor=actor, test=test, successes=successes, failures=failures))
    if failures == 3:
        kill_creature(resolution, actor)
    elif successes == 3:
        resolution.record(StatusChanged(actor, "stable"))
