"""The game master's word on hit points, conditions and anything else that a creature has."""

from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.conditions import add_condition, begin_effect, cure, end_effects, tidy
from lanthorn.rules.dnd5e.damage import deal_damage
from lanthorn.rules.dnd5e.durations import expiry_of
from lanthorn.rules.dnd5e.dying import DEADLY_EXHAUSTION, die, drop, exhaust, set_exhaustion, wake
from lanthorn.rules.dnd5e.events import (
    BuildChanged,
    Corrected,
    HitPointsSet,
    Moved,
    PoolChanged,
    StatusChanged,
    TemporaryHitPointsGained,
    Wound,
)
from lanthorn.rules.dnd5e.grid import has_room
from lanthorn.rules.dnd5e.healing import grant_temporary_hit_points, heal
from lanthorn.rules.dnd5e.moves import Correct, Heal, Hurt, Rebuild, SetCondition
from lanthorn.rules.dnd5e.play import Play
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.table import Creature, Table
from lanthorn.rules.dnd5e.vocabulary.effects import Effect
from lanthorn.rules.dnd5e.vocabulary.traits import Escape
from lanthorn.rules.dnd5e.vocabulary.words import Status


def hurt(play: Play, move: Hurt) -> None:
    """Damage that counts as a weapon's."""
    target = living(play.table, move.target)
    wound = Wound(type=move.type, rolled=move.amount, amount=_checked(move.amount))
    deal_damage(play, target.id, [wound], frozenset(("weapon", "magical") if move.magical else ("weapon",)))


def restore(play: Play, move: Heal) -> None:
    """Hit points, or temporary ones."""
    target = living(play.table, move.target)
    (grant_temporary_hit_points if move.temporary else heal)(play, target.id, _checked(move.amount))


def set_condition(play: Play, move: SetCondition) -> None:
    """It cannot reach the dead, or wake anyone at 0 hit points."""
    target, condition = living(play.table, move.target), move.condition
    source = play.table.find(move.source).id if move.source else None
    if condition == "exhaustion":
        exhaust(play, target.id, 1 if move.present else -1)
    elif not move.present:
        if condition == "unconscious" and target.status != "up":
            raise IllegalError(f"{target.name} stays unconscious until healed.")
        cure(play, target.id, condition)
    elif condition == "prone" or not (source or move.rounds):
        add_condition(play, target.id, condition)
    else:
        lasts = f"{_checked(move.rounds)} rounds" if move.rounds else None
        effect = Effect(implies=(condition,), escape=Escape() if condition == "grappled" else None)
        expires = expiry_of(play.table, lasts, source or target.id, target.id, {})
        begin_effect(play, target.id, effect, id=f"{condition}:ruled", name=condition, source=source, expires=expires)


def rebuild(play: Play, move: Rebuild) -> None:
    """Wounds stay as they are, so hit points follow their maximum. No change of sheet drops or wakes anyone."""
    target = play.table.find(move.target)
    if not target.is_character or target.disguise:
        raise IllegalError(f"{target.name} is no character in their own shape.")
    if target.at and not has_room(play.table, target, target.at, sheet_of(move.build).span):
        raise IllegalError(f"There is no room for {target.name} at that size.")
    play.record(BuildChanged(target.id, move.build))
    change = play[target.id].sheet.max_hp - target.sheet.max_hp
    if change and target.hp:
        play.record(HitPointsSet(target.id, max(1, target.hp + change)))
    tidy(play)


def correct(play: Play, move: Correct) -> None:
    """Set what is given. Only what could not be true of any creature is refused."""
    target = play.table.find(move.target)
    _check_correction(play.table, target, move)
    play.record(Corrected(target.id, move.reason))
    end_effects(play, lambda creature, active: creature.id == target.id and active.id in move.end)
    if move.exhaustion is not None:
        set_exhaustion(play, target.id, move.exhaustion)
    if move.temp_hp is not None:
        play.record(TemporaryHitPointsGained(target.id, _checked(move.temp_hp)))
    if move.at:
        play.record(Moved(target.id, move.at, 0, "placed"))
    for pool, left in move.left.items():
        play.record(PoolChanged(target.id, pool, target.sheet.pools[pool].size - _checked(left)))
    if move.hp is not None or move.status:
        _set_health(play, target.id, move.hp, move.status or ("up" if move.hp else None))
    tidy(play)


def _check_correction(table: Table, target: Creature, move: Correct) -> None:
    if move.hp is not None and _checked(move.hp) > target.sheet.max_hp:
        raise InvalidError(f"hp: {target.name}'s maximum is {target.sheet.max_hp}.")
    if move.hp is not None and move.status and (move.hp > 0) != (move.status == "up"):
        raise InvalidError("status: a creature is up exactly when it has hit points.")
    if move.exhaustion is not None and not 0 <= move.exhaustion <= DEADLY_EXHAUSTION:
        raise InvalidError(f"exhaustion: it runs from 0 to {DEADLY_EXHAUSTION}.")
    if move.at and not (target.square and has_room(table, target, move.at)):
        raise IllegalError(f"There is no room for {target.name} at {list(move.at)}.")
    for field, given, known in (
        ("left", move.left, target.sheet.pools),
        ("end", move.end, [it.id for it in target.effects]),
    ):
        if unknown := [each for each in given if each not in known]:
            raise InvalidError(f"{field}: {target.name} has no {unknown[0]!r}, only: {', '.join(known) or 'none'}.")


def _set_health(play: Play, target: str, hp: int | None, status: Status | None) -> None:
    before = play[target]
    play.record(HitPointsSet(target, (hp or before.hp or 1) if status == "up" else 0))
    if status == "up" and before.status != "up":
        wake(play, target)
    elif status == "dead" and before.status != "dead":
        die(play, target)
    elif status in ("dying", "stable"):
        play.record(StatusChanged(target, status))
        add_condition(play, target, "unconscious")
    elif status is None and before.status == "up":
        drop(play, target)


def living(table: Table, name: str) -> Creature:
    """The creature of that name, which is refused if it is dead."""
    if (creature := table.find(name)).status == "dead":
        raise IllegalError(f"{creature.name} is dead.")
    return creature


def _checked(amount: int) -> int:
    """A negative number would turn harm into healing."""
    if amount < 0:
        raise InvalidError(f"An amount cannot be negative, as {amount} is.")
    return amount
