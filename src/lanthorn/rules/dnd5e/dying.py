"""Dropping to 0 hit points, death saves, exhaustion and waking up."""

from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.conditions import add_condition, end_effects, tidy
from lanthorn.rules.dnd5e.events import CheckRolled, D20Test, DeathSaveMarked, ExhaustionChanged, Healed, StatusChanged
from lanthorn.rules.dnd5e.factors import Factors, roll_d20, swayed
from lanthorn.rules.dnd5e.play import Play
from lanthorn.rules.dnd5e.situation import Situation

DEATH_SAVE_DC = 10
DEADLY_EXHAUSTION = 6

_DEATH_SAVE = frozenset(("save", "death"))


def drop(play: Play, target: str, *, is_killed: bool = False, is_spared: bool = False) -> None:
    """A creature has just reached 0 hit points. A monster dies there, unless it is knocked out or lingers."""
    creature = play[target]
    if not is_spared and (is_killed or not (creature.makes_death_saves or "lingering" in creature.sheet.allows)):
        die(play, target)
        return
    play.record(StatusChanged(target, "stable" if is_spared else "dying"))
    add_condition(play, target, "unconscious")
    tidy(play)


def die(play: Play, target: str) -> None:
    """Its last triggers fire, and then all that was on it or depended on it ends."""
    play.record(StatusChanged(target, "dead"))
    play.fire("dies", target)
    tidy(play)


def hurt_while_down(play: Play, target: str, amount: int, *, is_critical: bool) -> None:
    """Damage at 0 hit points is a failed death save, or two from a critical hit."""
    creature = play[target]
    if "lingering" in creature.sheet.allows:
        return
    if amount >= creature.sheet.max_hp or not creature.makes_death_saves:
        die(play, target)
        return
    if creature.status == "stable":
        play.record(StatusChanged(target, "dying"))
    _mark(play, target, None, failures=2 if is_critical else 1)


def death_save(play: Play, actor: str) -> None:
    """A 1 counts as two failures, and a 20 restores 1 hit point."""
    if play[actor].status != "dying":
        raise IllegalError(f"{play[actor].name} is not dying.")
    factors = Factors().gather("save", Situation(play.table, play[actor], tags=_DEATH_SAVE))
    test = roll_d20(play, actor, "a death save", (), DEATH_SAVE_DC, factors)
    if test.total < DEATH_SAVE_DC and play.is_watched("would-fail"):
        test = _with_a_second_chance(play, actor, test, factors)
    factors.spend(play)
    if test.roll.total == 20 and play[actor].sheet.max_hp:
        _mark(play, actor, test)
        play.record(Healed(target=actor, amount=1, hp=1))
        wake(play, actor)
    elif test.roll.total == 1:
        _mark(play, actor, test, failures=2)
    elif test.total >= DEATH_SAVE_DC:
        _mark(play, actor, test, successes=1)
    else:
        _mark(play, actor, test, failures=1)


def _with_a_second_chance(play: Play, actor: str, test: D20Test, factors: Factors) -> D20Test:
    stake = play.fire("would-fail", actor, None, _DEATH_SAVE, margin=test.total - DEATH_SAVE_DC)
    if "reroll" in stake.sways:
        play.record(CheckRolled(actor=actor, kind="save", label="death save", test=test, success=None))
        test = roll_d20(play, actor, "a death save", (), DEATH_SAVE_DC, factors)
    return swayed(test, stake)


def wake(play: Play, target: str) -> None:
    """A creature that was at 0 hit points has regained some. It is still prone."""
    end_effects(play, lambda creature, active: creature.id == target and active.id == "unconscious")
    play.record(StatusChanged(target, "up"))


def exhaust(play: Play, target: str, levels: int) -> None:
    """Add levels of exhaustion, or take them away."""
    creature = play[target]
    if levels < 0 or "exhaustion" not in creature.sheet.condition_immunities:
        set_exhaustion(play, target, max(0, min(DEADLY_EXHAUSTION, creature.exhaustion + levels)))


def set_exhaustion(play: Play, target: str, level: int) -> None:
    """The sixth level is death."""
    if level != play[target].exhaustion:
        play.record(ExhaustionChanged(target, level))
        tidy(play)
        die_if_spent(play, target)


def die_if_spent(play: Play, target: str) -> None:
    """Nothing lives with a hit point maximum of 0, or at the last level of exhaustion."""
    creature = play[target]
    if creature.status != "dead" and (creature.exhaustion >= DEADLY_EXHAUSTION or not creature.sheet.max_hp):
        die(play, target)


def _mark(play: Play, actor: str, test: D20Test | None, *, successes: int = 0, failures: int = 0) -> None:
    successes += play[actor].death_successes
    failures = min(3, failures + play[actor].death_failures)
    play.record(DeathSaveMarked(actor=actor, test=test, successes=successes, failures=failures))
    if failures == 3:
        die(play, actor)
    elif successes == 3:
        play.record(StatusChanged(actor, "stable"))
